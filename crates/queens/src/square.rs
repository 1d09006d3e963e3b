//! A square, and its name in chess notation.

use std::fmt::{self, Write};

/// A square of the board. Row 0 is at the top and column 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from zero, downwards.
    pub row: u32,
    /// Counted from zero, to the right.
    pub column: u32,
}

impl Square {
    /// The square at `row` and `column`.
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The square's name on an `n` by `n` board, which it must lie on. As in chess, `a1` is at
    /// the bottom left. After `z` the files go on `aa`, `ab` and so forth.
    ///
    /// ```
    /// use takegaki_queens::Square;
    ///
    /// assert_eq!(Square::new(7, 0).chess_name(8).to_string(), "a1");
    /// assert_eq!(Square::new(0, 27).chess_name(30).to_string(), "ab30");
    /// ```
    pub fn chess_name(self, n: usize) -> impl fmt::Display {
        fmt::from_fn(move |out| {
            write_file(self.column, out)?;
            write!(out, "{}", n - self.row as usize)
        })
    }
}

fn write_file(column: u32, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    if column >= 26 {
        write_file(column / 26 - 1, out)?;
    }
    out.write_char(char::from(b'a' + (column % 26) as u8))
}
