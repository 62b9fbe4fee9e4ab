//! How far an opponent strays from the best of its first moves.

use toguz_rules::{PITS_PER_ROW, Pit, Position};

use crate::Popularity;
use crate::score::STONE;

/// The most that a move may give away. The sharpest lines have no cheaper choices.
const REACH: i32 = 10 * STONE;
const PER_LINE: i32 = 3 * STONE;
/// After a move the daring is multiplied by the move's likelihood, and by this many tenths.
const REGROWTH: i32 = 17;

/// It grows while the book leaves the mover no choice, and shrinks after a rare move, so that stones
/// are spent only on games that would otherwise repeat.
#[derive(Clone, Copy)]
pub struct Daring(i32);

/// How likely each pit is to be drawn.
pub type Weights = [i32; PITS_PER_ROW];

impl Daring {
    /// It lasts for this many of a game's plies.
    pub const PLIES: usize = 10;
    /// Any less, and 40 games against a fixed defence may have under 25 different openings.
    pub const FULL: Daring = Daring(24 * STONE);

    /// How many of the best moves are worth ranking.
    pub(super) fn lines(self) -> usize {
        1 + (self.0 / PER_LINE) as usize
    }

    /// What each move that is within reach gives away.
    pub(super) fn costs(position: &Position, leads: &[(Pit, i32)]) -> Vec<(Pit, i32)> {
        let best = leads.iter().map(|&(_, lead)| lead).max().unwrap_or(0);
        let popularity = Popularity::of(position).unwrap_or_default();
        let cost = |&(pit, lead): &(Pit, i32)| {
            // People should meet the openings that they play.
            let discount = 1.0 - popularity.share(pit);
            (best - lead < REACH).then_some((pit, ((best - lead) as f32 * discount) as i32))
        };
        leads.iter().filter_map(cost).collect()
    }

    /// Pours the daring over the moves, the cheapest first, as water fills a valley. A move's weight is its depth.
    pub fn weights(self, position: &Position, leads: &[(Pit, i32)]) -> Weights {
        let mut costs = [i32::MAX; PITS_PER_ROW];
        for (pit, cost) in Daring::costs(position, leads) {
            costs[pit.index()] = cost;
        }
        let at = |level: i32| costs.map(|cost| level.saturating_sub(cost).max(0));
        let is_enough = |weights: &Weights| weights.iter().sum::<i32>() >= self.0;
        (1..=self.0.max(1))
            .map(at)
            .find(is_enough)
            .unwrap_or_default()
    }

    pub fn after(self, weights: &Weights, pit: Pit) -> Daring {
        match weights.iter().sum::<i32>() {
            0 => self,
            total => Daring(self.0 * weights[pit.index()] / total * REGROWTH / 10),
        }
    }
}
