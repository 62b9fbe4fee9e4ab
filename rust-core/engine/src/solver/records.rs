//! What the solver's table holds about a position.
//!
//! Stones are counted from the stores of the moment, so a record holds for any stores. A proof that
//! leaves the hoard alone is filed without it, next to whatever is known for each size of hoard.

use toguz_rules::Position;

use super::claim::{Claim, Finding, Proof, TO_MOVE, WAITING, stores};
use crate::table::{Table, key, key_without_ninth};

const KEY_BITS: u32 = 40;
const TAG: u64 = !0 << (64 - KEY_BITS);
/// Tells a board on the defender's turn from the same board on the prover's.
const DEFENDERS_TURN: u64 = 0x1234_5678_9abc_def1;
const PER_HOARDED_STONE: u64 = 0x9e37_79b9_7f00_0001;

// A word has the key at the top, then 5 bits of effort. Filed for any hoard, it ends with a byte
// each for the stones won and lost. Filed for one, it ends with 2 bits of patience, a
// byte for the stones that the prover is sure to win, and one for the fewest that it has failed to.
// A sprint's word ends with a size.
const EFFORT_SHIFT: u32 = 19;
pub(super) const MAX_SIZE: u32 = (1 << EFFORT_SHIFT) - 1;
const PATIENCE_SHIFT: u32 = 16;
const PROVED: u64 = 0xff00;
const FAILURE: u64 = 0x3_00ff;

/// Where a position's records are.
#[derive(Clone, Copy, Default)]
pub(super) struct File {
    for_any_hoard: u64,
    hoard: u8,
    /// The prover's and the defender's.
    stores: (u8, u8),
}

impl File {
    #[inline(always)]
    pub(super) fn of_defenders_turn(position: &Position) -> File {
        File {
            for_any_hoard: key_without_ninth(position, WAITING) ^ DEFENDERS_TURN,
            hoard: position.lanes()[WAITING][8],
            stores: stores(position, WAITING),
        }
    }

    /// It is put beside `habit`, which is always looked up first, so that memory is read only once.
    #[inline(always)]
    pub(super) fn of_provers_turn(position: &Position, habit: File) -> File {
        File {
            for_any_hoard: key_without_ninth(position, TO_MOVE) & TAG
                | (habit.for_any_hoard ^ 1) & !TAG,
            hoard: position.lanes()[TO_MOVE][8],
            stores: stores(position, TO_MOVE),
        }
    }

    /// It leads to the same pair of buckets as the key for any hoard.
    #[inline(always)]
    pub(super) fn key(self) -> u64 {
        self.for_any_hoard ^ (u64::from(self.hoard) + 1).wrapping_mul(PER_HOARDED_STONE) & (TAG | 1)
    }

    #[inline(always)]
    pub(super) fn prefetch(self, table: &Table) {
        table.prefetch(self.for_any_hoard);
    }

    /// A failure with less patience says nothing.
    #[inline(always)]
    pub(super) fn consult(self, table: &Table, claim: Claim) -> Finding {
        let (won, lost) = self.stores;
        let word = table.find_or_zero(self.for_any_hoard, KEY_BITS);
        let general = Proof {
            won: won.saturating_add((word >> 8) as u8),
            lost: lost.saturating_add(word as u8),
            uses_hoard: false,
        };
        if general.total() >= claim.target {
            return Finding::Holds(general);
        }
        let word = table.find_or_zero(self.key(), KEY_BITS);
        let (need, proved) = (claim.target - won, (word >> 8) as u8);
        let has_failed = (1..=need).contains(&(word as u8))
            && (word >> PATIENCE_SHIFT) as u8 & 3 >= claim.patience;
        if proved >= need {
            Finding::Holds(Proof {
                won: won.saturating_add(proved),
                lost: 0,
                uses_hoard: true,
            })
        } else if has_failed {
            Finding::Fails
        } else {
            Finding::Open
        }
    }

    /// `effort` is in the defender's turns.
    #[inline(always)]
    pub(super) fn add(self, table: &Table, claim: Claim, proof: Option<Proof>, effort: u64) {
        let (won, lost) = self.stores;
        let (key, replaced, bits) = match proof {
            Some(proof) if !proof.uses_hoard => {
                let bytes = [proof.lost.saturating_sub(lost), proof.won - won];
                (self.for_any_hoard, 0xffff, u16::from_le_bytes(bytes).into())
            }
            Some(proof) => (self.key(), PROVED, u64::from(proof.total() - won) << 8),
            None => {
                let patience = u64::from(claim.patience) << PATIENCE_SHIFT;
                (
                    self.key(),
                    FAILURE,
                    patience | u64::from(claim.target - won),
                )
            }
        };
        amend(table, key, replaced, bits, effort);
    }
}

/// Where a sprint keeps a position's size. It holds for one target and one pair of stores.
#[derive(Clone, Copy, Default)]
pub(super) struct SizeFile(u64);

impl SizeFile {
    #[inline(always)]
    pub(super) fn of(position: &Position, prover: usize, claim: Claim) -> SizeFile {
        let terms = [stores(position, prover).0, claim.target, prover as u8, 1];
        let terms = u64::from(u32::from_le_bytes(terms));
        SizeFile(key(position) ^ terms.wrapping_mul(0x2545_f491_4f6c_dd1d))
    }

    #[inline(always)]
    pub(super) fn prefetch(self, table: &Table) {
        table.prefetch(self.0);
    }

    #[inline(always)]
    pub(super) fn recall(self, table: &Table) -> Option<u32> {
        let word = table.find_or_zero(self.0, KEY_BITS);
        (word != 0).then_some(word as u32 & MAX_SIZE)
    }

    #[inline(always)]
    pub(super) fn note(self, table: &Table, size: u32) {
        const SIZE_PER_TURN: u64 = 16;
        let size = u64::from(size);
        amend(table, self.0, MAX_SIZE.into(), size, size / SIZE_PER_TURN);
    }
}

#[inline(always)]
fn amend(table: &Table, key: u64, replaced: u64, bits: u64, effort: u64) {
    let effort_of = |word: u64| word >> EFFORT_SHIFT & 31;
    let old = table.find_or_zero(key, KEY_BITS);
    let effort = u64::from((2 * effort + 2).ilog2().min(31)).max(effort_of(old));
    let kept = old & ((1 << EFFORT_SHIFT) - 1) & !replaced;
    let worth = |word: u64| {
        if word == old {
            -1
        } else {
            effort_of(word) as i32
        }
    };
    table.put(key, key & TAG | effort << EFFORT_SHIFT | kept | bits, worth);
}
