//! Words for arcs and colours round one clue or dot.

use takegaki_words::list;

use super::{Text, Words, cited, clauses};
use crate::explain::{ArcMark, Corner, Fact, Place, Rung, Step};
use crate::{DotId, FaceId, Mark};

impl Words<'_> {
    pub(super) fn ring(&self, step: &Step) -> Text {
        if let (Place::Dot(dot), &[Fact::Arc(from, had)], &[Fact::Arc(to, has)]) =
            (step.focus, &step.premises[..], &step.conclusions[..])
        {
            let [had, has]: [Text; 2] = [had, has].map(|arc| say!("arc", arc = arc_key(arc)));
            let (corner, face) = (self.corner(from.face, dot), self.face(from.face));
            return say!("arc-across-dot", had, has, corner, face, clue = self.clue(to.face));
        }
        let (given, [marks, arcs]) = match step.focus {
            Place::Face(face) => self.round_clue(step, face),
            Place::Dot(dot) => self.round_dot(step, dot),
            Place::Edge(_) => unreachable!("a ring is round a face or a dot"),
        };
        match step.focus {
            _ if !step.is_contradiction() => {
                let found = clauses([marks, arcs, self.colours(&step.conclusions)]);
                say!("deduction", given, found)
            }
            Place::Face(face) => {
                say!("clue-fails", given, count = self.puzzle.clue(face).count().unwrap_or(0))
            }
            _ => say!("dot-fails", given),
        }
    }

    /// What is known round a clue, and the clauses for the marks and the arcs that follow.
    fn round_clue(&self, step: &Step, face: FaceId) -> (Text, [Text; 2]) {
        let board = self.puzzle.board();
        let at_corner = |(corner, arc): (Corner, ArcMark)| {
            say!("arc-at-corner", arc = arc_key(arc), corner = self.corner(face, corner.dot))
        };
        let on_sides = |(mark, id)| {
            let edges: Vec<_> = cited(step, mark).collect();
            (!edges.is_empty())
                .then(|| say!(id, count = edges.len(), sides = self.sides(face, &edges)))
        };
        let marks = [(Mark::Line, "lines-on-sides"), (Mark::Cross, "crosses-on-sides")];
        let things =
            list(arcs(&step.premises).map(at_corner).chain(marks.into_iter().filter_map(on_sides)));
        let count = self.puzzle.clue(face).count().map_or(0, usize::from);
        let id = if !things.is_empty() {
            "clue-has"
        } else if step.technique.rung() > Rung::Arcs {
            "clue-counts-neighbours"
        } else if count + 1 == board.sides(face).len() {
            "clue-loses-one"
        } else {
            "clue-takes"
        };
        let mut given = say!(id, clue = self.clue(face), things, count);
        let is_outer = |&side| board.faces_beside(side).contains(&board.outside());
        let is_colour = |fact: &Fact| matches!(fact, Fact::Inside(_) | Fact::Outside(_));
        if board.sides(face).iter().any(is_outer) && step.conclusions.iter().any(is_colour) {
            given = say!("on-border", clause = given);
        }
        let things = list(arcs(&step.conclusions).map(at_corner));
        let gains = if things.is_empty() { things } else { say!("clue-gains", things) };
        (clauses([self.known_colours(step), given]), [self.its_sides(step), gains])
    }

    /// The same for a dot.
    fn round_dot(&self, step: &Step, dot: DotId) -> (Text, [Text; 2]) {
        let has = |(corner, arc): (Corner, ArcMark)| {
            say!("clue-has-arc", clue = self.clue(corner.face), arc = arc_key(arc))
        };
        let mut known: Vec<_> = arcs(&step.premises).map(has).collect();
        known.extend(cited(step, Mark::Line).map(|line| match self.directions(dot, [line]) {
            Some(direction) => say!("a-line-goes", direction),
            None => self.marks(&[(line, Mark::Line)], &[]),
        }));
        let crosses: Vec<_> = cited(step, Mark::Cross).collect();
        if let count @ 1.. = crosses.len() {
            known.push(match self.directions(dot, crosses.iter().copied()) {
                Some(directions) => say!("directions-crossed", count, directions),
                None => say!("edges-crossed", count, edges = self.edges(&crosses, &[])),
            });
        }
        known.extend(Some(self.known_colours(step)).filter(|colours| !colours.is_empty()));
        let count = self.puzzle.board().edges_at(dot).len();
        if !known.is_empty() && count == 2 {
            known.push(say!("no-other-edge"));
        }
        let corners = arcs(&step.premises).chain(arcs(&step.conclusions));
        let context: Vec<_> = corners.map(|(corner, _)| corner.face).collect();
        let (dot, known) = (self.dot(dot, &context), list(known));
        let given = match known.is_empty() {
            true => say!("only-edges-meet", count, dot),
            false => say!("known-at-dot", dot, clauses = known),
        };
        let gains = list(arcs(&step.conclusions).map(has));
        let gains = if gains.is_empty() { gains } else { say!("found-at-dot", clauses = gains) };
        (given, [self.outcome(step, &context), gains])
    }
}

fn arcs(facts: &[Fact]) -> impl Iterator<Item = (Corner, ArcMark)> {
    facts.iter().filter_map(|fact| match *fact {
        Fact::Arc(corner, arc) => Some((corner, arc)),
        _ => None,
    })
}

/// How the catalogue selects by an arc.
fn arc_key(arc: ArcMark) -> &'static str {
    match arc {
        ArcMark::ExactlyOne => "exactly-one",
        ArcMark::BothOrNeither => "both-or-neither",
        ArcMark::AtLeastOne => "at-least-one",
        ArcMark::AtMostOne => "at-most-one",
    }
}
