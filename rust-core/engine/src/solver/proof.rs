//! The search for one claim's proof.

use toguz_rules::vector::{Simd, TAKEN};
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use super::Solver;
use super::advice::{FIRST_CHECK, Turn};
use super::claim::{Claim, Finding, Proof, TO_MOVE, WAITING};
use super::records::File;
use crate::evaluate::Estimate;
use crate::queue::Queue;
use crate::repetition::repeats;

/// Lines with more turns of the defender's fail, which bounds the stack.
const MAX_TURNS: usize = 125;
/// Threads keep out of each other's way in the first turns, where a proof is large.
const SHARED_TURNS: usize = 20;
const HOARD: Pit = Pit::ALL[PITS_PER_ROW - 1];

/// How the prover stands on the defender's turn.
#[derive(Clone, Copy)]
struct Outlook<'a> {
    /// The lead that it is expected to have to spare.
    margin: i32,
    /// The defender's, if the position was evaluated.
    likings: Option<&'a [i16; PITS_PER_ROW]>,
}

impl Outlook<'_> {
    #[inline(always)]
    fn of(estimate: &Estimate, claim: Claim) -> Outlook<'_> {
        Outlook {
            margin: claim.margin(estimate),
            likings: Some(&estimate.likings),
        }
    }
}

/// Whether the defender's move may land in the hoard.
#[inline(always)]
fn reaches_hoard(position: &Position, pit: Pit) -> bool {
    pit.index() + usize::from(position.lanes()[0][pit.index()]) >= 2 * PITS_PER_ROW
}

impl<S: Simd> Solver<'_, '_, S> {
    pub(super) fn proves(&mut self, position: &Position, is_to_move: bool, claim: Claim) -> bool {
        let (simd, prover) = (self.search.simd, usize::from(!is_to_move));
        let proof = simd.enter(
            #[inline(always)]
            || match claim.evident(simd, position, prover) {
                Finding::Holds(proof) => Some(proof),
                Finding::Fails => None,
                Finding::Open if is_to_move => {
                    let (after, _) = self.habits.follow(simd, self.order, position, claim.target);
                    self.provers_turn(position, File::of_defenders_turn(&after), claim)
                }
                Finding::Open => {
                    let file = File::of_defenders_turn(position);
                    match file.consult(self.proofs, claim).0 {
                        Finding::Holds(proof) => Some(proof),
                        Finding::Fails => None,
                        Finding::Open => {
                            let outlook = Outlook {
                                margin: 0,
                                likings: None,
                            };
                            self.defenders_turn(position, file, claim, outlook)
                        }
                    }
                }
            },
        );
        proof.is_some()
    }

    /// A failure for want of budget says nothing.
    #[inline(always)]
    fn record(&mut self, file: File, claim: Claim, proof: Option<Proof>, begun_at: u64) {
        if proof.is_some() || !self.gives_up() {
            file.add(self.proofs, claim, proof, self.turns_taken - begun_at);
        }
    }

    /// A proof that the claim holds against every move.
    #[inline(never)]
    fn defenders_turn(
        &mut self,
        position: &Position,
        file: File,
        claim: Claim,
        outlook: Outlook,
    ) -> Option<Proof> {
        self.search.simd.enter(
            #[inline(always)]
            || {
                self.turns_taken += 1;
                let (index, begun_at) = (self.turns.len(), self.turns_taken);
                if begun_at.is_multiple_of(FIRST_CHECK) && claim.heeds_search() {
                    self.check_turns(claim);
                }
                let earlier = self.turns.iter().map(|turn| &turn.position);
                if repeats(position, earlier) || index >= MAX_TURNS || self.gives_up() {
                    return None;
                }
                self.turns.push(Turn::new(position, begun_at));
                let group = self.search.budget.group.filter(|_| index <= SHARED_TURNS);
                group.inspect(|group| group.mark_busy(file.key()));
                let proof = self.answers_every_move(position, claim, outlook);
                group.inspect(|group| group.mark_free(file.key()));
                self.turns.pop();
                self.abandoned.take_if(|abandoned| *abandoned == index);
                self.record(file, claim, proof, begun_at);
                proof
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
    ) -> Option<Proof> {
        let (simd, order) = (self.search.simd, self.order);
        let prepared = simd.prepare(position);
        // In a close fight the best defence goes first, so that a failure comes soon.
        let likings = outlook
            .likings
            .filter(|_| outlook.margin <= order.close_margin);
        let mut answers = [(*position, File::default(), false); PITS_PER_ROW];
        let (mut queue, mut open, mut whole) = (Queue::EMPTY, 0, Proof::OF_NO_LINES);
        for pit in simd.occupied(position) {
            self.search.budget.nodes += 1;
            whole = whole.after(reaches_hoard(position, pit));
            let child = simd.sow(&prepared, position, pit);
            match claim.evident(simd, &child, TO_MOVE) {
                Finding::Holds(proof) => {
                    whole = whole.and(proof);
                    continue;
                }
                Finding::Fails => return None,
                Finding::Open => {}
            }
            let (after, habit) = self.habits.follow(simd, order, &child, claim.target);
            if let Finding::Holds(proof) = claim.evident(simd, &after, WAITING) {
                whole = whole.and(proof.after(habit == HOARD));
                continue;
            }
            let file = File::of_defenders_turn(&after);
            file.prefetch(self.proofs);
            answers[pit.index()] = (after, file, habit == HOARD);
            let resistance = match likings {
                Some(likings) => likings[pit.index()].into(),
                None => order.resistance(position, pit, &child),
            };
            queue.set(pit, resistance);
            open += 1;
        }

        let group = self
            .search
            .budget
            .group
            .filter(|_| self.turns.len() <= SHARED_TURNS);
        let mut put_off = [false; PITS_PER_ROW];
        while open > 0 {
            let (pit, priority) = queue.take();
            let (ref after, file, uses_hoard) = answers[pit.index()];
            if group.is_some_and(|group| group.is_busy_with(file.key())) && !put_off[pit.index()] {
                put_off[pit.index()] = true;
                queue.set(pit, priority - Queue::FIRST);
                continue;
            }
            open -= 1;
            let has_lost_stones = after.lanes()[1][TAKEN] > position.lanes()[1][TAKEN];
            let margin = Some(outlook.margin).filter(|_| !has_lost_stones);
            whole = whole.and(match self.habit_holds(after, file, claim, margin) {
                Some(proof) => proof.after(uses_hoard),
                None => self.provers_turn(&simd.sow(&prepared, position, pit), file, claim)?,
            });
        }
        Some(whole)
    }

    /// `earlier_margin` is that of two plies before, if it still says something.
    #[inline(always)]
    fn habit_holds(
        &mut self,
        after: &Position,
        file: File,
        claim: Claim,
        earlier_margin: Option<i32>,
    ) -> Option<Proof> {
        match file.consult(self.proofs, claim) {
            (Finding::Holds(proof), _) => return Some(proof),
            (Finding::Open, false) => {}
            _ => return None,
        }
        let (simd, order) = (self.search.simd, self.order);
        if matches!(claim.evident(simd, after, WAITING), Finding::Fails) {
            return None;
        }
        if let Some(margin) = earlier_margin.filter(|&margin| margin > order.trusted_margin) {
            let outlook = Outlook {
                margin,
                likings: None,
            };
            return self.defenders_turn(after, file, claim, outlook);
        }
        let estimate = self.estimate(after, claim);
        let outlook = Outlook::of(&estimate, claim);
        if order.risk(&estimate, outlook.margin) > order.risk_of_habit {
            file.mark_risky(self.proofs);
            return None;
        }
        self.defenders_turn(after, file, claim, outlook)
    }

    /// A proof that the claim holds after some move. Only a turn that `habit` cannot answer comes here.
    #[inline(never)]
    fn provers_turn(&mut self, position: &Position, habit: File, claim: Claim) -> Option<Proof> {
        self.search.simd.enter(
            #[inline(always)]
            || {
                let file = File::of_provers_turn(position, habit);
                match file.consult(self.proofs, claim).0 {
                    Finding::Holds(proof) => return Some(proof),
                    Finding::Open if !self.gives_up() => {}
                    _ => return None,
                }
                let begun_at = self.turns_taken;
                let found = self.finds_a_move(position, claim);
                let proof = found.map(|(pit, proof)| proof.after(pit == HOARD));
                self.record(file, claim, proof, begun_at);
                proof
            },
        )
    }

    #[inline(always)]
    fn finds_a_move(&mut self, position: &Position, claim: Claim) -> Option<(Pit, Proof)> {
        let (simd, order) = (self.search.simd, self.order);
        let prepared = simd.prepare(position);
        let mut children = [(*position, File::default()); PITS_PER_ROW];
        let mut unsettled = 0;
        for pit in simd.occupied(position) {
            self.search.budget.nodes += 1;
            let child = simd.sow(&prepared, position, pit);
            match claim.evident(simd, &child, WAITING) {
                Finding::Holds(proof) => return Some((pit, proof)),
                Finding::Fails => continue,
                Finding::Open => {}
            }
            let file = File::of_defenders_turn(&child);
            file.prefetch(self.proofs);
            children[pit.index()] = (child, file);
            unsettled |= 1 << pit.index();
        }
        let unsettled = simd.occupied(position).among(unsettled);
        let mut brevities = [0; PITS_PER_ROW];
        for pit in unsettled.clone() {
            brevities[pit.index()] = order.brevity(position, pit, &children[pit.index()].0);
        }

        // A move that is already proved ends the matter, however unpromising it looks.
        let (mut queue, mut open) = (Queue::EMPTY, 0);
        for pit in unsettled {
            match children[pit.index()].1.consult(self.proofs, claim).0 {
                Finding::Holds(proof) => return Some((pit, proof)),
                Finding::Fails => {}
                Finding::Open => {
                    queue.set(pit, brevities[pit.index()]);
                    open += 1;
                }
            }
        }

        // Moves are evaluated only as they reach the front of the queue.
        let mut estimates = [None; PITS_PER_ROW];
        while open > 0 && !self.gives_up() {
            let (pit, priority) = queue.take();
            let (ref child, file) = children[pit.index()];
            match &mut estimates[pit.index()] {
                Some(estimate) => {
                    let outlook = Outlook::of(estimate, claim);
                    if let Some(proof) = self.defenders_turn(child, file, claim, outlook) {
                        return Some((pit, proof));
                    }
                }
                unseen => {
                    let estimate = unseen.insert(self.estimate(child, claim));
                    let margin = claim.margin(estimate);
                    if !claim.despairs(margin, estimate.doubt) {
                        queue.set(pit, priority - order.risk(estimate, margin));
                        continue;
                    }
                }
            }
            open -= 1;
        }
        None
    }
}
