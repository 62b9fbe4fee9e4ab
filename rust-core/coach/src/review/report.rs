//! A finished review, as it is shown and kept. Moves are pit numbers.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use toguz_engine::{Engine, Line, Verdict};
use toguz_rules::{Game, Pit, Side};

use super::assessment::{Assessment, for_side};
use super::marks::{Marking, severity};
use super::probe::Choice;
use super::reviewer::Reviewer;

/// Raise it when the judging or the engine changes, and the reviews that were kept are made anew.
pub const VERSION: u32 = 4;
/// A move that gives up no more chance than this, or no more stones, is about as good as the best.
pub(super) const AS_GOOD: f32 = 0.05;
pub(super) const AS_GOOD_STONES: f32 = 0.75;
/// The best move is a find if every other gives up this much.
const FIND: f32 = 0.12;

/// How bad a marked move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A change in the result of perfect play, proved on both sides of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thrown {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

/// What decided the game. The plies are those of the player who is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Story {
    /// Nobody is clearly ahead at the end, and no win was thrown away.
    Balanced,
    Move {
        ply: usize,
    },
    Slide {
        first: usize,
        last: usize,
        worst: usize,
    },
    /// One side is beaten, and none of its moves can be blamed.
    Unexplained,
}

/// A marked move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flaw {
    pub severity: Severity,
    pub thrown: Option<Thrown>,
    pub stones_lost: u32,
    /// The move, and the play that punishes it.
    pub played: Vec<u8>,
    /// The best move, and the play expected after it.
    pub better: Vec<u8>,
    /// Every move that is about as good as the best, which is among them.
    pub good: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    /// From 0 to 100. None for a player who had no choice to make.
    pub accuracy: Option<u8>,
    /// Of the moves with a choice, those that were the engine's own or as good.
    pub best_moves: usize,
    pub choices: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The first player's chance of winning in each position.
    pub chances: Vec<f32>,
    /// By ply.
    pub flaws: BTreeMap<usize, Flaw>,
    /// The plies at which the only good move was found.
    pub finds: Vec<usize>,
    /// By ply, the moves that strong players commonly choose, with the stones that the engine finds them to give up.
    pub theory: BTreeMap<usize, u32>,
    pub story: Story,
    /// By [`Side::index`].
    pub performances: [Performance; 2],
}

impl Report {
    /// None if the recorded `winner` ended behind on the board, since no move then decided the game.
    pub fn story_of(&self, winner: Option<Side>) -> Option<Story> {
        let is_behind = |side| {
            self.chances
                .last()
                .is_some_and(|&end| for_side(side, end) < 0.5)
        };
        Some(self.story).filter(|&story| story == Story::Balanced || !winner.is_some_and(is_behind))
    }

    /// Uses the spare cores, whose number does not change the result. None if `stop` is set meanwhile.
    pub fn of(game: &Game, engine: &mut Engine, stop: &AtomicBool) -> Option<Self> {
        let mut reviewer = Reviewer::new(game.clone());
        reviewer.run(engine, stop, &|_| {});
        reviewer.report()
    }
}

/// The moves of a line in a report.
pub fn pits(numbers: &[u8]) -> Vec<Pit> {
    numbers
        .iter()
        .map_while(|&number| Pit::new(number))
        .collect()
}

fn numbers(line: &Line) -> impl Iterator<Item = u8> {
    line.moves.iter().map(|pit| pit.number())
}

impl Reviewer {
    /// The first player's chance in the last positions, as far back as they have been seen.
    pub fn chances_so_far(&self) -> Vec<f32> {
        self.curve(&self.assess(), |it| severity(it).is_some())
    }

    /// None until nothing is left to ask.
    pub fn report(&self) -> Option<Report> {
        if self.first_seen() > 0 || !self.next_round().is_empty() {
            return None;
        }
        let assessments = self.assess();
        let marking = Marking::of(self, &assessments);
        let flaw =
            |it: &Assessment| Some((it.ply, self.flaw(it, *marking.severities.get(&it.ply)?)?));
        let finds = assessments
            .iter()
            .filter(|it| marking.is_punished_by(it) && self.is_only_move(it.ply));
        Some(Report {
            flaws: assessments.iter().filter_map(flaw).collect(),
            finds: finds.map(|it| it.ply).collect(),
            performances: Side::BOTH.map(|side| performance(&assessments, side)),
            theory: assessments
                .iter()
                .filter(|it| it.is_theory)
                .map(|it| (it.ply, it.stones_lost.round() as u32))
                .collect(),
            story: marking.story,
            chances: marking.curve,
        })
    }

    /// The move that should have been played at a marked `ply`, and what follows it.
    pub(super) fn better_line(&self, ply: usize) -> Option<&Line> {
        let (known, played) = (self.knowledge.get(ply)?, self.game.moves().get(ply));
        let is_other = |line: &&Line| line.moves.first() != played;
        let options = || {
            known
                .options
                .iter()
                .flatten()
                .filter(|it| is_other(&&it.line))
        };
        let proved = options().find(|it| it.proof.is_some() && it.proof == known.proof);
        let is_refuted = |line: &Line| {
            let same = options().find(|it| it.line.moves.first() == line.moves.first());
            same.is_some_and(|it| it.proof == Some(Verdict::Loss))
        };
        let searched = known.best.as_ref().filter(is_other);
        let unrefuted = options().map(|it| &it.line).find(|line| !is_refuted(line));
        (proved.map(|it| &it.line))
            .or(searched.filter(|line| !is_refuted(line)))
            .or(unrefuted)
            .or(searched)
    }

    fn flaw(&self, assessment: &Assessment, severity: Severity) -> Option<Flaw> {
        let lines = self.knowledge[assessment.ply].sequels.as_ref()?;
        let [punishment, better] = lines
            .each_ref()
            .map(|line| Vec::from_iter(line.iter().map(|pit| pit.number())));
        let (played, best) = (*punishment.first()?, *better.first()?);
        let mut good = self.good_moves(assessment);

        good.retain(|&pit| pit != played && pit != best);
        good.insert(0, best);
        Some(Flaw {
            severity,
            thrown: assessment.thrown,
            stones_lost: assessment.stones_lost.round().max(1.0) as u32,
            played: punishment,
            better,

            good,
        })
    }

    fn good_moves(&self, assessment: &Assessment) -> Vec<u8> {
        let known = &self.knowledge[assessment.ply];
        let options = known.options.as_deref().unwrap_or_default();
        let chance = |lead| self.odds(assessment.ply).chance(lead);
        let top = options.first().map_or(0.0, |it| it.line.score.stones());
        let is_good = |choice: &&Choice| {
            let lead = choice.line.score.stones();
            match choice.proof {
                Some(proof) if assessment.thrown.is_some() => Some(proof) == known.proof,
                Some(proof @ (Verdict::Win | Verdict::Loss)) => proof == Verdict::Win,
                _ => {
                    top - lead <= AS_GOOD_STONES
                        || chance(top) - chance(lead) <= AS_GOOD.min(assessment.loss / 2.0)
                }
            }
        };
        options
            .iter()
            .filter(is_good)
            .filter_map(|it| numbers(&it.line).next())
            .collect()
    }

    fn is_only_move(&self, ply: usize) -> bool {
        let Some([best, second, ..]) = self.knowledge[ply].options.as_deref() else {
            return false;
        };
        let chance = |choice: &Choice| self.odds(ply).chance(choice.line.score.stones());
        best.line.moves.first() == self.game.moves().get(ply)
            && second.proof != Some(Verdict::Win)
            && chance(best) - chance(second) >= FIND
    }
}

/// A move scores less the more chance and stones it gives up, and counts for less the more nearly
/// the game was decided, or a long lost ending would pass for accurate play.
fn performance(assessments: &[Assessment], side: Side) -> Performance {
    let choices = || {
        assessments
            .iter()
            .filter(|it| it.side == side && !it.is_forced && (!it.is_theory || it.is_first_choice))
    };
    let score = |it: &Assessment| (-it.loss / 0.08 - it.stones_lost / 10.0).exp();
    let weight = |it: &Assessment| 0.1 + (4.0 * it.before * (1.0 - it.before)).max(4.0 * it.loss);
    let total: f32 = choices().map(weight).sum();
    let scored: f32 = choices().map(|it| score(it) * weight(it)).sum();
    Performance {
        accuracy: (total > 0.0).then(|| (100.0 * scored / total).round() as u8),
        best_moves: choices()
            .filter(|it| it.stones_lost < 0.1 && it.thrown.is_none())
            .count(),
        choices: choices().count(),
    }
}
