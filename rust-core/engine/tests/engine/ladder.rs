use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use toguz_engine::{Engine, Level, Limits, Opponent};
use toguz_rules::{Effect, Game, Pit, Side, Sowing};

use crate::{NEVER, play_out, stages};

fn play(opponent: Opponent, game: &Game, seed: u64) -> Option<Pit> {
    Engine::new().play(game, opponent, Limits::default(), seed, &NEVER)
}

fn below_master() -> impl Iterator<Item = Opponent> {
    Opponent::all().filter(|&opponent| opponent < Level::Master.into())
}

/// The percentage that `first` scores, with each colour by turns.
fn score(
    games: u64,
    mut first: impl FnMut(&Game, u64) -> Option<Pit>,
    mut second: impl FnMut(&Game, u64) -> Option<Pit>,
) -> u64 {
    let half_points = |seed: u64| {
        let side = Side::BOTH[seed as usize % 2];
        let game = play_out(Game::default(), |game| {
            if game.position().mover() == side {
                first(game, seed)
            } else {
                second(game, !seed)
            }
        });
        game.outcome()
            .unwrap()
            .winner
            .map_or(1, |winner| 2 * u64::from(winner == side))
    };
    50 * (0..games).map(half_points).sum::<u64>() / games
}

#[test]
fn numbers_ids_and_levels_name_the_same_rungs() {
    let ladder: Vec<Opponent> = Opponent::all().collect();
    for &opponent in &ladder {
        assert_eq!(Opponent::new(opponent.number()), Some(opponent));
        assert_eq!(Opponent::from_id(opponent.id()), Some(opponent));
    }
    assert_eq!([0, ladder.len() + 1].map(Opponent::new), [None; 2]);
    assert!(ladder.is_sorted_by(|lower, upper| lower.rating() + 70 <= upper.rating()));
    assert_eq!(
        ladder
            .iter()
            .filter_map(|opponent| opponent.level())
            .collect::<Vec<_>>(),
        Level::ALL
    );
    assert_eq!(
        Level::ALL.map(|level| Opponent::from(level).id()),
        ["hare", "foal", "eagle", "samruk"]
    );
}

#[test]
fn the_gentlest_is_a_little_better_than_chance() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let gentlest = Opponent::new(1).unwrap();
    let score = score(
        400,
        |game, seed| play(gentlest, game, seed),
        |game, _| game.position().moves().choose(&mut random),
    );
    assert!((62..=78).contains(&score), "{score}%");
}

/// Above the argali a match takes minutes, and the opponents differ only in how far they search.
#[test]
fn each_opponent_beats_the_one_below_but_not_always() {
    let ladder: Vec<Opponent> = Opponent::all()
        .take_while(|opponent| opponent.id() != "leopard")
        .collect();
    for pair in ladder.windows(2) {
        let score = score(
            if pair[1].id() == "argali" { 60 } else { 120 },
            |game, seed| play(pair[1], game, seed),
            |game, seed| play(pair[0], game, seed),
        );
        assert!(
            (56..=90).contains(&score),
            "{} scores {score}% against {}",
            pair[1].id(),
            pair[0].id()
        );
    }
}

#[test]
fn below_master_a_move_depends_only_on_the_game_and_the_seed() {
    let mut used = Engine::new();
    for game in stages(1).iter().step_by(41) {
        for opponent in below_master() {
            let threads = Limits::default().with_threads(3);
            assert_eq!(
                used.play(game, opponent, threads, 7, &NEVER),
                play(opponent, game, 7),
                "{}",
                opponent.id()
            );
        }
    }
}

#[test]
fn each_opponent_with_a_book_varies_its_opening_with_each_colour_and_opens_as_people_do() {
    let limits = Limits::nodes(2_000);
    for opponent in Opponent::all().skip_while(|opponent| opponent.id() != "owl") {
        for side in Side::BOTH {
            let opening = |seed: u64| {
                let choose = |game: &Game| Engine::new().play(game, opponent, limits, seed, &NEVER);
                crate::opening(side, limits, choose).moves().to_vec()
            };
            let different: HashSet<_> = (0..40).map(opening).collect();
            assert!(
                different.len() >= 25,
                "{} {side:?}: {}",
                opponent.id(),
                different.len()
            );
            assert!(side == Side::Second || different.iter().any(|moves| moves[0].number() == 7));
        }
    }
}

#[test]
fn a_taste_shows_against_both_neighbours() {
    let games = stages(40);
    let total = |id: &str, measure: fn(&Sowing) -> u32| -> u32 {
        let opponent = Opponent::from_id(id).unwrap();
        let sow = |(game, seed): (&Game, u64)| {
            game.position()
                .sow(play(opponent, game, seed).unwrap())
                .unwrap()
        };
        games.iter().zip(0..).map(|turn| measure(&sow(turn))).sum()
    };
    let claims: fn(&Sowing) -> u32 = |sowing| (sowing.effect == Effect::Tuzdyk).into();
    let keeps_big_pits: fn(&Sowing) -> u32 = |sowing| (sowing.lifted < 12).into();
    let trades: fn(&Sowing) -> u32 = |sowing| {
        let left = sowing
            .after
            .moves()
            .map(|pit| sowing.after.play(pit).unwrap().board_stones())
            .min();
        162 - u32::from(left.unwrap_or(0))
    };
    for (id, neighbours, measure) in [
        ("marmot", ["foal", "saiga"], keeps_big_pits),
        ("saiga", ["marmot", "fox"], trades),
        ("fox", ["saiga", "camel"], claims),
        ("camel", ["fox", "wolf"], keeps_big_pits),
        ("wolf", ["camel", "aldar"], trades),
        ("aldar", ["wolf", "eagle"], claims),
    ] {
        assert!(
            neighbours
                .iter()
                .all(|other| total(id, measure) > total(other, measure)),
            "{id}"
        );
    }
}
