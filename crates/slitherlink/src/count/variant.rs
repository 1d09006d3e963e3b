//! Counts a variant: by the sweep if that fits, and otherwise by listing.

use super::network::Network;
use super::order::Order;
use super::plan::Plan;
use super::tallies::Tallies;
use super::{BigUint, CountError, Counter, likely_bytes, sweep};
use crate::forced::forced_marks;
use crate::rules::LineSums;
use crate::{Position, Puzzle, Solver, Verdict, solutions};

impl Counter<'_> {
    /// The most solutions of a variant that are counted one by one, if the sweep does not fit.
    pub const MOST_LISTED: usize = 10_000;

    pub(super) fn count_variant(&self, puzzle: &Puzzle) -> Result<BigUint, CountError> {
        let mut solver = Solver::new();
        let known = match solver.solve_until(puzzle, self.stop)? {
            Verdict::None => return Ok(0u8.into()),
            Verdict::Unique(_) => return Ok(1u8.into()),
            Verdict::Multiple(first, second) => [first, second],
        };
        let forced =
            forced_marks(&mut solver, puzzle, puzzle.givens(), known.each_ref(), self.stop)?;
        match self.sweep_variant(puzzle, &forced) {
            Err(CountError::TooLarge { .. } | CountError::TooWide) => self.list(puzzle),
            result => result,
        }
    }

    fn sweep_variant(&self, puzzle: &Puzzle, forced: &Position) -> Result<BigUint, CountError> {
        let board = puzzle.board();
        let constraints = LineSums::new(puzzle);
        let blank = Puzzle::blank(board.clone());
        let network = Network::new(&blank, forced);
        let order = Order::choose(&network, self.stop)?;
        let mut plan = Plan::new(&network, &order.strands).ok_or(CountError::TooWide)?;
        // The open edges are the first strands.
        let open: Vec<_> = board.edges().filter(|&edge| forced.mark(edge).is_none()).collect();
        let edges: Vec<_> =
            order.strands.iter().map(|&id| open.get(id as usize).copied()).collect();
        let tallies = Tallies::new(board, &constraints, forced, &edges, plan.cells);
        let tallies = tallies.ok_or(CountError::TooWide)?;
        plan.cells = tallies.cells.end;
        // The estimate is for a board without constraints, and they may save as much as this.
        if likely_bytes(&order, &plan, network.strands.len()) > 1000.0 * self.memory as f64 {
            return Err(CountError::TooLarge { estimate: None });
        }
        plan.tallies = Some(tallies);
        Ok(sweep::run(&plan, self)? + constraints.face_loops(board, |_| true).len())
    }

    fn list(&self, puzzle: &Puzzle) -> Result<BigUint, CountError> {
        let mut listed = solutions(puzzle, self.stop).take(Self::MOST_LISTED + 1);
        let count = listed.try_fold(0_usize, |count, solution| solution.map(|_| count + 1))?;
        if count > Self::MOST_LISTED { Err(CountError::TooMany) } else { Ok(count.into()) }
    }
}
