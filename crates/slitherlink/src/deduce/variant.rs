//! What is known of a variant's constraints, beyond what a plain puzzle has.
//!
//! A number that is known to count some exact number of sides goes into `State::clues` with that
//! value, and every plain technique then applies to it. A sheep or a wolf is a tie of colours, and
//! a given edge is a mark.

use super::flood::flood;
use super::mesh::{Mesh, Per};
use super::trail::{Change, NEVER, Time, Witness};
use crate::rules::Reading;
use crate::{Allowed, Clue, DotId, EdgeId, FaceId, Measure};

#[derive(Clone, Debug)]
pub(crate) struct Variant {
    /// What a number means, unless that is what it means in a plain puzzle.
    pub reading: Option<Reading>,
    /// What each face is known to hold. Plain numbers are not here.
    pub written: Per<FaceId, Option<Clue>>,
    /// The events that found a face's true number of sides, a liar, and a visit to a dot.
    pub valued: Per<FaceId, u32>,
    pub lied: Per<FaceId, u32>,
    pub visited: Per<DotId, u32>,
    /// The dots that the rules themselves send the loop to.
    pub required: Vec<DotId>,
    /// Faces among whose numbers exactly one is wrong, with those that have no number.
    pub groups: Vec<Vec<FaceId>>,
    pub groups_of: Per<FaceId, Vec<u32>>,
}

impl Variant {
    pub(super) fn new(mesh: &Mesh) -> Self {
        Self {
            reading: None,
            written: Per::new(mesh.face_count(), None),
            valued: Per::new(mesh.face_count(), NEVER),
            lied: Per::new(mesh.face_count(), NEVER),
            visited: Per::new(mesh.dot_count, NEVER),
            required: Vec::new(),
            groups: Vec::new(),
            groups_of: Per::new(mesh.face_count(), Vec::new()),
        }
    }

    /// The number in a face, if it is not a plain one.
    pub fn number(&self, face: FaceId) -> Option<u8> {
        self.written[face]?.count()
    }

    /// What a face's number counts and the values that it may have, as known at `time`. A number
    /// that may lie says nothing.
    pub fn count(&self, face: FaceId, time: Time) -> Option<(Measure, Allowed)> {
        let (number, reading) = (self.number(face)?, self.reading?);
        let allowed = (reading.allowed)(number);
        if reading.is_always_right {
            return Some((reading.measure, allowed));
        }
        let others = || (0..64).filter(|&value| !allowed.contains(value.into())).collect();
        is_before(self.lied[face], time).then(|| (reading.measure, others()))
    }

    /// Whether a face's number may yet turn out to be right or wrong.
    pub fn is_in_doubt(&self, face: FaceId) -> bool {
        !self.groups_of[face].is_empty()
            && self.number(face).is_some()
            && (self.valued[face], self.lied[face]) == (NEVER, NEVER)
    }

    /// Whether the loop of these lines makes a face's number wrong.
    pub fn is_wrong(&self, mesh: &Mesh, face: FaceId, is_line: &dyn Fn(EdgeId) -> bool) -> bool {
        let (Some(number), Some(reading)) = (self.number(face), self.reading) else { return false };
        let sides = mesh.sides(face);
        let taken = sides.iter().filter(|slot| is_line(slot.edge)).count();
        let corners = || mesh.corners(face).filter(|&dot| is_visited(mesh, dot, is_line)).count();
        !(reading.allowed)(number).contains(match reading.measure {
            Measure::Sides => taken,
            Measure::Corners => corners(),
            Measure::Visits if taken == sides.len() => 1,
            Measure::Visits => corners() - taken,
        })
    }

    /// A constraint that the loop of these lines breaks. It rests on nothing that was deduced.
    pub fn broken_by(&self, mesh: &Mesh, is_line: &dyn Fn(EdgeId) -> bool) -> Option<Witness> {
        let is_wrong = |face: &&FaceId| self.is_wrong(mesh, **face, is_line);
        let is_broken = |group: &Vec<FaceId>| match group.iter().filter(is_wrong).take(2).count() {
            0 => group.iter().all(|&face| self.written[face].is_some()),
            wrong => wrong > 1,
        };
        let number = || mesh.face_order.iter().filter(|_| self.groups.is_empty()).find(is_wrong);
        let dot = || self.required.iter().find(|&&dot| !is_visited(mesh, dot, is_line));
        (number().map(|&face| Witness::Written(face)))
            .or_else(|| dot().map(|&dot| Witness::Dot(dot)))
            .or_else(|| self.groups.iter().position(is_broken).map(|it| Witness::Group(it as u32)))
            .or_else(|| self.animal_astray(mesh, is_line).map(Witness::Written))
    }

    fn animal_astray(&self, mesh: &Mesh, is_line: &dyn Fn(EdgeId) -> bool) -> Option<FaceId> {
        let side = |face: FaceId| self.written[face]?.inside();
        mesh.face_order.iter().find(|&&face| side(face).is_some())?;
        let mut is_inside = Per::new(mesh.face_count(), true);
        let outer = flood(mesh.outside, |face, next| {
            let ways = mesh.sides(face).iter().filter(|slot| !is_line(slot.edge));
            ways.for_each(|slot| next(mesh.beyond(slot.edge, face)));
        });
        outer.into_iter().for_each(|face| is_inside[face] = false);
        mesh.face_order.iter().copied().find(|&face| side(face) == Some(!is_inside[face]))
    }

    /// Why the loop round just this face is no solution.
    pub fn against_face_loop(&self, mesh: &Mesh, face: FaceId) -> Option<Witness> {
        let is_line = |edge| mesh.edges[edge].faces.contains(&face);
        let beside = mesh.sides(face).iter().map(|slot| mesh.beyond(slot.edge, face));
        let mut beside = beside.filter(|_| self.groups.is_empty());
        let near = beside.find(|&other| self.is_wrong(mesh, other, &is_line));
        near.map(Witness::Written).or_else(|| self.broken_by(mesh, &is_line))
    }

    pub(super) fn undo(&mut self, change: Change) {
        match change {
            Change::Written(face) => self.written[face] = None,
            Change::Clue(face) => self.valued[face] = NEVER,
            Change::Liar(face) => self.lied[face] = NEVER,
            Change::Visit(dot) => self.visited[dot] = NEVER,
            Change::Edge(..) | Change::Arc { .. } | Change::Colours { .. } => {}
        }
    }
}

fn is_visited(mesh: &Mesh, dot: DotId, is_line: &dyn Fn(EdgeId) -> bool) -> bool {
    mesh.spokes(dot).iter().any(|slot| is_line(slot.edge))
}

pub(crate) fn is_before(event: u32, time: Time) -> bool {
    event != NEVER && (event as Time) < time
}
