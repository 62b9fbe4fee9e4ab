//! What the solver's table holds about a position.

use toguz_rules::Position;

use crate::table::{Table, key};

const KEY_BITS: u32 = 40;
/// Tells a board on the defender's turn from the same board on the prover's.
const DEFENDERS_TURN: u64 = 0x1234_5678_9abc_def1;

#[inline(always)]
pub(super) fn provers_key(position: &Position) -> u64 {
    key(position)
}

#[inline(always)]
pub(super) fn defenders_key(position: &Position) -> u64 {
    key(position) ^ DEFENDERS_TURN
}

/// A *need* is the stones that the prover must still win, so a record holds for any stores.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    /// The greatest need that is proved.
    proved: u8,
    /// The least need that has failed, or 0.
    failed: u8,
    /// That of the failure.
    patience: u8,
    /// The network distrusts the habit that leads here.
    pub(super) is_risky: bool,
    /// The binary logarithm of the nodes that it took.
    effort: u8,
}

impl Record {
    #[inline(always)]
    pub(super) fn find(table: &Table, key: u64) -> Record {
        table.find(key, KEY_BITS).map_or(Record::default(), unpack)
    }

    /// A failure with less patience says nothing.
    #[inline(always)]
    pub(super) fn answer(self, need: u8, patience: u8) -> Option<bool> {
        if self.proved >= need {
            Some(true)
        } else {
            ((1..=need).contains(&self.failed) && self.patience >= patience).then_some(false)
        }
    }

    #[inline(always)]
    pub(super) fn add(table: &Table, key: u64, need: u8, patience: u8, is_met: bool, nodes: u64) {
        let mut record = Record::find(table, key);
        record.effort = record.effort.max((nodes + 2).ilog2().min(31) as u8);
        if is_met {
            record.proved = record.proved.max(need);
        } else {
            (record.failed, record.patience) = (need, patience);
        }
        record.put(table, key);
    }

    #[inline(always)]
    pub(super) fn mark_risky(mut self, table: &Table, key: u64) {
        self.is_risky = true;
        self.put(table, key);
    }

    // From the top: the key, 5 bits of effort, 1 of risk, 2 of patience, and a byte for each need.
    #[inline(always)]
    fn put(self, table: &Table, key: u64) {
        let word = key >> (64 - KEY_BITS) << (64 - KEY_BITS)
            | u64::from(self.effort) << 19
            | u64::from(self.is_risky) << 18
            | u64::from(self.patience) << 16
            | u64::from(self.proved) << 8
            | u64::from(self.failed);
        let worth = |old: u64| {
            if (old ^ key) >> (64 - KEY_BITS) == 0 {
                -1
            } else {
                unpack(old).effort.into()
            }
        };
        table.put(key, word, worth);
    }
}

#[inline(always)]
fn unpack(word: u64) -> Record {
    Record {
        effort: (word >> 19) as u8 & 31,
        is_risky: word >> 18 & 1 == 1,
        patience: (word >> 16) as u8 & 3,
        proved: (word >> 8) as u8,
        failed: word as u8,
    }
}
