//! Second thoughts about a proof that is taking long.
//!
//! The network misjudges some fights for tempo by many stones, and a proof that sets out from a
//! lost position can go on for very long. A search finds the mistake at a small part of that cost,
//! and a sprint may find that the long way is not needed.

use toguz_rules::vector::Simd;
use toguz_rules::{Pit, Position};

use super::Solver;
use super::claim::Claim;
use crate::evaluate::Estimate;
use crate::score::STONE;
use crate::table::key;

/// An evaluation takes about as long as this many moves.
const EVALUATION_NODES: u64 = 3;
/// Efforts are counted in the defender's turns. A turn is first checked after this many.
pub(super) const FIRST_CHECK: u64 = 256;
/// It is checked again whenever the effort has grown so many times.
const CHECK_GROWTH: u64 = 4;
/// A check may search one node for this many turns.
const TURNS_PER_NODE: u64 = 8;
const PLIES_PER_DOUBLING: u32 = 6;
/// It may sprint one step for this many, and more at the prover's first move, where a shortcut saves everything.
const TURNS_PER_STEP: u64 = 16;
const TURNS_PER_FIRST_STEP: u64 = 6;

/// All proofs are broken off, back to the turn with this index.
#[derive(Clone, Copy)]
pub(super) struct Retreat {
    pub(super) index: usize,
    /// Otherwise the move that led to it has turned out not to be needed.
    pub(super) is_lost: bool,
}

/// A turn of the defender's whose proof is under way.
pub(super) struct Turn {
    pub(super) position: Position,
    /// The move that is being answered.
    pub(super) trying: Pit,
    /// Counts of all turns taken.
    begun_at: u64,
    next_check: u64,
}

impl Turn {
    #[inline(always)]
    pub(super) fn new(position: &Position, begun_at: u64) -> Turn {
        Turn {
            position: *position,
            trying: Pit::ALL[0],
            begun_at,
            next_check: begun_at + FIRST_CHECK,
        }
    }
}

impl<S: Simd> Solver<'_, '_, S> {
    /// Of the defender's turn. What the search has found there overrules the network.
    #[inline(always)]
    pub(super) fn estimate(&mut self, position: &Position, claim: Claim) -> Estimate {
        let key = key(position);
        self.search.table.prefetch(key);
        self.search.budget.nodes += EVALUATION_NODES;
        let mut estimate = self.search.evaluator.estimate(self.search.simd, position);
        let (least, most) = self.search.bounds(position, key);
        if least > claim.brink() {
            estimate.lead = estimate.lead.max(least).max(claim.brink() + STONE);
            estimate.doubt = estimate.doubt.min(STONE / 2);
        } else if most <= claim.brink() {
            estimate.lead = estimate.lead.min(most).min(claim.brink() - STONE);
            estimate.doubt /= 4;
        }
        estimate
    }

    /// Looks again at each turn whose proof is taking long, and leaves the earliest that is not worth finishing.
    #[cold]
    pub(super) fn check_turns(&mut self, claim: Claim) {
        for index in 0..self.turns.len() {
            let turn = &mut self.turns[index];
            if turn.next_check > self.turns_taken || self.retreat.is_some() {
                continue;
            }
            let effort = self.turns_taken - turn.begun_at;
            turn.next_check = turn.begun_at + effort * CHECK_GROWTH;
            if self.has_shortcut(index, claim, effort) {
                self.retreat = Some(Retreat {
                    index,
                    is_lost: false,
                });
            } else if self.looks_lost(index, claim, effort) {
                self.retreat = Some(Retreat {
                    index,
                    is_lost: true,
                });
            }
        }
    }

    /// Whether a sprint proves the prover's turn before that one.
    fn has_shortcut(&mut self, index: usize, claim: Claim, effort: u64) -> bool {
        let before = match self.turns[..index].last() {
            Some(turn) => turn.position.play(turn.trying).ok(),
            None => self.first_move,
        };
        let is_first = index == usize::from(self.first_move.is_none());
        let share = if is_first {
            TURNS_PER_FIRST_STEP
        } else {
            TURNS_PER_STEP
        };
        before.is_some_and(|before| self.sprints(&before, claim, effort / share))
    }

    fn looks_lost(&mut self, index: usize, claim: Claim, effort: u64) -> bool {
        // The claim itself is the caller's to doubt.
        let Some(hopeless) = claim.hopeless_lead().filter(|_| index > 0) else {
            return false;
        };
        let depth = PLIES_PER_DOUBLING * (2 * effort / FIRST_CHECK).ilog2();
        // The search shares its stack with the proof.
        let (nodes, ply) = (effort / TURNS_PER_NODE, index / 2);
        let position = &self.turns[index].position;
        self.search.exceeds(position, hopeless, depth, nodes, ply) == Some(true)
    }
}
