//! `ugi`, `perft`, `solve` and `bench`, run as a user runs them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

/// The first player takes two with pit 9, which makes 82.
const WIN_IN_ONE: &str = "5S,7,1S/1S,7,1S 80 74 S 60";
const FINISHED: &str = "5S,8/1S,8 82 74 N 60";

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toguz"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn toguz(arguments: &[&str]) -> Output {
    spawn(arguments).wait_with_output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = toguz(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn ugi(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = spawn(&["ugi"]);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout.lines().map(Result::unwrap).collect()
}

fn after<'a>(prefix: &str, lines: &'a [String]) -> Vec<&'a str> {
    lines
        .iter()
        .filter_map(|line| line.strip_prefix(prefix))
        .collect()
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(printed(&["perft", "5"]), "43184\n");
    assert_eq!(printed(&["perft", "5", "--portable"]), "43184\n");
    assert_eq!(printed(&["perft", "0"]), "1\n");
    assert_eq!(printed(&["perft", "2", "--fen", FINISHED]), "0\n");
}

#[test]
fn an_impossible_position_is_refused_with_the_cause() {
    for command in [&["perft", "1"][..], &["solve"]] {
        let output = toguz(&[command, &["--fen", "9/9 1 2 S 1"]].concat());
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("3 stones, not 162"));
    }
}

#[test]
fn solve_prints_one_word() {
    let solve = |fen, ms| printed(&["solve", "--fen", fen, "--ms", ms]);
    assert_eq!(solve(WIN_IN_ONE, "60000"), "win\n");
    assert_eq!(solve(FINISHED, "60000"), "loss\n");
    assert_eq!(solve("9/9 81 81 S 90", "60000"), "draw\n");
    assert_eq!(
        solve(&toguz_rules::Position::start().fen(1), "5"),
        "unknown\n"
    );
}

#[test]
fn bench_is_the_same_on_the_portable_path() {
    let native = printed(&["bench", "--nodes", "12000"]);
    assert!(native.starts_with("game ") && native.contains("\nnodes "));
    assert_eq!(
        native,
        printed(&["bench", "--nodes", "12000", "--portable"])
    );
}

#[test]
fn ugi_introduces_itself() {
    let lines = ugi("\u{feff}ugi\r\n\r\n  isready \r\n");
    let names: Vec<_> = after("option name ", &lines)
        .iter()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(names, ["Level", "Seed", "Opponent", "Threads"]);
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn every_form_of_go_answers_in_order() {
    let forms = [
        "",
        "depth 3",
        "nodes 500",
        "movetime 5",
        "movetime 0",
        "p1time 90 p2time -4 p1inc 1 p2inc 1",
        "infinite",
    ];
    for level in ["full", "easy", "Medium", "hard", "master"] {
        let searches: String = forms.iter().map(|form| format!("go {form}\n")).collect();
        let lines = ugi(format!(
            "setoption name Level value {level}\nposition fen {WIN_IN_ONE}\n{searches}"
        ));
        assert_eq!(
            after("bestmove ", &lines),
            vec!["9"; forms.len()],
            "{level}"
        );
    }
}

#[test]
fn the_end_of_input_lets_a_finite_search_finish() {
    let lines = ugi("position startpos moves 7 9\ngo depth 7");
    assert!(lines[lines.len() - 2].starts_with("info depth 7 score cp "));
    assert!(lines[lines.len() - 1].starts_with("bestmove "));
}

#[test]
fn an_infinite_search_waits_for_stop_and_hears_other_commands() {
    for position in ["startpos".to_owned(), format!("fen {WIN_IN_ONE}")] {
        let mut child = spawn(&["ugi"]);
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        writeln!(input, "position {position}\ngo infinite").unwrap();
        assert!(output.next().unwrap().starts_with("info depth 1 "));
        writeln!(input, "isready").unwrap();
        assert_eq!(
            output.find(|line| !line.starts_with("info")).unwrap(),
            "readyok"
        );
        writeln!(input, "stop").unwrap();
        assert!(
            output
                .find(|line| !line.starts_with("info"))
                .unwrap()
                .starts_with("bestmove ")
        );
        writeln!(input, "quit").unwrap();
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn queries_follow_the_game() {
    let ask = "query p1turn\nquery gameover\nquery result\n";
    let lines = ugi(format!(
        "{ask}position fen {WIN_IN_ONE} moves 9\n{ask}go\nposition fen 9/9 81 81 S 9\n{ask}"
    ));
    assert_eq!(
        after("response ", &lines),
        [
            "true", "false", "none", "false", "true", "p1win", "true", "true", "draw"
        ]
    );
    assert_eq!(after("bestmove ", &lines), ["none"]);
}

#[test]
fn bad_input_is_reported_and_keeps_the_position() {
    let long = "x".repeat(3 << 20);
    let mistakes: [&[u8]; 12] = [
        b"position startpos moves 1 0",
        b"position fen 9/9 1 2 S 1",
        b"position fen 5S,7,1S/1S,7,1S 80 74 S 60 moves 2",
        b"position",
        b"go depth",
        b"go nodes -1",
        b"go sideways",
        b"setoption name Level value grand",
        b"setoption name Hash value 1",
        b"query weather",
        b"\xff\xfe",
        long.as_bytes(),
    ];
    let position = format!("position fen {WIN_IN_ONE}\n");
    let lines = ugi([
        position.as_bytes(),
        &mistakes.join(&b'\n'),
        b"\ngo depth 2\n",
    ]
    .concat());
    let errors = after("info string error: ", &lines);
    assert_eq!(errors.len(), mistakes.len());
    assert_eq!(errors[2], "move 1, \"2\": the pit is empty");
    assert_eq!(after("bestmove ", &lines), ["9"]);
}

#[test]
fn a_seed_repeats_a_level_and_other_seeds_vary_it() {
    let searches: String = (0..20)
        .map(|seed| format!("setoption name Seed value {seed}\ngo\n"))
        .collect();
    let input = format!("setoption name Level value easy\n{searches}");
    let moves = ugi(&input);
    assert_eq!(moves, ugi(&input));
    assert!(moves.iter().any(|line| *line != moves[0]));
}

#[test]
fn master_remembers_its_openings_unless_it_has_a_seed() {
    let replies = |seed: &str| {
        let game = "uginewgame\nposition startpos moves 7 9 6 9 8 3 7 4 9\ngo nodes 2000\n";
        let lines = ugi(format!(
            "setoption name Level value master\nsetoption name Seed value {seed}\n{}",
            game.repeat(4)
        ));
        after("bestmove ", &lines).concat().into_bytes()
    };
    assert!(replies("1").windows(2).all(|pair| pair[0] == pair[1]));
    for _ in 0..10 {
        let replies = replies("random");
        let is_repeat = |index: usize| replies[..index].contains(&replies[index]);
        assert!(
            (1..4).filter(|&index| is_repeat(index)).count() <= 1,
            "{replies:?}"
        );
    }
}

#[test]
fn the_last_of_level_and_opponent_decides_who_plays() {
    let moves = |options: &str| {
        let searches: String = (0..12)
            .map(|seed| format!("setoption name Seed value {seed}\ngo\n"))
            .collect();
        after(
            "bestmove ",
            &ugi(format!(
                "{options}\nposition startpos moves 7 9\n{searches}"
            )),
        )
        .concat()
    };
    let (lamb, easy) = (
        moves("setoption name Opponent value 1"),
        moves("setoption name Level value easy"),
    );
    assert_ne!(lamb, easy);
    assert_eq!(moves("setoption name Opponent value 3"), easy);
    assert_eq!(
        moves("setoption name Level value easy\nsetoption name Opponent value 1"),
        lamb
    );
    assert_eq!(
        moves("setoption name Opponent value 1\nsetoption name Level value easy"),
        easy
    );
}

#[test]
fn an_opponent_or_threads_out_of_range_are_refused_with_the_range() {
    for (name, values) in [
        ("Opponent", ["0", "99", "fox"]),
        ("Threads", ["0", "65", "-1"]),
    ] {
        for value in values {
            let lines = ugi(format!("setoption name {name} value {value}\n"));
            assert!(
                lines[0].starts_with("info string error: ") && lines[0].contains("from 1 to"),
                "{lines:?}"
            );
        }
    }
    let output = toguz(&["--opponent", "0"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("a number from 1 to"));
    assert!(printed(&["--opponent", "1", "--lang", "en"]).contains("Level: Lamb."));
}

#[test]
fn full_strength_searches_where_master_reads_its_book_and_threads_leave_a_node_limit_alone() {
    let timeless = |lines: Vec<String>| -> Vec<String> {
        let words = |line: &String| line.split(" time ").next().unwrap().to_owned();
        lines.iter().map(words).collect()
    };
    let alone = timeless(ugi("go nodes 20000\n"));
    assert!(after("info depth ", &alone).len() > 5);
    assert_eq!(
        timeless(ugi("setoption name Threads value 3\ngo nodes 20000\n")),
        alone
    );
    assert_eq!(
        after(
            "bestmove ",
            &ugi("setoption name Threads value 3\ngo depth 8\n")
        )
        .len(),
        1
    );
}
