//! Which puzzles a book has, as `--json` tells.

use serde_json::Value;

use super::{Desk, FIXTURES, assert_refused, book};
use crate::generate::different_answers;
use crate::{UNIQUE, run, with};

fn listed(flags: &str, more: &[&str], input: &str) -> Vec<Value> {
    let run = Desk::new().run(&format!("{flags} --json"), more, input);
    assert_eq!(run.status, 0, "{}", run.err);
    run.json()
}

#[test]
fn json_has_the_puzzles_that_are_printed() {
    let own = with(UNIQUE, r#""id":7,"title":"Gate","author":"B. Setter""#);
    let flags = "- --count 3 --size 5 --level easy,medium --seed 1";
    let lines = listed(flags, &[], &own);
    assert_eq!((&lines[0]["id"], &lines[0]["title"]), (&7.into(), &"Gate".into()));
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let [solved, graded] = ["solve", "grade"].map(|it| run(&[it, "--json", "-"], &text).json());
    for (place, line) in lines.iter().enumerate() {
        assert_eq!(line["number"], place + 1);
        assert_eq!(
            (&line["loop"], &line["level"]),
            (&solved[place]["loop"], &graded[place]["level"])
        );
    }
    assert!(book("-", &[], &text).bytes() == book(flags, &[], &own).bytes());
    assert!(listed("- --no-answers", &[], &own)[0].get("loop").is_none());
}

#[test]
fn new_puzzles_repeat_an_answer_only_if_they_must() {
    let flags = "--size 4 --seed 1 --worksheet";
    let first = run(&["generate", "--size", "4", "-n", "20", "--seed", "1", "--json"], "").out;
    assert_eq!(different_answers(&listed(flags, &["-", "-n", "40"], &first)), 60);
    assert_eq!(listed("--size 2 -n 6 --seed 1", &[], "").len(), 6);
    let cats = listed("--picture - -n 3 --seed 1", &[], "##.#\n.###\n##.#\n#..#\n");
    assert_eq!((cats.len(), different_answers(&cats)), (3, 1));
}

#[test]
fn given_puzzles_share_an_answer_only_if_that_is_allowed() {
    let from = |picture| run(&["generate", "--picture", "-", "--seed", "1", "--json"], picture).out;
    let mirrored = from("##.#\n.###\n##.#\n#..#\n") + &from("#.##\n###.\n#.##\n#..#\n");
    assert_refused("-", &[], &mirrored, 1, "line 2 has the same answer as standard input");
    assert_eq!(listed("- --same-answers", &[], &mirrored).len(), 2);
    assert_eq!(listed("-", &[], "size 3x1\n331\n\nsize 3x1\n33.\n").len(), 2);
}

#[test]
fn a_recipe_keeps_the_digits_of_a_pattern() {
    let desk = Desk::new();
    desk.write("p.txt", "##.###\n#.##.#\n#2023#\n##..##\n#.##.#\n###.##\n");
    for version in [1, 2] {
        let text = format!("version = {version}\n[[section]]\ncount = 3\npattern = 'p.txt'");
        let lines = listed("--seed 1", &[&desk.write("r.toml", text)], "");
        assert!(lines.iter().all(|it| &it["clues"][2].as_str().unwrap()[1..5] == "2023"));
    }
}

#[test]
fn only_a_recipe_of_version_1_takes_a_finished_puzzle_for_its_places() {
    let desk = Desk::new();
    let text = format!("[[section]]\ncount = 3\npattern = '{FIXTURES}/book-puzzle.json'");
    for line in listed("--seed 1", &[&desk.write("r.toml", &text)], "") {
        let places = line["clues"].to_string().replace(char::is_numeric, "?");
        assert_eq!(places, r#"[".?..",".?.?","?..?",".??."]"#);
    }
    let recipe = desk.write("r.toml", format!("version = 2\n{text}"));
    assert_refused("--seed 1", &[&recipe], "", 1, "found only 1 different puzzle");
}

#[test]
fn a_count_of_0_switches_new_puzzles_off_in_a_recipe_of_version_1() {
    let desk = Desk::new();
    let text = format!("[[section]]\nfiles = '{UNIQUE}'\ncount = 0\nlevel = 'hard'");
    assert_eq!(listed("", &[&desk.write("r.toml", text)], "").len(), 1);
}

#[test]
fn the_fixture_of_version_2_is_read() {
    let run = Desk::new().run("--json", &[&format!("{FIXTURES}/book-recipe-v2.toml")], "");
    assert!(run.status == 0 && !run.err.contains("warning"), "{}", run.err);
    let lines = run.json();
    assert!(lines.len() == 2 && lines.iter().all(|line| line["section"] == "Threes"));
    assert!(lines.iter().all(|line| &line["clues"][1].as_str().unwrap()[1..3] == "33"));
}

#[test]
fn each_section_rises_in_score_over_much_of_its_level() {
    let lines = listed("--size 7 --level easy,medium -n 10 --seed 1 --no-answers", &[], "");
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    let graded = run(&["grade", "--json", "-"], &text).json();
    let scores = Vec::from_iter(graded.iter().map(|it| it["score"].as_f64().unwrap()));
    assert!(scores.is_sorted(), "{scores:?}");
    assert!(scores.chunks(5).all(|section| section[4] - section[0] > 0.15), "{scores:?}");
}

#[test]
fn the_rules_say_whether_the_puzzles_need_suppositions() {
    for (level, supposes) in [("hard", false), ("expert", true)] {
        let text =
            book(&format!("--size 6 --level {level} -n 1 --seed 1"), &[], "").pages().concat();
        assert_eq!((text.contains("suppose"), text.contains("guess")), (supposes, !supposes));
    }
}

#[test]
fn a_section_has_its_own_rules_or_else_the_books() {
    let rules = |lines: Vec<Value>| Vec::from_iter(lines.iter().map(|it| it["rules"][0].clone()));
    assert_eq!(rules(listed("--rules liar --size 5 -n 1", &[], "")), ["liar"]);
    let (desk, section) = (Desk::new(), "[[section]]\ncount = 1\nsize = 5\n");
    let recipe = format!(
        "version = 2\nrules = 'touch'\n{section}{section}rules = ['full-loop']\n{section}rules = 'plain'"
    );
    let lines = listed("", &[&desk.write("book.toml", recipe)], "");
    assert_eq!(rules(lines), ["touch".into(), "full-loop".into(), Value::Null]);
}
