//! The solver for machines: complete, and as fast as we can make it.

#![allow(dead_code)]

mod goal;
mod problem;
mod search;

use crate::{Loop, Position, Puzzle};
use goal::Goal;
use problem::Problem;
use search::{Loops, Search};

/// Asked now and then whether to give up.
type Stop<'a> = &'a dyn Fn() -> bool;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This loop is the only solution.
    Unique(Loop),
    /// These are two different solutions, and there may be more.
    Multiple(Loop, Loop),
    /// No loop meets the clues.
    None,
}

/// The caller's `stop` function ended the work before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the answer was found")]
pub struct Stopped;

/// Solves a puzzle and proves whether its solution is the only one.
///
/// ```
/// use takegaki_slitherlink::{Board, Clue, Puzzle, Verdict, solve};
///
/// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
/// let Verdict::Unique(solution) = solve(&puzzle) else { panic!("two 3s have one solution") };
/// assert_eq!(solution.edges().len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Verdict {
    Solver::new().solve(puzzle)
}

/// Solves one puzzle after another in the same memory. Earlier calls never change a result.
#[derive(Debug, Default)]
pub struct Solver {
    problem: Problem,
    search: Search,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves a puzzle and proves whether its solution is the only one.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Verdict {
        self.solve_until(puzzle, &|| false).expect("nothing stops the search")
    }

    /// As [`solve`](Self::solve), but calls `stop` now and then and gives up once it says true.
    pub fn solve_until(
        &mut self,
        puzzle: &Puzzle,
        stop: &dyn Fn() -> bool,
    ) -> Result<Verdict, Stopped> {
        let mut found =
            self.pursue(puzzle, &Position::default(), Goal::new(2, None), stop)?.into_iter();
        Ok(match (found.next(), found.next()) {
            (Some(first), Some(second)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            (None, _) => Verdict::None,
        })
    }

    /// Finds a solution that has every line and avoids every cross of `position`, if there is one.
    ///
    /// # Panics
    /// If `position` marks an edge that the board does not have.
    pub fn find_loop(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Loop>, Stopped> {
        Ok(self.pursue(puzzle, position, Goal::new(1, None), stop)?.pop())
    }

    /// Finds a solution other than `known`, if there is one, starting the search from `known`.
    ///
    /// This is the quick way to learn whether a puzzle stays unique after a clue is removed.
    pub fn find_other_loop(
        &mut self,
        puzzle: &Puzzle,
        known: &Loop,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Loop>, Stopped> {
        Ok(self.pursue(puzzle, &Position::default(), Goal::new(1, Some(known)), stop)?.pop())
    }

    fn pursue(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        mut goal: Goal,
        stop: Stop,
    ) -> Result<Vec<Loop>, Stopped> {
        self.problem.set_to_whole(puzzle, position.marks());
        self.problem.add_colours(puzzle.board());
        self.search.load(&self.problem, Loops::One);
        self.search.run(u64::MAX, stop, &mut |lines| goal.add_unsorted(lines))?;
        Ok(goal.found)
    }
}
