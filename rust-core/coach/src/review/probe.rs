//! One question to the engine about one position. Each has a node budget and starts from empty
//! tables, so its answer is the same on every phone and on any thread.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use toguz_engine::{Engine, Limits, Line, Verdict};
use toguz_rules::{Game, PITS_PER_ROW, Pit, Position};

use crate::fault::continued;

pub(super) const SHORT_SEARCH_NODES: u64 = 12_000;
pub(super) const LONG_SEARCH_NODES: u64 = 80_000;
const OPTIONS_NODES: u64 = 30_000;
/// The solver's nodes are several times cheaper than the search's.
pub(super) const PROOF_NODES: u64 = 640_000;
const ENDING_NODES: u64 = 45_000_000;
const ENDING_NODES_EACH: u64 = 30_000_000;
const LONG_PROOF_NODES: u64 = 3_000_000;

/// The dearest come first, so that no thread is left with one at the end of a round.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Probe {
    /// Proofs that feed each other, from this later ply backwards.
    Ending(usize),
    LongProof,
    /// A line for every move, and whether it is proved to keep the result.
    ProvedOptions,
    Proof,
    LongSearch,
    /// A line for every move.
    Options,
    /// The lines of a marked move and of the better one, followed far enough to explain it.
    Sequels(Vec<Pit>, Vec<Pit>),
    ShortSearch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Choice {
    pub line: Line,
    pub proof: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Answer {
    ShortSearch(Option<Line>),
    LongSearch(Option<Line>),
    Proof(Option<Verdict>),
    LongProof(Option<Verdict>),
    /// Best first.
    Options(Vec<Choice>),
    Sequels([Vec<Pit>; 2]),
    /// From the probe's ply on.
    Ending(Vec<Option<Verdict>>),
}

/// The answer to one probe, on its way to a reviewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub(super) ply: usize,
    pub(super) answer: Answer,
}

impl Probe {
    pub fn ask(&self, engine: &mut Engine, game: &Game, ply: usize, stop: &AtomicBool) -> Finding {
        let (positions, game) = (game.positions(), game.truncated(ply));
        let mut search = |nodes, lines| {
            let limits = Limits::nodes(nodes).with_lines(lines).with_book();
            engine.analyse(&game, limits, stop, |_| {}).lines
        };
        let answer = match self {
            Self::ShortSearch => Answer::ShortSearch(search(SHORT_SEARCH_NODES, 1).pop()),
            Self::LongSearch => Answer::LongSearch(search(LONG_SEARCH_NODES, 1).pop()),
            Self::Proof => {
                Answer::Proof(engine.solve(&game.position(), Limits::nodes(PROOF_NODES), stop))
            }
            Self::LongProof => Answer::LongProof(engine.solve(
                &game.position(),
                Limits::nodes(LONG_PROOF_NODES),
                stop,
            )),
            &Self::Ending(last) => {
                let backwards = Vec::from_iter(positions[ply..=last].iter().rev().copied());
                let proofs =
                    engine.solve_in_turn(&backwards, ENDING_NODES_EACH, ENDING_NODES, stop);
                Answer::Ending(proofs.into_iter().rev().collect())
            }
            Self::Sequels(played, better) => Answer::Sequels(
                [played, better]
                    .map(|line| continued(&game, line, SHORT_SEARCH_NODES, engine, stop)),
            ),
            Self::Options | Self::ProvedOptions => {
                let choice = |line: Line| Choice {
                    proof: line.score.proof(),
                    line,
                };
                let lines = search(OPTIONS_NODES, PITS_PER_ROW);
                let mut choices = Vec::from_iter(lines.into_iter().map(choice));
                if *self == Self::ProvedOptions {
                    prove(&mut choices, engine, &game.position(), stop);
                }
                Answer::Options(choices)
            }
        };
        Finding { ply, answer }
    }
}

fn prove(choices: &mut [Choice], engine: &mut Engine, position: &Position, stop: &AtomicBool) {
    let mut nodes = LONG_PROOF_NODES;
    for choice in choices {
        let after = choice
            .line
            .moves
            .first()
            .and_then(|&pit| position.play(pit).ok());
        let solve = || Some(-engine.solve(&after?, Limits::nodes(nodes), stop)?);
        choice.proof = choice.proof.or_else(solve);
        // Once one move is known to hold, the others are worth less trouble.
        if choice.proof.is_some_and(|verdict| verdict != Verdict::Loss) {
            nodes = PROOF_NODES / 8;
        }
    }
}
