//! The search for one claim's proof.

use toguz_rules::vector::{Simd, TAKEN};
use toguz_rules::{PITS_PER_ROW, Pit, Position, TOTAL_STONES};

use super::Solver;
use super::records::{Record, defenders_key, provers_key};
use crate::evaluate::Estimate;
use crate::queue::Queue;
use crate::repetition::{can_repeat, repeats};
use crate::score::STONE;

/// Longer lines fail, which bounds the stack.
const MAX_PLY: usize = 250;
/// Threads keep out of each other's way in the first plies, where a proof is large.
const SHARED_PLIES: usize = 40;
/// An evaluation takes about as long as this many moves.
const EVALUATION_NODES: u64 = 2;

#[derive(Clone, Copy)]
pub(super) struct Claim {
    /// The total that the prover is to reach.
    pub(super) target: u8,
    /// From 0. At the last, no move is given up.
    pub(super) patience: u8,
}

/// How the prover stands on the defender's turn.
#[derive(Clone, Copy)]
struct Outlook<'a> {
    /// The lead that it is expected to have to spare.
    margin: i32,
    /// The defender's, if the position was evaluated.
    likings: Option<&'a [i16; PITS_PER_ROW]>,
}

impl Claim {
    pub(super) const PATIENCES: u8 = 3;

    /// `prover` is the index of its lane, whose [`TAKEN`] is the defender's store.
    #[inline(always)]
    fn need(self, position: &Position, prover: usize) -> u8 {
        self.target - position.lanes()[1 - prover][TAKEN]
    }

    /// Whether the claim holds, if the stores or an empty row settle it.
    #[inline(always)]
    fn evident(self, simd: impl Simd, position: &Position, prover: usize) -> Option<bool> {
        let lanes = position.lanes();
        if lanes[1 - prover][TAKEN] >= self.target {
            Some(true)
        } else if lanes[prover][TAKEN] > TOTAL_STONES - self.target {
            Some(false)
        } else {
            let is_over = simd.occupied(position).next().is_none();
            is_over.then_some(prover == 1)
        }
    }

    /// `estimate` is of the defender's turn.
    #[inline(always)]
    fn outlook(self, estimate: &Estimate) -> Outlook<'_> {
        let least_lead = 2 * i32::from(self.target) - 1 - i32::from(TOTAL_STONES);
        Outlook {
            margin: -estimate.lead - least_lead * STONE,
            likings: Some(&estimate.likings),
        }
    }

    /// Whether to give up the move that leads to `estimate`.
    #[inline(always)]
    fn despairs(self, estimate: &Estimate) -> bool {
        let slack = match self.patience {
            0 => (STONE + estimate.doubt) / 2,
            1 => (STONE + estimate.doubt) * 2,
            _ => return false,
        };
        self.outlook(estimate).margin < -slack
    }
}

impl<S: Simd> Solver<'_, '_, S> {
    pub(super) fn proves(&mut self, position: &Position, is_to_move: bool, claim: Claim) -> bool {
        if let Some(answer) = claim.evident(self.simd, position, usize::from(!is_to_move)) {
            return answer;
        }
        if is_to_move {
            return self.provers_turn(position, claim, 0);
        }
        let key = defenders_key(position);
        let known = Record::find(self.table, key).answer(claim.need(position, 1), claim.patience);
        known.unwrap_or_else(|| {
            let estimate = self.judgement.evaluator.estimate_anywhere(position);
            self.defenders_turn(position, key, claim, claim.outlook(&estimate), 0)
        })
    }

    #[inline(always)]
    fn evaluate(&mut self, position: &Position) -> Estimate {
        self.budget.nodes += EVALUATION_NODES;
        self.judgement.evaluator.estimate(self.simd, position)
    }

    /// A failure for want of budget says nothing.
    #[inline(always)]
    fn record(&mut self, key: u64, need: u8, claim: Claim, is_met: bool, nodes_before: u64) {
        if is_met || !self.gives_up() {
            let nodes = self.budget.nodes - nodes_before;
            Record::add(self.table, key, need, claim.patience, is_met, nodes);
        }
    }

    /// Whether the claim holds against every move.
    #[inline(never)]
    fn defenders_turn(
        &mut self,
        position: &Position,
        key: u64,
        claim: Claim,
        outlook: Outlook,
        ply: usize,
    ) -> bool {
        self.simd.enter(
            #[inline(always)]
            || {
                if ply >= MAX_PLY || self.gives_up() || repeats(position, &self.path) {
                    return false;
                }
                let (nodes_before, on_path) = (self.budget.nodes, can_repeat(position));
                if on_path {
                    self.path.push(*position);
                }
                let group = self.budget.group.filter(|_| ply <= SHARED_PLIES);
                group.inspect(|group| group.mark_busy(key));
                let is_met = self.answers_every_move(position, claim, outlook, ply);
                group.inspect(|group| group.mark_free(key));
                if on_path {
                    self.path.pop();
                }
                self.record(key, claim.need(position, 1), claim, is_met, nodes_before);
                is_met
            },
        )
    }

    /// Each move is answered by habit at once, so that all the lookups can be on their way together.
    #[inline(always)]
    fn answers_every_move(
        &mut self,
        position: &Position,
        claim: Claim,
        outlook: Outlook,
        ply: usize,
    ) -> bool {
        let (simd, order) = (self.simd, &self.judgement.order);
        let prepared = simd.prepare(position);
        // In a close fight the best defence goes first, so that a failure comes soon.
        let likings = outlook
            .likings
            .filter(|_| outlook.margin <= order.close_margin);
        let (mut answered, mut keys) = ([*position; PITS_PER_ROW], [0; PITS_PER_ROW]);
        let (mut queue, mut open) = (Queue::EMPTY, 0);
        for pit in simd.occupied(position) {
            self.budget.nodes += 1;
            let child = simd.sow(&prepared, position, pit);
            match claim.evident(simd, &child, 0) {
                Some(true) => continue,
                Some(false) => return false,
                None => {}
            }
            let after = self.habits.follow(simd, order, &child, claim.target);
            if claim.evident(simd, &after, 1) == Some(true) {
                continue;
            }
            (answered[pit.index()], keys[pit.index()]) = (after, defenders_key(&after));
            self.table.prefetch(keys[pit.index()]);
            let resistance = match likings {
                Some(likings) => likings[pit.index()].into(),
                None => order.resistance(position, pit, &child),
            };
            queue.set(pit, resistance);
            open += 1;
        }

        let group = self.budget.group.filter(|_| ply < SHARED_PLIES);
        let mut put_off = [false; PITS_PER_ROW];
        while open > 0 {
            let (pit, priority) = queue.take();
            let (after, key) = (&answered[pit.index()], keys[pit.index()]);
            if group.is_some_and(|group| group.is_busy_with(key)) && !put_off[pit.index()] {
                put_off[pit.index()] = true;
                queue.set(pit, priority - Queue::FIRST);
                continue;
            }
            open -= 1;
            let has_lost_stones = after.lanes()[1][TAKEN] > position.lanes()[1][TAKEN];
            let margin = Some(outlook.margin).filter(|_| !has_lost_stones);
            if !self.habit_holds(after, key, claim, margin, ply + 2)
                && !self.provers_turn(&simd.sow(&prepared, position, pit), claim, ply + 1)
            {
                return false;
            }
        }
        true
    }

    /// `earlier_margin` is that of two plies before, if it still says something.
    #[inline(always)]
    fn habit_holds(
        &mut self,
        after: &Position,
        key: u64,
        claim: Claim,
        earlier_margin: Option<i32>,
        ply: usize,
    ) -> bool {
        let (record, order) = (Record::find(self.table, key), &self.judgement.order);
        if let Some(answer) = record.answer(claim.need(after, 1), claim.patience) {
            return answer;
        }
        if record.is_risky || claim.evident(self.simd, after, 1).is_some() {
            return false;
        }
        if let Some(margin) = earlier_margin.filter(|&margin| margin > order.trusted_margin) {
            let outlook = Outlook {
                margin: margin - order.margin_decay,
                likings: None,
            };
            return self.defenders_turn(after, key, claim, outlook, ply);
        }
        let estimate = self.evaluate(after);
        let outlook = claim.outlook(&estimate);
        if order.risk(&estimate, outlook.margin) > order.risk_of_habit {
            record.mark_risky(self.table, key);
            return false;
        }
        self.defenders_turn(after, key, claim, outlook, ply)
    }

    /// Whether the claim holds after any move. Only a turn that habit cannot answer comes here.
    #[inline(never)]
    fn provers_turn(&mut self, position: &Position, claim: Claim, ply: usize) -> bool {
        self.simd.enter(
            #[inline(always)]
            || {
                let (key, need) = (provers_key(position), claim.need(position, 0));
                if let Some(answer) = Record::find(self.table, key).answer(need, claim.patience) {
                    return answer;
                }
                let nodes_before = self.budget.nodes;
                let is_met = !self.gives_up() && self.finds_a_move(position, claim, ply);
                self.record(key, need, claim, is_met, nodes_before);
                is_met
            },
        )
    }

    #[inline(always)]
    fn finds_a_move(&mut self, position: &Position, claim: Claim, ply: usize) -> bool {
        let (simd, order) = (self.simd, &self.judgement.order);
        let prepared = simd.prepare(position);
        let (mut children, mut keys) = ([*position; PITS_PER_ROW], [0; PITS_PER_ROW]);
        let mut brevities = [None; PITS_PER_ROW];
        for pit in simd.occupied(position) {
            self.budget.nodes += 1;
            let child = simd.sow(&prepared, position, pit);
            match claim.evident(simd, &child, 1) {
                Some(true) => return true,
                Some(false) => continue,
                None => {}
            }
            (children[pit.index()], keys[pit.index()]) = (child, defenders_key(&child));
            self.table.prefetch(keys[pit.index()]);
            brevities[pit.index()] = Some(order.brevity(position, pit, &child));
        }

        // A move that is already proved ends the matter, however unpromising it looks.
        let (mut queue, mut open) = (Queue::EMPTY, 0);
        for (pit, brevity) in Pit::ALL.into_iter().zip(brevities) {
            let Some(brevity) = brevity else { continue };
            let need = claim.need(&children[pit.index()], 1);
            match Record::find(self.table, keys[pit.index()]).answer(need, claim.patience) {
                Some(true) => return true,
                Some(false) => {}
                None => {
                    queue.set(pit, brevity);
                    open += 1;
                }
            }
        }

        // Moves are evaluated only as they reach the front of the queue.
        let mut estimates = [None; PITS_PER_ROW];
        while open > 0 && !self.gives_up() {
            let (pit, priority) = queue.take();
            let (child, key) = (&children[pit.index()], keys[pit.index()]);
            match &mut estimates[pit.index()] {
                Some(estimate) => {
                    if self.defenders_turn(child, key, claim, claim.outlook(estimate), ply + 1) {
                        return true;
                    }
                }
                unseen => {
                    let estimate = unseen.insert(self.evaluate(child));
                    if !claim.despairs(estimate) {
                        let margin = claim.outlook(estimate).margin;
                        queue.set(pit, priority - order.risk(estimate, margin));
                        continue;
                    }
                }
            }
            open -= 1;
        }
        false
    }
}
