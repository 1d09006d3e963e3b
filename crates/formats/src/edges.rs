//! The edges of a square board as two tables, the way most formats list them.

use takegaki_slitherlink::{Board, EdgeId, Grid, Mark, Position};

use crate::error::{Fault, Parsed, quote};

/// Which way an edge leaves its top left dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Across,
    Down,
}

impl Way {
    /// The rows and columns of the table of such edges, on a board of so many cells.
    pub fn table(self, rows: usize, cols: usize) -> [usize; 2] {
        match self {
            Self::Across => [rows + 1, cols],
            Self::Down => [rows, cols + 1],
        }
    }

    /// The edge that leaves dot (`row`, `col`) this way, if the board has it.
    pub fn edge(self, board: &Board, row: usize, col: usize) -> Option<EdgeId> {
        let grid = board.grid()?;
        let (far_row, far_col) = if self == Self::Down { (row + 1, col) } else { (row, col + 1) };
        if far_row > grid.rows() || far_col > grid.cols() {
            return None;
        }
        board.edge_between(grid.dot(row, col), grid.dot(far_row, far_col))
    }

    /// Adds a table of marks, given in reading order, to a position.
    pub fn place(self, marks: &[Option<Mark>], board: &Board, position: &mut Position) {
        let Some(grid) = board.grid() else { return };
        let [_, width] = self.table(grid.rows(), grid.cols());
        for (index, &mark) in marks.iter().enumerate().filter(|(_, mark)| mark.is_some()) {
            if let Some(edge) = self.edge(board, index / width, index % width) {
                position.set(edge, mark);
            }
        }
    }

    /// Appends the table as pzprv3 and Kanpen files have it.
    pub fn write(self, board: &Board, grid: &Grid, position: &Position, text: &mut String) {
        let [rows, cols] = self.table(grid.rows(), grid.cols());
        for row in 0..rows {
            text.push('\n');
            for col in 0..cols {
                let edge = (!position.is_empty()).then(|| self.edge(board, row, col)).flatten();
                text.push_str(match edge.and_then(|edge| position.mark(edge)) {
                    Some(Mark::Line) => "1 ",
                    Some(Mark::Cross) => "-1 ",
                    None => "0 ",
                });
            }
        }
    }
}

/// Reads an entry of a table of edges.
pub(crate) fn mark(word: &str) -> Parsed<Option<Mark>> {
    match word {
        "1" | "-" | "|" => Ok(Some(Mark::Line)),
        "-1" | "x" | "X" => Ok(Some(Mark::Cross)),
        "0" | "." => Ok(None),
        _ => Err(Fault::at(
            word,
            format!("expected 1 (a line), -1 (a cross) or 0 for an edge, found {}", quote(word)),
        )),
    }
}
