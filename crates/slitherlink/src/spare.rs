//! Tells whether a puzzle with one solution can do without some of its clues.
//!
//! Any second solution must break one of the lost clues, so the search starts at their edges. A
//! second solution usually differs only nearby, so on an expert puzzle small windows are searched
//! first. Below that level, the whole board is as quick as a window.

use crate::check_stop;
use crate::window::{self, window};
use crate::{EdgeId, FaceId, Loop, Position, Puzzle, Solver, Stopped};

/// The rings of faces in each window that is tried before the whole board.
const RADII: [usize; 2] = [5, 12];

/// The only solution of a puzzle, in the forms that the tests of its clues need.
pub(crate) struct SpareTest<'a> {
    solver: Solver,
    only: &'a Loop,
    marks: Option<&'a Position>,
}

impl<'a> SpareTest<'a> {
    /// Windows are tried if there are `marks`: the solution's on every edge.
    pub fn new(only: &'a Loop, marks: Option<&'a Position>) -> Self {
        Self { solver: Solver::new(), only, marks }
    }

    /// Whether `thinner`, which had no other solution while the `lost` faces had numbers, still has none.
    /// Those numbers must be right for the solution.
    pub fn stays_unique(
        &mut self,
        thinner: &Puzzle,
        lost: &[FaceId],
        stop: &dyn Fn() -> bool,
    ) -> Result<bool, Stopped> {
        let measure = thinner.rules().measure();
        let edges = lost.iter().flat_map(|&face| measure.edges(thinner.board(), face));
        self.has_no_other(thinner, lost, &edges.collect::<Vec<_>>(), stop)
    }

    /// Whether `thinner` has no other solution. Any differs on one of the `suspects`, if there are
    /// any, and most likely near the `lost` faces. A lost sheep or wolf gives no suspects.
    pub fn has_no_other(
        &mut self,
        thinner: &Puzzle,
        lost: &[FaceId],
        suspects: &[EdgeId],
        stop: &dyn Fn() -> bool,
    ) -> Result<bool, Stopped> {
        check_stop(stop)?;
        let (board, unmarked) = (thinner.board(), Position::default());
        let radii = RADII.into_iter().filter(|&radius| window::is_worthwhile(board, radius));
        let windows = radii.filter_map(|radius| {
            Some(window(board, self.marks?, &unmarked, lost.to_vec(), radius))
        });
        for position in windows.chain([Position::default()]) {
            if self
                .solver
                .find_second_solution(thinner, &position, self.only, suspects, stop)?
                .is_some()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
