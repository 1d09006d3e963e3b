//! A puzzle that is fit to print.

use takegaki_slitherlink::explain::{Explainer, Fact, Level, Place, Step, Technique};
use takegaki_slitherlink::{EdgeId, FaceId, Loop, Mark, Position, Puzzle, Stopped, Verdict};

use crate::figure::Layout;
use crate::scene::Vec2;
use crate::{Accent, Figure, Frame, frames};

/// A puzzle that is proved to have one solution, with its level and its credits.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it is called.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    pub(super) puzzle: Puzzle,
    pub(super) solution: Loop,
    pub(super) level: Level,
    pub(super) first_moves: FirstMoves,
    /// The size of its board, and the width of the narrowest cell, in the units of its scene.
    pub(super) size: Vec2,
    pub(super) cell: f32,
}

/// Why a puzzle cannot be in a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EntryError {
    #[error("it has no solution")]
    NoSolution,
    #[error("it has several solutions")]
    SeveralSolutions,
    #[error("its board has over {} faces, which no page can show", Entry::MAX_FACES)]
    TooLarge,
    #[error("out of time")]
    Stopped(#[from] Stopped),
}

impl Entry {
    /// The largest board: 200 by 200 cells fill a poster.
    pub const MAX_FACES: usize = 40_000;

    /// Solves and grades a puzzle. It gives up once `stop` says true.
    ///
    /// # Errors
    ///
    /// If it has no solution or several, is too large, or is stopped.
    pub fn new(puzzle: Puzzle, stop: &dyn Fn() -> bool) -> Result<Self, EntryError> {
        if puzzle.board().face_count() > Self::MAX_FACES {
            return Err(EntryError::TooLarge);
        }
        let explanation = Explainer::new().until(stop).explain(&puzzle)?;
        let (solution, grade) = match (explanation.verdict(), explanation.grade()) {
            (Verdict::Unique(solution), Some(grade)) => (solution.clone(), grade),
            (Verdict::None, _) => return Err(EntryError::NoSolution),
            _ => return Err(EntryError::SeveralSolutions),
        };
        let layout = Layout::new(puzzle.board(), 0.0);
        let (size, cell) = (layout.size, 2.0 * layout.least_room);
        let first_moves = FirstMoves::new(explanation.steps());
        let (title, author, source, level) = (None, None, None, grade.level());
        Ok(Self { title, author, source, puzzle, solution, level, first_moves, size, cell })
    }

    /// The puzzle, its solution and its level.
    pub fn solved(&self) -> (&Puzzle, &Loop, Level) {
        (&self.puzzle, &self.solution, self.level)
    }
}

/// The explanation as far as its first line. Crosses alone, as round a 0, are no help to anybody.
#[derive(Clone, Debug)]
pub(super) struct FirstMoves {
    marks: Vec<(EdgeId, Mark)>,
    /// What the last step rests on.
    faces: Vec<FaceId>,
    pub technique: Technique,
}

impl FirstMoves {
    fn new(steps: &[Step]) -> Self {
        let mut marks = Vec::new();
        // A hint has one picture and one rule, so a longer argument is summed up.
        let moves = steps.iter().flat_map(|step| match step.technique() {
            Technique::Routine => frames(step, true),
            _ => vec![Frame::whole(step)],
        });
        for frame in moves {
            marks.extend(frame.marks());
            if frame.marks().all(|(_, mark)| mark == Mark::Cross) {
                continue;
            }
            let clues = frame.premises().iter().filter_map(|fact| match fact {
                Fact::Clue(face, _) => Some(*face),
                _ => None,
            });
            let mut faces: Vec<_> = clues.collect();
            if let Place::Face(face) = frame.focus() {
                faces.push(face);
            }
            return Self { marks, faces, technique: frame.technique() };
        }
        unreachable!("an explanation decides every edge, and a solution has a line")
    }

    pub fn figure<'a>(&self, puzzle: &'a Puzzle) -> Figure<'a> {
        let mut position = Position::default();
        self.marks.iter().for_each(|&(edge, mark)| position.set(edge, Some(mark)));
        let faces = self.faces.iter().copied();
        Figure::new(puzzle).position(position).highlight_faces(Accent::Focus, faces)
    }
}
