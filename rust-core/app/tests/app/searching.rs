//! Finding games, one's own results, and the opening explorer.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;
use toguz_rules::{Game, Position, pgn};

use crate::driver::Driver;

fn club() -> Driver {
    let games = [
        (
            "Әсел Құрманова",
            "Işık",
            "Spring Cup",
            "2024.03.09",
            "1. 76 98 2. 66 87 1-0",
        ),
        (
            "IŞIK",
            "Асел Курманова",
            "Spring Cup",
            "2024.03.10",
            "1. 76 11 1/2-1/2",
        ),
        (
            "Нурлан",
            "ӘСЕЛ ҚҰРМАНОВА",
            "Кубок Оша",
            "2025.01.20",
            "1. 65 98 1-0",
        ),
        (
            "Әсел Құрманова",
            "Нурлан",
            "Кубок Оша",
            "????.??.??",
            "1. 76 98 0-1",
        ),
        ("Нурлан", "Мээрим", "Кубок Оша", "21.01.2025", "1. 76 *"),
    ];
    let text = games.map(|(white, black, event, date, moves)| {
        format!("[White \"{white}\"]\n[Black \"{black}\"]\n[Event \"{event}\"]\n[Date \"{date}\"]\n\n{moves}\n\n")
    });
    let mut app = Driver::new();
    app.import_named("Club 2025.pgn", &text.concat());
    app
}

/// The first players of the games that are listed.
fn found(app: &mut Driver) -> String {
    app.settle();
    let first = |id: &String| app.control(id).label.split(' ').next().unwrap().to_owned();
    app.ids("game-")
        .iter()
        .map(first)
        .collect::<Vec<_>>()
        .join(" ")
}

fn search(app: &mut Driver, text: &str) -> String {
    app.type_in("search-text", text);
    found(app)
}

fn press_labelled(app: &mut Driver, start: &str) {
    app.settle();
    let is_it = |it: &&toguz_app::Control| it.label.to_lowercase().starts_with(start);
    let id = app.controls().iter().find(is_it).expect(start).id.clone();
    app.press(&id);
}

#[test]
fn an_import_is_newest_first_has_its_files_name_and_keeps_a_new_one() {
    let mut app = club();
    assert_eq!(found(&mut app), "Нурлан Нурлан IŞIK Әсел Әсел");
    app.press("share");
    assert!(
        app.handed_out()
            .lines()
            .nth(2)
            .unwrap()
            .contains("2024.03.09")
    );
    assert!(app.list().contains("Club 2025 | 5 games"));
    press_labelled(&mut app, "club");
    app.press("rename");
    app.type_in("import-name", "Ош, қыс ");
    app.press("done");
    let mut other = Driver::new();
    other.import(app.export().as_bytes());
    assert!(other.list().contains("Ош, қыс | 5 games"));
}

#[test]
fn games_are_found_by_any_spelling_of_a_name_an_event_or_a_date() {
    let mut app = club();
    app.press("search");
    for (text, games) in [
        ("", "Нурлан Нурлан IŞIK Әсел Әсел"),
        ("курманова acел", "Нурлан IŞIK Әсел Әсел"),
        ("isik", "IŞIK Әсел"),
        ("ОША мээ", "Нурлан"),
        ("2024-03", "IŞIK Әсел"),
        ("9.03.2024", "Әсел"),
        ("2025.01.21", "Нурлан"),
        ("nobody", ""),
    ] {
        assert_eq!(search(&mut app, text), games, "{text}");
    }
    search(&mut app, "spring");
    app.restart();
    assert_eq!(found(&mut app), "IŞIK Әсел");
}

#[test]
fn filters_and_orders_narrow_a_search() {
    let mut app = club();
    app.home();
    app.sow(6);
    app.list();
    app.press("search filters source-played");
    assert_eq!(
        (search(&mut app, "easy"), search(&mut app, "hare")),
        ("You".into(), "You".into())
    );
    search(&mut app, "");
    app.press("source-imported fate-first-won order-oldest");
    assert_eq!(found(&mut app), "Әсел Нурлан");
    app.press("clear-filters filter-player");
    press_labelled(&mut app, "нурлан");
    app.press("fate-won");
    assert_eq!(found(&mut app), "Нурлан Әсел");
    app.press("as-second");
    assert_eq!(found(&mut app), "Әсел");
    app.press("side-any fate-any filter-opponent");
    press_labelled(&mut app, "мээрим");
    assert_eq!(found(&mut app), "Нурлан");
}

#[test]
fn what_is_deleted_is_not_found_until_it_is_brought_back() {
    let mut app = club();
    app.press("search");
    search(&mut app, "isik");
    app.press(&format!("{} delete", app.ids("game-")[0]));
    assert_eq!(found(&mut app), "Әсел");
    app.back();
    app.press("delete-import");
    app.list();
    app.press("search");
    assert_eq!(found(&mut app), "");
    app.back();
    app.press("undo-delete search");
    assert_eq!(search(&mut app, "isik"), "Әсел");
}

#[test]
fn the_commonest_name_is_offered_and_its_results_lead_to_their_games() {
    let mut app = club();
    assert!(app.control("this-is-me").label.contains("Құрманова"));
    app.press("this-is-me");
    app.settle();
    for line in [
        "All games | 4 games: won 1, drawn 1, lost 2",
        "Нурлан | 2 games: won 0, drawn 0, lost 2",
        "March 2024 | 2 games: won 1, drawn 1, lost 0",
    ] {
        app.assert_says(line);
    }
    app.press("as-first");
    app.settle();
    app.assert_says("All games | 2 games: won 1, drawn 0, lost 1");
    app.press("side-any");
    app.settle();
    app.press("month-202403");
    assert_eq!(found(&mut app), "IŞIK Әсел");
    app.back();
    app.press("this-is-me");
    press_labelled(&mut app, "мээрим");
    app.back();
    app.settle();
    app.assert_says("All games | 5 games");
}

fn random_game(plies: usize, mut game: Game, random: &mut ChaCha8Rng) -> Game {
    while let Some(pit) = game
        .position()
        .moves()
        .choose(random)
        .filter(|_| game.moves().len() < plies && game.outcome().is_none())
    {
        game.play(pit).unwrap();
    }
    game
}

fn record(white: &str, game: &Game) -> String {
    let tags = vec![("White".to_owned(), white.to_owned())];
    pgn::write(&pgn::Record {
        tags,
        game: game.clone(),
        result: None,
    })
}

#[test]
fn the_stones_lost_are_those_of_the_stores() {
    let game = random_game(45, Game::default(), &mut ChaCha8Rng::seed_from_u64(2));
    let mut app = Driver::new();
    app.import(record("Me", &game).as_bytes());
    app.list();
    app.press("results this-is-me");
    press_labelled(&mut app, "me");
    app.back();
    app.settle();
    let lead = |ply: usize| {
        let [first, second] = toguz_rules::Side::BOTH.map(|side| game.positions()[ply].store(side));
        f32::from(first) - f32::from(second)
    };
    let figures = format!(
        "1–10: {:.1}; 11–20: {:.1}; 21–30: {:.1}",
        lead(20),
        lead(40) - lead(20),
        lead(45) - lead(40)
    );
    app.assert_says(&figures.replace('-', "−"));
}

#[test]
fn the_explorer_counts_what_a_replay_of_every_game_counts() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let orders = ["1. 1 1 2. 1 1 3. 3", "1. 1 1 2. 3 1 3. 1"]
        .map(|moves| pgn::read(moves).next().unwrap().unwrap().game);
    assert_eq!(orders[0].position(), orders[1].position());
    let mut games = Vec::from(orders.map(|game| random_game(40, game, &mut random)));
    for _ in 0..200 {
        let parent = games.choose(&mut random).unwrap();
        let start = parent.truncated((0..36).choose(&mut random).unwrap());
        games.push(random_game(40, start, &mut random));
    }
    let mut app = Driver::new();
    let file: String = (0..)
        .zip(&games)
        .map(|(number, game)| record(&format!("P{number}"), game))
        .collect();
    app.import(file.as_bytes());
    app.home();
    app.menu("analysis tab-openings");
    let times = |position: Position, pit| {
        let has_it = |game: &&Game| {
            game.positions()
                .iter()
                .zip(game.moves())
                .take(32)
                .any(|it| it == (&position, &pit))
        };
        games.iter().filter(has_it).count()
    };
    for (&position, pit) in games[0].positions().iter().zip(games[0].moves()).take(32) {
        app.settle();
        for pit in position.moves() {
            let row = app
                .text()
                .lines()
                .find(|line| line.starts_with(&position.sow(pit).unwrap().to_string()))
                .map(str::to_owned);
            let shown = row
                .as_ref()
                .and_then(|row| row.rsplit(' ').next()?.parse().ok());
            assert_eq!(shown.unwrap_or(0), times(position, pit), "{row:?}");
        }
        app.press(&format!("explore-{}", pit.number()));
    }
}

#[test]
fn the_explorer_gives_the_book_one_players_results_and_the_games() {
    let mut app = club();
    app.home();
    app.menu("analysis tab-openings");
    app.settle();
    let heard = |app: &Driver, id| crate::driver::plain(&app.control(id).spoken.unwrap());
    assert!(heard(&app, "explore-7").starts_with("Pit 7. White: −0.3"));
    assert!(
        heard(&app, "explore-7").ends_with("theory. 4 games: won 1, drawn 1, lost 1"),
        "{}",
        heard(&app, "explore-7")
    );
    app.press("explore-7");
    app.settle();
    app.press("filter-player");
    press_labelled(&mut app, "нурлан");
    app.settle();
    assert!(
        heard(&app, "explore-9").ends_with("1 game: won 0, drawn 0, lost 1"),
        "{}",
        heard(&app, "explore-9")
    );
    app.press("flip");
    assert!(
        heard(&app, "explore-9").starts_with("Pit 9. Black: −")
            && heard(&app, "explore-9").ends_with("won 1, drawn 0, lost 0")
    );
    app.press("explorer-games");
    assert_eq!(found(&mut app), "Нурлан Әсел");
}
