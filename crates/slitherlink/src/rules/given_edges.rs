//! The setter fixed some lines or crosses.

use super::{Constraint, Definition};
use crate::Puzzle;

pub(super) const DEFINITION: Definition =
    Definition { is_implied: true, constraints, ..Definition::named("given-edges") };

fn constraints(puzzle: &Puzzle) -> Vec<Constraint> {
    puzzle.givens().marks().map(|(edge, mark)| Constraint::Given(edge, mark)).collect()
}
