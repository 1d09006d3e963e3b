//! N-Queens: place `n` queens on an `n` by `n` board so that no two attack each other.
//!
//! [`PuzzleSolve`], [`PuzzleTest`] and [`QueensPuzzleSolver`] are the classic exercise, written to
//! be read. The modules work on boards of any size, and are written to be fast.

pub mod complete;
pub mod count;
pub mod list;
pub mod place;

mod classic;
mod diagonals;
mod puzzle_solve;
mod random;
mod square;

pub use classic::QueensPuzzleSolver;
pub use puzzle_solve::{PuzzleSolve, PuzzleTest};
pub use square::Square;
