//! Comparing the two lines, to find the claim that best tells them apart.

use toguz_rules::{Effect, Ending, Position, Side, Sowing};

use super::Fault;
use super::accounts::Accounts;
use super::spare_moves::moves_in_hand;

/// Past this many plies a line is too uncertain, and too long to picture.
pub(super) const HORIZON: usize = 10;
/// What a tuzdyk weighs against a capture, in stones.
const TUZDYK_WEIGHT: i32 = 12;
/// Smaller captures are traded all through a middle game, so they explain nothing there.
const NOTABLE_STONES: i32 = 4;
/// The race for moves is looked at after each of the last this many moves of the lines.
const RACE_MOVES: usize = 6;
const GLARING_STONES: u8 = 10;
/// A pit of this many sows into every other.
const BIG_PIT: u8 = 18;
/// With no more than this on the board, single stones and spare moves decide the game.
pub(super) const ENDING_STONES: u8 = 45;
/// With this many they begin to matter.
const THINNING_STONES: u8 = 64;

pub(super) struct Lines {
    start: Position,
    mover: Side,
    board_stones: u8,
    first: Sowing,
    best: Sowing,
    played: Vec<Sowing>,
    better: Vec<Sowing>,
}

impl Lines {
    pub fn new(position: &Position, played: Vec<Sowing>, better: Vec<Sowing>) -> Option<Self> {
        let (first, best) = (*played.first()?, *better.first()?);
        (first.from != best.from).then(|| Self {
            start: *position,
            mover: position.mover(),
            board_stones: position.board_stones(),
            first,
            best,
            played,
            better,
        })
    }

    /// The plainest claims come first.
    pub fn fault(&self) -> Fault {
        self.sudden_end()
            .or_else(|| self.exchange(self.notable()))
            .or_else(|| self.accounts().find_map(Accounts::weaker_tuzdyk))
            .or_else(|| self.remote_tuzdyk())
            .or_else(|| self.glaring_miss())
            .or_else(|| self.given_tuzdyk())
            .or_else(|| self.wasted_tuzdyk())
            .or_else(|| self.later_gain())
            .or_else(|| self.starved())
            .or_else(|| self.tempo(ENDING_STONES))
            .or_else(|| self.broken_pit())
            .or_else(|| self.exchange(2))
            .or_else(|| self.slow_loss())
            .or_else(|| self.tempo(THINNING_STONES))
            .or_else(|| self.accounts().next_back()?.late_tuzdyk())
            .or_else(|| self.lost_race())
            .or_else(|| self.missed_at_once())
            .unwrap_or(Fault::Unclear)
    }

    fn accounts(&self) -> impl DoubleEndedIterator<Item = Accounts<'_>> + Clone {
        Accounts::all(&self.start, &self.played, &self.better)
    }

    fn notable(&self) -> i32 {
        if self.board_stones <= ENDING_STONES {
            2
        } else {
            NOTABLE_STONES
        }
    }

    fn sudden_end(&self) -> Option<Fault> {
        let wins = |side, sowing: &Sowing| {
            (sowing.after.outcome()).is_some_and(|outcome| outcome.winner == Some(side))
        };
        let loses = |line: &[Sowing]| line.iter().take(2).any(|it| wins(self.mover.other(), it));
        if wins(self.mover, &self.best) && !wins(self.mover, &self.first) {
            Some(Fault::MissesWin)
        } else if loses(&self.played) && !loses(&self.better) {
            // The capture that ends it says more than that it ends.
            let allowed = self.played.get(1).and_then(|reply| self.allowed(reply));
            allowed
                .or_else(|| self.starved())
                .or(Some(Fault::LosesAtOnce))
        } else {
            None
        }
    }

    /// What the move and the reply win, if that comes to `least` stones worse than in the better line.
    fn exchange(&self, least: i32) -> Option<Fault> {
        let reply = |line: &[Sowing]| line.get(1).map_or(0, weight);
        let allowed = reply(&self.played) - reply(&self.better);
        let missed = weight(&self.best) - weight(&self.first);
        // Stones that only change hands a move later are not the reason.
        if allowed + missed < least || self.shortfall(4).is_some_and(|stones| stones <= 0) {
            None
        } else {
            let allows = || self.allowed(self.played.get(1)?).filter(|_| allowed > 0);
            match allowed >= missed {
                true => allows().or_else(|| self.missed_at_once()),
                false => self.missed_at_once().or_else(allows),
            }
        }
    }

    fn missed_at_once(&self) -> Option<Fault> {
        match (self.best.effect, self.first.effect) {
            (Effect::Tuzdyk, Effect::Tuzdyk) => None,
            (Effect::Tuzdyk, _) => Some(Fault::MissesTuzdyk),
            (Effect::Capture { stones }, _) if stones > captured(&self.first) => {
                Some(Fault::MissesCapture { stones })
            }
            _ => None,
        }
    }

    fn allowed(&self, reply: &Sowing) -> Option<Fault> {
        let mut replies = self
            .best
            .after
            .moves()
            .filter_map(|pit| self.best.after.sow(pit).ok());
        if replies.any(|it| it.landing == reply.landing && weight(&it) >= weight(reply)) {
            return None;
        }
        let (pit, from) = (reply.landing.pit, reply.from.pit);
        let count = self.first.after.stones(reply.landing);
        match reply.effect {
            Effect::Capture { stones } => Some(Fault::AllowsCapture {
                pit,
                count,
                from,
                stones,
            }),
            Effect::Tuzdyk => Some(Fault::AllowsTuzdyk { pit, count, from }),
            Effect::None | Effect::TuzdykBarred(_) => None,
        }
    }

    fn remote_tuzdyk(&self) -> Option<Fault> {
        let feeders = |claim: &Sowing| {
            let positions = Side::BOTH.map(|side| claim.after.with_mover(side));
            let sowings = positions
                .iter()
                .flat_map(|it| it.moves().filter_map(|pit| it.sow(pit).ok()));
            (claim.effect == Effect::Tuzdyk).then(|| {
                sowings
                    .filter(|it| it.path().any(|place| place == claim.landing))
                    .count() as u8
            })
        };
        let (sowings, instead) = (feeders(&self.first)?, feeders(&self.best)?);
        let (pit, other) = (self.first.landing.pit, self.best.landing.pit);
        (pit != other && sowings < instead).then_some(Fault::RemoteTuzdyk {
            pit,
            sowings,
            other,
            instead,
        })
    }

    /// A capture that any player would see, unless the same pile is taken a move later and for less.
    fn glaring_miss(&self) -> Option<Fault> {
        let is_put_off = self.played.get(2).is_some_and(|it| {
            it.landing == self.best.landing && captured(it) > self.played.get(3).map_or(0, captured)
        });
        let is_glaring = captured(&self.best) >= captured(&self.first) + GLARING_STONES;
        self.missed_at_once().filter(|_| is_glaring && !is_put_off)
    }

    /// The opponent's tuzdyk can be seen on the board, and what a better one of one's own would have won cannot.
    fn given_tuzdyk(&self) -> Option<Fault> {
        self.later_gain().filter(|fault| {
            matches!(
                fault,
                Fault::AllowsTuzdyk { .. } | Fault::LosesTuzdykLater { .. }
            )
        })
    }

    fn wasted_tuzdyk(&self) -> Option<Fault> {
        let claim = |sowing: &Sowing| (sowing.effect == Effect::Tuzdyk).then_some(sowing.landing);
        let pit = claim(&self.first)
            .filter(|&it| self.better.iter().all(|other| claim(other) != Some(it)))?
            .pit;
        Some(Fault::WastesTuzdyk { pit })
    }

    /// The greatest prize within the horizon that one line has and the other lacks.
    fn later_gain(&self) -> Option<Fault> {
        let (mover, rival) = (self.mover, self.mover.other());
        let lost = unmatched(&self.played, &self.better, rival);
        let missed = unmatched(&self.better, &self.played, mover);
        let (ply, sowing, _) = [missed, lost]
            .into_iter()
            .flatten()
            .filter(|&(_, sowing, margin)| {
                let nets_a_loss = self.shortfall(HORIZON).is_none_or(|stones| stones > 0);
                margin >= self.notable() && (nets_a_loss || sowing.effect == Effect::Tuzdyk)
            })
            .max_by_key(|&(_, _, margin)| margin)?;
        let (pit, stones, moves) = (sowing.landing.pit, captured(&sowing), ply as u8 / 2 + 1);
        Some(match (ply, sowing.effect == Effect::Tuzdyk) {
            (0, true) => Fault::MissesTuzdyk,
            (0, false) => Fault::MissesCapture { stones },
            (1, _) => self.allowed(&sowing)?,
            (_, true) if sowing.from.side == rival => Fault::LosesTuzdykLater { pit, moves },
            (_, false) if sowing.from.side == rival => {
                Fault::LosesStonesLater { pit, stones, moves }
            }
            (_, true) => Fault::MissesTuzdykLater { moves },
            (_, false) => Fault::MissesCaptureLater { pit, stones, moves },
        })
    }

    fn tempo(&self, most_stones: u8) -> Option<Fault> {
        if self.board_stones > most_stones {
            return None;
        }
        let rival = self.mover.other();
        let fed = |sowing: &Sowing| {
            let is_theirs = |&place: &_| sowing.after.tuzdyk_owner(place) == Some(rival);
            sowing.path().filter(is_theirs).count() as u8
        };
        let sent = |sowing: &Sowing| {
            let stays = |&place: &_| sowing.after.tuzdyk_owner(place).is_none();
            sowing
                .path()
                .filter(|place| place.side == rival)
                .filter(stays)
                .count() as u8
        };
        let more = |count: &dyn Fn(&Sowing) -> u8| {
            Some(count(&self.first)).filter(|&stones| stones > count(&self.best))
        };
        let spent = || {
            let count = |sowing: &Sowing| moves_in_hand(&sowing.after, self.mover);
            let (kept, left) = (count(&self.best)?, count(&self.first)?);
            let theirs = moves_in_hand(&self.first.after, rival)?;
            (left < kept).then_some(Fault::SpendsMoves { left, kept, theirs })
        };
        let handed = || {
            let stones = more(&sent).filter(|_| weight(&self.first) == 0)?;
            Some(Fault::HandsOverStones { stones })
        };
        more(&fed)
            .map(|stones| Fault::FeedsTuzdyk { stones })
            .or_else(handed)
            .or_else(spent)
    }

    /// As far ahead as both lines can be counted.
    fn lost_race(&self) -> Option<Fault> {
        let is_thin = self.board_stones <= THINNING_STONES;
        let late = || self.accounts().rev().take(RACE_MOVES).filter(|_| is_thin);
        late()
            .find_map(Accounts::lost_race)
            .or_else(|| late().find_map(Accounts::drained_row))
    }

    fn starved(&self) -> Option<Fault> {
        let starves = |line: &[Sowing]| {
            let end = line.last().map(|sowing| sowing.after);
            let outcome = end
                .filter(|end| end.mover() == self.mover)
                .and_then(|end| end.outcome());
            outcome.is_some_and(|it| {
                it.ending == Ending::Atsyrau && it.winner == Some(self.mover.other())
            })
        };
        let spare = moves_in_hand(&self.played.last()?.after, self.mover.other())?;
        let moves = u8::try_from(self.played.len() / 2).ok()?;
        (starves(&self.played) && !starves(&self.better))
            .then_some(Fault::RunsOutOfMoves { spare, moves })
    }

    fn broken_pit(&self) -> Option<Fault> {
        let stones = self.first.lifted;
        (stones >= BIG_PIT && self.best.lifted < BIG_PIT).then_some(Fault::BreaksBigPit { stones })
    }

    /// The first deficit at or past the horizon that the rest of the lines do not turn into a lead.
    fn slow_loss(&self) -> Option<Fault> {
        let (nearest, furthest) = (self.common_plies(HORIZON), self.accounts().next_back()?);
        let skipped = Accounts::all(&self.start, &self.played[..nearest], &self.better)
            .count()
            .saturating_sub(1);
        self.accounts()
            .skip(skipped)
            .find_map(Accounts::chief_loss)
            .filter(|_| furthest.deficit() >= 0)
    }

    /// The most plies, up to `most`, that both lines have and that end on a reply.
    fn common_plies(&self, most: usize) -> usize {
        most.min(self.played.len()).min(self.better.len()) / 2 * 2
    }

    /// How much worse the played line stands within `plies`. None if the lines are too short to say.
    fn shortfall(&self, plies: usize) -> Option<i32> {
        let last = self
            .common_plies(plies)
            .checked_sub(1)
            .filter(|&last| last > 1)?;
        let worth = |line: &[Sowing]| {
            let end = &line.get(last)?.after;
            let owns = |side| i32::from(end.tuzdyk(side).is_some());
            Some(self.lead(end) + TUZDYK_WEIGHT * (owns(self.mover) - owns(self.mover.other())))
        };
        Some(worth(&self.better)? - worth(&self.played)?)
    }

    fn lead(&self, position: &Position) -> i32 {
        i32::from(position.store(self.mover)) - i32::from(position.store(self.mover.other()))
    }
}

/// `side`'s tuzdyk or greatest capture in `line`, with its ply, and its margin over `other`.
fn unmatched(line: &[Sowing], other: &[Sowing], side: Side) -> Option<(usize, Sowing, i32)> {
    let own = |line: &[Sowing]| {
        let plies = line.iter().copied().take(HORIZON).enumerate();
        Vec::from_iter(plies.filter(|(_, sowing)| sowing.from.side == side))
    };
    let (line, other) = (own(line), own(other));
    let claims = other.iter().any(|(_, it)| it.effect == Effect::Tuzdyk);
    let most = other.iter().map(|(_, it)| captured(it)).max().unwrap_or(0);
    let margin = |sowing: &Sowing| match sowing.effect {
        Effect::Tuzdyk if !claims => TUZDYK_WEIGHT,
        _ => i32::from(captured(sowing)) - i32::from(most),
    };
    let prizes = line
        .into_iter()
        .rev()
        .map(|(ply, it)| (ply, it, margin(&it)));
    prizes.max_by_key(|&(_, _, margin)| margin)
}

pub(super) fn captured(sowing: &Sowing) -> u8 {
    match sowing.effect {
        Effect::Capture { stones } => stones,
        _ => 0,
    }
}

fn weight(sowing: &Sowing) -> i32 {
    match sowing.effect {
        Effect::Tuzdyk => TUZDYK_WEIGHT,
        _ => captured(sowing).into(),
    }
}
