//! `chances`: fits the chance of winning to half of some real games, and tests the engine's own on the other half.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use toguz_engine::lab::{Evaluator, odds_terms};
use toguz_engine::{Engine, Limits, Score};
use toguz_rules::Game;
use toguz_rules::pgn::{GameResult, Record};

use crate::{Result, progress, records};

const ENDING_STONES: u8 = 36;
const FITTING_ROUNDS: usize = 20_000;
const FITTING_RATE: f64 = 0.3;
const BANDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Games with results. The first, third and so on are fitted
    pgn: PathBuf,
    /// The plies from one position of a game to the next that is searched
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
    #[arg(long, default_value_t = 12_000)]
    nodes: u64,
}

/// A position that the search could not prove, for the player to move there.
struct Case {
    score: Score,
    terms: [f64; 3],
    is_ending: bool,
    points: f64,
}

pub fn run(args: Args) -> Result<()> {
    let records = records::read(&args.pgn)?;
    let mut halves = [Vec::new(), Vec::new()];
    let mut left_out = 0;
    for (index, record) in progress::bar(records.len()).wrap_iter(records.iter().enumerate()) {
        match result_of_play(record, args.nodes) {
            Some(result) => halves[index % 2].extend(cases(&record.game, result, index, &args)),
            None => left_out += 1,
        }
    }
    let [fitted, held_out] = halves;
    if fitted.is_empty() || held_out.is_empty() {
        return Err(format!("{} has too few games with results", args.pgn.display()).into());
    }
    println!("Left out: {left_out} games with no result, or whose loser was ahead at the end");
    println!("Fitted to {} positions: {:.2?}", fitted.len(), fit(&fitted));
    for (name, is_ending) in [("Before the ending", false), ("In endings", true)] {
        let cases = Vec::from_iter(held_out.iter().filter(|it| it.is_ending == is_ending));
        print_calibration(name, &cases);
    }
    Ok(())
}

fn search(game: &Game, nodes: u64) -> Option<Score> {
    let limits = Limits::nodes(nodes);
    let found = Engine::new().analyse(game, limits, &AtomicBool::new(false), |_| {});
    found.lines.first().map(|line| line.score)
}

/// A loss on time, or by leaving, says nothing about the board.
fn result_of_play(record: &Record, nodes: u64) -> Option<GameResult> {
    let result = record.result?;
    let mover = record.game.position().mover();
    let is_belied = search(&record.game, nodes)
        .zip(result.winner())
        .is_some_and(|(score, winner)| (score.stones() > 0.0) != (winner == mover));
    (!is_belied).then_some(result)
}

fn cases(game: &Game, result: GameResult, offset: usize, args: &Args) -> Vec<Case> {
    let (evaluator, step) = (Evaluator::default(), usize::from(args.step));
    let case = |ply: usize| {
        let position = game.positions()[ply];
        let score = search(&game.truncated(ply), args.nodes).filter(|it| it.proof().is_none())?;
        let doubt = evaluator.estimate_anywhere(&position).doubt;
        Some(Case {
            score,
            terms: odds_terms(position.board_stones(), doubt).map(f64::from),
            is_ending: position.board_stones() <= ENDING_STONES,
            points: result
                .winner()
                .map_or(0.5, |winner| (winner == position.mover()).into()),
        })
    };
    let plies = (offset % step..game.moves().len()).step_by(step);
    plies.filter_map(case).collect()
}

/// The likeliest weights, by gradient ascent.
fn fit(cases: &[Case]) -> [f64; 3] {
    let mut weights = [0.0, 0.5, 0.0];
    for _ in 0..FITTING_ROUNDS {
        let mut slopes = [0.0; 3];
        for case in cases {
            let spread: f64 = case.terms.iter().zip(weights).map(|(a, b)| a * b).sum();
            let spreads = f64::from(case.score.stones()) / spread.exp();
            let surprise = case.points - 1.0 / (1.0 + (-spreads).exp());
            for (slope, term) in slopes.iter_mut().zip(case.terms) {
                *slope -= surprise * spreads * term;
            }
        }
        for (weight, slope) in weights.iter_mut().zip(slopes) {
            *weight += FITTING_RATE * slope / cases.len() as f64;
        }
    }
    weights
}

fn print_calibration(name: &str, cases: &[&Case]) {
    let for_leader = |case: &&Case| match f64::from(case.score.win_chance()) {
        chance @ 0.5.. => (chance, case.points),
        chance => (1.0 - chance, 1.0 - case.points),
    };
    let forecasts = Vec::from_iter(cases.iter().map(for_leader));
    let squares = forecasts.iter().map(|(chance, got)| (chance - got).powi(2));
    let brier = squares.sum::<f64>() / cases.len() as f64;
    println!("{name}, {} held out: Brier {brier:.3}", cases.len());
    for band in 0..BANDS {
        let is_in_band = |it: &&(f64, f64)| ((2.0 * it.0 - 1.0) * BANDS as f64) as usize == band;
        let (said, got): (Vec<f64>, Vec<f64>) =
            forecasts.iter().filter(is_in_band).copied().unzip();
        let percent = |all: &[f64]| 100.0 * all.iter().sum::<f64>() / all.len() as f64;
        if !said.is_empty() {
            let (count, said, got) = (said.len(), percent(&said), percent(&got));
            println!("  said {said:.0}%, scored {got:.0}%, in {count}");
        }
    }
}
