//! Words for what is inside the loop, and what is outside.

use super::rings::told;
use super::{Text, Words, cited, in_twos, mark_key};
use crate::explain::{Fact, Outline, Step, Technique};
use crate::{EdgeId, FaceId, Mark};

/// Of a longer ring or walk, only the first cells are named. Its picture shows the rest.
const NAMED_CELLS: usize = 8;
/// The most colours in one step whose routes are named.
const NAMED_ROUTES: usize = 2;

impl Words<'_> {
    pub(super) fn parity(&self, step: &Step, focus: EdgeId) -> Text {
        let (edge, count) = (self.edge(focus), cited(step, Mark::Line).count());
        let decided = step.marks().next().map(|(_, mark)| mark_key(mark));
        let (walk, cells) = (|| self.walk(step, focus), || self.cells_on_outline(step, focus));
        let board = self.puzzle.board();
        let border = board.faces_beside(focus).contains(&board.outside());
        let by_colours =
            |id, mark| told(self.known_colours(step), say!(id, edge, mark, border), []);
        match (step.technique, decided) {
            (Technique::JordanCurve, Some(mark)) => say!("jordan-curve", walk, count, edge, mark),
            (Technique::JordanCurve, None) => say!("jordan-curve-fails", walk, count),
            (Technique::ClosedRegion, Some(mark)) => {
                say!("closed-region", cells, edge, count, mark)
            }
            (Technique::ClosedRegion, None) => say!("closed-region-fails", cells, count),
            (_, Some(mark)) => by_colours("colours-decide", mark),
            (_, None) => by_colours(
                "colours-clash",
                mark_key(if count > 0 { Mark::Line } else { Mark::Cross }),
            ),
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
            None => say!("walk-through", cells = self.cells_on_outline(step, edge)),
        }
    }

    /// The cells of a ring, in order: from the outside if it passes there, or else from this edge.
    fn cells_on_outline(&self, step: &Step, edge: EdgeId) -> Text {
        let board = self.puzzle.board();
        let Some(Outline::Across(mut edges)) = step.outline() else { return Text::default() };
        let beside = |edge: &EdgeId, face| board.faces_beside(*edge).contains(&face);
        let mut face = match edges.iter().any(|edge| beside(edge, board.outside())) {
            true => board.outside(),
            false => board.faces_beside(edge)[0],
        };
        let mut cells = Vec::new();
        while let Some(next) = edges.iter().position(|edge| beside(edge, face)) {
            face = self.puzzle.board().beyond(edges.remove(next), face);
            cells.extend(Some(face).filter(|&face| face != board.outside()));
        }
        self.first_cells(&cells)
    }

    fn first_cells(&self, cells: &[FaceId]) -> Text {
        let shown = if cells.len() > NAMED_CELLS { NAMED_CELLS / 2 } else { cells.len() };
        let more = (shown < cells.len()).then(|| say!("more-cells", count = cells.len() - shown));
        takegaki_words::list(cells[..shown].iter().map(|&face| self.face(face)).chain(more))
    }

    pub(super) fn colour_cut(
        &self,
        step: &Step,
        inside: Option<bool>,
        parts: [FaceId; 2],
        links: &[FaceId],
    ) -> Text {
        let [near, far] = parts.map(|face| match inside {
            Some(inside) if face != self.puzzle.board().outside() => {
                say!("part-at", inside, face = self.face(face))
            }
            _ => self.face(face),
        });
        let (cell, count) = (self.face(parts[0]), links.len());
        let link = || self.faces(links.iter().copied());
        match (inside, count) {
            (None, _) if step.is_contradiction() => say!("walled-off-alike", near, far),
            _ if step.is_contradiction() => say!("walled-off", near, far),
            (None, 0) => say!("pocket-unlike", cell, far),
            (None, _) => say!("only-link-alike", near, far, link, count),
            (Some(inside), 1) => say!("only-link", inside, near, far, link),
            (Some(inside), 2..) => say!("only-links", inside, near, far, link),
            (Some(inside), 0) => say!("pocket", inside, cell, far),
        }
    }

    /// The colours that a step relies on, and where they are read from if they are not at hand.
    /// Each clause makes a sentence.
    pub(super) fn known_colours(&self, step: &Step) -> Vec<Text> {
        if step.route.iter().all(|fact| step.premises.contains(fact)) {
            return self.recalled(&step.premises).collect();
        }
        let is_colour = |fact: &Fact| self.tie(*fact).is_some();
        let others: Vec<_> = step.route.iter().copied().filter(is_colour).collect();
        let is_relative = |fact: &Fact| matches!(fact, Fact::Alike(..) | Fact::Unlike(..));
        let (id, recalled) = match others.len() {
            0 if step.premises.iter().any(is_relative) => ("colours-by-lines-between", &[][..]),
            0 => ("colours-from-border", &[][..]),
            1 | 2 => ("colours-from-there", &others[..]),
            _ => ("colours-by-many", &[][..]),
        };
        let read = step.premises.iter().copied().filter(|fact| !recalled.contains(fact));
        let mut read: Vec<_> = read.filter(is_colour).collect();
        // A comparison alone cannot say what is inside, and many colours are too many to recall.
        let needs_route = match recalled {
            [] => !others.is_empty(),
            _ => recalled.iter().all(is_relative) && !read.iter().all(is_relative),
        };
        let mut routed = Vec::new();
        read.retain(|&fact| {
            let is_wanted = needs_route && routed.len() < NAMED_ROUTES;
            let clause = is_wanted.then(|| self.by_route(step, fact)).flatten();
            clause.map(|clause| routed.push(clause)).is_none()
        });
        let is_first = |place| place == 0 && routed.is_empty();
        let read = self.colours(&read).into_iter().enumerate();
        let read = read
            .map(|(place, colours)| say!(if is_first(place) { id } else { "likewise" }, colours));
        let read: Vec<Text> = read.collect();
        self.recalled(recalled).chain(routed).chain(read).collect()
    }

    /// A colour, with the cells along which a step reads it.
    fn by_route(&self, step: &Step, fact: Fact) -> Option<Text> {
        let (board, ([end, start], _)) = (self.puzzle.board(), self.tie(fact)?);
        let colours = self.colours(&[fact]).pop()?;
        if step.route.contains(&fact) {
            return Some(say!("recall", colours));
        }
        // Breadth first from the end, so that each face leads back towards it.
        let (mut reached, mut next) = (vec![(end, 0, fact)], 0);
        while reached.get(next)?.0 != start {
            let face = reached[next].0;
            for &link in &step.route {
                let faces = match link {
                    Fact::Edge(edge, _) => Some(board.faces_beside(edge)),
                    _ => self.tie(link).map(|(faces, _)| faces),
                };
                let Some([a, b]) = faces.filter(|faces| faces.contains(&face)) else { continue };
                let other = if a == face { b } else { a };
                if reached.iter().all(|known| known.0 != other) {
                    reached.push((other, next, link));
                }
            }
            next += 1;
        }
        let (_, mut at, first_link) = reached[next];
        let start: Text = match first_link {
            Fact::Inside(face) | Fact::Outside(face) if start == board.outside() => {
                at = reached[at].1;
                let inside = matches!(first_link, Fact::Inside(_));
                say!("route-from-colour", face = self.face(face), inside)
            }
            _ if start == board.outside() => say!("route-from-border"),
            _ => self.face(start),
        };
        let mut cells = Vec::new();
        while at != 0 {
            cells.push(reached[at].0);
            at = reached[at].1;
        }
        let (far, cells) = (!cells.is_empty(), self.first_cells(&cells));
        Some(say!("colours-by-route", start, far, cells, colours))
    }

    /// Colours that earlier steps have found.
    fn recalled(&self, facts: &[Fact]) -> impl Iterator<Item = Text> {
        let clauses = self.colours(facts).into_iter().enumerate();
        let mut ties = facts.iter().filter_map(|&fact| self.tie(fact));
        let outside = self.puzzle.board().outside();
        let is_written = ties.all(|([a, b], _)| b == outside && self.is_animal(a));
        clauses.map(move |(place, colours)| match is_written {
            true => colours,
            false => say!(if place == 0 { "recall" } else { "recall-too" }, colours),
        })
    }

    fn is_animal(&self, face: FaceId) -> bool {
        self.puzzle.clue(face).inside().is_some()
    }

    /// The colours among some facts, at most two to a clause.
    pub(super) fn colours(&self, facts: &[Fact]) -> Vec<Text> {
        let (mut inside, mut outside, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        let pair = |id, a: FaceId, b: FaceId| {
            say!(id, first = self.face(a.min(b)), second = self.face(a.max(b)))
        };
        for &fact in facts {
            match fact {
                Fact::Inside(face) => inside.push(face),
                Fact::Outside(face) => outside.push(face),
                Fact::Alike(a, b) => pairs.push(pair("faces-alike", a, b)),
                Fact::Unlike(a, b) => pairs.push(pair("faces-unlike", a, b)),
                _ => {}
            }
        }
        let outside_id = if inside.is_empty() { "faces-outside-loop" } else { "faces-outside" };
        let groups = [(inside, "faces-inside-loop"), (outside, outside_id)];
        let groups =
            groups.into_iter().filter(|group| !group.0.is_empty()).map(|(mut faces, id)| {
                faces.sort_unstable();
                let name =
                    |&face| if self.is_animal(face) { self.written(face) } else { self.face(face) };
                say!(id, count = faces.len(), faces = takegaki_words::list(faces.iter().map(name)))
            });
        pairs.into_iter().chain(in_twos(groups.collect())).collect()
    }

    /// The two faces whose colours a fact ties, the outside last, and whether they differ.
    pub(super) fn tie(&self, fact: Fact) -> Option<([FaceId; 2], bool)> {
        let outside = self.puzzle.board().outside();
        match fact {
            Fact::Inside(face) => Some(([face, outside], true)),
            Fact::Outside(face) => Some(([face, outside], false)),
            Fact::Alike(a, b) => Some(([a, b], false)),
            Fact::Unlike(a, b) => Some(([a, b], true)),
            _ => None,
        }
    }
}
