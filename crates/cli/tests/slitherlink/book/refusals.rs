//! Books that must not be written.

use super::{Desk, assert_refused, book};
use crate::{MULTIPLE, NONE, UNIQUE, run, start, with};

const ONE_CELL: &str = "https://puzz.link/p?slither/1/1/4";
const TWO_CELLS: &str = "https://puzz.link/p?slither/2/1/33";
/// Takes far longer than any test, so what is refused along with it is refused first.
const LONG: &str = "--size 60x60 --level expert --count 10000";

#[test]
fn a_bad_puzzle_stops_the_book_with_its_name() {
    let after_one = |puzzle| format!("{UNIQUE}\n{}\n", with(puzzle, r#""title":"Oops""#));
    let name = "standard input, line 2 (\"Oops\")";
    for (puzzle, status, cause) in [
        (MULTIPLE, 1, ": it has several solutions"),
        (NONE, 1, ": it has no solution"),
        (r#"{"rows":2,"cols":1,"clues":["3","3"]}"#, 1, " repeats standard input, perhaps turned"),
        (
            r#"{"rows":1,"cols":1,"clues":["4"],"author":"\u0378"}"#,
            2,
            ": the author has '\\u{378}'",
        ),
    ] {
        assert_refused(
            LONG.replace("10000", "99").as_str(),
            &["-"],
            &after_one(puzzle),
            status,
            &format!("{name}{cause}"),
        );
    }
    assert_refused("-", &[], &after_one(r#"{"rows":1,"cols":2,"clues":["9."]}"#), 2, "line 2");
}

#[test]
fn a_tiny_board_runs_out_of_puzzles() {
    // With both clues there are only 33 and 41, which is 14 mirrored.
    let flags = "--size 2x1 --all-clues --seed 1";
    book(flags, &["--count", "1"], "");
    assert_refused(flags, &["--count", "3"], "", 1, "not counting turned or mirrored ones");
    assert_refused(
        "--size 1x1 --all-clues -n 1",
        &[ONE_CELL],
        "",
        1,
        "found only 0 different puzzles",
    );
}

#[test]
fn what_cannot_be_printed_is_refused_before_the_work() {
    let desk = Desk::new();
    let font = desk.write("not.ttf", "hello");
    let cut = desk.write("cut.ttf", &dejavu::sans_mono::regular()[..20_000]);
    for (more, message) in [
        (&["--title", "a \u{378}"][..], "(U+0378), which no font has; install one"),
        (&["--introduction", "![a](a.png)"], "the introduction has a picture"),
        (&["--closing", "none.md"], "none.md: "),
        (&["--closing", "none.txt"], "none.txt: "),
        (&["--worksheet", "--lessons"], "a worksheet has no cover, lessons"),
        (&["--blurb", "a"], "add --cover"),
        (&["--author", "a\u{1b}"], "(U+001B)"),
        (&["--imprint", &"a".repeat(2001)], "the imprint is longer than 2000 characters"),
        (&["--font", &font], "not.ttf: it is not a TrueType or OpenType font"),
        (&["--font", &cut], "cut.ttf: it"),
        (&["--font", &format!("{font}#1")], "it has no font 1"),
        (&["--paper", "9x9000mm"], "each side must be from 80 to 1200 mm"),
        (&["--margin", "9cm"], "the margins leave less than 50 mm"),
        (&["--paper", "a6", "--large-print"], "large print needs larger paper"),
        (&["--per-page", "3"], "expected 1, 2, 4 or 6"),
        (&["--size", "900x900"], "over 40000 faces"),
        (&[ONE_CELL], "a book may have up to 10000 puzzles"),
        (&["a.toml"], "a recipe says which puzzles"),
    ] {
        assert_refused(LONG, more, "", 2, message);
    }
    assert_refused("--level hard --count 0", &[ONE_CELL], "", 2, "there are no new puzzles");
    assert_refused("--level hard", &[ONE_CELL], "", 2, "give a count");
    assert_refused(LONG, &["--timeout", "0"], "", 3, "out of time");

    std::fs::create_dir(desk.path("folder.pdf")).unwrap();
    for (name, message) in [
        ("none/a.pdf", "its folder does not exist"),
        ("folder.pdf", "cannot write"),
        ("not.ttf/a.pdf", "cannot write"),
        ("a.txt", "must end in .pdf"),
    ] {
        let path = desk.path(name);
        let run =
            run(&["book", "-o", &path].into_iter().chain(LONG.split(' ')).collect::<Vec<_>>(), "");
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_run_that_is_killed_leaves_the_old_book_and_nothing_else() {
    use std::io::{BufRead, BufReader};
    let desk = Desk::new();
    let path = desk.write("book.pdf", "the old book");
    let mut child =
        start(&["book", "-o", &path, ONE_CELL, TWO_CELLS, "--size", "60x60", "-n", "9000"]);
    // The summary of the given puzzles comes once the output has been checked.
    let summary = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    assert!(summary.contains("2 unique") && !child.wait().unwrap().success());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "the old book");
    assert_eq!(desk.files().len(), 1);
}
