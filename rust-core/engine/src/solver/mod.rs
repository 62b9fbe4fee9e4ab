//! Proving who wins, by searching to the end of the game.
//!
//! A verdict is made of claims, each that one player, the *prover*, can reach a total whatever the
//! *defender* does. Nothing is ever disproved: a move that looks lost is given up, and a claim that
//! fails is tried again with more patience. So the network and the search decide how soon a proof
//! is found, and never what it says. No proof leans on a repetition, which fails for both players.

mod advice;
mod claim;
mod defender;
mod habits;
mod order;
mod prover;
mod records;
mod sprint;

use toguz_rules::vector::Simd;
use toguz_rules::{Position, WINNING_STORE};

use crate::Verdict;
use crate::score::STONE;
use crate::search::{MAX_DEPTH, Searcher};
use crate::table::Table;
use advice::{Retreat, Turn};
use claim::{Claim, Finding, Proof, TO_MOVE};
use defender::Outlook;
use habits::Habits;
pub use order::Order;
use records::File;

const DRAWING_STORE: u8 = WINNING_STORE - 1;
/// When the solver works alone it begins with these, since a small proof is over before a search could help it.
const UNADVISED_NODES: u64 = 4_000;
/// Then the search gets this many nodes to say who wins.
const FIRST_SEARCH_NODES: u64 = 16_000;
/// The solver gets this many for each of them. Its own are several times cheaper.
const NODES_PER_SEARCH_NODE: u64 = 120;

pub(crate) struct Solver<'a, 'stop, S> {
    /// It also holds the budget.
    search: Searcher<'a, 'stop, S>,
    order: &'a Order,
    proofs: &'a Table,
    /// The count of nodes at which to give up, short of the budget's own limits.
    node_limit: u64,
    habits: Habits,
    /// The defender's turns on the way here.
    turns: Vec<Turn>,
    turns_taken: u64,
    /// The prover's turn before the first of them, if the claim is about one.
    first_move: Option<Position>,
    retreat: Option<Retreat>,
}

impl<'a, 'stop, S: Simd> Solver<'a, 'stop, S> {
    pub(crate) fn new(search: Searcher<'a, 'stop, S>, order: &'a Order, proofs: &'a Table) -> Self {
        Solver {
            search,
            order,
            proofs,
            node_limit: 0,
            habits: Habits::new(),
            turns: Vec::new(),
            turns_taken: 0,
            first_move: None,
            retreat: None,
        }
    }

    /// Lets [`Self::verdict`] spend `nodes` from now on.
    pub(crate) fn allow(&mut self, nodes: u64) {
        self.node_limit = self.search.budget.nodes.saturating_add(nodes);
    }

    /// Takes ever longer turns with the search, which sees who wins far sooner than it can be proved.
    pub(crate) fn solve(&mut self, position: &Position) -> Option<Verdict> {
        let mut lead = self.search.evaluator.estimate_anywhere(position).lead;
        self.allow(UNADVISED_NODES);
        let mut nodes = FIRST_SEARCH_NODES;
        loop {
            let verdict = self.verdict(position, lead);
            if verdict.is_some() || !self.gives_up() || self.search.budget.is_spent() {
                return verdict;
            }
            lead = self.searched_lead(position, lead, nodes);
            self.allow(nodes.saturating_mul(NODES_PER_SEARCH_NODE));
            nodes = nodes.saturating_mul(2);
        }
    }

    /// Only as exact as [`Self::verdict`] needs it.
    fn searched_lead(&mut self, position: &Position, earlier: i32, nodes: u64) -> i32 {
        let side = if earlier > 0 { 1 } else { -1 };
        for sign in [side, -side] {
            let floor = sign * STONE;
            let is_above = self.search.exceeds(position, floor, MAX_DEPTH, nodes, 0);
            if is_above.unwrap_or(earlier > floor) == (sign > 0) {
                return 2 * floor;
            }
        }
        side
    }

    /// The mover's expected `lead` only decides which claims are tried first. With no budget left, it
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
        for patience in 0..=Claim::ENDLESS_PATIENCE {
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
        }
        None
    }

    fn proves(&mut self, position: &Position, is_to_move: bool, claim: Claim) -> bool {
        let simd = self.search.simd;
        self.first_move = is_to_move.then_some(*position);
        if !is_to_move {
            let file = File::of_defenders_turn(position);
            return self
                .settle(position, file, claim, Outlook::UNKNOWN)
                .is_some();
        }
        match claim.evident(simd, position, TO_MOVE) {
            Finding::Holds(_) => true,
            Finding::Fails => false,
            Finding::Open => {
                let (after, _) = self.habits.follow(simd, self.order, position, claim.target);
                self.provers_turn(position, File::of_defenders_turn(&after), claim)
                    .is_some()
            }
        }
    }

    /// A failure for want of budget says nothing.
    #[inline(always)]
    fn record(&mut self, file: File, claim: Claim, proof: Option<Proof>, begun_at: u64) {
        if proof.is_some() || !self.gives_up() {
            file.add(self.proofs, claim, proof, self.turns_taken - begun_at);
        }
    }

    #[inline(always)]
    fn gives_up(&mut self) -> bool {
        let budget = &mut self.search.budget;
        self.retreat.is_some() || budget.nodes >= self.node_limit || budget.runs_out()
    }
}
