//! Whether a board that was read shows a puzzle that is already known.

use takegaki_slitherlink::{Clue, Puzzle};
use takegaki_vision::{CellOdds, Reading};

/// A cell that is this likely to hold one thing cannot be taken for another.
const SURE: f32 = 0.95;
/// One cell in so many may be read otherwise, if it is not sure.
const CELLS_PER_DIFFERENCE: usize = 10;
/// In a board of another size, fewer equal digits than this may be chance.
const LEAST_DIGITS: usize = 10;
const BLANK: CellOdds = CellOdds { blank: 1.0, digits: [0.0; 5], other: 0.0 };

/// The cells of a square board, row by row.
pub(super) struct Grid {
    cols: usize,
    cells: Vec<CellOdds>,
}

impl Grid {
    pub fn of_reading(reading: &Reading) -> Self {
        Self { cols: reading.cols, cells: reading.cells.clone() }
    }

    /// `None` if the puzzle's board is not of the kind that can be recognised.
    pub fn of_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let cols = puzzle.board().grid().filter(|grid| grid.is_full())?.cols();
        let cells = puzzle.clues().iter().map(|&clue| match clue {
            Clue::Blank => BLANK,
            Clue::Count(digit @ 0..=4) => {
                let digits = [0, 1, 2, 3, 4].map(|it| f32::from(it == digit));
                CellOdds { digits, ..CellOdds::default() }
            }
            _ => CellOdds { other: 1.0, ..CellOdds::default() },
        });
        Some(Self { cols, cells: cells.collect() })
    }

    /// Whether it is the same board, as far as can be told.
    pub fn is(&self, known: &Self) -> bool {
        self.size() == known.size() && self.equal_digits(known, [0, 0]).is_some()
    }

    /// Whether it is that board or a part of it, perhaps with an empty row more. An answer often
    /// has no dots, so a row that its loop leaves out is missed, or a caption is taken for one.
    pub fn repeats(&self, known: &Self) -> bool {
        let shifts = |axis: usize| -1..=known.size()[axis] - self.size()[axis] + 1;
        let mut shifts = shifts(0).flat_map(|down| shifts(1).map(move |across| [down, across]));
        self.is(known) || shifts.any(|shift| self.equal_digits(known, shift) >= Some(LEAST_DIGITS))
    }

    /// Its rows and columns.
    fn size(&self) -> [isize; 2] {
        [self.cells.len() / self.cols, self.cols].map(|count| count as isize)
    }

    /// How many digits agree when its first cell lies on this row and column of `known`, or `None`
    /// if the two differ there.
    fn equal_digits(&self, known: &Self, [down, across]: [isize; 2]) -> Option<usize> {
        let (mut digits, mut spare) = (0, self.cells.len() / CELLS_PER_DIFFERENCE);
        for (index, cell) in self.cells.iter().enumerate() {
            let row = (index / self.cols).checked_add_signed(down);
            let col = (index % self.cols).checked_add_signed(across).filter(|&it| it < known.cols);
            let under = row.zip(col).and_then(|(row, col)| known.cells.get(row * known.cols + col));
            let [own, other] = [cell, under.unwrap_or(&BLANK)].map(likeliest);
            if own.0 == other.0 {
                digits += usize::from(own.0.is_some_and(Clue::constrains));
            } else {
                spare = spare.checked_sub(1).filter(|_| own.1.min(other.1) < SURE)?;
            }
        }
        Some(digits)
    }
}

/// A cell's likeliest clue, or `None` for another glyph, and how likely its likeliest clue is.
fn likeliest(cell: &CellOdds) -> (Option<Clue>, f32) {
    let (clue, odds) = cell.clues()[0];
    ((odds >= cell.other).then_some(clue), odds)
}

#[cfg(test)]
mod tests {
    use takegaki_slitherlink::Board;

    use super::*;

    const ROWS: [&str; 5] = ["2.233", "231..", "1.2.0", "..233", "321.2"];

    fn grid(row: impl Fn(&str) -> String) -> Grid {
        let clue = |it: char| it.to_digit(10).map_or(Clue::Blank, |digit| Clue::Count(digit as u8));
        let clues = Vec::from_iter(ROWS.map(row).concat().chars().map(clue));
        let board = Board::square(ROWS.len(), clues.len() / ROWS.len()).unwrap();
        Grid::of_puzzle(&Puzzle::new(board, clues).unwrap()).unwrap()
    }

    #[test]
    fn a_board_with_a_column_less_or_an_empty_one_more_is_a_repeat() {
        let (whole, cropped) = (grid(str::to_owned), grid(|row| row[1..].into()));
        assert!(cropped.repeats(&whole) && !cropped.is(&whole));
        assert!(grid(|row| format!(".{row}")).repeats(&whole));
        assert!(!whole.repeats(&cropped));
    }

    #[test]
    fn only_a_doubtful_cell_may_differ() {
        let (known, mut other) = (grid(str::to_owned), grid(|row| row.replace('0', "1")));
        assert!(!other.repeats(&known));
        other.cells[14].digits = [0.4, 0.6, 0.0, 0.0, 0.0];
        assert!(other.is(&known) && known.is(&other));
    }
}
