//! Seeded storms of actions, with job results that arrive late, twice or never.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use toguz_app::{Action, BackgroundJob, BlockContent, MarkKind, Screen};
use toguz_rules::{Game, Position, Side};

use crate::driver::Driver;

struct Issued {
    job: Arc<BackgroundJob>,
    /// Which state of the board and the level it was started for.
    epoch: u32,
    has_run: bool,
    delivered: bool,
}

fn press(id: &str) -> Action {
    Action::Press { id: id.into() }
}

fn level(app: &Driver) -> String {
    app.board()
        .levels
        .iter()
        .find(|level| level.selected)
        .unwrap()
        .id
        .clone()
}

fn pick_action(
    app: &mut Driver,
    issued: &mut [Issued],
    epoch: u32,
    random: &mut ChaCha8Rng,
) -> Action {
    match random.random_range(0..1000) {
        0..230 => Action::Tap {
            spot: app.sowable().choose(random).copied().unwrap_or(0),
        },
        230..290 => Action::Tap {
            spot: random.random_range(-2..22),
        },
        290..540 => Action::FramesPlayed {
            serial: std::mem::take(&mut app.frames)
                .last()
                .map_or(-1, |frame| frame.serial),
        },
        540..560 => Action::FramesPlayed {
            serial: app.frames.first().map_or(0, |frame| frame.serial - 1),
        },
        560..860 if !issued.is_empty() => {
            let back = if random.random_bool(0.7) {
                0
            } else {
                random.random_range(0..issued.len())
            };
            let chosen = &mut issued[issued.len() - 1 - back];
            // Master takes seconds, so its jobs run only once they have been stopped.
            if chosen.epoch == epoch && level(app) == "level-master" {
                return Action::Wake;
            }
            if !std::mem::replace(&mut chosen.has_run, true) {
                chosen.job.run();
                return Action::Wake;
            }
            chosen.delivered = true;
            Action::JobFinished {
                id: chosen.job.id(),
            }
        }
        860..875 => press("undo"),
        875..895 => press("redo"),
        895..907 => press("level-easy"),
        907..910 => press(
            ["level-medium", "level-medium", "level-master"]
                .choose(random)
                .unwrap(),
        ),
        910 if random.random_bool(0.3) => press("hint"),
        911 => press("new-game"),
        912..930 if app.prompt() == "end-game" => press("confirm"),
        930..950 => press("cancel"),
        950..955 => Action::Background,
        _ => Action::Foreground,
    }
}

fn is_one_move(before: Position, counts: &[i32]) -> bool {
    before.moves().any(|pit| {
        let mut game = Game::new(before);
        let after = game.play(pit).unwrap().after;
        let pits = toguz_rules::Place::all().map(|place| after.stones(place));
        let standing: Vec<_> = pits
            .chain(Side::BOTH.map(|side| after.store(side)))
            .map(i32::from)
            .collect();
        let gathered = Side::BOTH.map(|side| i32::from(after.store(side) + after.row_stones(side)));
        standing == counts || gathered == counts[18..]
    })
}

#[test]
fn the_play_screen_survives_100_000_random_actions() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut app = Driver::new();
    let mut issued: Vec<Issued> = Vec::new();
    let (mut epoch, mut foreground) = (0, true);
    let (mut replies, mut late_results, mut endings) = (0, 0, 0);
    for step in 0..100_000 {
        let (before, level_before, was_over) =
            (app.counts(), level(&app), app.board().result.is_some());
        let computers_turn = app.board().far.to_move.then(|| app.position(Side::Second));
        let mut action = pick_action(&mut app, &mut issued, epoch, &mut random);
        if was_over && random.random_bool(0.1) {
            action = press("new-game");
        }
        let update = app.send_after(random.random_range(0..700), action.clone());

        if let Action::JobFinished { id } = action {
            late_results += u32::from(
                issued
                    .iter()
                    .any(|it| it.job.id() == id && it.epoch != epoch),
            );
        }
        if app.counts() != before && !matches!(action, Action::Press { .. }) {
            if let Some(position) = computers_turn {
                replies += 1;
                assert!(
                    issued.iter().any(|it| it.epoch == epoch && it.delivered),
                    "stale move at step {step}"
                );
                assert!(is_one_move(position, &app.counts()), "step {step}");
            } else {
                assert!(
                    matches!(action, Action::Tap { .. }),
                    "{action:?} moved for the person at step {step}"
                );
            }
        }
        foreground = (foreground || action == Action::Foreground) && action != Action::Background;
        if app.counts() != before || level(&app) != level_before || action == Action::Background {
            epoch += 1;
        }
        issued.extend(app.jobs.drain(..).map(|job| Issued {
            job,
            epoch,
            has_run: false,
            delivered: false,
        }));
        issued.drain(..issued.len().saturating_sub(6));
        endings += u32::from(!was_over && app.board().result.is_some());

        assert_eq!(app.counts().iter().sum::<i32>(), 162, "step {step}");
        for frame in &update.frames {
            assert_eq!(
                frame.picture.counts.iter().sum::<i32>() + frame.flights.len() as i32,
                162
            );
        }
        if foreground && app.board().far.to_move {
            // A finished job holds its answer until the person's move has been shown.
            let is_live =
                |it: &Issued| it.epoch == epoch && (!it.delivered || !app.frames.is_empty());
            assert!(
                issued.iter().any(is_live),
                "no live job after {action:?} at step {step}"
            );
        }
        app.spoken.clear();
    }
    assert!(
        replies > 1000 && late_results > 1000 && endings > 10,
        "{replies} {late_results} {endings}"
    );
}

/// A screen, and its board.
type Place = (String, Option<Vec<i32>>);

/// Runs jobs, and holds their results back for a while, as a slow phone would.
#[derive(Default)]
struct Searches {
    /// Each with whether it ran, and the place that it was started for.
    held: Vec<(i64, bool, Place)>,
    met_late_results: HashSet<String>,
}

impl Searches {
    fn step(&mut self, app: &mut Driver, random: &mut ChaCha8Rng) {
        let is_board = matches!(app.state.screens.last(), Some(Screen::Board { .. }));
        let place = (app.screen().to_owned(), is_board.then(|| app.counts()));
        for job in std::mem::take(&mut app.jobs) {
            let will_run = jobs_are_short(app);
            if will_run {
                job.run();
            }
            self.held.push((job.id(), will_run, place.clone()));
        }
        if !self.held.is_empty() && random.random_bool(0.3) {
            let (id, has_run, origin) = self.held.remove(random.random_range(0..self.held.len()));
            if has_run && origin != place {
                self.met_late_results.insert(place.0);
            }
            app.send_after(0, Action::JobFinished { id });
        }
    }
}

/// Whether the top screen's jobs end soon enough to be run here, and always find the same.
fn jobs_are_short(app: &Driver) -> bool {
    let plays_master = |screen: &Screen| match screen {
        Screen::Board { board } => board.levels.last().is_some_and(|level| level.selected),
        Screen::Page { .. } => false,
    };
    !app.state.screens.iter().any(plays_master)
        && match app.screen() {
            "analysis"
                if app
                    .board()
                    .panel_tabs
                    .iter()
                    .any(|it| it.selected && it.id != "tab-engine") =>
            {
                !app.state.keep_screen_on
            }
            "analysis" => app.counts()[..18].iter().sum::<i32>() <= 12,
            "review" => app.ids("ply-").len() <= 4,
            _ => true,
        }
}

/// Whatever the engine is quoted for must fit the board in view.
fn check_findings(app: &Driver) {
    let Some(Screen::Board { board }) = app.state.screens.last() else {
        return;
    };
    for spot in app.marked(MarkKind::Suggested) {
        let mover = if spot < 9 { &board.near } else { &board.far };
        assert!(
            mover.to_move && app.counts()[spot as usize] > 0,
            "{spot} is suggested on {}",
            board.id
        );
    }
    for block in &board.panel {
        if let BlockContent::Figures { control, .. } = &block.content
            && control.id.starts_with("line-")
        {
            // A line begins with the pit sown and the landing pit.
            let digit = |index: usize| i32::from(control.label.as_bytes()[index] - b'1');
            let spot = digit(0) + if board.near.to_move { 0 } else { 9 };
            let preview = board.spots[spot as usize].preview.as_ref();
            let landing = preview
                .and_then(|preview| preview.path.last())
                .map(|spot| spot % 9);
            assert_eq!(
                landing,
                Some(digit(1)),
                "{control:?} is of another position"
            );
        }
    }
}

/// A missing text or placeholder fails a debug assertion, so this also checks every screen's words.
#[test]
fn every_screen_survives_random_presses_and_process_death() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let mut app = Driver::new();
    let mut visited = BTreeSet::new();
    let (mut searches, mut presses) = (Searches::default(), HashMap::new());
    let all = "about add-chapter analysis chapters class connecting counting course-end deleted drills duel editor ending friend game games heading homework-list import language learn \
               lesson lessons link menu mistakes moves new-host new-setup note notices opponents own-names play players \
               practice puzzle puzzle-rating puzzle-themes puzzles rating results review review-mistakes rules \
               search send-homework server settings sheet sheet-form strategy study-name training two-players";
    let all = Vec::from_iter(all.split(' '));
    let with_jobs = [
        "analysis", "editor", "games", "menu", "play", "practice", "review",
    ];
    for step in 0..100_000 {
        // Any change to the app sends the walk another way, so it goes on until it has been everywhere.
        let met_late_result = |screen: &&str| searches.met_late_results.contains(*screen);
        if step >= 20_000 && visited.len() >= all.len() && with_jobs.iter().all(met_late_result) {
            break;
        }
        match random.random_range(0..100) {
            0..55 => {
                // The least tried comes first, and the rows of a list count as one, so that every screen is reached.
                let mut controls = app.controls();
                controls.retain(|it| it.enabled || random.random_bool(0.1));
                controls.shuffle(&mut random);
                let kind =
                    |id: &str| format!("{} {}", app.screen(), id.replace(char::is_numeric, ""));
                let is_curious = random.random_bool(0.5);
                let tries = |id: &str| presses.get(&kind(id)).copied().filter(|_| is_curious);
                if let Some(control) = controls.iter().min_by_key(|it| tries(&it.id)) {
                    *presses.entry(kind(&control.id)).or_insert(0) += 1;
                    app.send(press(&control.id));
                }
            }
            55..72
                if app
                    .blocks()
                    .iter()
                    .any(|block| matches!(block.content, BlockContent::Input { .. })) =>
            {
                let fields: Vec<_> = app
                    .blocks()
                    .iter()
                    .filter(|it| matches!(it.content, BlockContent::Input { .. }))
                    .collect();
                let id = fields.choose(&mut random).unwrap().id.replace("-row", "");
                let texts = [
                    "",
                    "7",
                    "Әсел",
                    "1. 76 98 2. 65",
                    "{",
                    "1.2.2025",
                    &"ı".repeat(70),
                ];
                app.type_in(&id, texts.choose(&mut random).unwrap());
            }
            55..72 => _ = app.tap(random.random_range(0..20)),
            72..84 => app.play_frames(),
            84..91 => _ = app.send(Action::Back),
            91 => {
                // Some screens lie too deep to be reached often by chance.
                app.home();
                let hubs = [
                    "menu",
                    "games",
                    "games game- correct-heading",
                    "learn puzzles",
                    "learn puzzles puzzle-rating",
                    "learn homework class-",
                    "analysis",
                    "analysis tab-more",
                ];
                let hub = hubs.choose(&mut random).unwrap();
                for start in ["cancel", "menu", "cancel"]
                    .into_iter()
                    .chain(hub.split(' '))
                {
                    app.send(press(app.ids(start).first().map_or(start, String::as_str)));
                }
            }
            97.. if app.screen() == "analysis" => {
                let text = "1S,1,2S,3,1S,2/1S,1,2S,2,1S,1,2S,1 76 76 S 1".into();
                app.send(Action::Pasted { text });
            }
            92..94 => {
                _ = app.send(Action::Pasted {
                    text: ["1. 76 98\n\n1. 98 76 2. 99", "9", "", "?"]
                        .choose(&mut random)
                        .unwrap()
                        .to_string(),
                })
            }
            94..96 => {
                _ = app.send(Action::Scrolled {
                    block: random.random(),
                })
            }
            96 if !["import", "note", "chapters", "send-homework", "add-chapter"]
                .contains(&app.screen()) =>
            {
                let (screen, depth) = (app.screen().to_owned(), app.state.screens.len());
                app.restart();
                searches.held.clear();
                assert_eq!(app.screen(), screen);
                assert!(app.state.screens.len() <= depth);
            }
            97 => {
                let id = ["more", "export", "sounds", "language", "about-app"]
                    .choose(&mut random)
                    .unwrap()
                    .to_string();
                app.send(Action::PressBeside { id });
            }
            _ => _ = app.send_after(random.random_range(0..200_000), Action::Wake),
        }
        searches.step(&mut app, &mut random);
        check_findings(&app);
        let ids: HashSet<_> = app.blocks().iter().map(|block| &block.id).collect();
        assert_eq!(
            ids.len(),
            app.blocks().len(),
            "block ids repeat on {}",
            app.screen()
        );
        if let Some(Screen::Board { board }) = app.state.screens.last() {
            assert!(
                board.controls.len() <= 4 && board.header.len() <= 2 && board.spots.len() == 20
            );
        }
        visited.insert(app.screen().to_owned());
    }
    assert_eq!(Vec::from_iter(visited), all);
    for screen in with_jobs {
        assert!(
            searches.met_late_results.contains(screen),
            "no late result reached {screen}"
        );
    }
}
