//! Makes puzzles with exactly one solution, on any board, at the level asked for.
//!
//! ```
//! use takegaki_slitherlink::explain::Level;
//! use takegaki_slitherlink::generate::{Generator, Request};
//! use takegaki_slitherlink::{Board, Verdict, solve};
//!
//! let mut request = Request::default();
//! request.level = Some(Level::Hard);
//! let made = Generator::new(Board::square(7, 7)?, &request)?.generate(2024, 1, &|| false)?;
//! assert_eq!(solve(&made.puzzle), Verdict::Unique(made.solution));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod budget;
mod choose;
mod complete;
mod craft;
mod demands;
mod liars;
mod neighbours;
mod outline;
mod plan;
mod random;
mod repair;
mod request;
mod scores;
mod solvers;
mod symmetry;
mod theme;
mod variant;
mod wishes;

use std::sync::Arc;

pub use request::{Clues, GenerateError, Generated, Look, Request};
pub use scores::{BadScores, Scores};
pub use symmetry::Symmetry;

use crate::{Board, Puzzle};
use attempt::Attempt;
use budget::Budget;
use plan::Plan;
use random::Random;
use solvers::Solvers;

/// Makes one puzzle after another in the same memory. Earlier calls never change a result, so
/// threads can share the work by taking a clone each.
#[derive(Debug)]
pub struct Generator {
    plan: Arc<Plan>,
    solvers: Solvers,
}

impl Generator {
    /// Prepares to make puzzles on a board.
    ///
    /// # Errors
    /// If the request does not fit the board, or contradicts itself. The [`GenerateError`] says
    /// how.
    pub fn new(board: impl Into<Arc<Board>>, request: &Request) -> Result<Self, GenerateError> {
        let board = board.into();
        let plan = Arc::new(Plan::new(Arc::clone(&board), request)?);
        let blank = plan.variant.as_ref().map_or(Puzzle::blank(board), |it| it.blank.clone());
        Ok(Self { plan, solvers: Solvers::new(blank) })
    }

    /// Puzzle `number` of a seed, which is the same on every platform. Another board or request
    /// gives an unrelated one. On a small board, two numbers may give the same puzzle.
    ///
    /// ```
    /// use takegaki_slitherlink::Board;
    /// use takegaki_slitherlink::generate::{Generator, Request};
    ///
    /// let mut generator = Generator::new(Board::square(5, 5)?, &Request::default())?;
    /// let (seed, number) = (7, 1);
    /// let made = generator.generate(seed, number, &|| false)?;
    /// assert_eq!(generator.generate(seed, number, &|| false)?, made);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`GenerateError::NotFound`] after a fixed amount of work, and [`GenerateError::Stopped`]
    /// once `stop` says true. A picture or digits that allow no such puzzle have errors of their
    /// own.
    pub fn generate(
        &mut self,
        seed: u64,
        number: u64,
        stop: &dyn Fn() -> bool,
    ) -> Result<Generated, GenerateError> {
        if self.plan.variant.is_some() {
            // A grader that has met an animal keeps more state, which must not reach this puzzle.
            *self = self.clone();
        }
        let random = Random::new(seed, self.plan.stream, number);
        let budget = Budget::new(&self.plan, stop);
        let stop = &|| budget.ends_at_step();
        match Attempt::new(&self.plan, &mut self.solvers, random, &budget, stop).run() {
            Err(GenerateError::Stopped(_)) if budget.is_spent() => Err(GenerateError::NotFound),
            result => result,
        }
    }
}

impl Clone for Generator {
    fn clone(&self) -> Self {
        Self { plan: Arc::clone(&self.plan), solvers: Solvers::new(self.solvers.blank.clone()) }
    }
}
