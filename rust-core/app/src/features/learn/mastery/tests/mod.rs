//! Holds what each lesson says against the board, the solver and the book. A chapter's function
//! checks a lesson's claims, and gives the figures of its texts in their order.

mod endings;
mod middle_game;
mod openings;
mod played;
mod soundness;

use std::collections::BTreeSet;

use endings::{counting_figures, tempo_figures};
use middle_game::{big_pit_figures, tuzdyk_figures};
use openings::opening_figures;
use played::Played;
use soundness::turns;

use super::MASTERY;
use crate::features::learn::basics::tests::numbers;
use crate::features::learn::course::Stop;
use crate::features::learn::lesson::{Chapter, Lesson, pits};
use toguz_coach::texts::{Language, Texts};

const ENGLISH: Texts = Texts::new(Language::English);

/// All that a lesson says in its own words.
fn texts(lesson: &Lesson, texts: Texts) -> Vec<String> {
    let has_part = |part: &&str| match *part {
        "then" => !turns(lesson, 1).is_empty(),
        "trap" => lesson.trap.is_some(),
        _ => true,
    };
    let parts = ["title", "task", "then", "success", "nudge", "trap"]
        .into_iter()
        .filter(has_part);
    parts.map(|part| lesson.text(part, texts)).collect()
}

#[test]
fn every_claim_and_figure_is_true_of_every_solution() {
    for lesson in MASTERY {
        let figures = match lesson.chapter {
            Chapter::Tuzdyk => tuzdyk_figures,
            Chapter::BigPit => big_pit_figures,
            Chapter::Tempo => tempo_figures,
            Chapter::Counting => counting_figures,
            _ => opening_figures,
        };
        let said = numbers(&texts(lesson, ENGLISH).join(" "));
        for solution in lesson.solutions() {
            assert_eq!(
                said,
                figures(lesson.id, &Played::of(lesson, &solution)),
                "{}",
                lesson.id
            );
        }
    }
}

#[test]
fn translations_keep_every_figure() {
    let figures = |text: &String| BTreeSet::from_iter(numbers(text));
    for (lesson, language) in MASTERY
        .iter()
        .flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let translated = texts(lesson, Texts::new(language));
        for (translation, original) in translated.iter().zip(&texts(lesson, ENGLISH)) {
            assert_eq!(figures(translation), figures(original), "{translation}");
        }
    }
}

#[test]
fn a_wrong_move_is_told_what_it_costs() {
    for (id, earlier, wrong, beginning) in [
        (
            "bar-number",
            "",
            "8",
            "Now their pit 7 can claim your pit 4.",
        ),
        (
            "guard-big-pit",
            "",
            "4",
            "Now their pit 5 can take 20 from your pit 3.",
        ),
        ("poor-tuzdyk", "", "9", "That spends your only tuzdyk"),
        (
            "two-threats",
            "32",
            "8",
            "That move captures 2 in their pit 2. They saved",
        ),
        ("small-steps", "75", "9", "That move adds 5 to their row."),
        ("last-stone", "", "5", "That move ends the game, 81 to 81."),
        ("their-count", "", "9", "Now their pit 9 wins the game."),
        (
            "mirror-reply",
            "",
            "9",
            "The book rates that about 5 stones lower.",
        ),
    ] {
        let lesson = MASTERY.iter().find(|lesson| lesson.id == id).unwrap();
        let correction = lesson.correction(&pits(earlier), pits(wrong)[0], ENGLISH);
        assert!(correction.starts_with(beginning), "{correction}");
    }
}

#[test]
fn no_two_lessons_share_their_progress() {
    let ids: BTreeSet<_> = Stop::all().map(|stop| stop.lesson.id).collect();
    assert_eq!(ids.len(), Stop::all().count());
}
