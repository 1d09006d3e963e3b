//! A line that could be a row is read as one or refused, and other lines make no puzzle.

use crate::support::{Random, assert_reads, assert_refused, outcomes};
use crate::typed::{STYLES, typed};

const GRID: &str = "3.2.1/.0..3/2..1./..3.2/1.2..";

fn lines(grid: &str) -> String {
    grid.replace('/', "\n") + "\n"
}

/// What may stand before and after a row, and whether it is clearly no part of it.
#[rustfmt::skip]
const WORDS: [(&str, &str, bool); 20] = [
    ("", "   <- stuck here", true), ("", "  (not sure)", true), ("", "  ← ここ", true),
    ("", "  // why", true), ("", " -> look", true), ("Puzzle: ", "", true), ("Row 9: ", "", true),
    ("`", "`", true), ("```", "", false), ("", "```", true), ("> ", "", true), ("\u{200b}", "", true),
    ("", " here", false), ("", " - 3 is wrong", false), ("", "oops", false), ("then ", "", false),
    ("", " !", false), ("top ", " end", false), ("", "  <- 2 or 3?", true), ("--> ", "", false),
];

#[test]
fn a_row_with_words_on_it_is_read_or_refused() {
    let (mut clear, mut refused) = (0, 0);
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let (rows, other) = (5 + random.below(5), 5 + random.below(5));
        let cols = random.pick(&[rows, rows - 1, other]);
        let (grid, style) = (random.rows(rows, cols, "0123..."), random.pick(&STYLES));
        let plain = typed(&grid, style);
        if outcomes(&plain) != [grid.join("/")] {
            continue;
        }
        let mut text: Vec<_> = plain.lines().map(str::to_owned).collect();
        let (before, after, is_clear) = random.pick(&WORDS);
        let anywhere = random.below(rows);
        let chosen =
            random.pick(&[0..1, rows - 1..rows, 0..2, anywhere..anywhere + 1].each_ref()).clone();
        // Above a square, `then 1024` has just the form of a title.
        let is_number = text[0].parse::<u32>().is_ok();
        if before.starts_with('t') && !is_clear && chosen.start == 0 && is_number {
            continue;
        }
        text[chosen].iter_mut().for_each(|row| *row = format!("{before}{row}{after}"));
        let text = text.join("\n");
        let found = outcomes(&text);
        let is_refused = found.len() == 1 && found[0].starts_with("line ");
        assert!(found == [grid.join("/")] || is_refused, "seed {seed}: {found:?} from\n{text}");
        clear += usize::from(is_clear);
        refused += usize::from(is_clear && is_refused);
    }
    assert!(refused * 10 < clear, "{refused} of {clear} clear texts were refused");
}

#[test]
fn labels_and_wrapping_on_every_row_are_taken_off() {
    let rows: Vec<_> = GRID.split('/').map(str::to_owned).collect();
    let wrappers: [fn(usize, &str) -> String; 10] = [
        |number, row| format!("{number}. {row}"),
        |number, row| format!("{number}) {row}"),
        |number, row| format!("Row {number}: {row}"),
        |number, row| format!("{number} | {row}"),
        |number, row| format!("{} {row} {0}", 6 - number),
        |number, row| format!("{} {row}", char::from(b'@' + number as u8)),
        |_, row| format!(">> {row}"),
        |_, row| format!("`{row}`"),
        |_, row| format!("  \"{row}\","),
        |number, row| format!("{row}   <- row {number}"),
    ];
    for wrap in wrappers {
        for style in [("", "."), (" ", ".")] {
            let text = typed(&rows, style);
            let text: Vec<_> =
                (1..).zip(text.lines()).map(|(number, row)| wrap(number, row)).collect();
            assert_reads(&text.join("\n"), &[GRID]);
        }
    }
    assert_refused("1. 3.2\n2. .1.\n4. 2.3", &["line 3", "numbers of the rows"]);
}

#[test]
fn other_ways_to_write_the_same_grid() {
    for text in [
        r#"["3.2.1", ".0..3", "2..1.", "..3.2", "1.2.."]"#,
        "[\n  \"3.2.1\",\n  \".0..3\",\n  \"2..1.\",\n  \"..3.2\",\n  \"1.2..\"\n]",
        "grid = [[3, None, 2, None, 1],\n [None, 0, None, None, 3],\n [2, None, None, 1, None],\n \
         [None, None, 3, None, 2],\n [1, None, 2, None, None]]",
        "[[3,-1,2,-1,1],[-1,0,-1,-1,3],[2,-1,-1,1,-1],[-1,-1,3,-1,2],[1,-1,2,-1,-1]]",
        "[[ 3 -1  2 -1  1]\n [-1  0 -1 -1  3]\n [ 2 -1 -1  1 -1]\n [-1 -1  3 -1  2]\n [ 1 -1  2 -1 -1]]",
        GRID,
        "5x5\n3.2.1.0..32..1...3.21.2..",
        "5x5\n3.2.1.0..32..1…3.21.2..",
        "5 5\n3a2a1a0b32b1c3a21a2b",
        "3a2a1a0b32b1c3a21a2b",
        "var task = '3a2a1a0b32b1c3a21a2b';",
        "5x5: 3a2a1a0b32b1c3a21a2b",
        "    0 1 2 3 4\n   -----------\n0 | 3 . 2 . 1\n1 | . 0 . . 3\n2 | 2 . . 1 .\n3 | . . 3 . 2\n4 | 1 . 2 . .",
        "12345\n3.2.1\n.0..3\n2..1.\n..3.2\n1.2..\n12345",
        "|3| |2| |1|\n|:-|:-|:-|:-|:-|\n| |0| | |3|\n|2| | |1| |\n| | |3| |2|\n|1| |2| | |",
        "3.\u{200b}2.1\n.0..3\u{200b}\n2..1.\n..3.2\n1.2..",
        "Puzzle 10243\n3.2.1\n.0..3\n2..1.\n..3.2\n1.2..\nSolved in 0.01 s",
    ] {
        assert_reads(text, &[GRID]);
    }
    assert_reads("> +—+—+\n> |3 3|  <- two\n> +—+—+  bottom", &["33"]);
}

#[test]
fn notes_round_a_grid_are_no_puzzle() {
    let grid = lines(GRID);
    for note in [
        "42",
        "2024",
        "3:21",
        "Hint: look at\n3 3 3",
        "Solution B\n1101\n1111\n1000",
        "12:30:45",
        "...",
        "1/2",
        "5x5",
        "+++",
        ":)",
        "3",
        "2024-01-03",
        "Took 3 . Good",
        "Done\n\n01100\n11110\n01010\n01110\n00100",
        "X O O X X\nO O O O X\nX O X O X\nX O O O X\nX X O X X",
        "oIIoo\nIIIIo\noIoIo\noIIIo\nooIoo",
    ] {
        assert_reads(&format!("{grid}\n{note}\n"), &[GRID]);
        assert_reads(&format!("A\n{grid}\n{note}\n\nB\n{grid}"), &[GRID; 2]);
    }
    assert_reads(&format!("{grid}2024-01-03\n"), &[GRID]);
    assert_reads(&format!("12\n\n{grid}"), &[GRID]);
    for note in ["... any ideas?", "1-30 minutes", "Solution:\n01100\n11110\n01010\n01110\n00100"] {
        assert_reads(&format!("{grid}{note}"), &[GRID]);
    }
    for text in ["3.2\n.21\n2..\n... any ideas?", "32.2\n.23.\n3...\n\n2023", "1..2\n2.11\noooo"] {
        assert_refused(text, &[]);
    }
    assert!(outcomes(&format!("{grid}\nStuck here:\n. 3\n2 3"))[1].contains("part of a note"));
    for small in [",0,1,2\n0,3,,2\n1,,2,1\n2,2,,", "  1 2 3\n1 3 . 2\n2 . 2 1\n3 2 . ."] {
        assert_reads(small, &["3.2/.21/2.."]);
    }
}

#[test]
fn a_line_that_stands_alone_is_not_taken_on_trust() {
    for size in ["10 10", "3 3", "10x10", "size 7x5", "20", "7"] {
        assert_refused(size, &["line 1", "a size with no grid"]);
    }
    assert_reads("size 2x1\n3 3", &["33"]);
    assert_refused("3.2.1.0..32..1...3.21.2..", &["one row or a whole board"]);
    assert_refused("3 3 -1 2 -1 3 1 1 3 -1 1", &["one row or a whole board"]);
    assert_refused(&format!("{}\n3.2.", lines(GRID)), &["line 7", "4 cells"]);
    assert_refused(
        "   1   2       2\n\n   1       3\n\n       2   3   1   0\n",
        &["columns are unclear"],
    );
    assert_refused("3a2a1a0b32b1c3a21a2", &["fills 23 cells", "'5x5:3a2a1a0b...'"]);
}

#[test]
fn a_padded_title_may_end_in_a_digit_and_a_page_break_parts_grids() {
    let rows: Vec<_> = GRID.split('/').map(str::to_owned).collect();
    for delimiter in [",", ";", "\t"] {
        let (padding, grid) = (delimiter.repeat(4), typed(&rows, (delimiter, "")));
        assert_reads(&format!("Puzzle 1{padding}\n{grid}Sheet2{padding}\n{grid}"), &[GRID; 2]);
    }
    assert_reads(&format!("{0}\x0c{0}\x0c", lines(GRID)), &[GRID; 2]);
}

#[test]
fn a_drawing_of_nothing_but_dots_is_no_larger_board() {
    assert_refused(".......\n.3.2.1.\n.......\n...0...\n.......", &["every second row"]);
}

#[test]
fn task_strings_take_their_size_from_their_length() {
    let found = outcomes(
        &format!("Daily\n3{}t2\n3zu2\n", "z".repeat(28)).replace("3zu2", "3a2a1a0b32b1c3a21a2b"),
    );
    assert_eq!((found[0].split('/').count(), found[0].len()), (30, 30 * 26 - 1));
    assert_eq!(found[1..], [GRID]);
}

#[test]
fn spaces_for_blanks_lose_no_row_to_a_note() {
    for text in
        ["3 2 1\n 0  3\n2  1 \n  3 2\n1 2     <- here", "Grid: 3  21\n       0  3\n      2  1 "]
    {
        let found = outcomes(text);
        assert!(found.len() == 1 && found[0].starts_with("line "), "{found:?}");
    }
}
