//! `--language`. In the pseudo-language, a word of plain letters has bypassed the catalogues.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{MULTIPLE, NONE, UNIQUE, run};

/// The runs of two or more plain letters.
pub fn plain_words(text: &str) -> BTreeSet<&str> {
    text.split(|it: char| !it.is_ascii_alphabetic()).filter(|word| word.len() > 1).collect()
}

fn output(command: &str, input: &str) -> String {
    let run = run(&Vec::from_iter(command.split(' ')), input);
    assert!(run.status < 2, "{command}: {}", run.err);
    run.out
}

/// Small puzzles on several tilings and under each rule, as JSON Lines.
fn puzzles() -> String {
    let kinds = [
        "--size 6x6 --level hard",
        "--size 5x5 --level expert",
        "--size 5x4 --level hard --tiling cairo",
        "--size 4x4 --rules liar",
        "--size 4x4 --rules off-by-one",
        "--size 4x4 --rules vertex",
        "--size 4x4 --rules touch",
        "--size 5x5 --rules sheep-wolves,full-loop,given-edges",
    ];
    kinds.map(|kind| output(&format!("generate {kind} --seed 2 --json"), "")).concat()
}

/// Takes the words for people out of a reply.
fn take_words(reply: &mut Value, words: &mut Vec<String>) {
    match reply {
        Value::Object(fields) => {
            let own = ["text", "title"].into_iter().filter_map(|key| fields.remove(key));
            words.extend(own.map(|it| it.as_str().unwrap().to_owned()));
            fields.values_mut().for_each(|it| take_words(it, words));
        }
        Value::Array(items) => items.iter_mut().for_each(|it| take_words(it, words)),
        _ => {}
    }
}

#[test]
fn an_explanation_changes_all_its_words_and_nothing_else() {
    let puzzles = puzzles();
    let explained = |language| {
        let out = output(&format!("explain - --json --jobs 2 --language {language}"), &puzzles);
        let mut replies = out.lines().map(|line| line.parse::<Value>().unwrap()).collect();
        let mut words = Vec::new();
        take_words(&mut replies, &mut words);
        (replies, words)
    };
    let (english, _) = explained("en");
    let [pseudo, german, japanese] = ["en-XA", "de", "ja"].map(|language| {
        let (replies, words) = explained(language);
        assert!(replies == english && words.len() > 500, "{language}");
        words.join("\n")
    });
    assert_eq!(plain_words(&pseudo), BTreeSet::new());
    assert!(!japanese.contains([' ', ',', '.']) && plain_words(&japanese).is_empty());
    for wrong in ["  ", " ,", "von die ", "an die rechte", "lso die ", "er obere "] {
        assert!(!german.contains(wrong), "{wrong}");
    }
    assert!(german.contains("Also ist die obere Seite von Z6S1 ein Kreuz."));
}

#[test]
fn what_the_commands_print_bypasses_no_catalogue() {
    // Verdicts, names in JSON, and the lines by which a drawing reads back.
    let names = plain_words(
        "unique multiple none incomplete Rules liar off-by-one vertex touch sheep-wolves \
         full-loop given-edges Given lines crosses",
    );
    let puzzles = puzzles();
    let inputs = puzzles.lines().step_by(2).chain([MULTIPLE, NONE]);
    for (input, command) in inputs.flat_map(|input| {
        ["explain", "hint", "grade", "solve", "check", "analyze", "count"].map(|it| (input, it))
    }) {
        let out = output(&format!("{command} - --language en-XA"), input);
        let found: Vec<_> = plain_words(&out).difference(&names).copied().collect();
        assert!(found.is_empty(), "{command}: {found:?} in {out}");
    }
}

#[test]
fn a_diagram_says_inside_and_outside_in_its_language() {
    let puzzles =
        output("generate --size 6x6 --technique inside-outside --seed 2 --count 3 --json", "");
    let out = output("explain - --language ja", &puzzles);
    let labels = |labels: [&str; 2]| {
        // The rows of diagrams start with their names, and the key does not.
        let rows = out
            .lines()
            .filter_map(|line| line.split_once('行'))
            .filter(|it| it.0.trim().parse::<u8>().is_ok() && it.1.starts_with(' '));
        let cells = rows.flat_map(|it| it.1.split(|it: char| !it.is_alphabetic()));
        cells.filter(|cell| labels.contains(cell)).count()
    };
    assert!(labels(["内", "外"]) > 0 && labels(["in", "out"]) == 0);
}

#[test]
fn the_walk_through_bypasses_no_catalogue() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("walk.html");
    let puzzle = output("generate --size 4x4 --rules liar --seed 2 --json", "");
    run(&["explain", "-", "--language", "en-XA", "-o", path.to_str().unwrap()], &puzzle);
    let html = std::fs::read_to_string(path).unwrap();
    assert!(html.contains(r#"<html lang="en-XA">"#));
    let body = html.split_once("</style>").unwrap().1.split_once("<script").unwrap().0;
    let texts = body.split('<').filter_map(|it| Some(it.split_once('>')?.1));
    let labels = ["aria-label=\"", "title=\"", "data-level=\""]
        .into_iter()
        .flat_map(|name| body.split(name).skip(1).filter_map(|it| it.split('"').next()));
    let words = Vec::from_iter(texts.chain(labels)).join(" ").replace("&quot;", "");
    assert!(words.len() > 2000);
    assert_eq!(plain_words(&words), BTreeSet::new());
}

#[test]
fn a_variant_that_is_written_in_another_language_reads_back() {
    for rule in ["liar", "off-by-one", "vertex", "touch", "sheep-wolves", "full-loop"] {
        let make =
            |flags| output(&format!("generate --size 5x5 --seed 2 --rules {rule} {flags}"), "");
        let solved = |text: String| output("solve - --json", &text);
        let expected = solved(make("--json"));
        for flags in ["--language de", "--language ja", "--language de --to penpa"] {
            assert_eq!(solved(make(flags)), expected, "{rule} {flags}");
        }
    }
}

#[test]
fn a_region_is_ignored_and_an_unknown_language_is_refused() {
    assert!(output("solve - --language de_AT.UTF-8", UNIQUE).contains("einzige Lösung"));
    let refused = run(&["solve", "-", "--language", "xx"], UNIQUE);
    assert!(
        refused.status == 2 && refused.err.contains("expected one of en, de"),
        "{}",
        refused.err
    );
}
