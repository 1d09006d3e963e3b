//! Links, game IDs and the files of other programs.

use takegaki_formats::{Format, is_inline, read, share_fragment, write};

use crate::support::{assert_reads, assert_refused, clues, outcomes};

const LINK: &str = "https://puzz.link/p?slither/4/3/37728dg";
const ROWS: &str = "32.2/.23./3...";

#[test]
fn a_link_is_found_as_people_paste_it() {
    for text in [
        format!("  <{LINK}>  "),
        format!("\"{LINK}\","),
        format!("Monday: {LINK} (easy)"),
        format!("[Monday]({LINK})"),
        format!("Monday's puzzle\n{LINK}\nHave fun"),
        format!("{LINK}&fbclid=abc"),
        format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={LINK}"),
        "puzz.link/p?slither/4/3/377\n28dg".to_owned(),
        "https://puzz.link/p?slither%2F4%2F3%2F37728dg".to_owned(),
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#4x3t0%3A32a2a23a3c"
            .into(),
    ] {
        assert_reads(&text, &[ROWS]);
    }
    assert_reads(&format!("One\n{LINK}\nTwo\n{LINK}\n\nThree\n\n{LINK}"), &[ROWS; 3]);
    let list = outcomes(&format!("{LINK}\noops\nhttps://example.org/a\n{LINK}"));
    assert!(list[1].starts_with("line 2") && list[2].starts_with("line 3") && list[3] == ROWS);
}

#[test]
#[rustfmt::skip]
fn every_kind_of_link_is_found_in_punctuation_and_markup() {
    let document = read(LINK).unwrap();
    let written = |format| write(&document, format).unwrap().trim_end().to_owned();
    let links = [
        LINK.to_owned(),
        written(Format::Penpa),
        format!("https://example.org/loopy.html#{}", written(Format::Loopy)),
        format!("https://example.org/#{}", share_fragment(&document, None)),
        "http://www.kanpen.net/slitherlink.html?problem=3/4/3_2_._2_/._2_3_._/3_._._._/".to_owned(),
    ];
    for link in &links {
        for frame in [
            "LINK.", "LINK...", "LINK!", "LINK?", "Try LINK: it is fun", "(see LINK).", "**LINK**",
            "`LINK`", "“LINK”", "これ→LINK。どうぞ", "[url=LINK]Monday[/url]", "| 7 | LINK|", "LINK<br>",
            "<a href=\"LINK\">Monday</a>", "&lt;LINK&gt;", "LINK&nbsp;(easy)", "LINK/@ann",
            "LINK&amp;utm_source=mail",
        ] {
            assert_reads(&frame.replace("LINK", link), &[ROWS]);
        }
        for (letter, escape) in [('&', "&amp;"), ('&', "&#038;"), ('=', "&#x3d;"), ('/', "&#x2F;"), ('/', "\\/")] {
            assert_reads(&link.replace(letter, escape), &[ROWS]);
        }
        let (start, end) = link.split_at(link.len() - 4);
        assert_reads(&format!("{start}\u{200b}{end}"), &[ROWS]);
    }
}

#[test]
fn a_tail_does_not_hide_damage() {
    let link = |body| format!("https://puzz.link/p?slither/3/1{body}");
    for (body, rows) in [("/12.", "12?"), ("/12..", "12?"), ("/12./.", "12?"), (".", "...")] {
        assert_reads(&link(body), &[rows]);
    }
    for (body, cause) in
        [("/1.", "cut short"), ("/123.1", "too long"), ("/12/@a", "'/'"), ("/…", "'…'")]
    {
        assert_refused(&link(body), &[cause]);
    }
}

#[test]
fn words_beside_a_link_may_state_a_variant() {
    for frame in ["Cipher Slitherlink: LINK", "[Slitherlink (Cipher)](LINK)", "LINK (cipher)"] {
        assert_refused(&frame.replace("LINK", LINK), &["'cipher'"]);
    }
    for frame in ["[Slitherlink](LINK)", "Slitherlink (LINK)", "Slitherlink: LINK (my best yet)"] {
        assert_reads(&frame.replace("LINK", LINK), &[ROWS]);
    }
}

#[test]
fn arguments_that_are_puzzles_are_told_from_file_names() {
    for puzzle in [LINK, "slither/4/3/37728dg", "4x3:l", "7x7t0de#12", "https://tinyurl.com/a"] {
        assert!(is_inline(puzzle), "{puzzle}");
    }
    for name in
        ["-", "a.txt", "7x7.txt", "slither/5/a.txt", "2024/1/2", "pzprv3.txt", "begin", "C:a"]
    {
        assert!(!is_inline(name), "{name}");
    }
}

#[test]
fn what_is_not_plain_slitherlink_is_named() {
    let cases = [
        ("https://puzz.link/p?nurikabe/2/2/1i", "'nurikabe'"),
        ("https://puzz.link/p?slither/v:mirrored/2/2/j", "'mirrored'"),
        ("https://puzz.link/p?swslither/v:/2/2/5c", "extra rules"),
        ("https://puzz.link/p?v:/pzprv3/slither/1/1/4", "extra rules"),
        ("v:\npzprv3\nslither\n1\n1\n4", "extra rules"),
        ("pzprv3\nmashu\n1\n1\n.", "'mashu'"),
        ("http://www.kanpen.net/nurikabe.html?problem=1/1/1", "'nurikabe'"),
        ("<?xml version=\"1.0\"?>\n<puzzle type=\"masyu\"></puzzle>", "'masyu'"),
        ("begin\npuzzle masyu\nsize 1\nproblem\n-\nend", "'masyu'"),
        ("SAVEFILE:1:x\nVERSION :1:1\nGAME    :5:Pearl", "'Pearl'"),
        ("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/pearl.html#6x6:a", "'pearl'"),
        ("7x7t0dh#123456", "random seed"),
        ("https://tinyurl.com/abc", "shortened"),
        ("2000x2000t16:0,0,0,H_a", "too short"),
        ("slither/99999/99999/a", "too large"),
        ("99999999999999999999999x3:a", "too large"),
    ];
    for (text, name) in cases {
        assert_refused(text, &[name]);
    }
    assert_refused("https://puzz.link/p?slither/2/2/12!3", &["column 35", "'!'"]);
}

#[test]
fn janko_blocks_keep_their_credits() {
    let block = "begin\npuzzle slitherlink\nauthor A. Setter\ncols 3\nrows 2\nproblem\n3 - 1\n- 3 -\n\
                 solution\nx x -\n- x -\nmoves\nsize 9;\nend\n";
    let document = read(&format!("<script id=\"data\">\n{block}</script>")).unwrap();
    assert_eq!(
        (clues(&document).as_str(), document.author.as_deref()),
        ("3.1/.3.", Some("A. Setter"))
    );
    let bracketed = "[begin]\nsize 1\n[problem]\n4\n[end]\n";
    assert_reads(&format!("{block}{bracketed}"), &["3.1/.3.", "4"]);
    assert_refused(&block.replace("rows 2", "rows 1"), &["line 8", "more than"]);
}

#[test]
fn a_short_id_is_refused_without_building_its_large_board() {
    for start in [
        "500x500t13:",
        "2000x2000t0:",
        "1000x1000t16:3,0,8,9,1,H_",
        "900x900t12:G1,1,0_",
        "6x600000t16:3,0,8,9,1,H_",
    ] {
        let id = start.to_owned() + &"z".repeat(2000);
        assert_refused(&id, &["too short for a board of", "fills 52000 faces"]);
    }
}

#[test]
fn a_mistyped_width_is_not_taken_for_flags() {
    for width in ["-2", "O2", "%202x"] {
        assert_refused(&format!("https://puzz.link/p?slither/{width}/1/33"), &["width"]);
    }
    assert_reads("https://puzz.link/p?slither/x/2/1/33", &["33"]);
}

#[test]
fn a_row_with_a_hole_is_not_a_loopy_seed() {
    let document = read("3#3\n212\n...").unwrap();
    assert_eq!(document.puzzle.board().face_count(), 8);
}
