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

mod all;
mod board;
mod candidates;
mod end;
mod instance;
mod local_search;
mod masks;
mod matching;
mod scaling;
mod tree;

pub use all::{Completions, Unfinished};
pub use candidates::{MAX_SEARCHED_ROWS, MAX_SEARCHED_SQUARES};
pub use end::Obstacle;
pub use instance::{Instance, InstanceError, MAX_N};

use board::Board;
use end::{End, Stop, poll};
use local_search::LocalSearch;
use tree::Tree;

/// The length of a turn. A step is about one look at one square.
const TURN: u64 = 100_000;
/// The steps that the local search gets for each empty row before the tree is built.
const HEAD_START_PER_ROW: u64 = 1000;
/// The further steps that it gets when the board is too large for a tree.
const STEPS_WITHOUT_TREE: u64 = 1_000_000_000;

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

/// Finds a completion or proves that there is none. Where there are several, `seed` picks among
/// them. `stop` is asked between turns whether to give up.
///
/// ```
/// use takegaki_queens::Square;
/// use takegaki_queens::complete::{Completion, Instance, complete};
///
/// let mut instance = Instance::new(4)?;
/// instance.add_queen(Square::new(0, 0))?;
/// assert!(matches!(complete(&instance, 0, || false), Completion::Impossible(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// Returns `Ok` only if the board is too large to decide.
fn search(board: &Board, seed: u64, stop: Stop) -> Result<(), End> {
    let mut local_search = LocalSearch::new(board, seed);
    let mut search_locally = |steps: u64, stop: Stop| {
        (0..steps).step_by(TURN as usize).try_for_each(|done| {
            poll(stop)?;
            local_search.run(TURN.min(steps - done))
        })
    };
    search_locally(HEAD_START_PER_ROW * (board.rows.len() as u64 + 1), stop)?;
    let Some(mut tree) = Tree::new(board, seed, stop)? else {
        return search_locally(STEPS_WITHOUT_TREE, stop);
    };
    loop {
        let steps = tree.run(TURN, stop)?;
        // Once the end of the tree is in sight, the local search has little to add.
        search_locally(if tree.is_end_in_sight() { steps / 16 } else { steps }, stop)?;
    }
}

#[cfg(test)]
mod tests;
