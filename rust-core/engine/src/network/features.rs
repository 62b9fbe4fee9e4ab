//! What the network sees. The stores are left out, as they are from the tables' keys.

use toguz_rules::vector::{Lane, NO_PIT, TUZDYK};
use toguz_rules::{PITS_PER_ROW, Position};

use crate::threats::{CLAIM, Threats, prize};

pub const PLACES: usize = 2 * PITS_PER_ROW;
/// A pit that wins nothing has its count as its code. The last two stand for all larger counts, even and odd.
pub const COUNTS: u8 = 48;
/// The other codes say where the pit lands: on the first lap, on the second, or with a single stone.
pub const LANDINGS: u8 = 19;
pub(super) const SINGLE_STONE: u8 = LANDINGS - 1;
/// They also say what it wins: a tuzdyk, or a capture that is small, middling or large.
pub const PRIZES: u8 = 4;
pub(super) const SMALL_CAPTURE: u8 = 4;
pub(super) const MIDDLING_CAPTURE: u8 = 10;
const CODES: usize = (COUNTS + PRIZES * LANDINGS) as usize;

/// A few stones are worth the moves that they can make, so these counts have features for each setting.
pub const FEW: usize = 4;
/// A setting is where the row's tuzdyk is, and whether the game is in its ending.
const SETTINGS: usize = 2 * PITS_PER_ROW;
const ENDING_STONES: u8 = 36;
/// By setting, count and place. The other order would put all the common counts in the same cache sets.
pub const FEW_FEATURES: usize = SETTINGS * FEW * PLACES;
/// Those of the other codes follow. An empty pit has no feature.
pub const PIT_FEATURES: usize = FEW_FEATURES + (CODES - FEW - 1) * PLACES;

/// A side's best capture, in pairs of stones.
const CAPTURES: usize = 16;
/// Where the features of the two tuzdyks together start. Each is on pit 1 to 8, or unclaimed.
pub const TUZDYK_FEATURES: usize = PIT_FEATURES + 4 * CAPTURES;
pub const FEATURES: usize = TUZDYK_FEATURES + PITS_PER_ROW * PITS_PER_ROW;

/// A feature for each pit, one for each side's threats, and one for the tuzdyks.
pub const MOST_ACTIVE: usize = PLACES + 3;
/// The most stones on the board for each stage of the game but the last.
const STAGE_STONES: [u8; 5] = [14, 24, 36, 52, 80];
const STAGES: usize = STAGE_STONES.len() + 1;
/// Each stage has one for when both tuzdyks stand, and one for when a claim is still to come.
pub const HEADS: usize = 2 * STAGES;

/// The features of one position.
#[derive(Clone, Copy, Default)]
pub struct Active {
    features: [u16; MOST_ACTIVE],
    count: u8,
}

impl Active {
    pub fn of(position: &Position) -> Active {
        Sight::of(position).active(position)
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let features = self.features.iter().take(self.count.into());
        features.map(|&feature| usize::from(feature).min(FEATURES - 1))
    }

    /// Has no branch, since no processor could guess which pits are empty.
    #[inline(always)]
    fn add_if(&mut self, is_active: bool, feature: usize) {
        self.features[usize::from(self.count).min(MOST_ACTIVE - 1)] = feature as u16;
        self.count += u8::from(is_active);
    }
}

/// All that is worked out from a position before the rows are summed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sight {
    /// Only the pits' bytes mean anything.
    pub(super) codes: [Lane; 2],
    pub(super) threats: Threats,
}

impl Sight {
    /// The definition, which the vector paths must match.
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Sight {
        let [own, opposing] = position.lanes();
        Sight {
            codes: [codes(own, opposing), codes(opposing, own)],
            threats: Threats::of(position),
        }
    }

    #[inline(always)]
    pub(super) fn active(&self, position: &Position) -> Active {
        let mut active = Active::default();
        let tuzdyks = position
            .lanes()
            .map(|row| usize::from(row[TUZDYK]).min(PITS_PER_ROW - 1));
        let phase = usize::from(position.board_stones() <= ENDING_STONES);
        for (side, row) in self.codes.iter().enumerate() {
            let setting = phase * PITS_PER_ROW + tuzdyks[side];
            for (pit, &code) in row[..PITS_PER_ROW].iter().enumerate() {
                let code = usize::from(code);
                let earlier = if code <= FEW { setting } else { SETTINGS - 1 };
                let group = (earlier * FEW + code).saturating_sub(1);
                active.add_if(code > 0, group * PLACES + side * PITS_PER_ROW + pit);
            }
        }
        for side in 0..2 {
            let can_claim = self.threats.can_claim[side];
            let capture = usize::from(self.threats.capture[side] / 2).min(CAPTURES - 1);
            let kind = 2 * side + usize::from(can_claim);
            active.add_if(
                can_claim | (capture > 0),
                PIT_FEATURES + kind * CAPTURES + capture,
            );
        }
        active.add_if(
            true,
            TUZDYK_FEATURES + tuzdyks[0] * PITS_PER_ROW + tuzdyks[1],
        );
        active
    }
}

#[inline(always)]
fn codes(row: &Lane, target: &Lane) -> Lane {
    let mut codes = Lane::default();
    for (pit, (code, &lifted)) in codes.iter_mut().zip(&row[..PITS_PER_ROW]).enumerate() {
        *code = match prize(row, target, pit) {
            None => lifted.min((COUNTS - 2) | (lifted & 1)),
            Some((landing, stones)) => {
                let prize = u8::from(stones != CLAIM)
                    + u8::from(stones > SMALL_CAPTURE)
                    + u8::from(stones > MIDDLING_CAPTURE);
                let landing = if lifted == 1 {
                    SINGLE_STONE
                } else {
                    landing + 9 * u8::from(lifted > 18)
                };
                COUNTS + prize * LANDINGS + landing
            }
        };
    }
    codes
}

#[inline(always)]
pub fn head(position: &Position) -> usize {
    let stones = position.board_stones();
    let stage: usize = STAGE_STONES
        .into_iter()
        .map(|most| usize::from(stones > most))
        .sum();
    let [own, opposing] = position.lanes();
    stage + STAGES * usize::from((own[TUZDYK] == NO_PIT) | (opposing[TUZDYK] == NO_PIT))
}
