//! The rules of print on demand, measured in finished books.

use super::pdf::Pdf;
use super::{Desk, book};
use crate::{UNIQUE, run, with};

const EVERYTHING: &str = "--seed 1 --hints --lessons";

/// Checks the type, the lines, and the margins: a quarter of an inch, and `inside` at the spine.
#[track_caller]
fn assert_printable(pdf: &Pdf, least_type: f64, inside: f64, case: &str) {
    assert!(!pdf.messages.contains("has type of"), "{case}: {}", pdf.messages);
    let (smallest, thinnest) = (pdf.smallest_type(), pdf.thinnest_line());
    assert!(smallest > least_type - 0.001, "{case}: type of {smallest}");
    assert!(thinnest >= 0.75, "{case}: a line of {thinnest}");
    for (place, picture) in pdf.pictures(24, "PDF").iter().enumerate() {
        let Some(margins) = picture.margins() else { continue };
        let is_wide = margins.iter().all(|&it| it >= 18.0) && margins[place % 2] >= inside;
        assert!(is_wide, "{case}: page {} has margins of {margins:?}", place + 1);
    }
}

fn generated(flags: &str) -> String {
    let flags = format!("generate --json --seed 1 --look scatter {flags}");
    run(&Vec::from_iter(flags.split(' ')), "").out
}

#[test]
fn type_lines_and_margins_suit_a_press() {
    for flags in [
        "--paper 6x9 -n 12 --size 10x10 --level medium",
        "--paper a6 -n 3 --tiling penrose-rhombs,snowflake,altair --level easy",
        "--paper 80x100mm -n 1 --size 22x16 --level easy",
        "--paper 5x8 -n 2 --rules liar,sheep-wolves --size 6x6 --per-page 6",
    ] {
        assert_printable(&book(&format!("{EVERYTHING} {flags}"), &[], ""), 7.0, 27.0, flags);
    }
}

#[test]
fn large_print_is_large() {
    let flags =
        format!("{EVERYTHING} --large-print --paper 5.5x8.5 -n 2 --tiling square,penrose-kites");
    assert_printable(&book(&flags, &[], ""), 16.0, 27.0, &flags);
}

#[test]
#[ignore = "slow"]
fn every_tiling_and_variant_suits_a_press_on_every_paper() {
    let tilings = run(&["tilings", "--json"], "").json();
    let boards =
        tilings.iter().map(|it| format!("--tiling {} --level easy", it["name"].as_str().unwrap()));
    let variants = ["vertex", "touch", "off-by-one", "liar", "full-loop", "sheep-wolves"];
    let variants = variants.map(|rules| format!("--size 7 --rules {rules}"));
    let others = ["--size 7 --level expert".into(), "--size 45x30 --level easy".into()];
    let puzzles: String = boards.chain(variants).chain(others).map(|it| generated(&it)).collect();
    for paper in ["80x80mm", "a6", "5x8", "a5", "6x9", "8.25x6in", "8.5x11", "a3"] {
        let flags = format!("- --hints --lessons --paper {paper}");
        assert_printable(&book(&flags, &[], &puzzles), 7.0, 27.0, &flags);
    }
    for (paper, language) in [("5.5x8.5", "de"), ("6x9", "ja"), ("a4", "en")] {
        let flags =
            format!("- --hints --lessons --large-print --paper {paper} --language {language}");
        assert_printable(&book(&flags, &[], &puzzles), 16.0, 27.0, &flags);
    }
}

#[test]
fn long_credits_keep_their_size_and_all_their_words() {
    let words = "credit ".repeat(280);
    let puzzle = with(UNIQUE, &format!(r#""title":"{words}","author":"{words}""#));
    let pdf = book("- --paper a6", &["--imprint", &words], &puzzle);
    assert_printable(&pdf, 7.0, 27.0, "credits");
    assert_eq!(pdf.pages().concat().matches("credit").count(), 3 * 280);
}

#[test]
fn a_board_too_large_for_a_page_is_shown_in_parts_that_lose_no_clue() {
    let puzzle = generated("--size 40x6 --all-clues");
    let pdf = book("- --paper a6 --worksheet --no-answers", &[], &puzzle);
    let puzzle: serde_json::Value = serde_json::from_str(&puzzle).unwrap();
    let text = pdf.report("pdftotext -raw PDF -").replace(' ', "");
    assert!(text.contains("Part2of2."), "{text}");
    let rows = Vec::from_iter(
        text.lines().filter(|it| it.len() > 9 && it.bytes().all(|it| it.is_ascii_digit())),
    );
    assert_eq!(rows.len(), 12, "{text}");
    for (place, row) in puzzle["clues"].as_array().unwrap().iter().enumerate() {
        let (row, left, right) = (row.as_str().unwrap(), rows[place], rows[place + 6]);
        assert!(row.starts_with(left) && row.ends_with(right) && left.len() + right.len() > 40);
    }
}

#[test]
fn the_inside_margin_grows_with_the_pages() {
    let desk = Desk::new();
    for (parts, inside) in [(100, 34.0), (150, 36.0), (300, 45.0), (500, 54.0), (800, 63.0)] {
        let closing = desk.write("end.md", "# a\n".repeat(parts));
        let pdf = book("- --paper 5x8 --margin 18pt", &["--closing", &closing], UNIQUE);
        let [left, ..] = pdf.picture(3).margins().unwrap();
        assert!((left - inside).abs() <= 0.5, "{parts}: {left}");
        assert_eq!(pdf.messages.contains("too many to bind"), parts == 800, "{}", pdf.messages);
    }
}

#[test]
fn a_thin_book_and_narrow_margins_are_pointed_out() {
    let said = |flags| book(flags, &[], UNIQUE).messages;
    assert!(said("-").contains("note: 6 pages are too few to bind"));
    assert!(said("- --for-printer").contains("warning: 6 pages are too few to bind"));
    assert!(said("- --for-printer --margin 5mm").contains("warning: the margins are too narrow"));
    assert!(!said("- --worksheet").contains("bind"));
}

#[test]
fn a_page_takes_fewer_puzzles_than_asked_rather_than_small_type() {
    let pdf = book("--size 16x16 --level easy -n 3 --paper a6 --per-page 6 --seed 1", &[], "");
    assert!(pdf.messages.contains("has fewer than 6 puzzles") && pdf.smallest_type() > 6.999);
}

#[test]
fn the_printers_copy_has_nothing_but_pages() {
    let extras = ["/Outlines", "/EmbeddedFile", "/Metadata", "/Title"];
    let [usual, plain] =
        ["", "--for-printer"].map(|it| book(&format!("- --no-answers {it}"), &[], UNIQUE));
    for (pdf, has_extras, pages) in [(&usual, true, 5), (&plain, false, 6)] {
        let objects = pdf.report("qpdf --qdf --object-streams=disable PDF -");
        assert_eq!(extras.map(|it| objects.contains(it)), [has_extras; 4]);
        assert!(!objects.contains("/Annots") && pdf.pages().len() == pages);
    }
    assert_eq!(usual.pages(), plain.pages()[..5]);
}
