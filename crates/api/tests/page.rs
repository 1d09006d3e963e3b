//! The page's requests, as text in and text out.

use std::collections::HashSet;

use serde_json::{Value, json};
use takegaki_api::page;

fn ask(op: &str, params: Value) -> Value {
    let request = json!({ op: params }).to_string();
    let reply = match op {
        "draw" => page::draw(&request, &|| false),
        _ => page::answer(&request, None, &|| false),
    };
    serde_json::from_str(&reply).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn with_marks(opened: &Value) -> Value {
    let mut puzzle = opened["puzzle"].clone();
    (puzzle["lines"], puzzle["crosses"]) = (opened["lines"].clone(), opened["crosses"].clone());
    puzzle
}

fn two_threes() -> Value {
    json!({"rows": 1, "cols": 2, "clues": ["33"]})
}

#[test]
fn a_file_is_opened_with_its_marks_and_geometry() {
    let text = r#"{"title":"Ring","rows":3,"cols":3,"clues":["2?.",".#.","..."],"lines":[[1,0]]}"#;
    let opened = ask("read", json!({ "text": format!("{}\n{text}", two_threes()), "index": 1 }));
    assert_eq!((&opened["count"], &opened["puzzle"]["title"]), (&json!(2), &json!("Ring")));
    assert_eq!(opened["clues"], json!([2, "?", null, null, null, null, null, null]));
    assert_eq!((&opened["lines"], &opened["puzzle"]["lines"]), (&json!([[0, 1]]), &Value::Null));
    let geometry = &opened["geometry"];
    assert_eq!((list(&geometry["edges"]).len(), list(&geometry["holes"]).len()), (24, 1));
    assert_eq!(geometry["faces"][4]["centre"], json!([2.5, 1.5]));
    assert_eq!(geometry["faces"][4]["dots"], json!([6, 7, 11, 10]));

    // "33\n22" in UTF-16, with a byte order mark.
    let opened = ask("read", json!({ "base64": "//4zADMACgAyADIA" }));
    assert_eq!(opened["clues"], json!([3, 3, 2, 2]));
}

#[test]
fn a_generated_puzzle_is_shared_and_solved_by_its_hints() {
    let wish =
        json!({"tiling": "penrose-rhombs", "width": 5, "height": 5, "seed": 3, "level": "easy"});
    let mut made = ask("generate", wish);
    assert_eq!(ask("grade", json!({ "puzzle": made["puzzle"] }))["level"], "easy");
    let fragment = ask("share", json!({ "puzzle": made["puzzle"] }))["fragment"].take();
    let link = format!("https://example.org/loop/#{}", fragment.as_str().unwrap());
    assert!(link.len() < 150, "{link}");
    let shared = ask("read", json!({ "text": link }));
    assert_eq!((&shared["clues"], &shared["geometry"]), (&made["clues"], &made["geometry"]));

    for _ in 0..list(&made["geometry"]["edges"]).len() {
        let hint = ask("hint", json!({ "puzzle": with_marks(&made) }));
        for kind in ["lines", "crosses"] {
            made[kind].as_array_mut().unwrap().extend_from_slice(list(&hint[kind]));
        }
    }
    assert_eq!(ask("check", json!({ "puzzle": with_marks(&made) }))["verdict"], "solved");
}

#[test]
fn a_new_puzzle_takes_the_options_of_the_command_but_no_file() {
    let make = |key: &str, value| {
        ask("generate", json!({"tiling": "square", "width": 5, "height": 5, "seed": 3, key: value}))
    };
    assert_eq!(
        make("rules", json!(["liar", "full-loop"]))["puzzle"]["rules"],
        json!(["liar", "full-loop"])
    );
    assert_eq!(make("rules", json!([]))["puzzle"], make("level", Value::Null)["puzzle"]);
    assert!(list(&make("all_clues", json!(true))["clues"]).iter().all(Value::is_number));
    for key in ["board", "pattern", "theme", "picture", "exclude", "size"] {
        assert_eq!(
            make(key, json!("5"))["error"],
            "The page's options cannot name a file or a board."
        );
    }
}

#[test]
fn a_variant_is_completed_under_its_rules() {
    let mut draft = json!({"clues": ["W...", ".4..", "....", "...."], "rules": ["vertex"]});
    draft["given_lines"] = json!([[2, 3]]);
    let made = ask("complete", json!({"puzzle": draft, "symmetry": "none", "seed": 1}));
    assert_eq!((&made["clues"][0], &made["clues"][5]), (&json!("W"), &json!(4)));
    let text =
        |clue: &Value| if clue.is_null() { ".".into() } else { clue.to_string().replace('"', "") };
    let rows = list(&made["clues"]).chunks(4).map(|row| row.iter().map(text).collect::<String>());
    draft["clues"] = json!(Vec::from_iter(rows));
    let solved = ask("solve", json!({ "puzzle": draft }));
    assert_eq!((&solved["verdict"], &solved["loop"]), (&json!("unique"), &made["loop"]));
}

#[test]
fn a_hint_names_wrong_notes_and_refuses_those_that_are_off_the_board() {
    let hint = |note: &Value| ask("hint", json!({ "puzzle": two_threes(), "notes": [note] }));
    let wrong = json!({"kind": "single", "face": 0, "dot": 0});
    assert_eq!(hint(&wrong)["wrong_notes"], json!([wrong]));
    for off in
        [json!({"kind": "double", "face": 0, "dot": 2}), json!({"kind": "inside", "face": 2})]
    {
        assert_eq!(hint(&off)["error"], "A note is not on the board.");
    }
}

#[test]
fn a_board_keeps_its_tiling_through_a_link_and_through_a_file() {
    let tilings = ask("tilings", json!({}));
    for (i, tiling) in list(&tilings["tilings"]).iter().enumerate().skip(1) {
        let cut = json!({"tiling": tiling["name"], "width": 6 + i % 5, "height": 6 + (i + 2) % 3});
        let blank = ask("blank", cut.clone());
        let fragment = ask("share", json!({ "puzzle": blank["puzzle"] }))["fragment"].take();
        let link = format!("https://example.org/#{}", fragment.as_str().unwrap());
        assert_eq!(ask("read", json!({ "text": link }))["puzzle"]["cut"], cut);

        // Several sizes may give one board, and a file does not say which was asked for.
        let file = ask("write", json!({"puzzle": blank["puzzle"], "format": "json"}));
        let found = ask("read", json!({ "text": file["text"] }))["puzzle"]["cut"].take();
        assert_eq!(found["tiling"], cut["tiling"]);
        assert!(ask("blank", found.clone())["geometry"] == blank["geometry"], "{cut} as {found}");
    }
    let odd = json!({"vertices": [[0, 0], [7, 0], [1, 2]], "faces": [[0, 1, 2]], "clues": [3]});
    let opened = ask("open", json!({ "puzzle": odd }));
    assert_eq!((&opened["clues"], &opened["puzzle"]["cut"]), (&json!([3]), &Value::Null));
}

#[test]
fn only_the_formats_that_hold_a_board_are_listed() {
    let formats = |puzzle: &Value| ask("formats", json!({ "puzzle": puzzle }))["formats"].take();
    assert_eq!(list(&formats(&json!({"clues": ["3.3", "...", "1.1"]}))).len(), 8);
    let hats = ask("blank", json!({"tiling": "hats", "width": 3, "height": 3}));
    assert_eq!(formats(&hats["puzzle"]), json!(["json"]));
}

#[test]
fn each_day_of_the_week_has_its_own_puzzle() {
    let daily = |date: &str| ask("daily", json!({ "date": date }));
    // From a Monday, over a leap day.
    let dates = ["02-28", "02-29", "03-01", "03-02", "03-03", "03-04", "03-05", "03-06"];
    let week = dates.map(|date| daily(&format!("2028-{date}")));
    let levels = ["easy", "easy", "medium", "medium", "hard", "medium", "expert", "easy"];
    assert_eq!(week.each_ref().map(|day| day["level"].as_str().unwrap()), levels);
    assert_ne!(week[0]["clues"], week[7]["clues"]);
    assert_eq!(daily("2028-02-28"), week[0]);
    for date in ["2027-02-29", "2100-02-29", "2027-13-01", "2027-00-01", "2027-01-00", "0-1-1", "x"]
    {
        assert_eq!(daily(date)["error"], "Expected a date such as 2027-01-31.", "{date}");
    }
}

#[test]
fn every_technique_offered_can_be_practised() {
    let techniques = ask("techniques", json!({}));
    for technique in list(&techniques["techniques"]) {
        let practise =
            |seed| ask("practice", json!({"technique": technique["name"], "seed": seed}));
        if technique["practice"] == false {
            assert!(practise(0)["error"].is_string());
            continue;
        }
        let positions = [0, 1, 29].map(practise);
        for position in &positions {
            let step = &position["step"];
            let mut used = step["steps"].as_array().into_iter().flatten().chain([step]);
            assert!(used.any(|it| it["technique"] == technique["name"]), "{technique} {position}");
            let solved = ask("solve", json!({ "puzzle": position["puzzle"] }));
            assert_eq!(solved["verdict"], "unique");
            assert!(list(&step["lines"]).len() + list(&step["crosses"]).len() > 0);
            for (kind, is_line) in [("lines", true), ("crosses", false)] {
                let (known, found) = (list(&position[kind]), list(&step[kind]));
                assert!(found.iter().all(|edge| !known.contains(edge)), "{technique}");
                let is_right = |edge| list(&solved["loop"]).contains(edge) == is_line;
                assert!(known.iter().chain(found).all(is_right), "{technique}");
            }
        }
        let different: HashSet<_> = positions.iter().map(|it| it["clues"].to_string()).collect();
        assert_eq!(different.len(), 3, "{technique}");
    }
}

#[test]
fn a_puzzle_is_written_and_drawn() {
    let mut puzzle = two_threes();
    puzzle["title"] = "Pair".into();
    let written = ask("write", json!({"puzzle": puzzle, "format": "puzzlink"}));
    assert_eq!(
        written,
        json!({"text": "https://puzz.link/p?slither/2/1/3d\n", "omitted": ["title"]})
    );
    let draw =
        |solution| ask("draw", json!({"puzzle": puzzle, "format": "svg", "solution": solution}));
    // "<svg" in Base64.
    assert!(draw(false)["base64"].as_str().unwrap().starts_with("PHN2Z"));
    assert_ne!(draw(false), draw(true));
}

#[test]
fn symmetries_tie_faces_together() {
    let found =
        ask("symmetries", json!({"puzzle": {"rows": 2, "cols": 3, "clues": ["...", "..."]}}));
    let names: Vec<_> = list(&found["symmetries"]).iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["none", "rot180", "left-right", "top-bottom", "mirrors"]);
    assert_eq!(found["symmetries"][1]["orbits"], json!([[0, 5], [1, 4], [2, 3]]));
}

#[test]
fn the_trace_is_that_of_the_classic_solver() {
    use takegaki_queens::QueensPuzzleSolver as Classic;
    for (prune, mut classic) in [(true, Classic::with_pruning()), (false, Classic::new())] {
        let mut attempts = Vec::new();
        loop {
            let stretch = json!({"n": 8, "prune": prune, "from": attempts.len(), "limit": 19_999});
            let reply = ask("queens_trace", stretch);
            attempts.extend_from_slice(list(&reply["attempts"]));
            if reply["done"] == true {
                break;
            }
        }
        classic.solve();
        let full = attempts.iter().filter(|it| list(&it["columns"]).len() == 8);
        assert_eq!(full.count(), classic.candidates_tested());
        let found = attempts.iter().filter(|it| it["outcome"] == "solution");
        let found: Vec<_> = found.map(|it| it["columns"].clone()).collect();
        assert_eq!(found.len(), 92);
        assert_eq!(found, list(&ask("queens_list", json!({"n": 8}))["solutions"]));
    }
}

#[test]
fn what_is_bad_or_too_large_is_refused_with_its_cause() {
    let sized = |tiling, side| json!({"tiling": tiling, "width": side, "height": side, "seed": 0});
    let no_loop = json!({"rows": 1, "cols": 2, "clues": ["00"]});
    for (op, params, cause) in [
        ("dance", json!({}), "not understood"),
        ("solve", json!({"puzzle": {"rows": 1, "cols": 1, "clues": ["7"]}}), "7"),
        ("read", json!({"text": " "}), "no puzzle"),
        ("read", json!({"text": "33\n22", "index": 1}), "last puzzle is number 1"),
        ("read", json!({"text": format!("200x200t0:{}l", "z".repeat(1538))}), "at most 15000"),
        ("blank", sized("hats", 101), "at most 10000"),
        ("blank", sized("square", u64::MAX), "at most 10000"),
        ("generate", sized("bricks?", 5), "no tiling"),
        ("write", json!({"puzzle": two_threes(), "format": "doc"}), "No format"),
        ("draw", json!({"puzzle": no_loop, "format": "svg", "solution": true}), "no solution"),
        ("queens_list", json!({"n": 13}), "from 1 to 12"),
        ("queens_trace", json!({"n": 9, "prune": true, "from": 0, "limit": 1}), "from 1 to 8"),
        ("queens_complete", json!({"n": 4, "queens": [[4, 0]]}), "4"),
    ] {
        let reply = ask(op, params);
        assert!(reply["error"].as_str().is_some_and(|it| it.contains(cause)), "{op}: {reply}");
    }
}

#[test]
fn slow_work_stops_when_told() {
    let puzzle = ask("blank", json!({"tiling": "cairo", "width": 9, "height": 9}))["puzzle"].take();
    for request in [
        json!({"analyze": {"puzzle": puzzle}}),
        json!({"explain": {"puzzle": puzzle}}),
        json!({"hint": {"puzzle": puzzle}}),
        json!({"hint": {"puzzle": two_threes(), "why": [0, 1]}}),
        json!({"daily": {"date": "2027-01-31"}}),
        json!({"practice": {"technique": "pocket", "seed": 0}}),
        json!({"queens_complete": {"n": 16, "queens": []}}),
    ] {
        let reply = page::answer(&request.to_string(), None, &|| true);
        assert_eq!(reply, r#"{"error":"This took longer than the time allowed."}"#, "{request}");
    }
}
