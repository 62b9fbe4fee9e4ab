//! The network in plain Rust: the definition, which the vector paths must match.

use std::array;

use toguz_rules::Position;

use super::*;

pub(super) fn infer(rows: &[Row; FEATURES], head: &Head, position: &Position) -> [i32; OUTPUTS] {
    let mut sums = [0i16; WIDTH];
    for feature in Active::of(position).iter() {
        for (sum, weight) in sums.iter_mut().zip(&rows[feature].0) {
            *sum = sum.wrapping_add(*weight);
        }
    }
    let clipped = |index: usize| i32::from(sums[index].clamp(0, SUM_CEILING));
    let products: [i32; PRODUCTS] =
        array::from_fn(|index| (clipped(index) * clipped(index + PRODUCTS)) >> PRODUCT_SHIFT);

    let first = activate(weigh(&head.first, &products));
    let second = activate(weigh(&head.second, &first));
    weigh(&head.output, &second)
}

fn activate(mut units: [i32; HIDDEN]) -> [i32; HIDDEN] {
    for (unit, floor) in units.iter_mut().zip(HIDDEN_FLOORS) {
        *unit = (*unit >> HEAD_SHIFT).clamp(floor.into(), HIDDEN_CEILING.into());
    }
    units
}

fn weigh<const PAIRS: usize, const UNITS: usize>(
    layer: &Layer<PAIRS, UNITS>,
    inputs: &[i32],
) -> [i32; UNITS] {
    let mut units = layer.biases;
    for (&[left, right], weights) in inputs.as_chunks().0.iter().zip(&layer.weights) {
        if left | right != 0 {
            for (unit, pair) in units.iter_mut().zip(weights) {
                *unit = unit.wrapping_add(left * i32::from(pair[0]) + right * i32::from(pair[1]));
            }
        }
    }
    units
}
