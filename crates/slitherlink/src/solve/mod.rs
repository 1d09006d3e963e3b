//! The solver for machines: complete, and as fast as we can make it.

mod budget;
mod excerpt;
mod fallback;
mod gap;
mod goal;
mod loops;
mod problem;
mod prover;
mod search;
mod square;
mod stitch;
mod sums;
#[cfg(test)]
mod tests;
mod variant;
mod window;

use crate::{EdgeId, Loop, Mark, Position, Puzzle, Stop, Stopped};
use budget::suspects_budget;
pub(crate) use budget::{Answer, with_budget};
pub(crate) use gap::{Gap, GapSolver};
use goal::Goal;
use problem::Problem;
pub(crate) use prover::{Premise, Prover};
use search::{Outcome, Search, Wanted};
use square::{Square, Task};

/// The work allowed for the first, short search of what deduction has left.
const FIRST_SEARCH_BUDGET: u64 = 500;
/// With more undecided edges than this for each clue, trying every shape finds next to nothing.
const SPARSE_EDGES_PER_CLUE: usize = 8;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This loop is the only solution.
    Unique(Loop),
    /// These are two different solutions, and there may be more.
    Multiple(Loop, Loop),
    /// No loop meets the clues and the rules.
    None,
}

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
    /// The lines outside `problem`.
    deduced_lines: Vec<EdgeId>,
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
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Puzzle, Solver, Verdict};
    ///
    /// let puzzle = Puzzle::blank(Board::square(2, 2)?);
    /// let start = std::time::Instant::now();
    /// let verdict = Solver::new().solve_until(&puzzle, &|| start.elapsed().as_secs() >= 60)?;
    /// assert!(matches!(verdict, Verdict::Multiple(..)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Stopped`] if `stop` says true before the work is done.
    pub fn solve_until(
        &mut self,
        puzzle: &Puzzle,
        stop: &dyn Fn() -> bool,
    ) -> Result<Verdict, Stopped> {
        self.solve_from(puzzle, &Position::default(), stop)
    }

    /// As [`solve_until`](Self::solve_until), among the solutions that have every line and avoid
    /// every cross of `position`.
    ///
    /// # Errors
    /// [`Stopped`] if `stop` says true before the work is done.
    ///
    /// # Panics
    /// If `position` marks an edge that the board does not have.
    pub fn solve_from(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        stop: &dyn Fn() -> bool,
    ) -> Result<Verdict, Stopped> {
        let mut found =
            self.find_solutions(puzzle, position, Goal::new(2, None), stop)?.into_iter();
        Ok(match (found.next(), found.next()) {
            (Some(first), Some(second)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            (None, _) => Verdict::None,
        })
    }

    /// Finds a solution that has every line and avoids every cross of `position`, if there is one.
    ///
    /// # Errors
    /// [`Stopped`] if `stop` says true before the work is done.
    ///
    /// # Panics
    /// If `position` marks an edge that the board does not have.
    pub fn find_loop(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Loop>, Stopped> {
        Ok(self.find_solutions(puzzle, position, Goal::new(1, None), stop)?.pop())
    }

    /// Finds a solution other than `known`, if there is one, starting the search from `known`.
    ///
    /// # Errors
    /// [`Stopped`] if `stop` says true before the work is done.
    pub fn find_other_loop(
        &mut self,
        puzzle: &Puzzle,
        known: &Loop,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Loop>, Stopped> {
        self.find_other_loop_from(puzzle, &Position::default(), known, stop)
    }

    /// As [`find_other_loop`](Self::find_other_loop), among the solutions that keep `position`.
    pub(crate) fn find_other_loop_from(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        known: &Loop,
        stop: Stop,
    ) -> Result<Option<Loop>, Stopped> {
        self.find_second_solution(puzzle, position, known, &[], stop)
    }

    /// As [`find_other_loop_from`](Self::find_other_loop_from), where any other solution is known
    /// to differ on one of the `suspects`, if there are any.
    pub(crate) fn find_second_solution(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        known: &Loop,
        suspects: &[EdgeId],
        stop: Stop,
    ) -> Result<Option<Loop>, Stopped> {
        let mut goal = Goal::new(1, Some(known));
        goal.suspects = suspects;
        Ok(self.find_solutions(puzzle, position, goal, stop)?.pop())
    }

    /// Tries ever costlier methods until the goal is met or no solution is left.
    fn find_solutions(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        mut goal: Goal,
        stop: Stop,
    ) -> Result<Vec<Loop>, Stopped> {
        let suits_squares = |_: &_| puzzle.is_plain() && Square::suits(puzzle.clues());
        let outcome = match puzzle.board().full_grid().filter(suits_squares) {
            Some(grid) => {
                let task =
                    Task { grid, clues: puzzle.clues(), goal: &mut goal, stop, is_stopped: false };
                self.find_on_squares(task, position)?
            }
            None => self.find_on_any_board(puzzle, position, &mut goal, stop)?,
        };
        if outcome == Outcome::Paused {
            let mut settled = vec![Some(Mark::Cross); puzzle.board().edge_count()];
            self.deduced_lines.iter().for_each(|line| settled[line.index()] = Some(Mark::Line));
            for (number, edge) in self.problem.edges.iter().enumerate() {
                settled[edge.id.index()] = self.search.proven_mark(number);
            }
            fallback::find_solutions(puzzle, &settled, &mut goal, stop)?;
        }
        Ok(goal.found)
    }

    fn find_on_any_board(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        goal: &mut Goal,
        stop: Stop,
    ) -> Result<Outcome, Stopped> {
        self.problem.set_to_whole(puzzle, position.marks());
        self.deduced_lines.clear();
        if !puzzle.is_plain() && goal.guide().is_none() {
            return self.find_on_variant(puzzle, goal, stop);
        }
        self.start_search(goal);
        let outcome = self.search(self.brief_budget(goal), goal, stop)?;
        if outcome != Outcome::Paused || goal.has_suspects() {
            return Ok(outcome);
        }
        self.search.probe_edges(stop)?;
        self.search(0, goal, stop)
    }

    /// Less follows from a variant's clues than from plain ones, so colours and trials pay at once.
    fn find_on_variant(
        &mut self,
        puzzle: &Puzzle,
        goal: &mut Goal,
        stop: Stop,
    ) -> Result<Outcome, Stopped> {
        self.problem.add_colours(puzzle.board());
        self.start_search(goal);
        self.search.start_from_colours();
        if self.search(0, goal, stop)? == Outcome::Finished {
            return Ok(Outcome::Finished);
        }
        self.search.probe_once(stop)?;
        let outcome = self.search(self.brief_budget(goal), goal, stop)?;
        if outcome != Outcome::Paused {
            return Ok(outcome);
        }
        self.search.probe_edges(stop)?;
        self.search(0, goal, stop)
    }

    fn find_on_squares(&mut self, mut task: Task, position: &Position) -> Result<Outcome, Stopped> {
        if self.square.deduce(&mut task, position).is_continue() {
            // Trying every shape is costly, and wasted if two solutions are close at hand.
            self.take_remainder(&task);
            let outcome = self.search(
                FIRST_SEARCH_BUDGET + 2 * self.problem.edges.len() as u64,
                task.goal,
                task.stop,
            )?;
            if outcome != Outcome::Paused {
                return Ok(outcome);
            }
            let is_sparse =
                self.problem.edges.len() > SPARSE_EDGES_PER_CLUE * self.problem.needs.len();
            if is_sparse || task.goal.has_suspects() {
                return self.search(self.brief_budget(task.goal), task.goal, task.stop);
            }
            if self.square.deduce_more(&mut task).is_continue() {
                self.take_remainder(&task);
                return self.search(self.brief_budget(task.goal), task.goal, task.stop);
            }
        }
        if task.is_stopped { Err(Stopped) } else { Ok(Outcome::Finished) }
    }

    fn take_remainder(&mut self, task: &Task) {
        self.square.write_remainder(task.grid, task.clues, &mut self.problem);
        self.deduced_lines = self.square.lines(task.grid);
        self.start_search(task.goal);
    }

    /// About as much work as a hard but unique puzzle of this size needs.
    fn brief_budget(&self, goal: &Goal) -> u64 {
        let edges = self.problem.edges.len();
        match goal.has_suspects() {
            true => suspects_budget(edges),
            false => 10 * edges as u64 + (1000 * edges as u64).min(300_000),
        }
    }

    fn start_search(&mut self, goal: &Goal) {
        let edges = &self.problem.edges;
        self.search.load(&self.problem, Wanted::OneLoop);
        if let Some(guide) = goal.guide() {
            (0..edges.len())
                .for_each(|edge| self.search.prefer(edge, guide.contains(edges[edge].id)));
        }
        let number = |edge| edges.binary_search_by_key(&edge, |open| open.id).ok();
        let is_line = |edge| self.deduced_lines.binary_search(&edge).is_ok();
        if let Some(changes) = goal.needed_changes(number, is_line) {
            self.search.require_one_of(&changes);
        }
    }

    fn search(&mut self, budget: u64, goal: &mut Goal, stop: Stop) -> Result<Outcome, Stopped> {
        let edges = &self.problem.edges;
        self.search.run(budget, stop, &mut |lines| {
            let mut all: Vec<_> = lines.iter().map(|&line| edges[line as usize].id).collect();
            all.sort_unstable();
            all.extend(&self.deduced_lines);
            // A stable sort merges the two runs in one pass.
            all.sort();
            goal.add(all)
        })
    }
}
