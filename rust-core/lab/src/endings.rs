//! `endings`: how many endings from real games the solver proves in time.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::{Engine, Limits, Verdict};
use toguz_rules::Position;

use crate::{Result, progress, records};

#[derive(clap::Args)]
pub struct Args {
    /// The games to draw positions from
    pgn: PathBuf,
    /// The most stones on the board
    #[arg(long, default_value_t = 20)]
    stones: u8,
    /// Draw only each game's first such position, which is its hardest
    #[arg(long)]
    earliest: bool,
    #[arg(long, default_value_t = 500)]
    sample: usize,
    /// The time for each position
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Another build of toguz, which takes its turn at each position. Its verdicts must agree
    #[arg(long, value_name = "TOGUZ")]
    beside: Vec<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let games = records::read_games(&args.pgn)?;
    let is_ending = |position: &Position| {
        position.board_stones() <= args.stones && position.outcome().is_none()
    };
    let per_game = if args.earliest { 1 } else { usize::MAX };
    let mut seen = HashSet::new();
    let endings = games.iter().flat_map(|game| {
        game.positions()
            .iter()
            .copied()
            .filter(is_ending)
            .take(per_game)
    });
    let mut endings: Vec<Position> = endings.filter(|&position| seen.insert(position)).collect();
    if endings.is_empty() {
        return Err(format!(
            "no game in {} gets down to {} stones",
            args.pgn.display(),
            args.stones
        )
        .into());
    }
    endings.shuffle(&mut ChaCha8Rng::seed_from_u64(args.seed));
    endings.truncate(args.sample.max(1));

    let allowed = Duration::from_millis(args.ms);
    let names = ["ours"]
        .into_iter()
        .chain(args.beside.iter().map(String::as_str));
    let mut totals: Vec<(&str, usize, Duration)> =
        names.map(|name| (name, 0, Duration::ZERO)).collect();
    for position in progress::bar(endings.len()).wrap_iter(endings.iter()) {
        let mut agreed = None;
        for (index, (name, proved, total)) in totals.iter_mut().enumerate() {
            let started = Instant::now();
            let verdict = if index == 0 {
                let limits = Limits::time(allowed).with_threads(args.threads);
                Engine::new().solve(position, limits, &AtomicBool::new(false))
            } else {
                verdict_of(name, position, args.ms).map_err(|cause| format!("{name}: {cause}"))?
            };
            *proved += usize::from(verdict.is_some());
            *total += started.elapsed();
            if verdict.is_some_and(|verdict| *agreed.get_or_insert(verdict) != verdict) {
                return Err(format!("{name} has another verdict on {}", position.fen(1)).into());
            }
        }
    }
    let count = endings.len();
    for (name, proved, total) in totals {
        let (share, mean) = (
            100.0 * proved as f64 / count as f64,
            total.as_secs_f64() * 1e3 / count as f64,
        );
        println!(
            "{name}, {} stones or fewer: {proved} of {count} proved within {} ms ({share:.1}%), {mean:.1} ms each",
            args.stones, args.ms
        );
    }
    Ok(())
}

fn verdict_of(toguz: &str, position: &Position, ms: u64) -> Result<Option<Verdict>> {
    let output = Command::new(toguz)
        .args(["solve", "--fen", &position.fen(1), "--ms", &ms.to_string()])
        .output()?;
    match output.stdout.trim_ascii() {
        b"win" => Ok(Some(Verdict::Win)),
        b"draw" => Ok(Some(Verdict::Draw)),
        b"loss" => Ok(Some(Verdict::Loss)),
        b"unknown" => Ok(None),
        _ => Err("it gave no verdict".into()),
    }
}
