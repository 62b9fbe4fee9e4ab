//! The one object that a shell talks to, and the scene of each route.

use std::sync::{Arc, Mutex};

use crate::api::crossing::{apply, export, object};
use crate::api::{Action, AppState, Moment, SystemSettings, Update};
use crate::features::home::{LearnPlace, Menu, Offers};
use crate::features::learn::{self, GuidePage, lesson_tally};
use crate::features::library::{self, GamePage, Games, ImportPage, RecentlyDeleted};
use crate::features::opponents::{Ladder, RatingPage, next_opponent_card, rating_tally};
use crate::features::play::{GameScene, NewGame, TwoPlayers};
use crate::features::practice::{self, puzzle_tally};
use crate::features::review;
use crate::features::settings::{About, Languages, Notices, SettingsPage};
use crate::features::sheet;
use crate::features::study::{self, AnalysisBoard, Setup};
use crate::features::{drills, friend};
use crate::lock::lock;
use crate::route::Route;
use crate::runtime::{AnyScene, Context, Runtime, boxed};
use crate::sharing::{LinkPage, MAX_IMPORT_BYTES};
pub use crate::storage::{ByteFile, ByteFolder, FileEntry, Folders, MemoryFolder, SystemFolder};
use crate::storage::{Store, is_export};

const OFFERS: Offers = Offers {
    lessons: lesson_tally,
    puzzles: puzzle_tally,
    rating: rating_tally,
    teasers: &[
        learn::lesson_teaser,
        practice::daily_teaser,
        practice::homework_teaser,
        practice::mistakes_teaser,
        practice::repertoire_teaser,
    ],
    next_opponent: next_opponent_card,
};

fn first_scene(is_cold_start: bool, context: &Context) -> Box<dyn AnyScene> {
    boxed(GameScene::main(is_cold_start, context))
}

fn scene_of(route: Route, context: &Context) -> Option<Box<dyn AnyScene>> {
    Some(match route {
        Route::Game(game) => boxed(GameScene::open(game, context)?),
        Route::NewGame => boxed(NewGame),
        Route::TwoPlayers => boxed(TwoPlayers::open(context)),
        Route::Menu { over } => boxed(Menu::open(over, OFFERS, context)?),
        Route::Opponents { over } => boxed(Ladder::open(over, context)?),
        Route::Rating => boxed(RatingPage),
        Route::Guide { strategy } => boxed(GuidePage { strategy }),
        Route::Friend(route) => friend::scene_of(route, context),
        Route::Homework(route) => practice::homework_scene_of(route, context)?,
        Route::Course(route) => learn::scene_of(route, context)?,
        Route::Practice(route) => practice::scene_of(route, context)?,
        Route::Drill(route) => drills::scene_of(route, context)?,
        Route::Review(route) => review::scene_of(route, context)?,
        Route::Study(route) => study::scene_of(route, context)?,
        Route::Library(route) => library::scene_of(route, context)?,
        Route::Sheet(route) => sheet::scene_of(route, context)?,
        Route::AnalysisBoard {
            moves,
            cursor,
            near,
            sow,
        } => boxed(AnalysisBoard::open(&moves, cursor, near, sow, context)?),
        Route::Setup(setup) => boxed(Setup::open(&setup)?),
        Route::Games { window, exported } => boxed(Games::open(window, exported, context)),
        Route::RecentlyDeleted(window) => boxed(RecentlyDeleted::open(window, context)),
        Route::GamePage(id) => boxed(GamePage::open(id, context)?),
        Route::Import {
            batch,
            window,
            over_list,
        } => boxed(ImportPage::open(batch, window, over_list, context)),
        Route::Importing { source, over_list } => {
            boxed(ImportPage::reading(source, over_list, context))
        }
        Route::ShareLink(code) => boxed(LinkPage::new(code)),
        Route::Learn => boxed(LearnPlace(OFFERS)),
        Route::Settings { is_home } => boxed(SettingsPage { is_home }),
        Route::Languages => boxed(Languages),
        Route::About => boxed(About),
        Route::Notices => boxed(Notices),
    })
}

/// Android hands over the engine's network and book before it opens the core.
#[cfg(not(target_family = "wasm"))]
#[uniffi::export]
pub fn supply_engine(network: Vec<u8>, book: Vec<u8>) {
    toguz_engine::supply(network, book);
}

/// The whole app but its pixels.
#[apply(object!)]
pub struct AppCore {
    pub(crate) runtime: Mutex<Runtime>,
}

impl AppCore {
    /// As [`Self::new`], on any place for bytes.
    pub fn with_folders(
        folders: Folders,
        system_settings: SystemSettings,
        saved_state: Option<String>,
        now: Moment,
    ) -> Arc<Self> {
        let store = Store::open(folders, now);
        let runtime = Runtime::new(
            store,
            system_settings,
            saved_state.as_deref(),
            now,
            (first_scene, scene_of),
        );
        Arc::new(Self {
            runtime: Mutex::new(runtime),
        })
    }

    /// The id of the game on the first screen, and its plies so far, by which a test can follow it into an export.
    pub fn main_game(&self) -> (u64, usize) {
        let runtime = lock(&self.runtime);
        let game = runtime.context().library.main_game();
        (game.details.id.0, game.game().moves().len())
    }
}

#[apply(export!)]
impl AppCore {
    /// `data_folder` is private to the app and backed up. `saved_state` is what
    /// [`Self::saved_state`] last gave, if the system ended the app behind the person's back.
    /// Trouble with any of them becomes a prompt, so this cannot fail.
    #[cfg(not(target_family = "wasm"))]
    #[uniffi::constructor]
    pub fn new(
        data_folder: String,
        cache_folder: String,
        system_settings: SystemSettings,
        saved_state: Option<String>,
        now: Moment,
    ) -> Arc<Self> {
        let folders = Folders::of_system(data_folder.as_ref(), cache_folder.as_ref());
        Self::with_folders(folders, system_settings, saved_state, now)
    }

    /// Never searches. Only `Background` waits for the disk.
    pub fn send(&self, action: Action, now: Moment) -> Update {
        lock(&self.runtime).send(action, now)
    }

    pub fn state(&self) -> AppState {
        lock(&self.runtime).state()
    }

    /// The open screens and the place in each, for the system to keep across process death.
    pub fn saved_state(&self) -> String {
        lock(&self.runtime).saved_state()
    }
}

/// The size of the largest file that can be imported, of those that begin with these bytes.
/// 256 of them are enough. One byte past the limit is enough for the core to refuse a file.
#[apply(export!)]
pub fn import_limit(first_bytes: Vec<u8>) -> i64 {
    // A shell can still add its one byte to this.
    let any_size = i64::MAX / 2;
    if is_export(&first_bytes) {
        any_size
    } else {
        MAX_IMPORT_BYTES as i64
    }
}
