//! What a player has on the board, and which of it is right.

use crate::deduce::state::State;
use crate::deduce::trail::Reason;
use crate::explain::{ArcMark, Corner, Fact, Place};
use crate::forced::forced_marks;
use crate::{Board, DotId, EdgeId, FaceId, Loop, Mark, Position, Puzzle};
use crate::{Solver, Stop, Stopped, Verdict};

/// A game in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The lines and crosses.
    pub position: Position,
    /// The arcs and the shading.
    pub notes: Vec<Note>,
    /// Where the last move was made.
    pub last: Option<Place>,
}

/// Something that a player has written down, other than a line or a cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// An arc at a corner.
    Arc(Corner, ArcMark),
    /// A face is inside the loop.
    Inside(FaceId),
    /// A face is outside the loop.
    Outside(FaceId),
}

impl From<Position> for Progress {
    fn from(position: Position) -> Self {
        Self { position, ..Self::default() }
    }
}

impl From<Note> for Fact {
    fn from(note: Note) -> Self {
        match note {
            Note::Arc(corner, arc) => Self::Arc(corner, arc),
            Note::Inside(face) => Self::Inside(face),
            Note::Outside(face) => Self::Outside(face),
        }
    }
}

impl Note {
    /// An arc in a face at a dot, if that is one of the face's corners.
    pub fn arc(board: &Board, face: FaceId, dot: DotId, arc: ArcMark) -> Option<Self> {
        let mut sides = board.sides(face).iter().filter(|&&side| board.ends(side).contains(&dot));
        Some(Self::Arc(Corner { face, dot, sides: [*sides.next()?, *sides.next()?] }, arc))
    }

    /// The face that it is written in.
    pub fn face(self) -> FaceId {
        match self {
            Self::Arc(Corner { face, .. }, _) | Self::Inside(face) | Self::Outside(face) => face,
        }
    }

    /// Adds it to what is known. It must be right.
    pub(super) fn give(self, state: &mut State) {
        state.because(Reason::Given);
        match self {
            Self::Arc(corner, arc) => {
                let mut darts = state.mesh.sides(corner.face).iter().map(|slot| slot.corner);
                let dart = darts.find(|&dart| state.mesh.darts[dart].dot == corner.dot);
                state.set_arc(dart.expect("the corner is the face's"), arc as u8);
            }
            Self::Inside(face) => state.tie_colours([state.mesh.outside, face], true),
            Self::Outside(face) => state.tie_colours([state.mesh.outside, face], false),
        }
    }
}

/// Progress, sorted into what reasoning may start from and what is wrong.
pub(super) struct Review {
    /// Marks that `solution` has, and notes that hold in every solution with those marks.
    pub right: Progress,
    pub solution: Loop,
    pub wrong_marks: Vec<(EdgeId, Mark)>,
    pub wrong_notes: Vec<Note>,
}

impl Review {
    /// `None` if the puzzle has no solution.
    pub fn of(
        puzzle: &Puzzle,
        verdict: &Verdict,
        progress: &Progress,
        stop: Stop,
    ) -> Result<Option<Self>, Stopped> {
        let mut solver = Solver::new();
        let solution = match verdict {
            Verdict::Unique(only) => only.clone(),
            Verdict::Multiple(first, _) => {
                nearest_solution(&mut solver, puzzle, &progress.position, first, stop)?
            }
            Verdict::None => return Ok(None),
        };
        let mark_of = |edge| Mark::line_if(solution.contains(edge));
        let (marks, wrong_marks): (Vec<_>, _) =
            progress.position.marks().partition(|&(edge, mark)| mark == mark_of(edge));
        let position: Position = marks.into_iter().chain(puzzle.givens().marks()).collect();
        let (mut notes, mut wrong_notes) = (Vec::new(), Vec::new());
        if !progress.notes.is_empty() {
            let forced = match verdict {
                Verdict::Unique(_) => {
                    puzzle.board().edges().map(|edge| (edge, mark_of(edge))).collect()
                }
                _ => forced_marks(&mut solver, puzzle, &position, [&solution; 2], stop)?,
            };
            let inside = colours(puzzle.board(), &forced);
            for &note in &progress.notes {
                let holds = match note {
                    Note::Arc(corner, arc) => {
                        arc_holds(&mut solver, puzzle, &forced, (corner, arc), stop)?
                    }
                    Note::Inside(face) => inside[face.index()],
                    Note::Outside(face) => inside[face.index()].map(|is_inside| !is_inside),
                };
                match holds {
                    Some(true) => notes.push(note),
                    Some(false) => wrong_notes.push(note),
                    None => {}
                }
            }
        }
        let right = Progress { position, notes, last: progress.last };
        Ok(Some(Self { right, solution, wrong_marks, wrong_notes }))
    }
}

/// A solution with all the marks, or else with each that can stand with those kept before it.
fn nearest_solution(
    solver: &mut Solver,
    puzzle: &Puzzle,
    position: &Position,
    any: &Loop,
    stop: Stop,
) -> Result<Loop, Stopped> {
    if let Some(solution) = solver.find_loop(puzzle, position, stop)? {
        return Ok(solution);
    }
    let (mut kept, mut nearest) = (Position::default(), any.clone());
    for (edge, mark) in position.marks() {
        kept.set(edge, Some(mark));
        if nearest.contains(edge) != (mark == Mark::Line) {
            match solver.find_loop(puzzle, &kept, stop)? {
                Some(solution) => nearest = solution,
                None => kept.set(edge, None),
            }
        }
    }
    Ok(nearest)
}

/// Whether each face is inside, where marks lead to it from the outside.
fn colours(board: &Board, marks: &Position) -> Vec<Option<bool>> {
    let mut inside = vec![None; board.face_count() + 1 + board.holes().len()];
    let mut pending = vec![(board.outside(), false)];
    while let Some((face, is_inside)) = pending.pop() {
        if inside[face.index()].replace(is_inside).is_some() {
            continue;
        }
        for &side in board.sides(face) {
            let Some(mark) = marks.mark(side) else { continue };
            let beyond = board.faces_beside(side).into_iter().filter(|&other| other != face);
            pending.extend(beyond.map(|other| (other, is_inside != (mark == Mark::Line))));
        }
    }
    inside
}

/// Whether an arc holds in the solutions that have the `forced` marks, if they agree on that.
fn arc_holds(
    solver: &mut Solver,
    puzzle: &Puzzle,
    forced: &Position,
    (Corner { sides, .. }, arc): (Corner, ArcMark),
    stop: Stop,
) -> Result<Option<bool>, Stopped> {
    let is_open = sides.iter().all(|&side| forced.mark(side).is_none());
    let (mut can_hold, mut can_fail) = (false, false);
    for lines in [[false, false], [false, true], [true, false], [true, true]] {
        let marks = sides.into_iter().zip(lines.map(Mark::line_if));
        // A side that is not forced takes either mark, so only two such need the solver.
        let is_possible = match is_open {
            true => {
                solver.find_loop(puzzle, &forced.marks().chain(marks).collect(), stop)?.is_some()
            }
            false => {
                marks.clone().all(|(side, mark)| forced.mark(side).is_none_or(|it| it == mark))
            }
        };
        let is_allowed = arc.allows(usize::from(lines[0]) + usize::from(lines[1]));
        *(if is_allowed { &mut can_hold } else { &mut can_fail }) |= is_possible;
    }
    Ok((can_hold != can_fail).then_some(can_hold))
}
