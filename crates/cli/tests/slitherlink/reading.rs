//! What the commands write, they read; and what a file says is not lost.

use serde_json::json;

use crate::{MULTIPLE, UNIQUE, run, with};

#[test]
fn a_generated_line_is_checked_by_its_loop_and_converted_whole() {
    let made = run(&["generate", "--size", "5", "--seed", "1", "--solution", "--json"], "");
    assert_eq!(run(&["check", "--json", "-"], &made.out).json()[0]["verdict"], "solved");
    assert_eq!(run(&["convert", "--to", "json", "-"], &made.out).out, made.out);
    assert!(run(&["hint", "--json", "-"], &made.out).json()[0]["technique"].is_string());

    let mut spoiled = made.json().remove(0);
    spoiled["loop"].as_array_mut().unwrap().pop();
    assert_eq!(run(&["check", "-"], &spoiled.to_string()).status, 1);
    spoiled["loop"] = json!([[0, 99]]);
    assert_eq!(run(&["check", "-"], &spoiled.to_string()).status, 2);
}

#[test]
fn solve_says_what_the_marks_leave_of_several_solutions() {
    let solve = |puzzle, keys| run(&["solve", "--json", &with(puzzle, keys)], "").json().remove(0);
    let one = solve(MULTIPLE, r#""lines":[[2,3]]"#);
    assert_eq!((&one["verdict"], &one["marks_verdict"]), (&json!("multiple"), &json!("unique")));
    assert_eq!(one["marks_loop"].as_array().unwrap().len(), 8);
    assert_eq!(solve(MULTIPLE, r#""lines":[[0,1]]"#)["marks_verdict"], "multiple");
    assert_eq!(solve(MULTIPLE, r#""crosses":[[0,1]]"#)["marks_verdict"], "none");
    assert!(solve(MULTIPLE, r#""lines":[[0,7]]"#).get("marks_verdict").is_none());
    assert!(solve(UNIQUE, r#""lines":[[0,1]]"#).get("marks_verdict").is_none());
    let words = run(&["solve", &with(MULTIPLE, r#""lines":[[2,3]]"#)], "");
    assert!(words.status == 1 && words.out.contains("lines and crosses leave one solution"));
}

#[test]
fn rules_plain_overrules_a_title_in_every_command() {
    let text = "Slitherlink (Heart)\n33\n";
    let commands: [&[&str]; 7] = [
        &["solve"],
        &["explain"],
        &["hint"],
        &["grade"],
        &["analyze"],
        &["count"],
        &["convert", "--to", "text"],
    ];
    for command in commands {
        let refused = run(&[command, &["-"]].concat(), text);
        assert!(refused.status == 2 && refused.err.contains("Heart"), "{command:?}");
        assert_eq!(run(&[command, &["--rules", "plain", "-"]].concat(), text).status, 0);
    }
    for rules in ["toroidal", "liar,touch", "plain,liar"] {
        assert_eq!(run(&["solve", "--rules", rules, UNIQUE], "").status, 2);
    }
}

#[test]
fn convert_hands_on_the_rules_or_refuses() {
    let to = |format| run(&["convert", "-", "--rules", "touch,full-loop", "--to", format], "11");
    assert_eq!(to("puzzlink").out, "https://puzz.link/p?tslither/f/2/1/1b\n");
    assert_eq!(to("text").out, "# Rules: touch, full-loop\nsize 2x1\n11\n\n");
    assert!(to("kanpen").status == 1 && to("kanpen").err.contains("cannot hold the rule touch"));
    let blank = run(&["convert", "--size", "2x1", "--rules", "liar", "--to", "json"], "");
    assert!(blank.out.contains(r#""rules":["liar"]"#));
}

#[test]
fn a_penpa_link_checks_the_answer_if_there_is_just_one() {
    let link = |text, format| run(&["convert", "-", "--to", format], text);
    assert!(link("33", "penpa").out.contains("&a="));
    assert!(!link("33", "penpa-unchecked").out.contains("&a="));
    let draft = link("3.\n..", "penpa");
    assert!(draft.status == 0 && !draft.out.contains("&a=") && draft.err.contains("several"));
}

#[test]
fn a_drawing_with_given_edges_or_loose_ends_reads_back() {
    let json = |text: &str| run(&["convert", "--to=json", "-"], text).json();
    for seed in ["--seed=1", "--seed=2", "--seed=3"] {
        let flags = ["generate", "--size=5", "--rules=given-edges", seed];
        let made = json(&run(&[&flags[..], &["--json"]].concat(), "").out);
        for style in [&flags[..], &[&flags[..], &["--ascii"]].concat()] {
            let back = json(&run(style, "").out);
            assert_eq!(back.len(), 1, "{back:?}");
            for key in ["clues", "given_lines", "given_crosses"] {
                assert_eq!(back[0][key], made[0][key], "{key} of {style:?}");
            }
        }
    }
    let begun = r#"{"clues":["3..","...",".2."],"lines":[[8,9],[9,13]]}"#;
    assert_eq!(json(&run(&["check", "-"], begun).out)[0]["lines"], json(begun)[0]["lines"]);
}

#[test]
fn a_stray_sign_does_not_cut_a_drawing_short() {
    let read = run(&["solve", "--json", "-"], "+ + +\n 3 3\n+ + +\n 1 1\n+~+ +\n 0\n+ + +\n");
    assert_eq!(read.json().len(), 1);
    assert!(read.err.contains("line 5") && read.err.contains("only dots, lines"), "{}", read.err);
}
