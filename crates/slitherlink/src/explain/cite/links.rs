//! Cites the figures in which open edges would close a loop.

use std::collections::HashSet;

use super::StepBuilder;
use crate::Mark;
use crate::deduce::trail::{Link, Witness};
use crate::explain::step::{Detail, LinkMatch};
use crate::explain::{Place, Technique};

impl StepBuilder<'_> {
    pub(super) fn link(&mut self, link: Link) {
        let (mesh, dart) = (&self.state.mesh, self.state.mesh.darts[link.dart()]);
        let circuit = link.circuit(self.state, self.time).expect("the figure was there");
        (self.step.technique, self.step.focus) = match link {
            Link::ThreeAsPath(_) | Link::Pocket(_) => {
                (Technique::ThreeAsPath, Place::Face(circuit.threes[0]))
            }
            Link::OddSide(_) => (Technique::OddSide, Place::Face(dart.face)),
            Link::Corner(_) => (Technique::WaysThatMeet, Place::Dot(dart.dot)),
        };
        if let Link::OddSide(_) = link {
            self.clue(dart.face);
        }
        circuit.threes.iter().for_each(|&face| self.clue(face));
        circuit.lines.iter().for_each(|&line| self.edge(line));
        let mut seen = HashSet::new();
        let walls = circuit.walled.iter().flat_map(|&dot| mesh.spokes(dot)).map(|slot| slot.edge);
        self.marked(walls.filter(|&edge| seen.insert(edge)), Mark::Cross, usize::MAX);
        let mut unmet = None;
        match circuit.witness {
            Witness::Line(line) => self.edge(line),
            Witness::Clue(face) => self.clue(*unmet.insert(face)),
            _ => unreachable!("only a line or a count of sides rules out a circuit"),
        }
        let is_area = matches!(link, Link::Pocket(_));
        let (threes, has_lines) = (circuit.threes, !circuit.lines.is_empty());
        self.step.detail = Detail::Link(Box::new(LinkMatch {
            edge: dart.edge,
            threes,
            has_lines,
            is_area,
            unmet,
        }));
    }

    /// Cites the crosses that leave the edges of just one loop.
    pub(super) fn only_loop(&mut self) {
        self.step.technique = Technique::LoopClosed;
        self.step.detail = Detail::OnlyLoop;
        self.marked(self.state.mesh.edge_order.iter().copied(), Mark::Cross, usize::MAX);
    }
}
