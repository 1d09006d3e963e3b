//! Eight Queens as a puzzle for [`PuzzleSolve`].
//!
//! Entry `i` of a candidate is the column, from 1 to 8, of the queen on row `i`. So each row has
//! one queen and, as no element is used twice, so has each column. Only the diagonals need a test.

use std::fmt;

use crate::{PuzzleSolve, PuzzleTest};

/// Collects the solutions of the Eight Queens puzzle, and displays them as numbered boards.
///
/// ```
/// use takegaki_queens::QueensPuzzleSolver;
///
/// let mut solver = QueensPuzzleSolver::new();
/// solver.solve();
/// assert_eq!(solver.solutions().len(), 92);
/// assert_eq!(solver.solutions()[0], [1, 5, 8, 6, 3, 7, 2, 4]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct QueensPuzzleSolver {
    prunes: bool,
    candidates_tested: usize,
    prefixes_tested: usize,
    solutions: Vec<Vec<usize>>,
}

impl PuzzleTest<usize> for QueensPuzzleSolver {
    fn test(&mut self, candidate: &[usize]) -> bool {
        self.candidates_tested += 1;
        !two_share_a_diagonal(candidate)
    }

    fn found_solution(&mut self, solution: &[usize]) {
        self.solutions.push(solution.to_vec());
    }

    fn rejects_prefix(&mut self, prefix: &[usize]) -> bool {
        if !self.prunes {
            return false;
        }
        self.prefixes_tested += 1;
        two_share_a_diagonal(prefix)
    }
}

/// Two queens share a diagonal when they are as many rows apart as columns apart.
fn two_share_a_diagonal(columns: &[usize]) -> bool {
    for row in 0..columns.len() {
        for above in 0..row {
            if row - above == columns[row].abs_diff(columns[above]) {
                return true;
            }
        }
    }
    false
}

impl QueensPuzzleSolver {
    /// A solver that tests all 8! = 40,320 candidates.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that abandons a prefix as soon as two of its queens attack each other.
    pub fn with_pruning() -> Self {
        Self { prunes: true, ..Self::default() }
    }

    /// Runs [`PuzzleSolve`] over the universe 1 to 8, in place of any earlier run.
    pub fn solve(&mut self) {
        *self = Self { prunes: self.prunes, ..Self::default() };
        let mut universe = vec![1, 2, 3, 4, 5, 6, 7, 8];
        PuzzleSolve::solve(universe.len(), &mut Vec::new(), &mut universe, self);
    }

    /// The solutions, in the order found.
    pub fn solutions(&self) -> &[Vec<usize>] {
        &self.solutions
    }

    /// How many full candidates were tested.
    pub fn candidates_tested(&self) -> usize {
        self.candidates_tested
    }

    /// How many prefixes were tested, which is none without pruning.
    pub fn prefixes_tested(&self) -> usize {
        self.prefixes_tested
    }
}

impl fmt::Display for QueensPuzzleSolver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, solution) in self.solutions.iter().enumerate() {
            writeln!(out, "\nSolution #{}", index + 1)?;
            for &queen in solution {
                let mark = |column| if column == queen { "Q" } else { "." };
                let row: Vec<&str> = (1..=solution.len()).map(mark).collect();
                writeln!(out, "{}", row.join(" "))?;
            }
        }
        Ok(())
    }
}
