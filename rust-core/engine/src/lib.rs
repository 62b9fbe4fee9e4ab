//! The computer opponent: search, evaluation, an endgame solver, an opening book, a ladder of
//! opponents and explanations.

mod analysis;
mod bench;
mod book;
mod budget;
mod data;
mod engine;
mod evaluate;
mod explain;
mod finish;
mod handcrafted;
mod judgement;
#[doc(hidden)]
pub mod lab;
mod ladder;
mod level;
mod network;
mod odds;
mod popularity;
mod queue;
mod repetition;
mod score;
mod search;
mod solver;
mod table;
mod think;
mod threads;
mod threats;

pub use analysis::{Analysis, Limits, Line};
pub use bench::bench;
pub use book::book_lines;
pub use data::supply;
pub use engine::Engine;
pub use explain::{Reason, explain};
pub use ladder::{Opponent, RecentOpenings};
pub use level::{Level, ParseLevelError};
pub use odds::Odds;
pub use popularity::Popularity;
pub use score::{Score, Verdict};
