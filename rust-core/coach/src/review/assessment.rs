//! What each move cost, and the graph that those costs draw.

use toguz_engine::{Odds, Popularity, Verdict};
use toguz_rules::Side;

use super::report::Thrown;
use super::reviewer::Reviewer;

/// This many are on the board for about the first two moves of each player.
const OPENING_STONES: u8 = 138;
/// 82 to 80.
const NARROWEST_WIN: f32 = 2.0;
/// A move that leaves this chance has spoilt nothing.
const STILL_WINNING: f32 = 0.8;
/// With so few stones, a move that seems to keep the win most often provably does.
const COUNTABLE_STONES: u8 = 48;
/// The most that the graph moves in a ply for what only hindsight shows.
const DRIFT: f32 = 0.04;
/// The most that it moves for the loss of a move that has no mark.
const UNMARKED_STEP: f32 = 0.07;

/// One move, for the player who made it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assessment {
    pub ply: usize,
    pub side: Side,
    /// The chance of winning with the best move.
    pub before: f32,
    /// How much of that chance the move gave up.
    pub loss: f32,
    pub stones_lost: f32,
    /// How much worse the move turned out than the search before it thought, even if it chose it.
    pub surprise: f32,
    pub thrown: Option<Thrown>,
    pub is_first_choice: bool,
    pub is_forced: bool,
    pub is_opening: bool,
    /// Strong players commonly choose it.
    pub is_theory: bool,
    /// The result is proved both before and after it.
    pub is_proved: bool,
    /// Whatever it cost, it is theory, it keeps a win in hand, or there was nothing left to lose.
    pub is_safe: bool,
}

fn chance_when(verdict: Verdict) -> f32 {
    match verdict {
        Verdict::Win => 1.0,
        Verdict::Draw => 0.5,
        Verdict::Loss => 0.0,
    }
}

/// The first player's chance of winning, from this side's view.
pub fn for_side(side: Side, chance_of_first: f32) -> f32 {
    match side {
        Side::First => chance_of_first,
        Side::Second => 1.0 - chance_of_first,
    }
}

impl Reviewer {
    /// The final lead that the player to move can expect.
    fn lead(&self, ply: usize) -> f32 {
        let (known, position) = (&self.knowledge[ply], &self.game.positions()[ply]);
        let held = |side| f32::from(position.store(side) + position.row_stones(side));
        let counted = || held(position.mover()) - held(position.mover().other());
        let lead = known
            .best
            .as_ref()
            .map_or_else(counted, |best| best.score.stones());
        match known.proof {
            Some(Verdict::Win) => lead.max(NARROWEST_WIN),
            Some(Verdict::Draw) => 0.0,
            Some(Verdict::Loss) => lead.min(-NARROWEST_WIN),
            None => lead,
        }
    }

    pub(super) fn odds(&self, ply: usize) -> Odds {
        let usual = || Odds::usual(self.game.positions()[ply].board_stones());
        let best = self.knowledge[ply].best.as_ref();
        best.map_or_else(usual, |best| best.score.odds())
    }

    fn chance(&self, ply: usize) -> f32 {
        let estimate = || self.odds(ply).chance(self.lead(ply));
        self.knowledge[ply].proof.map_or_else(estimate, chance_when)
    }

    /// The moves that have been seen, in the order of play.
    pub(super) fn assess(&self) -> Vec<Assessment> {
        let plies = self.game.moves().len();
        // The lead in the position after the move, given all that followed it.
        let mut hindsight = self.lead(plies);
        let assess = |ply| {
            let assessment = self.assess_move(ply, -hindsight);
            hindsight = if assessment.is_first_choice || self.knowledge[ply].proof.is_some() {
                // Far along a line the game has left what the search could have meant.
                (self.lead(ply) - hindsight) / 2.0
            } else {
                self.lead(ply).max(-hindsight)
            };
            assessment
        };
        let mut assessments = Vec::from_iter((self.first_seen()..plies).rev().map(assess));
        assessments.reverse();
        assessments
    }

    fn assess_move(&self, ply: usize, in_hindsight: f32) -> Assessment {
        let (known, position) = (&self.knowledge[ply], &self.game.positions()[ply]);
        let kept = self.knowledge[ply + 1].proof.map(|verdict| -verdict);
        let thrown = match (known.proof, kept) {
            (Some(Verdict::Win), Some(Verdict::Draw)) => Some(Thrown::WinToDraw),
            (Some(Verdict::Win), Some(Verdict::Loss)) => Some(Thrown::WinToLoss),
            (Some(Verdict::Draw), Some(Verdict::Loss)) => Some(Thrown::DrawToLoss),
            _ => None,
        };
        let is_proved = known.proof.is_some() && kept.is_some();
        let choice = known.best.as_ref().and_then(|best| best.moves.first());
        let is_first_choice = choice == self.game.moves().get(ply) && thrown.is_none();

        // An estimate is only compared with an estimate, or the first proof would look like a blunder.
        // And the move gets the benefit of any doubt that the rest of the game has raised.
        let chance = |lead| self.odds(ply).chance(lead);
        let (best, direct) = (self.lead(ply), -self.lead(ply + 1));
        let played = if kept.is_some() {
            direct
        } else {
            direct.max(in_hindsight)
        };
        let (loss, stones_lost) = match is_first_choice {
            true => (0.0, 0.0),
            false if is_proved => (self.chance(ply) + self.chance(ply + 1) - 1.0, best - played),
            false => (chance(best) - chance(played), best - played),
        };
        let is_theory =
            Popularity::of(position).is_some_and(|it| it.is_theory(self.game.moves()[ply]));
        let is_counted_win =
            position.board_stones() <= COUNTABLE_STONES && played >= NARROWEST_WIN / 2.0;
        Assessment {
            ply,
            side: position.mover(),
            before: self.chance(ply),
            loss: loss.max(0.0),
            stones_lost: stones_lost.max(0.0),
            surprise: chance(best) - chance(direct.min(in_hindsight)),
            thrown,
            is_first_choice,
            is_forced: position.moves().count() == 1,
            is_opening: position.board_stones() >= OPENING_STONES,
            is_theory,
            is_proved,
            is_safe: thrown.is_none()
                && (is_theory
                    || known.proof == Some(Verdict::Loss)
                    || is_proved
                    || kept == Some(Verdict::Win)
                    || is_counted_win
                    || chance(played) >= STILL_WINNING),
        }
    }

    /// The first player's chance in each position that has been seen. It is drawn from the end, so
    /// that it steps where a move lost something, and slopes where the search only saw further.
    pub(super) fn curve(
        &self,
        assessments: &[Assessment],
        is_marked: impl Fn(&Assessment) -> bool,
    ) -> Vec<f32> {
        let plies = self.game.moves().len();
        if self.first_seen() > plies {
            return Vec::new();
        }
        let mut later = for_side(self.game.position().mover(), self.chance(plies));
        let mut curve = vec![later];
        for assessment in assessments.iter().rev() {
            let after = for_side(assessment.side, later);
            let chance = if self.knowledge[assessment.ply].proof.is_some() {
                assessment.before
            } else if is_marked(assessment) {
                assessment.before.max(after + assessment.loss).min(0.999)
            } else {
                let explained = after + assessment.loss.min(UNMARKED_STEP);
                (explained + (assessment.before - explained).clamp(-DRIFT, DRIFT))
                    .clamp(0.001, 0.999)
            };
            later = for_side(assessment.side, chance);
            curve.push(later);
        }
        curve.reverse();
        curve
    }
}
