//! Pictures of real puzzles.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::run;

#[test]
#[ignore = "needs ../shared"]
fn with_shared_pictures_are_read_rightly() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/pictures");
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    // The label of `tiny-solved.png` leaves out the third 3 of the top row, which the picture shows.
    let expected = expected.replace(r#"[".33..", "1.0.1""#, r#"[".333.", "1.0.1""#);
    for line in expected.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let file = folder.join(case["file"].as_str().unwrap());
        let read = run(&["convert", "--to", "json", file.to_str().unwrap()], "");
        if case.get("refuse").is_some() {
            assert_eq!(read.status, 2, "{file:?}");
        } else {
            assert_eq!(read.status, 0, "{file:?}: {}", read.err);
            let clues: Value = read.json().iter().map(|puzzle| puzzle["clues"].clone()).collect();
            assert_eq!(clues, case["puzzles"], "{file:?}");
        }
    }
}
