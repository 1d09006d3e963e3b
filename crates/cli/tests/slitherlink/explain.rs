//! `explain`, `hint` and `grade`.

use serde_json::{Value, json};

use crate::{MULTIPLE, NONE, UNIQUE, run, with};

const SMALL: &str = r#"{"rows":3,"cols":3,"clues":["3.0","1.2","..."]}"#;

fn edges(steps: &[Value], key: &str) -> Vec<Value> {
    let mut edges: Vec<_> =
        steps.iter().flat_map(|step| step[key].as_array().unwrap().clone()).collect();
    edges.sort_by_key(|edge| (edge[0].as_u64(), edge[1].as_u64()));
    edges
}

#[test]
fn a_page_unfolds_routine_moves_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.html");
    let page = |flags: &[&str]| {
        run(&[&["explain", "slither/3/3/806cg", "-o", file.to_str().unwrap()], flags].concat(), "");
        std::fs::read_to_string(&file).unwrap()
    };
    let (folded, unfolded) = (page(&[]), page(&["--unfold"]));
    assert!(folded.contains("the forced lines") && !unfolded.contains("the forced lines"));
    assert!(unfolded.matches("<p").count() > folded.matches("<p").count());
}

#[test]
fn the_steps_draw_the_loop_and_cross_the_rest() {
    let reply = run(&["explain", "--json", "-"], &with(SMALL, r#""id":7"#)).json().remove(0);
    let steps = reply["steps"].as_array().unwrap();
    let solution = edges(&run(&["solve", "--json", "-"], SMALL).json(), "loop");
    assert_eq!(edges(steps, "lines"), solution);
    assert_eq!(edges(steps, "crosses").len(), 24 - solution.len());
    assert!(steps.iter().all(|step| step["technique"].is_string() && step["text"].is_string()));
    let grade = run(&["grade", "--json", "-"], SMALL).json().remove(0);
    assert_eq!(
        (&reply["id"], &reply["level"], &reply["score"]),
        (&json!(7), &json!("easy"), &grade["score"])
    );
}

#[test]
fn the_status_follows_the_verdict() {
    for command in ["explain", "hint", "grade"] {
        for (puzzle, status, verdict, words) in [
            (UNIQUE, 0, "unique", ""),
            (MULTIPLE, 1, "multiple", "several solutions"),
            (NONE, 1, "none", "no solution"),
        ] {
            let (json, text) =
                (run(&[command, "--json", "-"], puzzle), run(&[command, "-"], puzzle));
            assert_eq!(
                (json.status, text.status, &json.json()[0]["verdict"]),
                (status, status, &json!(verdict))
            );
            assert!(text.out.replace('\n', " ").contains(words), "{}", text.out);
        }
        let late = run(&[command, "--json", "--timeout", "0", "-"], SMALL);
        assert_eq!((late.status, late.json()), (3, vec![json!({"verdict": "timeout"})]));
    }
}

#[test]
fn hints_lead_to_the_solution() {
    let mut steps = Vec::new();
    while steps.last().is_none_or(|step: &Value| step["technique"] != "solved") {
        let marks = format!(
            r#""lines":{},"crosses":{}"#,
            json!(edges(&steps, "lines")),
            json!(edges(&steps, "crosses"))
        );
        steps.extend(run(&["hint", "--json", "-"], &with(SMALL, &marks)).json());
        assert!(steps.len() <= 25);
    }
    assert_eq!(
        edges(&steps, "lines"),
        edges(&run(&["solve", "--json", "-"], SMALL).json(), "loop")
    );
}

#[test]
fn a_hint_gives_away_only_what_is_asked() {
    let hint = |strength| run(&["hint", "--strength", strength, "-"], SMALL).out;
    assert_eq!(hint("where"), "Look at the 0 at r1c3.\n");
    assert!(hint("technique").contains("Every side of a 0") && hint("step").contains("[0]"));
}

#[test]
fn a_mistake_is_named_and_put_right() {
    let hint = run(&["hint", "--json", "-"], &with(SMALL, r#""lines":[[0,1],[2,3]]"#));
    let reply = hint.json().remove(0);
    assert_eq!((hint.status, &reply["technique"]), (1, &json!("mistake")));
    assert_eq!(
        (&reply["mistakes"]["lines"], &reply["crosses"]),
        (&json!([[2, 3]]), &json!([[2, 3]]))
    );
}

#[test]
fn why_answers_for_the_edge_that_is_named() {
    let why = |edge, puzzle: &str| run(&["hint", "--json", "--why", edge, "-"], puzzle);
    let open = why("1-0", SMALL);
    assert_eq!((open.status, &open.json()[0]["lines"]), (0, &json!([[0, 1]])));
    assert_eq!(why("d0-d1", SMALL).out, open.out);
    assert_eq!(why("D0–D1", SMALL).out, open.out);

    let astray = with(SMALL, r#""lines":[[1,2],[2,3]]"#);
    let (wrong, text) = (why("2-3", &astray), run(&["hint", "--why", "2-3", "-"], &astray).out);
    let reply = wrong.json().remove(0);
    assert_eq!((wrong.status, &reply["crosses"]), (1, &json!([[2, 3]])));
    assert_eq!(reply["mistakes"]["lines"], json!([[1, 2], [2, 3]]));
    assert!(text.starts_with("The line on the top side of r1c3 is wrong. One mark elsewhere"));

    let blank = r#"{"rows":2,"cols":2,"clues":["..",".."]}"#;
    assert_eq!(why("0-1", blank).json()[0]["technique"], "nothing-forced");
    for (edge, cause) in
        [("0-5", "dot 0 has 0-1, 0-4"), ("3-3", "no edge"), ("0-16", "0 to 15"), ("7", "3-4")]
    {
        let refused = run(&["hint", "--why", edge, "-"], SMALL);
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn a_page_is_written_for_each_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |name: &str| {
        run(
            &["explain", "-", "-o", folder.path().join(name).to_str().unwrap()],
            &format!("{SMALL}\n{UNIQUE}\n"),
        )
    };
    assert!(explain("walk.png").err.contains("must end in .html"));
    assert!(explain("walk.html").err.contains("%d"));
    assert_eq!(explain("walk-%d.html").status, 0);
    assert!(std::fs::read_to_string(folder.path().join("walk-2.html")).unwrap().contains("The 3"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn places_on_other_tilings_are_shown_where_they_are_named() {
    let puzzle = include_str!("../../../../examples/puzzles/hexagonal.json");
    let hint = run(&["hint", "--strength", "where", "-"], puzzle).out;
    let (picture, words) = hint.trim_end().rsplit_once('\n').unwrap();
    let is_name = |word: &&str| word.len() > 1 && word[1..].parse::<u32>().is_ok();
    let names: Vec<_> = words.split([' ', '.', ',']).filter(is_name).collect();
    assert!(!names.is_empty() && names.iter().all(|name| picture.contains(name)), "{hint}");

    let walk = run(&["explain", "-"], puzzle).out;
    let map = walk.split("  1. ").next().unwrap();
    assert!((0..30).all(|face| map.contains(&format!("f{face}"))), "{map}");
}

#[test]
fn a_hint_counts_before_it_uses_a_pattern() {
    let position =
        r#"{"rows":4,"cols":4,"clues":["....",".3..",".0..","...."],"crosses":[[11,12]]}"#;
    assert_ne!(run(&["hint", "--json", "-"], position).json()[0]["technique"], "three-beside-zero");
}

#[test]
fn a_brief_gives_key_steps_of_the_whole_explanation() {
    let puzzle =
        run(&["generate", "--size", "7x7", "--level", "hard", "--seed", "1", "--json"], "").out;
    let explain = |flags: &[&str]| run(&[&["explain", "-"], flags].concat(), &puzzle);
    let (whole, brief) = (explain(&["--json"]).json(), explain(&["--json", "--brief"]).json());
    let keys = brief[0]["steps"].as_array().unwrap();
    assert!(keys[0]["title"].as_str().unwrap().starts_with("Break-in: ") && keys.len() <= 5);
    for key in keys {
        let step = &whole[0]["steps"][key["index"].as_u64().unwrap() as usize];
        assert!(["technique", "lines", "crosses"].iter().all(|&name| key[name] == step[name]));
    }
    let text = explain(&["--brief"]).out;
    assert!(text.split_whitespace().count() <= 300, "{text}");
    // It numbers the break-in as the whole walk-through does.
    let (before, after) = text.split_once("Break-in: ").unwrap();
    let heading = format!("{}{}", before.lines().last().unwrap(), after.split('.').next().unwrap());
    assert!(explain(&[]).out.lines().any(|line| line.starts_with(&heading)), "{heading}");
    assert_eq!(explain(&["--brief", "--unfold"]).status, 2);
}
