//! The engine's insides, for the lab crate only. Nothing here is a stable interface.

use std::sync::atomic::AtomicBool;

use toguz_rules::vector::{Simd, Task, dispatch};
use toguz_rules::{Pit, Position};

pub use crate::book::Page;
use crate::budget::Budget;
pub use crate::evaluate::{Estimate, Evaluator, stored_lead};
pub use crate::handcrafted::{Handcrafted, TERMS, terms};
pub use crate::judgement::Judgement;
pub use crate::ladder::daring::Daring;
pub use crate::network::{
    FIRST_LIKING, HEAD_LIMIT, HEAD_ONE, HIDDEN, Network, OUTPUT_STONES, OUTPUTS, PRODUCTS, ROW_ONE,
    WEIGHTS, WIDTH, features,
};
pub use crate::odds::odds_terms;
pub use crate::score::STONE;
pub use crate::search::Margins;
use crate::search::{MAX_DEPTH, Memory, Searcher};
pub use crate::solver::Order;
use crate::table::Table;
use crate::{Engine, Limits};

pub fn engine_with(judgement: Judgement) -> Engine {
    let mut engine = Engine::new();
    engine.judgement = Some(judgement);
    engine
}

/// The nodes that a proof takes, if that is no more than `most`.
pub fn proof_size(engine: &mut Engine, position: &Position, most: u64) -> Option<u64> {
    let (verdict, nodes) = engine.prove(position, Limits::nodes(most), &AtomicBool::new(false));
    verdict.map(|_| nodes)
}

/// Very short searches for self-play, which goes on past 82 and needs no proofs.
pub struct QuickSearch {
    evaluator: Evaluator,
    table: Table,
    memory: Memory,
}

impl QuickSearch {
    pub fn new(evaluator: Evaluator) -> QuickSearch {
        const BUCKETS: usize = 1 << 11;
        QuickSearch {
            evaluator,
            table: Table::new(BUCKETS),
            memory: Memory::new(BUCKETS),
        }
    }

    /// Deepens until `nodes` are passed. Gives the best move and its final lead in units of
    /// [`STONE`], or `None` if the mover's row is empty.
    pub fn best(&mut self, position: &Position, nodes: u64) -> Option<(Pit, i32)> {
        dispatch(Best {
            search: self,
            position,
            nodes,
        })
    }
}

struct Best<'a> {
    search: &'a mut QuickSearch,
    position: &'a Position,
    nodes: u64,
}

impl Task for Best<'_> {
    type Output = Option<(Pit, i32)>;

    fn run<S: Simd>(self, simd: S) -> Option<(Pit, i32)> {
        let QuickSearch {
            evaluator,
            table,
            memory,
        } = self.search;
        let never = AtomicBool::new(false);
        let mut budget = Budget::new(&Limits::default(), &never);
        memory.begin(&[], memory.next_age());
        let mut searcher = Searcher {
            simd,
            evaluator,
            margins: &Margins::TUNED,
            table,
            memory,
            budget: &mut budget,
        };
        let mut candidates = searcher.candidates(self.position);
        for depth in 2..=MAX_DEPTH / 4 {
            searcher.deepen(&mut candidates, depth, 1);
            if searcher.budget.nodes >= self.nodes {
                break;
            }
        }
        candidates.first().map(|best| (best.pit, best.lead()))
    }
}
