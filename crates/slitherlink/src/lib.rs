//! Slitherlink on any planar board.
//!
//! A solution is one closed loop along the edges of a [`Board`] that never branches or crosses
//! itself. A [`Clue`] is the number of its face's sides on the loop, unless the puzzle's
//! [`Rules`] say otherwise.
//!
//! ```
//! use takegaki_slitherlink::explain::{Explainer, Words};
//! use takegaki_slitherlink::generate::{Generator, Request};
//! use takegaki_slitherlink::{Tiling, Verdict, solve};
//!
//! let board = "cairo".parse::<Tiling>()?.board(6, 6)?;
//! let (seed, number, never_stop) = (7, 1, || false);
//! let made = Generator::new(board, &Request::default())?.generate(seed, number, &never_stop)?;
//! assert_eq!(solve(&made.puzzle), Verdict::Unique(made.solution));
//!
//! let explanation = Explainer::new().explain(&made.puzzle)?;
//! println!("{}", Words::new(&made.puzzle).text(&explanation.steps()[0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make a board and a puzzle | [`Board`], [`Tiling`], [`Puzzle`] |
//! | Make a variant | [`Puzzle::with_rules`], [`Rule`], [`Puzzle::set_givens`] |
//! | Solve, and prove uniqueness | [`solve()`], or a [`Solver`] for many puzzles |
//! | List or count solutions | [`solutions()`], [`count`] |
//! | Judge a player's lines | [`check`] |
//! | Explain, hint and grade | [`explain`] |
//! | Make puzzles, or mend a draft | [`generate`], [`analyze`] |
//!
//! Nothing here does I/O, reads a clock or, unless it is asked to, starts a thread. A long call takes a `stop` function,
//! and gives up with [`Stopped`] once that says true. `takegaki-formats` reads and writes puzzles,
//! and `takegaki-render` draws them.

pub mod analyze;
pub mod check;
pub mod count;

mod board;
mod conflict;
mod deduce;
pub mod explain;
mod forced;
pub mod generate;
mod lists;
mod names;
mod path_ends;
mod position;
mod puzzle;
mod rules;
mod solutions;
mod solve;
mod spare;
mod stop;
#[cfg(test)]
mod test_drafts;
mod tiling;
mod window;

pub use board::{Board, BoardError, Circle, DotId, EdgeId, FaceId, Grid, Point};
pub use names::UnknownName;
pub use position::{Loop, Mark, Position};
pub use puzzle::{Clue, Puzzle, PuzzleError};
pub use rules::{Allowed, Constraint, Count, Measure, Rule, Rules, RulesError};
pub use solutions::solutions;
pub use solve::{Solver, Verdict, solve};
use stop::{Stop, check_stop};
pub use stop::{Stopped, with_polls};
pub use tiling::{Tiling, substitution};
