//! The defender's turn, where every move needs an answer.

use toguz_rules::vector::{Simd, TAKEN};
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use super::Solver;
use super::advice::{FIRST_CHECK, Turn};
use super::claim::{Claim, Finding, HOARD, Proof, TO_MOVE, WAITING};
use super::records::File;
use crate::evaluate::Estimate;
use crate::queue::Queue;
use crate::repetition::repeats;

/// Lines with more turns of the defender's fail, which bounds the stack.
const MAX_TURNS: usize = 125;
/// Threads keep out of each other's way in the first turns, where a proof is large.
const SHARED_TURNS: usize = 20;
/// Ordering no more moves than this is not worth an evaluation.
const FEW_MOVES: u32 = 2;
/// Adds to a move's resistance if the habit after it is known to fail.
const BEATS_HABIT: i32 = 1000;

/// What is known of how the prover stands.
#[derive(Clone, Copy)]
pub(super) enum Outlook<'a> {
    Evaluated(&'a Estimate),
    /// The lead that it was expected to have to spare, earlier in the line.
    Earlier(i32),
}

impl Outlook<'_> {
    pub(super) const UNKNOWN: Outlook<'static> = Outlook::Earlier(0);
}

/// Where the prover's habit leads after each move of the defender's. The masks have a bit for each move.
struct Answers<'a> {
    /// Borrowed, since an array in here would be filled and then copied.
    positions: &'a mut [Position; PITS_PER_ROW],
    files: [File; PITS_PER_ROW],
    /// The habit sows the hoard.
    from_hoard: u32,
    /// Nothing is proved yet.
    open: u32,
    /// The habit is known to fail.
    beaten: u32,
}

#[inline(always)]
fn has(mask: u32, pit: Pit) -> bool {
    mask >> pit.index() & 1 == 1
}

/// Whether the defender's move may land in the hoard.
#[inline(always)]
fn reaches_hoard(position: &Position, pit: Pit) -> bool {
    pit.index() + usize::from(position.lanes()[0][pit.index()]) >= 2 * PITS_PER_ROW
}

impl<S: Simd> Solver<'_, '_, S> {
    /// A proof that the claim holds against every move.
    #[inline(never)]
    pub(super) fn defenders_turn(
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
                let begun_at = self.turns_taken;
                if begun_at.is_multiple_of(FIRST_CHECK) {
                    self.check_turns(claim);
                }
                if self.gives_up() {
                    return None;
                }
                let mut answers = Answers {
                    positions: &mut [*position; PITS_PER_ROW],
                    files: [File::default(); PITS_PER_ROW],
                    from_hoard: 0,
                    open: 0,
                    beaten: 0,
                };
                let mut proof = self.answer_by_habit(position, claim, &mut answers);
                if let Some(settled) = proof.filter(|_| answers.open != 0) {
                    let index = self.turns.len();
                    let earlier = self.turns.iter().map(|turn| &turn.position);
                    if repeats(position, earlier) || index >= MAX_TURNS {
                        return None;
                    }
                    self.turns.push(Turn::new(position, begun_at));
                    let group = self.search.budget.group.filter(|_| index <= SHARED_TURNS);
                    group.inspect(|group| group.mark_busy(file.key()));
                    let rest = self.answer_the_rest(position, claim, outlook, &answers);
                    proof = rest.map(|rest| settled.and(rest));
                    group.inspect(|group| group.mark_free(file.key()));
                    self.turns.pop();
                    let retreat = self.retreat.take_if(|retreat| retreat.index == index);
                    if retreat.is_some_and(|retreat| !retreat.is_lost) {
                        return proof;
                    }
                }
                self.record(file, claim, proof, begun_at);
                proof
            },
        )
    }

    /// A proof against the moves that need no search. `None` if one of them refutes the claim at once.
    #[inline(always)]
    fn answer_by_habit(
        &mut self,
        position: &Position,
        claim: Claim,
        answers: &mut Answers,
    ) -> Option<Proof> {
        let simd = self.search.simd;
        let prepared = simd.prepare(position);
        let mut whole = Proof::OF_NO_LINES;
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
            let (after, habit) = self.habits.follow(simd, self.order, &child, claim.target);
            let uses_hoard = habit == HOARD;
            if let Finding::Holds(proof) = claim.evident(simd, &after, WAITING) {
                whole = whole.and(proof.after(uses_hoard));
                continue;
            }
            // All the lookups are on their way together, before the first is needed.
            let file = File::of_defenders_turn(&after);
            file.prefetch(self.proofs);
            (answers.positions[pit.index()], answers.files[pit.index()]) = (after, file);
            answers.from_hoard |= u32::from(uses_hoard) << pit.index();
            answers.open |= 1 << pit.index();
        }
        for pit in simd.occupied(position).among(answers.open) {
            match answers.files[pit.index()].consult(self.proofs, claim) {
                Finding::Holds(proof) => {
                    whole = whole.and(proof.after(has(answers.from_hoard, pit)));
                    answers.open ^= 1 << pit.index();
                }
                Finding::Fails => answers.beaten |= 1 << pit.index(),
                Finding::Open => {}
            }
        }
        Some(whole)
    }

    #[inline(always)]
    fn answer_the_rest(
        &mut self,
        position: &Position,
        claim: Claim,
        outlook: Outlook,
        answers: &Answers,
    ) -> Option<Proof> {
        let (simd, order) = (self.search.simd, self.order);
        let mut left = answers.open.count_ones();
        let evaluated;
        let (margin, likings) = match outlook {
            Outlook::Evaluated(estimate) => (claim.margin(estimate), Some(&estimate.likings)),
            Outlook::Earlier(margin) if left <= FEW_MOVES || margin > order.trusted_margin => {
                (margin, None)
            }
            Outlook::Earlier(_) => {
                evaluated = self.estimate(position, claim);
                (claim.margin(&evaluated), Some(&evaluated.likings))
            }
        };
        // In a close fight the best defence goes first, so that a failure comes soon.
        let likings = likings.filter(|_| margin <= order.close_margin);
        let prepared = simd.prepare(position);
        let mut queue = Queue::EMPTY;
        for pit in simd.occupied(position).among(answers.open) {
            let resistance = match likings {
                Some(likings) => likings[pit.index()].into(),
                None => order.resistance(position, pit, &simd.sow(&prepared, position, pit)),
            };
            queue.set(
                pit,
                resistance + i32::from(has(answers.beaten, pit)) * BEATS_HABIT,
            );
        }

        let is_shared = self.turns.len() <= SHARED_TURNS;
        let group = self.search.budget.group.filter(|_| is_shared);
        let (mut whole, mut put_off) = (Proof::OF_NO_LINES, [false; PITS_PER_ROW]);
        while left > 0 {
            let (pit, priority) = queue.take();
            let (after, file) = (&answers.positions[pit.index()], answers.files[pit.index()]);
            let is_busy = group.is_some_and(|group| group.is_busy_with(file.key()));
            if is_busy && !put_off[pit.index()] {
                put_off[pit.index()] = true;
                queue.set(pit, priority - Queue::FIRST);
                continue;
            }
            left -= 1;
            if let Some(turn) = self.turns.last_mut() {
                turn.trying = pit;
            }
            let has_lost_stones = after.lanes()[1][TAKEN] > position.lanes()[1][TAKEN];
            let outlook = if has_lost_stones {
                Outlook::UNKNOWN
            } else {
                Outlook::Earlier(margin)
            };
            let proof = match self.settle(after, file, claim, outlook) {
                Some(proof) => proof.after(has(answers.from_hoard, pit)),
                None => self.provers_turn(&simd.sow(&prepared, position, pit), file, claim)?,
            };
            whole = whole.and(proof);
        }
        Some(whole)
    }

    /// As [`Self::defenders_turn`], but with no search if the answer is known.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        position: &Position,
        file: File,
        claim: Claim,
        outlook: Outlook,
    ) -> Option<Proof> {
        let known = match claim.evident(self.search.simd, position, WAITING) {
            Finding::Open => file.consult(self.proofs, claim),
            evident => evident,
        };
        match known {
            Finding::Holds(proof) => Some(proof),
            Finding::Fails => None,
            Finding::Open => self.defenders_turn(position, file, claim, outlook),
        }
    }
}
