//! What is left to fill once the given queens stand.
//!
//! Rows, columns and diagonals are all *lines*, numbered in that order. A row or a column needs
//! exactly one queen, and a diagonal has at most one.

use super::{Instance, Obstacle};
use crate::Square;

pub(super) struct Board<'a> {
    pub n: usize,
    /// The empty rows.
    pub rows: Vec<u32>,
    /// The empty columns.
    pub columns: Vec<u32>,
    /// For each line, whether it is excluded or has a given queen.
    pub is_closed: Vec<bool>,
    given: &'a [Square],
    /// Sorted.
    blocked: Vec<Square>,
    /// For each row, where it starts in `blocked`. Empty if nothing is blocked.
    blocked_starts: Vec<usize>,
}

impl<'a> Board<'a> {
    pub fn new(instance: &'a Instance) -> Result<Self, Obstacle> {
        let n = instance.n();
        let mut blocked = instance.blocked().to_vec();
        blocked.sort_unstable();
        let start = |row| blocked.partition_point(|square| square.row < row);
        let blocked_starts =
            if blocked.is_empty() { Vec::new() } else { (0..=n as u32).map(start).collect() };
        let mut board = Self {
            n,
            rows: Vec::new(),
            columns: Vec::new(),
            is_closed: vec![false; 6 * n],
            given: instance.queens(),
            blocked,
            blocked_starts,
        };
        for &sum in instance.excluded_sums() {
            board.is_closed[2 * n + sum as usize] = true;
        }
        for &difference in instance.excluded_differences() {
            board.is_closed[(5 * n as i64 + difference) as usize] = true;
        }
        let forbidden = board.given.iter().find(|&&queen| !board.is_free(queen));
        board.place_given_queens()?;
        if let Some(&queen) = forbidden {
            return Err(Obstacle::Forbidden(queen));
        }
        let open = |first: usize| {
            (0..n as u32).filter(|&i| !board.is_closed[first + i as usize]).collect()
        };
        (board.rows, board.columns) = (open(0), open(n));
        Ok(board)
    }

    fn place_given_queens(&mut self) -> Result<(), Obstacle> {
        const NOBODY: usize = 0;
        let mut holders = vec![NOBODY; 6 * self.n];
        for (number, &queen) in (1..).zip(self.given) {
            for line in self.lines(queen) {
                let earlier = std::mem::replace(&mut holders[line], number);
                if earlier != NOBODY && self.given[earlier - 1] != queen {
                    return Err(Obstacle::Attack(self.given[earlier - 1], queen));
                }
                self.is_closed[line] = true;
            }
        }
        Ok(())
    }

    /// The square's row, column and two diagonals.
    pub fn lines(&self, square: Square) -> [usize; 4] {
        let (n, row, column) = (self.n, square.row as usize, square.column as usize);
        [row, n + column, 2 * n + row + column, 5 * n + row - column]
    }

    /// Whether a square of an empty row and column may take a queen.
    pub fn is_free(&self, square: Square) -> bool {
        let [_, _, sum, difference] = self.lines(square);
        !(self.is_closed[sum] | self.is_closed[difference]) && !self.is_blocked(square)
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        let row = square.row as usize;
        let Some(&[start, end]) = self.blocked_starts.get(row..row + 2) else { return false };
        self.blocked[start..end].binary_search_by_key(&square.column, |other| other.column).is_ok()
    }

    /// The obstacle that a row or column with no free square is.
    pub fn full_line(&self, line: usize) -> Obstacle {
        match line.checked_sub(self.n) {
            None => Obstacle::FullRow(line as u32),
            Some(column) => Obstacle::FullColumn(column as u32),
        }
    }

    /// The whole solution, from the queens of the empty rows.
    pub fn columns_with(&self, added: &[Square]) -> Vec<u32> {
        let mut columns = vec![0; self.n];
        for queen in self.given.iter().chain(added) {
            columns[queen.row as usize] = queen.column;
        }
        columns
    }
}
