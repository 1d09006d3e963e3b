//! Exactly one number in each row and each column is wrong.

use super::{Constraint, Definition, Reading};
use crate::Puzzle;

pub(super) const DEFINITION: Definition = Definition {
    reading: Some(Reading { is_always_right: false, ..Reading::PLAIN }),
    needs_grid: true,
    constraints,
    ..Definition::named("liar")
};

/// A group for each row and then for each column, unless all its cells are holes.
fn constraints(puzzle: &Puzzle) -> Vec<Constraint> {
    let grid = puzzle.board().grid().expect("the rule needs a grid");
    let mut groups = vec![None; grid.rows() + grid.cols()];
    for face in puzzle.board().faces() {
        let (row, col) = grid.cell(face);
        let count = puzzle.count(face);
        for group in [row, grid.rows() + col] {
            groups[group].get_or_insert_with(Vec::new).extend(count);
        }
    }
    groups.into_iter().flatten().map(Constraint::OneWrong).collect()
}
