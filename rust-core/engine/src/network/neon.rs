//! The network in NEON.

use std::arch::aarch64::*;

use bytemuck::{cast_slice, must_cast, must_cast_ref};
use toguz_rules::Position;
use toguz_rules::vector::{Lane, NO_PIT, TUZDYK};

use super::features::{COUNTS, LANDINGS, MIDDLING_CAPTURE, SINGLE_STONE, SMALL_CAPTURE};
use super::*;
use crate::threats::{CLAIM, MAX_LIFTED, Threats};

/// The rows are summed in passes, each over this many vectors of either half. More would not stay in the registers.
const SPAN: usize = 8;
const PASSES: usize = PRODUCTS / 8 / SPAN;

type Halves = [[[int16x8_t; SPAN]; PASSES]; 2];

#[target_feature(enable = "neon")]
pub(super) fn infer(rows: &[Row; FEATURES], head: &Head, position: &Position) -> [i32; OUTPUTS] {
    let [own, opposing] = position.lanes();
    let (ours, theirs) = (row_sight(own, opposing), row_sight(opposing, own));
    let sight = Sight {
        codes: [ours.0, theirs.0],
        threats: Threats {
            capture: [ours.1, theirs.1],
            can_claim: [ours.2, theirs.2],
        },
    };

    let active = sight.active(position);
    let mut products = [[vdupq_n_u16(0); SPAN]; PASSES];
    for (pass, products) in products.iter_mut().enumerate() {
        let mut sums = [[vdupq_n_s16(0); SPAN]; 2];
        for feature in active.iter() {
            let row = must_cast_ref::<Row, Halves>(&rows[feature]);
            for (sums, half) in sums.iter_mut().zip(row) {
                for (sum, weights) in sums.iter_mut().zip(&half[pass]) {
                    *sum = vaddq_s16(*sum, *weights);
                }
            }
        }
        for (index, product) in products.iter_mut().enumerate() {
            // Narrowing with saturation clips to 0..=SUM_CEILING.
            let (left, right) = (vqmovun_s16(sums[0][index]), vqmovun_s16(sums[1][index]));
            *product = vshrq_n_u16::<PRODUCT_SHIFT>(vmull_u8(left, right));
        }
    }

    let first = activate(weigh(&head.first, cast_slice(&products)));
    let second = activate(weigh(&head.second, cast_slice(&first)));
    must_cast::<[int32x4_t; OUTPUTS / 4], _>(weigh(&head.output, cast_slice(&second)))
}

#[inline]
#[target_feature(enable = "neon")]
fn activate(totals: [int32x4_t; HIDDEN / 4]) -> [int16x4_t; HIDDEN / 4] {
    let mut hidden = must_cast::<[i16; HIDDEN], [int16x4_t; HIDDEN / 4]>(HIDDEN_FLOORS);
    for (units, total) in hidden.iter_mut().zip(totals) {
        let floored = vmax_s16(vqshrn_n_s32::<HEAD_SHIFT>(total), *units);
        *units = vmin_s16(floored, vdup_n_s16(HIDDEN_CEILING));
    }
    hidden
}

#[inline]
#[target_feature(enable = "neon")]
fn weigh<const PAIRS: usize, const UNITS: usize, const TOTALS: usize>(
    layer: &Layer<PAIRS, UNITS>,
    pairs: &[[i16; 2]],
) -> [int32x4_t; TOTALS] {
    // Each unit keeps two totals, for the even and the odd inputs, which are added at the end.
    let mut halves = [[vdupq_n_s32(0); 2]; TOTALS];
    for (&pair, &weights) in pairs.iter().zip(&layer.weights) {
        let pair = vreinterpretq_s16_s32(vdupq_n_s32(must_cast(pair)));
        for ([low, high], weights) in halves
            .iter_mut()
            .zip(must_cast::<_, [int16x8_t; TOTALS]>(weights))
        {
            *low = vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(weights));
            *high = vmlal_high_s16(*high, pair, weights);
        }
    }
    let mut totals: [int32x4_t; TOTALS] = must_cast(layer.biases);
    for (total, [low, high]) in totals.iter_mut().zip(halves) {
        *total = vaddq_s32(*total, vpaddq_s32(low, high));
    }
    totals
}

/// One side's codes, best capture and power to claim, as in [`Sight::of`], for all nine pits at once.
#[inline]
#[target_feature(enable = "neon")]
fn row_sight(row: &Lane, target: &Lane) -> (Lane, u8, bool) {
    let load = |lane| must_cast::<Lane, uint8x16_t>(lane);
    let all = |byte: u8| vdupq_n_u8(byte);
    let lifted = load(*row);
    let (single, one_lap) = (vceqq_u8(lifted, all(1)), vcleq_u8(lifted, all(18)));

    let landing = vaddq_u8(vsubq_u8(lifted, single), load(LANDING_OFFSETS));
    let landing = vminq_u8(landing, vsubq_u8(landing, all(18)));
    let across = vandq_u8(vcleq_u8(landing, all(8)), vcleq_u8(lifted, all(MAX_LIFTED)));
    let across = vbicq_u8(across, vceqq_u8(landing, all(target[TUZDYK])));
    let dropped = vaddq_u8(all(2), one_lap);
    let stones = vandq_u8(
        vaddq_u8(vqtbl1q_u8(load(*target), landing), dropped),
        across,
    );

    let captures = vbicq_u8(stones, vtstq_u8(stones, all(1)));
    let barred = vorrq_u8(
        vceqq_u8(landing, all(row[TUZDYK])),
        vceqq_u8(landing, all(8)),
    );
    let threes = vbicq_u8(vceqq_u8(stones, all(CLAIM)), barred);
    let claims = vandq_u8(threes, vceqq_u8(all(target[TUZDYK]), all(NO_PIT)));

    let step_above = |limit: u8| vandq_u8(vcgtq_u8(captures, all(limit)), all(LANDINGS));
    let prize = vaddq_u8(
        vaddq_u8(all(COUNTS), step_above(0)),
        vaddq_u8(step_above(SMALL_CAPTURE), step_above(MIDDLING_CAPTURE)),
    );
    let landing = vaddq_u8(landing, vbicq_u8(all(9), one_lap));
    let winning = vaddq_u8(prize, vbslq_u8(single, all(SINGLE_STONE), landing));
    let counts = vminq_u8(lifted, vorrq_u8(vandq_u8(lifted, all(1)), all(COUNTS - 2)));
    let wins_nothing = vceqzq_u8(vorrq_u8(captures, claims));
    (
        must_cast(vbslq_u8(wins_nothing, counts, winning)),
        vmaxvq_u8(captures),
        vmaxvq_u8(claims) != 0,
    )
}
