//! `tune-solver`: fits the solver's move order to the size of its proofs.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::Limits;
use toguz_engine::lab::{Judgement, Order, engine_with, proof_size};
use toguz_rules::Position;

use super::spsa;
use crate::matches::openings;
use crate::{Result, networks};

const NUDGES: Order = Order {
    prover: [16, 40, 60, 30, 4, 60, 70, 70],
    defender: [30, 40, 70, 7, 50],
    resistance: [4, 40, 10],
    safe_margin: 60,
    safe_by_doubt: 10,
    risk: 4,
    risk_of_habit: 60,
    trusted_margin: 70,
    margin_decay: 30,
    close_margin: 40,
};
/// A smaller proof says little about the hard ones.
const LEAST_NODES: u64 = 10_000;
const PLAYING_NODES: u64 = 300;
const MOST_STONES: u8 = 30;

#[derive(clap::Args)]
pub struct Args {
    /// Each solves one ending twice
    #[arg(long, default_value_t = 20_000)]
    rounds: usize,
    /// How many endings to draw from, each from its own game of self-play
    #[arg(long, default_value_t = 1000)]
    endings: usize,
    /// The largest proof to learn from
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    /// [default: the engine's own]
    #[arg(long)]
    network: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    if args.nodes < 2 * LEAST_NODES || args.endings == 0 {
        return Err(format!("it takes at least one ending and {} nodes", 2 * LEAST_NODES).into());
    }
    let judgement = Judgement::from(networks::evaluator(args.network.as_deref())?);
    let random = &mut ChaCha8Rng::seed_from_u64(args.seed);
    let endings: Vec<Position> =
        std::iter::repeat_with(|| hardest_ending(&judgement, args.nodes, random))
            .flatten()
            .take(args.endings)
            .collect();
    let cost = |order: Order, position: &Position| {
        let most = 3 * args.nodes;
        let engine = &mut engine_with(Judgement {
            order,
            ..judgement.clone()
        });
        (proof_size(engine, position, most).unwrap_or(2 * most) as f64).ln()
    };
    let tuned = spsa::tune(
        Order::TUNED,
        NUDGES,
        args.rounds,
        args.rate,
        random,
        |first, second, random| {
            endings.choose(random).map_or(0.0, |position| {
                cost(second, position) - cost(first, position)
            })
        },
    );
    let usual_size = |order| {
        (endings
            .iter()
            .map(|position| cost(order, position))
            .sum::<f64>()
            / endings.len() as f64)
            .exp()
    };
    println!(
        "{tuned:#?}\nThe geometric mean of the proofs went from {:.0} to {:.0} nodes.",
        usual_size(Order::TUNED),
        usual_size(tuned)
    );
    Ok(())
}

/// Plays a game, and goes back from its end for as long as the proofs take at most `most` nodes.
fn hardest_ending(judgement: &Judgement, most: u64, random: &mut ChaCha8Rng) -> Option<Position> {
    let (mut engine, never) = (engine_with(judgement.clone()), AtomicBool::new(false));
    let mut game = openings::at_random(random);
    while let Some(pit) = engine
        .analyse(&game, Limits::nodes(PLAYING_NODES), &never, |_| {})
        .best_move()
    {
        game.play(pit).ok()?;
    }
    let backwards = game.positions().iter().rev().step_by(3);
    backwards
        .take_while(|position| position.board_stones() <= MOST_STONES)
        .map_while(|position| Some((*position, proof_size(&mut engine, position, most)?)))
        .last()
        .filter(|&(_, nodes)| nodes >= LEAST_NODES)
        .map(|(position, _)| position)
}
