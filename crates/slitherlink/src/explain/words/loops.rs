//! Words for the rule that there is only one loop.

use super::{Text, Words, cited};
use crate::explain::{Fact, Step, Technique};
use crate::{DotId, Mark};

impl Words<'_> {
    pub(super) fn small_loop(&self, step: &Step, length: u32) -> Text {
        if step.technique == Technique::LoopClosed {
            return say!("loop-closed");
        }
        let early_loop = match step.premises.last() {
            Some(Fact::Edge(..) | Fact::Path(..)) | None => say!("loop-leaving-lines", length),
            Some(&Fact::Sides(face, _)) => {
                say!("loop-failing-clue", length, clue = self.clue(face))
            }
            Some(&Fact::Clue(face, _)) if !self.puzzle.has_groups() => {
                say!("loop-failing-clue", length, clue = self.clue(face))
            }
            _ => say!("loop-with-fault", length, fault = self.fault(&step.premises)),
        };
        let place = || self.place(step.focus);
        if step.is_contradiction() {
            say!("closed-early", place, early_loop)
        } else if step.technique == Technique::Corridor {
            say!("corridor", place, early_loop, count = step.marks().count())
        } else {
            let edges: Vec<_> = step.marks().map(|(edge, _)| edge).take(8).collect();
            say!("no-early-loop", edges = self.edges(&edges, &[]), early_loop)
        }
    }

    pub(super) fn pass(&self, step: &Step, visits: [DotId; 2], gate: DotId, is_path: bool) -> Text {
        let ([first, last], gate) = (visits.map(|dot| self.dot(dot, &[])), self.dot(gate, &[]));
        say!("narrow-pass", first, last, gate, is_path, edge = self.place(step.focus))
    }

    pub(super) fn loop_cut(&self, step: &Step) -> Text {
        let lines: Vec<_> = cited(step, Mark::Line).collect();
        let [first, last] = [lines[0], lines[lines.len() - 1]].map(|edge| self.edge(edge));
        if step.technique == Technique::Bottleneck {
            say!("bottleneck", first, last, outcome = self.outcome(step, &[]))
        } else if step.is_contradiction() {
            say!("lines-cut-apart", first, last)
        } else {
            say!("cut-off", place = self.place(step.focus), last)
        }
    }
}
