//! `takegaki generate`

use std::collections::BTreeSet;

use crate::{Run, run};

pub fn generate(flags: &str, input: &str) -> Run {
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
    for pattern in ["##.#\n.##.\n#.##\n", r#"{"rows":3,"cols":4,"clues":["??.?",".??.","?.??"]}"#] {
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
        ("--picture -", "#.\n#k", 2, "standard input: line 2, column 2"),
        ("--pattern -", "###\n#30\n##0", 1, "the digits of the pattern: see row 2, column 2; row"),
        ("--pattern -", "#5\n##", 1, "more than the sides of its cell: see row 1, column 2"),
        ("--pattern -", "2..\n...", 1, "no free clue, and its digits allow several loops"),
        ("--pattern - --size 4", "#3\n##", 2, "cannot be stretched"),
        (r##"--pattern - --board {"clues":["..","#."]}"##, "##\n3#", 2, "on a hole"),
        ("--size 1 --level expert", "", 1, "found no expert puzzle"),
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
    let square = r#"[".2.1..",".3.1.2","..3...","2...3.","1..3..","3.12.3"]"#;
    assert_eq!(clues("--size 6x6 --level hard --look scatter --seed 1 --json"), square);
    let cairo = "[null,3,null,2,3,null,3,null,null,4,2,4]";
    assert_eq!(
        clues("--tiling cairo --size 4x4 --level medium --look scatter --seed 1 --json"),
        cairo
    );
    let crafted = r#"["12.23.","2.2.3.",".3.1..","..2.2.",".2.2.2",".02.22"]"#;
    assert_eq!(clues("--size 6x6 --seed 1 --json"), crafted);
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
    let typed = run(&["convert", r#"{"clues":["??#?","?2??","????"]}"#, "--to", "text"], "").out;
    let made = generate("--pattern - --seed 1 --json", &typed);
    assert_eq!(made.json()[0]["clues"][0].as_str().unwrap().find('#'), Some(2), "{}", made.err);
}

#[test]
fn a_pattern_keeps_its_digits_and_a_mask_has_none() {
    let json = r#"{"clues":["??.???","?.??.?","?2023?","??..??","?.??.?","???.??"]}"#;
    let typed = "##.###\n#.??.#\n#2023#\n##..##\n#.##.#\n###.##\n";
    let made = generate("--pattern - -n 5 --seed 1 --json", typed);
    assert_eq!((made.status, made.json().len()), (0, 5), "{}", made.err);
    assert!(made.json().iter().all(|it| &it["clues"][2].as_str().unwrap()[1..5] == "2023"));
    for same in [json, &format!("size 6x6\n{}", typed.replace('?', "#"))] {
        assert_eq!(generate("--pattern - -n 5 --seed 1 --json", same).out, made.out);
    }
    let on = |pattern| generate("--pattern - --seed 1 --json", pattern).out;
    assert_eq!(on("1101\n0110\n1011\n"), on("##.#\n.##.\n#.##\n"));
}

/// The different answers among lines of JSON on square boards, not counting turns and mirrors.
pub fn different_answers(lines: &[serde_json::Value]) -> usize {
    let least = |line: &serde_json::Value| {
        let last = line["cols"].as_u64().unwrap();
        let edges: Vec<[u64; 2]> = serde_json::from_value(line["loop"].clone()).unwrap();
        let turned = |way: u8| {
            let flip = |along, bit| if way & bit == 0 { along } else { last - along };
            let dot = |dot| (flip(dot / (last + 1), 1), flip(dot % (last + 1), 2));
            let swap = |(row, col)| if way & 4 == 0 { (row, col) } else { (col, row) };
            BTreeSet::from_iter(edges.iter().map(|ends| BTreeSet::from(ends.map(dot).map(swap))))
        };
        (0..8).map(turned).min()
    };
    BTreeSet::from_iter(lines.iter().map(least)).len()
}

#[test]
fn a_run_repeats_an_answer_only_if_it_must() {
    let made =
        |flags, input| generate(&format!("{flags} --seed 1 --solution --json"), input).json();
    assert_eq!(different_answers(&made("--size 4 -n 150", "")), 150);
    // A 2x2 board has answers round one, two and four cells, and no others that clues can force.
    let tiny = made("--size 2 -n 8", "");
    assert!(tiny.len() == 8 && different_answers(&tiny) <= 4);
    let cats = made("--picture - -n 5", "##.#\n.###\n##.#\n#..#\n");
    assert_eq!((cats.len(), different_answers(&cats)), (5, 1));
}

#[test]
fn variants_come_with_their_rules() {
    let made =
        generate("--rules touch,sheep-wolves,given-edges --size 5 --level hard -n 2 --json", "");
    assert_eq!((made.status, &made.json()[1]["rules"]), (0, &serde_json::json!(["touch"])));
    let graded = run(&["grade", "-", "--json"], &made.out);
    assert_eq!((graded.status, &graded.json()[1]["level"]), (0, &"hard".into()));
    let plain = "--size 5 --seed 3 --json";
    assert_eq!(generate(&format!("{plain} --rules plain"), "").out, generate(plain, "").out);

    let theme =
        r#"{"clues": ["S....", ".....", "..4..", ".....", "....."], "rules": ["off-by-one"]}"#;
    let made = generate("--theme - --rules off-by-one,sheep-wolves --json", theme);
    assert_eq!(made.status, 0, "{}", made.err);
    assert!(made.json()[0]["clues"][0].as_str().unwrap().starts_with('S'));
    for (flags, input, status, reason) in [
        ("--rules full-loop --size 6", "", 1, "an odd width or height"),
        ("--rules liar --tiling hexagonal", "", 1, "needs a square board"),
        ("--technique one-liar", "", 1, "add it with --rules"),
        ("--rules liar,touch", "", 2, "cannot go together"),
        ("--theme - --rules sheep-wolves", theme, 2, "off-by-one"),
    ] {
        let refused = generate(flags, input);
        assert!(
            refused.status == status && refused.err.contains(reason),
            "{flags}: {}",
            refused.err
        );
    }
}
