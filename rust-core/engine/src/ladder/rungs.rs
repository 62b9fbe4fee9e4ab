//! Who stands on each rung, and how they play.

use std::time::Duration;

use super::amateur::{Amateur, Taste};
use super::novice::Novice;
use crate::score::STONE;

pub(super) struct Rung {
    pub(super) id: &'static str,
    /// People's ratings follow from it, so a new engine is brought back to it. `docs/engine.md` has the matches.
    pub(super) rating: u16,
    /// Each pit gets a random liking up to this, which decides between moves that look nearly equal.
    pub(super) whim: i32,
    pub(super) manner: Manner,
}

#[derive(Clone, Copy)]
pub(super) enum Manner {
    Counts(Novice),
    Looks(Amateur),
    /// Has no book, so it varies its first moves at some cost.
    Searches {
        nodes: u64,
    },
    /// Draws from the book among the moves that are less than `reach` behind the best.
    Studied {
        nodes: u64,
        reach: i32,
    },
    /// The same with no whim past the opening. Only a very slow phone meets the limit of time.
    Masterly {
        nodes: u64,
        time: Duration,
        reach: i32,
    },
}

const fn counts(longest_own: u8, longest_reply: u8) -> Manner {
    Manner::Counts(Novice {
        longest_own,
        longest_reply,
    })
}

const fn looks(taste: Taste, insight: [i32; 2], miscounts: u32, overlooks_threes: u32) -> Manner {
    Manner::Looks(Amateur {
        insight: insight[0],
        ending_insight: insight[1],
        miscounts,
        overlooks_threes,
        taste,
    })
}

const fn rung(id: &'static str, rating: u16, whim_in_quarter_stones: i32, manner: Manner) -> Rung {
    Rung {
        id,
        rating,
        whim: whim_in_quarter_stones * STONE / 4,
        manner,
    }
}

const ANY: u8 = u8::MAX;

#[rustfmt::skip]
pub(super) const RUNGS: [Rung; 18] = [
    rung("lamb", 190, 32, counts(5, 0)),
    rung("jerboa", 360, 19, counts(11, 0)),
    rung("hare", 600, 10, counts(ANY, 0)),
    rung("hedgehog", 740, 10, counts(ANY, 3)),
    rung("foal", 890, 10, counts(ANY, 7)),
    rung("marmot", 1090, 13, looks(Taste::Hoarding, [13, 0], 65, 55)),
    rung("saiga", 1280, 12, looks(Taste::Trading, [26, 11], 48, 42)),
    rung("fox", 1530, 10, looks(Taste::Tuzdyks, [33, 16], 35, 30)),
    rung("camel", 1680, 8, looks(Taste::Hoarding, [51, 24], 19, 19)),
    rung("wolf", 1860, 6, looks(Taste::Trading, [57, 39], 13, 11)),
    rung("aldar", 1980, 4, looks(Taste::Tuzdyks, [62, 53], 4, 3)),
    rung("eagle", 2200, 2, Manner::Searches { nodes: 86 }),
    rung("owl", 2410, 2, Manner::Studied { nodes: 150, reach: 6 * STONE }),
    rung("argali", 2660, 2, Manner::Studied { nodes: 600, reach: 5 * STONE }),
    rung("leopard", 2890, 2, Manner::Studied { nodes: 2_400, reach: 4 * STONE }),
    rung("maral", 3060, 3, Manner::Studied { nodes: 9_600, reach: 3 * STONE }),
    rung("tulpar", 3220, 6, Manner::Studied { nodes: 78_000, reach: 5 * STONE / 2 }),
    rung("samruk", 3400, 1, Manner::Masterly { nodes: 1_000_000, time: Duration::from_secs(5), reach: STONE / 2 }),
];

#[cfg(test)]
mod tests {
    use super::*;

    /// Matches among the strongest take too long for a test, so this keeps them apart and in order.
    #[test]
    fn each_opponent_with_a_book_searches_several_times_as_far_as_the_last() {
        let budget = |rung: &Rung| match rung.manner {
            Manner::Studied { nodes, reach } | Manner::Masterly { nodes, reach, .. } => {
                Some((nodes, reach))
            }
            _ => None,
        };
        let budgets: Vec<_> = RUNGS.iter().filter_map(budget).collect();
        for pair in budgets.windows(2) {
            assert!(
                (4..=12).contains(&(pair[1].0 / pair[0].0)) && pair[1].1 < pair[0].1,
                "{pair:?}"
            );
        }
    }
}
