//! What is known of a variant's constraints, beyond what a plain puzzle has.
//!
//! A number that is known to count some exact number of sides goes into `State::clues` with that
//! value, and every plain technique then applies to it. A sheep or a wolf is a tie of colours, and
//! a given edge is a mark.

use super::mesh::{Mesh, Per};
use super::rules::flood;
use super::state::State;
use super::trail::{Change, Conflict, NEVER, Reason, Time, Witness};
use crate::rules::Reading;
use crate::{Allowed, Clue, Constraint, DotId, EdgeId, FaceId, Measure, Puzzle};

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
    fn new(mesh: &Mesh) -> Self {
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

impl State {
    /// Takes in what a puzzle's stated rules ask, whatever its clues are.
    pub(super) fn add_rules(&mut self, puzzle: &Puzzle) {
        let mesh = &self.mesh;
        let mut variant = Variant::new(mesh);
        variant.reading = puzzle.rules().of_numbers().map(|_| puzzle.rules().reading());
        // With a number in every face, a group lists each face that could hold one.
        let filled = puzzle.with_clues(vec![Clue::Count(0); puzzle.board().face_count()]);
        let mut is_required = Per::new(mesh.dot_count, false);
        let mut places = Per::new(mesh.face_count(), 0);
        mesh.face_order.iter().zip(0..).for_each(|(&face, place)| places[face] = place);
        for (constraint, _) in filled.expect("a 0 fits any face").constraints() {
            match constraint {
                Constraint::Visit(dot) => is_required[dot] = true,
                Constraint::OneWrong(counts) => {
                    debug_assert!(counts.iter().all(|count| count.measure == Measure::Sides));
                    variant.groups.push(counts.iter().map(|count| count.face).collect());
                }
                Constraint::Count(_) | Constraint::Side { .. } | Constraint::Given(..) => {}
            }
        }
        // Everything goes in the order of the mesh, so that the steps do not depend on numbering.
        variant.groups.iter_mut().for_each(|group| group.sort_by_key(|&face| places[face]));
        variant.groups.sort_by_cached_key(|it| Vec::from_iter(it.iter().map(|&it| places[it])));
        for (group, number) in variant.groups.iter().zip(0..) {
            group.iter().for_each(|&face| variant.groups_of[face].push(number));
        }
        let dots = mesh.face_order.iter().flat_map(|&face| mesh.corners(face));
        variant.required.extend(dots.filter(|&dot| std::mem::take(&mut is_required[dot])));
        let required = variant.required.clone();
        self.variant = Some(Box::new(variant));
        self.because(Reason::Given);
        required.into_iter().rev().for_each(|dot| self.set_visited(dot));
    }

    /// Takes in what a face holds. A blank matters where numbers may lie, as it cannot be the liar.
    pub fn show(&mut self, face: FaceId, clue: Clue) {
        let has_groups = self.variant.as_ref().is_some_and(|it| !it.groups.is_empty());
        match clue {
            Clue::Count(number) if self.has_plain_numbers() => return self.add_clue(face, number),
            _ if !clue.constrains() && !has_groups => return,
            _ => {}
        }
        self.because(Reason::Given);
        self.record(Change::Written(face));
        let variant = self.variant.get_or_insert_with(|| Box::new(Variant::new(&self.mesh)));
        variant.written[face] = Some(clue);
        if let Some(is_inside) = clue.inside() {
            self.tie_colours([face, self.mesh.outside], is_inside);
        }
        if let Some((edge, length)) = self.closed
            && let Some(witness) = self.variant_witness(&[])
        {
            self.fail(Conflict::SmallLoop { edge, length, witness });
        }
    }

    /// A variant's constraint that the lines and these edges, as a loop, would break.
    pub(super) fn variant_witness(&self, closers: &[EdgeId]) -> Option<Witness> {
        let is_line = |edge| self.marks[edge] == Some(crate::Mark::Line) || closers.contains(&edge);
        self.variant.as_ref()?.broken_by(&self.mesh, &is_line)
    }

    /// Whether a variant's constraints could tell if only this face changed sides, with as many
    /// lines as before if it has a number.
    pub fn may_notice_change_of_side(&self, face: FaceId) -> bool {
        let Some(variant) = &self.variant else { return false };
        let is_given = |edge| {
            !self.is_open(edge)
                && matches!(self.trail[self.marked[edge] as Time].reason, Reason::Given)
        };
        let has_number = |face| variant.number(face).is_some();
        variant.reading.is_some_and(|reading| reading.measure != Measure::Sides)
            || !variant.required.is_empty()
            || variant.written[face].is_some_and(Clue::constrains) && self.clues[face].is_none()
            || (self.mesh.sides(face).iter())
                .any(|slot| is_given(slot.edge) || has_number(self.mesh.beyond(slot.edge, face)))
    }

    pub fn has_plain_numbers(&self) -> bool {
        self.variant.as_ref().is_none_or(|variant| variant.reading.is_none())
    }

    /// What is written in a face, as far as it has been shown.
    pub fn written(&self, face: FaceId) -> Option<Clue> {
        let own = self.variant.as_ref().and_then(|variant| variant.written[face]);
        own.or(self.clues[face].map(Clue::Count))
    }

    /// The event that found a face's true number of sides, unless that is written there.
    pub fn valued(&self, face: FaceId) -> Option<Time> {
        let event = self.variant.as_ref()?.valued[face];
        (event != NEVER).then_some(event as Time)
    }

    /// A face's number of sides on the loop, if that was known at `time`.
    pub fn clue_at(&self, face: FaceId, time: Time) -> Option<u8> {
        self.clues[face].filter(|_| self.valued(face).is_none_or(|event| event < time))
    }

    /// A bit for each number of sides that a variant's number allows, as known at `time`.
    pub fn side_counts(&self, face: FaceId, time: Time) -> Option<u32> {
        let (measure, allowed) = self.variant.as_ref()?.count(face, time)?;
        let bits = allowed.iter().filter_map(|value| 1_u32.checked_shl(value.into()));
        (measure == Measure::Sides).then(|| bits.sum())
    }

    /// Whether anything limits how many of a face's sides are lines.
    #[inline]
    pub fn limits_sides(&self, face: FaceId) -> bool {
        self.clues[face].is_some()
            || self.variant.is_some() && self.side_counts(face, self.now()).is_some()
    }

    /// The event that found that the loop must visit a dot. A line there needs none.
    #[inline]
    pub fn visit(&self, dot: DotId) -> Option<Time> {
        let event = self.variant.as_ref()?.visited[dot];
        (event != NEVER).then_some(event as Time)
    }

    pub fn variant(&self) -> &Variant {
        self.variant.as_ref().expect("only a variant's rules ask")
    }

    fn variant_mut(&mut self) -> &mut Variant {
        self.variant.as_mut().expect("only a variant's rules ask")
    }

    pub fn set_value(&mut self, face: FaceId, sides: u8) {
        self.variant_mut().valued[face] = self.now() as u32;
        self.set_clue(face, sides);
    }

    pub fn set_liar(&mut self, face: FaceId) {
        self.variant_mut().lied[face] = self.now() as u32;
        self.record(Change::Liar(face));
    }

    /// Notes that the loop must visit a dot, unless that is known.
    pub fn set_visited(&mut self, dot: DotId) {
        if self.visit(dot).is_none() && self.at_dot(dot).lines == 0 {
            self.variant_mut().visited[dot] = self.now() as u32;
            self.record(Change::Visit(dot));
            self.review_dot(dot);
        }
    }
}
