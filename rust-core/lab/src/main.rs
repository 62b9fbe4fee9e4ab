//! Matches, training and puzzle mining. Never shipped.

mod book;
mod chances;
mod endings;
mod ladder;
mod latency;
mod matches;
mod networks;
mod openings;
mod progress;
mod puzzles;
mod race;
mod records;
mod reviews;
mod styles;
mod training;
mod tuning;

use std::process::ExitCode;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Measures and trains the Toguz Korgool engine
#[derive(Parser)]
enum Command {
    /// Play a match between two engines
    Match(matches::Args),
    /// Play the ladder's opponents against each other, and print each step and rating
    Ladder(ladder::Args),
    /// Compare the opponents' moves with those of people, and measure their tastes
    Styles(styles::Args),
    /// Grow the opening book
    Book(book::Args),
    /// Count the opening moves of real games, and print the engine's file of them
    Popularity(openings::Args),
    /// Count the real games whose first moves the book scores
    Coverage(openings::Args),
    /// Fit the chance of winning to real games, and test it on others
    Chances(chances::Args),
    /// Count the endings from real games that the solver proves in time
    Endings(endings::Args),
    /// Review real games, and count the marks that a longer proof refutes
    Reviews(reviews::Args),
    /// Time the levels, hints, time limits and cancelling
    Latency(latency::Args),
    /// Time commands in alternating runs
    Race(race::Args),
    /// Mine puzzles from self-play and print the app's puzzle file
    Puzzles(puzzles::Args),
    /// Write positions from self-play, for the network to learn from
    SelfPlay(training::self_play::Args),
    /// Train the network on such positions
    Fit(training::fit::Args),
    /// Fit the handcrafted evaluation by self-play
    Tune(training::tune::Args),
    /// Fit the search's margins by self-play
    TuneSearch(tuning::search::Args),
    /// Fit the solver's move order to the size of its proofs
    TuneSolver(tuning::solver::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(args) => matches::run(args),
        Command::Ladder(args) => ladder::run(args),
        Command::Styles(args) => styles::run(args),
        Command::Book(args) => book::run(args),
        Command::Popularity(args) => openings::print_popularity(args),
        Command::Coverage(args) => openings::print_coverage(args),
        Command::Chances(args) => chances::run(args),
        Command::Endings(args) => endings::run(args),
        Command::Reviews(args) => reviews::run(args),
        Command::Latency(args) => latency::run(args),
        Command::Race(args) => race::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::SelfPlay(args) => training::self_play::run(args),
        Command::Fit(args) => training::fit::run(args),
        Command::TuneSearch(args) => tuning::search::run(args),
        Command::TuneSolver(args) => tuning::solver::run(args),
        Command::Tune(args) => training::tune::run(args),
    };
    result.map_or_else(
        |error| {
            eprintln!("toguz-lab: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
