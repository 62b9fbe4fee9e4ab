use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use toguz_engine::{Engine, Limits, Verdict};
use toguz_rules::{BySide, Game, Pit, Place, Position, Side, TOTAL_STONES};

use crate::{NEVER, analyse};

/// Close endings of up to six stones. At least one tuzdyk stands, so that no line goes on for ever.
fn small_positions(count: usize) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut draw = |index: usize| {
        let numbers: Vec<Pit> = Pit::ALL[..8].sample(&mut random, 2).copied().collect();
        let tuzdyks = BySide {
            first: Some(numbers[0]),
            second: (!index.is_multiple_of(4)).then_some(numbers[1]),
        };
        let open: Vec<Place> = Place::all()
            .filter(|place| tuzdyks[place.side.other()] != Some(place.pit))
            .collect();
        let stones = random.random_range(3..=6);
        let mut pits = [0; 18];
        (0..stones).for_each(|_| pits[open.choose(&mut random).unwrap().index()] += 1);
        let first = 81 - random.random_range(0..=stones);
        let stores = BySide {
            first,
            second: TOTAL_STONES - stones - first,
        };
        Position::new(pits, stores, tuzdyks, Side::BOTH[index / 4 % 2]).unwrap()
    };
    (0..count).map(&mut draw).collect()
}

/// Plain minimax over every move, by the rules alone.
fn exhaust(position: Position, known: &mut HashMap<Position, Verdict>) -> Verdict {
    if let Some(outcome) = position.outcome() {
        return match outcome.winner {
            Some(winner) if winner == position.mover() => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        };
    }
    if let Some(&verdict) = known.get(&position) {
        return verdict;
    }
    let results: Vec<Verdict> = position
        .moves()
        .map(|pit| -exhaust(position.play(pit).unwrap(), known))
        .collect();
    let best = [Verdict::Win, Verdict::Draw]
        .into_iter()
        .find(|verdict| results.contains(verdict))
        .unwrap_or(Verdict::Loss);
    known.insert(position, best);
    best
}

#[test]
fn proofs_match_exhaustive_search() {
    // One engine for all, so that table entries are shared between different stores.
    let (mut engine, mut known, mut seen) = (Engine::new(), HashMap::new(), HashMap::new());
    for position in small_positions(400) {
        let truth = exhaust(position, &mut known);
        assert_eq!(
            engine.solve(&position, Limits::default(), &NEVER),
            Some(truth),
            "{position:?}"
        );
        *seen.entry(truth).or_insert(0) += 1;

        for line in analyse(&Game::new(position), Limits::nodes(50_000).with_lines(9)).lines {
            let truth = -exhaust(position.play(line.moves[0]).unwrap(), &mut known);
            assert_eq!(line.score.proof(), Some(truth), "{position:?} {line:?}");
        }
    }
    assert!(
        seen.len() == 3 && seen.values().all(|&count| count >= 40),
        "{seen:?}"
    );
}

#[test]
fn a_starved_solver_says_nothing_false() {
    let (mut known, mut unknown) = (HashMap::new(), 0);
    for (nodes, position) in (1..).zip(small_positions(100)) {
        match Engine::new().solve(&position, Limits::nodes(nodes), &NEVER) {
            Some(verdict) => assert_eq!(verdict, exhaust(position, &mut known), "{position:?}"),
            None => unknown += 1,
        }
    }
    assert!((1..100).contains(&unknown));
}

/// The same board with `stones` in the first player's pit 9, at every split of the rest that leaves the game open.
fn with_hoard(position: &Position, stones: u8) -> Vec<Position> {
    let mut pits = [0; 18];
    Place::all().for_each(|place| pits[place.index()] = position.stones(place));
    pits[8] = stones;
    let stored = TOTAL_STONES - pits.iter().sum::<u8>();
    let tuzdyks = BySide {
        first: position.tuzdyk(Side::First).map(|place| place.pit),
        second: position.tuzdyk(Side::Second).map(|place| place.pit),
    };
    let split = |first| {
        let second = stored - first;
        Position::new(pits, BySide { first, second }, tuzdyks, position.mover()).unwrap()
    };
    (stored - 81..=81).map(split).collect()
}

#[test]
fn a_proof_is_reused_for_another_hoard_only_where_it_holds() {
    let (mut engine, mut known) = (Engine::new(), HashMap::new());
    let small = small_positions(200).into_iter();
    let small = small.filter(|position| position.board_stones() <= 5);
    for position in small.flat_map(|it| (0..=3).flat_map(move |stones| with_hoard(&it, stones))) {
        assert_eq!(
            engine.solve(&position, Limits::default(), &NEVER),
            Some(exhaust(position, &mut known)),
            "{position:?}"
        );
    }
}

#[test]
fn a_hoard_that_the_defender_can_capture_is_not_left_out_of_a_proof() {
    // The only move lands in the hoard. It leaves an even one alone, and wins by taking an odd one.
    let mut engine = Engine::new();
    let mut solve =
        |fen| engine.solve(&Position::from_fen(fen).unwrap(), Limits::default(), &NEVER);
    assert_eq!(solve("10S,8/8,2S 71 79 N"), Some(Verdict::Loss));
    assert_eq!(solve("10S,8/8,3S 71 78 N"), Some(Verdict::Win));
}

#[test]
fn the_search_saves_a_proof_from_a_misjudged_start() {
    // The network alone has the mover six stones behind.
    let position = Position::from_fen("4S,2S,1S,t,3S,1,2S,2/3,4S,t,1S,2S,1S,4S 71 67 S").unwrap();
    let verdict = Engine::new().solve(&position, Limits::nodes(500_000), &NEVER);
    assert_eq!(verdict, Some(Verdict::Win));
}

#[test]
fn a_run_of_threats_is_found_however_long_the_defender_could_wait() {
    // Outlasting the loser takes millions of nodes.
    for (fen, truth) in [
        (
            "2S,2S,3S,3S,1S,1S,2S,1,2S/t,5,1S,1,1S 80 64 N",
            Verdict::Loss,
        ),
        ("2S,2S,3S,2S,2S,3,2S/t,4,1S,4S,3S,1S 76 64 S", Verdict::Win),
        ("2S,3S,3S,6S,5/3,2S,2S,1,2S,2S,2S 62 76 N", Verdict::Win),
    ] {
        let position = Position::from_fen(fen).unwrap();
        let verdict = Engine::new().solve(&position, Limits::nodes(300_000), &NEVER);
        assert_eq!(verdict, Some(truth), "{fen}");
    }
}
