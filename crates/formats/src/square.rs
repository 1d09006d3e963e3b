//! What the formats of square boards have in common.

use takegaki_slitherlink::{Board, Clue, Grid, Puzzle};

use crate::error::{Fault, Parsed};

/// A cell's clue, or `None` where the cell is left out of the board.
pub(crate) type Cell = Option<Clue>;

/// The clue that a number stands for in a square.
pub(crate) fn count(number: usize, place: &str) -> Parsed<Clue> {
    match number {
        0..=4 => Ok(Clue::Count(number as u8)),
        _ => Err(Fault::at(place, format!("clue {number} is too large for a cell with 4 sides"))),
    }
}

/// Makes a puzzle of `rows` times `cols` cells in reading order.
pub(crate) fn puzzle(rows: usize, cols: usize, cells: Vec<Cell>, place: &str) -> Parsed<Puzzle> {
    let (board, clues) = if cells.iter().fold(true, |full, cell| full & cell.is_some()) {
        (Board::square(rows, cols), cells.into_iter().map(Option::unwrap_or_default).collect())
    } else {
        let board = Board::square_with_holes(rows, cols, |r, c| cells[r * cols + c].is_some());
        (board, cells.into_iter().flatten().collect())
    };
    let board = board.map_err(|error| Fault::at(place, error))?;
    Puzzle::new(board, clues).map_err(|error| Fault::at(place, error))
}

/// The clues as a string for each row: a digit, `.`, `?`, or `#` for a cell that is left out.
pub(crate) fn rows(puzzle: &Puzzle, grid: &Grid) -> Vec<String> {
    let letter = |row, col| match grid.face(row, col).map(|face| puzzle.clue(face)) {
        None => '#',
        Some(Clue::Blank) => '.',
        Some(Clue::Unknown) => '?',
        Some(Clue::Count(count)) => char::from(b'0' + count),
    };
    (0..grid.rows()).map(|row| (0..grid.cols()).map(|col| letter(row, col)).collect()).collect()
}
