//! The solver for machines: complete, and as fast as we can make it.

mod goal;
mod loops;
mod problem;
mod search;
mod square;
mod stitch;
mod thorough;
mod window;

use crate::{EdgeId, Loop, Mark, Position, Puzzle};
use goal::Goal;
use problem::Problem;
use search::{Outcome, Search, Wanted};
use square::{Deduced, Square};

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
    square: Square,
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
        let mut deduced_lines = Vec::new();
        match puzzle.board().full_grid().filter(|_| Square::suits(puzzle.clues())) {
            Some(grid) => {
                match self.square.deduce(grid, puzzle.clues(), position, &mut self.problem) {
                    Deduced::Impossible => return Ok(goal.found),
                    Deduced::Solved => {
                        _ = goal.add(self.square.lines(grid));
                        return Ok(goal.found);
                    }
                    Deduced::Partly => deduced_lines = self.square.lines(grid),
                }
            }
            None => self.problem.set_to_whole(puzzle, position.marks()),
        }
        if self.search_briefly(&deduced_lines, &mut goal, stop)? == Outcome::Paused {
            let mut settled = vec![Some(Mark::Cross); puzzle.board().edge_count()];
            deduced_lines.iter().for_each(|line| settled[line.index()] = Some(Mark::Line));
            for (number, edge) in self.problem.edges.iter().enumerate() {
                settled[edge.id.index()] = self.search.proven_mark(number);
            }
            thorough::pursue(puzzle, &settled, &mut goal, stop)?;
        }
        Ok(goal.found)
    }

    /// Searches the problem for as long as a finished puzzle of its size is likely to need.
    fn search_briefly(
        &mut self,
        deduced_lines: &[EdgeId],
        goal: &mut Goal,
        stop: Stop,
    ) -> Result<Outcome, Stopped> {
        let edges = &self.problem.edges;
        self.search.load(&self.problem, Wanted::OneLoop);
        if let Some(guide) = goal.guide() {
            (0..edges.len())
                .for_each(|edge| self.search.prefer(edge, guide.contains(edges[edge].id)));
        }
        self.search.run(200 + edges.len() as u64 / 2, stop, &mut |lines| {
            let mut all: Vec<_> = lines.iter().map(|&line| edges[line as usize].id).collect();
            all.sort_unstable();
            all.extend(deduced_lines);
            // A stable sort merges the two runs in one pass.
            all.sort();
            goal.add(all)
        })
    }
}
