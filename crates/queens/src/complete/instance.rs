//! A completion problem, as it is given.

use crate::Square;

/// The largest board.
pub const MAX_N: usize = 1_000_000;

/// A board with queens that must stay, and squares and diagonals that must stay empty.
///
/// Giving the same thing twice is harmless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    n: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    sums: Vec<i64>,
    differences: Vec<i64>,
}

/// What does not fit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InstanceError {
    /// The size is zero or above [`MAX_N`].
    #[error("the size of the board must be from 1 to {MAX_N}, not {0}")]
    BadSize(usize),
    /// A square, and the last row and column.
    #[error("[{}, {}] is off the board, whose rows and columns go from 0 to {}", .0.row, .0.column, .1)]
    OffBoard(Square, usize),
    /// A value of row + column, and the largest there is.
    #[error("there is no diagonal where row + column is {0}: the sums go from 0 to {1}")]
    NoSuchSum(i64, usize),
    /// A value of row - column, and the largest there is.
    #[error("there is no diagonal where row - column is {0}: the differences go from -{1} to {1}")]
    NoSuchDifference(i64, usize),
}

impl Instance {
    /// An empty `n` by `n` board.
    ///
    /// # Errors
    /// [`InstanceError::BadSize`] if `n` is 0 or above [`MAX_N`].
    pub fn new(n: usize) -> Result<Self, InstanceError> {
        if !(1..=MAX_N).contains(&n) {
            return Err(InstanceError::BadSize(n));
        }
        Ok(Self { n, queens: vec![], blocked: vec![], sums: vec![], differences: vec![] })
    }

    /// Requires a queen on `square`.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn add_queen(&mut self, square: Square) -> Result<(), InstanceError> {
        self.check(square).map(|()| self.queens.push(square))
    }

    /// Keeps `square` empty.
    ///
    /// # Errors
    /// If the square is off the board.
    pub fn block(&mut self, square: Square) -> Result<(), InstanceError> {
        self.check(square).map(|()| self.blocked.push(square))
    }

    /// Keeps the diagonal empty on which row + column is `sum`.
    ///
    /// # Errors
    /// If the board has no such diagonal.
    pub fn exclude_sum(&mut self, sum: i64) -> Result<(), InstanceError> {
        let largest = 2 * (self.n - 1);
        if !(0..=largest as i64).contains(&sum) {
            return Err(InstanceError::NoSuchSum(sum, largest));
        }
        self.sums.push(sum);
        Ok(())
    }

    /// Keeps the diagonal empty on which row - column is `difference`.
    ///
    /// # Errors
    /// If the board has no such diagonal.
    pub fn exclude_difference(&mut self, difference: i64) -> Result<(), InstanceError> {
        if difference.unsigned_abs() >= self.n as u64 {
            return Err(InstanceError::NoSuchDifference(difference, self.n - 1));
        }
        self.differences.push(difference);
        Ok(())
    }

    fn check(&self, square: Square) -> Result<(), InstanceError> {
        let is_inside = (square.row.max(square.column) as usize) < self.n;
        if is_inside { Ok(()) } else { Err(InstanceError::OffBoard(square, self.n - 1)) }
    }

    /// The side of the board.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The given queens.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The excluded values of row + column.
    pub fn excluded_sums(&self) -> &[i64] {
        &self.sums
    }

    /// The excluded values of row - column.
    pub fn excluded_differences(&self) -> &[i64] {
        &self.differences
    }
}
