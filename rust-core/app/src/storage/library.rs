//! What screens can read of the stored games.

use std::cell::Cell;
use std::sync::Arc;

use toguz_engine::{Level, Opponent, RecentOpenings};
use toguz_live::Invitation;
use toguz_rules::Side;

use super::database::records::{Cursor, Key, List, Rank, Records};
use super::error::Result;
use super::games::entries::{GameRecords, Import, Item};
use super::games::listing::{Listed, Listing, Row, Window, page};
use super::writing::storage::Storage;
use super::{Results, Slot, StoredGame};
use crate::api::Moment;
use crate::game::{Details, GameId, KeptGame, Seat, Sheet};

/// Master's games are looked for in this many rows of My games.
const RECENT_ROWS: usize = 100;

pub(crate) struct Library {
    pub(super) storage: Arc<Storage>,
    pub(super) main: KeptGame,
    pub(super) seats: Vec<Seat>,
    last_id: Cell<GameId>,
    /// The deletion whose undo is still on offer in its list.
    pub(super) last_deleted: Option<Item>,
}

impl Library {
    pub(super) fn new(storage: Arc<Storage>, now: Moment) -> Self {
        let main = KeptGame::against(
            Level::Easy.into(),
            Side::First,
            GameId(0).successor(now),
            now,
        );
        let mut library = Self {
            storage,
            last_id: Cell::new(main.details.id),
            main,
            last_deleted: None,
            seats: Vec::new(),
        };
        if library.is_taken(library.main.details.id) {
            library.main = library.main.rematch(library.new_id(now), now);
        }
        library.load_main();
        library.last_id.set(library.main.details.id);
        library
    }

    pub(super) fn load_main(&mut self) {
        let stored = self.storage.read(|view| view.board()).ok().flatten();
        if let Some(main) = stored.and_then(|stored| stored.open()) {
            self.main = main;
        }
    }

    /// For jobs that move games in or out.
    pub fn storage(&self) -> Arc<Storage> {
        Arc::clone(&self.storage)
    }

    pub fn main_game(&self) -> &KeptGame {
        &self.main
    }

    pub fn main_opponent(&self) -> Opponent {
        self.main
            .details
            .players
            .computer()
            .map_or(Level::Easy.into(), |computer| computer.opponent)
    }

    /// The latest first.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seat(&self, invitation: &Invitation) -> Option<&Seat> {
        self.seats
            .iter()
            .find(|seat| seat.invitation == *invitation)
    }

    pub fn slot_of(&self, id: GameId) -> Slot {
        if id == self.main.details.id {
            Slot::Main
        } else {
            Slot::Side
        }
    }

    /// An id that no game or import has, even if the clock has gone back.
    pub fn new_id(&self, now: Moment) -> GameId {
        loop {
            self.last_id.set(self.last_id.get().successor(now));
            if !self.is_taken(self.last_id.get()) {
                return self.last_id.get();
            }
        }
    }

    fn is_taken(&self, id: GameId) -> bool {
        self.storage
            .read(|view| Ok(view.has(Key::Game(id))? || view.has(Key::Import(id))?))
            == Ok(true)
    }

    /// None if it is not in My games, or cannot be read just now.
    pub fn find(&self, id: GameId) -> Option<StoredGame> {
        let found = self.storage.read(|view| match view.entry(id)? {
            Some(entry) if view.shows(&entry)? => Ok(Some(entry.game)),
            _ => Ok(None),
        });
        found.ok()?
    }

    /// The last game between two people, if it can go on.
    pub fn unfinished_duel(&self) -> Option<StoredGame> {
        let id = self.storage.read(|view| view.get(Key::Duel)).ok()??;
        self.find(id).filter(|game| game.result.is_none())
    }

    pub fn unfinished_tournament_games(&self) -> Vec<StoredGame> {
        self.first_games(List::Tournaments, usize::MAX)
    }

    /// From Master's games other than `present`.
    pub fn masters_openings(&self, present: GameId) -> RecentOpenings {
        let mut recent = RecentOpenings::default();
        for stored in self.first_games(List::MyGames, RECENT_ROWS).iter().rev() {
            let Details { id, players, .. } = stored.details;
            let level = players.computer().and_then(|it| it.opponent.level());
            if level == Some(Level::Master)
                && id != present
                && let Some(game) = stored.recorded_game()
            {
                recent.add(&game, players.near_side().other());
            }
        }
        recent
    }

    fn first_games(&self, list: List, rows: usize) -> Vec<StoredGame> {
        let listing = self.list(list, Window { first: None, rows });
        let game = |listed: Listed| match listed.row {
            Row::Game(game) if listed.deleted_ms.is_none() => Some(*game),
            Row::Game(_) | Row::Import(_) => None,
        };
        let rows = listing.unwrap_or_default().rows;
        rows.into_iter().filter_map(game).collect()
    }

    /// Empty if none is being entered, and None if it cannot be read just now.
    pub fn sheet(&self) -> Option<Sheet> {
        self.storage
            .read(|view| view.get(Key::Sheet))
            .ok()
            .map(Option::unwrap_or_default)
    }

    /// Differs after any change to what is stored.
    pub fn edition(&self) -> (u64, u64) {
        let queue = self.storage.queue();
        (queue.generation, queue.last_serial)
    }

    /// None if it has been deleted.
    pub fn import(&self, batch: GameId) -> Option<Import> {
        self.storage
            .read(|view| view.import(batch))
            .ok()?
            .filter(|import| import.deleted_ms.is_none())
    }

    /// The record against each opponent that has been played, the gentlest first.
    pub fn results(&self) -> Vec<(Opponent, Results)> {
        let mut totals = self.storage.read(|view| view.totals()).unwrap_or_default();
        Opponent::all()
            .map(|opponent| (opponent, *totals.against(opponent)))
            .filter(|(_, results)| *results != Results::default())
            .collect()
    }

    pub fn last_deleted(&self) -> Option<Item> {
        self.last_deleted
    }

    /// False while games are still on their way in, or cannot be read.
    pub fn is_whole(&self) -> bool {
        self.storage.queue().is_whole
    }

    pub fn list(&self, list: List, window: Window) -> Result<Listing> {
        let cursor = Cursor::from(list, window.first.unwrap_or_default());
        self.storage
            .read(|view| page(view, list, cursor, window.rows, self.last_deleted))
    }

    /// Where a window of `rows` must start to end just before `first`. None at the top of the list.
    pub fn rank_before(&self, list: List, first: Rank, rows: usize) -> Option<Rank> {
        let earlier = self
            .storage
            .read(|view| {
                page(
                    view,
                    list,
                    Cursor::back(list, Some(first)),
                    rows,
                    self.last_deleted,
                )
            })
            .ok()?;
        earlier
            .next
            .and(earlier.rows.last().map(|listed| listed.rank))
    }
}
