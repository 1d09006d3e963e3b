//! Which diagonals hold a queen, in two bits a diagonal, so that huge boards stay in the cache.

pub(crate) struct Diagonals {
    n: usize,
    sums: Vec<u64>,
    differences: Vec<u64>,
}

impl Diagonals {
    pub fn new(n: usize) -> Self {
        let words = (2 * n).div_ceil(64);
        Self { n, sums: vec![0; words], differences: vec![0; words] }
    }

    fn indices(&self, row: usize, column: u32) -> (usize, usize) {
        (row + column as usize, row + self.n - column as usize)
    }

    /// Are both diagonals through this square empty?
    pub fn are_free(&self, row: usize, column: u32) -> bool {
        let (sum, difference) = self.indices(row, column);
        let sum_bit = self.sums[sum / 64] >> (sum % 64);
        let difference_bit = self.differences[difference / 64] >> (difference % 64);
        (sum_bit | difference_bit) & 1 == 0
    }

    /// Puts a queen on a free square, or lifts the one that is there.
    pub fn toggle(&mut self, row: usize, column: u32) {
        self.toggle_if(true, row, column);
    }

    /// Has no branch, for conditions that a processor cannot predict.
    pub fn toggle_if(&mut self, condition: bool, row: usize, column: u32) {
        let (sum, difference) = self.indices(row, column);
        self.sums[sum / 64] ^= u64::from(condition) << (sum % 64);
        self.differences[difference / 64] ^= u64::from(condition) << (difference % 64);
    }
}
