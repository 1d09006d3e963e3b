//! One puzzle at a time.

use serde_json::json;

use crate::{MULTIPLE, NONE, UNIQUE, run, with};

#[test]
fn solve_draws_the_loop() {
    let plain = run(&["solve", "-"], UNIQUE);
    assert_eq!(plain.out, "┌───────┐\n│ 3   3 │\n└───────┘\nunique: this is the only solution\n");
    assert_eq!((plain.status, plain.err.as_str()), (0, ""));
    let ascii = run(&["solve", "--ascii", UNIQUE], "");
    assert!(ascii.out.starts_with("+---+---+\n| 3   3 |\n+---+---+\n"), "{}", ascii.out);
}

#[test]
fn solve_shows_where_two_solutions_differ() {
    let shown = run(&["solve", "--ascii", MULTIPLE], "");
    assert_eq!(shown.status, 1);
    assert!(
        shown.out.contains("+---+---+===+") && shown.out.contains("+---+---+   +"),
        "{}",
        shown.out
    );
    assert!(
        shown.out.ends_with("differ in the 4 highlighted edges, in row 1, column 3\n"),
        "{}",
        shown.out
    );
    let reply = &run(&["solve", "--json", MULTIPLE], "").json()[0];
    assert_eq!(reply["verdict"], "multiple");
    assert_eq!(reply["difference"], json!([[2, 3], [6, 7], [2, 6], [3, 7]]));
    let mut lengths = ["loop", "other_loop"].map(|key| reply[key].as_array().unwrap().len());
    lengths.sort_unstable();
    assert_eq!(lengths, [6, 8]);
}

#[test]
fn solve_repeats_the_id_and_ignores_marks() {
    let input = with(NONE, r#""id":{"a":[1,"\""]},"lines":[[0,99]]"#);
    let solved = run(&["--json", "solve", "-"], &input);
    assert_eq!(solved.json(), [json!({"id": {"a": [1, "\""]}, "verdict": "none"})]);
    assert_eq!(solved.status, 1);
}

#[test]
fn running_out_of_time_has_its_own_status() {
    // Scattered 2s decide almost nothing, so only a long search joins them up.
    let clue = |cell: usize| if cell * cell % 101 < 35 { '2' } else { '.' };
    let rows: Vec<String> =
        (0..80).map(|row| (row * 80..row * 80 + 80).map(clue).collect()).collect();
    let input = json!({"rows": 80, "cols": 80, "clues": rows}).to_string();
    let solved = run(&["solve", "--json", "--timeout", "0", "-"], &input);
    assert_eq!((solved.status, solved.json()), (3, vec![json!({"verdict": "timeout"})]));
}

#[test]
fn check_gives_each_verdict() {
    let check = |marks, flags: &[&str]| {
        let checked = run(&[&["check", "--json", "-"], flags].concat(), &with(UNIQUE, marks));
        (checked.status, checked.json().remove(0))
    };
    let (status, reply) = check(r#""lines":[[0,1],[2,1],[2,5],[5,4],[4,3],[3,0]]"#, &[]);
    assert_eq!((status, &reply["verdict"], &reply["reasons"]), (0, &json!("solved"), &json!([])));
    let (status, reply) = check(r#""lines":[[1,4]]"#, &[]);
    assert_eq!((status, &reply["verdict"]), (1, &json!("incomplete")));
    let (status, reply) = check(r#""lines":[[1,4]]"#, &["--against-solution"]);
    assert_eq!(
        (status, &reply["verdict"], &reply["wrong_edges"]),
        (1, &json!("wrong"), &json!([[1, 4]]))
    );
    let (_, reply) = check(r#""lines":[[0,1],[1,2],[1,4],[4,3],[3,0]]"#, &[]);
    assert_eq!((&reply["wrong_faces"], &reply["wrong_dots"]), (&json!([0]), &json!([1])));
}

#[test]
fn check_marks_the_mistake_in_its_picture() {
    let checked =
        run(&["check", "--ascii", &with(NONE, r#""lines":[[0,1]],"crosses":[[1,2]]"#)], "");
    let expected = "+---+ x +\n [0]  0\n+   +   +\nwrong: this cannot become a solution\n  \
                    The 0 in row 1, column 1 has 1 line round it.\n";
    assert_eq!(checked.out, expected);
}

#[test]
fn convert_keeps_marks_and_credits() {
    let input = with(UNIQUE, r#""title":"Pair","crosses":[[4,1]]"#);
    let expected = json!({"version": 1, "title": "Pair", "rows": 1, "cols": 2, "clues": ["33"], "crosses": [[1, 4]]});
    assert_eq!(run(&["convert", "-", "--to", "JSON"], &input).json(), [expected]);
}

#[test]
fn every_format_converts_back_to_the_same_puzzles() {
    let two = r#"{"rows":3,"cols":3,"clues":["3..",".2.","..0"]}
                 {"rows":3,"cols":4,"clues":["33..","....","..1."]}"#;
    let expected = run(&["solve", "--json", "-"], two).out;
    for format in ["json", "text", "puzzlink", "pzprv3", "kanpen", "penpa", "loopy"] {
        let converted = run(&["convert", "-", "--to", format], two);
        assert_eq!(converted.status, 0, "{format}: {}", converted.err);
        assert_eq!(run(&["solve", "--json", "-"], &converted.out).out, expected, "{format}");
    }
}

#[test]
fn convert_says_what_a_format_cannot_hold() {
    let link = run(&["convert", &with(UNIQUE, r#""title":"Pair""#), "--to", "puzzlink"], "");
    assert!(link.status == 0 && link.err.ends_with("no place for it: title\n"), "{}", link.err);
    assert_eq!(run(&["solve", link.out.trim()], "").status, 0);
    let refused = run(&["convert", "--tiling", "hexagonal", "--to", "puzzlink"], "");
    assert!(
        refused.status == 1 && refused.out.is_empty() && refused.err.contains("square"),
        "{}",
        refused.err
    );
}

#[test]
fn every_listed_tiling_gives_an_empty_board() {
    let tilings = run(&["tilings", "--json"], "").json();
    assert_eq!(run(&["tilings"], "").out.lines().count(), tilings.len());
    for name in tilings[1..].iter().map(|tiling| tiling["name"].as_str().unwrap()) {
        let board =
            &run(&["convert", "--tiling", name, "--size", "8x5", "--to", "json"], "").json()[0];
        assert!((20..=60).contains(&board["faces"].as_array().unwrap().len()), "{name}");
    }
    let square = &run(&["convert", "--size", "3x2", "--to", "json"], "").json()[0];
    assert_eq!(square["clues"], json!(["...", "..."]));
}

#[test]
fn bad_usage_and_bad_input_get_a_message() {
    let cases: [(&[&str], &str); 14] = [
        (&["solve"], "<INPUT>"),
        (&["solve", "no-such-file.txt"], "no-such-file.txt"),
        (&["solve", "-"], "standard input: there is no puzzle"),
        (&["solve", r#"{"rows":1,"cols":1,"clues":["5"]}"#], "input 1, line 1, column"),
        (&["solve", "--jobs", "0", UNIQUE], "--jobs"),
        (&["solve", "--timeout", "soon", UNIQUE], "number of seconds"),
        (&["convert", "--to", "json"], "<INPUT>"),
        (&["convert", "--json", "--to", "text", UNIQUE], "different formats"),
        (&["--json", "queens", "list", "4", "--format", "chess"], "cannot be used with --json"),
        (&["queens", "6"], "try 'takegaki queens list 6'"),
        (&["generate", "--level", "tough"], "easy, medium, hard, expert"),
        (&["convert", "--to", "json", "--size", "3x3", UNIQUE], "cannot be used with"),
        (&["convert", "--to", "json", "--tiling", "round"], "hexagonal"),
        (&["convert", "--to", "json", "--size", "9999x9999"], "faces"),
    ];
    for (args, message) in cases {
        let failed = run(args, "");
        assert_eq!((failed.status, failed.out.as_str()), (2, ""), "{args:?}");
        assert!(failed.err.contains(message), "{args:?}: {}", failed.err);
    }
}

#[test]
fn a_title_cannot_command_the_terminal() {
    let solved =
        run(&["solve", &with(UNIQUE, r#""title":"\u001b[2Jhi\nthere","author":"Ann""#)], "");
    assert!(solved.out.starts_with("\\u{1b}[2Jhi there, by Ann\n"), "{}", solved.out);
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    for command in ["solve", "check", "convert", "draw", "tilings", "completions"] {
        let help = run(&[command, "--help"], "");
        assert!(help.status == 0 && help.out.contains(&format!("Examples:\n  takegaki {command}")));
    }
    assert!(run(&["completions", "bash"], "").out.contains("--against-solution"));
}

#[test]
fn an_empty_board_can_have_loopys_outline() {
    let convert = |flags: &[&str]| run(&[&["convert", "--to", "loopy"], flags].concat(), "");
    let refused = convert(&["--tiling", "cairo"]);
    assert!(refused.status == 1 && refused.err.contains("--loopy-size"), "{}", refused.err);
    assert_eq!(convert(&["--tiling", "hexagonal", "--loopy-size", "5x4"]).out, "5x4t2:t\n");
    assert_eq!(convert(&["--loopy-size", "4x3"]).out, "4x3t0:l\n");
    assert_eq!(convert(&["--loopy-size", "4x3", "--size", "4x3"]).status, 2);
}

#[test]
fn a_saved_drawing_of_another_tiling_is_refused_once() {
    let drawing = run(&["generate", "--tiling", "cairo", "--size", "6x6", "--seed", "1"], "").out;
    let refused = run(&["solve", "-"], &drawing);
    assert_eq!((refused.status, refused.err.lines().count()), (2, 1), "{}", refused.err);
    assert!(refused.err.contains("save the puzzle with --json"), "{}", refused.err);
}
