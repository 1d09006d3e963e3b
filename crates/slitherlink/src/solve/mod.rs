//! The solver for machines: complete, and as fast as we can make it.

mod budget;
mod colours;
mod corners;
mod excerpt;
mod fallback;
mod gap;
mod goal;
mod problem;
mod prover;
mod rotation;
mod search;
mod square;
mod stitch;
mod sums;
mod survey;
#[cfg(test)]
mod tests;
mod variant;

use crate::{EdgeId, FaceId, Loop, Mark, Position, Puzzle, Stop, Stopped};
pub(crate) use budget::{Answer, with_budget};
use budget::{first_budget, suspects_budget};
use corners::Corners;
pub(crate) use gap::{Gap, GapSolver};
use goal::Goal;
use problem::Problem;
pub(crate) use prover::{Premise, Prover};
pub(crate) use rotation::rotate;
use search::{Outcome, Search, Wanted};
pub(crate) use square::ClueStack;
use square::{Square, Task};
pub(crate) use survey::Survey;

/// With more undecided edges than this for each clue, wider trials find next to nothing.
const SPARSE_EDGES_PER_CLUE: usize = 8;
/// With so many undecided edges, and so many for each clue, a search for one loop has no chance.
const LARGE_REMAINDER: usize = 2000;
const LOOSE_EDGES_PER_CLUE: usize = 6;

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
    corners: Corners,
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

    /// A solver that uses AVX2 even where AVX-512 is at hand, for benchmarks; `None` without AVX2.
    #[doc(hidden)]
    pub fn with_avx2() -> Option<Self> {
        Square::with_avx2().map(|square| Self { square, ..Self::default() })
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

    /// As [`find_loop`](Self::find_loop), for a draft that is far from unique, starting from a
    /// `guide` that is no solution. Stitching and colours come at once, as little else helps there.
    pub(crate) fn find_loop_near(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        guide: Option<&Loop>,
        stop: Stop,
    ) -> Result<Option<Loop>, Stopped> {
        let mut goal = Goal::new(1, guide);
        goal.is_loose = true;
        Ok(self.find_solutions(puzzle, position, goal, stop)?.pop())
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
        self.find_second_solution(puzzle, position, known, (&[], &[]), stop)
    }

    /// As [`find_other_loop_from`](Self::find_other_loop_from), for a puzzle that had no other
    /// solution while the `lost` faces had their clues. Those counted the `suspects`, if there are any.
    pub(crate) fn find_second_solution(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        known: &Loop,
        (lost, suspects): (&[FaceId], &[EdgeId]),
        stop: Stop,
    ) -> Result<Option<Loop>, Stopped> {
        let mut goal = Goal::new(1, Some(known));
        goal.suspects = suspects;
        if let (&[face], [_, ..]) = (lost, suspects) {
            let count = suspects.iter().filter(|&&edge| known.contains(edge)).count();
            goal.lost_clue = Some((face, count as u8));
        }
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
            None if puzzle.is_plain() && goal.guide().is_none() && Corners::suits(puzzle) => {
                self.find_by_corners(puzzle, position, &mut goal, stop)?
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
        // Less follows from a variant's clues than from plain ones, so colours pay at once.
        let (is_guided, is_plain) = (goal.guide().is_some(), puzzle.is_plain());
        let has_colours = !is_guided && !is_plain;
        if has_colours {
            self.problem.add_colours(puzzle.board());
        }
        self.start_search(goal);
        if has_colours {
            self.search.start_from_colours();
        }
        if !is_guided {
            if self.search(0, goal, stop)? == Outcome::Finished {
                return Ok(Outcome::Finished);
            }
            match is_plain {
                true => self.search.probe_edges(stop)?,
                false => self.search.probe_once(stop)?,
            }
        }
        let outcome = self.search(self.brief_budget(goal), goal, stop)?;
        if outcome != Outcome::Paused || goal.has_suspects() {
            return Ok(outcome);
        }
        self.search.probe_edges(stop)?;
        self.search(0, goal, stop)
    }

    fn find_by_corners(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        goal: &mut Goal,
        stop: Stop,
    ) -> Result<Outcome, Stopped> {
        if self.corners.deduce(puzzle, position, goal).is_break() {
            return Ok(Outcome::Finished);
        }
        for most_pairs in [2, 3] {
            if self.corners.try_pairs(most_pairs, goal, stop)?.is_break() {
                return Ok(Outcome::Finished);
            }
        }
        self.corners.write_remainder(puzzle, &mut self.problem);
        self.deduced_lines = self.corners.lines();
        self.start_search(goal);
        self.search.start_from_colours();
        self.search(self.brief_budget(goal), goal, stop)
    }

    fn find_on_squares(&mut self, mut task: Task, position: &Position) -> Result<Outcome, Stopped> {
        let is_guided = task.goal.guide().is_some();
        if self.square.deduce(&mut task, position).is_continue() {
            self.take_remainder(&task, task.goal.has_suspects());
            if task.goal.has_suspects() {
                return self.search(u64::MAX, task.goal, task.stop);
            }
            let edges = self.problem.edges.len();
            let is_loose =
                edges > LARGE_REMAINDER.max(LOOSE_EDGES_PER_CLUE * self.problem.needs.len());
            if is_loose {
                return self.search(first_budget(edges), task.goal, task.stop);
            }
            if edges > SPARSE_EDGES_PER_CLUE * self.problem.needs.len() {
                let budget = first_budget(edges) + self.brief_budget(task.goal);
                return self.search(budget, task.goal, task.stop);
            }
            // Wider trials are costly, and wasted if a solution is close at hand.
            let budget = if is_guided { first_budget(edges) } else { 0 };
            if self.search(budget, task.goal, task.stop)? == Outcome::Finished {
                return Ok(Outcome::Finished);
            }
            if self.square.deduce_more(&mut task).is_continue() {
                self.take_remainder(&task, !is_guided);
                return self.search(self.brief_budget(task.goal), task.goal, task.stop);
            }
        }
        if task.is_stopped { Err(Stopped) } else { Ok(Outcome::Finished) }
    }

    fn take_remainder(&mut self, task: &Task, has_colours: bool) {
        self.square.write_remainder(task.grid, task.clues, &mut self.problem);
        self.deduced_lines = self.square.lines(task.grid);
        if has_colours {
            self.square.add_colours(task.grid, &mut self.problem);
        }
        self.start_search(task.goal);
        if has_colours {
            self.square.add_exclusions(task.grid, &self.problem, &mut self.search);
        }
        if has_colours && task.goal.guide().is_none() {
            self.search.start_from_colours();
        }
    }

    /// About as much work as a hard but unique puzzle of this size needs.
    fn brief_budget(&self, goal: &Goal) -> u64 {
        let edges = self.problem.edges.len();
        match goal.has_suspects() {
            true => suspects_budget(edges),
            false if goal.is_loose => 0,
            false => 10 * edges as u64 + (1000 * edges as u64).min(300_000),
        }
    }

    fn start_search(&mut self, goal: &Goal) {
        let edges = &self.problem.edges;
        self.search.load(&self.problem, Wanted::OneLoop);
        if let Some(guide) = goal.guide() {
            (0..edges.len())
                .for_each(|edge| self.search.prefer(edge, guide.contains(edges[edge].id)));
            if self.problem.face_count > 0 {
                // Colours have no preferred values, so they must wait for the edges.
                self.search.focus(0..edges.len());
            }
        }
        let number = |edge| edges.binary_search_by_key(&edge, |open| open.id).ok();
        let is_line = |edge| self.deduced_lines.binary_search(&edge).is_ok();
        if let Some(changes) = goal.needed_changes(number, is_line) {
            self.search.require_one_of(&changes);
            if self.problem.variant.is_none() {
                self.search.let_change_spread();
            }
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
