//! The board as Penpa+ shows it, which may be turned or mirrored from the way that it is stored.

use crate::edges::Way;

/// Penpa+ turns the board clockwise first, and then mirrors it.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    /// From 0 to 359.
    pub degrees: i64,
    pub mirrors_columns: bool,
    pub mirrors_rows: bool,
}

/// Takes places on the stored board, as row and column, to the board that is shown.
pub(super) struct View {
    stored: [usize; 2],
    orientation: Orientation,
}

impl View {
    pub fn new(stored: [usize; 2], orientation: Orientation) -> Self {
        Self { stored, orientation }
    }

    /// The rows and columns that are shown.
    pub fn size(&self) -> [usize; 2] {
        let [rows, cols] = self.stored;
        if self.orientation.degrees % 180 < 90 { [rows, cols] } else { [cols, rows] }
    }

    pub fn cell(&self, [row, col]: [usize; 2]) -> Option<[usize; 2]> {
        let (a, b) = (self.dot([row, col])?, self.dot([row + 1, col + 1])?);
        Some([a[0].min(b[0]), a[1].min(b[1])])
    }

    /// An edge is given by its way and its top left dot.
    pub fn edge(&self, way: Way, [row, col]: [usize; 2]) -> Option<(Way, [usize; 2])> {
        let far = if way == Way::Down { [row + 1, col] } else { [row, col + 1] };
        let (a, b) = (self.dot([row, col])?, self.dot(far)?);
        Some((if a[0] == b[0] { Way::Across } else { Way::Down }, a.min(b)))
    }

    fn dot(&self, [mut row, mut col]: [usize; 2]) -> Option<[usize; 2]> {
        let [mut rows, mut cols] = self.stored;
        if row > rows || col > cols {
            return None;
        }
        for _ in 0..self.orientation.degrees / 90 {
            (row, col, rows, cols) = (col, rows - row, cols, rows);
        }
        Some([
            if self.orientation.mirrors_rows { rows - row } else { row },
            if self.orientation.mirrors_columns { cols - col } else { col },
        ])
    }
}
