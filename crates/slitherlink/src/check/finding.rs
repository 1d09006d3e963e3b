//! What a check can find, and how to say it.

use std::collections::BTreeSet;

use takegaki_words::{CHECK, Text, message};

use crate::{Board, DotId, EdgeId, FaceId, Mark, Measure, Puzzle};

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
    /// What a variant's number counts lies between `least` and `most`, where no value is right.
    WrongCount { face: FaceId, least: usize, most: usize },
    /// A sheep is outside the loop, or a wolf inside.
    WrongSide { face: FaceId },
    /// The marks put a sheep and a wolf on the same side of the loop, or two alike on different sides.
    SidesDisagree { faces: [FaceId; 2] },
    /// The loop must visit this dot, and cannot.
    MissedDot { dot: DotId },
    /// The loop must visit these dots, and still can.
    UnvisitedDots { dots: Vec<DotId> },
    /// The setter gave this edge the `mark`, and the position has the other.
    AgainstGiven { edge: EdgeId, mark: Mark },
    /// These numbers are all wrong, in a row or a column that has one liar. `group` counts the rows
    /// that have cells, and then the columns.
    SeveralLiars { group: usize, faces: Vec<FaceId> },
    /// These are all the numbers of such a row or column, and all are right.
    NoLiar { group: usize, faces: Vec<FaceId> },
}

impl Finding {
    /// The face whose clue is broken, if that is the mistake.
    pub fn face(&self) -> Option<FaceId> {
        match *self {
            Self::TooManyLines { face, .. }
            | Self::TooManyCrosses { face, .. }
            | Self::TooFewLines { face, .. }
            | Self::WrongCount { face, .. }
            | Self::WrongSide { face } => Some(face),
            _ => None,
        }
    }

    /// The faces at fault: that [one](Self::face), or several whose clues cannot hold together.
    pub fn faces(&self) -> Vec<FaceId> {
        match self {
            Self::SidesDisagree { faces } => faces.to_vec(),
            Self::SeveralLiars { faces, .. } | Self::NoLiar { faces, .. } => faces.clone(),
            _ => self.face().into_iter().collect(),
        }
    }

    /// The dot where a rule is broken, if that is the mistake.
    pub fn dot(&self) -> Option<DotId> {
        match *self {
            Self::Branch { dot, .. } | Self::DeadEnd { dot } | Self::MissedDot { dot } => Some(dot),
            _ => None,
        }
    }

    /// The edges at fault: a wrong mark, a loop closed early, or all loops but the longest.
    pub fn edges(&self) -> Vec<EdgeId> {
        match self {
            Self::SeveralLoops { loops } => loops.iter().skip(1).flatten().copied().collect(),
            Self::ClosedEarly { edges } => edges.clone(),
            Self::InNoSolution { edge, .. } | Self::AgainstGiven { edge, .. } => vec![*edge],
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
        let about_mark = |id, edge, mark| {
            let mark = if mark == Mark::Line { "line" } else { "cross" };
            message!(CHECK, id, mark, place = edge_place(board, edge))
        };
        let animal = |face| if puzzle.clue(face).inside() == Some(true) { "sheep" } else { "wolf" };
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
            Self::InNoSolution { edge, mark } => about_mark("in-no-solution", edge, mark),
            Self::MarksConflict => message!(CHECK, "marks-conflict"),
            Self::NoSolution => message!(CHECK, "no-solution"),
            Self::NoLines => message!(CHECK, "no-lines"),
            Self::LooseEnds { ref dots } => message!(CHECK, "loose-ends", count = dots.len()),
            Self::UnmetClues { ref faces } => match faces[..] {
                [face] => about_clue("unmet-clue", face, 1),
                _ => message!(CHECK, "unmet-clues", count = faces.len()),
            },
            Self::WrongCount { face, least, most } => wrong_count(puzzle, face, least, most),
            Self::WrongSide { face } => {
                message!(CHECK, "wrong-side", animal = animal(face), face = face_name(board, face))
            }
            Self::SidesDisagree { faces: [a, b] } => {
                let (first, second) = (face_name(board, a), face_name(board, b));
                let (sheep, wolf) = (animal(a) == "sheep", animal(b) == "wolf");
                let (pair, [first, second]) = match (sheep, wolf) {
                    (true, false) => ("sheep", [first, second]),
                    (false, true) => ("wolves", [first, second]),
                    (true, true) => ("mixed", [first, second]),
                    (false, false) => ("mixed", [second, first]),
                };
                message!(CHECK, "sides-disagree", pair, first, second)
            }
            Self::MissedDot { dot } => message!(CHECK, "missed-dot", dot = dot_name(board, dot)),
            Self::UnvisitedDots { ref dots } => {
                message!(CHECK, "unvisited-dots", count = dots.len())
            }
            Self::AgainstGiven { edge, mark } => about_mark("against-given", edge, mark),
            Self::SeveralLiars { group, ref faces } => {
                message!(
                    CHECK,
                    "several-liars",
                    count = faces.len(),
                    group = group_name(board, group)
                )
            }
            Self::NoLiar { group, ref faces } => {
                message!(CHECK, "no-liar", count = faces.len(), group = group_name(board, group))
            }
        };
        text.into()
    }
}

fn wrong_count(puzzle: &Puzzle, face: FaceId, least: usize, most: usize) -> Text {
    let allowed = puzzle.count(face).map(|count| count.allowed).unwrap_or_default();
    let (bound, count) = match least {
        _ if least == most => ("exactly", least),
        _ if allowed.iter().all(|value| usize::from(value) < least) => ("least", least),
        _ => ("most", most),
    };
    let id = match puzzle.rules().measure() {
        Measure::Sides => "wrong-sides",
        Measure::Corners => "wrong-corners",
        Measure::Visits => "wrong-visits",
    };
    let sides = puzzle.board().sides(face).len();
    let right: Vec<_> = allowed.iter().filter(|&value| usize::from(value) <= sides).collect();
    let (low, high) = (right.first().map_or(0, |&it| it), right.last().map_or(0, |&it| it));
    let (clue, face) = (puzzle.clue(face).count().unwrap_or(0), face_name(puzzle.board(), face));
    message!(CHECK, id, clue, face, bound, count, choices = right.len(), low, high)
}

/// The rows that have cells come first, and then the columns.
fn group_name(board: &Board, group: usize) -> Text {
    let cells = board.faces().filter_map(|face| Some(board.grid()?.cell(face)));
    let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = cells.unzip();
    match rows.iter().nth(group) {
        Some(row) => message!(CHECK, "row", row = row + 1),
        None => {
            let column = columns.iter().nth(group - rows.len()).map_or(0, |column| column + 1);
            message!(CHECK, "column", column)
        }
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

/// Where an edge is, as in "above row 1, column 2".
pub fn edge_place(board: &Board, edge: EdgeId) -> Text {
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
