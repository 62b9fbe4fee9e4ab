//! The engine's network in floating point, with its gradient.

use std::hint::black_box;
use std::ops::AddAssign;
use std::{array, fmt};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use toguz_engine::lab::features::{self, Active, FEATURES, HEADS, MOST_ACTIVE};
use toguz_engine::lab::{
    FIRST_LIKING, HEAD_LIMIT, HEAD_ONE, HIDDEN, OUTPUT_STONES, OUTPUTS, PRODUCTS, ROW_ONE, WEIGHTS,
    WIDTH,
};
use toguz_rules::PITS_PER_ROW;
use toguz_rules::vector::{Portable, Simd};

use super::numbers::LANES;
use super::samples::Sample;

pub const ROW_WEIGHTS: usize = FEATURES * WIDTH;
const HEAD_WEIGHTS: usize = (WEIGHTS - ROW_WEIGHTS) / HEADS;
// Where the parts of a head start, in the order of the engine's file.
const SECOND_LAYER: usize = (PRODUCTS + 1) * HIDDEN;
const OUTPUT_LAYER: usize = SECOND_LAYER + (HIDDEN + 1) * HIDDEN;

const SUM_CEILING: f32 = (ROW_ONE - 1) as f32 / ROW_ONE as f32;
const HIDDEN_CEILING: f32 = HEAD_LIMIT as f32;
/// No sum of rows within this can overflow 16 bits.
const ROW_LIMIT: f32 = (i16::MAX as usize / MOST_ACTIVE) as f32 / ROW_ONE as f32;
/// Errors beyond this many stones pull no harder, so that one lost tempo fight does not swamp a batch.
const HUBER_STONES: f32 = 3.0;
const DOUBT_WEIGHT: f32 = 0.15;
const LIKING_WEIGHT: f32 = 0.05;

/// A sample as the network sees it.
#[derive(Clone, Copy)]
pub struct Example {
    features: Active,
    head: u8,
    best: u8,
    /// A bit for each pit that can be sown.
    moves: u16,
    target: f32,
}

impl Example {
    /// The head and the tuzdyks, which decide most of the weights that it uses.
    pub fn kind(&self) -> (u8, Option<usize>) {
        (self.head, self.features.iter().last())
    }
}

impl From<&Sample> for Example {
    fn from(sample: &Sample) -> Example {
        Example {
            features: Active::of(&sample.position),
            head: features::head(&sample.position) as u8,
            best: sample.best.index() as u8,
            moves: Portable
                .occupied(&sample.position)
                .map(|pit| 1 << pit.index())
                .sum(),
            target: sample.to_come / OUTPUT_STONES as f32,
        }
    }
}

/// Totals over some examples.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    examples: f64,
    /// Signed for a single example, and then summed without the sign.
    stones: f64,
    best_liked_most: f64,
}

impl AddAssign for Errors {
    #[inline(always)]
    fn add_assign(&mut self, other: Errors) {
        self.examples += other.examples;
        self.stones += other.stones.abs();
        self.best_liked_most += other.best_liked_most;
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (error, guessed) = (
            self.stones / self.examples,
            100.0 * self.best_liked_most / self.examples,
        );
        write!(
            formatter,
            "off by {error:.4} stones, {guessed:.1}% of best moves"
        )
    }
}

pub fn initial_weights(random: &mut ChaCha8Rng) -> Vec<f32> {
    // Each code of a pit starts alike, so that a rare one adds no noise of its own.
    let by_place: Vec<f32> = (0..features::PLACES * WIDTH)
        .map(|_| random.random_range(-0.03..0.03))
        .collect();
    let mut weights: Vec<f32> = by_place.into_iter().cycle().take(ROW_WEIGHTS).collect();
    // Sums start near the middle of their range, where both factors of a product have a gradient.
    weights[features::TUZDYK_FEATURES * WIDTH..].fill(0.4);
    let biases = [SECOND_LAYER, OUTPUT_LAYER].map(|end| end - HIDDEN..end);
    let head: Vec<f32> = (0..HEAD_WEIGHTS)
        .map(|index| {
            if biases.iter().any(|biases| biases.contains(&index)) {
                0.3
            } else {
                random.random_range(-0.2..0.2)
            }
        })
        .collect();
    weights.extend(head.repeat(HEADS));
    weights
}

/// Brings the weights within what the engine's integers can hold.
#[inline(always)]
pub fn clip(weights: &mut [f32]) {
    let (rows, heads) = weights.split_at_mut(ROW_WEIGHTS);
    rows.iter_mut()
        .for_each(|weight| *weight = weight.clamp(-ROW_LIMIT, ROW_LIMIT));
    heads
        .iter_mut()
        .for_each(|weight| *weight = weight.clamp(-HIDDEN_CEILING, HIDDEN_CEILING));
}

fn integer_one(index: usize) -> f32 {
    (if index < ROW_WEIGHTS {
        ROW_ONE
    } else {
        HEAD_ONE
    }) as f32
}

/// The file that the engine reads.
pub fn quantise(weights: &[f32]) -> Vec<u8> {
    let integers = weights
        .iter()
        .enumerate()
        .map(|(index, weight)| (weight * integer_one(index)).round() as i16);
    integers.flat_map(i16::to_le_bytes).collect()
}

pub fn dequantise(bytes: &[u8]) -> Option<Vec<f32>> {
    let weight = |(index, &pair)| f32::from(i16::from_le_bytes(pair)) / integer_one(index);
    (bytes.len() == 2 * WEIGHTS)
        .then(|| bytes.as_chunks().0.iter().enumerate().map(weight).collect())
}

#[inline(always)]
pub fn part<const N: usize>(numbers: &[f32], start: usize) -> &[f32; N] {
    numbers[start..]
        .first_chunk()
        .expect("the part lies within the network")
}

#[inline(always)]
pub fn add_scaled<const N: usize>(numbers: &mut [f32], start: usize, scale: f32, added: &[f32; N]) {
    let sum: &mut [f32; N] = numbers[start..]
        .first_chunk_mut()
        .expect("the part lies within the network");
    for index in 0..N {
        sum[index] += scale * added[index];
    }
}

/// A layer's weights are by unit, and its biases follow them.
#[inline(always)]
fn forward<const INPUTS: usize, const UNITS: usize>(
    layer: &[f32],
    inputs: &[f32; INPUTS],
) -> [f32; UNITS] {
    let mut units = *part::<UNITS>(layer, INPUTS * UNITS);
    for (index, unit) in units.iter_mut().enumerate() {
        *unit += dot(part(layer, index * INPUTS), inputs);
    }
    units
}

/// Sums in a tree, which vectorises where a running total cannot.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; LANES];
    let (left, right) = (left.as_chunks::<LANES>().0, right.as_chunks::<LANES>().0);
    for (left, right) in left.iter().zip(right) {
        for lane in 0..LANES {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    // Left to itself, the compiler works backwards from the last sum and uses two of the lanes.
    let lanes = black_box(lanes);
    let eight: [f32; 8] = array::from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    let four: [f32; 4] = black_box(array::from_fn(|lane| eight[lane] + eight[lane + 4]));
    (four[0] + four[2]) + (four[1] + four[3])
}

/// Adds to the layer's gradient, and returns the slopes of its inputs.
#[inline(always)]
fn backward<const INPUTS: usize, const UNITS: usize>(
    layer: &[f32],
    inputs: &[f32; INPUTS],
    slopes: &[f32; UNITS],
    gradient: &mut [f32],
) -> [f32; INPUTS] {
    add_scaled(gradient, INPUTS * UNITS, 1.0, slopes);
    let mut input_slopes = [0.0; INPUTS];
    for unit in indices_where(slopes, |slope| slope != 0.0) {
        add_scaled(gradient, unit * INPUTS, slopes[unit], inputs);
        let weights = part::<INPUTS>(layer, unit * INPUTS);
        add_scaled(&mut input_slopes, 0, slopes[unit], weights);
    }
    input_slopes
}

#[inline(always)]
fn activate(raw: &[f32; HIDDEN]) -> [f32; HIDDEN] {
    let mut floors = [0.0; HIDDEN];
    floors[0] = -HIDDEN_CEILING;
    array::from_fn(|unit| raw[unit].max(floors[unit]).min(HIDDEN_CEILING))
}

/// Nothing flows back through a number that was clipped.
#[inline(always)]
fn unless_clipped<const N: usize>(
    mut slopes: [f32; N],
    raw: &[f32; N],
    clipped: &[f32; N],
) -> [f32; N] {
    for index in 0..N {
        slopes[index] = if raw[index] == clipped[index] {
            slopes[index]
        } else {
            0.0
        };
    }
    slopes
}

/// Finds them all first, which spares the caller's loop a branch that cannot be predicted.
#[inline(always)]
fn indices_where<const N: usize>(
    numbers: &[f32; N],
    test: impl Fn(f32) -> bool,
) -> impl Iterator<Item = usize> {
    let (mut indices, mut count) = ([0u8; N], 0);
    for (index, &number) in numbers.iter().enumerate() {
        indices[count % N] = index as u8;
        count += usize::from(test(number));
    }
    indices.into_iter().take(count).map(usize::from)
}

/// A Huber loss for the lead and the doubt, and cross-entropy for the likings.
#[inline(always)]
fn loss_slopes(outputs: &[f32; OUTPUTS], example: &Example) -> ([f32; OUTPUTS], Errors) {
    let mut slopes = [0.0; OUTPUTS];
    let error = outputs[0] - example.target;
    let huber = HUBER_STONES / OUTPUT_STONES as f32;
    slopes[0] = error.clamp(-huber, huber);
    slopes[1] = DOUBT_WEIGHT * (outputs[1] - error.abs()).clamp(-2.0 * huber, 2.0 * huber);

    let likings: [f32; PITS_PER_ROW] = array::from_fn(|pit| {
        if example.moves >> pit & 1 == 1 {
            outputs[FIRST_LIKING + pit]
        } else {
            f32::MIN
        }
    });
    let most = likings.into_iter().fold(f32::MIN, f32::max);
    let odds = likings.map(|liking| (liking - most).max(-20.0).exp());
    let scale = LIKING_WEIGHT / odds.iter().sum::<f32>();
    add_scaled(&mut slopes, FIRST_LIKING, scale, &odds);
    slopes[FIRST_LIKING + usize::from(example.best)] -= LIKING_WEIGHT;
    let errors = Errors {
        examples: 1.0,
        stones: (error * OUTPUT_STONES as f32).into(),
        best_liked_most: (likings[usize::from(example.best)] == most).into(),
    };
    (slopes, errors)
}

/// Adds the example's gradient to `gradient`.
#[inline(always)]
pub fn backpropagate(weights: &[f32], example: &Example, gradient: &mut [f32]) -> Errors {
    let mut sums = [[0.0; PRODUCTS]; 2];
    for (half, total) in sums.iter_mut().enumerate() {
        let mut sum = [0.0; PRODUCTS];
        for feature in example.features.iter() {
            add_scaled(
                &mut sum,
                0,
                1.0,
                part::<PRODUCTS>(weights, feature * WIDTH + half * PRODUCTS),
            );
        }
        *total = sum;
    }
    let mut clipped = sums;
    for sum in clipped.as_flattened_mut() {
        *sum = sum.clamp(0.0, SUM_CEILING);
    }
    let mut products = [0.0; PRODUCTS];
    for index in 0..PRODUCTS {
        products[index] = clipped[0][index] * clipped[1][index];
    }

    let head_start = ROW_WEIGHTS + usize::from(example.head) * HEAD_WEIGHTS;
    let [first_layer, second_layer, output_layer] =
        [0, SECOND_LAYER, OUTPUT_LAYER].map(|start| &weights[head_start + start..]);
    let raw_first: [f32; HIDDEN] = forward(first_layer, &products);
    let first = activate(&raw_first);
    let raw_second: [f32; HIDDEN] = forward(second_layer, &first);
    let second = activate(&raw_second);
    let (slopes, errors) = loss_slopes(&forward(output_layer, &second), example);

    let (row_gradient, head) = gradient.split_at_mut(head_start);
    let slopes = backward(output_layer, &second, &slopes, &mut head[OUTPUT_LAYER..]);
    let slopes = unless_clipped(slopes, &raw_second, &second);
    let slopes = backward(second_layer, &first, &slopes, &mut head[SECOND_LAYER..]);
    let slopes = unless_clipped(slopes, &raw_first, &first);
    let product_slopes = backward(first_layer, &products, &slopes, head);
    for half in 0..2 {
        let mut slopes = product_slopes;
        for (slope, other) in slopes.iter_mut().zip(&clipped[1 - half]) {
            *slope *= other;
        }
        let slopes = unless_clipped(slopes, &sums[half], &clipped[half]);
        for feature in example.features.iter() {
            add_scaled(
                row_gradient,
                feature * WIDTH + half * PRODUCTS,
                1.0,
                &slopes,
            );
        }
    }
    errors
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rand::SeedableRng;
    use toguz_engine::lab::{Evaluator, Network, STONE};
    use toguz_rules::Position;

    use super::*;

    fn fixture() -> (Vec<f32>, Sample) {
        let position = Position::start();
        (
            initial_weights(&mut ChaCha8Rng::seed_from_u64(1)),
            Sample {
                position,
                to_come: 0.0,
                best: toguz_rules::Pit::ALL[6],
            },
        )
    }

    fn error(weights: &[f32], sample: &Sample) -> f32 {
        backpropagate(weights, &sample.into(), &mut vec![0.0; WEIGHTS]).stones as f32
    }

    #[test]
    fn the_engine_computes_what_was_trained() {
        let (weights, sample) = fixture();
        let network =
            Evaluator::Network(Arc::new(Network::from_bytes(&quantise(&weights)).unwrap()));
        let (exact, rounded) = (
            error(&weights, &sample),
            network.estimate_anywhere(&sample.position).lead as f32 / STONE as f32,
        );
        assert!(
            exact.abs() > 0.5 && (exact - rounded).abs() < 0.1,
            "{exact} {rounded}"
        );
    }

    #[test]
    fn steps_down_the_gradient_reach_the_target_through_the_rows_alone() {
        let (mut weights, mut sample) = fixture();
        sample.to_come = error(&weights, &sample) + 2.0;
        for _ in 0..20 {
            let mut gradient = vec![0.0; WEIGHTS];
            backpropagate(&weights, &(&sample).into(), &mut gradient);
            weights[..ROW_WEIGHTS]
                .iter_mut()
                .zip(gradient)
                .for_each(|(weight, slope)| *weight -= 0.05 * slope);
        }
        assert!(
            error(&weights, &sample).abs() < 0.5,
            "{}",
            error(&weights, &sample)
        );
    }
}
