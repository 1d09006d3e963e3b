//! Completes a board that has queens on it already, blocked squares or excluded diagonals, or
//! proves that it cannot be done.
//!
//! ```
//! use takegaki_queens::Square;
//! use takegaki_queens::complete::{Completion, Instance, complete};
//!
//! let mut instance = Instance::new(4)?;
//! instance.add_queen(Square::new(0, 1))?;
//! assert_eq!(complete(&instance, 0, || false), Completion::Found(vec![1, 3, 0, 2]));
//! # Ok::<(), takegaki_queens::complete::InstanceError>(())
//! ```
//!
//! The problem is NP-complete, and two searches take turns at it. A local search soon fills a board
//! that leaves room, however large. A tree search decides the tight ones. Turns are measured in
//! steps, not time, so the result is the same on every machine.

mod balance;
mod board;
mod instance;
mod masks;
mod matching;
mod spots;
mod tree;
mod walk;

pub use instance::{Instance, InstanceError, MAX_N};

use crate::Square;
use board::Board;
use tree::Tree;
use walk::Walk;

/// The most empty rows that an exhaustive search takes on.
pub const MAX_SEARCHED_ROWS: usize = 20_000;
/// The most free squares that an exhaustive search takes on.
pub const MAX_SEARCHED_SQUARES: usize = 4_000_000;

/// The length of a turn. A step is about one look at one square.
const TURN: u64 = 100_000;
/// The steps that the local search gets for each empty row before the tree is built.
const HEAD_START_PER_ROW: u64 = 1000;
/// The further steps that it gets when the board is too large for a tree.
const LAST_RESORT: u64 = 1_000_000_000;

/// How a search for a completion ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// The column of each row's queen, given ones included.
    Found(Vec<u32>),
    /// It is proved that there is no completion.
    Impossible(Obstacle),
    /// The stop callback returned true.
    Stopped,
    /// The local search found nothing, and the board is beyond [`MAX_SEARCHED_ROWS`] or
    /// [`MAX_SEARCHED_SQUARES`].
    TooLarge,
}

/// Why there is no completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// These two given queens share a row, a column or a diagonal.
    Attack(Square, Square),
    /// This given queen stands on a blocked square or an excluded diagonal.
    Forbidden(Square),
    /// Every square of this row is attacked, blocked or excluded.
    FullRow(u32),
    /// Every square of this column is attacked, blocked or excluded.
    FullColumn(u32),
    /// Nothing so simple: a search ruled out every way.
    Exhausted,
}

/// Finds a completion or proves that there is none. Where there are several, `seed` picks among
/// them. `stop` is asked between turns whether to give up.
pub fn complete(instance: &Instance, seed: u64, mut stop: impl FnMut() -> bool) -> Completion {
    conclude(instance, |board| search(board, seed, &mut stop))
}

fn conclude(instance: &Instance, search: impl FnOnce(&Board) -> Result<(), End>) -> Completion {
    let board = match Board::new(instance) {
        Ok(board) => board,
        Err(obstacle) => return Completion::Impossible(obstacle),
    };
    match search(&board) {
        Ok(()) => Completion::TooLarge,
        Err(End::Placed(queens)) => Completion::Found(board.columns_with(&queens)),
        Err(End::Impossible(obstacle)) => Completion::Impossible(obstacle),
        Err(End::Stopped) => Completion::Stopped,
    }
}

/// What ends a search. It travels as an error, so that `?` passes it up.
#[derive(Debug, PartialEq, Eq)]
enum End {
    /// A queen for each empty row.
    Placed(Vec<Square>),
    Impossible(Obstacle),
    Stopped,
}

type Stop<'a> = &'a mut dyn FnMut() -> bool;

fn poll(stop: Stop) -> Result<(), End> {
    if stop() { Err(End::Stopped) } else { Ok(()) }
}

/// Returns `Ok` only if the board is too large to decide.
fn search(board: &Board, seed: u64, stop: Stop) -> Result<(), End> {
    let mut walk = Walk::new(board, seed);
    let mut walk_for = |steps: u64, stop: Stop| {
        (0..steps).step_by(TURN as usize).try_for_each(|done| {
            poll(stop)?;
            walk.run(TURN.min(steps - done))
        })
    };
    walk_for(HEAD_START_PER_ROW * (board.rows.len() as u64 + 1), stop)?;
    let Some(mut tree) = Tree::new(board, seed, stop)? else { return walk_for(LAST_RESORT, stop) };
    loop {
        let steps = tree.run(TURN, stop)?;
        // Once the end of the tree is in sight, the local search has little to add.
        walk_for(if tree.is_end_in_sight() { steps / 16 } else { steps }, stop)?;
    }
}

#[cfg(test)]
mod tests;
