//! `takegaki generate`

use std::collections::BTreeSet;

use crate::{Run, run};

fn generate(flags: &str, input: &str) -> Run {
    run(&Vec::from_iter(["generate"].into_iter().chain(flags.split(' '))), input)
}

#[test]
fn puzzles_come_with_their_level_seed_and_solution() {
    let made = generate("--tiling cairo --size 6x6 --level Hard -n 3 --solution --json", "");
    let solved = run(&["solve", "-", "--json"], &made.out);
    assert_eq!((made.status, solved.status, solved.json().len()), (0, 0, 3));
    for (number, (made, solved)) in (1..).zip(made.json().iter().zip(solved.json())) {
        assert_eq!((&made["level"], &made["number"]), (&"hard".into(), &number.into()));
        assert_eq!(made["loop"], solved["loop"]);
    }
    let seed = &made.json()[0]["seed"];
    let flags =
        format!("--tiling cairo --size 6 --level hard -n 3 --solution --json --seed {seed}");
    assert_eq!(generate(&flags, "").out, made.out);
}

#[test]
fn every_format_holds_the_same_puzzles_and_reports_the_seed() {
    let as_json = |run_: &Run| run(&["convert", "-", "--to", "json"], &run_.out).json();
    let expected = as_json(&generate("--size 5x4 -n 2 --seed 77 --json", ""));
    for format in ["text", "puzzlink", "pzprv3", "kanpen", "penpa", "loopy"] {
        let made = generate(&format!("--size 5x4 -n 2 --seed 77 --to {format}"), "");
        assert_eq!((made.status, made.err.as_str()), (0, "seed 77\n"));
        let clues = |puzzles: &[serde_json::Value]| {
            Vec::from_iter(puzzles.iter().map(|puzzle| puzzle["clues"].clone()))
        };
        assert_eq!(clues(&as_json(&made)), clues(&expected), "{format}");
    }
    let drawn = generate("--size 5x4 --seed 77 --level easy", "");
    assert!(drawn.out.starts_with("Puzzle 1 of seed 77: easy\n"));
}

#[test]
fn threads_and_shards_change_nothing_and_nothing_repeats() {
    for (size, count) in [("2x3", 40), ("9x8", 7)] {
        let flags = format!("--size {size} -n {count} --seed 5 --json");
        let whole = generate(&format!("{flags} -j 1"), "").json();
        let different = BTreeSet::from_iter(whole.iter().map(|made| made["clues"].to_string()));
        assert_eq!(different.len(), count);
        assert_eq!(generate(&format!("{flags} -j 3"), "").json(), whole);
        for shard in 1..=3 {
            let share = Vec::from_iter(whole.iter().skip(shard - 1).step_by(3).cloned());
            assert_eq!(generate(&format!("{flags} --shard {shard}/3"), "").json(), share);
        }
    }
}

#[test]
fn the_user_gives_a_board_a_pattern_or_a_picture() {
    let places = |run: Run| run.json()[0]["clues"].to_string().replace(char::is_numeric, "?");
    let holed = r#"{"rows":3,"cols":3,"clues":["1..",".#.","..."]}"#;
    let full = generate("--board - --all-clues --json --seed 1", holed);
    assert_eq!(places(full), r#"["???","?#?","???"]"#);
    for pattern in ["##.#\n.##.\n#.##\n", r#"{"rows":3,"cols":4,"clues":["??.1",".??.","?.??"]}"#] {
        let made = generate("--pattern - --json --seed 1", pattern);
        assert_eq!(places(made), r#"["??.?",".??.","?.??"]"#);
    }
    let made = generate("--picture - --all-clues --json", "#.#\n###\n.#.\n");
    assert_eq!(made.json()[0]["clues"], serde_json::json!(["333", "212", "232"]));
}

#[test]
fn a_request_that_is_not_met_says_why() {
    for (flags, input, status, message) in [
        ("--size 2x2 --level expert", "", 1, "found no expert puzzle on this board"),
        ("--size 4x5 --symmetry rot90", "", 1, "the board lacks the symmetry rot90"),
        ("--tiling hats --to kanpen", "", 1, "square"),
        ("--picture -", "#..\n...\n..#", 1, "not one loop: see row 3, column 3"),
        ("--picture -", "#.\n#k", 2, "standard input: line 2, cell 2"),
        ("--shard 1/2", "", 2, "--shard needs --seed"),
        ("--shard 3/2 --seed 1", "", 2, "expected I/K"),
        ("--minimal --all-clues", "", 2, "cannot be used with"),
        ("--technique diagonal-three", "", 2, "diagonal-threes"),
        ("-n 2 -o one.svg", "", 2, "%d"),
        ("--timeout 0", "", 3, "out of time"),
    ] {
        let run = generate(flags, input);
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{flags}");
        assert!(run.err.contains(message), "{flags}: {}", run.err);
    }
    let exhausted = generate("--size 1x1 -n 5 --json", "");
    assert_eq!(exhausted.status, 1);
    assert!(exhausted.json().last().unwrap()["error"].to_string().contains("found only"));
}

/// These are recorded, so that a platform on which a seed gives other puzzles fails.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let clues = |flags| generate(flags, "").json()[0]["clues"].to_string();
    let square = r#"["1221.3","3112.2",".222..","...2.2",".3.2..","..2.2."]"#;
    assert_eq!(clues("--size 6x6 --level hard --seed 1 --json"), square);
    let cairo = "[null,null,4,4,null,null,null,null,null,2,null,4]";
    assert_eq!(clues("--tiling cairo --size 4x4 --level medium --seed 1 --json"), cairo);
}

#[test]
fn a_hard_puzzle_can_need_a_zero() {
    let made =
        generate("--size 7x7 --level hard --technique three-beside-zero --seed 1 --json", "");
    assert_eq!(made.status, 0, "{}", made.err);
    let graded = &run(&["grade", "-", "--json"], &made.out).json()[0];
    assert_eq!(graded["level"], "hard");
    assert!(graded["techniques"].to_string().contains("three-beside-zero"));
}

#[test]
fn a_puzzle_used_as_a_pattern_keeps_its_holes() {
    let made = generate("--pattern - --seed 1 --json", "size 4x4\n22#2\n2222\n2222\n2222\n");
    assert_eq!(made.json()[0]["clues"][0].as_str().unwrap().find('#'), Some(2), "{}", made.err);
}
