//! The engine's work during a game.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use toguz_engine::{Engine, Limits, Line, Reason, RecentOpenings, explain};
use toguz_rules::{Game, Pit};

use crate::game::names::OpponentName;
use crate::runtime::{Delivery, Wire, Work, Worker};

/// Enough to see that a game is gone, in a few milliseconds.
const OUTLOOK_NODES: u64 = 20_000;
/// A game is clearly lost with less chance than this, if it is also proved lost or so many stones down.
const HOPELESS_CHANCE: f32 = 0.05;
const HOPELESS_DEFICIT: f32 = 10.0;

#[derive(Serialize, Deserialize)]
pub(crate) struct Reply {
    pub pit: Pit,
    /// It leaves the person clearly lost.
    pub is_crushing: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct FindReply {
    pub game: Game,
    pub opponent: OpponentName,
    pub recent: RecentOpenings,
    pub seed: u64,
    /// Only in a rated game does it matter how the person stands.
    pub is_rated: bool,
}

impl Work for FindReply {
    type Finding = Reply;
    // An answer that is ready early waits, so that the person's move is seen first.
    const DELIVERY: Delivery = Delivery::WhenStill;
    const WIRE: Option<Wire<Self>> = Wire::JSON;

    fn perform(&self, worker: &Worker, report: &dyn Fn(Reply)) {
        let limits = Limits::default();
        let pit = worker.engine().play_after(
            &self.recent,
            &self.game,
            self.opponent.0,
            limits,
            self.seed,
            &worker.stop,
        );
        if let Some(pit) = pit {
            let mut game = self.game.clone();
            let is_crushing =
                self.is_rated && game.play(pit).is_ok() && is_hopeless(&game, &worker.stop);
            report(Reply { pit, is_crushing });
        }
    }
}

/// For the player to move. It has an engine of its own, since a node limit would empty Master's tables.
fn is_hopeless(game: &Game, stop: &AtomicBool) -> bool {
    let found = Engine::new().analyse(game, Limits::nodes(OUTLOOK_NODES), stop, |_| {});
    found.lines.first().is_some_and(|Line { score, .. }| {
        score.win_chance() < HOPELESS_CHANCE
            && (score.proof().is_some() || score.stones() <= -HOPELESS_DEFICIT)
    })
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Hint {
    pub line: Line,
    pub reason: Option<Reason>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct FindHint(pub Game);

impl Work for FindHint {
    type Finding = Hint;
    const DELIVERY: Delivery = Delivery::WhenFinished;
    const WIRE: Option<Wire<Self>> = Wire::JSON;

    fn perform(&self, worker: &Worker, report: &dyn Fn(Hint)) {
        let found = worker
            .engine()
            .analyse(&self.0, Limits::hint(), &worker.stop, |_| {});
        if let Some(line) = found.lines.into_iter().next() {
            report(Hint {
                reason: explain(&self.0, &line),
                line,
            });
        }
    }
}
