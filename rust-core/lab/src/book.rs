//! `book`: grows the opening book by drop-out expansion.
//!
//! A line costs one for each ply, and more for each stone that its moves give away. The cheapest
//! line that leaves the book is the next to be searched, so good lines go deep and bad ones stop.
//! A move that people or the app's opponents often choose is cheap whatever it gives away.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;

use toguz_engine::lab::{Daring, Judgement, Page, STONE, engine_with, stored_lead};
use toguz_engine::{Engine, Limits, Popularity};
use toguz_rules::{Game, PITS_PER_ROW, Pit, Position};

use crate::{Result, networks, progress, records};

/// Giving away this much costs as much as one more ply.
const LOSS_PER_PLY: i32 = 2 * STONE / 3;
/// What a move costs for being chosen e times more rarely, and what any chosen move costs.
const RARITY: f32 = 1.5 * STONE as f32;
const POPULAR_PLY: i32 = STONE / 6;
/// Every position of real games is taken this far, and one that several have reached further.
const ALL_PLIES: usize = 12;
const COMMON_PLIES: usize = 24;
const COMMON_GAMES: u64 = 3;
/// A position gets the usual nodes for each two games that reached it, up to this many times.
const MOST_EFFORT: u64 = 64;
/// The best few moves of a position get most of its nodes.
const CLOSE_LINES: usize = 3;
/// Leads are backed up, and the file is written, each time the book has grown by one part in this.
const ROUNDS_TO_DOUBLE: usize = 100;

type Key = [u8; 6];

#[derive(clap::Args)]
pub struct Args {
    /// The book. If it exists, it is taken up where it stopped
    file: PathBuf,
    /// How many to end with
    #[arg(long, default_value_t = 30_000)]
    positions: usize,
    /// For each new position
    #[arg(long, default_value_t = 1 << 17, value_parser = clap::value_parser!(u64).range(64..))]
    nodes: u64,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Begin with the positions that these games open with
    #[arg(long, value_name = "PGN")]
    people: Option<PathBuf>,
    /// Search with this network, and not the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<String>,
}

struct Book(BTreeMap<Key, Page>);

/// The end of a line.
#[derive(Clone, Copy)]
struct Step {
    position: Position,
    ply: usize,
    /// The mover's and the other player's. Only an opponent in its first moves has any.
    darings: [Option<Daring>; 2],
}

pub fn run(args: Args) -> Result<()> {
    let in_file = |cause: &dyn std::fmt::Display| format!("{}: {cause}", args.file.display());
    let mut book = Book::read(&args.file).map_err(|cause| in_file(&cause))?;
    let (bar, judgement) = (
        progress::bar(args.positions),
        networks::evaluator(args.network.as_deref())?.into(),
    );
    let games = args
        .people
        .as_deref()
        .map(records::read_games)
        .transpose()?;
    let mut work = people_reach(&games.unwrap_or_default(), args.nodes);
    work.retain(|(position, _)| book.page(position).is_none());
    loop {
        if work.is_empty() {
            let missing = args.positions.saturating_sub(book.0.len());
            let exits = book.cheapest_exits(missing.min(1 + book.0.len() / ROUNDS_TO_DOUBLE));
            work.extend(exits.into_iter().map(|position| (position, args.nodes)));
        }
        if work.is_empty() {
            break;
        }
        let pages = search_all(std::mem::take(&mut work), &judgement, args.threads);
        book.0
            .extend(pages.into_iter().map(|page| (page.key, page)));
        book.back_up(&Position::start(), &mut HashSet::new());
        book.write(&args.file).map_err(|cause| in_file(&cause))?;
        bar.set_position(book.0.len() as u64);
    }
    bar.finish_and_clear();
    println!("{} positions; {}", book.0.len(), book.main_line());
    Ok(())
}

/// With the nodes for each, the commonest first.
fn people_reach(games: &[Game], nodes: u64) -> Vec<(Position, u64)> {
    let mut reached: HashMap<Position, (u64, usize)> = HashMap::new();
    for game in games
        .iter()
        .filter(|game| game.start() == Position::start())
    {
        for (ply, position) in game.positions().iter().enumerate().take(COMMON_PLIES) {
            reached.entry(*position).or_insert((0, ply)).0 += 1;
        }
    }
    reached.retain(|position, (games, ply)| {
        position.outcome().is_none() && (*ply < ALL_PLIES || *games >= COMMON_GAMES)
    });
    let effort = |games: u64| nodes * (games / 2).clamp(1, MOST_EFFORT);
    let mut work = Vec::from_iter(
        reached
            .into_iter()
            .map(|(position, (games, _))| (position, effort(games))),
    );
    work.sort_by_key(|&(_, nodes)| Reverse(nodes));
    work
}

fn search_all(work: Vec<(Position, u64)>, judgement: &Judgement, threads: u8) -> Vec<Page> {
    let work = Mutex::new(work.into_iter());
    let take = || work.lock().ok()?.next();
    let search_some = || {
        let mut engine = engine_with(judgement.clone());
        Vec::from_iter(
            std::iter::from_fn(take).map(|(position, nodes)| search(&mut engine, position, nodes)),
        )
    };
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(search_some)));
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("the search does not panic"))
            .collect()
    })
}

fn search(engine: &mut Engine, position: Position, nodes: u64) -> Page {
    let (game, never) = (Game::new(position), AtomicBool::new(false));
    let mut to_come = [0; PITS_PER_ROW];
    for (share, lines) in [(nodes / 4, PITS_PER_ROW), (nodes / 4 * 3, CLOSE_LINES)] {
        let analysis = engine.analyse(
            &game,
            Limits::nodes(share).with_lines(lines),
            &never,
            |_| {},
        );
        for line in analysis.lines {
            let lead = (line.score.stones() * STONE as f32) as i32 - stored_lead(&position);
            to_come[line.moves[0].index()] = lead;
        }
    }
    Page::new(&position, nodes.ilog2() as u8, to_come)
}

fn children(position: &Position) -> impl Iterator<Item = (Pit, Position)> {
    position
        .moves()
        .filter_map(|pit| Some((pit, position.play(pit).ok()?)))
}

fn best(page: &Page, position: &Position) -> Option<(Pit, i32)> {
    position
        .moves()
        .map(|pit| (pit, page.to_come(pit)))
        .max_by_key(|&(_, lead)| lead)
}

impl Step {
    /// Each move's cost, and where it leads.
    fn onward(&self, page: &Page) -> impl Iterator<Item = (i32, Step)> {
        let Step { position, ply, .. } = self;
        let [own, opposing] = self.darings;
        let leads = Vec::from_iter(position.moves().map(|pit| (pit, page.to_come(pit))));
        let weights = own.map_or([0; PITS_PER_ROW], |own| own.weights(position, &leads));
        let total = weights.iter().sum::<i32>().max(1) as f32;
        let most = best(page, position).map_or(0, |(_, lead)| lead);
        let popularity = Popularity::of(position).unwrap_or_default();
        children(position).map(move |(pit, child)| {
            let share = (weights[pit.index()] as f32 / total).max(popularity.share(pit));
            let by_rarity = POPULAR_PLY as f32 - RARITY * share.ln();
            let darings = [opposing, own.map(|own| own.after(&weights, pit))];
            let next = Step {
                position: child,
                ply: ply + 1,
                darings: darings.map(|daring| daring.filter(|_| ply + 1 < Daring::PLIES)),
            };
            let by_loss = LOSS_PER_PLY + most - page.to_come(pit);
            (by_loss.min(by_rarity as i32), next)
        })
    }
}

impl Book {
    fn read(path: &Path) -> Result<Book> {
        let bytes = match fs::read(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        let pages: &[Page] = bytemuck::try_cast_slice(&bytes).map_err(|_| "it is not a book")?;
        let book = Book(pages.iter().map(|page| (page.key, *page)).collect());
        if !pages.is_empty() && book.page(&Position::start()).is_none() {
            return Err("it is not a book".into());
        }
        Ok(book)
    }

    /// By way of another file, so that a run that is killed leaves a whole book.
    fn write(&self, path: &Path) -> Result<()> {
        let pages: Vec<Page> = self.0.values().copied().collect();
        let draft = path.with_added_extension("new");
        fs::write(&draft, bytemuck::cast_slice(&pages))?;
        Ok(fs::rename(draft, path)?)
    }

    fn page(&self, position: &Position) -> Option<&Page> {
        self.0.get(&Page::key_of(position))
    }

    /// Gives each move that stays in the book the lead of the best reply. Returns the nodes behind the page.
    fn back_up(&mut self, position: &Position, done: &mut HashSet<Key>) -> u64 {
        let Some(mut page) = self.page(position).copied() else {
            return 0;
        };
        if !done.insert(page.key) {
            return 1 << page.effort;
        }
        let mut nodes = 1u64 << page.own_effort;
        let mut to_come = Pit::ALL.map(|pit| page.to_come(pit));
        for (pit, child) in children(position) {
            nodes += self.back_up(&child, done);
            if let Some((_, reply)) = self.page(&child).and_then(|page| best(page, &child)) {
                to_come[pit.index()] = -(stored_lead(&child) + reply) - stored_lead(position);
            }
        }
        page.effort = nodes.ilog2() as u8;
        self.0.insert(page.key, page.with_leads(to_come));
        nodes
    }

    fn cheapest_exits(&self, count: usize) -> Vec<Position> {
        let start = |darings| Step {
            position: Position::start(),
            ply: 0,
            darings,
        };
        let full = Some(Daring::FULL);
        let mut reached = vec![start([full, None]), start([None, full])];
        let mut queue = BinaryHeap::from([Reverse((0, 0)), Reverse((0, 1))]);
        let (mut seen, mut exits) = (HashSet::new(), Vec::new());
        while let Some(Reverse((cost, index))) = queue.pop().filter(|_| exits.len() < count) {
            let step: Step = reached[index];
            let page = self.page(&step.position);
            let who_varies = page.map(|_| step.darings.map(|daring| daring.is_some()));
            let key = (Page::key_of(&step.position), who_varies);
            if step.position.outcome().is_some() || !seen.insert(key) {
                continue;
            }
            let Some(page) = page else {
                exits.push(step.position);
                continue;
            };
            for (more, next) in step.onward(page) {
                queue.push(Reverse((cost + more, reached.len())));
                reached.push(next);
            }
        }
        exits
    }

    fn main_line(&self) -> String {
        let mut game = Game::default();
        let choice = |position: &Position| best(self.page(position)?, position);
        let lead = choice(&game.position()).map_or(0, |(_, lead)| lead);
        while choice(&game.position()).is_some_and(|(pit, _)| game.play(pit).is_ok()) {}
        let moves: String = game.moves().iter().map(ToString::to_string).collect();
        format!(
            "the main line is {moves}, and worth {:+.1} stones",
            lead as f32 / STONE as f32
        )
    }
}
