//! All the ways to put queens on one grid: rows of one parity by columns of one parity.

use super::MAX_N;
use super::lines::Lines;

/// The most rows or columns that a grid has.
pub const MAX_SIDE: usize = MAX_N.div_ceil(2);

/// The two diagonals through a square, numbered below `2 * MAX_N` among those of its colour.
pub fn diagonals(row: usize, column: usize) -> [usize; 2] {
    [(row + column) / 2, MAX_N + (row + MAX_N - 1 - column) / 2]
}

/// Some rows of a grid, and several choices of as many columns.
pub struct Family<'a> {
    pub rows: Lines,
    /// Every column of the grid.
    pub columns: Lines,
    pub choices: &'a [Lines],
}

impl Family<'_> {
    /// For each choice of columns, its placements of non-attacking queens.
    ///
    /// A placement is the union of `code(place among the rows, row, column)` over its queens.
    pub fn placements(&self, code: impl Fn(usize, usize, usize) -> u64) -> Vec<Vec<u64>> {
        let side = self.columns.len();
        let mut search = Search {
            all_columns: (1 << side) - 1,
            choice_of: vec![u16::MAX; 1 << side],
            lists: self.choices.iter().map(|_| Vec::with_capacity(32)).collect(),
        };
        for (index, choice) in self.choices.iter().enumerate() {
            let used: usize = choice.iter().map(|column| 1 << (column / 2)).sum();
            search.choice_of[used] = index as u16;
        }
        let mut rows = Vec::new();
        for (place, row) in self.rows.iter().enumerate() {
            let mut codes = [0; 16];
            self.columns.iter().for_each(|column| codes[column / 2] = code(place, row, column));
            rows.push(Row { shift: row as u32 / 2, codes });
        }
        if rows.is_empty() {
            search.record(0, 0);
        } else {
            search.extend(&rows, 0, 0, 0, 0);
        }
        search.lists
    }
}

struct Row {
    /// The row's number within the grid.
    shift: u32,
    codes: [u64; 16],
}

/// Backtracking in the grid's own coordinates, where it looks like a board of half the size.
struct Search {
    all_columns: u32,
    choice_of: Vec<u16>,
    lists: Vec<Vec<u64>>,
}

impl Search {
    fn extend(&mut self, rows: &[Row], used: u32, rising: u32, falling: u32, code: u64) {
        let [row, rest @ ..] = rows else { return };
        let (up, down) = (row.shift, MAX_SIDE as u32 - row.shift);
        let mut free = self.all_columns & !(used | rising >> up | falling >> down);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let code = code | row.codes[queen.trailing_zeros() as usize % 16];
            if rest.is_empty() {
                self.record(used | queen, code);
            } else {
                self.extend(
                    rest,
                    used | queen,
                    rising | queen << up,
                    falling | queen << down,
                    code,
                );
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, used: u32, code: u64) {
        if let Some(list) = self.lists.get_mut(usize::from(self.choice_of[used as usize])) {
            list.push(code);
        }
    }
}
