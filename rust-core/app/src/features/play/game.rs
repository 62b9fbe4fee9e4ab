//! A game being played: against the computer, or between two people.

use std::mem;

use toguz_coach::texts::text;
use toguz_engine::{Opponent, RecentOpenings};
use toguz_rules::{Pit, Side, Sowing};

use super::clocks::Clocks;
use super::computer::Computer;
use super::on_board::OnBoard;
use super::replacing::{
    ask_how_to_meet, ask_to_draw, ask_to_end, ask_to_replace, ask_to_resign, ask_to_switch,
};
use super::result::Ending;
use super::saving::Saving;
use super::status::{Aside, Status, last_move};
use super::thinking::{FindHint, Hint, Reply};
use super::view::GameView;
use super::welcome::{introduce_lamb, stop_offering};
use crate::api::Screen;
use crate::board::{
    REST_BEFORE_REPLY_MS, SHORT_REST_MS, Seating, Session, Subject, opponent_name, own_names,
    player_name,
};
use crate::game::{EndReason, Help, KeptGame, Unfinished};
use crate::rated_play::Forfeit;
use crate::route::{Choice, GameRoute, Route};
use crate::runtime::{Context, Effect, Effects, Needs, QuickTaps, Scene, Wanted};
use crate::ui::Controls;

/// Time to read why a three became no tuzdyk.
const REST_AFTER_BAR_MS: i32 = 1200;

pub(crate) enum Event {
    ReadBoard,
    Tick,
    Opponents,
    TakeOver(Opponent),
    AskForHint,
    Hinted(Hint),
    Replied(Reply),
    Undo,
    Redo,
    Pause,
    GoOn,
    PauseAndLeave,
    NewGame,
    /// Against this opponent, or else the same.
    StartAgain(Option<Opponent>, Forfeit),
    SwitchTo(Box<KeptGame>, Forfeit),
    Help,
    Menu,
    Review,
    TakeCourse,
    DismissWelcome,
    End(Option<Side>, EndReason),
}

pub(crate) struct GameScene {
    session: Session<OnBoard>,
    saving: Saving,
    status: Status,
    recalled: Option<RecentOpenings>,
    /// The result has just come into view, and waits for the last frame.
    result_untold: bool,
    /// It is asking whether to put this game away.
    asks_to_end: bool,
}

fn seating(kept: &KeptGame) -> Seating {
    let across_a_table = || Seating {
        face_to_face: kept.details.is_face_to_face(),
        ..Seating::of(kept.details.players)
    };
    Computer::of(kept).map_or_else(across_a_table, |computer| computer.seating())
}

impl GameScene {
    pub fn main(is_cold_start: bool, context: &Context) -> Self {
        let mut scene = Self::new(
            context.library.main_game().clone(),
            GameRoute::Main,
            context,
        );
        if let Some(duel) = context.library.unfinished_duel().filter(|_| is_cold_start) {
            let is_running = duel.details.clock.is_some_and(|it| it.is_running());
            scene.status = Status::beginning(if is_running {
                "duel-running"
            } else {
                "duel-waiting"
            });
        }
        scene
    }

    pub fn open(route: GameRoute, context: &Context) -> Option<Self> {
        Some(Self::new(
            route.open(context.library, context.now)?,
            route,
            context,
        ))
    }

    fn new(kept: KeptGame, route: GameRoute, context: &Context) -> Self {
        let (seating, names) = (seating(&kept), own_names(&kept.details));
        Self {
            recalled: None,
            session: Session {
                names,
                ..Session::new(OnBoard::new(kept, context.now), seating)
            },
            saving: Saving::new(route),
            status: Status::default(),
            result_untold: false,
            asks_to_end: false,
        }
    }

    fn kept(&self) -> &KeptGame {
        self.session.subject.kept()
    }

    fn clocks(&self, context: &Context) -> Clocks<'_> {
        let (kept, now) = (self.kept(), context.now);
        Clocks { kept, now }
    }

    fn say_status(&self, context: &Context) -> Effect<Event> {
        Effect::Speak(self.status.without_notice(&self.session, context))
    }

    /// Stores whatever `act` changes in the game, and says if that has cost it its rating.
    fn stored(&mut self, context: &Context, act: impl FnOnce(&mut OnBoard)) -> Effects<Event> {
        let before = self.kept().clone();
        act(&mut self.session.subject);
        let kept = self.session.subject.kept();
        if *kept == before {
            return Vec::new();
        }
        self.session.seating = seating(kept);
        let mut effects = self.saving.save(kept, context);
        let notice = self
            .status
            .note_standing(before.is_at_stake(), kept, context);
        effects.extend(notice.map(Effect::Speak));
        effects
    }

    fn change(&mut self, context: &Context, change: impl FnOnce(Unfinished)) -> Effects<Event> {
        self.stored(context, |on_board| _ = on_board.change(change))
    }

    /// Play from an earlier position of a finished game goes on in a copy.
    fn branch_off(&mut self, context: &Context) -> Effects<Event> {
        if !self.session.subject.is_looking_back() {
            return Vec::new();
        }
        let id = context.library.new_id(context.now);
        self.session.subject.branch_off(id, context.now);
        self.recalled = None;
        self.status.notice = Some("now-a-copy");
        vec![Effect::Speak(context.texts.get("now-a-copy"))]
    }

    fn sow(&mut self, pit: Pit, context: &Context) -> Effects<Event> {
        self.status.notice = None;
        self.saving.note_play();
        let mut effects = self.branch_off(context);
        effects.extend(self.make_move(context, |game| game.play(pit, context.now).ok()));
        effects
    }

    fn make_move(
        &mut self,
        context: &Context,
        play: impl FnOnce(Unfinished) -> Option<Sowing>,
    ) -> Effects<Event> {
        let mut sowing = None;
        let mut effects = self.change(context, |game| sowing = play(game));
        let Some(sowing) = sowing else {
            return effects;
        };
        let is_persons_turn = self.session.subject.is_persons_turn();
        let rest_ms = match sowing.effect {
            _ if is_persons_turn => SHORT_REST_MS,
            toguz_rules::Effect::TuzdykBarred(_) => REST_AFTER_BAR_MS,
            _ => REST_BEFORE_REPLY_MS,
        };
        effects.extend(self.session.present(&sowing, context, rest_ms));
        (self.status.aside, self.result_untold) = (None, self.kept().is_over());
        if self.kept().is_over() && context.prompt_showing {
            // What was asked of a game in progress is no longer true.
            let start = Event::StartAgain(None, Forfeit::default());
            let ask_again = self
                .asks_to_end
                .then(|| ask_to_end("ask-end-game-ended", start, context));
            effects.push(ask_again.unwrap_or(Effect::Withdraw));
        }
        let turn = self.session.narrator(context).turn(sowing.after.mover());
        effects.extend(is_persons_turn.then_some(Effect::Speak(turn)));
        effects
    }

    /// Changes the board at once, and speaks the new status.
    fn jump(
        &mut self,
        preface: Option<&'static str>,
        context: &Context,
        act: impl FnOnce(&mut OnBoard),
    ) -> Effects<Event> {
        let mut effects = vec![Effect::DropFrames];
        effects.extend(self.stored(context, act));
        (self.session.remark, self.status.aside) = (None, preface.map(Aside::Preface));
        self.result_untold = self.session.subject.shown_result().is_some();
        effects.push(self.say_status(context));
        effects
    }

    fn end(
        &mut self,
        winner: Option<Side>,
        reason: EndReason,
        context: &Context,
    ) -> Effects<Event> {
        (self.status.aside, self.session.remark, self.result_untold) = (None, None, true);
        self.saving.note_play();
        self.change(context, |game| game.end(winner, reason, context.now))
    }

    /// The board may be under another screen, so the result is told at once.
    fn check_flag(&mut self, context: &Context) -> Effects<Event> {
        let Some(loser) = self.clocks(context).fallen() else {
            return Vec::new();
        };
        let mut effects = self.end(Some(loser.other()), EndReason::Time, context);
        effects.extend([Effect::Withdraw, Effect::DropFrames]);
        effects.extend(self.tell_result(context));
        effects
    }

    fn tell_result(&mut self, context: &Context) -> Effects<Event> {
        let is_untold = mem::take(&mut self.result_untold);
        let Some(conclusion) = self.session.subject.shown_result().filter(|_| is_untold) else {
            return Vec::new();
        };
        // A win that Redo brings back has had its confetti.
        let (kept, is_new) = (self.kept(), self.status.aside.is_none());
        Ending {
            kept,
            conclusion,
            context,
        }
        .tell(is_new)
    }

    /// The person has chosen this opponent on the ladder.
    fn meet(&mut self, opponent: Opponent, context: &Context) -> Effects<Event> {
        let (kept, start) = (self.kept(), |forfeit| {
            Event::StartAgain(Some(opponent), forfeit)
        });
        match Computer::of(kept) {
            None => Vec::new(),
            Some(_) if kept.is_over() => {
                self.start_again(Some(opponent), Forfeit::default(), context)
            }
            Some(present) if kept.has_begun() && opponent != present.opponent => {
                vec![ask_how_to_meet(
                    opponent,
                    kept,
                    (start, Event::TakeOver(opponent)),
                    context,
                )]
            }
            Some(_) => self.hand_over(opponent, context),
        }
    }

    fn hand_over(&mut self, opponent: Opponent, context: &Context) -> Effects<Event> {
        if self.session.subject.shown_result().is_some() {
            return self.start_again(Some(opponent), Forfeit::default(), context);
        }
        let is_new = Computer::of(self.kept()).is_some_and(|it| it.opponent != opponent);
        let mut effects = if is_new {
            self.branch_off(context)
        } else {
            Vec::new()
        };
        let plies = self.kept().tree.cursor();
        effects.extend(self.change(context, |game| game.change_opponent(opponent, context.now)));
        if self.kept().tree.cursor() != plies {
            (self.status.aside, self.session.remark) = (None, None);
            effects.push(Effect::DropFrames);
        }
        let name = opponent_name(opponent, context.texts);
        effects.push(Effect::Speak(text!(
            context.texts,
            "opponent-chosen",
            name = name
        )));
        effects
    }

    fn start_again(
        &mut self,
        opponent: Option<Opponent>,
        forfeit: Forfeit,
        context: &Context,
    ) -> Effects<Event> {
        let mut fresh = self
            .kept()
            .rematch(context.library.new_id(context.now), context.now);
        if let (Some(game), Some(opponent)) = (fresh.unfinished(), opponent) {
            game.change_opponent(opponent, context.now);
        }
        if Computer::of(&fresh).is_some() && !self.saving.is_main() {
            return vec![Effect::CloseAll(Some(Choice::Game(Box::new(fresh))))];
        }
        self.switch_to(fresh, forfeit, context)
    }

    fn switch_to(&mut self, kept: KeptGame, forfeit: Forfeit, context: &Context) -> Effects<Event> {
        let mut effects = vec![Effect::DropFrames];
        if self.kept().is_clock_running() {
            effects.extend(self.change(context, |game| game.pause(context.now)));
        }
        effects.extend(forfeit.carry_out(context));
        *self = Self::new(kept, self.saving.route(), context);
        if !self.kept().has_begun() {
            self.status = Status::beginning("new-game-started");
        }
        effects.extend(self.saving.save(self.session.subject.kept(), context));
        effects.push(self.say_status(context));
        effects
    }

    fn read_board(&self, context: &Context) -> Effects<Event> {
        if self.kept().is_paused() {
            return vec![self.say_status(context)];
        }
        let (narrator, on_board) = (self.session.narrator(context), &self.session.subject);
        let sentences = [
            narrator.whole_board(&on_board.layout()),
            last_move(narrator, on_board),
        ];
        sentences.map(Effect::Speak).into()
    }
}

impl Scene for GameScene {
    type Event = Event;

    fn show(&self, controls: &Controls<Event>, context: &Context) -> Screen {
        let view = GameView {
            session: &self.session,
            status: &self.status,
            is_main: self.saving.is_main(),
            controls,
            context,
        };
        Screen::Board {
            board: view.board(),
        }
    }

    fn handle(&mut self, event: Event, context: &Context) -> Effects<Event> {
        let (now, over) = (context.now, self.saving.route());
        match event {
            Event::ReadBoard => self.read_board(context),
            Event::Tick => self.check_flag(context),
            Event::Opponents => vec![Effect::Open(Route::Opponents { over })],
            Event::TakeOver(opponent) => self.hand_over(opponent, context),
            Event::AskForHint => {
                (self.status.aside, self.session.remark) = (Some(Aside::LookingForHint), None);
                Vec::new()
            }
            Event::Hinted(hint) => {
                self.status.aside = Some(Aside::Hint(hint));
                let mut effects = self.change(context, |game| game.take_help(Help::Hint, now));
                effects.push(self.say_status(context));
                effects
            }
            Event::Replied(Reply { pit, is_crushing }) => {
                self.make_move(context, |game| game.reply(pit, is_crushing, now).ok())
            }
            Event::Undo => {
                let preface = if self.kept().is_over() {
                    "looking-back"
                } else {
                    "undone"
                };
                self.jump(Some(preface), context, |on_board| on_board.undo(now))
            }
            Event::Redo => self.jump(Some("redone"), context, |on_board| on_board.redo(now)),
            Event::Pause => self.jump(None, context, |it| _ = it.change(|game| game.pause(now))),
            Event::GoOn => self.jump(None, context, |it| _ = it.change(|game| game.go_on(now))),
            Event::PauseAndLeave => {
                let mut effects = self.change(context, |game| game.pause(now));
                effects.push(Effect::Close);
                effects
            }
            Event::NewGame if self.kept().is_in_progress() => {
                self.asks_to_end = true;
                vec![ask_to_replace(
                    self.kept(),
                    |forfeit| Event::StartAgain(None, forfeit),
                    context,
                )]
            }
            Event::NewGame => self.start_again(None, Forfeit::default(), context),
            Event::StartAgain(opponent, forfeit) => self.start_again(opponent, forfeit, context),
            Event::SwitchTo(kept, forfeit) => self.switch_to(*kept, forfeit, context),
            Event::Help => vec![Effect::Open(Route::Guide { strategy: false })],
            Event::Menu => vec![Effect::Open(Route::Menu { over })],
            Event::Review => vec![Effect::Open(Route::review(over, None, true))],
            Event::TakeCourse => vec![
                stop_offering(),
                Effect::Open(Route::lessons()),
                Effect::Open(Route::lesson(0, Vec::new())),
            ],
            Event::DismissWelcome => vec![stop_offering()],
            Event::End(winner, reason) => self.end(winner, reason, context),
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Game(self.saving.route()))
    }

    fn tap(&mut self, spot: i32, context: &Context) -> Effects<Event> {
        let Some(spot) = self.session.seating.spot(spot) else {
            return Vec::new();
        };
        self.status.aside = None;
        if self.kept().is_paused() {
            return self.session.refuse(context.texts.get("paused"));
        }
        if self.kept().computer_to_move().is_some() {
            return self.session.refuse(context.texts.get("refused-thinking"));
        }
        self.session
            .pit_to_sow(spot, context)
            .map_or_else(|refusal| refusal, |pit| self.sow(pit, context))
    }

    fn back(&mut self, context: &Context) -> Effects<Event> {
        let question = self.clocks(context).question_on_leaving(context.texts);
        vec![question.map_or(Effect::Close, Effect::Ask)]
    }

    fn receive(&mut self, choice: Choice, context: &Context) -> Effects<Event> {
        let (details, forfeit) = (&self.kept().details, Forfeit::of(self.kept()));
        match choice {
            Choice::Resign(loser) => {
                let winner = details
                    .is_face_to_face()
                    .then(|| player_name(details, loser.other(), context.texts));
                let end = Event::End(Some(loser.other()), EndReason::Resignation);
                vec![ask_to_resign(winner, end, context)]
            }
            Choice::OfferDraw => vec![ask_to_draw(Event::End(None, EndReason::Agreement), context)],
            Choice::Opponent(opponent) => self.meet(opponent, context),
            Choice::Game(kept) if kept.details.id == details.id => Vec::new(),
            Choice::Game(kept) if forfeit.is_due() => {
                vec![ask_to_switch(Event::SwitchTo(kept, forfeit), context)]
            }
            Choice::Game(kept) => self.switch_to(*kept, forfeit, context),
            _ => Vec::new(),
        }
    }

    fn advance(&mut self, context: &Context) -> Effects<Event> {
        self.asks_to_end &= context.prompt_showing;
        let mut effects = self.check_flag(context);
        if let Some(noted) =
            introduce_lamb(self.kept(), context).filter(|_| self.saving.route() == GameRoute::Main)
        {
            effects.push(noted);
            effects.extend(self.meet(Opponent::GENTLEST, context));
        }
        if self.recalled.is_none() {
            self.recalled = Computer::of(self.kept()).and_then(|it| it.recall(context.library));
        }
        if context.is_still() {
            effects.extend(self.tell_result(context));
        }
        effects
    }

    fn hide(&mut self, context: &Context) -> Effects<Event> {
        self.session.remark = None;
        if !self.clocks(context).pauses_when_hidden() {
            return Vec::new();
        }
        self.change(context, |game| game.pause(context.now))
    }

    fn refresh(&mut self, context: &Context) {
        // Another screen can replace the game or help with it, and a restored export can take it further.
        let course = |kept: &KeptGame| {
            let (details, moves) = (&kept.details, kept.tree.whole().moves().to_vec());
            (
                details.id,
                moves,
                kept.conclusion(),
                kept.standing(),
                details.table(),
            )
        };
        let (route, held) = (self.saving.route(), self.kept());
        let stored = route.open(context.library, context.now);
        if let Some(stored) = stored.filter(|stored| course(stored) != course(held)) {
            let was_at_stake = held.is_at_stake() && held.details.id == stored.details.id;
            *self = Self::new(stored, route, context);
            self.status
                .note_standing(was_at_stake, self.session.subject.kept(), context);
        }
    }

    fn work(&self) -> Vec<Wanted<Event>> {
        let wants_hint = matches!(self.status.aside, Some(Aside::LookingForHint));
        let hint =
            wants_hint.then(|| Wanted::new(FindHint(self.session.game().clone()), Event::Hinted));
        let reply =
            Computer::of(self.kept()).and_then(|computer| computer.reply(self.recalled.as_ref()));
        reply.into_iter().chain(hint).collect()
    }

    fn needs(&self, context: &Context) -> Needs<Event> {
        Needs {
            alarm: self.clocks(context).alarm(),
            screen_on: self.kept().is_clock_running(),
            quick_taps: if self.session.seating.face_to_face {
                QuickTaps::MoversRow
            } else {
                QuickTaps::None
            },
            ..Needs::default()
        }
    }
}
