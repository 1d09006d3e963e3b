//! An answer to a puzzle, apart from that puzzle: a list of edges, the cells inside, or a drawing.
//!
//! Only lines are taken from it, so that it cannot change the clues by which it is judged.

mod lists;
mod rows;

use serde_json::Value;
use takegaki_slitherlink::{Board, DotId, EdgeId, Mark, Position};

use crate::edges::Way;
use crate::error::counted;
use crate::grid::frame::is_dot_line;
use crate::text::DrawnMarks;

/// Why a text has no answer that could be judged on a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnfitAnswer(String);

/// An answer as it was written, which may not fit the board.
enum Written {
    /// Each edge has the numbers of two dots.
    Numbered(Vec<[i64; 2]>),
    /// Each edge has the row and the column of two dots.
    Placed(Vec<[[i64; 2]; 2]>),
    /// Whether each cell is inside, by rows.
    Rows(Vec<Vec<bool>>),
    /// Whether each face is inside.
    Faces(Vec<bool>),
    Drawing(DrawnMarks),
}

/// An answer, after the offset at which it ends in the text.
type Found = (usize, Written);

/// Finds the answer in a text, which may have any words round it, and gives its marks.
///
/// Of several answers the last counts, or the last within the last `<answer>` tags. Whether one is
/// right plays no part in that choice.
///
/// ```
/// use takegaki_formats::read_answer;
/// use takegaki_slitherlink::Board;
///
/// let board = Board::square(2, 2)?;
/// let cells = read_answer("Only the first cell is inside:\n1 0\n0 0", &board)?;
/// assert_eq!(cells, read_answer("[[0, 1], [1, 4], [4, 3], [3, 0]]", &board)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is none, or it has another size than the board, or an edge that the board lacks.
pub fn read_answer(text: &str, board: &Board) -> Result<Position, UnfitAnswer> {
    let text = &tagged(text).replace("\r\n", "\n").replace('\r', "\n");
    let found = match serde_json::from_str(text) {
        // A reply or a puzzle has other lists too.
        Ok(Value::Object(fields)) => {
            let list =
                ["lines", "loop"].iter().find_map(|&key| lists::written(fields.get(key)?, board));
            list.or_else(|| last_in(fields.get("answer")?.as_str()?, board))
        }
        _ if crate::is_inline(text.trim()) && !text.trim().starts_with(['[', '{'])
            || text.starts_with("pzprv3") =>
        {
            return marks_of_puzzle(text, board);
        }
        _ => last_in(text, board),
    };
    let none = "No answer was found: give a list of edges, rows of 1 for inside and 0 for outside, \
                or a drawing with its dots.";
    found.ok_or_else(|| UnfitAnswer(none.into()))?.marks(board)
}

/// What stands in the last `<answer>` tags, or else after any `<think>` part.
fn tagged(text: &str) -> &str {
    let text = text.rsplit_once("</think>").map_or(text, |(_, after)| after);
    let inside =
        text.rsplit_once("</answer>").and_then(|(before, _)| before.rsplit_once("<answer>"));
    inside.map_or(text, |(_, answer)| answer)
}

fn last_in(text: &str, board: &Board) -> Option<Written> {
    let all = rows::find(text).into_iter().chain(drawings(text)).chain(lists::find(text, board));
    all.max_by_key(|(end, written)| (written.could_be_whole(board), *end)).map(|(_, last)| last)
}

/// A drawing is a run of lines in which every other one has the dots.
fn drawings(text: &str) -> Vec<Found> {
    let lines: Vec<_> = text.split('\n').collect();
    let (mut found, mut first) = (Vec::new(), 0);
    while first < lines.len() {
        let dotted = lines[first..].iter().step_by(2).take_while(|line| is_dot_line(line)).count();
        let drawn = &lines[first..first + (2 * dotted).saturating_sub(1)];
        if let Some(marks) = DrawnMarks::read(drawn) {
            found.push((end_of(drawn[drawn.len() - 1], text), Written::Drawing(marks)));
        }
        first += drawn.len().max(1);
    }
    found
}

/// The offset at which a slice of the text ends.
fn end_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr() + part.len()
}

/// The marks in a link or another program's file.
fn marks_of_puzzle(text: &str, board: &Board) -> Result<Position, UnfitAnswer> {
    let document = crate::read(text)
        .map_err(|error| UnfitAnswer(format!("The answer cannot be read: {error}.")))?;
    match document.puzzle.board() == board {
        true => Ok(document.position),
        false => Err(UnfitAnswer("The answer is on another board than the puzzle.".into())),
    }
}

impl Written {
    /// It is not if it may just be a remark on a few edges or cells, or the puzzle said again.
    fn could_be_whole(&self, board: &Board) -> bool {
        const SHORTEST_LOOP: usize = 3;
        let least_rows = board.grid().map_or(2, |grid| grid.rows().min(2));
        match self {
            Self::Numbered(edges) => edges.len() >= SHORTEST_LOOP,
            Self::Placed(edges) => edges.len() >= SHORTEST_LOOP,
            Self::Rows(rows) => rows.len() >= least_rows,
            Self::Faces(faces) => faces.len() == board.face_count(),
            Self::Drawing(drawing) => drawing.marks.iter().any(|&(.., mark)| mark == Mark::Line),
        }
    }

    fn marks(self, board: &Board) -> Result<Position, UnfitAnswer> {
        let numbered = |dot: i64| usize::try_from(dot).ok().filter(|&dot| dot < board.dot_count());
        let placed = |[row, col]: [i64; 2]| {
            let (grid, row, col) = (board.grid()?, row.try_into().ok()?, col.try_into().ok()?);
            (row <= grid.rows() && col <= grid.cols()).then(|| grid.dot(row, col))
        };
        match self {
            Self::Numbered(edges) => lines(&edges, board, |dot| numbered(dot).map(DotId::new)),
            Self::Placed(edges) => lines(&edges, board, placed),
            Self::Rows(rows) => outline_of_rows(&rows, board),
            Self::Faces(faces) => outline_of_faces(&faces, board),
            Self::Drawing(drawing) => {
                require_size([drawing.rows, drawing.cols], board)?;
                let on_board = |&(way, row, col, mark): &(Way, _, _, _)| {
                    way.edge(board, row, col).map(|edge| Ok((edge, mark))).or_else(|| {
                        (mark == Mark::Line).then(|| Err(off_board("The drawing has a line that")))
                    })
                };
                drawing.marks.iter().filter_map(on_board).collect()
            }
        }
    }
}

fn off_board(line: &str) -> UnfitAnswer {
    UnfitAnswer(format!("{line} is not an edge of the board."))
}

fn lines<T: Copy + std::fmt::Debug>(
    edges: &[[T; 2]],
    board: &Board,
    dot: impl Fn(T) -> Option<DotId>,
) -> Result<Position, UnfitAnswer> {
    let line = |ends: &[T; 2]| {
        let edge = dot(ends[0]).zip(dot(ends[1])).and_then(|(a, b)| board.edge_between(a, b));
        edge.map(|edge| (edge, Mark::Line)).ok_or_else(|| off_board(&format!("{ends:?}")))
    };
    edges.iter().map(line).collect()
}

fn require_size([rows, cols]: [usize; 2], board: &Board) -> Result<(), UnfitAnswer> {
    let size = |rows, cols| format!("{} and {}", counted(rows, "row"), counted(cols, "column"));
    let wanted = match board.grid() {
        Some(grid) if [grid.rows(), grid.cols()] == [rows, cols] => return Ok(()),
        Some(grid) => size(grid.rows(), grid.cols()),
        None => "no rows: give a list of edges".into(),
    };
    Err(UnfitAnswer(format!("The answer has {}, but the board has {wanted}.", size(rows, cols))))
}

fn outline_of_rows(rows: &[Vec<bool>], board: &Board) -> Result<Position, UnfitAnswer> {
    if let (None, [faces]) = (board.grid(), rows) {
        return outline_of_faces(faces, board);
    }
    let cols = rows[0].len();
    if let Some(uneven) = rows.iter().position(|row| row.len() != cols) {
        let (row, cells) = (uneven + 1, counted(rows[uneven].len(), "cell"));
        return Err(UnfitAnswer(format!(
            "Row {row} of the answer has {cells}, and row 1 has {cols}."
        )));
    }
    require_size([rows.len(), cols], board)?;
    // Before the first row or column, the index wraps round to one past the last.
    let is_inside =
        |row: usize, col: usize| rows.get(row).and_then(|it| it.get(col)) == Some(&true);
    let mut position = Position::default();
    for (row, col) in (0..=rows.len()).flat_map(|row| (0..=cols).map(move |col| (row, col))) {
        let (above, left) =
            (is_inside(row.wrapping_sub(1), col), is_inside(row, col.wrapping_sub(1)));
        for (way, is_beyond_inside) in [(Way::Across, above), (Way::Down, left)] {
            if is_inside(row, col) != is_beyond_inside {
                let edge = way.edge(board, row, col);
                let edge = edge.ok_or_else(|| off_board("A side of the cells that are inside"))?;
                position.set(edge, Some(Mark::Line));
            }
        }
    }
    Ok(position)
}

fn outline_of_faces(is_inside: &[bool], board: &Board) -> Result<Position, UnfitAnswer> {
    if is_inside.len() != board.face_count() {
        let (given, wanted) = (counted(is_inside.len(), "cell"), board.face_count());
        return Err(UnfitAnswer(format!("The answer has {given}, but the board has {wanted}.")));
    }
    let mut is_line = vec![false; board.edge_count()];
    for face in board.faces().filter(|face| is_inside[face.index()]) {
        board.sides(face).iter().for_each(|side| is_line[side.index()] ^= true);
    }
    let is_line = |edge: &EdgeId| is_line[edge.index()];
    Ok(board.edges().filter(is_line).map(|edge| (edge, Mark::Line)).collect())
}
