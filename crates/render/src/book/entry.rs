//! A puzzle that is fit to print.

use takegaki_slitherlink::explain::{Explainer, Level, Technique};
use takegaki_slitherlink::{Loop, Puzzle, Stopped, Verdict};

use super::hint::Hint;
use super::lessons::{Use, simplest_uses};
use super::window::Extent;
use crate::Figure;

/// A puzzle that is proved to have one solution, with its level and its credits.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it is called.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// The line of JSON that the book's file carries for it, if any.
    pub carried: String,
    pub(super) puzzle: Puzzle,
    pub(super) solution: Loop,
    pub(super) level: Level,
    score: f64,
    pub(super) hardest: Technique,
    pub(super) hint: Hint,
    pub(super) uses: Vec<Use>,
    /// That of its answer, which has all that the puzzle has.
    pub(super) extent: Extent,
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
        let extent = Extent::of(&Figure::new(&puzzle).solution(&solution));
        let uses = simplest_uses(&puzzle, &explanation);
        let hint = Hint::new(&puzzle, &explanation);
        let (title, author, source, level) = (None, None, None, grade.level());
        let (score, hardest) = (grade.score(), grade.hardest());
        Ok(Self {
            title,
            author,
            source,
            carried: String::new(),
            puzzle,
            solution,
            level,
            score,
            hardest,
            hint,
            uses,
            extent,
        })
    }

    /// The score of its grade.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// The puzzle, its solution and its level.
    pub fn solved(&self) -> (&Puzzle, &Loop, Level) {
        (&self.puzzle, &self.solution, self.level)
    }
}
