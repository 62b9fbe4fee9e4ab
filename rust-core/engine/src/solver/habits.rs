//! The move that the prover makes without thinking.
//!
//! Most of its moves stay in its own row, and the best of those depends on little else. So it is
//! worked out once for a row, and lines that differ only in the defender's shuffling meet again.

use toguz_rules::vector::{Simd, TAKEN, TUZDYK};
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use super::order::{Order, feeds};
use crate::table::{first_eight, row_key};

const SLOTS: usize = 1 << 14;

/// A row that shares another's `check` gets a poor move, but still a legal one.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Habit {
    check: u32,
    /// Of the best move that stays in the row. Very low if there is none.
    brevity: i16,
    /// That move's index, or else any move's.
    pit: u8,
}

pub(super) struct Habits(Box<[Habit; SLOTS]>);

impl Habits {
    pub(super) fn new() -> Habits {
        Habits(bytemuck::zeroed_box())
    }

    /// The prover's likeliest move, and the position after it. It has a move, and needs a store of `target`.
    #[inline(always)]
    pub(super) fn follow<S: Simd>(
        &mut self,
        simd: S,
        order: &Order,
        position: &Position,
        target: u8,
    ) -> (Position, Pit) {
        let [own, opposing] = position.lanes();
        let key = row_key(own, [own[TUZDYK], (opposing[8] > 0).into()]);
        let (habit, check) = (&mut self.0[key as usize % SLOTS], (key >> 32) as u32);
        if habit.check != check || own[usize::from(habit.pit & 0xf)] == 0 {
            *habit = form(simd, order, position, check);
        }
        let prepared = simd.prepare(position);
        let pit = Pit::ALL[usize::from(habit.pit).min(PITS_PER_ROW - 1)];
        let mut best = (
            habit.brevity.into(),
            simd.sow(&prepared, position, pit),
            pit,
        );
        let must_feed = habit.brevity == i16::MIN;
        for pit in simd.occupied(position).among(feeders(position)) {
            let child = simd.sow(&prepared, position, pit);
            let store = child.lanes()[0][TAKEN];
            if store >= target {
                return (child, pit);
            }
            // Stones that are given away for nothing only add to the defender's choices.
            if store > opposing[TAKEN] || must_feed {
                let brevity = order.brevity(position, pit, &child) - order.for_defender(opposing);
                if brevity > best.0 {
                    best = (brevity, child, pit);
                }
            }
        }
        (best.1, best.2)
    }
}

/// A bit for each pit that would sow into the other row.
#[inline(always)]
fn feeders(position: &Position) -> u32 {
    // The fewest stones that do so, in a byte for each of the first eight pits.
    const FEWEST: u64 = u64::from_le_bytes([10, 9, 8, 7, 6, 5, 4, 3]);
    const TOPS: u64 = u64::from_le_bytes([0x80; 8]);
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let counts = first_eight(&position.lanes()[0]);
    let enough = (((counts | TOPS) - FEWEST) | counts) & TOPS;
    (enough.wrapping_mul(GATHER) >> 56) as u32 | 1 << 8
}

#[inline(never)]
fn form<S: Simd>(simd: S, order: &Order, position: &Position, check: u32) -> Habit {
    simd.enter(
        #[inline(always)]
        || {
            let prepared = simd.prepare(position);
            let mut habit = Habit {
                check,
                brevity: i16::MIN,
                pit: 0,
            };
            for pit in simd.occupied(position) {
                let brevity = if feeds(position, pit) {
                    i16::MIN
                } else {
                    order.for_prover(position, pit, &simd.sow(&prepared, position, pit)) as i16
                };
                if brevity >= habit.brevity {
                    (habit.brevity, habit.pit) = (brevity, pit.index() as u8);
                }
            }
            habit
        },
    )
}

#[test]
fn the_feeders_are_the_pits_that_feed() {
    use toguz_rules::{BySide, Side};

    for (pit, stones) in Pit::ALL
        .into_iter()
        .flat_map(|pit| (1..=160).map(move |it| (pit, it)))
    {
        let mut pits = [0; 2 * PITS_PER_ROW];
        pits[pit.index()] = stones;
        let (first, second) = ((162 - stones) / 2, (163 - stones) / 2);
        let stores = BySide { first, second };
        let position = Position::new(pits, stores, BySide::default(), Side::First).unwrap();
        let wanted = u32::from(feeds(&position, pit)) << pit.index() | 1 << 8;
        assert_eq!(feeders(&position), wanted, "{position:?}");
    }
}
