//! Asks of one edge after another whether some solution of a problem differs there from a known one.
//!
//! The questions share one search, so the problem is loaded once and nothing is learnt twice. Each
//! starts from the last solution found, which may be far from the known one.

use std::ops::ControlFlow;

use super::budget::Answer;
use super::problem::Problem;
use super::search::{Search, Wanted};
use crate::{EdgeId, Mark, Position, Puzzle, Stop, Stopped};

/// Bounds a question, in the search's units of work.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub work: u64,
    /// The most without a conflict. A search that goes on so for long is finding no proof.
    pub calm: u64,
}

#[derive(Default)]
pub(crate) struct Survey {
    search: Search,
    /// In rising order.
    edges: Vec<EdgeId>,
    /// By edge of the problem: whether it is a line of the known solution, and of the last found.
    known: Vec<bool>,
    found: Vec<bool>,
}

impl Survey {
    /// Of all the solutions that keep the `forced` marks.
    pub fn of_board(puzzle: &Puzzle, forced: &Position, known: &Position) -> Self {
        let (mut problem, mut survey) = (Problem::default(), Self::default());
        problem.set_to_whole(puzzle, forced.marks());
        problem.add_colours(puzzle.board());
        survey.load(&problem, known);
        survey.search.focus(0..problem.edges.len());
        survey
    }

    /// The problem's edges must be in rising order.
    pub(super) fn load(&mut self, problem: &Problem, known: &Position) {
        self.search.load(problem, Wanted::OneLoop);
        self.edges.clear();
        self.edges.extend(problem.edges.iter().map(|edge| edge.id));
        self.known.clear();
        self.known.extend(self.edges.iter().map(|&edge| known.mark(edge) == Some(Mark::Line)));
        (0..self.edges.len()).for_each(|edge| self.search.prefer(edge, self.known[edge]));
    }

    /// Has the next search try first to change all these edges, so that one solution settles many.
    pub fn prefer_changes(&mut self, is_wanted: impl Fn(EdgeId) -> bool) {
        self.search.focus(std::iter::empty());
        for number in (0..self.edges.len()).filter(|&number| is_wanted(self.edges[number])) {
            self.search.prefer(number, !self.known[number]);
        }
    }

    /// Looks for a solution that differs on `edge`, deciding the `near` edges first. Every solution
    /// that it meets has its differences noted, and is not met again. So `None` proves that the
    /// edge cannot change only if it has not been noted.
    pub fn find_change(
        &mut self,
        edge: EdgeId,
        near: impl Iterator<Item = EdgeId>,
        effort: Effort,
        stop: Stop,
        mut note: impl FnMut(EdgeId),
    ) -> Result<Answer<()>, Stopped> {
        let Ok(number) = self.edges.binary_search(&edge) else { return Ok(Answer::None) };
        self.search.focus(near.filter_map(|edge| self.edges.binary_search(&edge).ok()));
        let mut has_changed = false;
        let mut report = |lines: &[u32]| {
            self.found.clear();
            self.found.resize(self.edges.len(), false);
            lines.iter().for_each(|&line| self.found[line as usize] = true);
            let differs = |&edge: &usize| self.found[edge] != self.known[edge];
            (0..self.edges.len()).filter(differs).for_each(|edge| note(self.edges[edge]));
            has_changed |= differs(&number);
            if has_changed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let change = (number, !self.known[number]);
        let answer = self.search.run_supposing(change, effort, stop, &mut report)?;
        if has_changed {
            self.search.focus(std::iter::empty());
            (0..self.edges.len()).for_each(|edge| self.search.prefer(edge, self.found[edge]));
        }
        Ok(answer)
    }
}
