//! Which position comes next: by the rating, by the date, from the list, or because it is due.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use toguz_coach::puzzles::{self, Puzzle};

use super::record::{is_fresh, is_solved, solver_rating};
use super::written::Written;
use crate::game::Recall;
use crate::route::{PuzzleRun, PuzzleVisit, SolvingRoute};
use crate::runtime::Context;

/// Puzzles this far below the rating are solved about two times in three.
const EASING: i32 = 100;
/// While the rating is new, each solution in a row aims this much higher, so that a master is soon met.
const STRIDE: i32 = 120;
const NEW_ATTEMPTS: usize = 20;
/// One of this many nearest is drawn, so that a skipped puzzle does not come straight back.
const NEAREST: usize = 24;
/// The grade of each day's puzzle, from Monday.
const WEEK: [u8; 7] = [1, 1, 2, 2, 2, 2, 3];
/// A prime above the size of any grade, so that days wander through all of it.
const DAILY_STEP: i64 = 7919;

pub(super) fn daily(day: i64) -> Option<SolvingRoute> {
    // Day 0 was a Thursday.
    let grade = WEEK[(day.rem_euclid(7) as usize + 3) % 7];
    let [first, end] =
        [grade, grade + 1].map(|it| puzzles::all().partition_point(|p| p.grade < it));
    let place = day
        .wrapping_mul(DAILY_STEP)
        .checked_rem_euclid((end - first) as i64)?;
    let puzzle = puzzles::all().get(first + place as usize)?;
    Some(SolvingRoute::of(puzzle, PuzzleRun::Daily { day }))
}

/// A puzzle near the rating, and a new one as long as there are any.
pub(super) fn rated(
    theme: Option<usize>,
    not: Option<&str>,
    context: &Context,
) -> Option<SolvingRoute> {
    let results = context.progress.practice.attempts.results();
    let is_new = results.len() < NEW_ATTEMPTS;
    let run = results.take_while(|&solved| solved && is_new).count() as i32;
    let aim = solver_rating(context) - EASING + STRIDE * run;
    let (mut pool, seen): (Vec<_>, Vec<_>) = puzzles::all()
        .iter()
        .filter(|puzzle| puzzle.has_theme(theme) && Some(puzzle.fen) != not)
        .partition(|puzzle| is_fresh(puzzle, context));
    if pool.is_empty() {
        pool = seen;
    }
    let mut random = ChaCha8Rng::seed_from_u64(context.now.unix_ms as u64);
    pool.sort_by_cached_key(|puzzle| (i32::from(puzzle.rating) - aim).abs());
    pool.truncate(NEAREST);
    Some(SolvingRoute::of(
        pool.choose(&mut random)?,
        PuzzleRun::Rated { theme },
    ))
}

/// A position that is being practised.
pub(super) struct Returning {
    pub route: SolvingRoute,
    /// 0 if it is due.
    pub days_left: i64,
}

/// All that is not learnt yet, the soonest first, and the person's own mistakes before puzzles.
pub(super) fn returning(context: &Context) -> Vec<Returning> {
    let practice = &context.progress.practice;
    let own = practice.mistakes().iter();
    let own = own.map(|kept| (&kept.mistake.fen, true, kept.recall));
    let failed = practice.failed().iter();
    let failed = failed.filter(|(fen, _)| Puzzle::find(fen).is_some());
    let all = own.chain(failed.map(|(fen, &recall)| (fen, false, Some(recall))));
    let mut all = Vec::from_iter(all.filter_map(|(fen, is_own, recall)| {
        Some(Returning {
            days_left: Recall::days_left(recall, context.now)?,
            route: SolvingRoute {
                fen: fen.clone(),
                is_own,
                run: PuzzleRun::Due,
                moves: Vec::new(),
                visit: PuzzleVisit::default(),
                written: None,
            },
        })
    }));
    all.sort_by_key(|it| it.days_left);
    all
}

/// What "Next" leads to. None at the end of the run.
pub(super) fn after(current: &SolvingRoute, context: &Context) -> Option<SolvingRoute> {
    if let Some(task) = &current.written {
        return Written::after(task, context).map(SolvingRoute::of_written);
    }
    match current.run {
        PuzzleRun::Listed(selection) => {
            let later = puzzles::all().get(Puzzle::find(&current.fen)?.number..)?;
            let is_wanted = |it: &&Puzzle| it.has_theme(selection.theme) && !is_solved(it, context);
            Some(SolvingRoute::of(later.iter().find(is_wanted)?, current.run))
        }
        PuzzleRun::Rated { theme } => rated(theme, Some(&current.fen), context),
        PuzzleRun::Daily { .. } => rated(None, Some(&current.fen), context),
        PuzzleRun::Due => {
            let due = returning(context)
                .into_iter()
                .filter(|it| it.days_left == 0);
            let due: Vec<_> = due.map(|it| it.route).collect();
            // One that is skipped is still due, and is passed over.
            let skipped = due.iter().position(|route| route.fen == current.fen);
            due.into_iter().nth(skipped.map_or(0, |place| place + 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_puzzle_of_the_day_comes_twice_in_a_year_and_any_day_has_one() {
        let year = (20_000..20_365).map(|day| daily(day).unwrap().fen);
        assert_eq!(BTreeSet::from_iter(year).len(), 365);
        assert!(
            [i64::MIN, -1, i64::MAX]
                .map(daily)
                .iter()
                .all(Option::is_some)
        );
    }
}
