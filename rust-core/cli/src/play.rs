//! `toguz` without a command: a game against the computer.

mod request;
mod session;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read, Write};

use toguz_engine::{Level, Opponent};
use toguz_rules::{Game, Side};

use crate::language::LanguageOption;
use crate::strength;
use request::Request;
use session::Session;

/// No request is nearly this long.
const MAX_LINE_BYTES: u64 = 1024;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The computer's level
    #[arg(long, value_name = "easy|medium|hard|master", default_value = "easy")]
    level: Level,
    /// An opponent from the ladder, where 1 is the gentlest
    #[arg(long, value_name = "N", value_parser = strength::opponent, conflicts_with = "level")]
    opponent: Option<Opponent>,
    /// Play the second player's row
    #[arg(long)]
    second: bool,
    /// Start from this position
    #[arg(long, value_parser = Game::from_fen)]
    fen: Option<Game>,
    /// Make the computer's choices repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let texts = args.language.texts();
    let person = if args.second {
        Side::Second
    } else {
        Side::First
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut session = Session::new(
        args.fen.unwrap_or_default(),
        person,
        args.opponent.unwrap_or(args.level.into()),
        seed,
        texts,
    );
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    session.welcome(&mut out)?;
    loop {
        write!(out, "> ")?;
        out.flush()?;
        let line = read_line(&mut input)?;
        // Only a terminal echoes the end of a line.
        if line.is_none() || !input.is_terminal() {
            writeln!(out)?;
        }
        match line.map_or(Request::Quit, |line| Request::parse(&line, texts)) {
            Request::Quit => return Ok(()),
            request => session.answer(request, &mut out)?,
        }
    }
}

/// `None` at the end of the input. Bytes that are not UTF-8 make an unknown request, not a failure.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input
        .by_ref()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
