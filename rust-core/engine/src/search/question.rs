//! Whether a lead is above a given one, which is all that the solver asks.

use toguz_rules::Position;
use toguz_rules::vector::Simd;

use super::{INFINITY, MAX_DEPTH, Memory, Searcher, Window};
use crate::evaluate::stored_lead;
use crate::table::key;

impl<S: Simd> Searcher<'_, '_, S> {
    /// Whether the mover's lead is above `floor`, by the deepest search that `nodes` can finish.
    /// The mover has a move. The search counts its plies from `ply`.
    pub(crate) fn exceeds(
        &mut self,
        position: &Position,
        floor: i32,
        last_depth: u32,
        nodes: u64,
        ply: usize,
    ) -> Option<bool> {
        let node = self.simd.enter(
            #[inline(always)]
            || self.evaluate(*position),
        );
        let known = Memory::recall(self.table, key(position));
        let mut depth = known.map_or(2, |entry| entry.depth.max(2) - 1);
        let last_depth = last_depth.min(MAX_DEPTH) as i32;
        let (mut answer, too_late) = (None, self.budget.nodes + nodes / 4 * 3);
        let whole = self.budget.lend(nodes);
        loop {
            let lead = self.search(&node, depth, Window::above(floor), ply);
            if self.budget.is_spent() {
                break;
            }
            answer = Some(lead > floor);
            if depth >= last_depth || self.budget.nodes >= too_late {
                break;
            }
            depth = (depth + 1 + depth / 12).min(last_depth);
        }
        self.budget.restore(whole);
        answer
    }

    /// The least and the most that the table gives for the mover's lead.
    #[inline(always)]
    pub(crate) fn bounds(&self, position: &Position, key: u64) -> (i32, i32) {
        let Some(entry) = Memory::recall(self.table, key) else {
            return (-INFINITY, INFINITY);
        };
        let lead = stored_lead(position) + entry.to_come;
        let bound = |is_known: bool, none: i32| if is_known { lead } else { none };
        (
            bound(entry.is_lower_bound, -INFINITY),
            bound(entry.is_upper_bound, INFINITY),
        )
    }
}
