//! What is on the pages.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::pdf::Word;
use super::{FIXTURES, book};
use crate::{UNIQUE, run, with};

/// A square board as it is printed.
struct Printed {
    clues: Vec<String>,
    /// The place of the top left dot, and the side of a cell.
    corner: [f64; 2],
    cell: f64,
}

/// Finds the only board on a page from its digits, which must reach all four of its sides.
fn read_board(words: &[Word], side: usize) -> Printed {
    let digits = words.iter().filter(|word| word.text.parse::<u8>().is_ok());
    let height = |word: &Word| word.bottom - word.top;
    let tallest = digits.clone().map(height).fold(0.0, f64::max);
    let digits: Vec<_> = digits.filter(|word| height(word) > tallest * 0.95).collect();
    // A word's box is an em high, and leaves room for tails below its digits.
    let centre = |word: &Word| [(word.left + word.right) / 2.0, word.top + 0.395 * height(word)];
    let along = |axis: usize| digits.iter().map(move |word| centre(word)[axis]);
    let first = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
    let cell = (along(0).fold(0.0, f64::max) - first[0]) / (side - 1) as f64;
    let mut clues = vec![".".repeat(side); side];
    for word in &digits {
        let [col, row] = [0, 1].map(|axis| {
            let place = (centre(word)[axis] - first[axis]) / cell;
            assert!((place - place.round()).abs() < 0.02, "{word:?} is not in a cell");
            place.round() as usize
        });
        clues[row].replace_range(col..=col, &word.text);
    }
    Printed { clues, corner: first.map(|along| along - cell / 2.0), cell }
}

#[test]
fn a_puzzle_that_is_read_off_its_page_solves_to_the_printed_answer() {
    const SIDE: usize = 8;
    let flags = "--size 8x8 --level hard --count 1 --seed 3";
    let pdf = book(flags, &[], "");
    let (pages, words) = (pdf.pages(), pdf.words());
    assert!(pages[4].contains("Puzzle 1 Hard") && pages[4].contains("Answer on page 6"));
    let (puzzle, answer) = (read_board(&words[4], SIDE), read_board(&words[5], SIDE));
    assert_eq!(puzzle.clues, answer.clues);

    let puzzle = json!({"rows": SIDE, "cols": SIDE, "clues": puzzle.clues});
    let solved = run(&["solve", "--json", "-"], &puzzle.to_string()).json().remove(0);
    assert_eq!(solved["verdict"], "unique");
    let solution: BTreeSet<[usize; 2]> = serde_json::from_value(solved["loop"].clone()).unwrap();

    let (picture, dots) = (pdf.picture(6), SIDE + 1);
    let across = (0..dots * dots).filter(|dot| dot % dots < SIDE).map(|dot| [dot, dot + 1]);
    let down = (0..dots * SIDE).map(|dot| [dot, dot + dots]);
    let is_drawn = |&[from, to]: &[usize; 2]| {
        let (col, row) = ((from % dots + to % dots) as f64, (from / dots + to / dots) as f64);
        let [x, y] = answer.corner;
        picture.is_black(x + col / 2.0 * answer.cell, y + row / 2.0 * answer.cell)
    };
    assert_eq!(across.chain(down).filter(is_drawn).collect::<BTreeSet<_>>(), solution);

    let generate: Vec<_> = ["generate", "--json"].into_iter().chain(flags.split(' ')).collect();
    assert_eq!(run(&generate, "").json()[0]["clues"], puzzle["clues"]);
}

#[test]
fn a_book_is_fit_for_a_press() {
    let flags =
        "--tiling square,altair,snowflake,penrose-kites --size 5x5 -n 4 --hints --paper 6x9";
    let pdf = book(flags, &["--seed", "1"], "");
    assert!(pdf.report("qpdf --check PDF").contains("No syntax or stream encoding errors"));
    assert!(pdf.report("pdfinfo PDF").contains("432 x 648 pts"));
    let fonts = pdf.report("pdffonts PDF");
    assert_eq!(
        fonts.lines().skip(2).map(|it| it.contains(" yes yes yes ")).collect::<Vec<_>>(),
        [true; 2]
    );
    let plain = pdf.report("qpdf --qdf --object-streams=disable PDF -");
    let words: BTreeSet<_> = plain.split_ascii_whitespace().collect();
    assert!(words.contains("g") && words.contains("G"));
    for word in ["rg", "RG", "scn", "/DeviceRGB", "/Image", "/ca", "/CA", "/SMask", "/Transparency"]
    {
        assert!(!words.contains(word), "{word}");
    }
}

#[test]
fn references_contents_and_bookmarks_name_the_right_pages() {
    let pdf = book("--size 4x4 --level easy,medium -n 14 --per-page 4 --hints --seed 1", &[], "");
    let pages = pdf.pages();
    let pages_with = |text: &str| -> Vec<_> {
        (1..).zip(&pages).filter(|(_, page)| page.contains(text)).map(|(at, _)| at).collect()
    };
    let outline: Value =
        serde_json::from_slice(&pdf.tool("qpdf --json --json-key=outlines PDF")).unwrap();
    let parts = outline["outlines"].as_array().unwrap();
    let titles: Vec<_> = parts.iter().map(|part| part["title"].as_str().unwrap()).collect();
    assert_eq!(titles, ["How to play", "Easy", "Medium", "Hints", "Answers"]);
    for (part, title) in parts.iter().zip(titles) {
        let first = 1 + pages.iter().position(|page| page.starts_with(title)).unwrap();
        assert_eq!(part["destpageposfrom1"], first);
        let row = pages[2].split(title).next().unwrap();
        assert!(row.ends_with(&format!(" {first} ")), "{}", pages[2]);
    }
    let bookmarks: Vec<_> =
        parts.iter().flat_map(|part| part["kids"].as_array().unwrap()).collect();
    assert_eq!(bookmarks.len(), 14);
    for (number, bookmark) in (1..).zip(bookmarks) {
        let name = format!("Puzzle {number} ");
        let [page, hint, answer] = pages_with(&name)[..] else { panic!("{name}") };
        assert_eq!(bookmark["destpageposfrom1"], page);
        assert_eq!(pages_with(&format!("{name}page {page} ")), [hint, answer]);
        let panel = pages[page - 1].split(&name).nth(1).unwrap().split("Puzzle").next().unwrap();
        assert!(panel.starts_with(if number <= 7 { "Easy" } else { "Medium" }));
        assert!(panel.contains(&format!("Hint p. {hint} · Answer p. {answer} ")));
    }
    for (number, page) in (1..).zip(&pages).skip(3) {
        assert!(page.ends_with(&format!(" {number} Slitherlink")), "{page}");
    }
}

#[test]
fn margins_are_mirrored() {
    let pdf = book("--size 4x4 -n 2 --per-page 1 --paper a6 --margin 20pt --gutter 15pt", &[], "");
    for (page, expected) in [(4, [20.0, 35.0]), (3, [35.0, 20.0])] {
        let found = pdf.picture(page).margins().unwrap();
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1.0), "{found:?}");
    }
}

#[test]
fn long_texts_stay_within_the_margins_and_clear_of_each_other() {
    let (words, word) = ("Ένας πολύ длинное title ".repeat(8), "W".repeat(90));
    let credits = format!(r#""title":"{words}","author":"{word}","source":"{words}""#);
    let texts = ["--title", &words, "--subtitle", &word, "--author", &words, "--imprint", &words];
    for (flags, width, height) in [
        ("--paper 6x9 --per-page 6", 432.0, 648.0),
        ("--paper 6x9 --large-print", 432.0, 648.0),
        ("--paper 230x230pt --per-page 4", 230.0, 230.0),
        ("--paper 11x4in --worksheet", 792.0, 288.0),
    ] {
        let flags = format!("- --size 3x3 -n 2 --seed 1 --hints --margin 30pt --gutter 0 {flags}");
        let pages = book(&flags, &texts, &with(UNIQUE, &credits)).words();
        for page in &pages {
            for (place, a) in page.iter().enumerate() {
                let room = a.left.min(a.top).min(width - a.right).min(height - a.bottom);
                assert!(room > 29.5, "{flags}: {a:?}");
                for b in &page[..place] {
                    let across = a.right.min(b.right) - a.left.max(b.left);
                    let down = a.bottom.min(b.bottom) - a.top.max(b.top);
                    assert!(across.min(down) < 0.5, "{flags}: {a:?} meets {b:?}");
                }
            }
        }
        assert!(pages[0].iter().filter(|word| word.text == "длинное").count() >= 16);
    }
}

#[test]
fn a_worksheet_has_no_front_matter_and_keeps_credits() {
    let puzzle = format!("{FIXTURES}/book-puzzle.json");
    let pages =
        book("--worksheet --no-answers", &[&puzzle, "--title", "(Cours) \\ n°1"], "").pages();
    let [page] = &pages[..] else { panic!("{pages:?}") };
    assert!(page.starts_with("(Cours) \\ n°1 Name Date"), "{page}");
    assert!(page.ends_with("Gate B. Setter The Daily Loop"), "{page}");
}

#[test]
fn four_small_answers_stand_two_by_two() {
    let pages = book("--worksheet --size 5x5 --level easy", &[], "").words();
    let headings: Vec<_> = pages[1].iter().filter(|word| word.text == "Puzzle").collect();
    let in_first_row = headings.iter().filter(|word| (word.top - headings[0].top).abs() < 1.0);
    assert_eq!((headings.len(), in_first_row.count()), (4, 2));
}

#[test]
fn small_cells_get_a_warning_unless_the_layout_can_avoid_them() {
    let flags = "--size 12x12 --level easy -n 4 --paper a5 --seed 1";
    let crowded = book(flags, &["--per-page", "6"], "").messages;
    assert!(
        crowded.contains("under the 5 mm that a pencil needs, as in 3 other puzzles"),
        "{crowded}"
    );
    assert!(!book(flags, &[], "").messages.contains("warning"));
}

#[test]
fn a_hint_gives_the_step_at_which_a_solver_gets_stuck() {
    let pages = book("--size 6x6 --level expert -n 3 --hints --seed 1", &[], "").words();
    let is_heading = |text: &str| ["Supposition", "analysis", "supposition"].contains(&text);
    assert_eq!(pages.iter().flatten().filter(|word| is_heading(&word.text)).count(), 3);
}
