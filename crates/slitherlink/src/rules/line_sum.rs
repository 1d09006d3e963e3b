//! Counts as sums of lines, which is how the solver and the sweep take them.

use super::{Allowed, Constraint, Count, Measure};
use crate::{Board, EdgeId, FaceId, Puzzle};

impl Count {
    /// Edges, some of them twice, and a scale: the lines among them number the measure times the
    /// scale.
    ///
    /// A visited corner has two line ends. A visit comes and goes by an edge that is no side, except
    /// for the loop round just the face, which [`LineSums`] sees to.
    pub(crate) fn terms(&self, board: &Board) -> (Vec<EdgeId>, usize) {
        let sides = board.sides(self.face);
        let ends = board.corners(self.face).iter().flat_map(|&dot| board.edges_at(dot)).copied();
        match self.measure {
            Measure::Sides => (sides.to_vec(), 1),
            Measure::Corners => (ends.collect(), 2),
            Measure::Visits => (ends.filter(|edge| !sides.contains(edge)).collect(), 2),
        }
    }
}

/// A puzzle's constraints, to be read by [`Count::terms`]. Read so, they allow every solution but
/// the [`face_loops`](Self::face_loops), and no other loop.
#[derive(Debug)]
pub(crate) struct LineSums(pub Vec<Constraint>);

impl LineSums {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut constraints: Vec<_> = puzzle.constraints().into_iter().map(|it| it.0).collect();
        let bar_face_loop = |count: &Count| {
            let sides = puzzle.board().sides(count.face).len() as u8;
            let allowed =
                count.allowed.single().map_or_else(|| (0..sides).collect(), Allowed::only);
            Constraint::Count(Count { measure: Measure::Sides, allowed, ..*count })
        };
        let bars: Vec<_> = visits_that_allow(&constraints, 0).map(bar_face_loop).collect();
        constraints.extend(bars);
        Self(constraints)
    }

    /// The faces whose border meets each constraint that `holds`, though its sum says otherwise.
    pub fn face_loops(&self, board: &Board, holds: impl Fn(&Constraint) -> bool) -> Vec<FaceId> {
        let is_solution = |&face: &FaceId| {
            let is_line = |edge| board.faces_beside(edge).contains(&face);
            self.0.iter().all(|it| !holds(it) || it.is_met(board, is_line, |other| other == face))
        };
        // One number that needs lines far away rules out nearly all, so such a one is tried first.
        let needs_lines = |it: &&Constraint| {
            holds(it) && matches!(it, Constraint::Count(count) if !count.allowed.contains(0))
        };
        let witness = self.0.iter().rfind(needs_lines);
        let faces = visits_that_allow(&self.0, 1).map(|count| count.face).filter(|&face| {
            let is_line = |edge| board.faces_beside(edge).contains(&face);
            witness.is_none_or(|it| it.is_met(board, is_line, |_| false))
        });
        faces.filter(is_solution).collect()
    }
}

/// The counts of visits that allow one of 0 and 1, and not the other.
fn visits_that_allow(constraints: &[Constraint], value: usize) -> impl Iterator<Item = &Count> {
    constraints.iter().filter_map(move |constraint| match constraint {
        Constraint::Count(count @ Count { measure: Measure::Visits, allowed, .. }) => {
            (allowed.contains(value) && !allowed.contains(1 - value)).then_some(count)
        }
        _ => None,
    })
}
