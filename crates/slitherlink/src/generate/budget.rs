//! Bounds the search for a puzzle that needs a given technique.
//!
//! Each try may take a run of the solver and a whole explanation, and the technique may never
//! come, so counting tries is not enough. Work is counted in units of about a microsecond, without
//! a clock, so the outcome is the same on every machine.

use std::cell::Cell;

use super::plan::Plan;
use crate::Stop;
use crate::deduce::Rung;

/// No new try starts after this much work.
const SOFT_LIMIT: u64 = 10_000_000;
/// A try is cut short once the work in all reaches this, and as much again for each face.
const LIMIT: u64 = 30_000_000;
const LIMIT_PER_FACE: u64 = 1_000;
/// What a try costs for each face, apart from its steps.
const TRY_PER_FACE: u64 = 40;
/// The work between two calls of `stop` by the solver or the explainer: a fixed part, and one more
/// unit for so many edges.
const STEP: u64 = 20;
const EDGES_PER_STEP_UNIT: u64 = 50;
/// The same for a clue that is chosen by a rung that looks at the whole board.
const EDGES_PER_CLUE_UNIT: u64 = 7;

pub(super) struct Budget<'a> {
    spent: Cell<u64>,
    /// Without a technique, nothing is counted: the limit on rounds is enough.
    is_counted: bool,
    faces: u64,
    edges: u64,
    stop: Stop<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(plan: &Plan, stop: Stop<'a>) -> Self {
        Self {
            spent: Cell::new(0),
            is_counted: plan.has_wishes(),
            faces: plan.board.face_count() as u64,
            edges: plan.board.edge_count() as u64,
            stop,
        }
    }

    /// Counts a step of the solver or the explainer, and says whether to stop.
    pub fn ends_at_step(&self) -> bool {
        self.spend(STEP + self.edges / EDGES_PER_STEP_UNIT);
        self.is_spent() || (self.stop)()
    }

    /// Counts a step in choosing clues by this rung, and says whether to stop.
    pub fn ends_at_clue(&self, rung: Rung) -> bool {
        self.spend(if rung > Rung::LAST_LOCAL { self.edges / EDGES_PER_CLUE_UNIT } else { 0 });
        self.is_spent() || (self.stop)()
    }

    /// Counts a try that failed, and says whether to make another.
    pub fn allows_another_try(&self) -> bool {
        self.spend(TRY_PER_FACE * self.faces);
        self.spent.get() < SOFT_LIMIT
    }

    pub fn is_spent(&self) -> bool {
        self.spent.get() >= LIMIT + LIMIT_PER_FACE * self.faces
    }

    fn spend(&self, work: u64) {
        self.spent.set(self.spent.get() + if self.is_counted { work } else { 0 });
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::{Attempt, GenerateError, Look, Random, Request, Solvers};
    use super::*;
    use crate::explain::Technique;
    use crate::{Puzzle, Tiling};

    /// No two cells of a hexagonal board touch at just a corner, so no try can succeed.
    #[test]
    fn tries_end_when_the_work_is_spent_though_rounds_are_left() {
        let board = Arc::new("hexagonal".parse::<Tiling>().unwrap().board(5, 5).unwrap());
        let technique = Some(Technique::DiagonalOnes);
        let request = Request { technique, look: Look::Scatter, ..Request::default() };
        let plan = Plan::new(Arc::clone(&board), &request).unwrap();
        let budget = Budget::new(&plan, &|| false);
        budget.spend(SOFT_LIMIT - 10_000);
        let (mut solvers, stop) = (Solvers::new(Puzzle::blank(board)), || budget.ends_at_step());
        let result =
            Attempt::new(&plan, &mut solvers, Random::new(1, plan.stream, 1), &budget, &stop).run();
        assert_eq!(result, Err(GenerateError::NotFound));
        assert!((SOFT_LIMIT..SOFT_LIMIT + 10_000).contains(&budget.spent.get()));

        assert!(!budget.ends_at_step());
        budget.spend(LIMIT + LIMIT_PER_FACE * budget.faces);
        assert!(budget.ends_at_step() && budget.ends_at_clue(Rung::LAST_LOCAL));
    }
}
