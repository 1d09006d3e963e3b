//! The edges of a square board as two tables, the way most formats list them.

use takegaki_slitherlink::{Board, DotId, EdgeId, Grid, Mark, Position};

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

/// Marks the edge between two dots, which the input gives by their numbers at `place`.
pub(crate) fn add(
    position: &mut Position,
    board: &Board,
    ([a, b], mark): ([usize; 2], Mark),
    place: &str,
) -> Parsed<()> {
    let refuse = |why| Fault::at(place, format!("[{a}, {b}] is {why}"));
    let exists = a.max(b) < board.dot_count();
    let edge = exists.then(|| board.edge_between(DotId::new(a), DotId::new(b))).flatten();
    let edge = edge.ok_or_else(|| refuse("not an edge of the board"))?;
    if position.mark(edge).is_some_and(|earlier| earlier != mark) {
        return Err(refuse("both a line and a cross"));
    }
    position.set(edge, Some(mark));
    Ok(())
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
