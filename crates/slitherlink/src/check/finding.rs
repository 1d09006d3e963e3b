//! What a check can find, and how to say it.

use crate::{Board, DotId, EdgeId, FaceId, Mark, Puzzle};

/// One reason why a position is not a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Finding {
    /// A face has more `lines` than its clue.
    TooManyLines { face: FaceId, lines: usize },
    /// A face has only `room` sides without a cross, which is fewer than its clue.
    TooManyCrosses { face: FaceId, room: usize },
    /// The loop is closed, and a face has fewer `lines` than its clue.
    TooFewLines { face: FaceId, lines: usize },
    /// More than two lines meet at a dot.
    Branch { dot: DotId, lines: usize },
    /// A line ends at a dot whose other edges are all crossed.
    DeadEnd { dot: DotId },
    /// There is more than one closed loop. The longest comes first.
    SeveralLoops { loops: Vec<Vec<EdgeId>> },
    /// These edges close a loop that leaves other lines out.
    ClosedEarly { edges: Vec<EdgeId> },
    /// No solution has this mark.
    InNoSolution { edge: EdgeId, mark: Mark },
    /// Each mark is in some solution, but no solution has them all.
    MarksConflict,
    /// The puzzle itself cannot be solved.
    NoSolution,
    /// No line is drawn yet.
    NoLines,
    /// A line ends at each of these dots, and can go on.
    LooseEnds { dots: Vec<DotId> },
    /// These clues need more lines, and have room for them.
    UnmetClues { faces: Vec<FaceId> },
}

impl Finding {
    /// The face whose clue is broken, if that is the mistake.
    pub fn face(&self) -> Option<FaceId> {
        match *self {
            Self::TooManyLines { face, .. }
            | Self::TooManyCrosses { face, .. }
            | Self::TooFewLines { face, .. } => Some(face),
            _ => None,
        }
    }

    /// The dot where a rule is broken, if that is the mistake.
    pub fn dot(&self) -> Option<DotId> {
        match *self {
            Self::Branch { dot, .. } | Self::DeadEnd { dot } => Some(dot),
            _ => None,
        }
    }

    /// The edges at fault: a wrong mark, a loop closed early, or all loops but the longest.
    pub fn edges(&self) -> Vec<EdgeId> {
        match self {
            Self::SeveralLoops { loops } => loops.iter().skip(1).flatten().copied().collect(),
            Self::ClosedEarly { edges } => edges.clone(),
            Self::InNoSolution { edge, .. } => vec![*edge],
            _ => Vec::new(),
        }
    }

    /// A sentence for the player. Rows and columns count from 1; faces and dots of other boards
    /// have their numbers from the input, which count from 0.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        let board = puzzle.board();
        let clue = |face: &FaceId| {
            format!("{} in {}", puzzle.clue(*face).count().unwrap_or(0), face_name(board, *face))
        };
        match self {
            Self::TooManyLines { face, lines } => {
                format!("The {} has {} round it.", clue(face), counted(*lines, "line"))
            }
            Self::TooManyCrosses { face, room } => {
                format!("Crosses leave the {} room for {}.", clue(face), counted(*room, "line"))
            }
            Self::TooFewLines { face, lines } => {
                format!(
                    "The loop is closed, but the {} has {}.",
                    clue(face),
                    counted(*lines, "line")
                )
            }
            Self::Branch { dot, lines } => {
                format!("The line branches: {lines} lines meet at {}.", dot_name(board, *dot))
            }
            Self::DeadEnd { dot } => {
                format!("The line has a dead end at {}.", dot_name(board, *dot))
            }
            Self::SeveralLoops { loops } => match loops.len() {
                2 => "There are two loops, and a solution has only one.".into(),
                count => format!("There are {count} loops, and a solution has only one."),
            },
            Self::ClosedEarly { edges } => {
                format!(
                    "A loop of {} is closed, but other lines are not on it.",
                    counted(edges.len(), "line")
                )
            }
            Self::InNoSolution { edge, mark } => {
                let mark = if *mark == Mark::Line { "line" } else { "cross" };
                format!("No solution has the {mark} {}.", edge_place(board, *edge))
            }
            Self::MarksConflict => {
                "Each mark is in some solution, but no solution has them all.".into()
            }
            Self::NoSolution => "The puzzle has no solution.".into(),
            Self::NoLines => "No line is drawn yet.".into(),
            Self::LooseEnds { dots } => {
                format!("The line has {}.", counted(dots.len(), "loose end"))
            }
            Self::UnmetClues { faces } => match &faces[..] {
                [face] => format!("The {} needs more lines.", clue(face)),
                _ => format!("{} clues need more lines.", faces.len()),
            },
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

fn cell_name((row, col): (usize, usize)) -> String {
    format!("row {}, column {}", row + 1, col + 1)
}

fn face_name(board: &Board, face: FaceId) -> String {
    board.grid().map_or_else(|| format!("face {}", face.index()), |grid| cell_name(grid.cell(face)))
}

fn dot_name(board: &Board, dot: DotId) -> String {
    let Some(grid) = board.grid() else { return format!("dot {}", dot.index()) };
    let (row, col) = grid.dot_place(dot);
    let height = if row == grid.rows() { "bottom" } else { "top" };
    let side = if col == grid.cols() { "right" } else { "left" };
    let cell = (row.min(grid.rows() - 1), col.min(grid.cols() - 1));
    format!("the {height} {side} corner of {}", cell_name(cell))
}

fn edge_place(board: &Board, edge: EdgeId) -> String {
    let [from, to] = board.ends(edge);
    let Some(grid) = board.grid() else {
        return format!("between dots {} and {}", from.index(), to.index());
    };
    let (row, col) = grid.dot_place(from);
    let (side, cell) = match grid.dot_place(to).0 == row {
        true if row == grid.rows() => ("below", (row - 1, col)),
        true => ("above", (row, col)),
        false if col == grid.cols() => ("right of", (row, col - 1)),
        false => ("left of", (row, col)),
    };
    format!("{side} {}", cell_name(cell))
}
