//! What the formats of square boards have in common.

use std::sync::Arc;

use takegaki_slitherlink::{Board, Clue, Grid, Puzzle, Rules};

use crate::WriteError;
use crate::error::{Fault, Parsed, counted, quote};

/// A cell's clue, or `None` where the cell is left out of the board.
pub(crate) type Cell = Option<Clue>;

/// The clue that a number stands for in a square.
pub(crate) fn count(number: usize, place: &str) -> Parsed<Clue> {
    count_under(Rules::PLAIN, number, place)
}

/// As [`count`], where these rules may allow a larger number.
pub(crate) fn count_under(rules: Rules, number: usize, place: &str) -> Parsed<Clue> {
    if number <= 4 || number <= rules.largest_number(4).into() {
        return Ok(Clue::Count(number as u8));
    }
    Err(Fault::at(place, cause!("clue-too-large", clue = number.to_string())))
}

/// Makes a puzzle of `rows` times `cols` cells in reading order.
pub(crate) fn puzzle(rows: usize, cols: usize, cells: Vec<Cell>, place: &str) -> Parsed<Puzzle> {
    puzzle_under(Rules::PLAIN, [rows, cols], cells, place)
}

/// As [`puzzle`], for cells that were read with [`count_under`].
pub(crate) fn puzzle_under(
    rules: Rules,
    [rows, cols]: [usize; 2],
    cells: Vec<Cell>,
    place: &str,
) -> Parsed<Puzzle> {
    let (board, clues) = if cells.iter().fold(true, |full, cell| full & cell.is_some()) {
        (Board::square(rows, cols), cells.into_iter().map(Option::unwrap_or_default).collect())
    } else {
        let board = Board::square_with_holes(rows, cols, |r, c| cells[r * cols + c].is_some());
        (board, cells.into_iter().flatten().collect())
    };
    clued(board.map_err(|error| Fault::at(place, error))?, clues, rules, place)
}

/// Puts clues on any board. The rules that are `expected` may yet be overruled, so the puzzle gets
/// one of them here only if a number needs it.
#[inline]
pub(crate) fn clued(
    board: impl Into<Arc<Board>>,
    clues: Vec<Clue>,
    expected: Rules,
    place: &str,
) -> Parsed<Puzzle> {
    let puzzle = match (!expected.is_plain()).then(|| expected.of_numbers()).flatten() {
        None => Puzzle::new(board, clues),
        Some(rule) => {
            let board = board.into();
            Puzzle::new(Arc::clone(&board), clues.clone())
                .or_else(|_| Puzzle::with_rules(board, clues, rule.into()))
        }
    };
    puzzle.map_err(|error| Fault::at(place, error))
}

/// The clues as a string for each row: a digit, `.`, `?`, `S`, `W`, or `#` for a hole.
pub(crate) fn rows(puzzle: &Puzzle, grid: &Grid) -> Vec<String> {
    let letter = |row, col| match grid.face(row, col).map(|face| puzzle.clue(face)) {
        None => '#',
        Some(Clue::Blank) => '.',
        Some(Clue::Unknown) => '?',
        Some(Clue::Sheep) => 'S',
        Some(Clue::Wolf) => 'W',
        Some(Clue::Count(count)) => char::from(b'0' + count),
    };
    (0..grid.rows()).map(|row| (0..grid.cols()).map(|col| letter(row, col)).collect()).collect()
}

/// Reads the number of rows or columns.
pub(crate) fn dimension(text: &str, what: &str) -> Parsed<usize> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| Fault::at(text, format!("expected {what}, found {}", quote(text))))
}

/// The number of cells, if a board may have that many. Check this before allocating them.
pub(crate) fn area(rows: usize, cols: usize, place: &str) -> Parsed<usize> {
    let board = Board::square(rows, cols).map_err(|error| Fault::at(place, error))?;
    Ok(board.face_count())
}

/// Reads `rows` lines of `cols` words each. `end` is where a missing line is reported.
pub(crate) fn block<'a, T>(
    lines: &mut impl Iterator<Item = &'a str>,
    [rows, cols]: [usize; 2],
    what: &str,
    end: &str,
    read: impl Fn(&'a str) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    let mut values = Vec::new();
    for row in 0..rows {
        let missing = || format!("expected {} of {what}, found {row}", counted(rows, "row"));
        let line = lines.next().ok_or_else(|| Fault::at(&end[end.len()..], missing()))?;
        let found = line.split_whitespace().count();
        if found != cols {
            let cause =
                format!("expected a row of {cols} {what}, found {found} in {}", quote(line));
            return Err(Fault::at(line, cause));
        }
        for word in line.split_whitespace() {
            values.push(read(word)?);
        }
    }
    Ok(values)
}

/// A number as a clue, where `others` names what else the format allows in a cell.
pub(crate) fn number(word: &str, others: &str) -> Parsed<Clue> {
    let cause = || format!("expected a digit{others}, found {}", quote(word));
    count(word.parse().map_err(|_| Fault::at(word, cause()))?, word)
}

/// The grid of a square board, for a format that holds no other.
pub(crate) fn require_grid<'a>(puzzle: &'a Puzzle, format: &str) -> Result<&'a Grid, WriteError> {
    let cause = || {
        format!(
            "{format} holds only square boards, and this one has another tiling or is given as \
             polygons. Keep it as JSON"
        )
    };
    puzzle.board().grid().ok_or_else(|| WriteError(cause()))
}

/// The grid of a square board without holes, for a format that holds no other.
pub(crate) fn require_full<'a>(puzzle: &'a Puzzle, format: &str) -> Result<&'a Grid, WriteError> {
    let grid = require_grid(puzzle, format)?;
    let cause = || format!("{format} cannot hold a board with holes");
    grid.is_full().then_some(grid).ok_or_else(|| WriteError(cause()))
}

/// Refuses a puzzle that has a rule other than those that a format `holds`.
pub(crate) fn require_rules(puzzle: &Puzzle, holds: Rules, format: &str) -> Result<(), WriteError> {
    match puzzle.rules().iter().find(|&rule| !holds.contains(rule)) {
        Some(rule) => Err(WriteError(format!(
            "{format} cannot hold the rule {rule}. Write it as JSON, text or a Penpa+ link"
        ))),
        None => Ok(()),
    }
}

/// Refuses a `?` for a format that has no such clue.
pub(crate) fn require_values(puzzle: &Puzzle, format: &str) -> Result<(), WriteError> {
    if puzzle.clues().contains(&Clue::Unknown) {
        return Err(WriteError(format!("{format} cannot hold a '?' clue")));
    }
    Ok(())
}

/// The rows of [`rows`], each after a line break, with a space after every cell.
pub(crate) fn spaced_rows(puzzle: &Puzzle, grid: &Grid) -> String {
    let mut text = String::new();
    for row in rows(puzzle, grid) {
        text.push('\n');
        text.extend(row.chars().flat_map(|cell| [cell, ' ']));
    }
    text
}
