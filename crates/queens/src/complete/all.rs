//! Every completion of a board.
//!
//! With few empty rows, backtracking on bit masks finds them all. With more, it could stall where
//! [`complete`] does not. So one completion is found first, and the others are divided by the first
//! empty row in which they differ from it. Each of those cases is a board of its own.

use super::board::Board;
use super::{Completion, Instance, complete};
use crate::Square;

/// Backtracking takes boards with up to this many empty rows.
const FEW_ROWS: usize = 16;
/// Its steps between two questions whether to stop.
const POLL_EVERY: u32 = 1 << 14;

/// Why a list of completions ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    /// The stop callback returned true.
    #[error("the search was stopped")]
    Stopped,
    /// As [`Completion::TooLarge`], for a part of the search.
    #[error("the board is too large to search")]
    TooLarge,
}

/// Gives each completion of a board once.
///
/// ```
/// use takegaki_queens::complete::{Completions, Instance};
///
/// let mut completions = Completions::new(&Instance::new(4)?, 0);
/// assert_eq!(completions.find_next(|| false)?, Some(&[1, 3, 0, 2][..]));
/// assert_eq!(completions.find_next(|| false)?, Some(&[2, 0, 3, 1][..]));
/// assert_eq!(completions.find_next(|| false)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Completions {
    seed: u64,
    few_rows: usize,
    /// The board whose turn it is.
    next: Option<Instance>,
    divisions: Vec<Division>,
    backtracking: Backtracking,
}

/// A board with many empty rows, and the cases of it that are left.
struct Division {
    instance: Instance,
    /// One completion's queens on the empty rows. A case keeps all but the last, which it blocks.
    queens: Vec<Square>,
}

impl Division {
    fn with_queens(&self) -> Instance {
        let mut instance = self.instance.clone();
        self.queens
            .iter()
            .for_each(|&queen| instance.add_queen(queen).expect("it is on the board"));
        instance
    }
}

impl Completions {
    /// `seed` changes only their order.
    pub fn new(instance: &Instance, seed: u64) -> Self {
        Self::with_few_rows(instance, seed, FEW_ROWS)
    }

    pub(super) fn with_few_rows(instance: &Instance, seed: u64, few_rows: usize) -> Self {
        let (next, backtracking) = (Some(instance.clone()), Backtracking::default());
        Self { seed, few_rows, next, divisions: Vec::new(), backtracking }
    }

    /// The column of each row's queen in the next completion, or `None` after the last.
    ///
    /// # Errors
    /// If the search could not be finished. Nothing is lost, and it can be called again.
    pub fn find_next(
        &mut self,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Option<&[u32]>, Unfinished> {
        while !self.backtracking.advance(&mut stop)? {
            let Some(instance) = self.next.take().or_else(|| self.next_case()) else {
                return Ok(None);
            };
            self.start(&instance, &mut stop).inspect_err(|_| self.next = Some(instance.clone()))?;
        }
        Ok(Some(&self.backtracking.solution))
    }

    fn next_case(&mut self) -> Option<Instance> {
        let division = self.divisions.last_mut()?;
        let last = division.queens.pop().expect("a division has a case left");
        let mut case = division.with_queens();
        case.block(last).expect("it is on the board");
        self.divisions.pop_if(|division| division.queens.is_empty());
        Some(case)
    }

    fn start(&mut self, instance: &Instance, stop: impl FnMut() -> bool) -> Result<(), Unfinished> {
        let Ok(board) = Board::new(instance) else { return Ok(()) };
        if board.rows.len() <= self.few_rows {
            self.backtracking = Backtracking::new(&board);
            return Ok(());
        }
        match complete(instance, self.seed, stop) {
            Completion::Found(columns) => {
                let rows = &board.rows[..board.rows.len() - self.few_rows];
                let queens = rows.iter().map(|&row| Square::new(row, columns[row as usize]));
                let division = Division { instance: instance.clone(), queens: queens.collect() };
                self.next = Some(division.with_queens());
                self.divisions.push(division);
                Ok(())
            }
            Completion::Impossible(_) => Ok(()),
            Completion::Stopped => Err(Unfinished::Stopped),
            Completion::TooLarge => Err(Unfinished::TooLarge),
        }
    }
}

/// For each empty row, a bit for each empty column.
type Squares = [u16; FEW_ROWS];

#[derive(Default)]
struct Backtracking {
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// For each square, those that a queen on it does not attack.
    spared: Vec<Squares>,
    /// The free squares and the rows that are still empty, for each case that is left.
    stack: Vec<(Squares, u16)>,
    solution: Vec<u32>,
    steps: u32,
}

impl Backtracking {
    fn new(board: &Board) -> Self {
        let (rows, columns) = (board.rows.clone(), board.columns.clone());
        let squares = |is_wanted: &dyn Fn(Square) -> bool| {
            let mut squares = Squares::default();
            for (bits, &row) in squares.iter_mut().zip(&rows) {
                let bit = |&column| u16::from(is_wanted(Square::new(row, column)));
                *bits = columns.iter().rev().fold(0, |bits, column| bits << 1 | bit(column));
            }
            squares
        };
        let queens =
            rows.iter().flat_map(|&row| columns.iter().map(move |&it| Square::new(row, it)));
        let spared = queens.map(|queen| {
            let lines = board.lines(queen);
            squares(&|square| board.lines(square).iter().zip(lines).all(|(&its, own)| its != own))
        });
        let spared = spared.collect();
        let stack =
            vec![(squares(&|square| board.is_free(square)), ((1u32 << rows.len()) - 1) as u16)];
        Self { rows, columns, spared, stack, solution: board.columns_with(&[]), steps: 0 }
    }

    /// Whether `solution` now holds another.
    fn advance(&mut self, stop: &mut impl FnMut() -> bool) -> Result<bool, Unfinished> {
        while let Some((free, empty)) = self.stack.last_mut() {
            if self.steps.is_multiple_of(POLL_EVERY) && stop() {
                return Err(Unfinished::Stopped);
            }
            self.steps = self.steps.wrapping_add(1);
            let rows = (0..self.rows.len()).filter(|row| *empty >> row & 1 == 1);
            let Some(row) = rows.min_by_key(|&row| free[row].count_ones()) else {
                self.stack.pop();
                return Ok(true);
            };
            if free[row] == 0 {
                self.stack.pop();
                continue;
            }
            let column = free[row].trailing_zeros() as usize;
            free[row] &= free[row] - 1;
            self.solution[self.rows[row] as usize] = self.columns[column];
            let spared = &self.spared[row * self.columns.len() + column];
            let with_queen =
                (std::array::from_fn(|it| free[it] & spared[it]), *empty & !(1 << row));
            self.stack.push(with_queen);
        }
        Ok(false)
    }
}
