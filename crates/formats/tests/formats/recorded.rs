//! Cases recorded from other programs, and files that people typed. They are kept outside the
//! repository, in `../shared`.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use takegaki_formats::{Format, read, read_all, write};
use takegaki_slitherlink::Rule;

use crate::support::{assert_refused, clues, joined, marks, outcomes};

pub fn shared_path(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path)
}

fn shared(path: &str) -> String {
    fs::read_to_string(shared_path(path)).expect(path)
}

pub fn cases(path: &str) -> Vec<Value> {
    let text = shared(path);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What the refusal of a case has to name, if it is one that we refuse.
fn refusal(case: &Value) -> Option<&'static str> {
    Some(match case["id"].as_str().unwrap() {
        "unused-code-f" => "'f' is not a code",
        "surplus-body" | "too-long" | "variant-and-full" => "too long",
        "short-body" => "cut short",
        "clue-above-sides" => "clue 7 is too large",
        "too-short" | "empty-desc" => "too short",
        "bad-character" => "'?' is not a code",
        "too-small" => "at least 3x3",
        "bad-type" => "grid types are 0 to 17",
        "prefix-on-square" => "'_'",
        _ if case["variant"].is_string() => "variant",
        _ => return None,
    })
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_square_cases_give_their_recorded_answers() {
    for file in ["puzzlink-urls", "pzprv3", "kanpen", "penpa", "loopy-square", "loopy-saves"] {
        let (mut all_inputs, mut all_clues) = (String::new(), Vec::new());
        for case in cases(&format!("formats/{file}.jsonl")) {
            let (id, input) = (&case["id"], case["input"].as_str().unwrap());
            if let Some(cause) = refusal(&case) {
                assert_refused(input, &[cause]);
                continue;
            }
            let document = read(input).unwrap_or_else(|error| panic!("{file} {id}: {error}"));
            all_inputs += &format!("{}\n", input.trim_end_matches('\n'));
            all_clues.push(clues(&document));
            if id == "url-pzpr" {
                // pzprjs takes this link's empty flags for its width, and so misreads it as 10x10.
                let (_, fields) = input.split_once("pzpr=").unwrap();
                assert_eq!(document, read(&format!("slither{fields}")).unwrap());
                continue;
            }
            assert_eq!(clues(&document), joined(&case["clues"]), "{file} {id}");
            let is_full = document.puzzle.rules().contains(Rule::FullLoop);
            assert_eq!(is_full, case["full"] == true, "{file} {id}");
            if case["marks"].is_object() {
                assert_eq!(
                    marks(&document),
                    ["h", "v"].map(|way| joined(&case["marks"][way])),
                    "{id}"
                );
            } else {
                assert!(document.position.is_empty(), "{file} {id}");
            }
            if let Some(canonical) = case["canonical"].as_str() {
                let link = write(&document, Format::Puzzlink).unwrap();
                assert_eq!(link, format!("https://puzz.link/p?{canonical}\n"));
            }
            if let Some(game_id) = case["game_id"].as_str() {
                assert_eq!(write(&document, Format::Loopy).unwrap().trim_end(), game_id);
            }
        }
        assert_eq!(outcomes(&all_inputs), all_clues, "all of {file} as one input");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_any_grid_is_read_as_json_and_as_a_game_id() {
    for case in cases("formats/loopy-grids.jsonl") {
        let document = read(&case.to_string()).unwrap();
        assert_eq!(json!(document)["clues"], case["clues"]);
        assert_eq!(json!(document)["vertices"], case["vertices"]);
        let given = read(case["input"].as_str().unwrap()).unwrap();
        assert_eq!(given.puzzle.clues(), document.puzzle.clues(), "{}", case["id"]);
        let again = read(&write(&document, Format::Loopy).unwrap()).unwrap();
        assert_eq!(again.puzzle.board().edge_count(), given.puzzle.board().edge_count());
        assert_eq!(
            again.puzzle.clues().iter().filter_map(|clue| clue.count()).count(),
            given.puzzle.clues().iter().filter_map(|clue| clue.count()).count()
        );
        assert_eq!(read(&write(&document, Format::Json).unwrap()).unwrap(), document);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_files_as_people_typed_them_are_read() {
    for case in cases("puzzles/as-typed/expected.jsonl") {
        let name = case["file"].as_str().unwrap();
        let text = shared(&format!("puzzles/as-typed/{name}"));
        match name {
            "coordinates.txt" | "coordinates-comments.txt" => {
                assert!(read_all(&text).all(|entry| entry.is_err()));
                assert!(outcomes(&text)[0].contains("coordinates"));
            }
            "five-blanks-header.txt" => assert_refused(&text, &["clue 5 is too large"]),
            _ => assert_eq!(outcomes(&text), [joined(&case["clues"])], "{name}"),
        }
    }
}
