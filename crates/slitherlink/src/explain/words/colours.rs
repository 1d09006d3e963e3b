//! Words for what is inside the loop, and what is outside.

use takegaki_words::list;

use super::{Text, Words, cited, mark_key};
use crate::explain::{Fact, Place, Step, Technique};
use crate::{EdgeId, FaceId, Mark};

impl Words<'_> {
    pub(super) fn parity(&self, step: &Step, focus: EdgeId) -> Text {
        let (edge, count) = (self.edge(focus), cited(step, Mark::Line).count());
        let decided = step.marks().next().map(|(_, mark)| mark_key(mark));
        let walk = || self.walk(step, focus);
        let colours = || {
            let (board, clause) = (self.puzzle.board(), self.known_colours(step));
            let is_on_border = board.faces_beside(focus).contains(&board.outside());
            if is_on_border { say!("on-border", clause) } else { clause }
        };
        match (step.technique, decided) {
            (Technique::JordanCurve, Some(mark)) => say!("jordan-curve", walk, count, edge, mark),
            (Technique::JordanCurve, None) => say!("jordan-curve-fails", walk, count),
            (Technique::ClosedRegion, Some(mark)) => say!("closed-region", edge, count, mark),
            (Technique::ClosedRegion, None) => say!("closed-region-fails", edge, count),
            (_, Some(mark)) => say!("colours-decide", colours, edge, mark),
            (_, None) => {
                let mark = mark_key(if count > 0 { Mark::Line } else { Mark::Cross });
                say!("colours-clash", colours, edge, mark)
            }
        }
    }

    /// The walk across the board that crosses this edge.
    fn walk(&self, step: &Step, edge: EdgeId) -> Text {
        let board = self.puzzle.board();
        match board.grid().map(|grid| board.ends(edge).map(|dot| grid.dot_place(dot))) {
            Some([(row, col), (other, _)]) if row == other => {
                say!("walk-down-column", column = col + 1)
            }
            Some([(row, _), _]) => say!("walk-along-row", row = row + 1),
            None => {
                let known = cited(step, Mark::Line).chain(cited(step, Mark::Cross));
                let crossed: Vec<_> = known.filter(|&other| other != edge).chain([edge]).collect();
                say!("walk-across", edges = self.edges(&crossed, &[]))
            }
        }
    }

    pub(super) fn colour_cut(&self, step: &Step, inside: bool, parts: [FaceId; 2]) -> Text {
        let [near, far] = parts.map(|face| self.face(face));
        match step.focus {
            Place::Face(link) if step.technique == Technique::OnlyLink => {
                say!("only-link", inside, near, far, link = self.face(link))
            }
            _ if step.is_contradiction() => say!("walled-off", inside, near, far),
            _ => say!("pocket", inside, near, far),
        }
    }

    /// The colours that a step relies on, and where they are read from if they are not at hand.
    pub(super) fn known_colours(&self, step: &Step) -> Text {
        let colours = self.colours(&step.premises);
        if step.route.iter().all(|fact| step.premises.contains(fact)) {
            return colours;
        }
        let is_colour = |fact: &Fact| !matches!(fact, Fact::Edge(..));
        let others: Vec<_> = step.route.iter().copied().filter(is_colour).collect();
        match others.len() {
            0 => say!("colours-by-marks", colours),
            1 | 2 => {
                let derived = step.premises.iter().copied().filter(|fact| !others.contains(fact));
                let derived = self.colours(&derived.collect::<Vec<_>>());
                let colours = if derived.is_empty() { colours } else { derived };
                say!("colours-by-others", others = self.colours(&others), colours)
            }
            _ => say!("colours-by-many", colours),
        }
    }

    /// A clause for the colours among some facts. It is empty if they have none.
    pub(super) fn colours(&self, facts: &[Fact]) -> Text {
        let (mut inside, mut outside, mut clauses) = (Vec::new(), Vec::new(), Vec::new());
        let pair = |id, a: FaceId, b: FaceId| {
            say!(id, first = self.face(a.min(b)), second = self.face(a.max(b)))
        };
        for &fact in facts {
            match fact {
                Fact::Inside(face) => inside.push(self.face(face)),
                Fact::Outside(face) => outside.push(self.face(face)),
                Fact::Alike(a, b) => clauses.push(pair("faces-alike", a, b)),
                Fact::Unlike(a, b) => clauses.push(pair("faces-unlike", a, b)),
                _ => {}
            }
        }
        let groups = [
            (inside, "faces-inside-loop", "faces-inside"),
            (outside, "faces-outside-loop", "faces-outside"),
        ];
        for (faces, first, later) in groups.into_iter().filter(|group| !group.0.is_empty()) {
            let (id, count) = (if clauses.is_empty() { first } else { later }, faces.len());
            let faces = list(faces);
            clauses.push(say!(id, count, faces));
        }
        list(clauses)
    }
}
