//! A board as people type it, with or without gaps, a frame, and numbers beside the rows.

use takegaki_queens::Square;
use takegaki_queens::complete::Instance;

use super::empty_board;
use crate::error::{Fault, Parsed, counted, quote};

/// In a table that has no mark for an empty square, these show where the squares are.
const DIVIDERS: [char; 5] = [',', ';', '\t', '|', '│'];

/// What a character of a row stands for.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Queen,
    Blocked,
    Empty,
    /// It parts or wraps squares.
    Gap,
    Foreign,
}

impl Mark {
    fn of(letter: char) -> Self {
        match letter {
            'Q' | 'q' | '1' | '♛' | '♕' => Self::Queen,
            'X' | 'x' | '#' | '×' => Self::Blocked,
            '.' | '0' | '_' | '-' | '–' | '…' | '·' | '•' | '□' | '■' | '⬜' | '⬛' => {
                Self::Empty
            }
            '"' | '\'' | '[' | ']' | '\u{fe0e}' | '\u{fe0f}' => Self::Gap,
            _ if letter.is_whitespace() || DIVIDERS.contains(&letter) => Self::Gap,
            _ => Self::Foreign,
        }
    }

    fn of_square(square: &str) -> Self {
        square.parse().map_or(Self::Foreign, Self::of)
    }
}

fn is_gap(letter: char) -> bool {
    Mark::of(letter) == Mark::Gap
}

/// The squares that a character stands for. Word processors turn three dots into one.
fn copies(letter: char) -> usize {
    if letter == '…' { 3 } else { 1 }
}

fn marks(row: &str) -> impl Iterator<Item = &str> {
    let letters = row.char_indices().filter(|&(_, letter)| !is_gap(letter));
    letters.flat_map(|(at, letter)| {
        std::iter::repeat_n(&row[at..at + letter.len_utf8()], copies(letter))
    })
}

/// A line without the numbers beside it, unless it is all numbers, as a row of 0 and 1 is.
fn unlabelled(line: &str) -> &str {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_numbers = line.chars().all(|letter| is_digit(letter) || is_gap(letter));
    if is_numbers && marks(line).nth(2).is_some() {
        return line;
    }
    let line = line.trim_matches(' ');
    let numbered = line.trim_start_matches(is_gap);
    let row = if numbered.starts_with(is_digit) {
        let row = numbered.trim_start_matches(is_digit).trim_start_matches([' ', ':', ')']);
        row.strip_prefix([',', ';', '\t']).unwrap_or(row)
    } else {
        line
    };
    row.trim_end_matches(is_digit).trim_matches(' ')
}

/// Whether a line is part of a frame, or underlines a title.
pub(crate) fn is_rule(line: &str) -> bool {
    let is_stroke =
        |letter| "+=:".contains(letter) || (('─'..='╿').contains(&letter) && letter != '│');
    line.chars().all(|letter| is_stroke(letter) || is_gap(letter) || letter == '-')
        && (line.contains(is_stroke) || (line.contains('|') && line.contains("--")))
}

/// Whether a line is mostly marks: the rest are then slips, and the line is not a title.
pub(crate) fn is_row(line: &str) -> bool {
    let row = unlabelled(line);
    let (mut known, mut foreign) = (0, 0);
    for letter in row.chars() {
        match Mark::of(letter) {
            Mark::Gap => {}
            Mark::Foreign => foreign += 1,
            _ => known += copies(letter),
        }
    }
    let is_column_numbers = marks(row).take(3).eq(["0", "1", "2"]);
    match known + foreign {
        0 => row.contains(DIVIDERS),
        _ => known > foreign && !is_column_numbers,
    }
}

/// What the rows so far show about how a board is written.
#[derive(Default)]
pub(crate) struct Layout {
    /// Empty squares have a mark. If not, they are the empty fields of a table.
    marks_empty_squares: bool,
    /// That mark is `-`. If not, a line of dashes is a rule.
    uses_dashes: bool,
    dashed_rows: usize,
    other_rows: usize,
    /// The marks in the first of `other_rows`.
    width: usize,
}

impl Layout {
    pub fn add(&mut self, line: &str) {
        let row = unlabelled(line);
        if marks(row).next().is_none() {
            return;
        }
        if is_dashes(row) {
            self.dashed_rows += 1;
            return;
        }
        self.marks_empty_squares |=
            row.contains(|letter| Mark::of(letter) == Mark::Empty) || !row.contains(DIVIDERS);
        self.uses_dashes |= row.contains('-');
        self.other_rows += 1;
        if self.other_rows == 1 {
            self.width = marks(row).count();
        }
    }

    /// The marks in the first row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether a gap ends the board. Until then, it may be typed with a gap after each row.
    pub fn is_full(&self) -> bool {
        self.other_rows + if self.uses_dashes { self.dashed_rows } else { 0 } >= self.width
    }

    /// Whether a line is only a gap, such as the empty row of a spreadsheet between two boards.
    pub fn is_gap(&self, line: &str) -> bool {
        line.trim_matches(' ').is_empty() || (self.marks_empty_squares && line.chars().all(is_gap))
    }

    /// Whether there is nothing but gaps and rules.
    pub fn is_blank(&self) -> bool {
        self.other_rows == 0
    }

    /// The squares of a line, where an empty one may be no text at all.
    fn squares<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let row = unlabelled(line);
        if is_rule(line) || self.is_gap(line) || (is_dashes(row) && !self.uses_dashes) {
            Vec::new()
        } else if self.marks_empty_squares {
            marks(row).collect()
        } else {
            let framed = row.strip_prefix(['|', '│']).and_then(|row| row.strip_suffix(['|', '│']));
            framed.unwrap_or(row).split(DIVIDERS).map(|field| field.trim_matches(is_gap)).collect()
        }
    }
}

fn is_dashes(row: &str) -> bool {
    row.contains('-') && marks(row).all(|mark| mark == "-")
}

/// Whether one line holds a whole board, as `.Q.. ...Q Q... ..Q.` does.
pub(crate) fn is_whole_board(line: &str) -> bool {
    let n = rows_in_line(line).count();
    n > 3 && rows_in_line(line).all(|row| marks(row).count() == n)
}

fn rows_in_line(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|row| !row.is_empty())
}

pub(crate) fn read(text: &str, layout: &Layout, size: Option<usize>) -> Parsed<Instance> {
    let lines: Vec<&str> = match text.contains('\n') || !is_whole_board(text) {
        true => text.split('\n').collect(),
        false => rows_in_line(text).collect(),
    };
    let rows = || lines.iter().map(|line| layout.squares(line)).filter(|row| !row.is_empty());
    let (mut n, width) = (0, rows().next().map_or(0, |row| row.len()));
    for row in rows() {
        n += 1;
        let is_known =
            |square: &&str| square.is_empty() || Mark::of_square(square) != Mark::Foreign;
        if let Some(square) = row.iter().find(|square| !is_known(square)) {
            let expected = "'Q' for a queen, '.' for an empty square or 'x' for a blocked one";
            return Err(Fault::at(square, format!("expected {expected}, found {}", quote(square))));
        }
        if row.len() != width {
            let found = counted(row.len(), "square");
            let cause = format!("this row has {found}, but the first row has {width}");
            return Err(Fault::at(row[0], cause));
        }
    }
    if n != width {
        let (rows, columns) = (counted(n, "row"), counted(width, "column"));
        return Err(Fault::at(text, format!("the board is not square: {rows} and {columns}")));
    }

    let mut instance = empty_board(n, size, text)?;
    for (row, squares) in (0..).zip(rows()) {
        for (column, square) in (0..).zip(squares) {
            let added = match Mark::of_square(square) {
                Mark::Queen => instance.add_queen(Square::new(row, column)),
                Mark::Blocked => instance.block(Square::new(row, column)),
                _ => Ok(()),
            };
            added.expect("the board is square");
        }
    }
    Ok(instance)
}
