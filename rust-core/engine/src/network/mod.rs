//! A small quantised network that estimates the stones still to be won, and which move wins them.
//!
//! The rows of the active [`features`] are summed and clipped, and the two halves of the sum are
//! multiplied. The products pass through one of several small heads, chosen by the stage of the
//! game. All of it is integer arithmetic, so every processor gives the same answer.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod features;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_arch = "wasm32")]
mod simd128;

use std::array;
use std::sync::{Arc, LazyLock};

use toguz_rules::vector::{InstructionSet, Simd};
use toguz_rules::{PITS_PER_ROW, Position};

use crate::data;
use crate::evaluate::Estimate;
use crate::score::STONE;
use features::{Active, FEATURES, HEADS, Sight};

pub const WIDTH: usize = 256;
pub const PRODUCTS: usize = WIDTH / 2;
pub const HIDDEN: usize = 32;
/// The lead, the doubt and a liking for each pit. The rest fill a register.
pub const OUTPUTS: usize = 16;
pub const FIRST_LIKING: usize = 2;
/// A move whose liking is higher by this is e times as likely to be the best.
pub(crate) const LIKING_ONE: i32 = 64;

/// What 1.0 is in the rows and their sum, which is clipped to just under 1.
pub const ROW_ONE: i32 = 256;
/// What 1.0 is in the products, the hidden units and both sets of head weights.
pub const HEAD_ONE: i32 = 1024;
/// Hidden units are clipped to this many times 1.0, and head weights must stay below it.
pub const HEAD_LIMIT: i32 = 8;
/// The stones that an output of 1.0 stands for.
pub const OUTPUT_STONES: i32 = 8;

const SUM_CEILING: i16 = ROW_ONE as i16 - 1;
const PRODUCT_SHIFT: i32 = (ROW_ONE * ROW_ONE / HEAD_ONE).ilog2() as i32;
const HEAD_SHIFT: i32 = HEAD_ONE.ilog2() as i32;
const HIDDEN_CEILING: i16 = (HEAD_LIMIT * HEAD_ONE) as i16;
/// The first hidden unit may go negative, which gives the head a linear path.
const HIDDEN_FLOORS: [i16; HIDDEN] = {
    let mut floors = [0; HIDDEN];
    floors[0] = -HIDDEN_CEILING;
    floors
};

/// Pit i with n stones lands on the other row's index i + n - 10. A lane's spare bytes land nowhere.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_arch = "wasm32"
))]
const LANDING_OFFSETS: [u8; 16] = [
    246, 247, 248, 249, 250, 251, 252, 253, 254, 64, 64, 64, 64, 64, 64, 64,
];

const HEAD_WEIGHTS: usize = (PRODUCTS + 1) * HIDDEN + (HIDDEN + 1) * (HIDDEN + OUTPUTS);
pub const WEIGHTS: usize = FEATURES * WIDTH + HEADS * HEAD_WEIGHTS;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Row([i16; WIDTH]);

#[repr(C, align(64))]
struct Layer<const PAIRS: usize, const UNITS: usize> {
    /// By pair of inputs, then unit: the order that a multiply-and-add of pairs wants.
    weights: [[[i16; 2]; UNITS]; PAIRS],
    biases: [i32; UNITS],
}

struct Head {
    first: Layer<{ PRODUCTS / 2 }, HIDDEN>,
    second: Layer<{ HIDDEN / 2 }, HIDDEN>,
    output: Layer<{ HIDDEN / 2 }, OUTPUTS>,
}

pub struct Network {
    rows: Box<[Row; FEATURES]>,
    heads: Box<[Head; HEADS]>,
}

impl Network {
    pub(crate) fn built_in() -> Arc<Network> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(data::network()).expect("the network is this build's own"))
        });
        Arc::clone(&NETWORK)
    }

    /// Reads little-endian `i16`s: the rows, then for each layer of each head its weights by unit,
    /// and its biases. `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        if bytes.len() != 2 * WEIGHTS {
            return None;
        }
        let mut numbers = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().unwrap_or_default();
        let rows: Box<[Row]> = (0..FEATURES)
            .map(|_| Row(array::from_fn(|_| next())))
            .collect();
        let heads: Box<[Head]> = (0..HEADS)
            .map(|_| Head {
                first: Layer::read(&mut next),
                second: Layer::read(&mut next),
                output: Layer::read(&mut next),
            })
            .collect();
        Some(Network {
            rows: rows.try_into().ok()?,
            heads: heads.try_into().ok()?,
        })
    }

    /// The mover's lead among the stones on the board.
    #[inline(always)]
    pub(crate) fn estimate<S: Simd>(&self, _: S, position: &Position) -> Estimate {
        let head = &self.heads[features::head(position)];
        let outputs = match S::INSTRUCTIONS {
            // SAFETY: a value of `S` proves that the processor has these instructions.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { avx2::infer(&self.rows, head, position) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => unsafe { neon::infer(&self.rows, head, position) },
            #[cfg(target_arch = "wasm32")]
            InstructionSet::Simd128 => simd128::infer(&self.rows, head, position),
            InstructionSet::Portable | _ => portable::infer(&self.rows, head, position),
        };
        let stones = |output: i32| output / (HEAD_ONE * HEAD_ONE / OUTPUT_STONES / STONE);
        let mut likings = [0; PITS_PER_ROW];
        for (liking, output) in likings.iter_mut().zip(&outputs[FIRST_LIKING..]) {
            *liking = (output >> (HEAD_ONE * HEAD_ONE / LIKING_ONE).ilog2()) as i16;
        }
        Estimate {
            lead: stones(outputs[0]),
            doubt: stones(outputs[1]),
            likings,
        }
    }
}

impl<const PAIRS: usize, const UNITS: usize> Layer<PAIRS, UNITS> {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        let mut weights = [[[0; 2]; UNITS]; PAIRS];
        for unit in 0..UNITS {
            for pair in &mut weights {
                pair[unit] = [next(), next()];
            }
        }
        let biases = array::from_fn(|_| i32::from(next()) * HEAD_ONE);
        Layer { weights, biases }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;
    use toguz_rules::Effect;
    use toguz_rules::vector::Portable;

    use super::*;
    use crate::evaluate::Evaluator;
    use crate::ladder::novice::sowings;
    use crate::threats::{MAX_LIFTED, Threats};

    /// Half of the games leave two pits alone while they can, so that those grow huge.
    fn positions() -> Vec<Position> {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut positions = Vec::new();
        for game in 0..200 {
            let mut position = Position::start();
            while position.outcome().is_none() {
                positions.push(position);
                let preferred = position
                    .moves()
                    .filter(|pit| game % 2 == 0 || pit.index() != game % 9);
                let pit = preferred
                    .choose(&mut random)
                    .or(position.moves().next())
                    .unwrap();
                position = position.play(pit).unwrap();
            }
        }
        positions.push(Position::from_fen("1S,7,80S/75S,7,2S 2 2 S").unwrap());
        positions
    }

    #[test]
    fn the_vector_path_matches_the_portable_one() {
        let evaluator = Evaluator::default();
        for position in positions() {
            assert_eq!(
                evaluator.estimate_anywhere(&position),
                evaluator.estimate(Portable, &position),
                "{position:?}"
            );
        }
    }

    #[test]
    fn threats_are_what_the_moves_would_win() {
        for position in positions() {
            let (mut capture, mut claim) = (0, false);
            for sowing in sowings(&position).filter(|sowing| sowing.lifted <= MAX_LIFTED) {
                match sowing.effect {
                    Effect::Capture { stones } => capture = stones.max(capture),
                    Effect::Tuzdyk => claim = true,
                    Effect::None | Effect::TuzdykBarred(_) => {}
                }
            }
            let threats = Threats::of(&position);
            assert_eq!(
                (threats.capture[0], threats.can_claim[0]),
                (capture, claim),
                "{position:?}"
            );
        }
    }
}
