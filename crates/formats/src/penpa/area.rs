//! How Penpa+ numbers the points of a square grid.

use crate::edges::Way;

/// The cells that Penpa+ keeps beyond each side of what it shows.
const PADDING: usize = 2;

/// A padded grid, numbered four times over in reading order: its cells, the dot at the bottom right
/// of each, the middles of their bottom edges, and the middles of their right edges.
pub(super) struct Area {
    stride: usize,
    cells: usize,
    /// The board's first row and column.
    origin: [usize; 2],
}

impl Area {
    /// An area whose board starts at the first cell that is shown.
    pub fn new(rows: usize, cols: usize) -> Self {
        let stride = cols + 2 * PADDING;
        Self { stride, cells: stride * (rows + 2 * PADDING), origin: [PADDING; 2] }
    }

    /// Makes the board the least rectangle round some cells, and returns its rows and columns.
    pub fn enclose(&mut self, cells: &[usize]) -> Option<[usize; 2]> {
        let rows = cells.iter().map(|cell| cell / self.stride);
        let cols = cells.iter().map(|cell| cell % self.stride);
        let [top, left] = [rows.clone().min()?, cols.clone().min()?];
        let size = [rows.max()? + 1 - top, cols.max()? + 1 - left];
        self.origin = [top, left];
        (top > 0 && left > 0 && cells.iter().all(|&cell| cell < self.cells)).then_some(size)
    }

    pub fn cell(&self, row: usize, col: usize) -> usize {
        (self.origin[0] + row) * self.stride + self.origin[1] + col
    }

    /// The dot at the top left of a cell.
    pub fn dot(&self, row: usize, col: usize) -> usize {
        self.cells + self.cell(row, col) - self.stride - 1
    }

    /// The middle of the edge that leaves a dot.
    pub fn middle(&self, way: Way, row: usize, col: usize) -> usize {
        match way {
            Way::Across => 2 * self.cells + self.cell(row, col) - self.stride,
            Way::Down => 3 * self.cells + self.cell(row, col) - 1,
        }
    }

    /// The inverse of [`Self::cell`].
    pub fn cell_at(&self, index: usize) -> Option<[usize; 2]> {
        let offset = index.checked_sub(self.cell(0, 0)).filter(|_| index < self.cells)?;
        Some([offset / self.stride, offset % self.stride])
    }

    /// The edge that joins two dots, as its way and its first dot's row and column.
    pub fn edge_between(&self, a: usize, b: usize) -> Option<(Way, [usize; 2])> {
        let way = match a.abs_diff(b) {
            1 => Way::Across,
            step if step == self.stride => Way::Down,
            _ => return None,
        };
        Some((way, self.cell_at(a.min(b).checked_sub(self.cells - self.stride - 1)?)?))
    }

    /// The inverse of [`Self::middle`].
    pub fn edge_at(&self, middle: usize) -> Option<(Way, [usize; 2])> {
        match middle / self.cells {
            2 => Some((Way::Across, self.cell_at(middle % self.cells + self.stride)?)),
            3 => Some((Way::Down, self.cell_at(middle % self.cells + 1)?)),
            _ => None,
        }
    }
}
