use takegaki_slitherlink::{Board, Clue, Puzzle, Rules};

use super::{Stated, in_kind, in_rules_text, in_title};
use crate::Document;

type Judge = fn(&str) -> Stated;

/// The rules that a puzzle with one clue gets, or its refusal.
fn outcome(stated: Stated, clue: Clue) -> Result<Rules, String> {
    let mut document =
        Document::new(Puzzle::new(Board::square(1, 1).unwrap(), vec![clue]).unwrap());
    stated.apply(&mut document).map(|()| document.puzzle.rules()).map_err(|fault| fault.cause)
}

#[track_caller]
fn assert_plain(judge: Judge, texts: &[&str]) {
    let stated = texts.iter().map(|text| (text, judge(text))).filter(|it| it.1.is_variant());
    assert_eq!(stated.collect::<Vec<_>>(), []);
}

/// Each text is refused with a message that has the name.
#[track_caller]
fn assert_named(judge: Judge, cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, name)| (text, name, outcome(judge(text), Clue::Blank)));
    let wrong: Vec<_> =
        found.filter(|it| !it.2.as_ref().is_err_and(|why| why.contains(it.1))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_read(judge: Judge, cases: &[(&str, &str)]) {
    let clue = |rules: &str| if rules.contains("sheep") { Clue::Sheep } else { Clue::Blank };
    let found = cases.iter().map(|&(text, rules)| (text, rules, outcome(judge(text), clue(rules))));
    let wrong: Vec<_> = found.filter(|it| it.2 != Ok(it.1.parse().unwrap())).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[rustfmt::skip]
fn ordinary_titles_are_plain() {
    assert_plain(in_title, &[
        "", "Garden gate", "Sheep in the meadow", "Counting Sheep", "Loops", "Wolf", "Snake",
        "Slitherlink by A. Wolf", "Slitherlink (by Ann Liar)", "A gentle touch", "Full moon",
        "The bat cave", "Variations on a theme", "Slitherlink", "Daily Slitherlink #12",
        "Slitherlink: Sheep in the meadow", "Slitherlink - Full moon", "My first Slitherlink",
        "Slitherlink (hard)", "Slitherlink (Very Easy)", "Slitherlink (10x10)", "Slitherlink (7 × 7)",
        "Slitherlink (10 by 10)", "Slitherlink [#42]", "Slitherlink (No. 3, medium)",
        "Slitherlink (2024-03-01)", "Slitherlink (Monday, 3rd March 2025)", "Slitherlink (3 of 12)",
        "Slitherlink (★★☆)", "Slitherlink (II)", "Slitherlink (classic)", "Slitherlink (Fences)",
        "Slitherlink (https://example.org/sudoku)", "Garden gate (Slitherlink)", "Garden (spring)",
        "Good fences (make good neighbours)", "Slitherlink: Garden gate (for Ann)",
        "Rundweg (sehr schwer)", "Slitherlink (März 2024)", "スリザーリンク（おてごろ）",
        "スリザーリンク（２０２４年３月１日）", "Slitherlink from Sudoku Weekly", "Easy 7x7, seed 5",
        "Slitherlink (for beginners)", "Slitherlink (not too hard)", "Slitherlink (C) 2021 Ann",
        "This Slitherlink keeps giving me two loops", "Hi Bob, I got bored of sudoku so tried this",
        "I am stuck on this Slitherlink (please help)", "Next week: Sudoku",
        "Slitherlink (12a)", "Slitherlink (grade B)", "Slitherlink (c) Ann", "Slitherlink (today's)",
    ]);
}

#[test]
#[rustfmt::skip]
fn titles_name_our_variants() {
    assert_read(in_title, &[
        ("Liar Slitherlink", "liar"), ("Slitherlink [Liar]", "liar"), ("Lügner-Rundweg", "liar"),
        ("Slitherlink - Full Loop", "full-loop"), ("Slitherlink (Knapp daneben)", "off-by-one"),
        ("Slitherlink (+/-1)", "off-by-one"), ("Off-by-one by Ann", "off-by-one"),
        ("Vertex Slither Link 7", "vertex"), ("My first Touch Slitherlink", "touch"),
        ("Slitherlink: Touch (hard)", "touch"), ("Sheep & Wolves", "sheep-wolves"),
        ("Sheep / Wolves", "sheep-wolves"), ("Schafe und Wölfe", "sheep-wolves"),
        ("うそつきスリザーリンク", "liar"), ("スリザーリンク（羊と狼）", "sheep-wolves"),
        ("Slitherlink variant: Liar", "liar"), ("Gate (Vertex Slitherlink)", "vertex"),
        ("Slitherlink (Liar, Full Loop)", "liar,full-loop"), ("Fences (Liar)", "liar"),
        ("Touch Slitherlink with sheep and wolves", "touch,sheep-wolves"),
        ("Full Loop Slitherlink: Touch of frost", "full-loop"),
    ]);
}

#[test]
#[rustfmt::skip]
fn titles_that_are_unclear_or_name_what_we_lack_are_refused() {
    assert_named(in_title, &[
        ("Liar #3", "--rules liar"), ("Slitherlink with one liar per row", "--rules liar"),
        ("Slitherlink Full", "--rules full-loop"), ("Knapp - daneben", "--rules off-by-one"),
        ("Slitherlink (+/-2)", "--rules off-by-one"), ("Two Liars Slitherlink", "--rules liar"),
        ("Slitherlink (a touch harder)", "--rules touch"), ("Not Liar Slitherlink", "--rules liar"),
        ("Mirrored Liar Slitherlink", "--rules liar"), ("See also: Liar Slitherlink", "--rules liar"),
        ("Sheep and Wolves", "no S and no W"), ("Liar Vertex Slitherlink", "cannot go together"),
        ("Toroidal Liar Slitherlink", "'toroidal'"), ("Slitherlink (Liar, Cipher)", "'cipher'"),
        ("Liar Slitherlink (Mirrored)", "'Mirrored'"), ("Knapp daneben (Mirrored)", "'Mirrored'"),
        ("Liar Masyu", "'masyu'"), ("Knapp daneben Sudoku", "'sudoku'"),
        ("Slitherlink (Quantum)", "'Quantum'"), ("Slitherlink 12 (hard, mirrored)", "'mirrored'"),
        ("Slitherlink (10x10) [2 loops]", "'2 loops'"), ("Fences (X)", "'X'"),
        ("Puzzle 4: Slitherlink (Moonlit", "'Moonlit'"), ("スリザーリンク【鏡】", "'鏡'"),
        ("I made this Liar Slitherlink for you", "'liar'"),
        ("Slitherlink (3D)", "'3D'"), ("Slitherlink (no 2s)", "'no 2s'"),
        ("Litherslink", "'litherslink' puzzle"), ("Tuesday's Nurikabe", "'nurikabe' puzzle"),
        ("Cave 10x10", "'cave' puzzle"), ("Star Battle #2", "'star battle'"), ("ましゅ", "'masyu'"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_stated_type_is_plain_only_if_it_says_so() {
    assert_plain(in_kind, &[
        "", "slitherlink", "Slither Link", "slither", "Loop the Loop", "Fences", "plain", "none",
        "Standard", "classic slitherlink", "hard", "10x10", "slitherlink_7x7_easy", "スリザーリンク",
    ]);
    assert_named(in_kind, &[
        ("nurikabe", "'nurikabe' puzzle"), ("snake", "'snake'"), ("full", "--rules full-loop"),
        ("slitherlink-mirrored", "'slitherlink-mirrored'"), ("liar, toroidal", "'toroidal'"),
        ("mirrored liar", "'mirrored liar'"), ("two liar", "'two liar'"),
    ]);
    assert_read(in_kind, &[
        ("slitherlinkliar", "liar"), ("full-loop", "full-loop"), ("touch", "touch"),
        ("vslither", "vertex"), ("Knapp daneben + Full Loop", "off-by-one,full-loop"),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_usual_rules_are_plain() {
    assert_plain(in_rules_text, &[
        "see https://example.org/rules", "Nikoli",
        "", "standard", "Normal Slitherlink rules apply.", "Variation: Standard",
        "Standard Slitherlink rules. Variant: none", "Slitherlink variation: classic",
        "Draw a single loop. There may not be multiple loops.", "Multiple loops aren't allowed.",
        "Draw one loop: no branches, crossings, or multiple loops.", "Do not draw two loops.",
        "Connect adjacent dots to make a full loop that never touches or crosses itself. A number \
         tells how many of the four sides of its cell are used. Empty cells may have any number.",
        "The loop need not visit every dot.", "It doesn't have to pass through all the dots.",
        "The loop visits each dot at most once.", "Every dot on the loop has two lines.",
        "A clue gives the number of lines between the dots round it.", "No clue is wrong.",
        "Each number lies in a cell. The loop cannot cross itself.", "There are no extra rules.",
        "Slitherlink (draw a loop) comes from the publisher that made Sudoku famous.",
        "Draw a loop. In addition, each number counts the sides that it takes.",
        "Draw one loop rather than two loops.", "Standard rules apply, but it is tough. Also, enjoy!",
        "The loop doesn't cross itself or need to use every dot.", "This is no Liar Slitherlink.",
        "Place lines between the dots to form one loop.", "This is not a variant.",
        "Zeichnen Sie einen einzigen Rundweg. Er muss nicht durch alle Punkte gehen.",
        "点と点を線でつなぎ、一つの輪を作ります。線は交差しません。",
    ]);
}

#[test]
#[rustfmt::skip]
fn rules_are_read_from_a_name_or_an_exact_description() {
    assert_read(in_rules_text, &[
        ("Liar slitherlink: see the booklet", "liar"), ("full loop", "full-loop"), ("touch", "touch"),
        ("every clue is off by one", "off-by-one"), ("All dots must be visited.", "full-loop"),
        ("Each number is one more or one less than it should be.", "off-by-one"),
        ("A number shows how many of its cell's corners the loop visits.", "vertex"),
        ("Clues give the number of times that the loop touches the cell.", "touch"),
        ("Standard rules apply. However, one clue in each row and column is false.", "liar"),
        ("Usual rules. Additionally, the loop must visit every dot.", "full-loop"),
        ("Liar Slitherlink. One number per row is not correct.", "liar"),
        ("Sheep (S) must be inside the loop and wolves (W) outside.", "sheep-wolves"),
        ("Variant: Liar, Full Loop", "liar,full-loop"),
    ]);
    let swapped = in_rules_text("Sheep are outside the loop, and wolves inside.");
    assert!(outcome(swapped, Clue::Sheep).is_err());
}

#[test]
#[rustfmt::skip]
fn other_rules_are_refused_by_name_or_by_description() {
    assert_named(in_rules_text, &[
        ("Usual rules. Variation: Mirrored", "'Mirrored'"), ("Normal Masyu rules apply.", "'masyu'"),
        ("nurikabe", "'nurikabe'"), ("One clue is off by one.", "off-by-one"),
        ("Knapp daneben. Some clues are off by one.", "not supported"),
        ("Liar Slitherlink. Exactly one number is wrong.", "not supported"),
        ("Liar Slitherlink. The grid wraps around.", "toroidal"),
        ("Full loop. The loop visits every dot and the grid wraps.", "toroidal"),
        ("Normal Liar Slitherlink rules apply. Additionally, no 2 is inside.", "no 2 is inside"),
        ("The loop must visit every dot\nthat is black.", "--rules full-loop"),
        ("Join the dots to make a\nfull loop.", "--rules full-loop"),
        ("Jede Zahl ist um 1 zu groß oder zu klein.", "off-by-one"),
        ("The loop may not cross itself, and one clue in each row and column is false.", "liar"),
        ("One number per row is not correct.", "liar"), ("One clue in each row lies.", "liar"),
        ("Draw a loop that does not cross itself and passes through every dot.", "full loop"),
        ("Draw a loop without crossings that visits all the dots.", "full loop"),
        ("Sheep stay inside.", "sheep-wolves"),
        ("Draw two separate loops that do not touch.", "multiple loops"),
        ("The loop may cross itself.", "crossing"), ("The grid wraps around.", "toroidal"),
        ("Standard rules apply. Additionally, no 2 is inside.", "'Additionally, no 2 is inside'"),
        ("Slitherlink rules, except that 1s count double", "except"),
        ("This is a variant that I made up.", "variant that I made up"),
        ("Usual rules. Also, the loop is symmetric.", "symmetric"), ("mirrored", "'mirrored'"),
        ("Each clue is off by one and none is right.", "off by one"),
        ("Every sheep (S) is inside.", "sheep"), ("A clue counts the cells it can see.", "sight"),
        ("Slitherlink, except that every clue is doubled", "except"),
        ("Exactly one number is a lie.", "liar"), ("All 3s must be inside the loop.", "inside"),
        ("Shade some cells to make a wall.", "another genre"),
        (&"Draw a loop. ".repeat(2000), "over 20000 bytes"),
    ]);
}
