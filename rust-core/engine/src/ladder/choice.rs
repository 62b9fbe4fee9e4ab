//! How an opponent comes to its move.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use toguz_rules::{Game, PITS_PER_ROW, Pit};

use super::amateur::Look;
use super::daring::Daring;
use super::rungs::Manner;
use super::{Opponent, RecentOpenings, novelty, opening};
use crate::score::STONE;
use crate::table::key;
use crate::{Engine, Limits, book};

/// The opening is so sharp that choosing only among near equals gives a handful of games.
const LOOSE_PLIES: usize = 8;
const LOOSE_REACH: i32 = 11 * STONE;
/// Out of the book, Master still has its whim for this long.
const VARIED_PLIES: usize = 16;

impl Engine {
    /// The move that `opponent` plays, or `None` if the game is over. It depends only
    /// on the game and `seed`, unless `limits` or `stop` cut it short.
    pub fn play(
        &mut self,
        game: &Game,
        opponent: Opponent,
        limits: Limits,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Pit> {
        self.play_after(
            &RecentOpenings::default(),
            game,
            opponent,
            limits,
            seed,
            stop,
        )
    }

    /// The same, but Master gives stones away for variety only if the game would repeat `recent` ones.
    pub fn play_after(
        &mut self,
        recent: &RecentOpenings,
        game: &Game,
        opponent: Opponent,
        limits: Limits,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Pit> {
        if game.outcome().is_some() {
            return None;
        }
        let position = game.position();
        if position.moves().count() == 1 {
            return position.moves().next();
        }
        let rung = opponent.rung();
        let mut random = ChaCha8Rng::seed_from_u64(seed ^ key(&position));
        let mut biases = std::array::from_fn(|_| random.random_range(0..=rung.whim));
        let mut avoided = None;
        let (own, book_reach) = match rung.manner {
            Manner::Counts(novice) => return novice.choose(&position, biases),
            Manner::Looks(amateur) => {
                let evaluator = &self.judgement.get_or_insert_default().evaluator;
                return Look {
                    amateur,
                    evaluator,
                    seed,
                }
                .choose(&position, biases);
            }
            Manner::Searches { nodes } if opening::is_within(game, LOOSE_PLIES) => {
                let limits = Limits::nodes(5 * nodes)
                    .within(limits)
                    .with_lines(PITS_PER_ROW);
                return opening::choose(
                    &self.analyse(game, limits, stop, |_| {}).lines,
                    LOOSE_REACH,
                    &mut random,
                );
            }
            Manner::Searches { nodes } => (Limits::nodes(nodes), None),
            Manner::Studied { nodes, reach } => (Limits::nodes(nodes), Some(reach)),
            Manner::Masterly { nodes, time, reach } => {
                if !opening::is_within(game, VARIED_PLIES) {
                    biases = [0; PITS_PER_ROW];
                }
                avoided = recent.to_avoid(game);
                (Limits::nodes(nodes).within(Limits::time(time)), Some(reach))
            }
        };
        let limits = own.within(limits);
        let from_book = |reach: i32| {
            let page = book::analyse(game, &limits.with_lines(PITS_PER_ROW)).map(|page| page.lines);
            let is_free = avoided.as_ref().is_some_and(Vec::is_empty);
            if opening::is_within(game, Daring::PLIES) && !is_free {
                let mut search = |lines| self.analyse(game, limits.with_lines(lines), stop, |_| {});
                let rank = |lines| page.unwrap_or_else(|| search(lines).lines);
                return match avoided {
                    Some(avoided) => novelty::choose(game, &avoided, rank),
                    None => opening::vary(game, rank, &mut random),
                };
            }
            let lines = page?;
            // A side that is ahead can afford more variety.
            let surplus = opening::lead(lines.first()?).clamp(0, 4 * reach);
            opening::choose(&lines, reach + surplus / 4, &mut random)
        };
        book_reach.and_then(from_book).or_else(|| {
            self.think(game, limits, biases, stop, &mut |_| {})
                .best_move()
        })
    }
}
