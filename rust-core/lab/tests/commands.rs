//! The commands that make the engine's data, each on a tiny scale.

use std::fs;
use std::path::Path;
use std::process::Command;

/// What it printed, on standard output if it succeeded and on standard error if not.
fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toguz-lab"));
    let output = command
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn a_book_that_is_resumed_on_more_threads_is_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    let grow = |arguments: &str| lab(folder.path(), &format!("book --nodes 512 {arguments}"));
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(
        grow("whole --positions 150")
            .unwrap()
            .starts_with("150 positions; the main line is ")
    );
    grow("halves --positions 70").unwrap();
    grow("halves --positions 150 --threads 2").unwrap();
    assert_eq!(read("whole"), read("halves"));

    for length in [18, 19] {
        fs::write(folder.path().join("other"), vec![1; length]).unwrap();
        assert!(
            grow("other")
                .unwrap_err()
                .contains("other: it is not a book")
        );
        assert_eq!(read("other").len(), length);
    }
}

#[test]
fn self_play_feeds_a_fit_whose_network_plays() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |arguments: &str| lab(folder.path(), arguments);
    lab("self-play samples --network handcrafted --positions 400 --nodes 20").unwrap();
    assert!(
        lab("fit samples --out network --draws 0")
            .unwrap()
            .contains("on those held out")
    );
    lab("match @network:network @random --games 2 --limit depth=1").unwrap();
    assert!(
        lab("fit network --out other")
            .unwrap_err()
            .contains("not a file of samples")
    );
    assert!(
        lab("fit samples --from samples --out other")
            .unwrap_err()
            .contains("not a network of this shape")
    );
}

#[test]
fn chances_are_fitted_to_some_games_and_tested_on_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |arguments: &str| lab(folder.path(), arguments);
    lab("match @fox @camel --games 12 --pgn games").unwrap();
    let printed = lab("chances games --nodes 50 --step 11").unwrap();
    let weights = printed.lines().nth(1).unwrap().split(['[', ']']).nth(1);
    let by_stones: f32 = weights
        .unwrap()
        .split(", ")
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    assert!(by_stones > 0.0, "{printed}");
    assert!(printed.contains("\nIn endings, ") && printed.contains("%, scored "));

    fs::write(folder.path().join("open"), "1. 76 98 *").unwrap();
    assert!(lab("chances open").unwrap_err().contains("too few games"));
}

#[test]
fn a_mark_on_a_thrown_win_is_counted_as_true() {
    let folder = tempfile::tempdir().unwrap();
    let record = "[FEN \"8,t/1S,1S,t,5,4S 76 80 S 88\"]\n\n88. 2";
    fs::write(folder.path().join("game"), record).unwrap();
    let printed = lab(folder.path(), "reviews game").unwrap();
    assert!(
        printed.ends_with("Marks in endings: 1, of which 1 are proved true and 0 false\n"),
        "{printed}"
    );
}

#[test]
fn the_ladder_prints_each_step_with_its_error() {
    let printed = lab(Path::new("."), "ladder --games 8 --up-to 3").unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(lines.len(), 4);
    assert!(lines[2].starts_with(" 3 hare     against jerboa ") && lines[2].contains("% ± "));
    assert!(lines[3].ends_with("hare 600"));
}

#[test]
fn mining_that_is_taken_up_finds_the_same_puzzles_and_a_check_disputes_a_rival_win() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |arguments: &str| lab(folder.path(), &format!("puzzles {arguments}")).unwrap();
    let [sound, unsound] = [
        "2,t,13S,13S,13S,13S,4S,3S/t,3S,4S,1S,2S,15S,4S,2S,14S 31 27 N 5\t3",
        "1,2S,1,4S,3S,3S,1,2S,1/t,1,1S,1,1S,2S,1S,1S,3S 70 69 N 75\t2",
    ];
    let mine = |arguments: &str| lab(&format!("--nodes 20000 {arguments}"));
    let whole = mine("--games 4");
    mine("--games 2 --checkpoint found");
    assert_eq!(mine("--games 4 --checkpoint found"), whole);
    assert!(whole.lines().count() > 1, "{whole}");

    fs::write(
        folder.path().join("puzzles"),
        format!("{unsound}\n{sound}\n"),
    )
    .unwrap();
    let checked = lab("--check puzzles --nodes 2000000");
    assert!(checked.starts_with("puzzle 1, move 1: "), "{checked}");
    assert!(checked.ends_with("1 of 2 moves in 2 puzzles are disputed\n"));
}
