//! Covers.

use super::pdf::Pdf;
use super::{Desk, assert_refused, book};
use crate::{UNIQUE, run};

const BLEED: f64 = 9.0;

/// The cover of a 6x9 book that has so many closing pages, the book's pages, and the spine's width.
fn cover(closing: usize, more: &[&str]) -> (Pdf, usize, f64) {
    let closing = "# a\n".repeat(closing);
    let pdf =
        book("- --paper 6x9 --cover COVER", &[more, &["--closing", &closing]].concat(), UNIQUE);
    let cover = pdf.cover();
    let info = cover.report("pdfinfo PDF");
    let size: Vec<_> = info.split("Page size:").nth(1).unwrap().split_whitespace().collect();
    assert_eq!((size[2], cover.pages().len()), ("666", 1));
    let spine = size[0].parse::<f64>().unwrap() - 2.0 * (432.0 + BLEED);
    (cover, pdf.pages().len(), spine)
}

#[test]
fn the_spine_follows_the_pages_and_has_text_only_where_it_fits() {
    for (closing, stock, inches, has_text) in [
        (20, "white", 0.002252, false),
        (80, "white", 0.002252, false),
        (120, "cream", 0.0025, true),
    ] {
        let (cover, pages, spine) = cover(closing, &["--stock", stock, "--title", "Gyp"]);
        assert!((spine - pages.next_multiple_of(2) as f64 * inches * 72.0).abs() < 0.01);
        let (words, start) = (cover.words().remove(0), BLEED + 432.0);
        let on_spine: Vec<_> =
            words.iter().filter(|it| it.right > start && it.left < start + spine).collect();
        assert_eq!(on_spine.len(), usize::from(has_text), "{pages}");
        for word in on_spine {
            assert!(word.left >= start + 4.5 && word.right <= start + spine - 4.5, "{word:?}");
            assert!(word.right - word.left >= 7.0);
        }
    }
    let (cover, _, spine) = cover(0, &["--spine", "1in", "--title", "Gyp"]);
    assert_eq!((spine, cover.pages()[0].matches("Gyp").count()), (72.0, 2));
}

#[test]
fn a_title_on_a_thick_spine_shrinks_a_little_before_it_wraps() {
    let title = "Gyp and the rather long title that ends in Gyp";
    let (cover, _, spine) = cover(80, &["--spine", "2in", "--title", title, "--author", "Setter"]);
    let (words, start) = (cover.words().remove(0), BLEED + 432.0);
    let on_spine = words.iter().filter(|it| it.left > start && it.right < start + spine);
    let middles: Vec<_> = on_spine.map(|it| (it.left + it.right - spine) / 2.0 - start).collect();
    assert!(middles.len() == 11 && middles.iter().all(|it| it.abs() < 5.0), "{middles:?}");
}

#[test]
fn text_keeps_clear_of_the_edges_the_folds_and_the_barcode() {
    let (title, blurb) = ("A rather long title ".repeat(9), "Some **more** words. ".repeat(150));
    let long = ["--title", &title, "--subtitle", &title, "--author", &title, "--blurb", &blurb];
    for more in [&[][..], &long] {
        let (cover, _, spine) = cover(0, more);
        let (fold, foot) = (BLEED + 432.0, BLEED + 648.0);
        let (barcode_left, barcode_top) = (fold - 18.0 - 144.0, foot - 18.0 - 86.4);
        for word in cover.words().remove(0) {
            let start = if word.left < fold { BLEED } else { fold + spine };
            let room = [
                word.left - start,
                start + 432.0 - word.right,
                word.top - BLEED,
                foot - word.bottom,
            ];
            assert!(room.iter().all(|&it| it >= 18.0), "{word:?}");
            assert!(word.left > fold || word.right < barcode_left || word.bottom < barcode_top);
        }
        assert!(cover.smallest_type() > 6.999 && cover.thinnest_line() >= 0.75);
        let picture = cover.picture(1);
        for (x, y) in [(1.0, 1.0), (143.0, 85.0)] {
            assert_eq!(picture.lightness(barcode_left + x, barcode_top + y), 255);
        }
        assert!(picture.is_black(0.0, 0.0) && picture.is_black(2.0 * fold + spine - 1.0, 665.0));
        assert_eq!(cover.pages()[0].matches("more").count(), if more.is_empty() { 0 } else { 150 });
    }
}

#[test]
fn a_cover_takes_the_users_colours_and_picture_and_has_no_transparency() {
    let desk = Desk::new();
    let png = desk.path("a.png");
    run(&["draw", "-", "-o", &png], UNIQUE);
    let pdf = book("- --cover COVER --cover-colours #fff", &["--cover-picture", &png], UNIQUE);
    assert!(pdf.messages.contains("dots to the inch, and a printer asks for 300"));
    let cover = pdf.cover();
    assert_eq!(cover.picture(1).lightness(1.0, 1.0), 255);
    let objects = cover.report("qpdf --qdf --object-streams=disable PDF -");
    let words = ["/Image", "/SMask", "/ca ", "/CA ", "/Metadata", "/Outlines"];
    assert_eq!(words.map(|it| objects.contains(it)), [true, false, false, false, false, false]);
}

#[test]
fn a_cover_that_cannot_be_made_leaves_no_book() {
    let desk = Desk::new();
    let text = desk.write("a.png", "hello");
    for (more, message) in [
        (&["--blurb", &"many words ".repeat(5000)][..], "the blurb is too long"),
        (&["--cover-colours", "navy"], "expected a background"),
        (&["--cover-colours", "#fff,#c00,#eee"], "would not show"),
        (&["--cover-picture", &text], "a.png: it is not a whole PNG"),
        (&["--stock", "blue"], "expected white or cream"),
        (&["--worksheet"], "a worksheet has no cover"),
    ] {
        assert_refused("- --cover COVER", more, UNIQUE, 2, message);
    }
    assert_refused("- --cover a.png", &[], UNIQUE, 2, "must end in .pdf");
    let same = desk.run("-", &["--cover", &desk.path("./book.pdf")], UNIQUE);
    assert!(same.status == 2 && same.err.contains("need a file each"), "{}", same.err);
}
