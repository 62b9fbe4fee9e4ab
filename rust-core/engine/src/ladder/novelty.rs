//! The cheapest way out of the openings that have been played before.

use toguz_rules::{Game, Pit};

use super::daring::Daring;
use super::opening::leads;
use crate::score::STONE;
use crate::{Line, book_lines};

/// What each earlier game through a position is taken to add to the cost, where the book cannot say.
const OUT_OF_BOOK: i32 = 3 * STONE;

/// None if every sound move repeats one of `avoided`. `rank` gives at least the best so many.
pub(super) fn choose(
    game: &Game,
    avoided: &[&[Pit]],
    rank: impl FnOnce(usize) -> Vec<Line>,
) -> Option<Pit> {
    let is_tried = |&pit: &Pit| !following(game, pit, avoided).is_empty();
    let tried = game.position().moves().filter(is_tried).count();
    cheapest(game, &rank(tried + 1), avoided).map(|(_, pit)| pit)
}

/// The move that begins the cheapest new opening, with all that the opening gives away.
fn cheapest(game: &Game, lines: &[Line], avoided: &[&[Pit]]) -> Option<(i32, Pit)> {
    let with_rest = |(pit, cost): (Pit, i32)| Some((cost + cost_after(game, pit, avoided)?, pit));
    let costs = Daring::costs(&game.position(), &leads(lines));
    let whole = costs.into_iter().filter_map(with_rest);
    whole.min_by_key(|&(cost, _)| cost)
}

/// The other player is expected to reply as it did last time.
fn cost_after(game: &Game, pit: Pit, avoided: &[&[Pit]]) -> Option<i32> {
    let avoided = following(game, pit, avoided);
    let Some(latest) = avoided.first() else {
        return Some(0);
    };
    let mut game = game.clone();
    game.play(pit).ok()?;
    let reply = *latest.get(game.moves().len())?;
    let avoided = following(&game, reply, &avoided);
    game.play(reply).ok()?;
    match book_lines(&game).as_slice() {
        [] => Some(OUT_OF_BOOK * avoided.len() as i32),
        lines => cheapest(&game, lines, &avoided).map(|(cost, _)| cost),
    }
}

fn following<'a>(game: &Game, pit: Pit, openings: &[&'a [Pit]]) -> Vec<&'a [Pit]> {
    let goes_on = |opening: &&[Pit]| opening.get(game.moves().len()) == Some(&pit);
    openings.iter().copied().filter(goes_on).collect()
}
