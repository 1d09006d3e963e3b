//! Whole collections: our examples, and the published puzzles beside the checkout.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::run;

type Edges = BTreeSet<[usize; 2]>;

fn from_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn edges(list: &Value) -> Edges {
    let pairs: Vec<[usize; 2]> = serde_json::from_value(list.clone()).unwrap();
    pairs.into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// The loop that a case records, as edges or as the cells inside.
fn recorded_loop(case: &Value) -> Option<Edges> {
    let Some(rows) = case["inside"].as_array() else { return case.get("loop").map(edges) };
    let mut border = Edges::new();
    for (row, cells) in rows.iter().map(|cells| cells.as_str().unwrap()).enumerate() {
        for (col, _) in cells.match_indices('1') {
            let (top, bottom) =
                (row * (cells.len() + 1) + col, (row + 1) * (cells.len() + 1) + col);
            for side in [[top, top + 1], [bottom, bottom + 1], [top, bottom], [top + 1, bottom + 1]]
            {
                if !border.remove(&side) {
                    border.insert(side);
                }
            }
        }
    }
    Some(border)
}

/// Solves a file, in which only the puzzles in `others` are not unique. Each loop must be the
/// recorded one, and `check` must accept it.
fn solve_all(file: &str, others: &[(&str, &str)]) {
    let path = from_root("../shared").join(file);
    let text = fs::read_to_string(&path).expect(file);
    let replies = run(&["solve", "--json", path.to_str().unwrap()], "").json();
    assert_eq!(replies.len(), text.lines().count());
    let mut answered = String::new();
    for (line, reply) in text.lines().zip(&replies) {
        let mut case: Value = serde_json::from_str(line).unwrap();
        let id = case["id"].clone();
        let verdict = others.iter().find(|other| id == other.0).map_or("unique", |other| other.1);
        assert_eq!((&reply["id"], reply["verdict"].as_str()), (&id, Some(verdict)));
        if let Some(recorded) = recorded_loop(&case) {
            assert_eq!(edges(&reply["loop"]), recorded, "{id}");
        }
        for lines in ["loop", "other_loop"].iter().filter_map(|key| reply.get(key)) {
            case["lines"] = lines.clone();
            answered += &format!("{case}\n");
        }
    }
    let checked = run(&["check", "--json", "-"], &answered);
    assert_eq!(checked.status, 0, "{}", checked.err);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_janko() {
    solve_all("puzzles/janko.jsonl", &[]);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_puzzleloop() {
    solve_all("puzzles/puzzleloop.jsonl", &[]);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_krazydad() {
    solve_all("puzzles/krazydad.jsonl", &[]);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_minimal() {
    solve_all("puzzles/minimal.jsonl", &[]);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_ctbo() {
    solve_all("puzzles/ctbo.jsonl", &[]);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_carleton() {
    // The SAT oracle gives the same verdicts.
    let others = [
        ("carleton-0002", "multiple"),
        ("carleton-0003", "multiple"),
        ("carleton-0010", "multiple"),
        ("carleton-0020", "none"),
        ("carleton-0027", "none"),
    ];
    solve_all("puzzles/carleton.jsonl", &others);
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_loopy_grids() {
    solve_all("formats/loopy-grids.jsonl", &[]);
}

#[test]
fn every_example_is_unique() {
    let files: Vec<_> = fs::read_dir(from_root("examples/puzzles"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(files.len() >= 4);
    for file in files {
        let solved = run(&["solve", file.to_str().unwrap()], "");
        assert_eq!(solved.status, 0, "{}: {}{}", file.display(), solved.out, solved.err);
    }
}
