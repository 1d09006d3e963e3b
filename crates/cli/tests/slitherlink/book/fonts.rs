//! The user's fonts and the system's, in books and in pictures.

use std::process::Command;

use super::{Desk, book};
use crate::{UNIQUE, run};

const TITLED: &str = r#"{"clues": ["33"], "title": "竹垣", "author": "B. Setter"}"#;

/// Runs the command on a system that has no fonts, and returns its status and its messages.
#[cfg(target_os = "linux")]
fn without_fonts(desk: &Desk, args: &str) -> (i32, String) {
    let fonts = desk.path("fonts");
    let config = desk.write("fonts.conf", format!("<fontconfig><dir>{fonts}</dir></fontconfig>"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
    let command = command.args(args.split(' ')).current_dir(desk.0.path());
    let output = command.env("FONTCONFIG_FILE", config).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_japanese_book_needs_no_flags_and_no_line_starts_with_a_stop() {
    let flags = "--language ja --paper a6 --hints --lessons --size 5 -n 2 --seed 1 --cover COVER";
    let pdf = book(flags, &["--title", "はじめてのスリザーリンク"], "");
    assert!(pdf.pages()[0].starts_with("はじめての スリザーリンク"), "{}", pdf.pages()[0]);
    for text in [&pdf, &pdf.cover()].map(|it| it.report("pdftotext -raw PDF -")) {
        assert!(
            text.contains("ループ")
                && !text.lines().any(|it| it.starts_with(['、', '。', '」', 'ー', 'っ']))
        );
    }
    assert!(pdf.report("pdffonts PDF").lines().skip(2).all(|it| it.contains(" yes yes yes ")));
}

#[test]
fn a_long_german_word_is_divided_between_syllables() {
    let word = "Donaudampfschifffahrtsgesellschaftskapitänsmützenrätsel";
    let pdf =
        book("- --language de --paper 80x100mm", &["--closing", &format!("Das {word}")], UNIQUE);
    let page = pdf.pages().pop().unwrap();
    assert!(page.contains("- ") && page.replace("- ", "").contains(word), "{page}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_font_the_error_names_a_package() {
    let desk = Desk::new();
    desk.write("a.json", TITLED);
    desk.write("liar.json", r#"{"clues": [".12", "333", "..3"], "rules": ["liar"]}"#);
    for args in [
        "book -o a.pdf --language ja --size 60 --level expert -n 9000",
        "book -o a.pdf a.json",
        "draw a.json --credits -o a.svg",
        "draw liar.json --language ja -o a.png",
    ] {
        let (status, said) = without_fonts(&desk, args);
        assert!(status == 2 && said.contains("fonts-noto-cjk"), "{args}: {said}");
    }
    assert_eq!(desk.files().len(), 3);

    desk.write("mono.ttf", dejavu::sans_mono::regular());
    assert_eq!(without_fonts(&desk, "book -o a.pdf liar.json --title ⍝").0, 2);
    assert_eq!(without_fonts(&desk, "book -o book.pdf liar.json --title ⍝ --font mono.ttf").0, 0);
    let pdf = super::pdf::Pdf { desk, messages: String::new() };
    assert!(
        pdf.pages()[0].starts_with('⍝') && pdf.report("pdffonts PDF").contains("+DejaVuSansMono")
    );
}

#[test]
fn a_picture_shows_its_credits_above_the_board() {
    let drawn = |puzzle: &str, flags: &[&str]| {
        let desk = Desk::new();
        assert_eq!(
            run(&[&["draw", "-", "-o", &desk.path("book.pdf")], flags].concat(), puzzle).status,
            0
        );
        let pdf = super::pdf::Pdf { desk, messages: String::new() };
        (pdf.words()[0][0].top, pdf.picture(1).margins().unwrap()[2])
    };
    let ((plain, _), (clue, ink)) = (drawn(TITLED, &[]), drawn(TITLED, &["--credits"]));
    assert!(clue > plain + 30.0 && ink < 20.0, "{plain} {clue} {ink}");
    assert_eq!(drawn(r#"{"clues": ["33"]}"#, &["--credits"]).0, plain);
}
