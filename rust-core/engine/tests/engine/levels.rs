use std::collections::HashSet;

use toguz_engine::{Engine, Level, Limits};
use toguz_rules::{Game, Pit};

use crate::{NEVER, play_out, stages};

/// Master's own budget would make the tests slow.
fn choose(game: &Game, level: Level, seed: u64) -> Option<Pit> {
    Engine::new().play(game, level.into(), Limits::nodes(10_000), seed, &NEVER)
}

#[test]
fn a_seed_repeats_a_move() {
    let mut used = Engine::new();
    for game in stages(1) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert_eq!(
                used.play(&game, level.into(), Limits::default(), 7, &NEVER),
                Engine::new().play(&game, level.into(), Limits::default(), 7, &NEVER)
            );
        }
    }
}

#[test]
fn openings_vary_against_a_fixed_opponent() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let opening = |seed| {
            let mut game = Game::default();
            for _ in 0..4 {
                game.play(choose(&game, level, seed).unwrap()).unwrap();
                game.play(choose(&game, Level::Medium, 0).unwrap()).unwrap();
            }
            game.moves().to_vec()
        };
        let different = (0..100).map(opening).collect::<HashSet<_>>().len();
        assert!(different >= 30, "{level} has {different}");
    }
}

#[test]
fn every_level_plays_whole_games() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        let game = play_out(Game::default(), |game| choose(game, level, 3));
        assert_eq!(choose(&game, level, 3), None);
    }
    assert!("grandmaster".parse::<Level>().is_err());
}
