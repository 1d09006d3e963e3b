//! Plain text as people type it.

use takegaki_formats::{Document, read};
use takegaki_slitherlink::generate::{Clues, Generator, Look, Request};
use takegaki_slitherlink::{Board, Verdict, solve};

use crate::support::{Random, assert_reads, assert_refused, clues, marks, outcomes};

/// Separators between cells, each with a mark for a blank.
#[rustfmt::skip]
pub const STYLES: [(&str, &str); 22] = [
    ("", "."), ("", "-"), ("", "_"), ("", "x"), ("", "?"), ("", "*"), ("", "·"),
    (" ", "."), (" ", "-"), (" ", "-1"), ("   ", "_"), (" ", "X"), (" | ", "."),
    (",", ""), (",", "."), (", ", "?"), (";", ""), (";", "-"), ("\t", ""), ("\t", "."),
    (",", "\"\""), (",", " "),
];

pub fn typed(rows: &[String], (separator, blank): (&str, &str)) -> String {
    let cell = |letter: char| if letter == '.' { blank.to_owned() } else { letter.to_string() };
    rows.iter()
        .map(|row| row.chars().map(cell).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}

fn size_line(random: &mut Random, rows: usize, cols: usize) -> String {
    let (a, b) = random.pick(&[(rows, cols), (cols, rows)]);
    let lines = [
        format!("{a} {b}\n"),
        format!("{a}x{b}\n\n"),
        format!("{a}\n{b}\n"),
        format!("Size: {a} × {b}\n"),
        format!("rows {rows}\ncols {cols}\n"),
    ];
    lines[random.below(lines.len())].clone()
}

#[test]
fn every_style_gives_the_same_puzzles_or_says_that_it_is_ambiguous() {
    let (mut doubts, runs) = (0, 4000);
    for seed in 0..runs {
        let mut random = Random::new(seed);
        let style = random.pick(&STYLES);
        let heading =
            random.pick(&["", "", "Puzzle 7\n", "# No. 7, easy\n", "My puzzle\n=====\n\n"]);
        let (has_size, mut text, mut expected) = (random.below(2) == 0, String::new(), Vec::new());
        for _ in 0..=random.below(3) {
            let rows = 3 + random.below(9);
            let other = 3 + random.below(9);
            let cols = random.pick(&[rows, other]);
            let letters = random.pick(&["0123....", "0123....", "0123"]);
            let grid = random.rows(rows, cols, letters);
            let size = if has_size { size_line(&mut random, rows, cols) } else { String::new() };
            let can_touch = has_size || heading.starts_with(['P', '#']);
            let gap = random.pick(&["\n", "\n\n", if can_touch { "" } else { "\n" }]);
            text += &format!("{heading}{size}{}{gap}", typed(&grid, style));
            expected.push(grid.join("/"));
        }
        let found = outcomes(&text);
        if found != expected {
            let is_honest =
                |entry: &String| expected.contains(entry) || entry.contains("'size 7x5'");
            assert!(found.iter().all(is_honest), "seed {seed}: {found:?} from\n{text}");
            doubts += 1;
        }
    }
    // Most are untitled neighbours of one width, which may be one grid with an empty line in it.
    assert!(doubts * 25 < runs, "{doubts} of {runs} texts were refused");
}

#[test]
fn spaces_for_blanks_give_the_same_puzzle_or_a_message() {
    let mut refused = 0;
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let (rows, other) = (6 + random.below(6), 6 + random.below(6));
        let cols = random.pick(&[rows, other]);
        let grid = random.rows(rows, cols, "0123...");
        let size =
            if random.below(2) == 0 { format!("size {cols}x{rows}\n") } else { String::new() };
        let text = size + &typed(&grid, ("", " "));
        let found = outcomes(&text);
        if found != [grid.join("/")] {
            assert!(
                found.iter().all(|entry| entry.starts_with("line ")),
                "seed {seed}: {found:?} from\n{text}"
            );
            refused += 1;
        }
    }
    assert!(refused < 40, "{refused} texts were refused");
}

#[test]
fn a_typing_error_is_never_read_as_another_puzzle() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let (rows, cols) = (4 + random.below(6), 5 + random.below(6));
        let mut grid = random.rows(rows, cols, "0123....");
        let (row, col) = (random.below(rows), random.below(cols));
        let typo = random.pick(&["", "O", "l", "5", "22", "!", "é"]);
        grid[row].replace_range(col..=col, typo);
        let text = typed(&grid, random.pick(&STYLES));
        let found = outcomes(&text);
        assert!(
            found.len() == 1 && found[0].starts_with("line "),
            "seed {seed}: {found:?} from\n{text}"
        );
    }
}

#[test]
fn what_surrounds_a_grid_is_no_part_of_it() {
    for text in [
        "3.2\n.1.\n2.3\nBy A. Setter\n\nHave fun!",
        "  3.2  // top\n  .1.  # middle\n\t2.3\t\n",
        "3.2\n\n.1.\n\n2.3\n",
        "3.2\n\n.1.\n2.3\n",
        "3,.,2\n.,1,.\n2,.,3\n,,\n,,\n",
        "3.2\n# note\n.1.\n2.3\n",
        "```\n3.2\n.1.\n2.3\n```",
        "---\n3.2\n.1.\n2.3\n---",
        "3\n\n3.2\n\n.1.\n2.3\n",
        "3.2\n.1.\n2.3\n\nSolution:\n110\n010\n011\n",
        "３．２\n．１．\n２．３",
        "sep=;\nMy puzzle;;\n3;;2\n;1;\n2;;3",
        "A,B,C\n\"3\",\"\",\"2\"\n,1.0,\n2,,3",
        ",,,,\n,3,.,2,\n,.,1,.,\n,2,.,3,\n,,,,",
        "3 2\n 1 \n2 3",
        "3 2\n 1\n2 3",
        "3   2\n  1\n2   3",
        "+---+\n|3.2|\n|.1.|\n|2.3|\n+---+",
        "+-------+\n| 3 . 2 |\n| . 1 . |\n| 2 . 3 |\n+-------+",
        "| A | B | C |\n|---|---|---|\n| 3 |   | 2 |\n|   | 1 |   |\n| 2 |   | 3 |",
        "+-+-+-+\n|3| |2|\n+-+-+-+\n| |1| |\n+-+-+-+\n|2| |3|\n+-+-+-+",
        "┌───┬───┬───┐\n│ 3 │ . │ 2 │\n├───┼───┼───┤\n│ . │ 1 │ . │\n├───┼───┼───┤\n\
         │ 2 │ . │ 3 │\n└───┴───┴───┘",
        "3x3\n+ + + +\n 3   2\n+ + + +\n   1\n+ + + +\n 2   3\n+ + + +",
        ". . . .\n 3   2\n. . . .\n   1\n. . . .\n 2   3\n. . . .",
    ] {
        assert_reads(text, &["3.2/.1./2.3"]);
        assert!(read(text).unwrap().position.is_empty(), "{text}");
    }
}

#[test]
fn small_and_empty_boards_are_read() {
    let cases = [
        ("4", "4"),
        ("33", "33"),
        ("3\n3", "3/3"),
        ("33\n22", "33/22"),
        ("3 3\n2 2", "33/22"),
        ("3 1\n2 3\n1 1", "31/23/11"),
        ("5\n3  21\n 1\n2\n  3\n 0  1", "3..21/.1.../2..../..3../.0..1"),
        ("3\n2\n1   0\n2   2\n3   1", "10/22/31"),
        ("1 2\n33", "33"),
        ("2 2\n3 2\n2 3", "32/23"),
        ("..\n..", "../.."),
        ("---\n---", ".../..."),
        (",,\n,,", ".../..."),
        (". . .\n. . .\n. . .", ".../.../..."),
        ("---\n-3-\n---", ".../.3./..."),
        ("size 3x2\n 3\n2", ".3./2.."),
        ("+ + +\n\n+ + +\n 3\n+ + +", "../3."),
        ("+-+\n|4|\n+-+", "4"),
        ("3.#\n...", "3.#/..."),
    ];
    for (text, rows) in cases {
        assert_reads(text, &[rows]);
    }
    assert_reads("\n  \n# nothing\n", &[]);
}

#[test]
fn drawings_give_their_lines_and_headings_their_credits() {
    let drawing = "+-+ +\n|3x2\n+-+x+\n";
    let text = format!("Two cells\nAuthor: A. Setter\nhttps://example.org/a\n{drawing}");
    let document = read(&text).unwrap();
    assert_eq!(marks(&document), ["1./1x", "1x."]);
    let credits = [document.title, document.author, document.source].map(Option::unwrap);
    assert_eq!(credits, ["Two cells", "A. Setter", "https://example.org/a"]);
    let table = "+-+-+\n|3|3|\n+-+-+\n";
    assert_reads(&format!("{table}\n{table}{table}"), &["33"; 3]);
}

#[test]
fn doubts_and_errors_name_their_place() {
    let cases: [(_, &[_]); 18] = [
        ("Title\n3.2\n.é.\n2.3", &["line 3, column 2", "'é'"]),
        ("3 . 2\n. 12 .", &["line 2, column 3", "clue 12 is too large"]),
        ("3.2.\n.1.\n2.3.", &["line 2", "3 cells, but others have 4"]),
        ("5 5\n3.2\n.1.", &["line 1", "5 by 5", "2 rows of 3 cells"]),
        ("4x2\n3.2.\n.1..\n....", &["line 1", "3 rows of 4 cells"]),
        ("4x3\n3.2.\n.1..", &["line 1", "2 rows of 4 cells"]),
        ("1 2\n3 3", &["the size or a row"]),
        ("3.2.\n\n.1..\n2.3.", &["line 2", "one grid goes on"]),
        ("3.2.\n.1..\n\n2.3.\n1...", &["line 3", "one grid goes on"]),
        ("3,#N/A\n,2", &["line 1, column 3", "'#N/A'"]),
        ("3\t\t2\n\t1\t\n\t\t!", &["line 3, column 3", "'!'"]),
        ("0212\n_1_1\n___\n_112", &["line 3", "3 cells"]),
        ("3.2\n.x.", &["line 2, column 2", "unclear"]),
        ("3.2\nhello there\n.1.", &["line 2", "title"]),
        ("#3.\n...", &["comment or a row"]),
        ("3,,2\n,1,\n2,,3\n,,", &["line 4", "empty row"]),
        (" 3  2\n1\n22", &["spaces for blanks"]),
        ("hello\x1b[2J", &["expected a puzzle", "\\u{1b}"]),
    ];
    for (text, parts) in cases {
        assert_refused(text, parts);
    }
}

const WIDE: &str = ".3.2.1./2..0..3/.2..1../3.3..2.";

fn rows_of(grid: &str) -> Vec<String> {
    grid.split('/').map(str::to_owned).collect()
}

#[test]
fn padding_never_becomes_part_of_a_board() {
    let csv = typed(&rows_of(WIDE), (",", ""));
    for text in [
        format!("Title,,,,,,\n,,,,,,\n{csv}"),
        format!("{csv},,,,,,\n,,,,,,\n"),
        format!("{csv},,,,,,\n{csv}"),
        csv.replace('\n', ",\n"),
        csv.clone() + &",,,,,,\n".repeat(3),
        "3,1,,\n,0,,\n2,1,,\n,0,,".to_owned(),
        "3,1,\n,0,\n,1,\n,0,".to_owned(),
        ",,,,\n,3,,2,\n,,1,,0\n,2,,3,\n,,1,,2".to_owned(),
    ] {
        assert_refused(&text, &["may or may not be part of the board"]);
    }
    assert_reads(&format!("size 7x5\n{csv},,,,,,\n"), &[&format!("{WIDE}/.......")]);
    assert_reads(",,,,\n,3,,2,\n,1,0,,\n,2,,3,\n,,,,", &["...../.3.2./.10../.2.3./....."]);
}

#[test]
fn numbered_rows_and_columns_are_no_clues() {
    for text in [
        ",0,1,2,3,4\n0,3,,2,,1\n1,,0,,,3\n2,2,,,1,\n3,,,3,,2\n4,1,,2,,",
        ",A,B,C,D,E\n1,3,,2,,1\n2,,0,,,3\n3,2,,,1,\n4,,,3,,2\n5,1,,2,,",
        "1;2;3;4;5\n3;;2;;1\n;0;;;3\n2;;;1;\n;;3;;2\n1;;2;;",
        "  1 2 3 4 5\n1 3 . 2 . 1\n2 . 0 . . 3\n3 2 . . 1 .\n4 . . 3 . 2\n5 1 . 2 . .",
    ] {
        assert_reads(text, &["3.2.1/.0..3/2..1./..3.2/1.2.."]);
    }
    assert_refused("  A B C\n1 3 . 2\n2 . 1 .\n3 2 . .\n4 . . 3", &["numbers of the rows"]);
    assert_reads("0 1 2\n1 . .\n2 . 3", &["012/1../2.3"]);
}

#[test]
fn trimmed_rows_get_their_empty_cells_back() {
    let square = "3\t\t2\t1\n\t0\n2\t\t\t1\n\t\t3\n";
    assert_reads(square, &["3.21/.0../2..1/..3."]);
    assert_reads("size 3x4\n3,,2\n,1\n,,0\n2,3", &["3.2/.1./..0/23."]);
    assert_refused("3,,2\n,1\n2,,3", &["line 2", "2 cells"]);
}

#[test]
fn numbers_and_dates_above_a_grid_are_no_puzzles() {
    let grid = WIDE.replace('/', "\n");
    for label in ["1.", "12)", "[3]", "№ 3", "Q1", "1/3", "2024-01-03", "03.01.2024"] {
        for heading in [format!("{label}\n"), format!("{label}\n\n"), format!("{label}\n7x4\n")] {
            assert_reads(&format!("{heading}{grid}\n\n{heading}{grid}"), &[WIDE; 2]);
        }
    }
    assert_reads(&format!("{grid}\n\n* * *\n\n{grid}"), &[WIDE; 2]);
    assert_reads("1.\n.3", &["1./.3"]);
    assert_refused("1.\n.3.\n2..", &["line 1", "2 cells"]);
}

#[test]
fn ruled_lines_and_hashes_are_not_taken_on_trust() {
    assert_refused("Top\n---\n3-2\n-1-\n2-3", &["line 2", "ruled line"]);
    assert_refused("3-2\n-1-\n2-3\n---\n3-2\n-1-\n2-3", &["line 4", "ruled line"]);
    assert_reads("Top\n---\n-1-\n2-3", &[".../.1./2.3"]);
    assert_refused("3 2 2\n2 # 1\n2 2 #", &["line 2, column 3", "hole or a blank"]);
    assert_reads("size 3x3\n3 2 2\n2 # 1\n2 2 #", &["322/2#1/22#"]);
}

#[test]
fn a_frame_may_hold_spaced_cells_or_be_the_answer() {
    let body = typed(&rows_of(WIDE), (" ", " "));
    for (rule, margin) in [("+-".repeat(7) + "+", ""), (format!("+{}+", "-".repeat(15)), " ")] {
        let rows: String = body.lines().map(|row| format!("|{margin}{row}{margin}|\n")).collect();
        assert_reads(&format!("{rule}\n{rows}{rule}"), &[WIDE]);
    }
    assert_eq!(read("+-+-+\n|3 3|\n+-+-+").unwrap().position.lines().count(), 6);
    assert!(read("+-+-+\n|3 2|\n+-+-+").unwrap().position.is_empty());
}

#[test]
fn a_sparse_row_with_a_word_in_it_is_no_title() {
    assert_refused(",inf,,2\n2,,,0\n,2,,\n3,,3,", &["line 1, column 2", "'inf'"]);
    assert_refused("about 3,,,2\n2,,,0\n,2,,\n3,,3,", &["line 1, column 1", "'about 3'"]);
    assert_reads("Puzzle,3,,\n2,,,0\n,2,,\n3,1,3,", &["2..0/.2../313."]);
}

#[test]
fn a_failed_formula_is_no_comment() {
    assert_refused("#DIV/0!,,\n,1,\n2,,3", &["line 1, column 1", "'#DIV/0!'"]);
    assert_refused("3,,2\n,1,\n#REF!,,3", &["line 3, column 1", "'#REF!'"]);
    assert_refused("3\t\t2\n1\t#N/A\t1\n2\t\t3", &["line 2, column 3", "'#N/A'"]);
}

#[test]
fn an_empty_line_or_spacer_row_in_a_grid_changes_nothing_or_is_named() {
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let (rows, cols) = (4 + random.below(9), 5 + random.below(9));
        let (mut grid, style) = (random.rows(rows, cols, "0123..."), random.pick(&STYLES));
        grid.iter_mut().for_each(|row| row.replace_range(..1, "2"));
        let cut = 1 + random.below(rows - 1);
        let is_spacer = style.0 == "," && random.below(2) == 0;
        // Here only the clues could tell, and random ones do not.
        if (2 * cut == rows && rows > cols) || (is_spacer && rows + 1 == cols) {
            continue;
        }
        let gap = if is_spacer { ",".repeat(cols - 1) } else { String::new() };
        let text = format!("{}{gap}\n{}", typed(&grid[..cut], style), typed(&grid[cut..], style));
        let found = outcomes(&text);
        let is_named = found.len() == 1 && found[0].contains("'size 7x5'");
        assert!(found == [grid.join("/")] || is_named, "seed {seed}: {found:?} from\n{text}");
    }
}

#[test]
fn grids_of_one_width_are_told_apart_by_their_neighbours() {
    let [low, tall] = [WIDE.to_owned(), format!("{WIDE}/{WIDE}")];
    let file = |grids: &[&str]| grids.join("//").replace('/', "\n");
    for grids in [&[&*low, &low][..], &[&low, &low, &tall, &tall], &[&tall, &tall, &low]] {
        assert_reads(&file(grids), grids);
    }
    assert_refused(&file(&[&low, &tall]), &["line 5", "one grid goes on"]);
    assert_refused("3,,2,1\n,,,\n,1,,2", &["line 2", "empty row"]);
}

fn generated(board: Board, request: &Request, seed: u64) -> Vec<String> {
    let made = Generator::new(board, request).unwrap().generate(seed, 1, &|| false).unwrap();
    rows_of(&clues(&Document::new(made.puzzle)))
}

/// The rows of a puzzle with one solution. Its clues are scattered, since a part of a sparse design
/// may well be a puzzle of its own.
fn proper(rows: usize, cols: usize, seed: u64) -> Vec<String> {
    let mut request = Request::default();
    request.look = Look::Scatter;
    generated(Board::square(rows, cols).unwrap(), &request, seed)
}

const SPACER_STYLES: [(&str, &str); 3] = [(",", ""), ("\t", ""), ("", "-")];

#[test]
fn a_spacer_that_makes_a_puzzle_square_is_named() {
    let mut placed = 0;
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let side = 5 + random.below(5);
        let (mut grid, place) = (proper(side - 1, side, seed), random.below(side));
        grid.insert(place, ".".repeat(side));
        let text = typed(&grid, random.pick(&SPACER_STYLES));
        assert_refused(&text, &["'size 7x5'"]);
        placed += usize::from(outcomes(&text)[0].starts_with(&format!("line {},", place + 1)));
        assert_reads(&format!("size {side}x{side}\n{text}"), &[&grid.join("/")]);
    }
    // The others have a second blank row, which may be the spacer just as well.
    assert!(placed >= 35, "{placed} were placed");
}

#[test]
fn a_square_puzzle_or_draft_keeps_its_blank_row() {
    for (place, style) in (0..7).zip(SPACER_STYLES.into_iter().cycle()) {
        let mut request = Request::default();
        request.clues = Clues::Pattern((0..49).map(|cell| cell / 7 != place).collect());
        let puzzle = generated(Board::square(7, 7).unwrap(), &request, 1);
        let draft = puzzle.iter().map(|row| row.replace('2', "0")).collect();
        for grid in [puzzle, draft] {
            assert_reads(&typed(&grid, style), &[&grid.join("/")]);
        }
    }
}

#[test]
fn a_spacer_column_is_named() {
    let mut grid = proper(8, 7, 1);
    grid.iter_mut().for_each(|row| row.insert(0, '.'));
    assert_refused(&typed(&grid, (",", "")), &["line 1, column 1", "empty column", "spacer"]);
}

#[test]
fn a_puzzle_in_equal_pieces_is_no_batch() {
    for (rows, cols, piece) in [(10, 7, 5), (10, 5, 5), (12, 4, 6), (18, 10, 5), (9, 6, 3)] {
        for (seed, style) in (39..).zip([("", "."), (" ", "-"), (",", ""), (";", ".")]) {
            let grid = proper(rows, cols, seed);
            let pieces: Vec<_> = grid.chunks(piece).map(|rows| typed(rows, style)).collect();
            let (text, place) = (pieces.join("\n"), format!("line {},", piece + 1));
            assert_refused(&text, &[&place, "one grid"]);
            assert_reads(&format!("size {cols}x{rows}\n{text}"), &[&grid.join("/")]);
        }
    }
}

#[test]
fn a_batch_keeps_its_puzzles_and_drafts_round_a_broken_one() {
    let [a, b, tall] = [proper(5, 7, 1), proper(5, 7, 2), proper(10, 7, 3)].map(|it| it.join("/"));
    let file = |grids: &[&str]| grids.join("//").replace('/', "\n");
    let draft = a.replace('3', "0");
    for grids in [[&*a, &b], [&draft, &b], [&draft, &draft], [&tall, &tall]] {
        assert_reads(&file(&grids), &grids);
    }
    let found = outcomes(&file(&[&tall, &tall, &tall[..39], &tall[40..], &a, &b]));
    assert_eq!([&found[..2], &found[3..]].concat(), [&*tall, &tall, &a, &b]);
    assert!(found[2].starts_with("line 28,") && found[2].contains("one grid"), "{found:?}");
}

#[test]
fn a_puzzle_is_not_joined_to_an_empty_grid_beside_it() {
    let (empty, mut tempting) = (["....."; 5].join("/"), 0);
    for seed in 0..100 {
        let puzzle = proper(5, 5, seed).join("/");
        for grids in [[&*puzzle, &empty], [&empty, &puzzle]] {
            assert_reads(&grids.join("//").replace('/', "\n"), &grids);
            let whole = read(&grids.join("/").replace('/', "\n")).unwrap();
            tempting += usize::from(matches!(solve(&whole.puzzle), Verdict::Unique(_)));
        }
    }
    assert!(tempting > 0, "no pair has one solution as a whole");
}

#[test]
fn a_spacer_row_never_joins_two_puzzles() {
    for grid in ["3,2,2\n.,1,.\n2,.,3\n", "3,?,2\n?,1,?\n2,?,3\n"] {
        assert_refused(&format!("{grid},,\n{grid}"), &["line 4", "one grid goes on"]);
    }
}
