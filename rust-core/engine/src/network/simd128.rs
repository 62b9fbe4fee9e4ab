//! The network in WebAssembly's vectors.

use std::arch::wasm32::*;
use std::array;
use std::hint::black_box;

use bytemuck::{cast_slice, must_cast, must_cast_ref};
use toguz_rules::Position;
use toguz_rules::vector::{Lane, NO_PIT, TUZDYK};

use super::features::{COUNTS, LANDINGS, MIDDLING_CAPTURE, SINGLE_STONE, SMALL_CAPTURE};
use super::*;
use crate::threats::{CLAIM, MAX_LIFTED, Threats};

/// The rows are summed in passes, each over this many vectors of either half. More would not stay in x86's registers.
const SPAN: usize = 4;
const PASSES: usize = PRODUCTS / 8 / SPAN;

type Halves = [[[v128; SPAN]; PASSES]; 2];

#[inline(always)]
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
    let products: [_; PASSES] = array::from_fn(|pass| products(rows, &active, pass));

    let first = activate(weigh(&head.first, products.as_flattened()));
    let second = activate(weigh(&head.second, &first));
    must_cast::<[v128; OUTPUTS / 4], _>(weigh(&head.output, &second))
}

#[inline(always)]
fn activate(totals: [v128; HIDDEN / 4]) -> [v128; HIDDEN / 8] {
    let mut hidden = must_cast::<[i16; HIDDEN], [v128; HIDDEN / 8]>(HIDDEN_FLOORS);
    for (units, pair) in hidden.iter_mut().zip(totals.as_chunks::<2>().0) {
        let [low, high] = pair.map(|total| i32x4_shr(total, HEAD_SHIFT as u32));
        let floored = i16x8_max(i16x8_narrow_i32x4(low, high), *units);
        *units = i16x8_min(floored, i16x8_splat(HIDDEN_CEILING));
    }
    hidden
}

#[inline(always)]
fn products(rows: &[Row; FEATURES], active: &Active, pass: usize) -> [v128; SPAN] {
    let zero = i16x8_splat(0);
    let mut sums = [[zero; SPAN]; 2];
    // Unrolled, the browser's compiler loads everything first, and has to put most of it aside again.
    for feature in black_box(active).iter() {
        let row = must_cast_ref::<Row, Halves>(&rows[feature]);
        for (sums, half) in sums.iter_mut().zip(row) {
            for (sum, weights) in sums.iter_mut().zip(&half[pass]) {
                *sum = i16x8_add(*sum, *weights);
            }
        }
    }
    let clipped = |sum| i16x8_min(i16x8_max(sum, zero), i16x8_splat(SUM_CEILING));
    array::from_fn(|index| {
        let product = i16x8_mul(clipped(sums[0][index]), clipped(sums[1][index]));
        u16x8_shr(product, PRODUCT_SHIFT as u32)
    })
}

#[inline(always)]
fn weigh<const PAIRS: usize, const UNITS: usize, const TOTALS: usize>(
    layer: &Layer<PAIRS, UNITS>,
    inputs: &[v128],
) -> [v128; TOTALS] {
    let pairs: &[i32] = cast_slice(black_box(inputs));
    let mut totals: [v128; TOTALS] = must_cast(layer.biases);
    for (&pair, &weights) in pairs.iter().zip(&layer.weights) {
        let pair = i32x4_splat(pair);
        for (total, weights) in totals
            .iter_mut()
            .zip(must_cast::<_, [v128; TOTALS]>(weights))
        {
            *total = i32x4_add(*total, i32x4_dot_i16x8(pair, weights));
        }
    }
    totals
}

/// One side's codes, best capture and power to claim, as in [`Sight::of`], for all nine pits at once.
#[inline(always)]
fn row_sight(row: &Lane, target: &Lane) -> (Lane, u8, bool) {
    let (load, all) = (must_cast::<Lane, v128>, u8x16_splat);
    let is = |bytes, value: u8| u8x16_eq(bytes, all(value));
    let at_most = |bytes, limit: u8| u8x16_le(bytes, all(limit));
    let lifted = load(*row);
    let (single, one_lap) = (is(lifted, 1), at_most(lifted, 18));

    let landing = u8x16_add(u8x16_sub(lifted, single), load(LANDING_OFFSETS));
    let landing = u8x16_min(landing, u8x16_sub(landing, all(18)));
    let across = v128_and(at_most(landing, 8), at_most(lifted, MAX_LIFTED));
    let across = v128_andnot(across, is(landing, target[TUZDYK]));
    let dropped = u8x16_add(all(2), one_lap);
    let stones = v128_and(
        u8x16_add(u8x16_swizzle(load(*target), landing), dropped),
        across,
    );

    let captures = v128_and(stones, is(v128_and(stones, all(1)), 0));
    let barred = v128_or(is(landing, row[TUZDYK]), is(landing, 8));
    let threes = v128_andnot(is(stones, CLAIM), barred);
    let claims = v128_and(threes, is(all(target[TUZDYK]), NO_PIT));

    let step_above = |limit: u8| v128_andnot(all(LANDINGS), at_most(captures, limit));
    let prize = u8x16_add(
        u8x16_add(all(COUNTS), step_above(0)),
        u8x16_add(step_above(SMALL_CAPTURE), step_above(MIDDLING_CAPTURE)),
    );
    let landing = u8x16_add(landing, v128_andnot(all(9), one_lap));
    let winning = u8x16_add(prize, v128_bitselect(all(SINGLE_STONE), landing, single));
    let counts = u8x16_min(lifted, v128_or(v128_and(lifted, all(1)), all(COUNTS - 2)));
    let wins_nothing = is(v128_or(captures, claims), 0);
    (
        must_cast(v128_bitselect(counts, winning, wins_nothing)),
        largest(captures),
        v128_any_true(claims),
    )
}

#[inline(always)]
fn largest(bytes: v128) -> u8 {
    let eight = u8x16_max(bytes, u64x2_shuffle::<1, 1>(bytes, bytes));
    let fold = |bytes, bits| u8x16_max(bytes, u64x2_shr(bytes, bits));
    u8x16_extract_lane::<0>([32, 16, 8].into_iter().fold(eight, fold))
}
