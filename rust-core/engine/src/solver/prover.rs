//! The prover's turn, when its habit has failed.

use toguz_rules::vector::Simd;
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use super::Solver;
use super::claim::{Claim, Finding, HOARD, Proof, WAITING};
use super::defender::Outlook;
use super::records::File;
use crate::queue::Queue;

impl<S: Simd> Solver<'_, '_, S> {
    /// A proof that the claim holds after some move. `habit` is the file of the position that its habit leads to.
    #[inline(never)]
    pub(super) fn provers_turn(
        &mut self,
        position: &Position,
        habit: File,
        claim: Claim,
    ) -> Option<Proof> {
        self.search.simd.enter(
            #[inline(always)]
            || {
                let file = File::of_provers_turn(position, habit);
                match file.consult(self.proofs, claim) {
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
        for pit in unsettled.clone() {
            match children[pit.index()].1.consult(self.proofs, claim) {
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
                    let outlook = Outlook::Evaluated(estimate);
                    if let Some(proof) = self.defenders_turn(child, file, claim, outlook) {
                        return Some((pit, proof));
                    }
                    // A sprint may have proved another move meanwhile.
                    for pit in unsettled.clone() {
                        if let Finding::Holds(proof) =
                            children[pit.index()].1.consult(self.proofs, claim)
                        {
                            return Some((pit, proof));
                        }
                    }
                }
                unseen => {
                    let estimate = unseen.insert(self.estimate(child, claim));
                    let margin = claim.margin(estimate);
                    if !claim.despairs(margin, estimate.doubt) {
                        queue.set(pit, priority - order.risk(estimate, margin));
                        continue;
                    }
                    file.add(self.proofs, claim, None, 0);
                }
            }
            open -= 1;
        }
        None
    }
}
