//! Published puzzles, where they are at hand.

use std::collections::BTreeSet;

use takegaki_oracle::shared::cases;

use crate::explain;
use crate::steps::{check, require_complete};

const SETS: [&str; 7] = [
    "puzzles/puzzleloop.jsonl",
    "puzzles/krazydad.jsonl",
    "puzzles/janko.jsonl",
    "puzzles/ctbo.jsonl",
    "puzzles/carleton.jsonl",
    "puzzles/minimal.jsonl",
    "formats/loopy-grids.jsonl",
];

#[test]
#[ignore = "needs ../shared"]
fn with_shared_a_hundred_published_puzzles_check_out_and_use_many_techniques() {
    let small =
        SETS.into_iter().flat_map(cases).filter(|case| case.puzzle.board().face_count() <= 64);
    let sample: Vec<_> = small.step_by(7).take(100).collect();
    let used: BTreeSet<_> =
        sample.iter().flat_map(|case| check(&case.puzzle, &explain(&case.puzzle))).collect();
    assert!(used.len() >= 25, "{used:?}");
}

#[test]
#[ignore = "needs ../shared, and takes minutes"]
fn every_published_puzzle_is_explained_to_the_end() {
    for case in SETS.into_iter().flat_map(cases) {
        require_complete(&case.puzzle, &explain(&case.puzzle));
    }
}
