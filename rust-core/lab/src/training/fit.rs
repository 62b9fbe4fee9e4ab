//! `fit`: trains the network on files of samples.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::model::{self, Example};
use super::optimiser::Optimiser;
use super::samples;
use crate::Result;

/// The network is written this many times, so that a run can be taken up again with --from.
const CHECKPOINTS: usize = 10;
/// This share of the examples, from the end of the last file, is never learned from.
const HELD_OUT: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// Files from self-play, the latest last
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The network to write
    #[arg(long)]
    out: PathBuf,
    /// The network to start from [default: a random one]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Millions of examples to draw
    #[arg(long, default_value_t = 100)]
    draws: usize,
    /// The first learning rate, which falls in a line to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let started = Instant::now();
    let mut random = ChaCha8Rng::seed_from_u64(args.seed);
    let weights = match &args.from {
        Some(path) => model::dequantise(
            &fs::read(path).map_err(|cause| format!("{}: {cause}", path.display()))?,
        )
        .ok_or_else(|| format!("{} is not a network of this shape", path.display()))?,
        None => model::initial_weights(&mut random),
    };
    let mut examples = Vec::new();
    for path in &args.samples {
        samples::read(path, |sample| examples.push(Example::from(&sample)))?;
    }
    if examples.len() < HELD_OUT {
        return Err(format!("{} samples are too few to learn from", examples.len()).into());
    }
    let (examples, held_out) = examples.split_at(examples.len() - examples.len() / HELD_OUT);

    let mut optimiser = Optimiser::new(&weights);
    let rate =
        |checkpoint: usize| args.rate * (CHECKPOINTS - checkpoint) as f32 / CHECKPOINTS as f32;
    for checkpoint in 0..CHECKPOINTS {
        let draws = args.draws * 1_000_000 / CHECKPOINTS;
        let learned = optimiser.fit(
            examples,
            draws,
            [rate(checkpoint), rate(checkpoint + 1)],
            &mut random,
        );
        fs::write(&args.out, model::quantise(&optimiser.weights))?;
        println!(
            "{:.0} s: {learned} on {} examples; {} on those held out",
            started.elapsed().as_secs_f32(),
            examples.len(),
            optimiser.test(held_out)
        );
    }
    Ok(())
}
