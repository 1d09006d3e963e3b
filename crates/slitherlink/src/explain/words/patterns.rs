//! Fills in a pattern's message.

use super::{Text, Words};
use crate::FaceId;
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
        // The 2s lie in order from A to B, and are listed from the cell that is named first.
        let through = |from: FaceId| {
            let mut twos = twos.clone();
            if from != cells[0] {
                twos.reverse();
            }
            let id = match twos.iter().any(|&face| self.is_disguised(face)) {
                true => "through-true-twos",
                false => "through-twos",
            };
            say!(id, count = twos.len(), twos = self.faces(twos.into_iter()))
        };
        let first_named = cells.into_iter().min_by_key(|&it| match self.is_disguised(it) {
            true => (u8::MAX, None),
            false => (self.value(it), Some(it)),
        });
        let is_ruled_out_by_variant = found_at.message == "adjacent-threes" && witness.is_none();
        say!(
            if is_ruled_out_by_variant { "adjacent-threes-by-rule" } else { found_at.message },
            outcome,
            a = || self.clue(cells[0]),
            b = || self.clue(cells[1]),
            both = || self.pair(cells),
            clue = self.value(cells[0]),
            fault = || self.fault(step.premises.get(2..).unwrap_or_default()),
            a_dot_0 = || self.dot(corners[0][0], &cells),
            a_corner_0 = corner(0, 0),
            a_corner_1 = corner(0, 1),
            a_corner_2 = corner(0, 2),
            b_corner_0 = corner(1, 0),
            b_corner_2 = corner(1, 2),
            a_side_1 = side(0, 1),
            a_side_2 = side(0, 2),
            b_side_2 = side(1, 2),
            twos_from_a = || through(cells[0]),
            twos_from_b = || through(cells[1]),
            twos_between = || through(first_named.unwrap_or(cells[0])),
            witness = || witness.map(|face| self.clue(face)).unwrap_or_default(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deduce::rules::shapes::SHAPES;
    use crate::explain::Place;
    use crate::{Board, Clue, Puzzle};

    /// Some shapes are too rare for random puzzles to try their messages.
    #[test]
    fn every_shape_has_a_message_that_names_its_first_cell() {
        let puzzle = Puzzle::new(Board::square(1, 2).unwrap(), vec![Clue::Count(3); 2]).unwrap();
        let (board, cells) = (puzzle.board(), [0, 1].map(FaceId::new));
        for shape in SHAPES {
            let found_at = PatternMatch {
                message: shape.message,
                cells,
                corners: cells.map(|cell| [board.corners(cell)[0]; 3]),
                sides: cells.map(|cell| [board.sides(cell)[0]; 3]),
                twos: Vec::new(),
                witness: None,
            };
            let step = Step::new(shape.technique, Place::Face(cells[0]));
            let text = Words::new(&puzzle).pattern(&step, &found_at);
            assert!(text.places().any(|&place| place == step.focus), "{text}");
        }
    }
}
