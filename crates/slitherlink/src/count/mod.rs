//! Counts solutions exactly, by a frontier sweep and not by listing them.
//!
//! ```
//! use takegaki_slitherlink::count::Counter;
//! use takegaki_slitherlink::{Board, Puzzle};
//!
//! let loops = Counter::new().count(&Puzzle::blank(Board::square(5, 5)?))?;
//! assert_eq!(loops.to_string(), "1222363");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod network;
mod order;
mod plan;
mod planar;
mod sample;
mod states;
mod sweep;
mod tallies;
mod variant;
mod width;

pub use num_bigint::BigUint;

use crate::forced::forced_marks;
use crate::{Position, Puzzle, Solver, Stopped, Verdict};
use network::Network;
use order::Order;
use plan::Plan;

/// With no more states than this at an average edge, sweeping is cheaper than finding forced edges.
const FEW_STATES: f64 = 4096.0;
/// A frontier with more dots and clues than this does not fit in a pattern.
const MOST_PLANAR_CELLS: usize = 96;
/// The planar sweep is chosen unless it foresees this many times the other's work.
const PLANAR_SPEEDUP: f64 = 8.0;

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The caller's `stop` function ended the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The sweep would not fit in the memory allowed.
    #[error("counting needs more memory than is allowed")]
    #[non_exhaustive]
    TooLarge {
        /// About how many bytes it needs, if that was foreseen.
        estimate: Option<f64>,
    },
    /// The best sweep found would have to remember over 254 dots and clues at once.
    #[error("the undecided part of the board is too wide to count")]
    TooWide,
    /// The sweep of a variant does not fit, and it has too many solutions to list.
    #[error(
        "there are over {} solutions, and the undecided part of the board is too wide to count them \
         in the memory allowed",
        Counter::MOST_LISTED
    )]
    TooMany,
}

/// Counts the solutions of a puzzle on any board.
#[derive(Clone, Copy)]
pub struct Counter<'a> {
    memory: u64,
    jobs: usize,
    stop: &'a dyn Fn() -> bool,
    progress: &'a dyn Fn(f64),
}

impl Default for Counter<'_> {
    fn default() -> Self {
        Self { memory: 2_000_000_000, jobs: 1, stop: &|| false, progress: &|_| () }
    }
}

impl std::fmt::Debug for Counter<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Counter")
            .field("memory", &self.memory)
            .field("jobs", &self.jobs)
            .finish_non_exhaustive()
    }
}

impl<'a> Counter<'a> {
    /// One that may use 2 GB, and never stops early.
    pub fn new() -> Self {
        Self::default()
    }

    /// Allows the sweep's tables this many bytes.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Lets a large count of a plain puzzle use this many threads. By default it starts none. The
    /// count is the same with any number, and only the calling thread calls `stop` and `progress`.
    pub fn jobs(self, threads: usize) -> Self {
        Self { jobs: threads.max(1), ..self }
    }

    /// Calls `stop` now and then, and gives up once it says true.
    pub fn until(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop, ..self }
    }

    /// Tells `progress` now and then what share of the edges has been swept, from 0 to 1.
    pub fn progress(self, progress: &'a dyn Fn(f64)) -> Self {
        Self { progress, ..self }
    }

    /// The number of solutions.
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Puzzle, count::Counter};
    ///
    /// let puzzle = Puzzle::blank(Board::square(2, 2)?);
    /// assert_eq!(Counter::new().count(&puzzle)?.to_string(), "13");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`CountError::TooLarge`] if it needs more than the [memory](Self::memory) allowed,
    /// [`CountError::TooWide`] if no memory would do, and [`CountError::Stopped`] if the function
    /// given to [`until`](Self::until) says true first. A variant that is too large or too wide has
    /// its solutions listed instead, and gives [`CountError::TooMany`] if there are too many.
    pub fn count(&self, puzzle: &Puzzle) -> Result<BigUint, CountError> {
        if !puzzle.is_plain() {
            return self.count_variant(puzzle);
        }
        let has_clues = has_numbers(puzzle);
        if !has_clues && let Some(grid) = puzzle.board().grid() {
            self.require_room_for_grid(grid)?;
        }
        let mut forced = Position::default();
        let mut network = Network::new(puzzle, &forced);
        let mut order = Order::choose(&network, self.stop)?;
        if has_clues && order.width.work > FEW_STATES * network.strands.len() as f64 {
            let mut solver = Solver::new();
            let known = match solver.solve_until(puzzle, self.stop)? {
                Verdict::None => return Ok(0u8.into()),
                Verdict::Unique(_) => return Ok(1u8.into()),
                Verdict::Multiple(first, second) => [first, second],
            };
            forced = forced_marks(&mut solver, puzzle, &forced, known.each_ref(), self.stop)?;
            network = Network::new(puzzle, &forced);
            order = Order::choose(&network, self.stop)?;
        }
        let plan = Plan::new(&network, &order.strands).ok_or(CountError::TooWide)?;
        let strands = network.strands.len();
        let is_narrow = order.width.work <= FEW_STATES * strands as f64;
        if !is_narrow && plan.cells <= MOST_PLANAR_CELLS {
            let each = planar::Sweep::bytes_each(likely_limbs(strands));
            self.require_bytes(order.width.likely_states() * each as f64)?;
            let sweep = planar::Sweep::new(puzzle, &forced, self)?;
            if sweep.work() < PLANAR_SPEEDUP * order.width.work {
                match sweep.run(self) {
                    // Forced paths and tight clues leave few of a pattern's pairings possible.
                    Err(CountError::TooLarge { .. }) if sweep.work() > order.width.work => {}
                    Err(CountError::TooWide) => {}
                    result => return result,
                }
            }
        }
        self.require_bytes(likely_bytes(&order, &plan, strands))?;
        sweep::run(&plan, self)
    }

    fn require_bytes(&self, estimate: f64) -> Result<(), CountError> {
        if estimate > self.memory as f64 {
            return Err(CountError::TooLarge { estimate: Some(estimate) });
        }
        Ok(())
    }
}

fn has_numbers(puzzle: &Puzzle) -> bool {
    puzzle.clues().iter().any(|clue| clue.count().is_some())
}

/// The words in a count, for a sweep of this many strands.
fn likely_limbs(strands: usize) -> usize {
    // A square board's count grows by 0.4 bits an edge, and no other's by much more.
    1 + strands / 160
}

/// The memory for a sweep of this many strands, state by state.
fn likely_bytes(order: &Order, plan: &Plan, strands: usize) -> f64 {
    order.width.likely_states() * states::bytes_each(plan.cells, likely_limbs(strands)) as f64
}
