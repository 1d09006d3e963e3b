//! Explanations as text and as a page.

use std::path::Path;

use takegaki_oracle::drafts::Drafter;
use takegaki_render::{Diagrams, TextStyle, WalkStyle, frames, step_text, walk_html, walk_text};
use takegaki_slitherlink::explain::{Explainer, Technique, Words};
use takegaki_slitherlink::{Board, Clue, Position, Puzzle, Tiling};

#[test]
fn a_step_has_its_diagram_beside_its_words() {
    let mut clues = vec![Clue::Blank; 25];
    (clues[6], clues[12]) = (Clue::Count(3), Clue::Count(3));
    let puzzle = Puzzle::new(Board::square(5, 5).unwrap(), clues).unwrap();
    let explanation = Explainer::new().explain(&puzzle).unwrap();
    let mut style = WalkStyle::default();
    style.text = TextStyle::ASCII;
    style.text.width = Some(70);
    let expected = "\
Diagonal 3s
     c2  c3    The 3s at r2c2 and r3c3 touch at a corner, where each
   +===+   +   needs a line and thus has just one. So the top and left
r2 H[3]        sides of r2c2 and the right and bottom sides of r3c3
   +   +   +   are lines.
r3      [3]H
   +   +===+
";
    assert_eq!(step_text(&puzzle, &Position::default(), &explanation.steps()[0], style), expected);
}

#[test]
fn any_draft_on_any_tiling_is_told_within_the_width() {
    let holed =
        Board::square_with_holes(5, 5, |row, col| (row + col) % 4 != 0 || row % 2 == 0).unwrap();
    let boards = Tiling::all().map(|tiling| tiling.board(4, 4).unwrap());
    for (board, seed) in boards.chain(vec![holed; 5]).zip(0..) {
        let puzzle = Drafter::new(seed).any_draft(&board);
        let explanation = Explainer::new().explain(&puzzle).unwrap();
        let mut style = WalkStyle::default();
        (style.diagrams, style.unfold, style.text.ascii) =
            (Diagrams::All, seed % 2 == 0, seed % 3 == 0);
        style.text.width = Some(90);
        let text = walk_text(&puzzle, &explanation, style);
        assert!(text.lines().all(|line| line.chars().count() <= 90), "{text}");
        assert!(text.is_ascii() || !style.text.ascii);
        let page = walk_html(&puzzle, &explanation, None);
        assert!(page.matches(r#"class="frame"#).count() >= explanation.steps().len() + 2);
    }
}

#[test]
fn frames_say_all_of_a_step_and_their_spans_name_its_places() {
    let mut deepest = 0;
    let boards =
        ["square", "cairo"].map(|name| name.parse::<Tiling>().unwrap().board(5, 5).unwrap());
    for seed in 0..60 {
        let puzzle = Drafter::new(seed).any_draft(&boards[seed as usize % 2]);
        let words = Words::new(&puzzle);
        for step in Explainer::new().explain(&puzzle).unwrap().steps() {
            let frames = frames(step, false);
            deepest = frames.iter().map(|frame| frame.depth()).fold(deepest, usize::max);
            let texts: Vec<_> = frames.iter().map(|frame| frame.text(&words)).collect();
            let sentences: Vec<_> = texts.iter().map(|text| text.as_str()).collect();
            assert_eq!(sentences.join(" "), words.in_full(step).as_str());
            for span in texts.iter().flat_map(|text| text.spans()) {
                let is_name = |word: &[u8]| b"cdf".contains(&word[0]) && word[1].is_ascii_digit();
                match span.place {
                    Some(&place) => assert_eq!(span.text, words.label(place)),
                    None => assert!(!span.text.as_bytes().windows(2).any(is_name), "{span:?}"),
                }
            }
        }
    }
    assert!(deepest > 0);
}

#[test]
fn a_title_stays_text() {
    let puzzle = Puzzle::blank(Board::square(1, 1).unwrap());
    let explanation = Explainer::new().explain(&puzzle).unwrap();
    let page = walk_html(&puzzle, &explanation, Some("</title><b>«script» & more"));
    assert!(
        page.contains("<h1>&lt;/title&gt;&lt;b&gt;«script» &amp; more</h1>")
            && !page.contains("<b>«")
    );
}

#[test]
fn the_techniques_page_is_up_to_date() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let page = std::fs::read_to_string(docs.join("techniques.md")).unwrap();
    for technique in Technique::ALL {
        let entry =
            format!("**{}** `{technique}`<br>{}<br>", technique.title(), technique.summary());
        assert!(page.contains(&entry), "{technique}: run the `techniques` example");
        assert!(docs.join(format!("images/techniques/{technique}.svg")).is_file());
    }
    assert_eq!(page.matches("<img").count(), Technique::ALL.len());
}
