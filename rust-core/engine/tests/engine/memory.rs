//! Master's memory of its openings.

use std::collections::HashSet;

use toguz_engine::{Engine, Level, Limits, RecentOpenings, book_lines};
use toguz_rules::{Game, Pit, Side};

use crate::NEVER;

const NODES: u64 = 2_000;

fn masters_move(recent: &RecentOpenings, game: &Game, seed: u64) -> Pit {
    let (master, limits) = (Level::Master.into(), Limits::nodes(NODES));
    let pit = Engine::new().play_after(recent, game, master, limits, seed, &NEVER);
    pit.unwrap()
}

fn opening(recent: &RecentOpenings, side: Side, seed: u64) -> Game {
    crate::opening(side, Limits::nodes(NODES), |game| {
        Some(masters_move(recent, game, seed))
    })
}

/// None outside the book.
fn stones_given_away(game: &Game, pit: Pit) -> Option<f32> {
    let lines = book_lines(game);
    let played = lines.iter().find(|line| line.moves[0] == pit)?;
    Some(lines[0].score.stones() - played.score.stones())
}

fn cost(games: &[Game], side: Side) -> f32 {
    let of_game = |game: &Game| -> f32 {
        let own = (side.index()..10).step_by(2);
        own.filter_map(|ply| stones_given_away(&game.truncated(ply), game.moves()[ply]))
            .sum()
    };
    games.iter().map(of_game).sum()
}

#[test]
fn any_forty_games_in_a_row_are_varied_and_more_cheaply_than_by_chance() {
    let mut recent = RecentOpenings::default();
    for side in Side::BOTH {
        let remember = |seed: u64| {
            let game = opening(&recent, side, seed);
            recent.add(&game, side);
            game
        };
        let games: Vec<Game> = (0..100).map(remember).collect();
        for run in games.windows(40) {
            let different: HashSet<_> = run.iter().map(Game::moves).collect();
            assert!(different.len() >= 25, "{side:?}: {}", different.len());
        }
        assert!(side == Side::Second || games[1..].iter().any(|it| it.moves()[0].number() == 7));

        let forgetful = |seed: u64| opening(&RecentOpenings::default(), side, seed);
        let by_chance: Vec<Game> = (0..100).map(forgetful).collect();
        let (ours, theirs) = (cost(&games, side), cost(&by_chance, side));
        assert!(ours < 0.75 * theirs, "{side:?}: {ours} and {theirs}");
    }
}

#[test]
fn nothing_is_spent_on_a_game_that_the_other_player_has_made_new() {
    let (earlier, mut recent) = (
        opening(&RecentOpenings::default(), Side::Second, 0),
        RecentOpenings::default(),
    );
    (0..2).for_each(|_| recent.add(&earlier, Side::Second));
    assert_ne!(opening(&recent, Side::Second, 0), earlier);
    for first in [6, 7, 8, 9].map(|number| Pit::new(number).unwrap()) {
        let mut game = Game::default();
        game.play(first).unwrap();
        for seed in (0..20).filter(|_| first != earlier.moves()[0]) {
            let reply = masters_move(&recent, &game, seed);
            assert!(stones_given_away(&game, reply).unwrap() <= 1.0, "{first}");
        }
    }
}

#[test]
fn only_a_whole_opening_from_the_start_is_remembered() {
    let whole = opening(&RecentOpenings::default(), Side::Second, 0);
    let mut recent = RecentOpenings::default();
    recent.add(&whole.truncated(9), Side::Second);
    recent.note_move(&whole.truncated(7), whole.moves()[7]);
    let mut set_up = Game::new(whole.position());
    for _ in 0..10 {
        let pit = set_up.position().moves().next().unwrap();
        set_up.play(pit).unwrap();
    }
    recent.add(&set_up, Side::Second);
    assert_eq!(recent, RecentOpenings::default());

    let mut by_game = RecentOpenings::default();
    by_game.add(&whole, Side::Second);
    recent.note_move(&whole.truncated(9), whole.moves()[9]);
    assert!(recent == by_game && recent != RecentOpenings::default());
}
