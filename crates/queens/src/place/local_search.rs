//! A greedy random start, then swaps that repair its last few rows, after Sosic and Gu.
//!
//! The columns are always a permutation. Rows before `placed` hold queens that are unattacked, and
//! the rest of the permutation is the pool of unused columns. The greedy pass needs about three
//! tries a row, and leaves only some dozens of rows however large the board is.

use std::hint::{black_box, select_unpredictable};

use crate::diagonals::Diagonals;
use crate::random::Random;

/// How many offers ahead the diagonals are fetched from memory.
const AHEAD: usize = 24;
/// How many steps pass between two calls of the stop callback.
const STRIDE: usize = 1 << 16;

/// Returns `None` only when stopped, so the board must have a solution.
pub(super) fn search(n: usize, seed: u64, stop: &mut dyn FnMut() -> bool) -> Option<Vec<u32>> {
    let mut random = Random::new(seed);
    loop {
        let columns = shuffled_columns(n, &mut random, stop)?;
        let mut board = Board { columns, placed: 0, diagonals: Diagonals::new(n) };
        while board.sweep_pool(stop)? {}
        while board.placed < n && board.place_by_swap(&mut random) {}
        if board.placed == n {
            return Some(board.columns);
        }
        // Only small boards get stuck, and they are quick to start again.
    }
}

fn shuffled_columns(
    n: usize,
    random: &mut Random,
    stop: &mut dyn FnMut() -> bool,
) -> Option<Vec<u32>> {
    let mut columns = vec![0; n];
    for column in 0..n {
        if column % STRIDE == 0 && stop() {
            return None;
        }
        let place = random.below(column + 1);
        columns[column] = columns[place];
        columns[place] = column as u32;
    }
    Some(columns)
}

struct Board {
    columns: Vec<u32>,
    placed: usize,
    diagonals: Diagonals,
}

impl Board {
    /// Offers each unused column to the first empty row, and says whether any was taken. The pool
    /// is shuffled, so reading it in order is as good as drawing at random, and far faster.
    fn sweep_pool(&mut self, stop: &mut dyn FnMut() -> bool) -> Option<bool> {
        let Self { columns, diagonals, .. } = self;
        let mut row = self.placed;
        for offer in self.placed..columns.len() {
            if offer % STRIDE == 0 && stop() {
                return None;
            }
            // Nothing waits for this read, which has a later offer's diagonals in the cache in time.
            black_box(columns.get(offer + AHEAD).map(|&later| diagonals.are_free(row, later)));

            let is_free = diagonals.are_free(row, columns[offer]);
            diagonals.toggle_if(is_free, row, columns[offer]);
            columns.swap(offer, select_unpredictable(is_free, row, offer));
            row += usize::from(is_free);
        }
        Some(std::mem::replace(&mut self.placed, row) < row)
    }

    /// Fills the first empty row with the column of an earlier queen, which takes an unused one.
    fn place_by_swap(&mut self, random: &mut Random) -> bool {
        let (row, n) = (self.placed, self.columns.len());
        for _ in 0..8 * n {
            let (other, offer) = (random.below(row), row + random.below(n - row));
            let (taken, unused) = (self.columns[other], self.columns[offer]);
            if !self.diagonals.are_free(other, unused) {
                continue;
            }
            self.diagonals.toggle(other, taken);
            self.diagonals.toggle(other, unused);
            if self.diagonals.are_free(row, taken) {
                self.diagonals.toggle(row, taken);
                self.columns.swap(other, offer);
                self.columns.swap(offer, row);
                self.placed += 1;
                return true;
            }
            self.diagonals.toggle(other, unused);
            self.diagonals.toggle(other, taken);
        }
        false
    }
}
