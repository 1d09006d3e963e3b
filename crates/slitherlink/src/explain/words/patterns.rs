//! Fills in a pattern's words.

use super::Words;
use super::names::list;
use crate::explain::Step;
use crate::explain::step::Sighting;

impl Words<'_> {
    pub(super) fn pattern(&self, step: &Step, sighting: &Sighting) -> String {
        let mut pieces = sighting.words.split(['{', '}']);
        let mut text = String::new();
        while let Some(piece) = pieces.next() {
            text += piece;
            text.extend(pieces.next().map(|name| self.fill(name, sighting)));
        }
        let outcome = match sighting.cells {
            [a, b] if a == b => self.marks_of(a, &step.marks().collect::<Vec<_>>()),
            cells => self.outcome(step, &cells),
        };
        format!("{text}. So {outcome}.")
    }

    fn fill(&self, name: &str, sighting: &Sighting) -> String {
        let cell = usize::from(name.starts_with(['b', 'B']));
        let (face, number) = (sighting.cells[cell], name[1..].parse::<usize>());
        match (name, number) {
            ("AB", _) => self.pair(sighting.cells),
            ("A" | "B", _) => self.clue(face),
            ("a", _) => self.puzzle.clue(face).count().unwrap_or(0).to_string(),
            ("a0 dot", _) => self.dot(sighting.corners[0][0], &sighting.cells),
            ("witness", _) => sighting.witness.map(|face| self.clue(face)).unwrap_or_default(),
            ("through", _) => {
                let twos: Vec<_> = sighting.twos.iter().map(|&face| self.face(face)).collect();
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
                self.sides(face, &[sighting.sides[cell][number]])
            }
            (_, Ok(number)) => self.corner(face, sighting.corners[cell][number]),
            _ => unreachable!("a shape's words name {name}"),
        }
    }
}
