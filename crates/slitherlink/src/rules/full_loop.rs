//! The loop visits every dot.

use super::{Constraint, Definition};
use crate::Puzzle;

pub(super) const DEFINITION: Definition =
    Definition { constraints, ..Definition::named("full-loop") };

/// A dot that no edge reaches is no part of the board.
fn constraints(puzzle: &Puzzle) -> Vec<Constraint> {
    let board = puzzle.board();
    board.dots().filter(|&dot| !board.edges_at(dot).is_empty()).map(Constraint::Visit).collect()
}
