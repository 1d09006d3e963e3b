//! Books with variants.

use super::book;
use super::pdf::Word;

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

#[test]
fn the_answer_of_a_liar_puzzle_rings_its_liars() {
    let pdf = book("- --paper a6", &[], r#"{"clues": [".12", "333", "..3"], "rules": ["liar"]}"#);
    let pages = pdf.words();
    let ringed = |page: usize| -> Vec<bool> {
        let picture = pdf.picture(page);
        let height = |word: &&Word| word.bottom - word.top;
        let clues =
            pages[page - 1].iter().filter(|word| word.text.len() == 1 && height(word) > 10.0);
        let mut clues: Vec<_> =
            clues.map(|it| [(it.left + it.right) / 2.0, it.top + 0.395 * height(&it)]).collect();
        clues.sort_by_key(|&[x, y]| ((y / 8.0) as u32, x as u32));
        let cell = clues[1][0] - clues[0][0];
        let is_ringed = |&[x, y]: &[f64; 2]| {
            let ways = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
            ways.iter().all(|(a, b)| picture.is_black(x + a * cell * 0.2475, y + b * cell * 0.2475))
        };
        clues.iter().map(is_ringed).collect()
    };
    assert_eq!(ringed(pages.len() - 1), [false; 6]);
    assert_eq!(ringed(pages.len()), [true, false, true, false, false, true]);
}
