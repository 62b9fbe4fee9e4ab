//! Choosing an opponent.

use toguz_app::{Action, BlockContent, DrawStep, Illustration, MarkKind, illustration_art};
use toguz_engine::{Level, Opponent, book_lines};
use toguz_rules::{Game, Pit, Side};

use crate::driver::Driver;

fn badges(app: &Driver) -> Vec<String> {
    let badge = |block: &toguz_app::Block| {
        Some(format!(
            "{} {}",
            block.id,
            block.content.face()?.badge.as_ref()?
        ))
    };
    app.blocks().iter().filter_map(badge).collect()
}

#[test]
fn every_opponent_is_two_taps_away_and_plays_under_its_own_name() {
    let mut app = Driver::new();
    assert!(app.control("level-easy").selected);
    for opponent in Opponent::all() {
        app.press(&format!("opponent opponent-{}", opponent.id()));
        let badge = app.board().opponent.clone().unwrap();
        assert_eq!(
            badge.place,
            format!("{}/{}", opponent.number(), Opponent::all().len())
        );
        assert_eq!(badge.control.label, app.board().far.name);
        let levels = app.board().levels.iter().filter(|level| level.selected);
        assert_eq!(
            levels.map(|level| level.id.clone()).collect::<Vec<_>>(),
            Vec::from_iter(opponent.level().map(|level| format!("level-{level}")))
        );
    }
    app.press("opponent opponent-lamb");
    app.tap(6);
    assert!(app.board().status.ends_with("Computer is thinking…"));
    app.settle();
    assert!(app.board().status.starts_with("Lamb sowed"));
    app.menu("resign confirm");
    assert!(app.result().starts_with("Lamb wins"));
    assert!(
        app.list().contains("Lamb: won 0, drawn 0, lost 1.")
            && app.first_row().starts_with("You – Lamb | Lamb wins")
    );
    app.press(&format!("{} share", app.ids("game-")[0]));
    let shared = app.handed_out();
    assert!(shared.contains("[Black \"Lamb\"]") && shared.contains("[BlackType \"program\"]"));
}

#[test]
fn master_gives_nothing_away_in_openings_that_its_stored_games_do_not_have() {
    let mut app = Driver::new();
    app.has_remote_engine = true;
    app.press("level-master");
    for _ in 0..5 {
        app.sow(app.sowable()[0]);
    }
    for (round, first) in [6, 7, 8, 9].repeat(3).into_iter().enumerate() {
        app.menu("resign confirm");
        app.press("new-game");
        match round / 4 {
            0 => app.restart(),
            1 => app.press("level-easy level-master"),
            _ => {}
        }
        app.sow(i32::from(first) - 1);
        let mut game = Game::default();
        game.play(Pit::new(first).unwrap()).unwrap();
        let (lines, shown) = (book_lines(&game), app.position(Side::First));
        let mut good = lines
            .iter()
            .filter(|line| lines[0].score.stones() - line.score.stones() <= 1.0);
        assert!(
            good.any(|line| game.position().play(line.moves[0]) == Ok(shown)),
            "{round}"
        );
    }
}

#[test]
fn a_name_takes_the_case_that_its_sentence_needs() {
    let mut app = Driver::new();
    app.press("opponent opponent-fox");
    for (code, store) in [
        ("kk", "Түлкінің"),
        ("ky", "Түлкүнүн"),
        ("ru", "Лисы"),
        ("tr", "Tilki’nin"),
    ] {
        app.send(Action::LanguageChosen {
            code: Some(code.into()),
        });
        let label = &app.board().spots[19].label;
        assert!(label.contains(store), "{label}");
    }
}

#[test]
fn a_card_gives_the_style_the_rating_and_the_record_with_or_without_its_look() {
    let mut app = Driver::new();
    for _ in 0..2 {
        app.sow(6);
        app.menu("resign confirm new-game");
    }
    app.menu("opponents");
    assert_eq!(
        badges(&app),
        [
            "next-opponent-row Try next",
            "opponent-jerboa-row Try next",
            "opponent-hare-row Playing now"
        ]
    );
    let rating = Opponent::from(Level::Easy).rating();
    let words = "Grabs all it can, and never looks at your reply.\nWon 0, drawn 0, lost 2.";
    app.assert_says(&format!("Hare (Easy) | Playing now\n{rating}\n{words}"));
    let spoken = app.control("opponent-hare").spoken.unwrap();
    assert!(spoken.contains(&format!("rated {rating}.")) && spoken.ends_with(words));
    app.assert_says("not those of any federation or website");
    app.press("next-opponent");
    assert_eq!(
        (app.screen(), app.board().far.name.as_str()),
        ("play", "Jerboa")
    );
}

#[test]
fn in_a_game_a_new_opponent_starts_another_or_takes_over() {
    let mut app = Driver::new();
    app.sow(6);
    let counts = app.counts();
    app.press("opponent opponent-hare opponent opponent-fox cancel");
    assert_eq!(app.board().far.name, "Hare");
    app.press("opponent opponent-fox take-over");
    assert_eq!(
        (app.counts(), app.board().far.name.as_str()),
        (counts, "Fox")
    );
    app.press("opponent opponent-lamb confirm");
    assert_eq!(
        (&app.counts()[..18], app.board().far.name.as_str()),
        (&[9; 18][..], "Lamb")
    );
    assert!(
        app.list()
            .ends_with("You – Hare (Easy) | Unfinished · 1 move · 2023-11-14 · opponent changed")
    );
}

#[test]
fn after_a_game_a_level_or_the_ladder_starts_the_next() {
    for (presses, name) in [("level-medium", "Foal"), ("opponent opponent-fox", "Fox")] {
        let mut app = Driver::new();
        app.sow(6);
        app.menu("resign confirm");
        app.press(presses);
        assert_eq!(
            (app.result().as_str(), app.board().far.name.as_str()),
            ("none", name)
        );
        assert!(app.first_row().ends_with("Hare wins · 1 move · 2023-11-14"));
    }
}

#[test]
fn a_choice_before_ones_first_move_lets_the_new_opponent_open() {
    let mut app = Driver::new();
    app.press("opponent opponent-lamb");
    app.menu("new-setup side-second");
    app.settle();
    app.press("level-medium");
    assert_eq!(app.counts()[..18], [9; 18]);
    app.settle();
    assert_eq!(app.marked(MarkKind::FarSown).len(), 1);
    app.sow(app.sowable()[0]);
    app.menu("resign confirm");
    assert!(
        app.list()
            .contains("Foal (Medium): won 0, drawn 0, lost 1.")
    );
    app.home();
    app.menu("rating");
    app.assert_says("Rated games: 1.");
}

#[test]
fn a_game_tried_again_has_an_opponent_of_its_own() {
    let mut app = Driver::new();
    app.sow(6);
    app.menu("moves try-again confirm menu opponents");
    app.restart();
    app.press("opponent-fox take-over");
    assert_eq!(
        (app.screen(), app.board().far.name.as_str()),
        ("practice", "Fox")
    );
    app.home();
    assert_eq!(app.board().far.name, "Hare");
}

#[test]
fn the_choice_and_the_record_outlast_the_process_and_travel_in_an_export() {
    let mut app = Driver::new();
    app.press("opponent opponent-jerboa");
    app.sow(6);
    app.menu("resign confirm opponent opponent-camel");
    app.start_with(None);
    let mut other = Driver::new();
    other.import(app.export().as_bytes());
    for mut app in [app, other] {
        assert!(app.list().contains("Jerboa: won 0, drawn 0, lost 1."));
        app.home();
        assert_eq!(app.board().far.name, "Camel");
    }
}

fn points(steps: &[DrawStep]) -> usize {
    let count = |step: &DrawStep| match step {
        DrawStep::Clip { steps, .. } => points(steps),
        DrawStep::Fill { contour, .. } | DrawStep::Stroke { contour, .. } => match contour {
            toguz_app::Contour::Lines { lines } => lines.iter().map(|line| line.points.len()).sum(),
            _ => 0,
        },
        _ => 0,
    };
    steps.iter().map(count).sum()
}

#[test]
fn every_card_names_a_portrait_of_its_own_that_is_light_to_paint() {
    let mut app = Driver::new();
    app.press("opponent");
    let mut portraits = Vec::new();
    for block in app
        .blocks()
        .iter()
        .filter(|block| block.id.starts_with("opponent-"))
    {
        assert!(matches!(block.content, BlockContent::Card { .. }));
        let illustration: Illustration = block.content.face().unwrap().illustration.clone();
        let portrait = illustration_art(illustration, 72.0, 72.0, false);
        assert!(
            (200..4000).contains(&points(&portrait.steps)),
            "{}",
            block.id
        );
        assert!(!portraits.contains(&portrait));
        portraits.push(portrait);
    }
    assert_eq!(portraits.len(), Opponent::all().len());
}
