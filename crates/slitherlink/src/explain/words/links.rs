//! Words for the figures in which open edges would link dots that are joined already.

use takegaki_words::list;

use super::{Text, Words};
use crate::Mark;
use crate::explain::step::LinkMatch;
use crate::explain::{Fact, Place, Step, Technique};

impl Words<'_> {
    pub(super) fn link_title(&self, step: &Step) -> Option<Text> {
        let Place::Face(face) = step.focus else { return None };
        let clue = self.within(step).value(face);
        let id =
            if step.technique == Technique::OddSide { "title-ways-out" } else { "title-as-path" };
        Some(say!(id, clue, a_clue = say!("a-clue", clue)))
    }

    pub(super) fn link(&self, step: &Step, found_at: &LinkMatch) -> Text {
        let &LinkMatch { edge, ref threes, has_lines, is_area, unmet } = found_at;
        let early_loop = match unmet {
            Some(face) => say!("any-loop-failing-clue", clue = self.clue(face)),
            None => say!("any-loop-leaving-lines"),
        };
        let clues = || list(self.clues(threes));
        let meeting = || match (threes.is_empty(), has_lines) {
            (true, false) => say!("meet-at-dot"),
            (true, true) => say!("meet-by-path"),
            (false, _) => say!("meet-by-threes", clues, count = threes.len()),
        };
        match (step.technique, step.focus, step.conclusions[0]) {
            (_, _, Fact::Arc(corner, _)) => say!(
                "ways-that-meet",
                corner = self.dot(corner.dot, &[corner.face]),
                edges = self.edges(&corner.sides, &[corner.face]),
                meeting,
                early_loop
            ),
            (Technique::OddSide, Place::Face(face), _) => {
                let is_line = step.marks().any(|(_, mark)| mark == Mark::Line);
                let id = if is_line { "odd-side-gap" } else { "odd-side-line" };
                let side = self.sides(face, &[edge]);
                say!(id, clue = self.clue(face), side, meeting, early_loop)
            }
            _ => say!(
                "three-as-path",
                clues,
                count = threes.len(),
                edge = self.edge(edge),
                way = match step.marks().count() {
                    _ if is_area => "area",
                    1 => "edge",
                    _ => "corridor",
                },
                early_loop
            ),
        }
    }
}
