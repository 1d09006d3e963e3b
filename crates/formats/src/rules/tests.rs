use super::{in_kind, in_rules_text, in_title};

type Judge = fn(&str) -> Option<String>;

#[track_caller]
fn assert_plain(judge: Judge, texts: &[&str]) {
    let refused: Vec<_> = texts.iter().filter_map(|text| Some((text, judge(text)?))).collect();
    assert!(refused.is_empty(), "{refused:#?}");
}

#[track_caller]
fn assert_named(judge: Judge, cases: &[(&str, &str)]) {
    let is_named = |text, name| judge(text).is_some_and(|message| message.contains(name));
    let wrong = cases.iter().filter(|&&(text, name)| !is_named(text, name));
    let wrong: Vec<_> = wrong.map(|(text, _)| (text, judge(text))).collect();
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
fn titles_name_variants_and_genres() {
    assert_named(in_title, &[
        ("Liar Slitherlink", "'liar'"), ("Slitherlink [Liar]", "'liar'"), ("Liar #3", "'liar'"),
        ("Slitherlink with one liar per row", "'liar'"), ("Lügner-Rundweg", "'luegner'"),
        ("Slitherlink - Full Loop", "'full loop'"), ("Slitherlink Full", "full loop"),
        ("Slitherlink (Knapp daneben)", "off-by-one"), ("Knapp - daneben", "'knapp daneben'"),
        ("Slitherlink (+/-1)", "off-by-one"), ("Off-by-one by Ann", "'off by one'"),
        ("Vertex Slither Link 7", "'vertex'"), ("My first Touch Slitherlink", "'touch'"),
        ("Slitherlink: Touch (hard)", "'touch'"), ("Sheep & Wolves", "'sheep and wolves'"),
        ("Sheep / Wolves", "'sheep wolves'"), ("Schafe und Wölfe", "'schafe und woelfe'"),
        ("うそつきスリザーリンク", "'liar'"), ("スリザーリンク（羊と狼）", "'sheep and wolves'"),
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
        ("slitherlinkliar", "'liar'"), ("full-loop", "'full loop'"), ("touch", "'touch'"),
        ("nurikabe", "'nurikabe' puzzle"), ("snake", "'snake'"), ("vslither", "vertex"),
        ("slitherlink-mirrored", "'slitherlink-mirrored'"), ("off-by-one", "'off by one'"),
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
fn other_rules_are_found_by_name_or_by_description() {
    assert_named(in_rules_text, &[
        ("Liar slitherlink: see the booklet", "'liar'"), ("full loop", "'full loop'"),
        ("Usual rules. Variation: Mirrored", "'Mirrored'"), ("Normal Masyu rules apply.", "'masyu'"),
        ("every clue is off by one", "off by one"), ("nurikabe", "'nurikabe'"),
        ("Each number is one more or one less than it should be.", "off-by-one"),
        ("Jede Zahl ist um 1 zu groß oder zu klein.", "off-by-one"),
        ("The loop may not cross itself, and one clue in each row and column is false.", "liar"),
        ("One number per row is not correct.", "liar"), ("One clue in each row lies.", "liar"),
        ("A number shows how many of its cell's corners the loop visits.", "vertex"),
        ("Clues give the number of times that the loop touches the cell.", "touch"),
        ("Draw a loop that does not cross itself and passes through every dot.", "full loop"),
        ("Draw a loop without crossings that visits all the dots.", "full loop"),
        ("All dots must be visited.", "full loop"), ("Sheep stay inside.", "sheep and wolves"),
        ("Draw two separate loops that do not touch.", "multiple loops"),
        ("The loop may cross itself.", "crossing"), ("The grid wraps around.", "toroidal"),
        ("Standard rules apply. Additionally, no 2 is inside.", "'Additionally, no 2 is inside'"),
        ("Slitherlink rules, except that 1s count double", "except"),
        ("This is a variant that I made up.", "variant that I made up"),
        ("Usual rules. Also, the loop is symmetric.", "symmetric"), ("mirrored", "'mirrored'"),
        ("Each clue is off by one and none is right.", "off by one"), ("touch", "'touch'"),
        ("Every sheep (S) is inside.", "sheep"), ("A clue counts the cells it can see.", "sight"),
        ("Slitherlink, except that every clue is doubled", "except"),
        ("Exactly one number is a lie.", "liar"), ("All 3s must be inside the loop.", "inside"),
        ("Shade some cells to make a wall.", "another genre"),
        (&"Draw a loop. ".repeat(2000), "over 20000 bytes"),
    ]);
}
