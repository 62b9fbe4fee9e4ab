//! The search's help with a proof.
//!
//! The network misjudges some fights for tempo by many stones, and a proof that sets out from a
//! lost position can go on for very long. A search finds the mistake at a small part of that cost.

use toguz_rules::Position;
use toguz_rules::vector::Simd;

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

/// A turn of the defender's whose proof is under way.
pub(super) struct Turn {
    pub(super) position: Position,
    /// Counts of all turns taken.
    begun_at: u64,
    next_check: u64,
}

impl Turn {
    #[inline(always)]
    pub(super) fn new(position: &Position, begun_at: u64) -> Turn {
        Turn {
            position: *position,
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

    /// Searches each turn whose proof is taking long, and abandons the earliest that looks lost.
    #[cold]
    pub(super) fn check_turns(&mut self, claim: Claim) {
        let Some(hopeless) = claim.hopeless_lead() else {
            return;
        };
        // The claim itself is the caller's to doubt.
        for (index, turn) in self.turns.iter_mut().enumerate().skip(1) {
            if turn.next_check > self.turns_taken {
                continue;
            }
            let effort = self.turns_taken - turn.begun_at;
            turn.next_check = turn.begun_at + effort * CHECK_GROWTH;
            let depth = PLIES_PER_DOUBLING * (2 * effort / FIRST_CHECK).ilog2();
            // The search shares its stack with the proof.
            let (nodes, ply) = (effort / TURNS_PER_NODE, index / 2);
            let position = &turn.position;
            if self.search.exceeds(position, hopeless, depth, nodes, ply) == Some(true) {
                self.abandoned = Some(index);
                return;
            }
        }
    }
}
