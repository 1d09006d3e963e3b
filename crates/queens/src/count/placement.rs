//! A placement of queens on one grid, packed into a word.
//!
//! Its rows are cut into *parts* of up to three, and the arrangements of each part are numbered.
//!
//! ```text
//! bit 63           45      43       33       22       11        0
//!      | diagonals | marks | choice | part 2 | part 1 | part 0 |
//! ```
//!
//! `choice` numbers its set of columns, and `diagonals` are the most central of those that it takes.
//! A fourth part has eight bits from bit 40 on, at the cost of those and the marks.

use super::MAX_N;

pub type Placement = u64;

/// No more queens fit on one grid: [`least_spread`](super::lines::least_spread) rules them out.
pub const MAX_ROWS: usize = 11;
pub const MAX_CHOICES: usize = 1 << 10;
/// Above the number of arrangements of any part.
pub const PART_SLOTS: usize = 1 << 11;
pub const FOURTH_PART_SLOTS: usize = 1 << 8;
pub const CHOICE_SHIFT: usize = 33;

/// Below the diagonals, the bits that say whose counts [repeat](super::repeats) others.
pub const MARKS: [u64; 2] = [1 << 43, 1 << 44];

/// Its first part has the number of no arrangement, so it fits nothing.
pub const PADDING: Placement = PART_SLOTS as u64 - 1;

/// Diagonals are numbered below this, among those of their colour.
pub const DIAGONALS: usize = 2 * MAX_N;

/// The numbers of the two diagonals through a square. The longest diagonals come first.
pub fn diagonals(size: usize, row: usize, column: usize) -> [usize; 2] {
    let rank = |line: usize, middle: usize| line.abs_diff(middle) - usize::from(line < middle);
    [2 * rank(row + column, size - 1), 2 * rank(row, column) + 1]
}

/// A diagonal's bit in a set of them.
pub fn diagonal_bit(number: usize) -> u64 {
    1 << (63 - number)
}

/// The number of parts, which decides where the fields of a placement lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub usize);

impl Layout {
    pub fn for_rows(rows: usize) -> Self {
        assert!(rows <= MAX_ROWS, "{rows} queens do not fit on a grid");
        Self(rows.div_ceil(3).max(2))
    }

    /// The bits that hold diagonals.
    pub fn diagonals(self) -> u64 {
        u64::MAX << if self.0 < 4 { 45 } else { 48 }
    }

    /// The bits that hold marks.
    pub fn marks(self) -> u64 {
        if self.0 < 4 { MARKS[0] | MARKS[1] } else { 0 }
    }

    #[inline(always)]
    pub fn choices(self) -> usize {
        if self.0 < 4 { MAX_CHOICES } else { 1 << 7 }
    }

    #[inline(always)]
    pub fn choice(self, placement: Placement) -> usize {
        (placement >> CHOICE_SHIFT) as usize & (self.choices() - 1)
    }
}

#[inline(always)]
pub fn part_shift(part: usize) -> usize {
    if part < 3 { 11 * part } else { 40 }
}

/// The number of a part's arrangement, counted over all parts.
#[inline(always)]
pub fn slot(placement: Placement, part: usize) -> usize {
    let slots = if part < 3 { PART_SLOTS } else { FOURTH_PART_SLOTS };
    part * PART_SLOTS + ((placement >> part_shift(part)) as usize & (slots - 1))
}
