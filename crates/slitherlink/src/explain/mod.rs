//! Solves as a person does: the simplest step first, each with a name and a reason.
//!
//! ```
//! use takegaki_slitherlink::explain::{Explainer, Level, Words};
//! use takegaki_slitherlink::{Board, Clue, Puzzle};
//!
//! let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
//! let explanation = Explainer::new().explain(&puzzle)?;
//! for step in explanation.steps() {
//!     println!("{}", Words::new(&puzzle).text(step));
//! }
//! assert_eq!(explanation.grade().map(|grade| grade.level()), Some(Level::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every search for an argument has a budget. Past it, a step rests on the solver and says so: see
//! [`Technique::Search`].

mod cite;
mod fold;
mod grade;
mod hint;
mod key_steps;
mod outline;
mod search;
mod session;
mod step;
mod words;

pub use crate::deduce::{ArcMark, Corner, Level, Place, Rung, Technique};
pub use grade::Grade;
pub use hint::{Hint, Note, Progress, Why};
pub use key_steps::KeyStep;
pub use outline::Outline;
pub use step::{Case, Fact, Step};
pub use words::{Brief, BriefStep, HintText, Text, Words};

use crate::{Puzzle, Solver, Stopped, Verdict};
use fold::Folder;
use session::{Options, Session};

/// Explains, hints and grades.
#[derive(Clone, Copy)]
pub struct Explainer<'a>(Options<'a>);

/// A puzzle's verdict, and the reasoning for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    verdict: Verdict,
    steps: Vec<Step>,
}

impl Default for Explainer<'_> {
    fn default() -> Self {
        Self(Options { uniqueness: false, budget_percent: 100, stop: &|| false })
    }
}

impl std::fmt::Debug for Explainer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Explainer").field("uniqueness", &self.0.uniqueness).finish_non_exhaustive()
    }
}

impl<'a> Explainer<'a> {
    /// One that never stops early, and does without the only-one-solution rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Allows the only-one-solution rules, on puzzles proved to have one. Grades never use them.
    pub fn uniqueness(self, allowed: bool) -> Self {
        Self(Options { uniqueness: allowed, ..self.0 })
    }

    /// Scales the budgets of the searches for long arguments; the default is 100. With less, an
    /// explanation comes sooner but may have more [`Technique::Search`] steps, and another grade.
    pub fn budget_percent(self, percent: u8) -> Self {
        Self(Options { budget_percent: percent.into(), ..self.0 })
    }

    /// Calls `stop` now and then, and gives up once it says true.
    pub fn until(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self(Options { stop, ..self.0 })
    }

    /// Explains a puzzle from the empty board.
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Clue, Puzzle, explain::Explainer};
    ///
    /// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
    /// let explanation = Explainer::new().explain(&puzzle)?;
    /// let decided = explanation.steps().iter().flat_map(|step| step.marks());
    /// assert_eq!(decided.count(), puzzle.board().edge_count());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Stopped`] if the function given to [`until`](Self::until) says true first.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Stopped> {
        let verdict = Solver::new().solve_until(puzzle, self.0.stop)?;
        Ok(Explanation { steps: self.steps(puzzle, &verdict)?, verdict })
    }

    /// The verdict, and the grade if there is exactly one solution.
    ///
    /// ```
    /// use takegaki_slitherlink::explain::{Explainer, Level};
    /// use takegaki_slitherlink::{Board, Clue, Puzzle};
    ///
    /// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
    /// let (_verdict, grade) = Explainer::new().grade(&puzzle)?;
    /// assert_eq!(grade.map(|grade| grade.level()), Some(Level::Easy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Stopped`] if the function given to [`until`](Self::until) says true first.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<(Verdict, Option<Grade>), Stopped> {
        let verdict = Solver::new().solve_until(puzzle, self.0.stop)?;
        if !matches!(verdict, Verdict::Unique(_)) {
            return Ok((verdict, None));
        }
        let (mut session, mut grade) = (
            Session::new(puzzle, &verdict, self.uniqueness(false).0),
            Grade::new(puzzle.board().edge_count()),
        );
        let open_edges = session.run_without_solver()?;
        Step::of_givens(puzzle.givens()).inspect(|step| grade.add(step));
        session.for_each_step(|step| grade.add(&step));
        grade.leave_to_search(open_edges);
        Ok((verdict, Some(grade)))
    }

    /// The steps with which a draft's explanation starts: those that need no higher rung.
    pub(crate) fn steps_up_to(&self, draft: &Puzzle, rung: Rung) -> Vec<Step> {
        // Only searches and the only-one-solution rules look at the verdict.
        let (mut session, mut folder) =
            (Session::new(draft, &Verdict::None, self.0), Folder::default());
        session.run_up_to(rung);
        Step::of_givens(draft.givens()).into_iter().for_each(|step| folder.push(step));
        session.for_each_step(|step| folder.push(step));
        folder.finish()
    }

    fn steps(&self, puzzle: &Puzzle, verdict: &Verdict) -> Result<Vec<Step>, Stopped> {
        let mut session = Session::new(puzzle, verdict, self.0);
        session.run()?;
        let mut folder = Folder::default();
        Step::of_givens(puzzle.givens()).into_iter().for_each(|step| folder.push(step));
        session.for_each_step(|step| folder.push(step));
        Ok(folder.finish())
    }
}

impl Explanation {
    /// How many solutions the puzzle has.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// With one solution, steps that decide every edge. With several, steps that decide every edge
    /// that is the same in all. With none, the steps that lead to a contradiction, and then that.
    /// Any given edges come first, as one step.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The grade, if there is one solution and no step relied on that.
    pub fn grade(&self) -> Option<Grade> {
        let relies_on_it = self.steps.iter().any(|step| step.premises.contains(&Fact::Unique));
        (matches!(self.verdict, Verdict::Unique(_)) && !relies_on_it)
            .then(|| Grade::of(&self.steps))
    }
}
