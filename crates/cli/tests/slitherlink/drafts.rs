//! `count`, `solve --all` and `analyze`.

use std::io::Read;

use serde_json::json;

use super::{MULTIPLE, NONE, UNIQUE, run, start, with};

const EMPTY: &str = r#"{"rows":2,"cols":2,"clues":["..",".."]}"#;

#[test]
fn count_gives_a_decimal_string_and_zero_is_a_yes() {
    let batch = [&with(EMPTY, r#""id":"a""#), UNIQUE, NONE].join("\n");
    let counted = run(&["count", "--json", "-"], &batch);
    let expected = [
        json!({"id": "a", "solutions": "13"}),
        json!({"solutions": "1"}),
        json!({"solutions": "0"}),
    ];
    assert_eq!((counted.status, counted.json()), (0, expected.to_vec()));
    assert_eq!(run(&["count", "--size", "5x5"], "").out, "1222363 solutions\n");
}

#[test]
fn count_says_why_it_has_no_answer() {
    let refused = run(&["count", "--size", "20x20", "--json"], "");
    assert_eq!(refused.status, 1);
    assert!(refused.json()[0]["error"].as_str().unwrap().contains("--memory allows 2 GB"));
    let huge = run(&["count", "--tiling", "cairo", "--size", "2000x2000", "--json"], "");
    assert_eq!(huge.status, 1);
    assert!(huge.json()[0]["error"].as_str().unwrap().contains("over a million GB"));
    assert_eq!(run(&["count", "--size", "12", "--memory", "0.001"], "").status, 1);
    assert_eq!(run(&["count", "--size", "3", "--memory", "0"], "").status, 2);
    let late = run(&["count", "--size", "12", "--timeout", "0", "--json"], "");
    assert_eq!((late.status, late.json()), (3, vec![json!({"verdict": "timeout"})]));
}

#[test]
fn solve_all_lists_each_puzzle_on_its_line() {
    let batch = [EMPTY, r#"{"rows":1}"#, UNIQUE, NONE].join("\n");
    let listed = run(&["solve", "--all", "--json", "-"], &batch).json();
    let lengths: Vec<_> =
        listed.iter().map(|line| line["loops"].as_array().map(Vec::len)).collect();
    assert_eq!(lengths, [Some(13), None, Some(1), Some(0)]);
    assert_eq!(listed[2]["loops"][0], listed[2]["loop"]);
    for (limit, complete) in [(12, false), (13, true)] {
        let some = run(&["solve", "--all", "--limit", &limit.to_string(), "--json", EMPTY], "");
        let line = &some.json()[0];
        assert_eq!((some.status, &line["complete"]), (1, &json!(complete)));
        assert_eq!(line["loops"].as_array().unwrap().len(), limit);
    }
    assert!(run(&["solve", "--all", EMPTY], "").out.ends_with("these are all 13 solutions\n"));
    assert!(
        run(&["solve", "--all", "--limit", "0", UNIQUE], "").out.starts_with("unique: 0 listed")
    );
    assert_eq!(run(&["solve", "--limit", "2", EMPTY], "").status, 2);
}

#[test]
fn an_endless_list_streams_and_ends_with_its_reader_or_its_time() {
    let loose = json!({"rows": 9, "cols": 9, "clues": vec!["........."; 9]}).to_string();
    let mut child = start(&["solve", "--all", &loose]);
    child.stdout.take().unwrap().read_exact(&mut [0; 2000]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
    let late = run(&["solve", "--all", "--json", "--timeout", "0.05", &loose], "");
    assert_eq!((late.status, &late.json()[0]["complete"]), (3, &json!(false)));
}

#[test]
fn analyze_gives_the_advice_that_suits_the_verdict() {
    let analysed = run(&["analyze", "--json", "-"], &[UNIQUE, MULTIPLE, NONE].join("\n"));
    let [unique, multiple, none] = &analysed.json()[..] else { panic!("{}", analysed.out) };
    assert_eq!(analysed.status, 1);
    assert_eq!((&unique["level"], &unique["forced_crosses"]), (&json!("easy"), &json!([[1, 4]])));
    assert_eq!(unique["spare_clues"][1], json!({"face": 1, "row": 0, "col": 1, "clue": 3}));
    assert_eq!(multiple["forced_lines"], json!([[0, 1], [1, 2], [4, 5], [5, 6], [0, 4]]));
    assert_eq!(multiple["open_edges"].as_array().unwrap().len(), 4);
    assert_eq!(multiple["suggested_clues"].as_array().unwrap().len(), 1);
    assert_eq!(none["conflict"].as_array().unwrap().len(), 1);
    assert!(unique.get("conflict").is_none() && none.get("level").is_none());

    assert_eq!(run(&["analyze", UNIQUE], "").status, 0);
    assert!(run(&["analyze", MULTIPLE], "").out.contains("Adding this clue makes it unique"));
    let late = run(&["analyze", "--json", "--timeout", "0", MULTIPLE], "");
    assert_eq!((late.status, late.json()), (3, vec![json!({"verdict": "timeout"})]));
}

#[test]
fn analyze_draws_every_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("%d.svg");
    run(&["analyze", "-", "-o", name.to_str().unwrap()], &[UNIQUE, MULTIPLE, NONE].join("\n"));
    for number in 1..=3 {
        let picture = std::fs::read_to_string(folder.path().join(format!("{number}.svg")));
        assert!(picture.unwrap().contains("<svg"));
    }
}
