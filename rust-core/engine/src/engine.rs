//! The engine as its callers see it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use toguz_rules::vector::{Simd, Task, dispatch};
use toguz_rules::{Game, PITS_PER_ROW, Position};

use crate::budget::Budget;
use crate::judgement::Judgement;
use crate::search::{Memory, Searcher};
use crate::solver::Solver;
use crate::table::{BUCKETS_IN_MEGABYTE, Table, WAYS};
use crate::think::Think;
use crate::threads::ThreadGroup;
use crate::{Analysis, Limits, Verdict, book};

/// Holds the tables, which are allocated when first needed. It thinks only inside a call.
#[derive(Default)]
pub struct Engine {
    /// The built-in one if `None`.
    pub(crate) judgement: Option<Judgement>,
    tables: Option<Box<Tables>>,
}

struct Tables {
    /// The buckets that were asked for.
    sizes: [usize; 2],
    memory: Memory,
    table: Table,
    proofs: Table,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Forgets earlier searches and frees the tables.
    pub fn clear(&mut self) {
        self.tables = None;
    }

    /// Searches at full strength, and tells `on_depth` of each depth as it is finished.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &AtomicBool,
        mut on_depth: impl FnMut(&Analysis),
    ) -> Analysis {
        if game.outcome().is_some() {
            return Analysis::default();
        }
        if let Some(analysis) = limits.book.then(|| book::analyse(game, &limits)).flatten() {
            on_depth(&analysis);
            return analysis;
        }
        self.think(game, limits, [0; PITS_PER_ROW], stop, &mut on_depth)
    }

    /// The result of perfect play for the player to move, if it can be proved within `limits`.
    pub fn solve(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        self.prove(position, limits, stop).0
    }

    /// As [`Self::solve`] for each in turn, until `nodes` are spent. They share a table, so give a game's latest position first.
    pub fn solve_in_turn(
        &mut self,
        positions: &[Position],
        nodes_each: u64,
        mut nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<Option<Verdict>> {
        let limits = Limits::nodes(nodes);
        let (
            judgement,
            Tables {
                memory,
                table,
                proofs,
                ..
            },
        ) = self.prepare(&limits, sizes_for_solving(&limits));
        let solve = |position| {
            let mut budget = Budget::new(
                &Limits::nodes(Some(nodes.min(nodes_each)).filter(|&it| it > 0)?),
                stop,
            );
            let verdict = dispatch(Solve {
                position,
                judgement,
                memory,
                table,
                proofs,
                budget: &mut budget,
            });
            nodes = nodes.saturating_sub(budget.total_nodes());
            verdict
        };
        positions.iter().map(solve).collect()
    }

    /// Also gives the nodes that it took.
    pub(crate) fn prove(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> (Option<Verdict>, u64) {
        let budget = Budget::new(&limits, stop);
        let (
            judgement,
            Tables {
                sizes,
                memory,
                table,
                proofs,
            },
        ) = self.prepare(&limits, sizes_for_solving(&limits));
        let verdict = OnceLock::new();
        let solve = |memory: &mut Memory, group: Option<&ThreadGroup>| {
            let mut budget = budget.in_group(group);
            if let Some(proved) = dispatch(Solve {
                position,
                judgement,
                memory,
                table,
                proofs,
                budget: &mut budget,
            }) {
                verdict.get_or_init(|| proved);
                group.inspect(|group| group.is_done.store(true, Ordering::Relaxed));
            }
            budget.total_nodes()
        };
        let nodes = ThreadGroup::run(
            threads_for(&limits),
            |group| _ = solve(&mut Memory::new(sizes[0]), Some(group)),
            |group| solve(memory, group),
        );
        (verdict.into_inner(), nodes)
    }

    // Not generic over the callback, so that the search is compiled here, optimised, and only once.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        limits: Limits,
        biases: [i32; PITS_PER_ROW],
        stop: &AtomicBool,
        on_depth: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let budget = Budget::new(&limits, stop);
        let (
            judgement,
            Tables {
                memory,
                table,
                proofs,
                sizes,
            },
        ) = self.prepare(&limits, [buckets_for(&limits); 2]);
        let age = memory.next_age();
        let think = |memory: &mut Memory,
                     group: Option<&ThreadGroup>,
                     on_depth: &mut dyn FnMut(&Analysis)| {
            memory.begin(game.positions(), age);
            let budget = budget.in_group(group);
            dispatch(Think {
                game,
                limits,
                biases,
                judgement,
                memory,
                table,
                proofs,
                budget,
                on_depth,
            })
        };
        let help = |group: &ThreadGroup| {
            think(&mut Memory::new(sizes[0]), Some(group), &mut |_| {});
        };
        ThreadGroup::run(threads_for(&limits), help, |group| {
            think(memory, group, on_depth)
        })
    }

    fn prepare(&mut self, limits: &Limits, sizes: [usize; 2]) -> (&Judgement, &mut Tables) {
        self.tables
            .take_if(|tables| limits.nodes.is_some() || tables.sizes != sizes);
        let allocate = || {
            let [table, proofs] = sizes.map(Table::new);
            Box::new(Tables {
                sizes,
                memory: Memory::new(sizes[0]),
                table,
                proofs,
            })
        };
        (
            self.judgement.get_or_insert_default(),
            self.tables.get_or_insert_with(allocate),
        )
    }
}

/// For each of the two tables.
fn buckets_for(limits: &Limits) -> usize {
    // More would not fit in the addresses of a 32-bit phone.
    let megabytes = limits
        .megabytes
        .clamp(1, isize::MAX as usize >> 21)
        .min(1 << 16);
    let most = (BUCKETS_IN_MEGABYTE / 2) << megabytes.ilog2();
    // Most nodes are leaves, which are not stored.
    let needed = limits
        .nodes
        .map_or(u64::MAX, |nodes| nodes / (2 * WAYS as u64));
    (needed.min(most as u64) as usize).next_power_of_two()
}

/// The search only advises, so the solver gets nearly all of the memory.
fn sizes_for_solving(limits: &Limits) -> [usize; 2] {
    let buckets = buckets_for(limits);
    [buckets.div_ceil(16), 2 * buckets]
}

fn threads_for(limits: &Limits) -> usize {
    if limits.nodes.is_some() {
        1
    } else {
        limits.threads
    }
}

struct Solve<'a, 'stop> {
    position: &'a Position,
    judgement: &'a Judgement,
    memory: &'a mut Memory,
    table: &'a Table,
    proofs: &'a Table,
    budget: &'a mut Budget<'stop>,
}

impl Task for Solve<'_, '_> {
    type Output = Option<Verdict>;

    fn run<S: Simd>(self, simd: S) -> Option<Verdict> {
        self.memory.begin(&[], self.memory.next_age());
        let search = Searcher {
            simd,
            evaluator: &self.judgement.evaluator,
            margins: &self.judgement.margins,
            table: self.table,
            memory: self.memory,
            budget: self.budget,
        };
        Solver::new(search, &self.judgement.order, self.proofs).solve(self.position)
    }
}
