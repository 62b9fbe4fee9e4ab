//! The engine through its public interface.

mod book;
mod explanations;
mod ladder;
mod levels;
mod memory;
mod search;
mod solver;
mod threads;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::{Analysis, Engine, Level, Limits};
use toguz_rules::{Game, Pit, Side};

static NEVER: AtomicBool = AtomicBool::new(false);

fn analyse(game: &Game, limits: Limits) -> Analysis {
    Engine::new().analyse(game, limits, &NEVER, |_| {})
}

fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Pit>) -> Game {
    while game.outcome().is_none() {
        game.play(choose(&game).unwrap()).unwrap();
    }
    game
}

/// The first ten plies, against a defence that never varies.
fn opening(side: Side, limits: Limits, mut choose: impl FnMut(&Game) -> Option<Pit>) -> Game {
    let mut game = Game::default();
    for _ in 0..10 {
        let pit = if game.position().mover() == side {
            choose(&game)
        } else {
            analyse(&game, limits).best_move()
        };
        game.play(pit.unwrap()).unwrap();
    }
    game
}

/// Every unfinished stage of `count` games. They are played sensibly enough to reach close endings,
/// with one move in four at random.
fn stages(count: u64) -> Vec<Game> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut stages = Vec::new();
    for seed in 0..count {
        play_out(Game::default(), |game| {
            stages.push(game.clone());
            if game.moves().len() % 8 < 2 {
                game.position().moves().choose(&mut random)
            } else {
                Engine::new().play(game, Level::Medium.into(), Limits::default(), seed, &NEVER)
            }
        });
    }
    stages
}
