//! What a lead is worth as a chance of winning, in a game between people.

use serde::{Deserialize, Serialize};

use crate::score::STONE;

/// As printed by `toguz-lab chances`. They give the logarithm of the spread.
const WEIGHTS: [f32; 3] = [-2.87, 0.96, 0.93];
/// For the book, which keeps no doubts.
const USUAL_DOUBT: i32 = 3 * STONE / 2;

/// How far one position is from being settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Odds {
    /// The lead that makes a win e times as likely as a loss, in units of [`STONE`].
    spread: u16,
}

impl Odds {
    pub(crate) fn new(board_stones: u8, doubt: i32) -> Odds {
        let terms = odds_terms(board_stones, doubt).into_iter().zip(WEIGHTS);
        let stones = terms.map(|(term, weight)| term * weight).sum::<f32>().exp();
        Odds {
            spread: ((stones * STONE as f32) as u16).max(1),
        }
    }

    /// For a position that has not been searched.
    pub fn usual(board_stones: u8) -> Odds {
        Odds::new(board_stones, USUAL_DOUBT)
    }

    /// With a final lead of `stones` expected, and a draw as a half. Only a proof gives 0 or 1.
    pub fn chance(self, stones: f32) -> f32 {
        let spreads = stones * STONE as f32 / f32::from(self.spread);
        (1.0 / (1.0 + (-spreads).exp())).clamp(0.001, 0.999)
    }
}

/// A lead is safer the fewer stones are left to play for, and the surer the network is.
pub fn odds_terms(board_stones: u8, doubt: i32) -> [f32; 3] {
    [
        1.0,
        f32::from(board_stones.max(1)).ln(),
        (1.0 + doubt as f32 / STONE as f32).ln(),
    ]
}

#[test]
fn a_lead_is_safer_with_fewer_stones_and_less_doubt() {
    let chance = |stones, doubt| Odds::new(stones, doubt * STONE).chance(4.0);
    assert!(chance(20, 1) > chance(20, 3) && chance(20, 1) > chance(100, 1));
    assert!(chance(162, 8) > 0.5 && chance(0, 0) < 1.0);
}
