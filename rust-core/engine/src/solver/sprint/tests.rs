//! Endings small enough to check are proved by habit before any sprint begins, so these call it directly.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use toguz_rules::vector::Portable;
use toguz_rules::{BySide, Pit, Side, TOTAL_STONES};

use super::*;
use crate::Limits;
use crate::budget::Budget;
use crate::judgement::Judgement;
use crate::search::{Memory, Searcher};
use crate::table::Table;

const STONES: u8 = 5;

/// 82 if the first player wins, 81 for a draw and otherwise 80, by plain minimax.
fn total(position: Position, known: &mut HashMap<Position, u8>) -> u8 {
    if let Some(outcome) = position.outcome() {
        return match outcome.winner {
            Some(Side::First) => 82,
            None => 81,
            Some(Side::Second) => 80,
        };
    }
    if let Some(&total) = known.get(&position) {
        return total;
    }
    let totals = position
        .moves()
        .map(|pit| total(position.play(pit).unwrap(), known));
    let best = if position.mover() == Side::First {
        totals.max()
    } else {
        totals.min()
    };
    known.insert(position, best.unwrap());
    best.unwrap()
}

/// Each board comes with ever smaller stores for the first player, where an earlier proof may not hold.
fn endings() -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut endings = Vec::new();
    for _ in 0..150 {
        let mut pits = [0; 2 * PITS_PER_ROW];
        (0..STONES).for_each(|_| pits[random.random_range(0..2 * PITS_PER_ROW)] += 1);
        let tuzdyks = BySide {
            first: None,
            second: Pit::new(random.random_range(1..=8)),
        };
        endings.extend((81 - STONES..=80).rev().filter_map(|first| {
            let second = TOTAL_STONES - STONES - first;
            Position::new(pits, BySide { first, second }, tuzdyks, Side::First).ok()
        }));
    }
    endings.retain(|position| position.outcome().is_none());
    endings
}

#[test]
fn a_sprint_proves_and_files_only_what_is_true() {
    const BUCKETS: usize = 1 << 16;
    let (judgement, never) = (Judgement::default(), AtomicBool::new(false));
    let [table, proofs] = [BUCKETS; 2].map(Table::new);
    let search = Searcher {
        simd: Portable,
        evaluator: &judgement.evaluator,
        margins: &judgement.margins,
        table: &table,
        memory: &mut Memory::new(BUCKETS),
        budget: &mut Budget::new(&Limits::default(), &never),
    };
    let mut solver = Solver::new(search, &judgement.order, &proofs);
    solver.allow(u64::MAX);

    let (mut known, mut holding, mut proved) = (HashMap::new(), 0, 0);
    for (position, target) in endings().into_iter().flat_map(|it| [(it, 81), (it, 82)]) {
        let claim = Claim {
            target,
            patience: 0,
        };
        let holds = total(position, &mut known) >= target;
        let is_proved = solver.sprints(&position, claim, 2_000);
        assert!(holds || !is_proved, "{position:?} {target}");
        let mut has_move_on_file = false;
        for child in position.moves().map(|pit| position.play(pit).unwrap()) {
            let finding = match claim.evident(Portable, &child, WAITING) {
                Finding::Open => File::of_defenders_turn(&child).consult(&proofs, claim),
                evident => evident,
            };
            if matches!(finding, Finding::Holds(_)) {
                assert!(total(child, &mut known) >= target, "{child:?} {target}");
                has_move_on_file = true;
            }
        }
        assert!(has_move_on_file || !is_proved, "{position:?} {target}");
        (holding, proved) = (holding + u32::from(holds), proved + u32::from(is_proved));
    }
    assert!(
        holding > 100 && proved > holding / 2,
        "{proved} of {holding}"
    );
}
