//! The computer's side of a game: how it is shown, and what it is thinking about.

use toguz_coach::texts::{Texts, text};
use toguz_engine::{Level, Opponent, RecentOpenings};

use super::game::Event;
use super::thinking::FindReply;
use crate::api::{Control, Illustration, OpponentBadge};
use crate::board::{Role, Seating, opponent_name};
use crate::game::KeptGame;
use crate::game::names::OpponentName;
use crate::runtime::Wanted;
use crate::storage::Library;
use crate::ui::Controls;

pub(super) struct Computer<'a> {
    kept: &'a KeptGame,
    pub opponent: Opponent,
}

impl<'a> Computer<'a> {
    /// None between two people.
    pub fn of(kept: &'a KeptGame) -> Option<Self> {
        let opponent = kept.details.players.computer()?.opponent;
        Some(Self { kept, opponent })
    }

    /// A result names the opponent that it counts against, which is the gentlest that has moved.
    pub fn seating(&self) -> Seating {
        let players = self.kept.details.players;
        if self.kept.is_over() {
            Seating::of(players)
        } else {
            Seating::you_against(Role::Rung(self.opponent), players.near_side())
        }
    }

    fn needs_to_recall(&self) -> bool {
        let opponent = self.kept.computer_to_move();
        opponent.is_some_and(|opponent| RecentOpenings::matter_to(opponent, self.kept.game()))
    }

    /// The stored games are read only for a move that depends on them.
    pub fn recall(&self, library: &Library) -> Option<RecentOpenings> {
        self.needs_to_recall()
            .then(|| library.masters_openings(self.kept.details.id))
    }

    /// Such a move waits until `recalled` is there.
    pub fn reply(&self, recalled: Option<&RecentOpenings>) -> Option<Wanted<Event>> {
        let kept = self.kept;
        let recent = if self.needs_to_recall() {
            recalled?.clone()
        } else {
            RecentOpenings::default()
        };
        let work = FindReply {
            game: kept.game().clone(),
            opponent: OpponentName(kept.computer_to_move()?),
            recent,
            seed: kept.details.id.0.wrapping_add(kept.tree.cursor() as u64),
            is_rated: kept.is_at_stake(),
        };
        Some(Wanted::new(work, Event::Replied))
    }

    pub fn levels(&self, controls: &Controls<Event>) -> Vec<Control> {
        let segment = |level: Level| {
            controls
                .named(&format!("level-{level}"), Event::TakeOver(level.into()))
                .selected(self.opponent == level.into())
        };
        Level::ALL.map(segment).into()
    }

    pub fn badge(&self, controls: &Controls<Event>, texts: Texts) -> OpponentBadge {
        let name = opponent_name(self.opponent, texts);
        let (number, total) = (self.opponent.number(), Opponent::all().len());
        let spoken = text!(
            texts,
            "opponent-badge",
            name = name.as_str(),
            number = number,
            total = total
        );
        let control = controls.labelled("opponent", name, Event::Opponents);
        OpponentBadge {
            control: control.spoken(spoken).leading_on(),
            portrait: Illustration::portrait(self.opponent),
            ladder: Illustration::Ladder {
                step: number as i32,
            },
            place: format!("{number}/{total}"),
        }
    }
}
