//! Hashed storage for what is known about boards.
//!
//! Keys leave out the stores and the mover's colour: the stones still to be won do not depend on them.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use toguz_rules::Position;
use toguz_rules::vector::{Lane, TUZDYK};

pub(crate) const WAYS: usize = 4;
type Bucket = [u64; WAYS];

pub(crate) const BUCKETS_IN_MEGABYTE: usize = (1 << 20) / size_of::<Bucket>();
/// The search and the solver each have 16 MB, unless they are given more.
const USUAL_BUCKETS: usize = 16 * BUCKETS_IN_MEGABYTE;

/// Threads share it without locks, as each entry is a single word.
pub(crate) struct Table {
    /// They come zeroed from the system, so untouched pages cost no time or memory.
    words: Box<[AtomicU64]>,
    /// Skips to a boundary, so that buckets lie in pairs in the cache lines.
    offset: usize,
    buckets: usize,
}

impl Table {
    /// An empty table. `buckets` is a power of two, which is halved until the system has room.
    pub(crate) fn new(buckets: usize) -> Table {
        let length = (buckets + 2) * WAYS;
        let words = if buckets > USUAL_BUCKETS {
            let Ok(words) = bytemuck::try_zeroed_slice_box(length) else {
                return Table::new(buckets / 2);
            };
            ask_for_huge_pages(&words);
            words
        } else if buckets == USUAL_BUCKETS && cfg!(target_env = "gnu") {
            // Up to 32 MB, glibc may clear a used block instead, which holds up a cancel or a timed move.
            bytemuck::zeroed_slice_box(2 * length)
        } else {
            bytemuck::zeroed_slice_box(length)
        };
        let offset =
            words.as_ptr().addr().wrapping_neg() % size_of::<[Bucket; 2]>() / size_of::<u64>();
        Table {
            words,
            offset,
            buckets,
        }
    }

    #[inline(always)]
    fn start_of(&self, key: u64) -> usize {
        self.offset + (key as usize & (self.buckets - 1)) * WAYS
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64] {
        &self.words[self.start_of(key)..][..WAYS]
    }

    /// The word whose top `key_bits` are those of `key`.
    #[inline(always)]
    pub(crate) fn find(&self, key: u64, key_bits: u32) -> Option<u64> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        words.find(|word| (word ^ key) >> (64 - key_bits) == 0)
    }

    /// The same with no branch, for where none could be guessed.
    #[inline(always)]
    pub(crate) fn find_or_zero(&self, key: u64, key_bits: u32) -> u64 {
        let words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        words.fold(0, |found, word| {
            select_unpredictable((word ^ key) >> (64 - key_bits) == 0, word, found)
        })
    }

    /// Puts `word` in place of the one in its bucket that is worth least.
    #[inline(always)]
    pub(crate) fn put(&self, key: u64, word: u64, worth: impl Fn(u64) -> i32) {
        if let Some(least) = self
            .bucket(key)
            .iter()
            .min_by_key(|old| worth(old.load(Relaxed)))
        {
            least.store(word, Relaxed);
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        let address = self.words.as_ptr().wrapping_add(self.start_of(key));
        // SAFETY: a prefetch is only a hint, and has no effect that a program can see.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
        }
        // SAFETY: as above.
        #[cfg(target_arch = "aarch64")]
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        }
        let _ = address;
    }
}

#[inline(always)]
pub(crate) fn key(position: &Position) -> u64 {
    key_with_ninths(position, position.lanes().map(|row| row[8]))
}

/// As if pit 9 were empty in the row with the index `lane`.
#[inline(always)]
pub(crate) fn key_without_ninth(position: &Position, lane: usize) -> u64 {
    let mut ninths = position.lanes().map(|row| row[8]);
    ninths[lane] = 0;
    key_with_ninths(position, ninths)
}

#[inline(always)]
fn key_with_ninths(position: &Position, ninths: [u8; 2]) -> u64 {
    let [own, opposing] = position.lanes();
    let rest = u32::from_le_bytes([ninths[0], own[TUZDYK], ninths[1], opposing[TUZDYK]]);
    let rows = fold(
        first_eight(own) ^ 0x243f_6a88_85a3_08d3,
        first_eight(opposing) ^ 0x1319_8a2e_0370_7345,
    );
    fold(rows ^ u64::from(rest), 0x9e37_79b9_7f4a_7c15)
}

/// Of one row's pits, and two bytes more.
#[inline(always)]
pub(crate) fn row_key(row: &Lane, [one, other]: [u8; 2]) -> u64 {
    let rest = u32::from_le_bytes([row[8], one, other, 0]);
    fold(
        first_eight(row) ^ 0x243f_6a88_85a3_08d3,
        u64::from(rest) ^ 0x9e37_79b9_7f4a_7c15,
    )
}

#[inline(always)]
pub(crate) fn first_eight(row: &Lane) -> u64 {
    u128::from_le_bytes(*row) as u64
}

#[inline(always)]
fn fold(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}

/// Most of a probe's time goes on translating its address, which huge pages avoid. Only a table
/// for solving alone has them: first touching one can take longer than a timed move may overrun.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = words.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
    let length = size_of_val(words).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `words`, and the advice leaves its contents alone.
        unsafe {
            libc::madvise(
                words.as_ptr().byte_add(skipped).cast_mut().cast(),
                length,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &[AtomicU64]) {}
