//! What Master remembers of its earlier games.

use serde::{Deserialize, Serialize};
use toguz_rules::{Game, Pit, Position, Side};

use super::daring::Daring;
use super::{Opponent, opening};
use crate::Level;

/// An opening is new if none of this many games before it, with the same colour, had it.
const GAMES: usize = 39;
/// After an opening that was not new come this many that are.
const NEW_IN_A_ROW: usize = 2;

/// Master's last openings, the latest first. Each ends with its last move of the first ten plies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentOpenings([Vec<Vec<Pit>>; 2]);

impl RecentOpenings {
    /// Whether they can make a difference to `opponent`'s next move.
    pub fn matter_to(opponent: Opponent, game: &Game) -> bool {
        opponent == Level::Master.into() && opening::is_within(game, Daring::PLIES)
    }

    /// Notes a later game, in which Master had `side`. One that has no whole opening is left out.
    pub fn add(&mut self, game: &Game, side: Side) {
        let opening = game.moves().get(..plies(side));
        if let Some(opening) = opening.filter(|_| game.start() == Position::start()) {
            let openings = &mut self.0[side.index()];
            openings.insert(0, opening.to_vec());
            openings.truncate(GAMES + NEW_IN_A_ROW);
        }
    }

    /// For a caller that sees moves and not games. Notes `game` if Master's `pit` completes its opening.
    pub fn note_move(&mut self, game: &Game, pit: Pit) {
        let (side, mut game) = (game.position().mover(), game.clone());
        if game.play(pit).is_ok() && game.moves().len() == plies(side) {
            self.add(&game, side);
        }
    }

    /// Those that `game` is on its way to, and must not repeat. None if nothing is remembered.
    pub(super) fn to_avoid(&self, game: &Game) -> Option<Vec<&[Pit]>> {
        let openings = &self.0[game.position().mover().index()];
        let from = |index: usize| openings.iter().skip(index).take(GAMES);
        let mut latest = openings.iter().take(NEW_IN_A_ROW).zip(1..);
        let must_be_new = latest.any(|(opening, next)| from(next).any(|other| other == opening));
        let avoided = from(0).filter(|opening| must_be_new && opening.starts_with(game.moves()));
        (!openings.is_empty()).then(|| avoided.map(Vec::as_slice).collect())
    }
}

fn plies(side: Side) -> usize {
    Daring::PLIES - usize::from(side == Side::First)
}
