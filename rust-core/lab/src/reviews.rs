//! `reviews`: reviews real games, and holds the marks against longer proofs.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use toguz_coach::Fault;
use toguz_coach::review::{Report, Story, pits};
use toguz_engine::{Engine, Limits, Verdict};
use toguz_rules::{Game, Position};

use crate::{Result, progress, records};

const ENDING_STONES: u8 = 34;
const LOST: f32 = 0.1;
const STEP: f32 = 0.15;

#[derive(clap::Args)]
pub struct Args {
    pgn: PathBuf,
    /// How many games to take, evenly spaced
    #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(u32).range(1..))]
    sample: u32,
    /// For each proof about a mark in an ending
    #[arg(long, default_value_t = 60_000_000)]
    nodes: u64,
}

#[derive(Default)]
struct Totals {
    games: usize,
    plies: usize,
    time: Duration,
    /// By severity.
    marks: [usize; 3],
    unclear: usize,
    lost: usize,
    lost_unmarked: usize,
    unmarked_steps: usize,
    /// By a move, by a slide, by neither.
    stories: [usize; 3],
    ending_marks: usize,
    true_marks: usize,
    false_marks: usize,
}

pub fn run(args: Args) -> Result<()> {
    let games = records::read_games(&args.pgn)?;
    let (sample, mut totals) = (args.sample as usize, Totals::default());
    let spaced = games.iter().step_by((games.len() / sample).max(1));
    for game in progress::bar(sample).wrap_iter(spaced.take(sample)) {
        let started = Instant::now();
        let report = Report::of(game, &mut Engine::new(), &AtomicBool::new(false));
        totals.time += started.elapsed();
        totals.add(game, &report.ok_or("a review was stopped")?, args.nodes);
    }
    totals.print();
    Ok(())
}

impl Totals {
    fn add(&mut self, game: &Game, report: &Report, nodes: u64) {
        let positions = game.positions();
        self.games += 1;
        self.plies += game.moves().len();
        for (&ply, flaw) in &report.flaws {
            self.marks[flaw.severity as usize] += 1;
            let fault = Fault::of(&positions[ply], &pits(&flaw.played), &pits(&flaw.better));
            self.unclear += usize::from(matches!(fault, None | Some(Fault::Unclear)));
            if positions[ply].board_stones() <= ENDING_STONES {
                self.ending_marks += 1;
                match changes_the_result(&positions[ply], &positions[ply + 1], nodes) {
                    Some(true) => self.true_marks += 1,
                    Some(false) => self.false_marks += 1,
                    None => {}
                }
            }
        }
        let end = report.chances[report.chances.len() - 1];
        if end.min(1.0 - end) <= LOST {
            let is_losers = |&ply: &usize| positions[ply].mover().index() == usize::from(end > 0.5);
            self.lost += 1;
            self.lost_unmarked += usize::from(!report.flaws.keys().any(is_losers));
        }
        let steps = report.chances.windows(2).enumerate();
        let is_unmarked = |&(ply, pair): &(usize, &[f32])| {
            (pair[0] - pair[1]).abs() >= STEP && !report.flaws.contains_key(&ply)
        };
        self.unmarked_steps += steps.filter(is_unmarked).count();
        self.stories[match report.story {
            Story::Move { .. } => 0,
            Story::Slide { .. } => 1,
            Story::Balanced | Story::Unexplained => 2,
        }] += 1;
    }

    fn print(&self) {
        let (games, plies, marks) = (self.games, self.plies, self.marks);
        let seconds = self.time.as_secs_f64() / games as f64;
        println!("{games} games, {plies} plies, {seconds:.2} s a game");
        println!("Inaccuracies, mistakes, blunders: {marks:?}");
        println!("Marks with no simple reason: {}", self.unclear);
        println!("Lost with no mark: {} of {}", self.lost_unmarked, self.lost);
        println!("Steps in the graph with no mark: {}", self.unmarked_steps);
        println!("Decided by a move, a slide, neither: {:?}", self.stories);
        println!(
            "Marks in endings: {}, of which {} are proved true and {} false",
            self.ending_marks, self.true_marks, self.false_marks
        );
    }
}

fn changes_the_result(before: &Position, after: &Position, nodes: u64) -> Option<bool> {
    let limits = Limits::nodes(nodes).with_megabytes(256);
    let solve = |position| Engine::new().solve(position, limits, &AtomicBool::new(false));
    match -solve(after)? {
        Verdict::Win => Some(false),
        kept => Some(solve(before)? != kept),
    }
}
