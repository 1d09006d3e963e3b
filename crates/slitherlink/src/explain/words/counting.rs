//! Words for counting at one clue or dot, and for runs of such moves.

use std::collections::HashSet;

use takegaki_words::list;

use super::{Text, Words, cited};
use crate::explain::{Place, Step, Technique};
use crate::{FaceId, Mark};

/// More clues than this in a routine step are counted, not named.
const NAMED_CLUES: usize = 6;

impl Words<'_> {
    /// Names the clues that are finished, and further cells, so that each mark is near a name.
    pub(super) fn routine(&self, step: &Step) -> Text {
        let faces = step.steps.iter().filter_map(|step| match step.focus {
            Place::Face(face) => Some(face),
            _ => None,
        });
        let faces: Vec<_> = faces.collect();
        let follows = step.steps.iter().any(|step| step.technique == Technique::OneWayOn);
        let (named, more) = faces.split_at(faces.len().min(NAMED_CLUES));
        let place = self.place(step.focus);
        let start = place.places().copied().filter(|_| faces.is_empty());
        let cells = self.waypoints(step, named.iter().map(|&face| Place::Face(face)).chain(start));
        let is_at_start = |&face: &FaceId| match step.focus {
            Place::Dot(dot) => self.puzzle.board().corners(face).contains(&dot),
            _ => false,
        };
        let goes_round = !cells.is_empty() && cells.iter().all(is_at_start);
        let (far, cells) = (!cells.is_empty(), self.faces(cells.into_iter()));
        let marks = self.mark_counts(step);
        if faces.is_empty() {
            let id = if goes_round { "routine-round" } else { "routine-from-place" };
            return say!(id, follows, far, place, cells, marks);
        }
        let more = (!more.is_empty()).then(|| say!("more-clues", count = more.len()));
        let clues = list(self.clues(named).into_iter().chain(more));
        let at_dots = faces.len() < step.steps.len();
        say!("routine-at-clues", follows, far, at_dots, clues, cells, marks)
    }

    /// Cells beside the marks that are over an edge away from any name, in the order of the marks.
    fn waypoints(&self, step: &Step, named: impl Iterator<Item = Place>) -> Vec<FaceId> {
        let board = self.puzzle.board();
        let round = |place| {
            let dots = match place {
                Place::Face(face) => board.corners(face).to_vec(),
                Place::Dot(dot) => vec![dot],
                Place::Edge(edge) => board.ends(edge).to_vec(),
            };
            dots.into_iter().flat_map(|dot| board.edges_at(dot)).flat_map(|&edge| board.ends(edge))
        };
        let mut near: HashSet<_> = named.flat_map(round).collect();
        let marks: Vec<_> = step.marks().collect();
        let mut cells = Vec::new();
        // From the last, so that the end of a line is named.
        for &(edge, _) in marks.iter().rev() {
            if !board.ends(edge).iter().any(|dot| near.contains(dot)) {
                let cell = self.naming_cell(board.faces_beside(edge).into_iter(), &[]);
                near.extend(round(Place::Face(cell)));
                cells.insert(0, cell);
            }
        }
        cells
    }

    /// How many edges a step decides: "3 lines and 1 cross".
    pub(super) fn mark_counts(&self, step: &Step) -> Text {
        let lines = step.marks().filter(|&(_, mark)| mark == Mark::Line).count();
        let counts = [("line-count", lines), ("cross-count", step.marks().count() - lines)];
        list(counts.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| say!(id, count)))
    }

    pub(super) fn counting(&self, step: &Step) -> Text {
        if step.is_contradiction() {
            return self.miscount(step);
        }
        let place = || self.place(step.focus);
        let (id, outcome) = match step.technique {
            Technique::Zero if step.marks().count() > 3 => return say!("zero-whole", place),
            Technique::Zero => ("zero", self.its_sides(step)),
            Technique::ClueMet => ("clue-met", self.its_sides(step)),
            Technique::ClueNeedsRest => ("clue-needs-rest", self.its_sides(step)),
            Technique::DotFull => ("dot-full", self.outcome_at_dot(step)),
            Technique::OneWayOn => ("one-way-on", self.outcome_at_dot(step)),
            _ => {
                let edges: Vec<_> = step.marks().map(|(edge, _)| edge).collect();
                return say!("dead-end", edge = self.edges(&edges, &self.context(step)));
            }
        };
        say!(id, place, outcome)
    }

    fn miscount(&self, step: &Step) -> Text {
        let lines = cited(step, Mark::Line).count();
        let (id, count) = match (step.technique, step.focus) {
            (Technique::ClueNeedsRest, Place::Face(face)) => {
                let sides = self.puzzle.board().sides(face).len();
                ("too-few-sides", sides - cited(step, Mark::Cross).count())
            }
            (Technique::ClueMet | Technique::Zero, _) => ("too-many-lines", lines),
            (Technique::DotFull, _) => ("branch", lines),
            (Technique::OneWayOn, _) => ("no-way-on", lines),
            _ => return say!("no-loop"),
        };
        say!(id, place = self.place(step.focus), count)
    }

    /// The marks of a step at a dot that has just been named.
    pub(super) fn outcome_at_dot(&self, step: &Step) -> Text {
        let edges = step.marks().map(|(edge, _)| edge);
        let directions = match step.focus {
            Place::Dot(dot) => self.directions(dot, edges.clone()),
            _ => None,
        };
        match (directions, step.marks().next()) {
            (Some(directions), Some((_, Mark::Line))) => say!("line-goes", directions),
            (Some(directions), _) => {
                say!("directions-are-crosses", directions, count = edges.count())
            }
            (None, _) => self.outcome(step, &[]),
        }
    }
}
