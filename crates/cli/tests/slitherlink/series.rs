//! Runs of `takegaki generate` with several levels, an archive, a theme or a hexagon.

use serde_json::{Value, json};

use crate::generate::{different_answers, generate};
use crate::run;

fn made(flags: &str, input: &str) -> Vec<Value> {
    let run = generate(&format!("{flags} --solution --json"), input);
    assert_eq!(run.status, 0, "{flags}: {}", run.err);
    run.json()
}

fn lines(puzzles: &[Value]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

#[test]
fn levels_take_turns_even_where_repeats_are_replaced() {
    let levels = ["easy", "medium", "easy"];
    let puzzles = made("--size 4 --level easy,medium,easy -n 60 --seed 1", "");
    let graded = run(&["grade", "-", "--json"], &lines(&puzzles)).json();
    assert!(graded.iter().map(|it| &it["level"]).eq(levels.iter().cycle().take(60)));
    assert_eq!(different_answers(&puzzles), 60);
}

#[test]
fn no_answer_of_the_archive_comes_again_even_mirrored() {
    for (size, count) in [(4, 30), (9, 4)] {
        let flags = format!("--size {size} --level easy,medium -n {count} --seed 1");
        let old = made(&flags, "");
        let mirror = |puzzle: &Value| {
            let rows = puzzle["clues"].as_array().unwrap();
            json!({ "clues": Vec::from_iter(rows.iter().rev()) })
        };
        let archive = lines(&Vec::from_iter(old.iter().map(mirror)));
        let flags = flags + " --exclude -";
        let new = made(&format!("{flags} -j 1"), &archive);
        assert_eq!(different_answers(&[&old[..], &new].concat()), 2 * count);
        assert_eq!(made(&format!("{flags} -j 3"), &archive), new);
        let share = Vec::from_iter(new.iter().skip(1).step_by(3).cloned());
        assert_eq!(made(&format!("{flags} --shard 2/3"), &archive), share);
        assert_eq!(made(&flags, ""), old);
    }
}

#[test]
fn an_archive_that_is_damaged_or_leaves_nothing_ends_the_run() {
    let all = lines(&made("--size 1 --seed 1", ""));
    for (archive, status, message) in
        [(&*all, 1, "not excluded"), ("{\"clues\":[\"4\"]}\n{\"clues\":7}", 2, "line 2")]
    {
        let run = generate("--size 1 --exclude -", archive);
        assert_eq!((run.status, &*run.out), (status, ""));
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_theme_keeps_its_digits_and_its_lines() {
    let json = r#"{"clues":[".....",".23?.",".....",".....","....."],"lines":[[24,25],[25,26]]}"#;
    let drawn = run(&["convert", json, "--to", "pzprv3"], "").out;
    for theme in [json, &drawn] {
        let puzzles = made("--theme - -n 3 --seed 1", theme);
        assert_eq!(run(&["solve", "-"], &lines(&puzzles)).status, 0);
        for puzzle in puzzles {
            let (row, edges) = (puzzle["clues"][1].as_str().unwrap(), &puzzle["loop"]);
            assert!(&row[1..3] == "23" && row.as_bytes()[3].is_ascii_digit(), "{puzzle}");
            let has = |line| edges.as_array().unwrap().contains(&line);
            assert!(has(json!([24, 25])) && has(json!([25, 26])), "{puzzle}");
        }
    }
}

#[test]
fn sixfold_symmetry_cuts_a_hexagon() {
    for (tiling, faces) in [("hexagonal", 61), ("triangular", 54)] {
        let flags = "--size 8 --symmetry rot60 --seed 1";
        let puzzles = made(&format!("--tiling {tiling} {flags}"), "");
        assert_eq!(puzzles[0]["faces"].as_array().unwrap().len(), faces);
        assert_eq!(made(&format!("--tiling {tiling}-hexagon {flags}"), ""), puzzles);
    }
}
