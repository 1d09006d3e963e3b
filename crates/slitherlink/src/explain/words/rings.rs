//! Words for arcs and colours round one clue or dot: what is known, two facts to a sentence, then
//! the reason, and what follows.

use takegaki_words::paragraph;

use super::{Text, Words, cited, in_twos};
use crate::explain::{ArcMark, Corner, Fact, Place, Step};
use crate::{DotId, Mark};

impl Words<'_> {
    pub(super) fn ring(&self, step: &Step) -> Text {
        match step.focus {
            Place::Face(face) if self.has_choice_of_values(step, face) => {
                paragraph([self.meaning(step, face).capitalised(), self.round_clue(step, face)])
            }
            Place::Face(face) => self.round_clue(step, face),
            Place::Dot(dot) => self.round_dot(step, dot),
            Place::Edge(_) => unreachable!("a ring is round a face or a dot"),
        }
    }

    fn round_dot(&self, step: &Step, dot: DotId) -> Text {
        let count = self.puzzle.board().edges_at(dot).len();
        if let (4, &[Fact::Arc(from, had)], &[Fact::Arc(to, has)]) =
            (count, &step.premises[..], &step.conclusions[..])
            && !from.sides.iter().any(|side| to.sides.contains(side))
        {
            let [had, has]: [Text; 2] = [had, has].map(|arc| say!("arc", arc = arc_key(arc)));
            let (corner, face) = (self.corner(from.face, dot), self.face(from.face));
            return say!("arc-across-dot", had, has, corner, face, clue = self.clue(to.face));
        }
        let has = |(corner, arc): (Corner, ArcMark)| {
            say!("clue-has-arc", clue = self.clue(corner.face), arc = arc_key(arc))
        };
        let mut facts: Vec<_> = arcs(&step.premises).map(has).collect();
        let mut known = self.known_colours(step);
        let is_plain = facts.is_empty() && known.is_empty();
        let ties = step.premises.iter().filter_map(|&fact| self.tie(fact));
        let outside = self.puzzle.board().outside();
        let parted = match ties.collect::<Vec<_>>()[..] {
            [([_, other], differ)] => Some((differ, other == outside)),
            [([_, a], one), ([_, b], other)] if [a, b] == [outside; 2] => {
                Some((one != other, false))
            }
            _ => None,
        };
        facts.splice(0..0, parted.map(|(differ, border)| say!("lines-part-them", differ, border)));
        facts.extend(cited(step, Mark::Line).map(|line| match self.directions(dot, [line]) {
            Some(direction) => say!("a-line-goes", direction),
            None => self.marks(&[(line, Mark::Line)], &[]),
        }));
        let crosses: Vec<_> = cited(step, Mark::Cross).collect();
        if let count @ 1.. = crosses.len() {
            facts.push(match self.directions(dot, crosses.iter().copied()) {
                Some(directions) => say!("directions-crossed", count, directions),
                None => say!("edges-crossed", count, edges = self.edges(&crosses, &[])),
            });
        }
        if !facts.is_empty() && count == 2 {
            facts.push(say!("no-other-edge"));
        }
        let corners = arcs(&step.premises).chain(arcs(&step.conclusions));
        let context: Vec<_> = corners.map(|(corner, _)| corner.face).collect();
        let (dot, is_single) = (self.dot(dot, &context), facts.len() <= 1);
        if facts.is_empty() {
            known.push(say!(if is_plain { "only-edges-meet" } else { "they-meet" }, count, dot));
        }
        known.extend(in_twos(facts).enumerate().map(|(place, clauses)| {
            say!(if place == 0 { "known-at-dot" } else { "also-at-dot" }, dot, clauses)
        }));
        let is_visited = step.premises.iter().any(|fact| matches!(fact, Fact::Visited(_)));
        known.extend(is_visited.then(|| say!("visits-that-dot")));
        if step.is_contradiction() {
            return told(
                known,
                say!(if is_visited { "visited-dot-fails" } else { "dot-fails" }),
                [],
            );
        }

        let gains = in_twos(arcs(&step.conclusions).map(has).collect());
        let gains = gains.map(|clauses| say!("found-at-dot", clauses));
        let found = [self.outcome(step, &context)].into_iter().chain(gains);
        let mut found: Vec<_> = found.filter(|clause| !clause.is_empty()).collect();
        let is_tie = found.is_empty();
        found.extend(step.conclusions.iter().filter_map(|&fact| {
            let (differ, colours) = (self.tie(fact)?.1, self.colours(&[fact]).pop()?);
            Some(say!("tie-round-dot", differ, colours))
        }));
        let first = found.remove(0);
        if is_plain && is_single && !is_tie && !is_visited {
            return told(Vec::new(), say!("deduction", given = known[0], found = first), found);
        }
        let goes_on = is_single
            && known.len() == 1
            && arcs(&step.premises).all(|(_, arc)| arc == ArcMark::ExactlyOne)
            && step.marks().any(|(_, mark)| mark == Mark::Line);
        if let (&[Fact::Arc(from, ArcMark::BothOrNeither)], &[Fact::Arc(to, ArcMark::AtMostOne)]) =
            (&step.premises[..], &step.conclusions[..])
            && from.sides.iter().any(|side| to.sides.contains(side))
        {
            let face = self.face(to.face);
            return told(known, say!("shared-side-branches", face, outcome = first), found);
        }
        let id = match () {
            () if is_visited || is_plain || is_tie && is_single => "so",
            () if goes_on => "line-goes-on",
            () if count == 3 && arcs(&step.premises).next().is_some() => "two-of-three-or-none",
            () => "two-lines-or-none",
        };
        told(known, say!(id, outcome = first), found)
    }
}

/// A sentence for each clause that is known, the conclusion, and one for each further finding.
pub(super) fn told(
    known: Vec<Text>,
    conclusion: Text,
    more: impl IntoIterator<Item = Text>,
) -> Text {
    let known = known.into_iter().map(|clause| say!("statement", clause));
    let more = more.into_iter().map(|clause| say!("also", clause));
    paragraph(known.chain([conclusion]).chain(more).map(Text::capitalised))
}

pub(super) fn arcs(facts: &[Fact]) -> impl Iterator<Item = (Corner, ArcMark)> {
    facts.iter().filter_map(|fact| match *fact {
        Fact::Arc(corner, arc) => Some((corner, arc)),
        _ => None,
    })
}

/// How the catalogue selects by an arc.
pub(super) fn arc_key(arc: ArcMark) -> &'static str {
    match arc {
        ArcMark::ExactlyOne => "exactly-one",
        ArcMark::BothOrNeither => "both-or-neither",
        ArcMark::AtLeastOne => "at-least-one",
        ArcMark::AtMostOne => "at-most-one",
    }
}
