//! One whole search: deepening, with turns for the solver in between.

use toguz_rules::vector::{Simd, Task};
use toguz_rules::{Game, PITS_PER_ROW, WINNING_STORE};

use crate::budget::Budget;
use crate::judgement::Judgement;
use crate::repetition::history_allows_proof;
use crate::score::STONE;
use crate::search::{Candidate, MAX_DEPTH, Memory, Searcher};
use crate::solver::Solver;
use crate::table::Table;
use crate::{Analysis, Limits, Line, Odds, Score, Verdict, finish};

/// The solver waits for this many nodes, so that the scores beside its proofs are sound.
const NODES_BEFORE_SOLVING: u64 = 8_000;
/// In a tiny ending the depths run out before the nodes mount up.
const DEPTHS_BETWEEN_SOLVING: u32 = 20;
/// With more stones than this on the board, only a lopsided game can be proved.
const SOLVABLE_STONES: u8 = 36;

pub(crate) struct Think<'a, F> {
    pub(crate) game: &'a Game,
    pub(crate) limits: Limits,
    /// Added to each move's lead when choosing among them.
    pub(crate) biases: [i32; PITS_PER_ROW],
    pub(crate) judgement: &'a Judgement,
    pub(crate) memory: &'a mut Memory,
    pub(crate) table: &'a Table,
    pub(crate) proofs: &'a Table,
    pub(crate) budget: Budget<'a>,
    pub(crate) on_depth: F,
}

impl<F: FnMut(&Analysis)> Task for Think<'_, F> {
    type Output = Analysis;

    fn run<S: Simd>(mut self, simd: S) -> Analysis {
        let position = self.game.position();
        let mut candidates = self.searcher(simd).candidates(&position);
        let can_prove = history_allows_proof(self.game.positions());
        for candidate in &mut candidates {
            candidate.bias = self.biases[candidate.pit.index()];
            self.note_quick_end(candidate, can_prove);
        }
        Candidate::sort(&mut candidates);

        let lines = self.limits.lines.clamp(1, candidates.len());
        let last_depth = self.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let (mut depth, mut solved_at) = (1, 0);
        loop {
            let analysis = self.report(&candidates, lines, depth);
            (self.on_depth)(&analysis);
            // A search that was asked for a depth goes there, proved or not.
            let is_proved = solved_at > 0
                && self.limits.depth.is_none()
                && next_to_prove(&candidates, lines).is_none();
            if depth >= last_depth || is_proved || self.budget.check() {
                return analysis;
            }
            let is_solver_due = self.budget.nodes >= NODES_BEFORE_SOLVING.max(2 * solved_at)
                || depth % DEPTHS_BETWEEN_SOLVING == 0;
            if can_prove && is_solver_due {
                let allowance = (self.budget.nodes - solved_at).max(NODES_BEFORE_SOLVING)
                    / self.solver_share(&candidates[0]);
                let leader = candidates[0].pit;
                self.prove(simd, &mut candidates, lines, allowance);
                solved_at = self.budget.nodes;
                if self.limits.depth.is_none()
                    && candidates[0].pit == leader
                    && is_won(&candidates[..lines])
                {
                    return self.report(&candidates, lines, depth);
                }
            }
            self.searcher(simd)
                .deepen(&mut candidates, depth + 1, lines);
            if self.budget.is_spent() {
                Candidate::sort(&mut candidates[..lines]);
                return self.report(&candidates, lines, depth);
            }
            depth += 1;
        }
    }
}

impl<'a, F> Think<'a, F> {
    fn searcher<S: Simd>(&mut self, simd: S) -> Searcher<'_, 'a, S> {
        Searcher {
            simd,
            evaluator: &self.judgement.evaluator,
            margins: &self.judgement.margins,
            table: self.table,
            memory: self.memory,
            budget: &mut self.budget,
        }
    }

    fn note_quick_end(&self, candidate: &mut Candidate, can_prove: bool) {
        let mover = self.game.position().mover();
        let outcome = if can_prove {
            candidate.after().outcome()
        } else {
            let mut game = self.game.clone();
            game.play(candidate.pit).ok().and_then(|_| game.outcome())
        };
        if let Some(outcome) = outcome {
            let lead = i32::from(outcome.score[mover]) - i32::from(outcome.score[mover.other()]);
            candidate.verdict = Some(Verdict::of_lead(lead));
            if lead < 0 {
                // Even in a lost game, any move that plays on is preferred to one that ends it.
                candidate.haste = 1;
            }
        }
        if can_prove && candidate.lead() > 0 {
            candidate.haste = finish::haste(candidate.after());
            if candidate.haste > 0 {
                candidate.verdict = Some(Verdict::Win);
            }
        }
    }

    /// The search gets this many nodes for each of the solver's.
    fn solver_share(&self, best: &Candidate) -> u64 {
        let position = self.game.position();
        let leader = if best.lead() > 0 {
            position.mover()
        } else {
            position.mover().other()
        };
        let is_near_82 =
            best.lead().abs() > 8 * STONE && position.store(leader) + 12 >= WINNING_STORE;
        if position.board_stones() <= SOLVABLE_STONES || is_near_82 {
            2
        } else {
            64
        }
    }

    fn prove<S: Simd>(
        &mut self,
        simd: S,
        candidates: &mut [Candidate],
        lines: usize,
        allowance: u64,
    ) {
        let (order, proofs) = (&self.judgement.order, self.proofs);
        let mut solver = Solver::new(self.searcher(simd), order, proofs);
        solver.allow(allowance);
        let mut settle = |candidate: &mut Candidate| {
            candidate.verdict = solver
                .verdict(candidate.after(), -candidate.lead())
                .map(|verdict| -verdict);
            candidate.verdict.is_some()
        };
        while next_to_prove(candidates, lines).is_some_and(|index| settle(&mut candidates[index])) {
        }
        // Past its allowance the solver still knows what it proved on earlier turns.
        if !is_won(&candidates[..lines]) {
            for candidate in candidates
                .iter_mut()
                .filter(|candidate| candidate.verdict.is_none())
            {
                settle(candidate);
            }
        }
        candidates.sort_by_cached_key(|it| i32::from(it.verdict != Some(Verdict::Win)));
    }

    fn report(&self, candidates: &[Candidate], lines: usize, depth: u32) -> Analysis {
        let position = self.game.position();
        let doubt = self.judgement.evaluator.estimate_anywhere(&position).doubt;
        let odds = Odds::new(position.board_stones(), doubt);
        let line = |(index, candidate): (usize, &Candidate)| {
            // A draw or a loss is announced only when no move below it might still be better.
            let below_are_proved = candidates[index + 1..]
                .iter()
                .all(|below| below.verdict.is_some());
            let proof = candidate
                .verdict
                .filter(|&verdict| verdict == Verdict::Win || below_are_proved);
            // The search plays on past the end of the game; the line must not.
            let mut game = self.game.clone();
            let moves = [candidate.pit]
                .into_iter()
                .chain(candidate.sequel.iter().copied());
            Line {
                moves: moves.take_while(|&pit| game.play(pit).is_ok()).collect(),
                score: Score::new(candidate.lead(), proof, candidate.haste, odds),
            }
        };
        Analysis {
            lines: candidates[..lines].iter().enumerate().map(line).collect(),
            depth,
            nodes: self.budget.total_nodes(),
        }
    }
}

fn is_won(candidates: &[Candidate]) -> bool {
    candidates
        .iter()
        .all(|candidate| candidate.verdict == Some(Verdict::Win))
}

/// The best move whose verdict could still change the best `lines`.
fn next_to_prove(candidates: &[Candidate], lines: usize) -> Option<usize> {
    let wins = candidates
        .iter()
        .filter(|candidate| candidate.verdict == Some(Verdict::Win))
        .count();
    candidates
        .iter()
        .position(|candidate| candidate.verdict.is_none())
        .filter(|_| wins < lines)
}
