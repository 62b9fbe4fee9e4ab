//! Judging a position without searching it.

use std::sync::Arc;

use toguz_rules::vector::{Simd, TAKEN, Task, dispatch};
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use crate::handcrafted::Handcrafted;
use crate::network::Network;
use crate::score::STONE;

#[derive(Clone)]
pub enum Evaluator {
    Network(Arc<Network>),
    Handcrafted(Handcrafted),
}

/// The lead and the doubt are in units of [`STONE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    pub lead: i32,
    /// How far off `lead` tends to be in positions like this. Zero when it is the final score.
    pub doubt: i32,
    /// Higher for a pit that is likelier to be the best move.
    pub likings: [i16; PITS_PER_ROW],
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::Network(Network::built_in())
    }
}

impl Evaluator {
    /// [`Evaluator::estimate`], for a caller that is not already in a [`Task`].
    pub fn estimate_anywhere(&self, position: &Position) -> Estimate {
        struct Ask<'a>(&'a Evaluator, &'a Position);
        impl Task for Ask<'_> {
            type Output = Estimate;

            fn run<S: Simd>(self, simd: S) -> Estimate {
                self.0.estimate(simd, self.1)
            }
        }
        dispatch(Ask(self, position))
    }

    /// The mover's final lead, with play going on past 82.
    #[inline(always)]
    pub(crate) fn estimate<S: Simd>(&self, simd: S, position: &Position) -> Estimate {
        let mut estimate = self.estimate_to_come(simd, position);
        estimate.lead += stored_lead(position);
        estimate
    }

    /// The mover's lead among the stones on the board, which does not depend on the stores.
    #[inline(always)]
    pub(crate) fn estimate_to_come<S: Simd>(&self, simd: S, position: &Position) -> Estimate {
        let board = i32::from(position.board_stones()) * STONE;
        if simd.occupied(position).next().is_none() {
            return Estimate {
                lead: -board,
                ..Estimate::default()
            };
        }
        let to_come = match self {
            Evaluator::Network(network) => network.estimate(simd, position),
            Evaluator::Handcrafted(weights) => weights.estimate(position),
        };
        Estimate {
            lead: to_come.lead.max(-board).min(board),
            doubt: to_come.doubt.max(STONE / 8),
            ..to_come
        }
    }
}

/// The mover's store less the opponent's, in units of [`STONE`].
#[inline(always)]
pub fn stored_lead(position: &Position) -> i32 {
    let [own, opposing] = position.lanes();
    (i32::from(opposing[TAKEN]) - i32::from(own[TAKEN])) * STONE
}

/// The mover's lead if each row went to its owner now, in units of [`STONE`].
pub(crate) fn gathered_lead(position: &Position) -> i32 {
    let [own, opposing] = position.lanes();
    let rows: i32 = Pit::ALL
        .iter()
        .map(|pit| i32::from(own[pit.index()]) - i32::from(opposing[pit.index()]))
        .sum();
    stored_lead(position) + rows * STONE
}
