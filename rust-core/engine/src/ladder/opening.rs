//! Variety in the first moves, for the opponents that search.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use toguz_rules::{Game, Pit, Position};

use crate::score::STONE;
use crate::{Line, Popularity, book_lines};

const FIRST_PLIES: usize = 10;
/// The most that one of those moves may give away, and all of them together. The sharpest lines have no cheaper choices.
const FIRST_REACH: i32 = 10 * STONE;
const FIRST_ALLOWANCE: i32 = 12 * STONE;
const AS_PEOPLE_DO: f64 = 0.5;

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

/// One of the first moves: as people play there, or from far more moves than later on. None after those.
/// `search` ranks the moves of a position that the book lacks.
pub(super) fn vary(
    game: &Game,
    mut search: impl FnMut(&Game) -> Vec<Line>,
    random: &mut ChaCha8Rng,
) -> Option<Pit> {
    let mut rank = |game: &Game| match book_lines(game) {
        lines if lines.is_empty() => search(game),
        lines => lines,
    };
    let lines = is_within(game, FIRST_PLIES).then(|| rank(game))?;
    let best = lead(lines.first()?);
    let reach = (FIRST_ALLOWANCE - given_away(game, rank)).clamp(1, FIRST_REACH);
    let to_spare = |line: &Line| (reach - (best - lead(line))).max(0).unsigned_abs();
    let popularity = Popularity::of(&game.position())
        .filter(|_| random.random_bool(AS_PEOPLE_DO))
        .unwrap_or_default();
    // The root evens the counts out, or one line would be most of the games.
    let by_people = |line: &Line| {
        let pit = line.moves.first().filter(|_| to_spare(line) > 0);
        pit.map_or(0, |pit| popularity.all[pit.index()].isqrt())
    };
    let line = lines
        .choose_weighted(random, by_people)
        .or_else(|_| lines.choose_weighted(random, to_spare));
    line.ok()?.moves.first().copied()
}

/// By the earlier moves of the player to move.
fn given_away(game: &Game, mut rank: impl FnMut(&Game) -> Vec<Line>) -> i32 {
    let cost = |(ply, pit): (usize, &Pit)| {
        let lines = rank(&game.truncated(ply));
        let played = lines.iter().find(|line| line.moves.first() == Some(pit))?;
        Some(lead(lines.first()?) - lead(played))
    };
    let own = game.moves().iter().enumerate().rev().skip(1).step_by(2);
    own.filter_map(cost).sum()
}

pub(super) fn lead(line: &Line) -> i32 {
    (line.score.stones() * STONE as f32) as i32
}
