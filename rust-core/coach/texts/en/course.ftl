### The courses.

tab-rules = Rules
tab-strategy = Strategy
try-it = Try it
lesson-number = Lesson { $number } of { $total }
lesson-right = That’s it!

## The paths and their endings

course-basics = Basics
course-basics-summary = The rules and first ideas, one move at a time.
course-mastery = Mastery
course-mastery-summary = Tuzdyks, big pits, endings and openings, for those who know the rules.
course-next-lesson = Next lesson
course-finish = Finish
course-complete = Course complete
course-incomplete = Not finished yet
course-onward = What next?
course-unsolved = Still to solve
course-to-mastery = The next course
course-to-game = Play a game
course-to-game-detail = Try what you have learned against the computer.
course-to-puzzles = Solve puzzles
course-to-puzzles-detail = Find the best move on your own.
chapter-tuzdyk = Tuzdyks
chapter-big-pit = Big pits
chapter-tempo = Moves in hand
chapter-counting = Counting
chapter-openings = Openings

## What is wrong with a move in the second course. The lesson's nudge follows.

lesson-did-end = That move ends the game, { $yours } to { $theirs }.
lesson-did-give = That move adds { $stones } to their row.
lesson-allows-win = Now their pit { $pit } wins the game.
lesson-allows-claim = Now their pit { $pit } can claim your pit { $landing }.
lesson-allows-capture = Now their pit { $pit } can take { $stones } from your pit { $landing }.
lesson-book-cost =
    { $stones ->
        [one] The book rates that about { $stones } stone lower.
       *[other] The book rates that about { $stones } stones lower.
    }

## The second course. A -then follows the other side's reply, a -nudge a wrong first move, and a
## -trap answers the most tempting one. A translation keeps every figure, in digits.

lesson-rich-tuzdyk-title = The richer tuzdyk
lesson-rich-tuzdyk-task = You can claim their pit 1 or their pit 6, but you get only one tuzdyk. Choose well.
lesson-rich-tuzdyk-success = Their own moves now run towards your tuzdyk. Pits 6 and 7 are among the best places, and pit 1 is the worst.
lesson-rich-tuzdyk-nudge = Two of their pits hold 2. Which of yours reach them?
lesson-rich-tuzdyk-trap = Pit 1 is the poorest tuzdyk. Their stones start beyond it, and reach it only by going round the board.

lesson-poor-tuzdyk-title = Pass up a poor tuzdyk
lesson-poor-tuzdyk-task = Their pit 1 can be your tuzdyk. Is there something better?
lesson-poor-tuzdyk-success = You took 14, and are still free to claim a better pit. Here that beats a tuzdyk on pit 1.
lesson-poor-tuzdyk-nudge = Look for the biggest capture.
lesson-poor-tuzdyk-trap = That spends your only tuzdyk on pit 1, the poorest place. Here a big capture is worth more.

lesson-bar-number-title = Take their number
lesson-bar-number-task = They threaten to claim your pit 4. Stop that for good.
lesson-bar-number-success = You own their pit 4, so they can never own yours. One move both attacked and defended.
lesson-bar-number-nudge = Two tuzdyks cannot share a number.

lesson-two-threats-title = Two threats at once
lesson-two-threats-task = No tuzdyk is on offer yet. Prepare one that they cannot prevent.
lesson-two-threats-then = They saved pit 2, but not the other. Claim it.
lesson-two-threats-success = You threatened their pits 2 and 4, and no move could save both.
lesson-two-threats-nudge = Turn their lone stones into twos that you can reach.

lesson-feed-big-pit-title = Feed a big pit
lesson-feed-big-pit-task = Your big pit could take 6, but it can wait. Feed it, and meet their threat to your pit 4.
lesson-feed-big-pit-success = The threatened pile moved on and fed your big pit. It holds 24, and no move of theirs captures it.
lesson-feed-big-pit-nudge = Sow the pile that they are aiming at.
lesson-feed-big-pit-trap = That spends your big pit for only 6, and they can take 6 straight back.

lesson-guard-big-pit-title = Keep it even
lesson-guard-big-pit-task = They threaten to capture your 19 stones. Save them, and keep your big pit.
lesson-guard-big-pit-success = Now it holds 20, so a stone from their pit 5 only makes it odd. And it is still yours to use.
lesson-guard-big-pit-nudge = Make your big pit even.
lesson-guard-big-pit-trap = That gets the stones away, but spends your big pit and captures nothing. Keep it for later.

lesson-cash-big-pit-title = Cash it in
lesson-cash-big-pit-task = You have big pits of 25 and 21, and one of them is ripe. Count, and cash it in.
lesson-cash-big-pit-success = 25 stones are one lap and 7 more. Their pit 2 got a stone each time round, so 10 became 12.
lesson-cash-big-pit-nudge = Take off 18 for the lap, and aim the rest at an even pile.

lesson-spoil-big-pit-title = Spoil their aim
lesson-spoil-big-pit-task = Their big pit of 26 is aimed at your 22 stones. Defend without sowing them.
lesson-spoil-big-pit-success = Their pit now holds 27 and overshoots: it ends in your pit 3, not in pit 2.
lesson-spoil-big-pit-nudge = One more stone in their big pit changes where it ends.
lesson-spoil-big-pit-trap = { lesson-guard-big-pit-trap }

lesson-small-steps-title = Small steps
lesson-small-steps-task = Their last stone is about to fall into your tuzdyk. Outlast it.
lesson-small-steps-then = Give them no stone, and they will have no move.
lesson-small-steps-success = Atsyrau! Quiet moves kept 12 stones at home, and you win 87 to 75.
lesson-small-steps-nudge = Find a move that stays in your own row.
lesson-small-steps-trap = That takes 2, but hands them 4 stones to move. With best play you now lose.

lesson-front-first-title = Front stones first
lesson-front-first-task = You need 3 moves that stay in your row. The order matters.
lesson-front-first-then = Keep to your own row until they have no move.
lesson-front-first-success = Atsyrau, 83 to 79! You made room in pit 8 before adding to it.
lesson-front-first-nudge = Make room in front before you move the stones behind.
lesson-front-first-trap = Now pit 8 holds 3, too many to stay in your row. You have lost a move that you need.

lesson-take-moves-title = Capture their moves
lesson-take-moves-task = Two moves capture 2. One of them also takes away their spare moves.
lesson-take-moves-then = { lesson-small-steps-then }
lesson-take-moves-success = Atsyrau! The stone that you took had 4 moves before your tuzdyk swallowed it. The one you left had just 1.
lesson-take-moves-nudge = The farther back a stone lies, the more moves it has.
lesson-take-moves-trap = That takes 2, but leaves them 4 stones at the back of their row, with many moves in them.

lesson-first-pit-title = Mind your first pit
lesson-first-pit-task = Their last stone must step into your pit 1. Be ready for it.
lesson-first-pit-success = Their stone will find an empty pit and capture nothing. Then they have no move, and your row is yours.
lesson-first-pit-nudge = Leave nothing there to capture.

lesson-last-stone-title = Every stone counts
lesson-last-stone-task = They have 80, and two moves capture their last stone. Count both to the end.
lesson-last-stone-success = The 70 in your store and the 12 in your row make 82. Pit 5 would have fed their tuzdyk and only drawn.
lesson-last-stone-nudge = Take their last stone, and drop nothing in their tuzdyk.

lesson-their-count-title = Count for them too
lesson-their-count-task = You can take 4. But they have 77: what do they threaten?
lesson-their-count-success = Their pit 9 was about to take 6 and win. Moving the pile feeds their tuzdyk, but with best play the game is yours.
lesson-their-count-nudge = { lesson-feed-big-pit-nudge }

lesson-tuzdyk-counts-title = The tuzdyk counts too
lesson-tuzdyk-counts-task = You need 4 more, and your tuzdyk will help. Win in 2 moves.
lesson-tuzdyk-counts-then = Your tuzdyk has brought you to 80. Finish it.
lesson-tuzdyk-counts-success = Your tuzdyk gathered 2 and you captured 2, which makes exactly 82.
lesson-tuzdyk-counts-nudge = Sow as far as your tuzdyk, and keep a stone ready in pit 9.

lesson-no-escape-title = No escape
lesson-no-escape-task = You have 77, so you need 5. Set up a capture that they cannot escape.
lesson-no-escape-success = You aim at their pit 1. If they sow it, pit 2 turns odd, and your pit 8 reaches that. Either way you take 6.
lesson-no-escape-nudge = Make their pit 1 odd, and keep a stone aimed at it.

lesson-first-move-title = The first move
lesson-first-move-task = Eight first moves take 10. Our opening book likes pits 6, 8 and 9 least. Take 10 with another.
lesson-first-move-success = The book puts pit 4 first, with a small lead. People choose pit 7 most often, and it keeps the game level.
lesson-first-move-nudge = Only pit 1 takes nothing.

lesson-main-line-title = Stones for a tuzdyk
lesson-main-line-task = They have claimed your pit 4, so you need stones. Two moves take 12. The book sows the one farther back.
lesson-main-line-then = Again two moves take 12. Choose in the same way.
lesson-main-line-success = You lead 44 to 20, and they have a tuzdyk. All told, the book puts you only a little ahead.
lesson-main-line-nudge = Which of your pits ends in their pit 2?

lesson-mirror-reply-title = Answer in kind
lesson-mirror-reply-task = You move second, and they opened with pit 7. Take 10 back, and leave them nothing to capture.
lesson-mirror-reply-success = Level again. The book answers pits 6, 7, 8 and 9 with the same pit.
lesson-mirror-reply-nudge = Try the move that they made.

lesson-ninth-reply-title = A tuzdyk in reply
lesson-ninth-reply-task = They opened with pit 5, and left 1 stone there. Do not hurry to capture: prepare a tuzdyk.
lesson-ninth-reply-then = They took 10 more, but their pit 5 still holds 2. Claim it.
lesson-ninth-reply-success = So early a tuzdyk nearly makes up for their 20 stones. The book answers pits 2, 3, 4 and 5 with pit 9.
lesson-ninth-reply-nudge = Make a two there, with the move that reaches farthest.
