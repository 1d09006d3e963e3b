//! Help from the player's own position.

use super::session::Session;
use super::{Explainer, Step};
use crate::{EdgeId, Mark, Position, Puzzle, Solver, Stopped, Verdict};

/// What to tell a player.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// These marks are wrong. With several solutions: none has the player's marks, and one has all
    /// the rest of them.
    Mistakes(Vec<(EdgeId, Mark)>),
    /// The easiest next step. In a puzzle with no solution, the marks are ignored and this is the
    /// contradiction, made of the steps that lead to it.
    Step(Step),
    /// The lines are a solution.
    Solved,
    /// The puzzle has several solutions, and every undecided edge differs between them.
    NothingForced,
}

impl Explainer<'_> {
    /// The verdict, and a hint for a position. Of equally easy steps it prefers one near `last`,
    /// the edge that the player marked last.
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
        let mut solver = Solver::new();
        let verdict = solver.solve_until(puzzle, self.0.stop)?;
        let mut find = |position: &Position| solver.find_loop(puzzle, position, self.0.stop);
        let solution = match &verdict {
            Verdict::Unique(only) => only.clone(),
            Verdict::Multiple(first, _) => match find(position)? {
                Some(solution) => solution,
                None => {
                    // Keeps each mark that can stand with those kept before it.
                    let (mut kept, mut nearest) = (Position::default(), first.clone());
                    for (edge, mark) in position.marks() {
                        kept.set(edge, Some(mark));
                        if nearest.contains(edge) != (mark == Mark::Line) {
                            match find(&kept)? {
                                Some(solution) => nearest = solution,
                                None => kept.set(edge, None),
                            }
                        }
                    }
                    nearest
                }
            },
            Verdict::None => {
                let steps = self.steps(puzzle, &verdict)?;
                return Ok((verdict, Hint::Step(Step::proof_of_contradiction(steps))));
            }
        };
        let is_wrong =
            |&(edge, mark): &(EdgeId, Mark)| solution.contains(edge) != (mark == Mark::Line);
        let mistakes: Vec<_> = position.marks().filter(is_wrong).collect();
        if !mistakes.is_empty() {
            return Ok((verdict, Hint::Mistakes(mistakes)));
        }
        if position.lines().count() == solution.edges().len() {
            return Ok((verdict, Hint::Solved));
        }
        let mut session = Session::new(puzzle, &verdict, self.0);
        session.avoid_shortcuts();
        let is_last = |&(edge, _): &(EdgeId, Mark)| Some(edge) == last;
        let marks = position.marks();
        session
            .start_from(marks.clone().filter(|mark| !is_last(mark)).chain(marks.filter(is_last)));
        session.run_to_next_mark()?;
        let mut hint = Hint::NothingForced;
        session.for_each_step(|step| hint = Hint::Step(step));
        Ok((verdict, hint))
    }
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
