//! The free squares of a board, as the exhaustive search sees them.

use super::board::Board;
use super::{End, Stop, poll};
use crate::Square;

/// The most empty rows that an exhaustive search takes on.
pub const MAX_SEARCHED_ROWS: usize = 20_000;
/// The most free squares that an exhaustive search takes on.
pub const MAX_SEARCHED_SQUARES: usize = 4_000_000;

/// A free square, which is a candidate for a queen, as its row, column, sum and difference. Only
/// lines in use are numbered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Candidate([u32; 4]);

impl Candidate {
    pub fn lines(self) -> [usize; 4] {
        self.0.map(|line| line as usize)
    }

    pub fn row(self) -> usize {
        self.0[0] as usize
    }

    pub fn column(self) -> usize {
        self.0[1] as usize
    }
}

/// The first line of each kind (rows, columns, sums, differences), and the end.
pub(super) type Kinds = [usize; 5];

/// The candidates in order of rows, or `None` if they are too many.
pub(super) fn list(board: &Board, stop: Stop) -> Result<Option<(Vec<Candidate>, Kinds)>, End> {
    let k = board.rows.len();
    if k > MAX_SEARCHED_ROWS {
        return Ok(None);
    }
    let mut candidates = Vec::new();
    let mut is_used = vec![false; board.is_closed.len()];
    for (row_line, &row) in (0..).zip(&board.rows) {
        poll(stop)?;
        for (column_line, &column) in (k as u32..).zip(&board.columns) {
            if board.is_free(Square::new(row, column)) {
                let [_, _, sum, difference] = board.lines(Square::new(row, column));
                (is_used[sum], is_used[difference]) = (true, true);
                candidates.push(Candidate([row_line, column_line, sum as u32, difference as u32]));
            }
        }
        if candidates.len() > MAX_SEARCHED_SQUARES {
            return Ok(None);
        }
    }
    let mut end = 2 * k as u32;
    let number = |&is_used: &bool| {
        end += u32::from(is_used);
        end - u32::from(is_used)
    };
    let numbers: Vec<u32> = is_used.iter().map(number).collect();
    for diagonal in candidates.iter_mut().flat_map(|candidate| &mut candidate.0[2..]) {
        *diagonal = numbers[*diagonal as usize];
    }
    Ok(Some((candidates, [0, k, 2 * k, numbers[4 * board.n] as usize, end as usize])))
}
