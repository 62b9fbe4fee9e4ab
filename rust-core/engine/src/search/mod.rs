//! Alpha-beta search for the greatest final lead.
//!
//! Play is scored as going on past 82, which never changes the winner. There is no null move,
//! because endings are fights not to move. Pruning and reductions scale with the evaluation's doubt.

mod cache;
mod margins;
mod memory;
mod question;
mod root;

use toguz_rules::vector::Simd;
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use crate::budget::Budget;
use crate::evaluate::{Estimate, Evaluator, gathered_lead, stored_lead};
use crate::queue::Queue;
use crate::repetition::{can_repeat, repeats};
use crate::score::STONE;
use crate::table::{Table, key};
pub use margins::Margins;
use memory::Entry;
pub(crate) use memory::Memory;
pub(crate) use root::Candidate;

pub(crate) const MAX_DEPTH: u32 = 100;
const MAX_PLY: usize = 120;
/// Beyond any lead.
const INFINITY: i32 = 200 * STONE;

/// Below this depth a search is over before another thread could gain by leaving it alone.
const SHARED_DEPTH: i32 = 3;

pub(crate) struct Searcher<'a, 'stop, S> {
    pub(crate) simd: S,
    pub(crate) evaluator: &'a Evaluator,
    pub(crate) margins: &'a Margins,
    pub(crate) table: &'a Table,
    pub(crate) memory: &'a mut Memory,
    pub(crate) budget: &'a mut Budget<'stop>,
}

/// The leads, exclusive, between which an exact answer is wanted.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Asks only whether the lead is greater than `alpha`.
    fn above(alpha: i32) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// A position with its evaluation.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    estimate: Estimate,
}

impl<S: Simd> Searcher<'_, '_, S> {
    #[inline(always)]
    fn evaluate(&mut self, position: Position) -> Node {
        self.budget.nodes += 1;
        let mut estimate = self.memory.cache.get_or(
            key(&position),
            #[inline(always)]
            || self.evaluator.estimate_to_come(self.simd, &position),
        );
        estimate.lead += stored_lead(&position);
        Node { position, estimate }
    }

    /// The lead of the player who moved to `child`, for whom `window` is meant too.
    #[inline(always)]
    fn reply(&mut self, child: &Node, depth: i32, window: Window, ply: usize) -> i32 {
        let window = Window {
            alpha: -window.beta,
            beta: -window.alpha,
        };
        if window.is_open() {
            self.memory.lines[ply].clear();
        }
        let estimate = &child.estimate;
        if repeats(&child.position, self.memory.path.iter()) {
            -gathered_lead(&child.position)
        } else if depth <= 0
            || estimate.doubt == 0
            || ply >= MAX_PLY
            || !window.is_open() && self.margins.is_far_outside(estimate, depth, window)
        {
            -estimate.lead
        } else {
            -self.search(child, depth, window, ply)
        }
    }

    #[inline(never)]
    fn search(&mut self, node: &Node, depth: i32, window: Window, ply: usize) -> i32 {
        self.simd.enter(
            #[inline(always)]
            || self.consult_table(node, depth, window, ply),
        )
    }

    #[inline(always)]
    fn consult_table(&mut self, node: &Node, depth: i32, window: Window, ply: usize) -> i32 {
        if self.budget.runs_out() {
            return 0;
        }
        let stored = stored_lead(&node.position);
        let key = key(&node.position);
        let known = Memory::recall(self.table, key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && !window.is_open()) {
            let lead = stored + entry.to_come;
            if if lead >= window.beta {
                entry.is_lower_bound
            } else {
                entry.is_upper_bound
            } {
                return lead;
            }
        }

        let favourite = known.and_then(|entry| entry.best);
        let on_path = can_repeat(&node.position);
        if on_path {
            self.memory.path.push(node.position);
        }
        let group = self.budget.group.filter(|_| depth >= SHARED_DEPTH);
        group.inspect(|group| group.mark_busy(key));
        let (lead, best) = self.try_moves(node, favourite, depth, window, ply);
        group.inspect(|group| group.mark_free(key));
        if on_path {
            self.memory.path.pop();
        }

        if !self.budget.is_spent() {
            let (is_lower_bound, is_upper_bound) = (lead > window.alpha, lead < window.beta);
            let entry = Entry {
                to_come: lead - stored,
                depth,
                is_lower_bound,
                is_upper_bound,
                best: best.or(favourite),
            };
            self.memory.record(self.table, key, entry);
        }
        lead
    }

    /// The best lead, and the move that gives it if it is above the window's floor.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        favourite: Option<Pit>,
        depth: i32,
        mut window: Window,
        ply: usize,
    ) -> (i32, Option<Pit>) {
        let Node { position, estimate } = node;
        let prepared = self.simd.prepare(position);
        let mut queue = Queue::EMPTY;
        let (mut count, mut best_liking) = (0usize, i16::MIN);
        for pit in self.simd.occupied(position) {
            let liking = estimate.likings[pit.index()];
            let promise = self
                .margins
                .promise(liking, *self.memory.history(position, pit));
            queue.set(
                pit,
                if favourite == Some(pit) {
                    Queue::FIRST
                } else {
                    promise
                },
            );
            best_liking = best_liking.max(liking);
            count += 1;
        }
        // A forced move costs no depth.
        let next_depth = depth - i32::from(count > 1);
        let greatest_surprise = if window.is_open() {
            i32::MAX
        } else {
            self.margins
                .greatest_surprise(estimate, depth, window.alpha)
        };
        let group = self.budget.group.filter(|_| depth > SHARED_DEPTH);

        let (mut best_lead, mut best) = (-INFINITY, None);
        let mut children = [None; PITS_PER_ROW];
        let mut tried = [Pit::ALL[0]; PITS_PER_ROW];
        let (mut put_off, mut put_off_count) = ([0; PITS_PER_ROW], 0);
        for step in 0..2 * count {
            let turn = match step.checked_sub(count) {
                None => step,
                Some(again) if again < put_off_count => put_off[again],
                Some(_) => break,
            };
            // Far from the leaves it pays to evaluate every move, once the first has failed.
            if step == 1 && self.margins.is_careful(depth) {
                for pit in self.simd.occupied(position).filter(|&pit| pit != tried[0]) {
                    let child = self.simd.sow(&prepared, position, pit);
                    let child = children[pit.index()].insert(self.evaluate(child));
                    queue.set(
                        pit,
                        self.margins
                            .careful_promise(estimate.likings[pit.index()], &child.estimate),
                    );
                }
            }
            if step < count {
                tried[turn] = queue.take().0;
            }
            let pit = tried[turn];
            let surprise = i32::from(best_liking) - i32::from(estimate.likings[pit.index()]);
            let child = match &mut children[pit.index()] {
                Some(child) => child,
                None if turn > 0 && surprise > greatest_surprise => continue,
                unseen => {
                    let child = self.simd.sow(&prepared, position, pit);
                    // Most later moves are pruned before the table is asked.
                    if turn == 0 && next_depth > 0 {
                        self.table.prefetch(key(&child));
                    }
                    unseen.insert(self.evaluate(child))
                }
            };
            if (1..count).contains(&step)
                && group.is_some_and(|group| group.is_busy_with(key(&child.position)))
            {
                put_off[put_off_count] = turn;
                put_off_count += 1;
                continue;
            }

            let mut lead = window.alpha + 1;
            if turn > 0 && next_depth > 0 {
                let reduction = self
                    .margins
                    .reduction(&child.estimate, depth, turn, surprise, window)
                    .min(next_depth - 1);
                let probe = Window::above(window.alpha);
                if reduction > 0 {
                    lead = self.reply(child, next_depth - reduction, probe, ply + 1);
                }
                if lead > window.alpha && window.is_open() {
                    lead = self.reply(child, next_depth, probe, ply + 1);
                }
            }
            if lead > window.alpha {
                lead = self.reply(child, next_depth, window, ply + 1);
            }
            if self.budget.is_spent() {
                break;
            }

            best_lead = best_lead.max(lead);
            if lead > window.alpha {
                best = Some(pit);
                if window.is_open() {
                    self.memory.extend_line(ply, pit);
                }
                if lead >= window.beta {
                    let bonus = (depth * 32).min(512);
                    self.memory.reward(position, pit, bonus);
                    tried[..turn]
                        .iter()
                        .for_each(|&failed| self.memory.reward(position, failed, -bonus));
                    break;
                }
                window.alpha = lead;
            }
        }
        (best_lead, best)
    }
}
