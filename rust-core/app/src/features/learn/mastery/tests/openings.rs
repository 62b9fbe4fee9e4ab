//! What the lessons on openings claim.

use toguz_engine::Popularity;
use toguz_rules::{Game, Pit, Sowing};

use super::played::*;
use crate::features::learn::basics::tests::taken;
use crate::features::learn::correction::book_lines;
use crate::features::learn::lesson::pits;

/// The book's moves after these, the best first, each with its lead in whole stones.
fn book(opening: &[Pit]) -> Vec<(u8, i32)> {
    let mut game = Game::default();
    opening.iter().for_each(|&pit| _ = game.play(pit).unwrap());
    let lines = book_lines(&game).unwrap().into_iter();
    lines
        .map(|line| (line.moves[0].number(), line.score.stones().round() as i32))
        .collect()
}

/// The first moves that the book answers as `rule` says.
fn answered(rule: impl Fn(u8, u8) -> bool) -> Vec<u8> {
    let capturing = Pit::ALL[1..].iter();
    capturing
        .filter(|&&pit| rule(pit.number(), book(&[pit])[0].0))
        .map(|pit| pit.number())
        .collect()
}

pub fn opening_figures(id: &str, played: &Played) -> Vec<u8> {
    let &Played {
        start,
        me,
        they,
        end,
        ..
    } = played;
    let first = played.line[0];
    match id {
        "first-move" => {
            let (ranking, prize) = (book(&[]), taken(&first));
            let pits: Vec<u8> = ranking.iter().map(|&(pit, _)| pit).collect();
            assert_eq!(taking(prize, start).len(), 8);
            assert_eq!(taken(&sow(start, pits[8])), 0);
            let popularity = Popularity::of(&start).unwrap();
            let commonest = start.moves().find(|&pit| popularity.share(pit) > 0.5);
            let commonest = commonest.unwrap().number();
            assert!((1..=3).contains(&ranking[0].1) && ranking.contains(&(commonest, 0)));
            [&[prize], &pits[5..8], &[prize, pits[0], commonest, pits[8]]].concat()
        }
        "main-line" => {
            let last = played.line[2];
            for (before, own) in [(start, first), (played.line[1].after, last)] {
                let options = taking(taken(&own), before);
                assert_eq!((options.len(), options[0]), (2, from(own)));
            }
            assert!((-2..0).contains(&book(&pits("4964182"))[0].1));
            vec![
                start.tuzdyk(they).unwrap().pit.number(),
                taken(&first),
                taken(&last),
                end.store(me),
                end.store(they),
                to(first),
            ]
        }
        "mirror-reply" => {
            let leaves_nothing = |it: &Sowing| taken(it) == 10 && biggest_capture(it.after) == 0;
            assert!(moves(start).into_iter().filter(leaves_nothing).eq([first]));
            assert_eq!((end.store(me), book(&pits("7"))[0].1), (end.store(they), 0));
            [
                vec![from(first), taken(&first)],
                answered(|opening, reply| reply == opening),
            ]
            .concat()
        }
        "ninth-reply" => {
            let (reply, claim) = (played.line[1], played.line[2]);
            assert!(is_claim(&claim) && (-3..0).contains(&book(&pits("597"))[0].1));
            let held = [start, reply.after].map(|it| it.stones(claim.landing));
            let figures = vec![
                to(claim),
                held[0],
                taken(&reply),
                to(claim),
                held[1],
                end.store(they),
            ];
            let ninth = from(first);
            [
                figures,
                answered(|opening, reply| reply == ninth && opening != ninth),
                vec![ninth],
            ]
            .concat()
        }
        _ => panic!("`{id}` is not checked"),
    }
}
