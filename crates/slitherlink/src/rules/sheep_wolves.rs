//! A sheep is inside the loop, and a wolf outside.

use super::{Constraint, Definition};
use crate::Puzzle;

pub(super) const DEFINITION: Definition =
    Definition { is_implied: true, constraints, ..Definition::named("sheep-wolves") };

fn constraints(puzzle: &Puzzle) -> Vec<Constraint> {
    let side = |face| Some(Constraint::Side { face, is_inside: puzzle.clue(face).inside()? });
    puzzle.board().faces().filter_map(side).collect()
}
