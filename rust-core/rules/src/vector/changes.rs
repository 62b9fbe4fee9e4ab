//! What each move adds to the board, by pit and number of stones.

use super::{Lane, NO_PIT};
use crate::board::RING;
use crate::{PITS_PER_ROW, Pit, Position, TOTAL_STONES};

/// The byte of a table lane that holds the landing pit, if a capture is possible there, or [`NO_PIT`].
pub(super) const LANDING: usize = 10;

/// Wrapping differences for the opponent's row, then the mover's: the order after the move.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Change(pub(super) [Lane; 2]);

const COUNTS: usize = TOTAL_STONES as usize + 1;

static CHANGES: [[Change; PITS_PER_ROW]; COUNTS] = {
    let mut table = [[Change([[0; 16]; 2]); PITS_PER_ROW]; COUNTS];
    let mut entry = 0;
    while entry < COUNTS * PITS_PER_ROW {
        let (lifted, pit) = (entry / PITS_PER_ROW, entry % PITS_PER_ROW);
        table[lifted][pit] = tabulate(pit, lifted);
        entry += 1;
    }
    table
};

#[inline(always)]
pub(super) fn change(position: &Position, pit: Pit) -> &'static Change {
    let lifted = usize::from(position.lanes[0][pit.index()]);
    &CHANGES[lifted][pit.index()]
}

/// How many pits on from its own the last of `lifted` stones falls.
pub(crate) const fn last_step(lifted: usize) -> usize {
    if lifted == 1 {
        1
    } else {
        lifted.saturating_sub(1)
    }
}

/// How many of `lifted` stones fall into the pit that is `steps` on from their own.
pub(crate) const fn sown_into(lifted: usize, steps: usize) -> u8 {
    let steps = steps % RING;
    if lifted == 1 {
        (steps == 1) as u8
    } else {
        (lifted / RING) as u8 + (steps < lifted % RING) as u8
    }
}

const fn tabulate(pit: usize, lifted: usize) -> Change {
    let mut lanes = [[0; 16]; 2];
    let mut steps = 0;
    while steps < RING {
        let place = (pit + steps) % RING;
        lanes[1 - place / PITS_PER_ROW][place % PITS_PER_ROW] = sown_into(lifted, steps);
        steps += 1;
    }
    lanes[1][pit] = lanes[1][pit].wrapping_sub(lifted as u8);
    let landing = (pit + last_step(lifted)) % RING;
    lanes[0][LANDING] = if landing < PITS_PER_ROW {
        NO_PIT
    } else {
        (landing - PITS_PER_ROW) as u8
    };
    lanes[1][LANDING] = NO_PIT;
    Change(lanes)
}

/// Constants and set-up that the vector paths share.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_arch = "wasm32"
))]
pub(super) mod shuffles {
    use super::{Lane, NO_PIT, PITS_PER_ROW, Position};
    use crate::vector::{TAKEN, TUZDYK};

    /// Each pit's own index; the other bytes match no pit and shuffle to zero.
    pub(in crate::vector) const PIT_INDICES: Lane =
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 128, 128, 128, 128, 128, 128, 128];

    /// Each of the pits that can be claimed, as its bit.
    #[cfg(not(target_arch = "x86_64"))]
    pub(in crate::vector) const PIT_BITS: Lane =
        [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

    /// A lane that is zero but for one byte.
    #[inline(always)]
    pub(in crate::vector) const fn only(byte: usize, value: u8) -> Lane {
        let mut lane = [0; 16];
        lane[byte] = value;
        lane
    }

    /// By tuzdyk index: the shuffle that sends what falls into the tuzdyk to `TAKEN` instead.
    static ROUTES: [Lane; 16] = {
        let mut routes = [PIT_INDICES; 16];
        let mut tuzdyk = 0;
        while tuzdyk < PITS_PER_ROW {
            routes[tuzdyk][tuzdyk] = NO_PIT;
            routes[tuzdyk][TAKEN] = tuzdyk as u8;
            tuzdyk += 1;
        }
        routes
    };

    #[inline(always)]
    pub(in crate::vector) fn route(lane: &Lane) -> Lane {
        ROUTES[usize::from(lane[TUZDYK] % 16)]
    }

    /// A bit for each opposing pit that the mover may claim.
    #[inline(always)]
    pub(in crate::vector) fn claimable(position: &Position) -> u32 {
        let [own, opposing] = &position.lanes;
        let allowed = 0xff & !(1 << (own[TUZDYK] % 16));
        if opposing[TUZDYK] == NO_PIT {
            allowed
        } else {
            0
        }
    }
}
