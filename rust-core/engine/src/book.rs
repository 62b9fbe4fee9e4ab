//! The opening book: the worth of every move in some 55,000 positions.

use toguz_rules::{Game, PITS_PER_ROW, Pit, Position};

use crate::evaluate::stored_lead;
use crate::score::STONE;
use crate::table::key;
use crate::{Analysis, Limits, Line, Odds, Score, data};

/// What a search that is limited only by time is taken to be worth.
const TIMED_NODES: u64 = 500_000;
/// Leads are kept to this, which is far finer than a search's error.
const QUARTER: i32 = STONE / 4;

/// A position as the book's file holds it, in the order of the keys.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Page {
    pub key: [u8; 6],
    /// The binary logarithm of the nodes searched here.
    pub own_effort: u8,
    /// The same for here and all that follows.
    pub effort: u8,
    /// No move leads by more whole stones, among those on the board.
    ceiling: i8,
    /// For each pit, in quarters of a stone.
    below_ceiling: [u8; PITS_PER_ROW],
}

impl Page {
    pub fn new(position: &Position, effort: u8, to_come: [i32; PITS_PER_ROW]) -> Page {
        let page = Page {
            key: Page::key_of(position),
            own_effort: effort,
            effort,
            ceiling: 0,
            below_ceiling: [0; PITS_PER_ROW],
        };
        page.with_leads(to_come)
    }

    pub fn key_of(position: &Position) -> [u8; 6] {
        let [_, _, top @ ..] = key(position).to_le_bytes();
        top
    }

    /// The mover's lead among the stones on the board after `pit`, in units of `STONE`.
    pub fn to_come(&self, pit: Pit) -> i32 {
        i32::from(self.ceiling) * STONE - i32::from(self.below_ceiling[pit.index()]) * QUARTER
    }

    pub fn with_leads(mut self, to_come: [i32; PITS_PER_ROW]) -> Page {
        let best = to_come.into_iter().max().unwrap_or(0);
        self.ceiling = (best + STONE - 1).div_euclid(STONE) as i8;
        let below = |lead: i32| (i32::from(self.ceiling) * STONE - lead + QUARTER / 2) / QUARTER;
        self.below_ceiling = to_come.map(|lead| u8::try_from(below(lead)).unwrap_or(u8::MAX));
        self
    }

    fn find(position: &Position) -> Option<&'static Page> {
        let (pages, key): (&[Page], _) = (
            bytemuck::try_cast_slice(data::book()).ok()?,
            Page::key_of(position),
        );
        pages
            .binary_search_by_key(&key, |page| page.key)
            .ok()
            .map(|index| &pages[index])
    }

    /// Each move with its final lead, the best first.
    fn ranking(&self, position: &Position) -> Vec<(Pit, i32)> {
        let lead = |pit: Pit| stored_lead(position) + self.to_come(pit);
        let mut ranking: Vec<_> = position.moves().map(|pit| (pit, lead(pit))).collect();
        ranking.sort_by_cached_key(|&(_, lead)| -lead);
        ranking
    }
}

/// The book's answer, unless a search within `limits` would know more.
pub(crate) fn analyse(game: &Game, limits: &Limits) -> Option<Analysis> {
    let position = game.position();
    let nodes = limits.nodes.unwrap_or(TIMED_NODES).max(1);
    let page = Page::find(&position).filter(|page| u32::from(page.effort) >= nodes.ilog2())?;
    let line = |(pit, lead)| Line {
        moves: continuation(game.clone(), pit),
        score: Score::new(lead, None, 0, Odds::usual(position.board_stones())),
    };
    let lines: Vec<Line> = page
        .ranking(&position)
        .into_iter()
        .take(limits.lines.max(1))
        .map(line)
        .collect();
    Some(Analysis {
        depth: lines.first()?.moves.len() as u32,
        lines,
        nodes: 0,
    })
}

/// Every move here with the opening book's score, the best first. Empty outside the book.
pub fn book_lines(game: &Game) -> Vec<Line> {
    let limits = Limits::nodes(1).with_lines(PITS_PER_ROW);
    analyse(game, &limits).map_or_else(Vec::new, |analysis| analysis.lines)
}

fn continuation(mut game: Game, first: Pit) -> Vec<Pit> {
    let played = game.moves().len();
    let mut next = Some(first);
    while next.is_some_and(|pit| game.play(pit).is_ok()) {
        let position = game.position();
        next = Page::find(&position).and_then(|page| Some(page.ranking(&position).first()?.0));
    }
    game.moves()[played..].to_vec()
}

#[test]
fn a_page_keeps_each_lead_to_the_nearest_quarter() {
    for best in (-40 * STONE..40 * STONE).step_by(7) {
        let leads = [0, 1, 9, 63, 64, 500, 1999, 3000, 4000].map(|behind| best - behind);
        let page = Page::new(&Position::start(), 0, leads);
        let kept = Pit::ALL.map(|pit| page.to_come(pit));
        for (kept, lead) in kept.into_iter().zip(leads) {
            assert!((kept - lead).abs() <= QUARTER / 2, "{kept} for {lead}");
        }
        let again = page.with_leads(kept);
        assert_eq!(Pit::ALL.map(|pit| again.to_come(pit)), kept);
    }
}
