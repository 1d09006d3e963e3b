//! The rows and columns of a square board.

use super::{DotId, EdgeId, FaceId};

/// The layout of a square board, which may have cells left out.
///
/// Dot (r, c) has the index `r * (cols + 1) + c`, whether or not an edge reaches it. Faces are the
/// cells that are present, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// The cell of each face, as `row * cols + col`; `None` when no cell is left out.
    pub(super) cells: Option<Vec<u32>>,
}

impl Grid {
    /// The number of rows of cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether no cell is left out.
    pub fn is_full(&self) -> bool {
        self.cells.is_none()
    }

    /// The face in a cell, or `None` if the cell is left out or off the board.
    pub fn face(&self, row: usize, col: usize) -> Option<FaceId> {
        if row >= self.rows || col >= self.cols {
            return None;
        }
        let cell = row * self.cols + col;
        match &self.cells {
            None => Some(FaceId::new(cell)),
            Some(cells) => cells.binary_search(&(cell as u32)).ok().map(FaceId::new),
        }
    }

    /// The row and column of a face that can hold a clue.
    pub fn cell(&self, face: FaceId) -> (usize, usize) {
        let cell = self.cells.as_ref().map_or(face.index(), |cells| cells[face.index()] as usize);
        (cell / self.cols, cell % self.cols)
    }

    /// The dot at the top left of cell (`row`, `col`); both may be one past the last cell.
    pub fn dot(&self, row: usize, col: usize) -> DotId {
        DotId::new(row * (self.cols + 1) + col)
    }

    /// The row and column of a dot.
    pub fn dot_place(&self, dot: DotId) -> (usize, usize) {
        (dot.index() / (self.cols + 1), dot.index() % (self.cols + 1))
    }

    pub(super) fn face_count(&self) -> usize {
        self.cells.as_ref().map_or(self.rows * self.cols, Vec::len)
    }

    // A full grid numbers its edges by formula: first those across, then those down, each in
    // reading order. So it can be read, solved and written without building its graph.

    /// On a full grid, the edge from dot (`row`, `col`) to the right.
    #[inline]
    pub(crate) fn across(&self, row: usize, col: usize) -> EdgeId {
        EdgeId::new(row * self.cols + col)
    }

    /// On a full grid, the edge from dot (`row`, `col`) downwards.
    #[inline]
    pub(crate) fn down(&self, row: usize, col: usize) -> EdgeId {
        EdgeId::new((self.rows + 1) * self.cols + row * (self.cols + 1) + col)
    }

    pub(super) fn full_edge_count(&self) -> usize {
        self.down(self.rows, 0).index()
    }

    #[inline]
    pub(crate) fn full_ends(&self, edge: EdgeId) -> [DotId; 2] {
        let (from, step) = match edge.index().checked_sub(self.down(0, 0).index()) {
            Some(dot) => (dot, self.cols + 1),
            None => (edge.index() + (edge.index() as u32 / self.cols as u32) as usize, 1),
        };
        [DotId::new(from), DotId::new(from + step)]
    }
}
