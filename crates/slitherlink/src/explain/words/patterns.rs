//! Fills in a pattern's message.

use super::{Text, Words};
use crate::explain::Step;
use crate::explain::step::PatternMatch;

impl Words<'_> {
    pub(super) fn pattern(&self, step: &Step, found_at: &PatternMatch) -> Text {
        let &PatternMatch { cells, corners, sides, witness, ref twos, .. } = found_at;
        let outcome = match cells {
            [a, b] if a == b => self.marks_of(a, &step.marks().collect::<Vec<_>>()),
            _ => self.outcome(step, &cells),
        };
        // Each message uses only a few of these, and only those are worded.
        let corner =
            |cell: usize, index: usize| move || self.corner(cells[cell], corners[cell][index]);
        let side =
            |cell: usize, index: usize| move || self.sides(cells[cell], &[sides[cell][index]]);
        say!(
            found_at.message,
            outcome,
            a = || self.clue(cells[0]),
            b = || self.clue(cells[1]),
            both = || self.pair(cells),
            clue = self.puzzle.clue(cells[0]).count().unwrap_or(0),
            a_dot_0 = || self.dot(corners[0][0], &cells),
            a_corner_0 = corner(0, 0),
            a_corner_1 = corner(0, 1),
            a_corner_2 = corner(0, 2),
            b_corner_0 = corner(1, 0),
            b_corner_2 = corner(1, 2),
            a_side_1 = side(0, 1),
            a_side_2 = side(0, 2),
            b_side_2 = side(1, 2),
            twos = || self.faces(twos.iter().copied()),
            twos_count = twos.len(),
            witness = || witness.map(|face| self.clue(face)).unwrap_or_default(),
        )
    }
}
