//! How good a position is for the player to move.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

use crate::Odds;

/// The search counts in fractions of a stone: this many make one.
pub const STONE: i32 = 64;

/// The result of perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub(crate) fn of_lead(lead: i32) -> Verdict {
        match lead.cmp(&0) {
            Ordering::Greater => Verdict::Win,
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss,
        }
    }
}

impl Neg for Verdict {
    type Output = Verdict;

    fn neg(self) -> Verdict {
        match self {
            Verdict::Win => Verdict::Loss,
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss => Verdict::Win,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        })
    }
}

/// A greater score is better. A proved win beats any estimate, and a quick one beats a slow one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    /// Positive for a proved win, negative for a proved loss, and the more so the sooner it comes.
    decided: i8,
    lead: i32,
    drawn: bool,
    odds: Odds,
}

impl Score {
    pub(crate) fn new(lead: i32, proof: Option<Verdict>, haste: u8, odds: Odds) -> Score {
        let decided = match proof {
            Some(Verdict::Win) => 1 + haste as i8,
            Some(Verdict::Loss) => -1 - haste as i8,
            Some(Verdict::Draw) | None => 0,
        };
        Score {
            decided,
            lead,
            drawn: proof == Some(Verdict::Draw),
            odds,
        }
    }

    /// The expected final lead, were the game played on until every stone is won.
    pub fn stones(self) -> f32 {
        self.lead as f32 / STONE as f32
    }

    /// From 0 to 1, with a draw as a half.
    pub fn win_chance(self) -> f32 {
        match self.proof() {
            Some(Verdict::Win) => 1.0,
            Some(Verdict::Draw) => 0.5,
            Some(Verdict::Loss) => 0.0,
            None => self.odds.chance(self.stones()),
        }
    }

    /// Of the position that was searched.
    pub fn odds(self) -> Odds {
        self.odds
    }

    pub fn proof(self) -> Option<Verdict> {
        (self.drawn || self.decided != 0).then(|| Verdict::of_lead(self.decided.into()))
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score {
            decided: -self.decided,
            lead: -self.lead,
            ..self
        }
    }
}
