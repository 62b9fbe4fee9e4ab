//! Variety in the first moves, for the opponents that search.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use toguz_rules::{Game, Pit, Position};

use super::daring::{Daring, Weights};
use crate::score::STONE;
use crate::{Line, book_lines};

/// Whether `game` is in its first `plies` from the start position.
pub(super) fn is_within(game: &Game, plies: usize) -> bool {
    game.moves().len() < plies && game.start() == Position::start()
}

/// Draws a move that is less than `reach` behind the best. One that is half of that behind is a
/// quarter as likely.
pub(super) fn choose(lines: &[Line], reach: i32, random: &mut ChaCha8Rng) -> Option<Pit> {
    let best = lead(lines.first()?);
    let weight = |line: &Line| (reach - (best - lead(line))).max(0).unsigned_abs().pow(2);
    let line = lines.choose_weighted(random, weight).ok()?;
    line.moves.first().copied()
}

/// Draws one of the first moves. `rank` gives at least the best so many.
pub(super) fn vary(
    game: &Game,
    rank: impl FnOnce(usize) -> Vec<Line>,
    random: &mut ChaCha8Rng,
) -> Option<Pit> {
    let daring = daring_left(game);
    // A search that ranks fewer moves ranks them better.
    let weights = weights(game, &rank(daring.lines()), daring);
    let pit = Pit::ALL.choose_weighted(random, |pit| weights[pit.index()]);
    pit.ok().copied()
}

fn daring_left(game: &Game) -> Daring {
    let plies = game.moves().iter().enumerate();
    let own = plies.skip(game.moves().len() % 2).step_by(2);
    own.fold(Daring::FULL, |daring, (ply, &pit)| {
        let earlier = game.truncated(ply);
        daring.after(&weights(&earlier, &book_lines(&earlier), daring), pit)
    })
}

fn weights(game: &Game, lines: &[Line], daring: Daring) -> Weights {
    daring.weights(&game.position(), &leads(lines))
}

pub(super) fn leads(lines: &[Line]) -> Vec<(Pit, i32)> {
    let with_lead = |line: &Line| Some((*line.moves.first()?, lead(line)));
    lines.iter().filter_map(with_lead).collect()
}

pub(super) fn lead(line: &Line) -> i32 {
    (line.score.stones() * STONE as f32) as i32
}
