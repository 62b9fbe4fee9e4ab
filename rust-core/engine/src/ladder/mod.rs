//! The ladder of opponents.

mod amateur;
mod choice;
pub(crate) mod daring;
mod novelty;
pub(crate) mod novice;
mod opening;
mod recent;
mod rungs;

use crate::Level;
pub use recent::RecentOpenings;
use rungs::{RUNGS, Rung};

/// A rung of the ladder. A greater one is stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opponent(u8);

impl Opponent {
    /// The lamb.
    pub const GENTLEST: Opponent = Opponent(0);

    /// Every opponent, the gentlest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Opponent> + ExactSizeIterator + Clone {
        (0..RUNGS.len() as u8).map(Opponent)
    }

    /// The opponent with this [`number`](Opponent::number).
    pub fn new(number: usize) -> Option<Opponent> {
        Opponent::all().nth(number.checked_sub(1)?)
    }

    /// The place on the ladder, from 1. It changes if a rung is added, so store the [`id`](Opponent::id).
    pub fn number(self) -> usize {
        usize::from(self.0) + 1
    }

    /// A word that names this opponent for good.
    pub fn id(self) -> &'static str {
        self.rung().id
    }

    pub fn from_id(id: &str) -> Option<Opponent> {
        Opponent::all().find(|opponent| opponent.id() == id)
    }

    /// Elo on the ladder's own scale, which is no federation's or website's.
    pub fn rating(self) -> u16 {
        self.rung().rating
    }

    fn rung(self) -> &'static Rung {
        &RUNGS[usize::from(self.0)]
    }

    /// The level that this opponent is, if it is one of the four.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| self == level.into())
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Opponent {
        Opponent(match level {
            Level::Easy => 2,
            Level::Medium => 4,
            Level::Hard => 11,
            Level::Master => 17,
        })
    }
}
