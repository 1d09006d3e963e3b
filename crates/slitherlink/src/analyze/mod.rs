//! Tells a setter what a draft decides, and what to change.
//!
//! ```
//! use takegaki_slitherlink::analyze::analyze;
//! use takegaki_slitherlink::{Board, Clue, Puzzle, Verdict, solve};
//!
//! let mut draft = Puzzle::blank(Board::square(3, 3)?);
//! for (face, count) in analyze(&draft, &|| false)?.suggested_clues().iter().copied() {
//!     draft.set_clue(face, Clue::Count(count))?;
//! }
//! assert!(matches!(solve(&draft), Verdict::Unique(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod local_change;
mod reduce;
mod spare;
mod suggest;

use crate::explain::{Explainer, Grade, Level};
use crate::forced::forced_marks;
use crate::{EdgeId, FaceId, Position, Puzzle, Solver, Stopped, Verdict, conflict};

/// What [`analyze`] found. Each list of clues is in order of face, and empty for other verdicts.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    verdict: Verdict,
    grade: Option<Grade>,
    forced: Position,
    spare_clues: Vec<FaceId>,
    suggested_clues: Vec<(FaceId, u8)>,
    conflict: Vec<FaceId>,
    conflict_edges: Vec<EdgeId>,
}

/// Analyses a draft. `stop` is as for [`Solver::solve_until`].
///
/// ```
/// use takegaki_slitherlink::{Board, Puzzle, analyze::analyze};
///
/// let puzzle = Puzzle::blank(Board::square(2, 2)?);
/// let analysis = analyze(&puzzle, &|| false)?;
/// assert!(analysis.forced().is_empty() && !analysis.suggested_clues().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Stopped`] if `stop` says true before the work is done.
pub fn analyze(puzzle: &Puzzle, stop: &dyn Fn() -> bool) -> Result<Analysis, Stopped> {
    let solver = &mut Solver::new();
    let (verdict, grade) = Explainer::new().until(stop).grade(puzzle)?;
    let (mut forced, mut spare_clues, mut suggested_clues, mut conflict) = Default::default();
    match &verdict {
        Verdict::Unique(only) => {
            forced = only.every_mark(puzzle.board());
            let level = grade.as_ref().map_or(Level::Expert, Grade::level);
            spare_clues = spare::clues(puzzle, only, &forced, level, stop)?;
        }
        Verdict::Multiple(first, second) => {
            forced = forced_marks(solver, puzzle, &Position::default(), [first, second], stop)?;
            suggested_clues = suggest::clues(solver, puzzle, &forced, first, stop)?;
        }
        Verdict::None => conflict = conflict::with_givens(solver, puzzle, stop)?,
    }
    let (conflict, conflict_edges) = conflict;
    Ok(Analysis { verdict, grade, forced, spare_clues, suggested_clues, conflict, conflict_edges })
}

impl Analysis {
    /// How many solutions the draft has.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The grade, if there is one solution and the puzzle is plain.
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    /// Exactly the marks that all solutions share, or none if there is no solution.
    pub fn forced(&self) -> &Position {
        &self.forced
    }

    /// With one solution, each clue that can go, if the others stay, and leave it the only one.
    pub fn spare_clues(&self) -> &[FaceId] {
        &self.spare_clues
    }

    /// With several solutions, clues to add that together leave exactly one. They go on a `?`
    /// before any other face. It is empty if none were found: solutions may have the same number
    /// for every face.
    pub fn suggested_clues(&self) -> &[(FaceId, u8)] {
        &self.suggested_clues
    }

    /// With no solution, clues that no loop meets, though one meets all but any one of them. A
    /// variant's rules hold throughout, and a number that is left out may be a liar or not.
    ///
    /// This and [`conflict_edges`](Self::conflict_edges) are both empty if the rules alone leave no
    /// solution, as does a full loop on an odd number of a square board's dots.
    pub fn conflict(&self) -> &[FaceId] {
        &self.conflict
    }

    /// With no solution, the given edges that are part of the [conflict](Self::conflict).
    pub fn conflict_edges(&self) -> &[EdgeId] {
        &self.conflict_edges
    }
}
