//! Adam, over the weights and the directions that they share.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::lab::{WEIGHTS, WIDTH};
use toguz_rules::vector::{Simd, Task, dispatch};

use super::model::{self, Errors, Example};
use super::numbers::Numbers;
use super::sharing::{self, DIRECTIONS, Share};

const BATCH: usize = 16_384;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.99;
/// Large enough that a feature seen once in a while does not take full-sized steps.
const EPSILON: f32 = 0.04;

pub struct Optimiser {
    pub weights: Numbers,
    shares: Vec<Share>,
    // The weights' own, then those of the shared directions.
    gradient: Numbers,
    mean: Numbers,
    variance: Numbers,
}

impl Optimiser {
    pub fn new(first_weights: &[f32]) -> Optimiser {
        let filled = |value: f32| Numbers::filled(value, WEIGHTS + DIRECTIONS * WIDTH);
        let mut weights = Numbers::filled(0.0, WEIGHTS);
        weights.copy_from_slice(first_weights);
        Optimiser {
            weights,
            shares: sharing::shares(),
            gradient: filled(0.0),
            mean: filled(0.0),
            variance: filled(1.0),
        }
    }

    /// Learns from `draws` random examples at a rate that falls in a line from `rates[0]` to `rates[1]`.
    pub fn fit(
        &mut self,
        examples: &[Example],
        draws: usize,
        rates: [f32; 2],
        random: &mut ChaCha8Rng,
    ) -> Errors {
        let batches = draws.div_ceil(BATCH);
        let mut batch = Vec::with_capacity(BATCH);
        let mut errors = Errors::default();
        for index in 0..batches {
            batch.clear();
            batch.extend((0..BATCH).filter_map(|_| examples.choose(random)));
            // Neighbours then use the same weights, which stay in the cache.
            batch.sort_by_cached_key(Example::kind);
            let rate = rates[0] + (rates[1] - rates[0]) * index as f32 / batches as f32;
            errors += dispatch(Step {
                optimiser: self,
                batch: &batch,
                rate: Some(rate),
            });
        }
        errors
    }

    pub fn test(&mut self, batch: &[Example]) -> Errors {
        dispatch(Step {
            optimiser: self,
            batch,
            rate: None,
        })
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let (own, shared) = self.gradient.split_at_mut(WEIGHTS);
        for share in &self.shares {
            let slopes = model::part::<WIDTH>(own, share.feature * WIDTH);
            model::add_scaled(shared, share.direction * WIDTH, share.part, slopes);
        }
        // The gradient becomes the step. The tiny terms keep idle moments clear of slow subnormals.
        for ((slope, mean), variance) in self
            .gradient
            .iter_mut()
            .zip(self.mean.iter_mut())
            .zip(self.variance.iter_mut())
        {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope + 1e-20;
            *variance = SMOOTHING * *variance + (1.0 - SMOOTHING) * *slope * *slope + 1e-20;
            *slope = rate * *mean / (variance.sqrt() + EPSILON);
        }
        let (own, shared) = self.gradient.split_at_mut(WEIGHTS);
        for share in &self.shares {
            let steps = model::part::<WIDTH>(shared, share.direction * WIDTH);
            model::add_scaled(own, share.feature * WIDTH, share.part, steps);
        }
        self.weights
            .iter_mut()
            .zip(own)
            .for_each(|(weight, step)| *weight -= *step);
        model::clip(&mut self.weights);
    }
}

struct Step<'a> {
    optimiser: &'a mut Optimiser,
    batch: &'a [Example],
    /// Without one, nothing is learned.
    rate: Option<f32>,
}

impl Task for Step<'_> {
    type Output = Errors;

    fn run<S: Simd>(self, simd: S) -> Errors {
        simd.enter(
            #[inline(always)]
            || {
                let Step {
                    optimiser,
                    batch,
                    rate,
                } = self;
                let mut errors = Errors::default();
                optimiser.gradient.fill(0.0);
                for example in batch {
                    errors +=
                        model::backpropagate(&optimiser.weights, example, &mut optimiser.gradient);
                }
                if let Some(rate) = rate {
                    optimiser.descend(rate);
                }
                errors
            },
        )
    }
}
