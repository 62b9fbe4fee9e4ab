//! Whoever can sit at the board in a match.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::lab::engine_with;
use toguz_engine::{Engine, Level, Limits, Opponent, RecentOpenings};
use toguz_rules::{Game, Pit};

use super::ugi::UgiEngine;
use crate::{Result, networks};

pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    fn choose(&mut self, game: &Game) -> Result<Pit>;
}

/// What a player may spend on a move. It displays as the words that follow `go`.
#[derive(Clone, Copy)]
pub enum Limit {
    Milliseconds(u64),
    Nodes(u64),
    Depth(u32),
}

impl Limit {
    pub fn limits(self) -> Limits {
        match self {
            Limit::Milliseconds(time) => Limits::time(Duration::from_millis(time)),
            Limit::Nodes(nodes) => Limits::nodes(nodes),
            Limit::Depth(depth) => Limits::depth(depth),
        }
    }
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Limit, Self::Err> {
        let limit = match text.split_once('=') {
            Some(("movetime", value)) => value.parse().map(Limit::Milliseconds).ok(),
            Some(("nodes", value)) => value.parse().map(Limit::Nodes).ok(),
            Some(("depth", value)) => value.parse().map(Limit::Depth).ok(),
            _ => None,
        };
        limit.ok_or("write movetime=MS, nodes=N or depth=N")
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Limit::Milliseconds(time) => write!(formatter, "movetime {time}"),
            Limit::Nodes(nodes) => write!(formatter, "nodes {nodes}"),
            Limit::Depth(depth) => write!(formatter, "depth {depth}"),
        }
    }
}

/// A name that begins with `@` is built in. Anything else is a command that speaks UGI.
pub fn seat(name: &str, options: &[String], limit: Option<Limit>) -> Result<Box<dyn Player>> {
    let Some(built_in) = name.strip_prefix('@') else {
        return Ok(Box::new(UgiEngine::start(name, options, limit)?));
    };
    let threads = match options {
        [] => Some(1),
        [option] => option
            .strip_prefix("Threads=")
            .and_then(|threads| threads.parse().ok()),
        _ => None,
    };
    let threads = threads.ok_or("the only option of a built-in player is Threads=N")?;
    let limits = limit.map(|limit| limit.limits().with_threads(threads));
    let at_full_strength = |network: Option<&str>| -> Result<Box<dyn Player>> {
        Ok(Box::new(Ours {
            engine: engine_with(networks::evaluator(network)?.into()),
            opponent: None,
            limits: limits.ok_or("it needs a limit")?,
            seed: 0,
            recent: RecentOpenings::default(),
        }))
    };
    match built_in.split_once(':') {
        Some(("network", path)) => at_full_strength(Some(path)),
        _ if built_in == "network" => at_full_strength(None),
        _ if built_in == "handcrafted" => at_full_strength(Some(built_in)),
        _ if built_in == "random" || built_in == "greedy" => Ok(Box::new(Baseline {
            is_greedy: built_in == "greedy",
            random: ChaCha8Rng::seed_from_u64(0),
        })),
        _ => {
            let opponent =
                Opponent::from_id(built_in).or(built_in.parse::<Level>().ok().map(Opponent::from));
            Ok(Box::new(Ours {
                engine: Engine::new(),
                opponent: Some(opponent.ok_or("no built-in player has this name")?),
                limits: limits.unwrap_or(Limits::default().with_threads(threads)),
                seed: 0,
                recent: RecentOpenings::default(),
            }))
        }
    }
}

struct Ours {
    engine: Engine,
    opponent: Option<Opponent>,
    limits: Limits,
    seed: u64,
    recent: RecentOpenings,
}

impl Player for Ours {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.clear();
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Pit> {
        let never = AtomicBool::new(false);
        let pit = match self.opponent {
            Some(opponent) => {
                self.engine
                    .play_after(&self.recent, game, opponent, self.limits, self.seed, &never)
            }
            None if game.position().moves().count() == 1 => game.position().moves().next(),
            None => self
                .engine
                .analyse(game, self.limits, &never, |_| {})
                .best_move(),
        };
        let pit = pit.ok_or("the game is over")?;
        self.recent.note_move(game, pit);
        Ok(pit)
    }
}

/// Plays at random, or, if greedy, at random among the moves that add most to its own store.
struct Baseline {
    is_greedy: bool,
    random: ChaCha8Rng,
}

impl Player for Baseline {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.random = ChaCha8Rng::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Pit> {
        let position = game.position();
        let mut moves: Vec<Pit> = position.moves().collect();
        moves.shuffle(&mut self.random);
        let store = |pit: &Pit| {
            position
                .play(*pit)
                .ok()
                .filter(|_| self.is_greedy)
                .map(|after| after.store(position.mover()))
        };
        Ok(moves
            .into_iter()
            .max_by_key(store)
            .ok_or("the game is over")?)
    }
}
