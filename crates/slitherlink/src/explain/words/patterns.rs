//! Fills in a pattern's words.

use super::Words;
use super::names::list;
use crate::explain::Step;
use crate::explain::step::PatternMatch;

impl Words<'_> {
    pub(super) fn pattern(&self, step: &Step, found_at: &PatternMatch) -> String {
        let mut pieces = found_at.words.split(['{', '}']);
        let mut text = String::new();
        while let Some(piece) = pieces.next() {
            text += piece;
            text.extend(pieces.next().map(|name| self.fill(name, found_at)));
        }
        let outcome = match found_at.cells {
            [a, b] if a == b => self.marks_of(a, &step.marks().collect::<Vec<_>>()),
            cells => self.outcome(step, &cells),
        };
        format!("{text}. So {outcome}.")
    }

    fn fill(&self, name: &str, found_at: &PatternMatch) -> String {
        let cell = usize::from(name.starts_with(['b', 'B']));
        let (face, number) = (found_at.cells[cell], name[1..].parse::<usize>());
        match (name, number) {
            ("AB", _) => self.pair(found_at.cells),
            ("A" | "B", _) => self.clue(face),
            ("a", _) => self.puzzle.clue(face).count().unwrap_or(0).to_string(),
            ("a0 dot", _) => self.dot(found_at.corners[0][0], &found_at.cells),
            ("witness", _) => found_at.witness.map(|face| self.clue(face)).unwrap_or_default(),
            ("through", _) => {
                let twos: Vec<_> = found_at.twos.iter().map(|&face| self.face(face)).collect();
                match twos.len() {
                    0 => String::new(),
                    count => format!(
                        " through the 2{} at {}",
                        if count == 1 { "" } else { "s" },
                        list(&twos)
                    ),
                }
            }
            (_, Ok(number)) if name.starts_with(['A', 'B']) => {
                self.sides(face, &[found_at.sides[cell][number]])
            }
            (_, Ok(number)) => self.corner(face, found_at.corners[cell][number]),
            _ => unreachable!("a shape's words name {name}"),
        }
    }
}
