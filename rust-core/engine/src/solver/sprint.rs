//! Short proofs, in which the prover forces its last few stones.
//!
//! Habits win by outlasting the defender, so their proofs grow with its row. A run of threats may
//! leave it almost no choice. This proof-number search finds one by always working where the least
//! seems left to prove. That amount is a position's *size*, and is zero once it is proved.

use std::hint::black_box;

use toguz_rules::vector::{Simd, TAKEN};
use toguz_rules::{PITS_PER_ROW, Position};

use super::Solver;
use super::claim::{Claim, Finding, Proof, TO_MOVE, WAITING, stores};
use super::order::feeders;
use super::records::{File, MAX_SIZE, SizeFile};

const MAX_PLIES: usize = 32;
/// A step takes about as long as this many moves of a proof by habit.
const STEP_NODES: u64 = 4;
/// A prover that needs more stones than this gets fewer steps.
const FEW_STONES: u64 = 6;
/// The effort that a proved first move is filed with, so that the table keeps it. It halves with each ply.
const FIRST_MOVES_EFFORT: u64 = 256;

#[derive(Clone, Copy)]
struct Sprint {
    claim: Claim,
    /// The count of nodes at which it ends.
    until: u64,
}

/// By pit.
struct Children {
    positions: [Position; PITS_PER_ROW],
    sizes: [u32; PITS_PER_ROW],
}

impl<S: Simd> Solver<'_, '_, S> {
    /// Whether the prover's turn is proved within `steps`. The proof of its move is then on file.
    pub(super) fn sprints(&mut self, position: &Position, claim: Claim, steps: u64) -> bool {
        let need = u64::from(claim.target - stores(position, TO_MOVE).0);
        let nodes = steps * STEP_NODES * FEW_STONES.pow(2) / need.max(FEW_STONES).pow(2);
        let until = self.search.budget.nodes + nodes;
        nodes > 0 && self.narrow(position, Sprint { claim, until }, 0, MAX_SIZE) == 0
    }

    /// Works on a position until its size is zero or reaches `limit`, and gives that size.
    #[inline(never)]
    fn narrow(&mut self, position: &Position, sprint: Sprint, ply: usize, limit: u32) -> u32 {
        if ply >= MAX_PLIES {
            return MAX_SIZE;
        }
        self.search.simd.enter(
            #[inline(always)]
            || {
                self.search.budget.nodes += STEP_NODES;
                let (claim, prover) = (sprint.claim, ply % 2);
                let mut children = self.children(position, prover, claim);
                loop {
                    let (index, least, next) = two_least(&children.sizes, prover);
                    let size = if prover == TO_MOVE {
                        least
                    } else {
                        children.sizes.iter().sum::<u32>().min(MAX_SIZE)
                    };
                    let child = &children.positions[index];
                    if size == 0 && prover == TO_MOVE {
                        self.file_proof(child, claim, FIRST_MOVES_EFFORT >> ply);
                    }
                    let is_over = self.search.budget.nodes >= sprint.until || self.gives_up();
                    if size == 0 || size >= limit || is_over {
                        SizeFile::of(position, prover, claim).note(self.proofs, size);
                        return size;
                    }
                    // The prover keeps to a move until it is clearly the larger, as changing costs steps.
                    let allowed = if prover == TO_MOVE {
                        limit.min(next + next / 2 + 1)
                    } else {
                        limit - size + least
                    };
                    children.sizes[index] = self.narrow(child, sprint, ply + 1, allowed);
                }
            },
        )
    }

    /// An empty pit has the size that makes no difference.
    #[inline(always)]
    fn children(&self, position: &Position, prover: usize, claim: Claim) -> Children {
        let simd = self.search.simd;
        let mut children = Children {
            positions: [*position; PITS_PER_ROW],
            sizes: [if prover == TO_MOVE { MAX_SIZE } else { 0 }; PITS_PER_ROW],
        };
        let prepared = simd.prepare(position);
        let (mut files, mut open) = ([SizeFile::default(); PITS_PER_ROW], 0);
        for pit in simd.occupied(position) {
            let (index, child) = (pit.index(), simd.sow(&prepared, position, pit));
            children.positions[index] = child;
            children.sizes[index] = first_guess(simd, &child, 1 - prover, claim);
            if (1..MAX_SIZE).contains(&children.sizes[index]) {
                files[index] = SizeFile::of(&child, 1 - prover, claim);
                files[index].prefetch(self.proofs);
                if prover == TO_MOVE {
                    File::of_defenders_turn(&child).prefetch(self.proofs);
                }
                open |= 1 << index;
            }
        }
        for pit in simd.occupied(position).among(open) {
            let index = pit.index();
            let file = File::of_defenders_turn(&children.positions[index]);
            if prover == TO_MOVE && matches!(file.consult(self.proofs, claim), Finding::Holds(_)) {
                children.sizes[index] = 0;
            } else if let Some(size) = files[index].recall(self.proofs) {
                children.sizes[index] = size;
            }
        }
        children
    }

    /// For the proofs by habit to find.
    #[inline(always)]
    fn file_proof(&self, position: &Position, claim: Claim, effort: u64) {
        let file = File::of_defenders_turn(position);
        let is_evident = stores(position, WAITING).0 >= claim.target;
        if !is_evident && !matches!(file.consult(self.proofs, claim), Finding::Holds(_)) {
            file.add(self.proofs, claim, Some(Proof::of(claim)), effort);
        }
    }
}

/// The index of the least size, that size, and the next. The defender's proved moves are left out.
#[inline(always)]
fn two_least(sizes: &[u32; PITS_PER_ROW], prover: usize) -> (usize, u32, u32) {
    let (mut least, mut next) = (u32::MAX, u32::MAX);
    for (index, &size) in (0..).zip(sizes) {
        let is_left_out = size == 0 && prover == WAITING;
        let entry = if is_left_out {
            u32::MAX
        } else {
            size << 4 | index
        };
        (least, next) = (least.min(entry), next.min(least.max(entry)));
    }
    (
        (least as usize & 0xf).min(PITS_PER_ROW - 1),
        least >> 4,
        next >> 4,
    )
}

/// It grows with the stones that are still needed, and with the defender's choices.
#[inline(always)]
fn first_guess(simd: impl Simd, position: &Position, prover: usize, claim: Claim) -> u32 {
    match claim.evident(simd, position, prover) {
        Finding::Holds(_) => return 0,
        Finding::Fails => return MAX_SIZE,
        Finding::Open => {}
    }
    let distance = 3 + u32::from(claim.target - stores(position, prover).0);
    if prover == WAITING {
        return simd.occupied(position).count() as u32 * distance / 2;
    }
    // As in `Habits::follow`.
    let position = black_box(position);
    let prepared = simd.prepare(position);
    for pit in simd.occupied(position).among(feeders(position)) {
        if simd.sow(&prepared, position, pit).lanes()[0][TAKEN] >= claim.target {
            return 0;
        }
    }
    4 * distance
}

#[cfg(test)]
mod tests;
