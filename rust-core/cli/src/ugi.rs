//! `toguz ugi`: the Universal Game Interface, on standard input and output.

mod command;
mod thinker;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow;

use toguz_engine::Opponent;
use toguz_rules::{Game, Side};

use crate::strength::MAX_THREADS;
use command::{Command, Query};
use thinker::{Request, Thinker};

/// Room for a `position` with any game that can be played.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {}

struct Session {
    game: Game,
    /// Full strength if `None`.
    opponent: Option<Opponent>,
    threads: usize,
    /// Games vary if `None`.
    seed: Option<u64>,
    thinker: Thinker,
}

pub fn run(_: Args) -> Result<(), Box<dyn Error>> {
    let mut session = Session {
        game: Game::default(),
        opponent: None,
        threads: 1,
        seed: None,
        thinker: Thinker::start(),
    };
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    while input
        .by_ref()
        .take(MAX_LINE_BYTES + 1)
        .read_until(b'\n', &mut line)?
        > 0
    {
        let command = if line.len() as u64 <= MAX_LINE_BYTES {
            command::parse(&String::from_utf8_lossy(&line))
        } else {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            Err(format!("a line is at most {MAX_LINE_BYTES} bytes long"))
        };
        line.clear();
        match command.map(|command| session.obey(command)) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(cause) => say(format_args!("info string error: {cause}")),
        }
    }
    session.thinker.finish();
    Ok(())
}

/// Writes a whole line at once. If nobody is listening, the end of the input will follow.
fn say(line: impl Display) {
    let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
}

impl Session {
    fn obey(&mut self, command: Command) -> ControlFlow<()> {
        match command {
            Command::Nothing => {}
            Command::Ugi => {
                say(concat!("id name Toguz Korgool ", env!("CARGO_PKG_VERSION")));
                say("id author the Toguz Korgool project");
                say(
                    "option name Level type combo default full var full var easy var medium var hard var master",
                );
                say("option name Seed type string default random");
                let strongest = Opponent::all().len();
                say(format_args!(
                    "option name Opponent type spin default {strongest} min 1 max {strongest}"
                ));
                say(format_args!(
                    "option name Threads type spin default 1 min 1 max {MAX_THREADS}"
                ));
                say("ugiok");
            }
            Command::IsReady => say("readyok"),
            Command::NewGame => {
                self.game = Game::default();
                self.thinker.forget();
            }
            Command::Opponent(opponent) => self.opponent = opponent,
            Command::Threads(threads) => self.threads = threads,
            Command::Seed(seed) => self.seed = seed,
            Command::Position(game) => self.game = game,
            Command::Go(go) => {
                self.thinker.go(Request {
                    game: self.game.clone(),
                    go,
                    opponent: self.opponent,
                    threads: self.threads,
                    seed: self.seed,
                });
            }
            Command::Query(query) => say(format_args!("response {}", self.answer(query))),
            Command::Stop => self.thinker.stop(),
            Command::Quit => {
                self.thinker.stop();
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn answer(&self, query: Query) -> &'static str {
        let truth = |holds: bool| if holds { "true" } else { "false" };
        match query {
            Query::GameOver => truth(self.game.outcome().is_some()),
            Query::FirstToMove => truth(self.game.position().mover() == Side::First),
            Query::Result => match self.game.outcome().map(|outcome| outcome.winner) {
                Some(Some(Side::First)) => "p1win",
                Some(Some(Side::Second)) => "p2win",
                Some(None) => "draw",
                None => "none",
            },
        }
    }
}
