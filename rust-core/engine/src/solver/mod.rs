//! Proving who wins, by searching to the end of the game.
//!
//! A verdict is made of claims, each that one player, the *prover*, can reach a total whatever the
//! *defender* does. Nothing is ever disproved: a move that the network thinks lost is given up, and
//! a claim that fails is tried again with more patience. So the network decides how soon a proof is
//! found, and never what it says. No proof leans on a repetition, which fails for both players.

mod habits;
mod order;
mod proof;
mod records;

use toguz_rules::vector::Simd;
use toguz_rules::{Position, WINNING_STORE};

use crate::Verdict;
use crate::budget::Budget;
use crate::judgement::Judgement;
use crate::score::STONE;
use crate::table::Table;
use habits::Habits;
pub use order::Order;
use proof::Claim;

const DRAWING_STORE: u8 = WINNING_STORE - 1;

pub(crate) struct Solver<'a, 'stop, S> {
    simd: S,
    judgement: &'a Judgement,
    table: &'a Table,
    budget: &'a mut Budget<'stop>,
    /// The count of nodes at which to give up, short of the budget's own limits.
    node_limit: u64,
    habits: Habits,
    /// The defender's turns on the way here. Only those with no tuzdyk are kept.
    path: Vec<Position>,
}

impl<'a, 'stop, S: Simd> Solver<'a, 'stop, S> {
    pub(crate) fn new(
        simd: S,
        judgement: &'a Judgement,
        table: &'a Table,
        budget: &'a mut Budget<'stop>,
        node_limit: u64,
    ) -> Self {
        Solver {
            simd,
            judgement,
            table,
            budget,
            node_limit,
            habits: Habits::new(),
            path: Vec::new(),
        }
    }

    /// The mover's expected `lead` only decides which claim is tried first. With no budget left, it
    /// still finds what the table has proved.
    pub(crate) fn verdict(&mut self, position: &Position, lead: i32) -> Option<Verdict> {
        // The prover is 0 if it is the mover, and 1 if not.
        let (ahead, behind) = (usize::from(lead <= 0), usize::from(lead > 0));
        let mut claims = [
            (ahead, WINNING_STORE),
            (behind, DRAWING_STORE),
            (ahead, DRAWING_STORE),
            (behind, WINNING_STORE),
        ];
        if lead.abs() < STONE {
            claims.swap(0, 2);
        }
        let mut cannot_lose = [false; 2];
        for patience in 0..Claim::PATIENCES {
            for (prover, target) in claims {
                let is_moot = if target == WINNING_STORE {
                    cannot_lose[1 - prover]
                } else {
                    cannot_lose[prover]
                };
                if is_moot || !self.proves(position, prover == 0, Claim { target, patience }) {
                    continue;
                }
                if target == WINNING_STORE {
                    return Some([Verdict::Win, Verdict::Loss][prover]);
                }
                cannot_lose[prover] = true;
                if cannot_lose[1 - prover] {
                    return Some(Verdict::Draw);
                }
            }
            if self.gives_up() {
                break;
            }
        }
        None
    }

    #[inline(always)]
    fn gives_up(&mut self) -> bool {
        self.budget.nodes >= self.node_limit || self.budget.runs_out()
    }
}
