//! Judging a move that someone tries in place of a marked one.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use toguz_engine::{Engine, Limits, Verdict};
use toguz_rules::{Game, Pit};

use super::probe::{LONG_SEARCH_NODES, PROOF_NODES};
use super::report::{AS_GOOD, AS_GOOD_STONES, Flaw, Thrown, pits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub is_good: bool,
    /// The move, and the play expected after it.
    pub line: Vec<Pit>,
}

/// A move's worth to the player who makes it.
struct Worth {
    lead: f32,
    proof: Option<Verdict>,
    line: Vec<Pit>,
}

impl Attempt {
    /// The verdict, if the review has already reached one.
    pub fn known(flaw: &Flaw, tried: Pit) -> Option<Self> {
        let (is_good, line) = match flaw.good.contains(&tried.number()) {
            true => (true, vec![tried]),
            false => (false, pits(&flaw.played)),
        };
        (line.first() == Some(&tried)).then_some(Self { is_good, line })
    }

    /// The review gave most moves only a short search, so one is not refused without a longer one.
    pub fn judge(
        game: &Game,
        better: Pit,
        thrown: Option<Thrown>,
        tried: Pit,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Self> {
        let is_proved = thrown.is_some();
        let mut worth = |pit| worth(game, pit, is_proved, engine, stop);
        let (best, tried) = (worth(better)?, worth(tried)?);
        // The odds do not depend on the depth.
        let found = engine.analyse(game, Limits::nodes(1).with_book(), stop, |_| {});
        let odds = found.lines.first()?.score.odds();
        let chance = |it: &Worth| odds.chance(it.lead);
        let is_good = match tried.proof {
            Some(Verdict::Win) => true,
            Some(Verdict::Draw) if is_proved => thrown == Some(Thrown::DrawToLoss),
            Some(Verdict::Loss) if best.proof != Some(Verdict::Loss) => false,
            _ => {
                best.lead - tried.lead <= AS_GOOD_STONES
                    || chance(&best) - chance(&tried) <= AS_GOOD
            }
        };
        Some(Self {
            is_good,
            line: tried.line,
        })
    }
}

fn worth(
    game: &Game,
    pit: Pit,
    solves: bool,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Worth> {
    let (mover, mut game) = (game.position().mover(), game.clone());
    game.play(pit).ok()?;
    if let Some(outcome) = game.outcome() {
        let proof = match outcome.winner {
            Some(winner) if winner == mover => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        };
        let lead = f32::from(outcome.score[mover]) - f32::from(outcome.score[mover.other()]);
        return Some(Worth {
            lead,
            proof: Some(proof),
            line: vec![pit],
        });
    }
    let limits = Limits::nodes(LONG_SEARCH_NODES).with_book();
    let reply = engine.analyse(&game, limits, stop, |_| {}).lines.pop()?;
    let solve =
        || solves.then(|| engine.solve(&game.position(), Limits::nodes(PROOF_NODES), stop))?;
    Some(Worth {
        lead: -reply.score.stones(),
        proof: reply.score.proof().or_else(solve).map(|verdict| -verdict),
        line: [vec![pit], reply.moves].concat(),
    })
}
