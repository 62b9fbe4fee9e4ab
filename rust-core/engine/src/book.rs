//! The opening book: the worth of every move in some 36,000 positions.

use toguz_rules::{Game, PITS_PER_ROW, Pit, Position};

use crate::evaluate::stored_lead;
use crate::table::key;
use crate::{Analysis, Limits, Line, Odds, Score, data};

/// What a search that is limited only by time is taken to be worth.
const TIMED_NODES: u64 = 500_000;

/// A position as the book's file holds it, in the order of the keys. Numbers of several bytes are little-endian.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Page {
    pub key: [u8; 6],
    /// The binary logarithm of the nodes searched here.
    pub own_effort: u8,
    /// The same for here and all that follows.
    pub effort: u8,
    /// For each pit, the mover's lead among the stones on the board, in units of `STONE`.
    pub to_come: [[u8; 2]; PITS_PER_ROW],
}

impl Page {
    pub fn key_of(position: &Position) -> [u8; 6] {
        let [_, _, top @ ..] = key(position).to_le_bytes();
        top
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
        let lead = |pit: Pit| {
            stored_lead(position) + i32::from(i16::from_le_bytes(self.to_come[pit.index()]))
        };
        let mut ranking: Vec<_> = position.moves().map(|pit| (pit, lead(pit))).collect();
        ranking.sort_by_key(|&(_, lead)| -lead);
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
