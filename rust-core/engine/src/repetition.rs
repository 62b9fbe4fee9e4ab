//! Positions that come round again.

use toguz_rules::Position;
use toguz_rules::vector::{NO_PIT, TUZDYK};

/// A tuzdyk takes a stone from every lap, so nothing comes round again once there is one.
#[inline(always)]
pub(crate) fn can_repeat(position: &Position) -> bool {
    position.lanes().iter().all(|lane| lane[TUZDYK] == NO_PIT)
}

/// Whether `position` is among `earlier`, the positions that led to it.
#[inline(always)]
pub(crate) fn repeats<'a>(
    position: &Position,
    earlier: impl DoubleEndedIterator<Item = &'a Position>,
) -> bool {
    let mut since_capture = earlier
        .rev()
        .take_while(|before| before.board_stones() == position.board_stones());
    can_repeat(position) && since_capture.any(|before| before == position)
}

/// Whether a proof holds after `positions`. A winning strategy never repeats itself, so it can bring
/// about a third occurrence only of a position that has already stood twice.
pub(crate) fn history_allows_proof(positions: &[Position]) -> bool {
    let stones_now = positions.last().map(Position::board_stones);
    let mut since_capture = (0..positions.len())
        .rev()
        .take_while(|&ply| Some(positions[ply].board_stones()) == stones_now);
    !since_capture.any(|ply| repeats(&positions[ply], positions[..ply].iter()))
}
