//! Recipes, and making a book again.

use super::{Desk, FIXTURES, assert_refused, book};

#[test]
fn the_fixture_of_version_1_is_read() {
    let pdf = book("", &[&format!("{FIXTURES}/book-recipe-v1.toml")], "");
    assert!(pdf.messages.contains("7 puzzles") && pdf.messages.contains("seed 5"));
    assert!(pdf.messages.contains("its seed gives other puzzles"));
    assert!(pdf.report("pdfinfo PDF").contains("481.89 x 680.315 pts"));
    let pages = pdf.pages();
    for (page, texts) in [
        (1, &["Fixture A recipe of version 1", "A. Setter"][..]),
        (2, &["First edition"]),
        (3, &["Hints", "Answers"]),
        (5, &["Mixed", "Puzzle 2 Easy", "Puzzle 3 Medium", "Puzzle 4"]),
        (6, &["Given", "Puzzle 5", "Gate B. Setter The Daily Loop", "Puzzle 6"]),
        (7, &["Puzzles", "Puzzle 7"]),
    ] {
        assert!(texts.iter().all(|text| pages[page - 1].contains(text)), "{}", pages[page - 1]);
    }
}

#[test]
fn the_same_book_has_the_same_bytes_however_it_is_asked_for() {
    // So small a board gives repeats, which must be replaced alike on any number of threads.
    let flags = "--size 2x3 --count 12 --hints --no-answers --paper a6";
    let expected = book(flags, &["--seed", "9", "--jobs", "1"], "").bytes();
    assert!(book(flags, &["--seed", "9", "--jobs", "5"], "").bytes() == expected);
    assert!(book(flags, &["--seed", "8"], "").bytes() != expected);

    let text = "Seed = 9\r\nhints = true\r\nanswers = false\r\npaper = 'A6'\r\n\r\n\
        [[section]]\r\nsize = '2x3'\r\ncount = '12'\r\nall_clues = false\r\n";
    let desk = Desk::new();
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(book("", &[&desk.write("a.TOML", utf16)], "").bytes() == expected);
    let overruled = desk.write("b.toml", text.replace("= 9", "= 1").replace("A6", "a3"));
    assert!(book("--seed 9 --paper a6", &[&overruled], "").bytes() == expected);
}

#[test]
fn a_fault_in_a_recipe_has_its_line() {
    for (text, message) in [
        (
            "\nversion = 3\nfuture = 1",
            "line 2: the recipe has version 3, and this takegaki reads up to 2",
        ),
        ("version = 0", "line 1: expected version = 2"),
        ("title = 'a'\nsubtitle = b c", "r.toml, line 2, column 12: "),
        ("title = 'a'", "it has no [[section]]"),
        ("\ntitel = 'a'", "line 2: there is no key \"titel\"; did you mean 'title'?"),
        ("zzz = 1", "here the keys are version, seed"),
        ("count = 3", "line 1: 'count' belongs under a [[section]]"),
        ("[[section]]\npaper = 'a4'", "line 2: 'paper' belongs above the first [[section]]"),
        ("hints = 'yes'", "line 1: 'hints' must be true or false"),
        ("margin = 12", "line 1: 'margin' cannot be \"12\": expected a length in mm"),
        ("per-page = 2\nper_page = 4", "line 2: 'per-page' is given twice"),
        ("title = ['a']", "line 1: 'title' must be one text or number"),
        ("section = 3", "line 1: a section starts with the line [[section]]"),
        ("[[section]]\n\nlevel = ['easy', 'hrad']", "line 3: 'level' cannot be \"hrad\""),
        ("[[section]]\ncount = -1", "line 2: 'count' cannot be \"-1\""),
        (
            "[[section]]\nminimal = true\nall-clues = true",
            "line 3: 'all-clues' cannot go with 'minimal'",
        ),
        ("[[section]]\n[[section]]\ncount = 0", "line 2: the count must be at least 1"),
        (
            "[[section]]\ncount = 9000\n[[section]]\ncount = 1001",
            "line 3: a book may have up to 10000",
        ),
        ("[[section]]\ntitle = '\u{378}'", "line 1: the section's title has '\\u{378}'"),
        (&"[[section]]\n".repeat(501), "line 501: a book may have up to 500 sections"),
        (&"#".repeat((1 << 20) + 1), "it has over 1 MiB"),
    ] {
        let desk = Desk::new();
        assert_refused("", &[&desk.write("r.toml", text)], "", 2, message);
    }
}

#[test]
fn a_list_may_have_spaces_and_must_fit_the_count() {
    let with_levels =
        |levels| book("--size 4x4 --count 2 --seed 1", &["--level", levels], "").bytes();
    assert!(with_levels("Easy, medium") == with_levels("easy,medium"));
    let message = "a count of 2 is too few for 3 levels";
    assert_refused("--count 2 --level easy,medium,hard", &[], "", 2, message);
}

#[test]
fn a_recipe_of_version_1_keeps_the_meaning_of_its_files() {
    let desk = Desk::new();
    let places = |keys: &str, file: &str| {
        desk.write("file.txt", file);
        let recipe = format!("version = 1\nworksheet = true\n[[section]]\n{keys}");
        let run = desk.run("--json --seed 1", &[&desk.write("r.toml", recipe)], "");
        assert_eq!(run.status, 0, "{file}: {}", run.err);
        run.json()[0]["clues"].to_string().replace(|letter: char| letter.is_ascii_digit(), "?")
    };
    let pattern = "count = 1\npattern = 'file.txt'\n";
    let holed = "size 5x5\n22212\n23221\n22#32\n32222\n3223#\n";
    assert_eq!(places(pattern, holed), r#"["?????","?????","??#??","?????","????#"]"#);
    assert_eq!(places(pattern, "#0##\n####\n##0#\n"), r#"["?.??","????","??.?"]"#);
    assert_eq!(places(&format!("{pattern}size = '4x2'"), "2#\n##"), r#"["????","????"]"#);
    let twins = "2112\n1001\n1001\n2112\n\n2112\n1.01\n1001\n2112\n";
    assert_eq!(places("files = ['file.txt']", twins), r#"["????","????","????","????"]"#);
}
