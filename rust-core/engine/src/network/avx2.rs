//! The network in AVX2.

use std::arch::x86_64::*;
use std::hint::black_box;

use bytemuck::{cast_slice, must_cast, must_cast_ref};
use toguz_rules::Position;
use toguz_rules::vector::{Lane, TUZDYK};

use super::features::{COUNTS, LANDINGS, MIDDLING_CAPTURE, SINGLE_STONE, SMALL_CAPTURE};
use super::*;
use crate::threats::{CLAIM, MAX_LIFTED, Threats};

/// The rows are summed in passes, each over this many vectors of either half. More would not stay in the registers.
const SPAN: usize = 4;
const PASSES: usize = PRODUCTS / 16 / SPAN;

type Halves = [[[__m256i; SPAN]; PASSES]; 2];

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(super) fn infer(rows: &[Row; FEATURES], head: &Head, position: &Position) -> [i32; OUTPUTS] {
    let active = sight(position).active(position);
    let zero = _mm256_setzero_si256();
    let clipped =
        |sum| _mm256_min_epi16(_mm256_max_epi16(sum, zero), _mm256_set1_epi16(SUM_CEILING));
    let mut products = [[zero; SPAN]; PASSES];
    for (pass, products) in products.iter_mut().enumerate() {
        let mut sums = [[zero; SPAN]; 2];
        for feature in active.iter() {
            let row = must_cast_ref::<Row, Halves>(&rows[feature]);
            for (sums, half) in sums.iter_mut().zip(row) {
                for (sum, weights) in sums.iter_mut().zip(&half[pass]) {
                    *sum = _mm256_add_epi16(*sum, *weights);
                }
            }
        }
        for (index, product) in products.iter_mut().enumerate() {
            let (left, right) = (clipped(sums[0][index]), clipped(sums[1][index]));
            *product = _mm256_srli_epi16::<PRODUCT_SHIFT>(_mm256_mullo_epi16(left, right));
        }
    }

    let first = activate(weigh(&head.first, products.as_flattened()));
    let second = activate(weigh(&head.second, &first));
    must_cast::<[__m256i; OUTPUTS / 8], _>(weigh(&head.output, &second))
}

#[inline]
#[target_feature(enable = "avx2")]
fn activate(totals: [__m256i; HIDDEN / 8]) -> [__m256i; HIDDEN / 16] {
    let mut hidden = must_cast::<[i16; HIDDEN], [__m256i; HIDDEN / 16]>(HIDDEN_FLOORS);
    for (units, &[low, high]) in hidden.iter_mut().zip(totals.as_chunks().0) {
        let packed = _mm256_packs_epi32(
            _mm256_srai_epi32::<HEAD_SHIFT>(low),
            _mm256_srai_epi32::<HEAD_SHIFT>(high),
        );
        let floored = _mm256_max_epi16(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed), *units);
        *units = _mm256_min_epi16(floored, _mm256_set1_epi16(HIDDEN_CEILING));
    }
    hidden
}

#[inline]
#[target_feature(enable = "avx2")]
fn weigh<const PAIRS: usize, const UNITS: usize, const TOTALS: usize>(
    layer: &Layer<PAIRS, UNITS>,
    inputs: &[__m256i],
) -> [__m256i; TOTALS] {
    // Going through memory makes each broadcast a load, which leaves the shuffle units free.
    let pairs: &[i32] = &cast_slice(black_box(inputs))[..PAIRS];
    let mut totals: [__m256i; TOTALS] = must_cast(layer.biases);
    for (&pair, &weights) in pairs.iter().zip(&layer.weights) {
        let pair = _mm256_set1_epi32(pair);
        for (total, weights) in totals
            .iter_mut()
            .zip(must_cast::<_, [__m256i; TOTALS]>(weights))
        {
            *total = _mm256_add_epi32(*total, _mm256_madd_epi16(pair, weights));
        }
    }
    totals
}

/// [`Sight::of`], for all 18 pits at once.
#[inline]
#[target_feature(enable = "avx2")]
fn sight(position: &Position) -> Sight {
    let load = |lanes| must_cast::<[Lane; 2], __m256i>(lanes);
    let all = |byte: u8| _mm256_set1_epi8(byte as i8);
    let at_most = |bytes, limit: u8| _mm256_cmpeq_epi8(_mm256_min_epu8(bytes, all(limit)), bytes);
    let rows = load(*position.lanes());
    let targets = _mm256_permute4x64_epi64::<0b01_00_11_10>(rows);
    let target_tuzdyk = _mm256_shuffle_epi8(targets, all(TUZDYK as u8));
    let (single, one_lap) = (_mm256_cmpeq_epi8(rows, all(1)), at_most(rows, 18));

    let landing = _mm256_add_epi8(_mm256_sub_epi8(rows, single), load([LANDING_OFFSETS; 2]));
    let landing = _mm256_min_epu8(landing, _mm256_sub_epi8(landing, all(18)));
    let across = _mm256_and_si256(at_most(landing, 8), at_most(rows, MAX_LIFTED));
    let across = _mm256_andnot_si256(_mm256_cmpeq_epi8(landing, target_tuzdyk), across);
    let dropped = _mm256_add_epi8(all(2), one_lap);
    let stones = _mm256_and_si256(
        _mm256_add_epi8(_mm256_shuffle_epi8(targets, landing), dropped),
        across,
    );

    let captures = _mm256_and_si256(
        stones,
        _mm256_cmpeq_epi8(_mm256_and_si256(stones, all(1)), all(0)),
    );
    let same_number = _mm256_cmpeq_epi8(landing, _mm256_shuffle_epi8(rows, all(TUZDYK as u8)));
    let barred = _mm256_or_si256(same_number, _mm256_cmpeq_epi8(landing, all(8)));
    let threes = _mm256_andnot_si256(barred, _mm256_cmpeq_epi8(stones, all(CLAIM)));
    // The sign bit of NO_PIT keeps claims only for a side that owns no tuzdyk.
    let claims = _mm256_blendv_epi8(all(0), threes, target_tuzdyk);

    let step_above = |limit: u8| _mm256_andnot_si256(at_most(captures, limit), all(LANDINGS));
    let prize = _mm256_add_epi8(
        _mm256_add_epi8(all(COUNTS), step_above(0)),
        _mm256_add_epi8(step_above(SMALL_CAPTURE), step_above(MIDDLING_CAPTURE)),
    );
    let landing = _mm256_add_epi8(landing, _mm256_andnot_si256(one_lap, all(9)));
    let winning = _mm256_add_epi8(
        prize,
        _mm256_blendv_epi8(landing, all(SINGLE_STONE), single),
    );
    let counts = _mm256_min_epu8(
        rows,
        _mm256_or_si256(_mm256_and_si256(rows, all(1)), all(COUNTS - 2)),
    );
    let wins_nothing = _mm256_cmpeq_epi8(_mm256_or_si256(captures, claims), all(0));

    let mut best = _mm256_max_epu8(captures, _mm256_bsrli_epi128::<8>(captures));
    best = _mm256_max_epu8(best, _mm256_bsrli_epi128::<4>(best));
    best = _mm256_max_epu8(best, _mm256_bsrli_epi128::<2>(best));
    best = _mm256_max_epu8(best, _mm256_bsrli_epi128::<1>(best));
    let claimers = _mm256_movemask_epi8(claims) as u32;
    Sight {
        codes: must_cast(_mm256_blendv_epi8(winning, counts, wins_nothing)),
        threats: Threats {
            capture: must_cast::<__m256i, [Lane; 2]>(best).map(|lane| lane[0]),
            can_claim: [claimers & 0xffff != 0, claimers >> 16 != 0],
        },
    }
}
