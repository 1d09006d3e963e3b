//! Words for arcs and colours round one clue or dot.

use super::names::{list, plural};
use super::{Words, cited};
use crate::explain::{ArcMark, Corner, Fact, Place, Rung, Step};
use crate::{DotId, FaceId, Mark};

impl Words<'_> {
    pub(super) fn ring(&self, step: &Step) -> String {
        if let (Place::Dot(dot), &[Fact::Arc(from, had)], &[Fact::Arc(to, has)]) =
            (step.focus, &step.premises[..], &step.conclusions[..])
        {
            let (had, has, place) = (amount(had), amount(has), self.corner(from.face, dot));
            return format!(
                "with {had} at the {place} of {}, {} has {has} across that dot.",
                self.face(from.face),
                self.clue(to.face)
            );
        }
        let (given, found) = match step.focus {
            Place::Face(face) => self.round_clue(step, face),
            Place::Dot(dot) => self.round_dot(step, dot),
            Place::Edge(_) => unreachable!("a ring is round a face or a dot"),
        };
        let colours = self.colours(&step.conclusions);
        let found: Vec<_> =
            found.into_iter().chain([colours]).filter(|clause| !clause.is_empty()).collect();
        match step.focus {
            _ if !step.is_contradiction() => format!("{given}, so {}.", found.join(", and ")),
            Place::Face(face) => {
                let clue = self.puzzle.clue(face).count().map_or(0, usize::from);
                format!(
                    "but now {given}, and then it cannot have exactly {}.",
                    plural(clue, "line")
                )
            }
            _ => format!("but now, {given}, which would leave a branch or a loose end."),
        }
    }

    /// What is known round a clue, and the clauses for what follows.
    fn round_clue(&self, step: &Step, face: FaceId) -> (String, Vec<String>) {
        let at_corners = |facts| {
            let arcs = arcs(facts).map(|(corner, arc)| {
                format!("{} at its {}", amount(arc), self.corner(face, corner.dot))
            });
            arcs.collect::<Vec<_>>()
        };
        let (lines, crosses) = (
            cited(step, Mark::Line).collect::<Vec<_>>(),
            cited(step, Mark::Cross).collect::<Vec<_>>(),
        );
        let mut has = at_corners(&step.premises);
        for (edges, one, many) in [(lines, "a line", "lines"), (crosses, "a cross", "crosses")] {
            let what = if edges.len() == 1 { one } else { many };
            has.extend(
                (!edges.is_empty()).then(|| format!("{what} on its {}", self.sides(face, &edges))),
            );
        }
        let clue = self.puzzle.clue(face).count().map_or(0, usize::from);
        let colours = self.known_colours(step);
        let about_colours =
            step.technique.rung() > Rung::Arcs && arcs(&step.premises).next().is_none();
        let mut given = match (has.is_empty(), clue + 1 == self.puzzle.board().sides(face).len()) {
            (false, _) => format!("{} has {}", self.clue(face), list(&has)),
            _ if about_colours => format!(
                "{} is on the other side from {} of its neighbours",
                self.clue(face),
                super::number(clue)
            ),
            (true, true) => format!("{} can lose only one side", self.clue(face)),
            (true, false) => format!("{} takes just {}", self.clue(face), plural(clue, "line")),
        };
        let board = self.puzzle.board();
        let is_on_border = board
            .sides(face)
            .iter()
            .any(|&side| board.faces_beside(side).contains(&board.outside()));
        if is_on_border
            && step
                .conclusions
                .iter()
                .any(|fact| matches!(fact, Fact::Inside(_) | Fact::Outside(_)))
        {
            given += " and lies on the border";
        }
        if !colours.is_empty() {
            given = format!("{colours}, and {given}");
        }
        let gains = at_corners(&step.conclusions);
        let gains =
            if gains.is_empty() { String::new() } else { format!("it has {}", list(&gains)) };
        (given, vec![self.its_sides(step), gains])
    }

    fn round_dot(&self, step: &Step, dot: DotId) -> (String, Vec<String>) {
        let has = |facts| {
            let arcs = arcs(facts)
                .map(|(corner, arc)| format!("{} has {}", self.clue(corner.face), amount(arc)));
            arcs.collect::<Vec<_>>()
        };
        let mut known = has(&step.premises);
        let context: Vec<_> = arcs(&step.premises)
            .chain(arcs(&step.conclusions))
            .map(|(corner, _)| corner.face)
            .collect();
        known.extend(cited(step, Mark::Line).map(|line| match self.direction(dot, line) {
            Some(way) => format!("a line goes {way}"),
            None => format!("{} is a line", self.edge(line, &[])),
        }));
        let crosses: Vec<_> = cited(step, Mark::Cross).collect();
        let ways: Option<Vec<_>> = crosses.iter().map(|&edge| self.direction(dot, edge)).collect();
        known.extend(match (ways, crosses.len()) {
            (_, 0) => None,
            (Some(ways), 1) => Some(format!("the way {} is crossed", ways[0])),
            (Some(ways), _) => Some(format!("the ways {} are crossed", list(&ways))),
            (None, count) => Some(format!(
                "{} {} crossed",
                self.edges(&crosses, &[]),
                if count == 1 { "is" } else { "are" }
            )),
        });
        known.extend(Some(self.known_colours(step)).filter(|colours| !colours.is_empty()));
        if !known.is_empty() && self.puzzle.board().edges_at(dot).len() == 2 {
            known.push("no other edge leaves".into());
        }
        let place = self.dot(dot, &context);
        let given = match known.is_empty() {
            true => format!(
                "only {} meet at {place}",
                plural(self.puzzle.board().edges_at(dot).len(), "edge")
            ),
            false => format!("at {place}, {}", list(&known)),
        };
        let gains = has(&step.conclusions);
        let gains =
            if gains.is_empty() { String::new() } else { format!("{} there", list(&gains)) };
        (given, vec![self.outcome(step, &context), gains])
    }
}

fn arcs(facts: &[Fact]) -> impl Iterator<Item = (Corner, ArcMark)> {
    facts.iter().filter_map(|fact| match *fact {
        Fact::Arc(corner, arc) => Some((corner, arc)),
        _ => None,
    })
}

fn amount(arc: ArcMark) -> &'static str {
    match arc {
        ArcMark::ExactlyOne => "exactly one line",
        ArcMark::BothOrNeither => "both lines or neither",
        ArcMark::AtLeastOne => "at least one line",
        ArcMark::AtMostOne => "at most one line",
    }
}
