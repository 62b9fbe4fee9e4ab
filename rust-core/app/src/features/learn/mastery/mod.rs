//! The second course, for those who know the rules. The positions are from self-play, composed,
//! or in the opening book.

#[cfg(test)]
mod tests;

use super::lesson::Chapter::{BigPit, Counting, Openings, Tempo, Tuzdyk};
use super::lesson::{Lesson, START};

/// In teaching order. Routes count through it, so a new lesson goes last.
pub(super) static MASTERY: &[Lesson] = &[
    Lesson::new(
        Tuzdyk,
        "rich-tuzdyk",
        "13S,4S,3S,2S,12S,1S,11S,11S,2S/13S,4S,13S,13S,t,13S,12S,11S,1S 20 3 S",
        "3",
    )
    .with_trap(9),
    Lesson::new(
        Tuzdyk,
        "poor-tuzdyk",
        "13S,13S,1S,1S,12S,12S,12S,2S,2S/12S,t,12S,12S,12S,12S,2S,1,2S 14 16 S",
        "6",
    )
    .with_trap(9),
    Lesson::new(
        Tuzdyk,
        "bar-number",
        "10S,1S,7S,10S,5S,2S,5S,7S,2S/5S,7S,20S,2S,8S,1,1S,5S,5S 30 30 S",
        "9",
    ),
    Lesson::new(
        Tuzdyk,
        "two-threats",
        "1S,1S,8S,2S,1S,1S,1S,1S,1/t,1,14S,1S,1S,3S,27S,3S,4S 48 45 S",
        "329",
    ),
    Lesson::new(
        BigPit,
        "feed-big-pit",
        "8S,1,3S,11S,9S,3S,4S,1S,3S/1S,1S,t,5S,4S,4S,1S,23S,8S 40 33 S",
        "4",
    )
    .with_trap(8),
    Lesson::new(
        BigPit,
        "guard-big-pit",
        "2S,8S,4S,t,8S,5S,1S,1S,1/1,2S,19S,1S,1S,1S,6S,t,1S 53 49 S",
        "2",
    )
    .with_trap(3),
    Lesson::new(
        BigPit,
        "cash-big-pit",
        "1S,1S,2S,2S,2,t,10S,5S/2S,3S,5S,2S,25S,t,21S,5S,2S 38 38 S",
        "5",
    ),
    Lesson::new(
        BigPit,
        "spoil-big-pit",
        "3S,8S,8S,1,1S,26S,1S,1,t/2S,22S,4S,1S,1S,6S,1,9S,1 40 30 S",
        "8",
    )
    .with_trap(2),
    Lesson::new(
        Tempo,
        "small-steps",
        "3,t,1S,4/3,t,2,2S,4S,6S 74 75 S",
        "757",
    )
    .with_trap(9),
    Lesson::new(
        Tempo,
        "front-first",
        "2,t,1,1S,4/3,t,2,2S,2S,2S 76 79 S",
        "85767 85768 85867",
    )
    .with_trap(7),
    Lesson::new(
        Tempo,
        "take-moves",
        "4,t,1S,2,1S/1,1S,t,4,3S,5S 73 78 S",
        "848 842",
    )
    .with_trap(9),
    Lesson::new(Tempo, "first-pit", "1S,4,t,3/1S,1,4S,2,2S,t,2 75 79 S", "1"),
    Lesson::new(
        Counting,
        "last-stone",
        "5,t,2,1S/4,6S,1,t,3S,4S 68 80 S",
        "8",
    ),
    Lesson::new(
        Counting,
        "their-count",
        "4S,2,t,4,3S/2,5S,1S,2,t,1,2S 70 77 S",
        "3",
    ),
    Lesson::new(
        Counting,
        "tuzdyk-counts",
        "6,t,1,4S/1S,1S,1,t,4,4S 78 74 S",
        "919",
    ),
    Lesson::new(
        Counting,
        "no-escape",
        "3,t,3,4S,4S/2,t,3,1S,4S,2S 77 70 S",
        "9",
    ),
    Lesson::new(Openings, "first-move", START, "4 2 5 3 7"),
    Lesson::new(Openings, "main-line", START, "182").after("4964"),
    Lesson::new(Openings, "mirror-reply", START, "7").after("7"),
    Lesson::new(Openings, "ninth-reply", START, "975").after("5"),
];
