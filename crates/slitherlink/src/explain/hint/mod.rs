//! Help from the player's own position.

mod area;
mod progress;
mod shading;
mod why;

use area::Area;
use progress::Review;
pub use progress::{Note, Progress};
use why::Question;
pub use why::Why;

use super::session::{Options, Session};
use super::{Explainer, Place, Step};
use crate::{EdgeId, Mark, Position, Puzzle, Solver, Stopped, Verdict};

/// What to tell a player.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// These marks are wrong. With several solutions: none has the player's marks, and one has all
    /// the rest of them.
    Mistakes(Vec<(EdgeId, Mark)>),
    /// The lines and crosses are right, but these notes are not.
    WrongNotes(Vec<Note>),
    /// The next step. In a puzzle with no solution, the marks are ignored and this is the
    /// contradiction, made of the steps that lead to it.
    Step(Step),
    /// The lines are a solution.
    Solved,
    /// The puzzle has several solutions, and every undecided edge differs between them.
    NothingForced,
    /// The answer to a question about one edge.
    Why(Why),
}

impl Hint {
    /// The step that it tells, if it has one.
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Why(why) => why.reason.as_ref(),
            _ => None,
        }
    }
}

impl Explainer<'_> {
    /// The verdict, and a hint for a position. That is the easiest step near `last`, the edge
    /// that the player marked last, if one there is no harder than the puzzle's level. Otherwise it
    /// is the easiest anywhere.
    ///
    /// ```
    /// use takegaki_slitherlink::explain::{Explainer, Hint};
    /// use takegaki_slitherlink::{Board, Clue, Position, Puzzle};
    ///
    /// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
    /// let (_verdict, hint) = Explainer::new().hint(&puzzle, &Position::default(), None)?;
    /// assert!(matches!(hint, Hint::Step(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Stopped`] if the function given to [`until`](Self::until) says true first.
    ///
    /// # Panics
    /// If `position` marks an edge that the board does not have.
    pub fn hint(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        last: Option<EdgeId>,
    ) -> Result<(Verdict, Hint), Stopped> {
        let last = last.map(Place::Edge);
        self.hint_for(puzzle, &Progress { position: position.clone(), notes: Vec::new(), last })
    }

    /// As [`hint`](Self::hint), for a game with notes. The step may rest on those that are right.
    /// With several solutions, a note that the marks leave open is neither used nor called wrong.
    ///
    /// # Errors
    /// [`Stopped`] if the function given to [`until`](Self::until) says true first.
    ///
    /// # Panics
    /// If `progress` names a place that the board does not have.
    pub fn hint_for(
        &self,
        puzzle: &Puzzle,
        progress: &Progress,
    ) -> Result<(Verdict, Hint), Stopped> {
        let verdict = Solver::new().solve_until(puzzle, self.0.stop)?;
        let hint = match Review::of(puzzle, &verdict, progress, self.0.stop)? {
            None => self.contradiction(puzzle)?,
            Some(review) if !review.wrong_marks.is_empty() => Hint::Mistakes(review.wrong_marks),
            Some(review)
                if review.right.position.lines().count() == review.solution.edges().len() =>
            {
                Hint::Solved
            }
            Some(review) if !review.wrong_notes.is_empty() => Hint::WrongNotes(review.wrong_notes),
            Some(review) => self.next_step(puzzle, &verdict, &review.right)?,
        };
        Ok((verdict, hint))
    }

    /// The verdict, and the shortest reason found for one edge, from the right marks on the others
    /// and the right notes. It is a [`Hint::Why`], unless the puzzle has no solution: then it is the
    /// contradiction, as from [`hint`](Self::hint).
    ///
    /// ```
    /// use takegaki_slitherlink::explain::{Explainer, Hint, Progress};
    /// use takegaki_slitherlink::{Board, Clue, FaceId, Mark, Puzzle};
    ///
    /// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
    /// let top = puzzle.board().sides(FaceId::new(0))[0];
    /// let (_verdict, hint) = Explainer::new().why(&puzzle, &Progress::default(), top)?;
    /// assert!(matches!(hint, Hint::Why(why) if why.mark() == Some(Mark::Line)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Stopped`] if the function given to [`until`](Self::until) says true first.
    ///
    /// # Panics
    /// If `progress` or `edge` names a place that the board does not have.
    pub fn why(
        &self,
        puzzle: &Puzzle,
        progress: &Progress,
        edge: EdgeId,
    ) -> Result<(Verdict, Hint), Stopped> {
        let (mut solver, stop) = (Solver::new(), self.0.stop);
        let verdict = solver.solve_until(puzzle, stop)?;
        let (own, mut others) = (progress.position.mark(edge), progress.clone());
        others.position.set(edge, None);
        let Some(review) = Review::of(puzzle, &verdict, &others, stop)? else {
            return Ok((verdict, self.contradiction(puzzle)?));
        };
        let wrong = Mark::line_if(!review.solution.contains(edge));
        let tried = review.right.position.marks().chain([(edge, wrong)]).collect();
        let is_decided = matches!(verdict, Verdict::Unique(_))
            || solver.find_loop(puzzle, &tried, stop)?.is_none();
        let is_mistaken = is_decided && own == Some(wrong);
        let question = Question {
            puzzle,
            verdict: &verdict,
            options: self.0,
            review: &review,
            edge,
            wrong,
            is_mistaken,
        };
        let reason = is_decided.then(|| question.answer()).transpose()?;
        let mut mistakes = review.wrong_marks;
        mistakes.extend(is_mistaken.then_some((edge, wrong)));
        Ok((verdict, Hint::Why(Why { edge, own, reason, mistakes })))
    }

    fn contradiction(&self, puzzle: &Puzzle) -> Result<Hint, Stopped> {
        Ok(Hint::Step(Step::proof_of_contradiction(self.steps(puzzle, &Verdict::None)?)))
    }

    fn next_step(
        &self,
        puzzle: &Puzzle,
        verdict: &Verdict,
        progress: &Progress,
    ) -> Result<Hint, Stopped> {
        if let Some(last) = progress.last
            && let Some(step) = Area::round(puzzle, progress, last, self.0.stop).next_step()?
        {
            return Ok(Hint::Step(step));
        }
        let mut session = start(puzzle, verdict, self.0, progress);
        session.run_to_next_mark()?;
        let mut found = None;
        session.for_each_step(|step| found = Some(step));
        let shaded = shading::read_off(puzzle.board(), progress).next().map(|(_, step)| step);
        Ok(shading::easier(found, shaded).map_or(Hint::NothingForced, Hint::Step))
    }
}

/// A session that knows these marks and notes, which must be right.
fn start<'a>(
    puzzle: &'a Puzzle,
    verdict: &'a Verdict,
    options: Options<'a>,
    progress: &Progress,
) -> Session<'a> {
    let mut session = Session::new(puzzle, verdict, options);
    session.avoid_shortcuts();
    progress.notes.iter().for_each(|note| note.give(&mut session.engine.state));
    let is_last = |&(edge, _): &(EdgeId, Mark)| Some(Place::Edge(edge)) == progress.last;
    let marks = progress.position.marks();
    session.start_from(marks.clone().filter(|mark| !is_last(mark)).chain(marks.filter(is_last)));
    session
}

impl Step {
    fn proof_of_contradiction(mut steps: Vec<Self>) -> Self {
        let last = steps.pop().expect("a puzzle with no solution ends in a contradiction");
        if steps.is_empty() {
            return last;
        }
        let mut proof = Self::new(last.technique, last.focus);
        proof.conclusions.clone_from(&last.conclusions);
        steps.push(last);
        for step in &steps {
            proof.technique = proof.technique.max(step.technique);
            let clues = step.premises.iter().filter(|fact| matches!(fact, super::Fact::Clue(..)));
            let fresh: Vec<_> = clues.filter(|clue| !proof.premises.contains(clue)).collect();
            proof.premises.extend(fresh);
        }
        Self { steps, ..proof }
    }
}
