//! What a check can find, and how to say it.

use takegaki_words::{CHECK, Text, message};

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
        let about_clue = |id, face: FaceId, count: usize| {
            let clue = puzzle.clue(face).count().unwrap_or(0);
            message!(CHECK, id, clue, face = face_name(board, face), count)
        };
        let text = match *self {
            Self::TooManyLines { face, lines } => about_clue("too-many-lines", face, lines),
            Self::TooManyCrosses { face, room } => about_clue("too-many-crosses", face, room),
            Self::TooFewLines { face, lines } => about_clue("too-few-lines", face, lines),
            Self::Branch { dot, lines } => {
                message!(CHECK, "branch", count = lines, dot = dot_name(board, dot))
            }
            Self::DeadEnd { dot } => message!(CHECK, "dead-end", dot = dot_name(board, dot)),
            Self::SeveralLoops { ref loops } => {
                message!(CHECK, "several-loops", count = loops.len())
            }
            Self::ClosedEarly { ref edges } => message!(CHECK, "closed-early", count = edges.len()),
            Self::InNoSolution { edge, mark } => {
                let mark = if mark == Mark::Line { "line" } else { "cross" };
                message!(CHECK, "in-no-solution", mark, place = edge_place(board, edge))
            }
            Self::MarksConflict => message!(CHECK, "marks-conflict"),
            Self::NoSolution => message!(CHECK, "no-solution"),
            Self::NoLines => message!(CHECK, "no-lines"),
            Self::LooseEnds { ref dots } => message!(CHECK, "loose-ends", count = dots.len()),
            Self::UnmetClues { ref faces } => match faces[..] {
                [face] => about_clue("unmet-clue", face, 1),
                _ => message!(CHECK, "unmet-clues", count = faces.len()),
            },
        };
        text.into()
    }
}

fn cell_name((row, col): (usize, usize)) -> Text {
    message!(CHECK, "cell", row = row + 1, column = col + 1)
}

fn face_name(board: &Board, face: FaceId) -> Text {
    match board.grid() {
        Some(grid) => cell_name(grid.cell(face)),
        None => message!(CHECK, "face", number = face.index()),
    }
}

fn dot_name(board: &Board, dot: DotId) -> Text {
    let Some(grid) = board.grid() else { return message!(CHECK, "dot", number = dot.index()) };
    let (row, col) = grid.dot_place(dot);
    let corner = match (row == grid.rows(), col == grid.cols()) {
        (false, false) => "top-left",
        (false, true) => "top-right",
        (true, false) => "bottom-left",
        (true, true) => "bottom-right",
    };
    let cell = cell_name((row.min(grid.rows() - 1), col.min(grid.cols() - 1)));
    message!(CHECK, "corner-of-cell", corner, cell)
}

fn edge_place(board: &Board, edge: EdgeId) -> Text {
    let [from, to] = board.ends(edge);
    let Some(grid) = board.grid() else {
        return message!(CHECK, "between-dots", from = from.index(), to = to.index());
    };
    let (row, col) = grid.dot_place(from);
    let (side, cell) = match grid.dot_place(to).0 == row {
        true if row == grid.rows() => ("bottom", (row - 1, col)),
        true => ("top", (row, col)),
        false if col == grid.cols() => ("right", (row, col - 1)),
        false => ("left", (row, col)),
    };
    message!(CHECK, "beside-cell", side, cell = cell_name(cell))
}
