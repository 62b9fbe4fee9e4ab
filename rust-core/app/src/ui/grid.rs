//! Spreads a list's blocks over the width of a screen.

use crate::api::crossing::{apply, export};
use crate::api::{Block, BlockContent, BlockGrid, BlockRow, Face, Illustration};
use crate::drawing::geometry::{LONGEST_SIDE, within};

const MARGIN: f32 = 16.0;
const PANEL_MARGIN: f32 = 8.0;
const GAP: f32 = 8.0;
/// Longer lines are tiring to read.
const READING_WIDTH: f32 = 568.0;
const WIDEST_GRID: f32 = 1080.0;
/// Above this font scale, words need the whole width of their card.
const LARGE_TYPE: f32 = 1.3;
/// A tile this wide has its picture beside its words.
const TURNED_TILE_WIDTH: f32 = 270.0;
/// A card narrower than this, as in half a panel, has its details below its picture.
const NARROW_CARD: f32 = 220.0;
const TILE_PADDING: f32 = 10.0;
/// A generous mean for a letter of a tile's title, which can also shrink a little.
const TITLE_LETTER_WIDTH: f32 = 8.5;
/// The same for a plaque's title, which is bold and keeps its size.
const PLAQUE_LETTER_WIDTH: f32 = 11.5;
/// The ring and the padding beside that title.
const RING_WIDTH: f32 = 72.0;
/// A run of more blocks than this is a list, whose last row may have a hole.
const SHORT_RUN: usize = 9;

/// Neighbours of one family can stand abreast.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    Rows,
    Cards,
    Tiles,
    /// Plaques with rings in a panel, which are there to be compared.
    Rings,
    Stops,
    Charts,
    Table,
    Prose,
}

struct Run<'a> {
    family: Family,
    /// The index of the first of its blocks.
    first: usize,
    blocks: &'a [Block],
}

#[derive(Clone, Copy)]
struct Room {
    width: f32,
    font_scale: f32,
    is_panel: bool,
}

/// The rows of a page, or of a board's panel. Fetch them once for each list and width.
#[apply(export!)]
pub fn block_grid(blocks: Vec<Block>, width: f32, font_scale: f32, is_panel: bool) -> BlockGrid {
    let margin = if is_panel { PANEL_MARGIN } else { MARGIN };
    let mut room = Room {
        width: within(width - 2.0 * margin, 1.0, WIDEST_GRID),
        font_scale: within(font_scale, 1.0, 4.0),
        is_panel,
    };
    let runs = room.runs(&blocks);
    // A path winds down the middle, and its headings stay with it.
    let has_table = blocks
        .iter()
        .any(|it| matches!(it.content, BlockContent::Table { .. }));
    let has_path = runs.iter().any(|run| run.family == Family::Stops);
    if has_path || (!has_table && runs.iter().all(|run| room.columns(run) == 1)) {
        room.width = room.width.min(READING_WIDTH);
    }
    let rows = runs.iter().flat_map(|run| room.rows(run)).collect();
    BlockGrid {
        width: room.width,
        gap: GAP,
        rows,
    }
}

/// The width of a list beside its detail, or none if the window is too narrow for both.
#[apply(export!)]
pub fn list_pane_width(window_width: f32, font_scale: f32) -> Option<f32> {
    let (window, growth) = (
        within(window_width, 0.0, LONGEST_SIDE),
        growth(within(font_scale, 1.0, 4.0)),
    );
    (window >= 660.0 * growth).then(|| (0.38 * window).clamp(310.0 * growth, 440.0 * growth))
}

/// Pictures and padding do not grow with the type, so a block grows by less.
fn growth(font_scale: f32) -> f32 {
    0.4 + 0.6 * font_scale
}

/// In letters, among the blocks' titles.
fn longest_word(blocks: &[Block]) -> f32 {
    let faces = blocks.iter().filter_map(|block| block.content.face());
    let words = faces.flat_map(|face| face.title.split(' '));
    words.map(|word| word.chars().count()).max().unwrap_or(0) as f32
}

impl Room {
    fn family(self, block: &Block) -> Family {
        let has_ring = |face: &Face| matches!(face.illustration, Illustration::Ring { .. });
        match &block.content {
            BlockContent::Entry { .. } | BlockContent::Setting { .. } => Family::Rows,
            BlockContent::Figures { .. } => Family::Table,
            BlockContent::Plaque { face, .. } if self.is_panel && has_ring(face) => Family::Rings,
            BlockContent::Card { .. } | BlockContent::Plaque { .. } => Family::Cards,
            BlockContent::Tile { .. } => Family::Tiles,
            BlockContent::Stop { .. } => Family::Stops,
            BlockContent::Chart { .. } => Family::Charts,
            _ => Family::Prose,
        }
    }

    fn runs(self, blocks: &[Block]) -> Vec<Run<'_>> {
        let (mut runs, mut first) = (Vec::<Run>::new(), 0);
        let cards_abreast = self.fitting(self.least_block_width());
        for chunk in blocks.chunk_by(|one, other| self.family(one) == self.family(other)) {
            let family = match self.family(&chunk[0]) {
                // Too few to fill a wide row, they join the cards round them.
                Family::Tiles if cards_abreast > 1 && chunk.len() <= cards_abreast => Family::Cards,
                family => family,
            };
            let end = first + chunk.len();
            match runs.last_mut().filter(|run| run.family == family) {
                Some(run) => run.blocks = &blocks[run.first..end],
                None => runs.push(Run {
                    family,
                    first,
                    blocks: chunk,
                }),
            }
            first = end;
        }
        runs
    }

    fn least_block_width(self) -> f32 {
        300.0 * growth(self.font_scale)
    }

    fn fitting(self, least_width: f32) -> usize {
        ((self.width + GAP) / (least_width + GAP)) as usize
    }

    fn columns(self, run: &Run) -> usize {
        let least = match run.family {
            Family::Rows | Family::Cards => self.least_block_width(),
            Family::Rings => {
                let for_words = longest_word(run.blocks) * PLAQUE_LETTER_WIDTH * self.font_scale;
                (RING_WIDTH + for_words).max(136.0 * self.font_scale)
            }
            Family::Tiles => self.least_tile_width(run.blocks),
            Family::Stops | Family::Charts | Family::Table | Family::Prose => return 1,
        };
        let count = run.blocks.len();
        let most = self.fitting(least).clamp(1, count);
        if count > SHORT_RUN {
            return most;
        }
        // Four blocks with room for three stand two by two.
        count.div_ceil(count.div_ceil(most))
    }

    fn least_tile_width(self, run: &[Block]) -> f32 {
        let for_words =
            longest_word(run) * TITLE_LETTER_WIDTH * self.font_scale + 2.0 * TILE_PADDING;
        let usual = if self.width > READING_WIDTH {
            160.0
        } else {
            132.0
        };
        for_words.max(usual * growth(self.font_scale))
    }

    fn rows(self, run: &Run) -> Vec<BlockRow> {
        let (family, columns, total) = (run.family, self.columns(run), run.blocks.len());
        let share = |parts: usize| (self.width + GAP) / parts as f32 - GAP;
        let is_large_type = self.font_scale > LARGE_TYPE;
        let joins = matches!(family, Family::Rows | Family::Table) && columns == 1;
        let tallest_picture = if self.is_panel { 56.0 } else { 104.0 };
        let row = |start: usize| {
            let count = columns.min(total - start);
            let block_width = match family {
                Family::Prose => self.width.min(READING_WIDTH),
                _ if total > SHORT_RUN && family != Family::Tiles => share(columns),
                _ => share(count),
            };
            let turns_tiles = block_width >= TURNED_TILE_WIDTH * self.font_scale;
            let picture_room = if turns_tiles {
                (block_width - GAP) / 2.0
            } else {
                share(columns)
            };
            let picture_height = picture_room / 2.0 - TILE_PADDING;
            BlockRow {
                first: (run.first + start) as i32,
                count: count as i32,
                block_width,
                joins_above: joins && start > 0,
                joins_below: joins && start + 1 < total,
                picture_height: within(picture_height, 1.0, tallest_picture).floor(),
                turns_tiles,
                stacks_words: is_large_type || block_width < NARROW_CARD,
            }
        };
        (0..total).step_by(columns).map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::ui::controls::plain;

    /// A letter for each block: prose, entry, card, tile, stop or ring.
    fn blocks(letters: &str, title: &str) -> Vec<Block> {
        let block = |letter| {
            let illustration = match letter {
                'r' => Illustration::Ring {
                    percent: 50,
                    label: String::new(),
                    is_second: false,
                },
                _ => Illustration::emblem("trophy"),
            };
            let text = title.to_owned();
            let (control, face) = (
                plain(String::new(), text.clone()),
                Face::new(illustration, text.clone()),
            );
            let content = match letter {
                'c' => BlockContent::Card { control, face },
                't' => BlockContent::Tile { control, face },
                's' => BlockContent::Stop { control, face },
                'r' => BlockContent::Plaque { face, spoken: text },
                'p' => BlockContent::Paragraph { text },
                _ => BlockContent::Entry {
                    control,
                    detail: None,
                },
            };
            Block {
                id: String::new(),
                content,
            }
        };
        letters.chars().map(block).collect()
    }

    fn grid(letters: &str, width: f32, font_scale: f32) -> BlockGrid {
        block_grid(blocks(letters, "Puzzles"), width, font_scale, false)
    }

    fn counts(grid: &BlockGrid) -> Vec<i32> {
        grid.rows.iter().map(|row| row.count).collect()
    }

    #[test]
    fn on_a_phone_only_tiles_stand_abreast_and_a_lone_one_fills_its_row() {
        let phone = grid("eeccttt", 320.0, 1.0);
        assert_eq!(counts(&phone), [1, 1, 1, 1, 2, 1]);
        let [above, below, .., pair, lone] = phone.rows[..] else {
            unreachable!()
        };
        assert!(above.joins_below && below.joins_above && !below.joins_below);
        assert!(lone.turns_tiles && !pair.turns_tiles);
        assert_eq!(
            (lone.block_width, lone.picture_height),
            (phone.width, pair.picture_height)
        );
    }

    #[test]
    fn tiles_stand_alone_where_a_word_would_break() {
        assert_eq!(counts(&grid("tt", 320.0, 2.0)), [1, 1]);
        let long_word = blocks("tt", "Пайдаланушылардың");
        assert_eq!(counts(&block_grid(long_word, 320.0, 1.0, false)), [1, 1]);
    }

    #[test]
    fn a_tablet_has_a_grid_and_prose_keeps_its_measure() {
        let tablet = grid("pccccptttttpeee", 1280.0, 1.0);
        assert_eq!(counts(&tablet), [1, 2, 2, 1, 5, 1, 3]);
        assert_eq!(
            (tablet.width, tablet.rows[0].block_width),
            (WIDEST_GRID, READING_WIDTH)
        );
        assert_eq!(counts(&grid("ctcccp", 1280.0, 1.0)), [3, 2, 1]);
        for narrow in ["ppep", "ccpsss"] {
            assert_eq!(grid(narrow, 1280.0, 1.0).width, READING_WIDTH);
        }
    }

    #[test]
    fn a_panel_pairs_its_rings_unless_a_word_would_break() {
        let panel = block_grid(blocks("rrcc", "You"), 320.0, 1.0, true);
        assert_eq!(counts(&panel), [2, 1, 1]);
        let abreast = |width| {
            counts(&block_grid(
                blocks("rr", "Чёрные · точность"),
                width,
                1.0,
                true,
            ))
        };
        assert_eq!((abreast(306.0), abreast(360.0)), (vec![1, 1], vec![2]));
    }

    #[test]
    fn every_block_has_one_place_inside_any_room() {
        let letters = "pttttttteeeeeeeeeeecccrrpt";
        for width in [
            f32::NAN,
            -5.0,
            0.0,
            200.0,
            360.0,
            740.0,
            1280.0,
            f32::INFINITY,
        ] {
            for font_scale in [f32::NAN, 0.8, 1.0, 1.4, 2.0, 9.0] {
                let (grid, mut next) = (grid(letters, width, font_scale), 0);
                for row in grid.rows {
                    assert_eq!(row.first, next);
                    next += row.count;
                    let filled = row.count as f32 * (row.block_width + GAP) - GAP;
                    assert!(row.block_width > 0.0 && filled <= grid.width + 0.01);
                }
                assert_eq!(next as usize, letters.len());
                assert!(list_pane_width(width, font_scale).is_none_or(|it| it < width / 2.0));
            }
        }
    }
}
