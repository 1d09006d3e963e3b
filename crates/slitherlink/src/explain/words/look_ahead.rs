//! Words for a mark that is ruled out by what it would force close by.

use takegaki_words::list;

use super::{Text, Words, mark_key};
use crate::Mark;
use crate::explain::step::Detail;
use crate::explain::{Case, Place, Step, Technique};

impl Words<'_> {
    /// Tells what each clue would do. What the dots would do is plain from the picture.
    pub(super) fn look_ahead(&self, step: &Step, ruled_out: &Case) -> Text {
        let (edge, mark) = step.marks().next().expect("a look ahead decides an edge");
        let (fault, moves) = ruled_out.steps.split_last().expect("it ends in a contradiction");
        let (mut clues, mut at_dots) = (Vec::new(), [("line-count", 0), ("cross-count", 0)]);
        for own in moves {
            let edges: Vec<_> = own.marks().map(|(edge, _)| edge).collect();
            let gives_lines = own.marks().any(|(_, mark)| mark == Mark::Line);
            if let Place::Face(face) = own.focus {
                let id = if gives_lines { "ahead-takes" } else { "ahead-loses" };
                clues.push(say!(id, clue = self.clue(face), sides = self.sides(face, &edges)));
            } else {
                at_dots[usize::from(!gives_lines)].1 += edges.len();
            }
        }
        let at_dots = at_dots.into_iter().filter(|&(_, count)| count > 0);
        let forced = list(at_dots.map(|(id, count)| say!(id, count)));
        let place = || self.place(fault.focus);
        let fault = match (&fault.detail, fault.technique) {
            (&Detail::Loop(length), _) => say!("ahead-closes", length),
            (_, Technique::ClueNeedsRest) => say!("ahead-starves", place = place()),
            (_, Technique::ClueMet | Technique::Zero) => say!("ahead-overfills", place = place()),
            (_, Technique::DotFull) => say!("ahead-branches", place = place()),
            (_, Technique::MustVisit) => say!("ahead-misses", place = place()),
            (_, Technique::OneWayOn) => say!("ahead-strands", place = place()),
            _ => say!("ahead-leaves-no-loop"),
        };
        let (edge, mark) = (self.edges(&[edge], &self.context(step)), mark_key(mark));
        match (clues.is_empty(), forced.is_empty()) {
            (true, _) => say!("ahead-at-dots", edge, forced, fault, mark),
            (_, true) => say!("ahead-at-clues", edge, clues = list(clues), fault, mark),
            _ => say!("ahead-at-both", edge, clues = list(clues), forced, fault, mark),
        }
    }
}
