//! The move that the prover makes without thinking.
//!
//! Most of its moves stay in its own row, and the best of those depends on little else. So it is
//! worked out once for a row, and lines that differ only in the defender's shuffling meet again.

use std::hint::black_box;

use toguz_rules::vector::{Lane, NO_PIT, Simd, TAKEN, TUZDYK};
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use super::order::{Order, feeders, landing};
use crate::table::{first_eight, row_key};

const SLOTS: usize = 1 << 14;
/// Among the aims, this stands for any landing beyond the first eight pits, and for having to feed.
const ELSEWHERE: u16 = 1 << 8;

/// A row that shares another's `check` gets a poor move, but still a legal one.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Habit {
    check: u16,
    /// A bit for each of the defender's pits in which a move would land.
    aims: u16,
    /// Of the best move that stays in the row. Very low if there is none.
    brevity: i16,
    /// That move's index, or else any move's.
    pit: u8,
}

impl Habit {
    #[inline(always)]
    fn pit(self) -> Pit {
        Pit::ALL[usize::from(self.pit).min(PITS_PER_ROW - 1)]
    }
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
        let (habit, check) = (&mut self.0[key as usize % SLOTS], (key >> 48) as u16);
        if habit.check != check || own[habit.pit().index()] == 0 {
            *habit = form(simd, order, position, check);
        }
        let pit = if habit.aims & prizes(opposing) == 0 {
            habit.pit()
        } else {
            weigh_feeding(simd, order, position, target, *habit)
        };
        // Otherwise the compiler rebuilds the lanes from the bytes that it has read, one at a time.
        let position = black_box(position);
        (simd.sow(&simd.prepare(position), position, pit), pit)
    }
}

/// A bit for each of the defender's pits where a move that lands might win stones.
#[inline(always)]
fn prizes(row: &Lane) -> u16 {
    const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let counts = first_eight(row);
    let twos = if row[TUZDYK] == NO_PIT {
        counts >> 1
    } else {
        0
    };
    let odd_or_two = (((counts | twos) & LOW_BITS).wrapping_mul(GATHER) >> 56) as u16;
    let from_tuzdyk_on = 0xff << (row[TUZDYK] % 16);
    odd_or_two | from_tuzdyk_on | ELSEWHERE
}

/// The best of the habit and the moves that feed the defender.
#[inline(never)]
fn weigh_feeding<S: Simd>(
    simd: S,
    order: &Order,
    position: &Position,
    target: u8,
    habit: Habit,
) -> Pit {
    simd.enter(
        #[inline(always)]
        || {
            let (prepared, opposing) = (simd.prepare(position), &position.lanes()[1]);
            let mut best = (habit.brevity.into(), habit.pit());
            let must_feed = habit.brevity == i16::MIN;
            for pit in simd.occupied(position).among(feeders(position)) {
                let child = simd.sow(&prepared, position, pit);
                let store = child.lanes()[0][TAKEN];
                if store >= target {
                    return pit;
                }
                // Stones that are given away for nothing only add to the defender's choices.
                if store > opposing[TAKEN] || must_feed {
                    let brevity =
                        order.brevity(position, pit, &child) - order.for_defender(opposing);
                    if brevity > best.0 {
                        best = (brevity, pit);
                    }
                }
            }
            best.1
        },
    )
}

#[inline(never)]
fn form<S: Simd>(simd: S, order: &Order, position: &Position, check: u16) -> Habit {
    simd.enter(
        #[inline(always)]
        || {
            let prepared = simd.prepare(position);
            let mut habit = Habit {
                check,
                aims: 0,
                brevity: i16::MIN,
                pit: 0,
            };
            for pit in simd.occupied(position) {
                let brevity = if let Some(landing) = landing(position, pit) {
                    habit.aims |= 1 << landing.min(ELSEWHERE.ilog2() as usize);
                    i16::MIN
                } else {
                    order.for_prover(position, pit, &simd.sow(&prepared, position, pit)) as i16
                };
                if brevity >= habit.brevity {
                    (habit.brevity, habit.pit) = (brevity, pit.index() as u8);
                }
            }
            if habit.brevity == i16::MIN {
                habit.aims |= ELSEWHERE;
            }
            habit
        },
    )
}

#[test]
fn a_habit_never_passes_up_a_move_that_reaches_the_target() {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use toguz_rules::vector::Portable;

    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (mut habits, mut chances) = (Habits::new(), 0);
    for _ in 0..200 {
        let mut position = Position::start();
        while let Some(pit) = position.moves().choose(&mut random) {
            let mover = position.mover();
            let stores = position
                .moves()
                .map(|pit| position.play(pit).unwrap().store(mover));
            let most = stores.max().unwrap();
            if most > position.store(mover) {
                let (after, _) = habits.follow(Portable, &Order::TUNED, &position, most);
                assert_eq!(after.store(mover), most, "{position:?}");
                chances += 1;
            }
            position = position.play(pit).unwrap();
        }
    }
    assert!(chances > 10_000, "{chances}");
}
