//! Self-play, and learning from it.

pub mod fit;
mod model;
mod numbers;
mod optimiser;
mod samples;
pub mod self_play;
mod sharing;
pub mod tune;
