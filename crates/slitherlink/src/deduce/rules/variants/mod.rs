//! Rungs 2 to 4: the techniques of the variants, by the kind of constraint that each reads.

mod corners;
pub(crate) mod liars;
pub(crate) mod passing;
mod sides;

use crate::deduce::mesh::Mesh;
use crate::deduce::queue::Queue;
use crate::deduce::state::State;
use crate::deduce::trail::{Basis, Change, Conflict, Reason, Time};
use crate::{DotId, FaceId, Mark, Measure};
pub(crate) use corners::{corner_measure, outer_edges};

#[derive(Clone, Debug)]
pub struct VariantRules {
    counting: Queue,
    /// Numbers to try the ways past: by the crosses alone, and by all that is known.
    passing: [Queue; 2],
    /// How much of the trail the last search for a clash that found none had seen.
    scanned: Time,
}

impl VariantRules {
    pub fn new(mesh: &Mesh) -> Self {
        let queue = || Queue::new(mesh.hub_count());
        Self { counting: queue(), passing: [queue(), queue()], scanned: 0 }
    }

    pub fn rewind(&mut self, time: Time) {
        self.passing.iter_mut().chain([&mut self.counting]).for_each(|queue| queue.rewind(time));
        self.scanned = self.scanned.min(time);
    }

    /// Looks at every number again.
    pub fn restart(&mut self) {
        self.passing.iter_mut().chain([&mut self.counting]).for_each(|queue| queue.read = 0);
    }

    /// Rung 2: what one number, group or animal says, or two that are neighbours.
    pub fn count(&mut self, state: &mut State) -> bool {
        let rules = [compare_animals, sides::count, liars::count, corners::count, corners::share];
        work_through(state, &mut self.counting, &rules)
            || work_through(state, &mut self.passing[0], &[passing::by_crosses])
    }

    /// Rung 4: the ways past a number that lines reach.
    pub fn try_ways_past(&mut self, state: &mut State) -> bool {
        work_through(state, &mut self.passing[1], &[passing::by_all])
    }

    /// Rung 3: numbers that cannot all be right.
    pub fn find_clash(&mut self, state: &mut State) -> bool {
        let is_note = |change| matches!(change, Change::Arc { .. } | Change::Colours { .. });
        // Within a supposition, trusting two numbers would be a second one in disguise.
        if state.depth > 0
            || state.variant().groups.is_empty()
            || state.trail[self.scanned..].iter().all(|it| is_note(it.change))
        {
            return false;
        }
        let is_found = liars::find_clash(state);
        self.scanned = if is_found { self.scanned } else { state.now() };
        is_found
    }
}

/// Tries the rules on each face that has news, until one makes an inference.
fn work_through(state: &mut State, queue: &mut Queue, rules: &[fn(&mut State, FaceId)]) -> bool {
    wake(state, queue);
    let start = state.now();
    while let Some(hub) = queue.pop() {
        let face = state.mesh.face_of(hub).expect("only faces are woken");
        for rule in rules {
            rule(state, face);
            if state.now() > start || state.conflict.is_some() {
                queue.push(hub, true);
                return true;
            }
        }
    }
    false
}

fn wake(state: &State, queue: &mut Queue) {
    let (mesh, variant) = (&state.mesh, state.variant());
    let unread = &state.trail[std::mem::replace(&mut queue.read, state.now())..];
    let counts_sides = variant.reading.is_none_or(|reading| reading.measure == Measure::Sides);
    let mut wake = |face: FaceId| {
        if variant.written[face].is_some() {
            queue.push(face.into(), state.depth == 0);
        }
    };
    let round = |dot: DotId| mesh.spokes(dot).iter().map(|slot| mesh.darts[slot.corner].face);
    for event in unread {
        match event.change {
            Change::Written(face) | Change::Clue(face) | Change::Liar(face) => wake(face),
            Change::Edge(..) if variant.reading.is_none() => {}
            Change::Edge(edge, _) if counts_sides => {
                mesh.edges[edge].faces.into_iter().for_each(&mut wake);
            }
            Change::Edge(edge, _) => {
                mesh.edges[edge].dots.into_iter().flat_map(round).for_each(&mut wake);
            }
            Change::Visit(dot) => round(dot).for_each(&mut wake),
            Change::Arc { .. } | Change::Colours { .. } => {}
        }
    }
}

/// Decides the sides of a sheep or a wolf that have another, or the outside, beyond them.
fn compare_animals(state: &mut State, face: FaceId) {
    let is_inside = |state: &State, face: FaceId| match face == state.mesh.outside {
        true => Some(false),
        false => state.variant().written[face]?.inside(),
    };
    let Some(own) = is_inside(state, face) else { return };
    let mut decided = None;
    state.because(Reason::Variant(Basis::Animals(face)));
    for slot in state.mesh.span(face.into()) {
        let edge = state.mesh.slots[slot].edge;
        let other = state.mesh.beyond(edge, face);
        // The sides that have the same face beyond them make one inference.
        if let Some(beyond) = is_inside(state, other)
            && state.is_open(edge)
            && *decided.get_or_insert(other) == other
        {
            state.set(edge, Mark::line_if(own != beyond));
        }
    }
}

/// Whether the loop round just this face breaks a rule. If not, a new clue may yet see to that.
fn is_face_loop_barred(state: &mut State, face: FaceId) -> bool {
    let is_barred = state.variant().against_face_loop(&state.mesh, face).is_some();
    state.has_deferred_pattern |= !is_barred;
    is_barred
}

fn fail(state: &mut State, basis: Basis) {
    state.fail(Conflict::Variant(basis));
}
