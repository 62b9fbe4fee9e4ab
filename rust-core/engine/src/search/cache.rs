//! Evaluations that were made a moment ago. Each depth visits many of the last one's positions again.

use toguz_rules::PITS_PER_ROW;

use crate::evaluate::Estimate;

/// 2 MB. Looking in a larger one costs more than it saves.
const MOST_SLOTS: usize = 1 << 16;

#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(C)]
struct Slot {
    key: u64,
    lead: i16,
    doubt: i16,
    likings: [i16; PITS_PER_ROW],
}

/// It changes only a search's speed, never its result.
pub(super) struct Cache(Box<[Slot]>);

impl Cache {
    /// One to go with a table of `buckets`, which is a power of two.
    pub(super) fn new(buckets: usize) -> Cache {
        Cache(bytemuck::zeroed_slice_box((4 * buckets).min(MOST_SLOTS)))
    }

    #[inline(always)]
    pub(super) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Estimate) -> Estimate {
        let slot = &mut self.0[key as usize & (self.0.len() - 1)];
        if slot.key != key {
            let estimate = evaluate();
            *slot = Slot {
                key,
                lead: estimate.lead as i16,
                doubt: estimate.doubt as i16,
                likings: estimate.likings,
            };
        }
        Estimate {
            lead: slot.lead.into(),
            doubt: slot.doubt.into(),
            likings: slot.likings,
        }
    }
}
