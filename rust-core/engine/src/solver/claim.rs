//! What is to be proved, and what a proof of it shows.

use toguz_rules::vector::{Simd, TAKEN};
use toguz_rules::{PITS_PER_ROW, Pit, Position, TOTAL_STONES};

use crate::evaluate::Estimate;
use crate::score::STONE;

/// The index of the prover's lane on its own turn, and on the defender's. A lane's [`TAKEN`] is the other player's store.
pub(super) const TO_MOVE: usize = 0;
pub(super) const WAITING: usize = 1;
pub(super) const HOARD: Pit = Pit::ALL[PITS_PER_ROW - 1];

#[derive(Clone, Copy)]
pub(super) struct Claim {
    /// The total that the prover is to reach.
    pub(super) target: u8,
    /// From 0.
    pub(super) patience: u8,
}

/// Every line of a proof ends either with the prover's store full enough, or with the defender out of moves.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// The prover's least store in the lines of the first kind.
    pub(super) won: u8,
    /// The defender's greatest store in the others.
    pub(super) lost: u8,
    /// Whether any line sows the prover's pit 9, its *hoard*, or lands there. If none does, the
    /// proof is as good with any other number of stones in it.
    pub(super) uses_hoard: bool,
}

impl Proof {
    pub(super) const OF_NO_LINES: Proof = Proof {
        won: u8::MAX,
        lost: 0,
        uses_hoard: false,
    };

    /// One of which nothing is known but that it proves `claim`.
    #[inline(always)]
    pub(super) fn of(claim: Claim) -> Proof {
        Proof {
            won: claim.target,
            lost: 0,
            uses_hoard: true,
        }
    }

    #[inline(always)]
    pub(super) fn and(self, other: Proof) -> Proof {
        Proof {
            won: self.won.min(other.won),
            lost: self.lost.max(other.lost),
            uses_hoard: self.uses_hoard | other.uses_hoard,
        }
    }

    /// With a move put before it.
    #[inline(always)]
    pub(super) fn after(mut self, uses_hoard: bool) -> Proof {
        self.uses_hoard |= uses_hoard;
        self
    }

    /// The total that the prover is sure of.
    #[inline(always)]
    pub(super) fn total(self) -> u8 {
        self.won.min(TOTAL_STONES.saturating_sub(self.lost))
    }
}

/// What is known of a claim in one position.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    Holds(Proof),
    Fails,
    Open,
}

/// The prover's store and the defender's.
#[inline(always)]
pub(super) fn stores(position: &Position, prover: usize) -> (u8, u8) {
    let lanes = position.lanes();
    (lanes[1 - prover][TAKEN], lanes[prover][TAKEN])
}

impl Claim {
    /// With this, nothing is given up.
    pub(super) const ENDLESS_PATIENCE: u8 = 3;

    /// What the stores or an empty row settle.
    #[inline(always)]
    pub(super) fn evident(self, simd: impl Simd, position: &Position, prover: usize) -> Finding {
        let (won, lost) = stores(position, prover);
        if won >= self.target {
            Finding::Holds(Proof {
                won,
                ..Proof::OF_NO_LINES
            })
        } else if lost > TOTAL_STONES - self.target {
            Finding::Fails
        } else if simd.occupied(position).next().is_some() {
            Finding::Open
        } else if prover == WAITING {
            Finding::Holds(Proof {
                lost,
                ..Proof::OF_NO_LINES
            })
        } else {
            Finding::Fails
        }
    }

    /// The defender's lead that is halfway between the claim's holding and its failing.
    #[inline(always)]
    pub(super) fn brink(self) -> i32 {
        (i32::from(TOTAL_STONES) + 1 - 2 * i32::from(self.target)) * STONE
    }

    /// The lead that the prover is expected to have to spare. `estimate` is of the defender's turn.
    #[inline(always)]
    pub(super) fn margin(self, estimate: &Estimate) -> i32 {
        self.brink() - estimate.lead
    }

    /// A turn is given up if a short search finds the defender's lead above this. It can be wrong too.
    #[inline(always)]
    pub(super) fn hopeless_lead(self) -> Option<i32> {
        let allowance = STONE / 2 + STONE * i32::from(self.patience);
        (self.patience <= 1).then(|| self.brink() + allowance)
    }

    /// Whether to give up a move that leaves this margin.
    #[inline(always)]
    pub(super) fn despairs(self, margin: i32, doubt: i32) -> bool {
        match self.patience {
            0 => margin < -(STONE / 3 + doubt / 2),
            1 => margin < -(STONE + doubt) * 2,
            2 => margin < -(STONE + doubt) * 4,
            _ => false,
        }
    }
}
