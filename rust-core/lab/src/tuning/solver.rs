//! `tune-solver`: fits the solver's move order to the size of its proofs.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::Limits;
use toguz_engine::lab::{Judgement, Order, engine_with, proof_size};
use toguz_rules::{Game, Position};

use super::spsa;
use crate::matches::openings;
use crate::{Result, networks, records};

const NUDGES: Order = Order {
    prover: [20, 40, 100, 40, 3, 100, 120, 120, 150, 50, 60],
    defender: [40, 40, 100, 12, 60],
    resistance: [15, 60, 30],
    safe_margin: 50,
    safe_by_doubt: 8,
    risk: 4,
    trusted_margin: 100,
    close_margin: 60,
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
    /// Take the endings from these games, and not from self-play
    #[arg(long, value_name = "PGN")]
    games: Option<PathBuf>,
    /// How many endings to draw from, each from its own game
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
    let ending = |game: Game| hardest_ending(&judgement, &game, args.nodes);
    let endings: Vec<Position> = match &args.games {
        Some(path) => {
            let games = records::read_games(path)?.into_iter();
            games.filter_map(ending).take(args.endings).collect()
        }
        None => {
            let games = std::iter::repeat_with(|| self_play(&judgement, random));
            games.filter_map(ending).take(args.endings).collect()
        }
    };
    if endings.is_empty() {
        return Err("no game has an ending to learn from".into());
    }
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

fn self_play(judgement: &Judgement, random: &mut ChaCha8Rng) -> Game {
    let (mut engine, never) = (engine_with(judgement.clone()), AtomicBool::new(false));
    let mut game = openings::at_random(random);
    let mut choose = |game: &Game| {
        let limits = Limits::nodes(PLAYING_NODES);
        engine.analyse(game, limits, &never, |_| {}).best_move()
    };
    while choose(&game).is_some_and(|pit| game.play(pit).is_ok()) {}
    game
}

/// Goes back from the end of `game` for as long as the proofs take at most `most` nodes.
fn hardest_ending(judgement: &Judgement, game: &Game, most: u64) -> Option<Position> {
    let mut engine = engine_with(judgement.clone());
    let backwards = game.positions().iter().rev().step_by(3);
    backwards
        .take_while(|position| position.board_stones() <= MOST_STONES)
        .map_while(|position| Some((*position, proof_size(&mut engine, position, most)?)))
        .last()
        .filter(|&(_, nodes)| nodes >= LEAST_NODES)
        .map(|(position, _)| position)
}
