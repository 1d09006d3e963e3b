//! Takes a variant's constraints into the state, and records what is found out about them.

use super::mesh::Per;
use super::state::State;
use super::trail::{Change, Conflict, NEVER, Reason, Time, Witness};
use super::variant::Variant;
use crate::{Clue, Constraint, DotId, EdgeId, FaceId, Measure, Puzzle};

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
