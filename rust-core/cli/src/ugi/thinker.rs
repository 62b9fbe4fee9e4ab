//! The thread that searches, so that commands are still heard meanwhile. Each `go` gets one
//! `bestmove`, in order.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use toguz_engine::{Analysis, Engine, Level, Limits, Opponent, RecentOpenings};
use toguz_rules::{Game, Pit};

use super::command::Go;
use super::say;

/// For a bare `go` at full strength.
const USUAL_TIME: Duration = Duration::from_secs(2);

pub(super) struct Request {
    pub(super) game: Game,
    pub(super) go: Go,
    pub(super) opponent: Option<Opponent>,
    pub(super) threads: usize,
    pub(super) seed: Option<u64>,
}

enum Job {
    Search(Box<Request>, Arc<AtomicBool>),
    Forget,
}

pub(super) struct Thinker {
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<()>,
    /// The stop flags of searches that may be unfinished.
    running: Vec<Arc<AtomicBool>>,
    /// That of the last search, if only a stop can end it.
    endless: Option<Arc<AtomicBool>>,
}

impl Thinker {
    pub(super) fn start() -> Thinker {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            let (mut engine, mut recent) = (Engine::new(), RecentOpenings::default());
            for job in queue {
                match job {
                    Job::Search(request, stop) => answer(&mut engine, &mut recent, &request, &stop),
                    Job::Forget => engine.clear(),
                }
            }
        });
        Thinker {
            jobs,
            thread,
            running: Vec::new(),
            endless: None,
        }
    }

    pub(super) fn go(&mut self, request: Request) {
        self.stop_endless();
        let stop = Arc::new(AtomicBool::new(false));
        self.running.retain(|flag| Arc::strong_count(flag) > 1);
        self.running.push(Arc::clone(&stop));
        self.endless = request.go.is_infinite.then(|| Arc::clone(&stop));
        self.send(Job::Search(Box::new(request), stop));
    }

    pub(super) fn forget(&mut self) {
        self.stop_endless();
        self.send(Job::Forget);
    }

    pub(super) fn stop(&mut self) {
        self.running
            .drain(..)
            .for_each(|flag| flag.store(true, Ordering::Relaxed));
        self.thread.thread().unpark();
    }

    /// Waits for the searches that end by themselves.
    pub(super) fn finish(mut self) {
        self.stop_endless();
        drop(self.jobs);
        self.thread.join().expect("the search does not panic");
    }

    fn stop_endless(&mut self) {
        if let Some(flag) = self.endless.take() {
            flag.store(true, Ordering::Relaxed);
            self.thread.thread().unpark();
        }
    }

    fn send(&self, job: Job) {
        self.jobs
            .send(job)
            .expect("the thread lives as long as the channel");
    }
}

fn answer(engine: &mut Engine, recent: &mut RecentOpenings, request: &Request, stop: &AtomicBool) {
    let best = search(engine, recent, request, stop);
    // An infinite search may prove its result early, but must still wait to be stopped.
    while request.go.is_infinite && !stop.load(Ordering::Relaxed) {
        thread::park();
    }
    match best {
        Some(pit) => say(format_args!("bestmove {pit}")),
        None => say("info string error: the game is over\nbestmove none"),
    }
}

fn search(
    engine: &mut Engine,
    recent: &mut RecentOpenings,
    Request {
        game,
        go,
        opponent,
        threads,
        seed,
    }: &Request,
    stop: &AtomicBool,
) -> Option<Pit> {
    let started = Instant::now();
    let asked = go.limits(game.position().mover());
    let mut limits = asked.with_threads(*threads);
    if let Some(opponent) = *opponent {
        // A seed must give the same move whatever was played before.
        if let Some(seed) = *seed {
            return engine.play(game, opponent, limits, seed, stop);
        }
        let seed = RandomState::new().hash_one(());
        let pit = engine.play_after(recent, game, opponent, limits, seed, stop)?;
        if opponent == Level::Master.into() {
            recent.note_move(game, pit);
        }
        return Some(pit);
    }
    if asked == Limits::default() && !go.is_infinite {
        limits.time = Some(USUAL_TIME);
    }
    if limits.time.is_some() && game.position().moves().count() == 1 {
        limits.depth = Some(1);
    }
    let mut reported_nodes = 0;
    let mut report = |analysis: &Analysis| {
        if std::mem::replace(&mut reported_nodes, analysis.nodes) != analysis.nodes {
            say_info(analysis, started.elapsed());
        }
    };
    let analysis = engine.analyse(game, limits, stop, &mut report);
    report(&analysis);
    analysis.best_move()
}

/// `cp` is hundredths of a stone.
fn say_info(analysis: &Analysis, elapsed: Duration) {
    let Some(line) = analysis.lines.first() else {
        return;
    };
    let (depth, nodes, time) = (analysis.depth, analysis.nodes, elapsed.as_millis());
    let score = (line.score.stones() * 100.0).round() as i32;
    let rate = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let moves: String = line.moves.iter().map(|pit| format!(" {pit}")).collect();
    let proof = line
        .score
        .proof()
        .map(|verdict| format!("\ninfo string proved {verdict}"))
        .unwrap_or_default();
    say(format_args!(
        "info depth {depth} score cp {score} time {time} nodes {nodes} nps {rate} pv{moves}{proof}"
    ));
}
