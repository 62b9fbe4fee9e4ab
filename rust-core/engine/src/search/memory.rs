//! What one thread of the search keeps from node to node, and from move to move.

use toguz_rules::{PITS_PER_ROW, Pit, Position};

use super::MAX_PLY;
use super::cache::Cache;
use crate::table::Table;

const HISTORY_COUNTS: usize = 32;
const HISTORY_LIMIT: i32 = 4096;

pub(crate) struct Memory {
    age: u8,
    pub(super) cache: Cache,
    /// How often a move has been best, by side, pit and stones lifted.
    history: [[[i16; HISTORY_COUNTS]; PITS_PER_ROW]; 2],
    /// The best line found from each ply.
    pub(super) lines: Vec<Vec<Pit>>,
    /// The positions before the one being searched. Only those with no tuzdyk matter.
    pub(crate) path: Vec<Position>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The lead among the stones on the board.
    pub(super) to_come: i32,
    pub(super) depth: i32,
    pub(super) is_lower_bound: bool,
    pub(super) is_upper_bound: bool,
    pub(super) best: Option<Pit>,
}

// From the top: 32 bits of key, 16 of lead, 7 of depth, 2 of bounds, 4 of move and 3 of age.
const AGES: u8 = 8;

impl Entry {
    #[inline(always)]
    fn unpack(word: u64) -> Entry {
        Entry {
            to_come: ((word >> 16) as i16).into(),
            depth: (word >> 9) as i32 & 0x7f,
            is_lower_bound: word & 0x100 != 0,
            is_upper_bound: word & 0x80 != 0,
            best: Pit::new((word >> 3) as u8 & 0xf),
        }
    }

    #[inline(always)]
    fn pack(self, key: u64, age: u8) -> u64 {
        key >> 32 << 32
            | u64::from(self.to_come as u16) << 16
            | (self.depth as u64) << 9
            | u64::from(self.is_lower_bound) << 8
            | u64::from(self.is_upper_bound) << 7
            | u64::from(self.best.map_or(0, Pit::number)) << 3
            | u64::from(age)
    }
}

impl Memory {
    /// For a table of `buckets`.
    pub(crate) fn new(buckets: usize) -> Memory {
        Memory {
            age: 0,
            cache: Cache::new(buckets),
            history: Default::default(),
            lines: vec![Vec::new(); MAX_PLY + 2],
            path: Vec::new(),
        }
    }

    /// The table keeps the entries of newer searches longer.
    pub(crate) fn next_age(&self) -> u8 {
        (self.age + 1) % AGES
    }

    /// Starts a search of the position that follows `earlier`.
    pub(crate) fn begin(&mut self, earlier: &[Position], age: u8) {
        self.age = age;
        self.path.clear();
        self.path.extend_from_slice(earlier);
    }

    #[inline(always)]
    pub(super) fn recall(table: &Table, key: u64) -> Option<Entry> {
        table.find(key, 32).map(Entry::unpack)
    }

    #[inline(always)]
    pub(super) fn record(&self, table: &Table, key: u64, entry: Entry) {
        let age = self.age;
        let worth = |word: u64| {
            let staleness = i32::from(age.wrapping_sub(word as u8) % AGES);
            if (word ^ key) >> 32 == 0 {
                i32::MIN
            } else {
                Entry::unpack(word).depth - 4 * staleness - i32::from(word == 0) * 64
            }
        };
        table.put(key, entry.pack(key, age), worth);
    }

    #[inline(always)]
    pub(super) fn history(&mut self, position: &Position, pit: Pit) -> &mut i16 {
        let lifted = usize::from(position.lanes()[0][pit.index()]).min(HISTORY_COUNTS - 1);
        &mut self.history[position.mover().index()][pit.index()][lifted]
    }

    #[inline(always)]
    pub(super) fn reward(&mut self, position: &Position, pit: Pit, bonus: i32) {
        let history = self.history(position, pit);
        *history += (bonus - i32::from(*history) * bonus.abs() / HISTORY_LIMIT) as i16;
    }

    /// The line from `ply` becomes `pit`, then the line from the next ply.
    pub(super) fn extend_line(&mut self, ply: usize, pit: Pit) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(pit);
            line.extend_from_slice(rest);
        }
    }
}
