//! Which winning move to prove first.
//!
//! The evaluation is seldom wrong about which moves win, but the one that wins most stones drags
//! the game out. Among the safe moves the solver wants the one that leaves the loser fewest ways to
//! play on. The weights are fitted to the size of proofs, and share a scale with leads.

use toguz_rules::vector::{Lane, TAKEN};
use toguz_rules::{PITS_PER_ROW, Pit, Position};

use crate::evaluate::Estimate;
use crate::table::first_eight;

#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Order {
    pub prover: [i32; 11],
    pub defender: [i32; 5],
    pub resistance: [i32; 3],
    pub safe_margin: i32,
    /// In sixteenths, as is `risk`.
    pub safe_by_doubt: i32,
    pub risk: i32,
    /// With more to spare than this, nothing is evaluated until stones are lost.
    pub trusted_margin: i32,
    /// With no more to spare than this, the network orders the defender's moves.
    pub close_margin: i32,
}

impl Order {
    /// `toguz-lab tune-solver` starts from these. Keep what it prints only if `endings` agrees.
    pub const TUNED: Order = Order {
        prover: [82, 200, 370, 320, 12, 562, -971, -293, -77, -140, -169],
        defender: [-128, -88, -325, -74, -408],
        resistance: [12, 71, 41],
        safe_margin: 191,
        safe_by_doubt: 12,
        risk: 12,
        trusted_margin: 150,
        close_margin: 249,
    };

    /// Higher if the move to `child` is likely to have a short proof.
    #[inline(always)]
    pub(super) fn brevity(&self, position: &Position, pit: Pit, child: &Position) -> i32 {
        self.for_prover(position, pit, child) + self.for_defender(&child.lanes()[0])
    }

    /// The part of the brevity that comes from the move and the prover's row.
    #[inline(always)]
    pub(super) fn for_prover(&self, position: &Position, pit: Pit, child: &Position) -> i32 {
        let [opposing, own] = child.lanes();
        let is_exposed = own[0] % 2 == 1;
        let terms = [
            // Always working from the same end of the row makes different lines meet in the table.
            pit.index() as i32,
            (position.lanes()[0][pit.index()] == 1).into(),
            feeds(position, pit).into(),
            moves(own),
            steps(own),
            (own[0] == 0).into(),
            is_exposed.into(),
            (is_exposed && opposing[8] > 0).into(),
            // A proof that leaves pit 9 alone serves for any number of stones there.
            (pit.index() == PITS_PER_ROW - 1).into(),
            (own[8] > 0).into(),
            i32::from(own[TAKEN]) - i32::from(position.lanes()[0][TAKEN]),
        ];
        weigh(self.prover, terms)
    }

    /// The part that comes from the defender's row.
    #[inline(always)]
    pub(super) fn for_defender(&self, row: &Lane) -> i32 {
        let terms = [
            row[TAKEN].into(),
            moves(row),
            row[..PITS_PER_ROW].iter().sum::<u8>().into(),
            steps(row),
            (row[0] % 2).into(),
        ];
        weigh(self.defender, terms)
    }

    /// The order of moves that are all expected to fail. It decides which proofs the later ones can reuse.
    #[inline(always)]
    pub(super) fn resistance(&self, position: &Position, pit: Pit, child: &Position) -> i32 {
        let terms = [
            pit.index() as i32,
            feeds(position, pit).into(),
            child.lanes()[0][TAKEN].into(),
        ];
        weigh(self.resistance, terms)
    }

    /// The penalty for a move that is expected to pass its target by only `margin`.
    #[inline(always)]
    pub(super) fn risk(&self, estimate: &Estimate, margin: i32) -> i32 {
        (self.safe_margin + estimate.doubt * self.safe_by_doubt / 16 - margin).max(0) * self.risk
            / 16
    }
}

#[inline(always)]
fn weigh<const N: usize>(weights: [i32; N], terms: [i32; N]) -> i32 {
    weights
        .into_iter()
        .zip(terms)
        .map(|(weight, term)| weight * term)
        .sum()
}

/// How many pits into the other row the last stone falls, if it gets that far.
#[inline(always)]
pub(super) fn landing(position: &Position, pit: Pit) -> Option<usize> {
    let lifted = usize::from(position.lanes()[0][pit.index()]);
    (pit.index() + lifted.max(2) - 1).checked_sub(PITS_PER_ROW)
}

#[inline(always)]
fn feeds(position: &Position, pit: Pit) -> bool {
    landing(position, pit).is_some()
}

/// A bit for each pit that would sow into the other row, and for pit 9 even if it is empty.
#[inline(always)]
pub(super) fn feeders(position: &Position) -> u32 {
    // The fewest stones that do so, in a byte for each of the first eight pits.
    const FEWEST: u64 = u64::from_le_bytes([10, 9, 8, 7, 6, 5, 4, 3]);
    const TOPS: u64 = u64::from_le_bytes([0x80; 8]);
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let counts = first_eight(&position.lanes()[0]);
    let enough = (((counts | TOPS) - FEWEST) | counts) & TOPS;
    (enough.wrapping_mul(GATHER) >> 56) as u32 | 1 << 8
}

#[inline(always)]
fn moves(row: &Lane) -> i32 {
    const LOW: u64 = u64::from_le_bytes([0x7f; 8]);
    let counts = first_eight(row);
    let occupied = (((counts & LOW) + LOW) | counts) & !LOW;
    occupied.count_ones() as i32 + i32::from(row[8] > 0)
}

/// Roughly the moves that it takes to empty a row one stone at a time.
#[inline(always)]
fn steps(row: &Lane) -> i32 {
    const TO_LEAVE: Lane = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0];
    row.iter()
        .zip(TO_LEAVE)
        .map(|(&stones, steps)| i32::from(stones.min(steps)) * i32::from(steps))
        .sum()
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
