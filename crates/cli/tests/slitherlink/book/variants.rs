//! Books with variants.

use super::book;

const VERTEX: &str = r#"{"clues": ["44.", ".3.", "024"], "rules": ["vertex"]}"#;
const FLOCK: &str = r#"{"clues": ["S.S", ".W3", "1W."]}"#;
/// It has the numbers of `FLOCK`, and another answer.
const OTHER_FLOCK: &str = r#"{"clues": ["WWW", "WW3", "1SS"]}"#;
const PLAIN: &str = r#"{"clues": ["33"]}"#;

fn words(flags: &str, puzzles: &[&str]) -> String {
    let pages = book(flags, &["-"], &puzzles.join("\n")).pages().join(" ");
    pages.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_book_names_the_rules_at_each_puzzle_and_explains_only_those() {
    let text = words("--hints", &[VERTEX, FLOCK, OTHER_FLOCK, PLAIN]);
    assert_eq!(text.matches("Rules: Vertex").count(), 3, "{text}");
    for stated in ["A number counts the corners", "A sheep (S) is inside", "another meaning"] {
        assert!(text.contains(stated), "{stated}: {text}");
    }
    assert!(!text.contains("Liar"));

    let (flock, plain) = (words("", &[FLOCK]), words("", &[PLAIN]));
    assert!(flock.contains("Variants") && !flock.contains("another meaning"));
    assert!(!plain.contains("ariant") && !plain.contains("Rules:"));
}

#[test]
fn a_worksheet_states_the_rules() {
    let text = words("--worksheet --no-answers", &[VERTEX, PLAIN]);
    assert!(text.contains("Vertex: A number counts the corners") && text.contains("Rules: Vertex"));
}
