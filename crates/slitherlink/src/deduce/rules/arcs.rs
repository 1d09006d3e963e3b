//! Rung 5: arcs, carried from clue to dot and from dot to clue.

use super::ring::{Colour, Ring, Rule};
use crate::Mark;
use crate::deduce::ArcMark;
use crate::deduce::queue::Queue;
use crate::deduce::state::State;
use crate::deduce::trail::{Change, Reason};

pub fn carry_arcs(state: &mut State, queue: &mut Queue) -> bool {
    wake_rings(state, queue, false);
    while let Some(hub) = queue.pop() {
        let Some(mut ring) = Ring::round(state, hub) else { continue };
        name_colours(&mut ring);
        let start = state.now();
        ring.apply(state, hub, false);
        if state.now() > start || state.conflict.is_some() {
            return true;
        }
    }
    false
}

/// Queues the clues and dots that the unread events touch.
pub fn wake_rings(state: &State, queue: &mut Queue, with_colours: bool) {
    let mesh = &state.mesh;
    let unread = &state.trail[std::mem::replace(&mut queue.read, state.now())..];
    let mut wake = |hub, at_front| {
        if state.tallies[hub].open > 0
            && mesh.face_of(hub).is_none_or(|face| state.limits_sides(face))
        {
            queue.push(hub, at_front);
        }
    };
    for event in unread {
        match event.change {
            Change::Visit(dot) => wake(mesh.hub(dot), false),
            Change::Clue(face) | Change::Written(face) | Change::Liar(face) => {
                wake(face.into(), false);
                for slot in mesh.sides(face) {
                    wake(mesh.hub(mesh.darts[slot.corner].dot), false);
                }
            }
            Change::Edge(edge, _) => {
                mesh.hubs(edge).into_iter().for_each(|hub| wake(hub, state.depth == 0))
            }
            Change::Arc { corner, .. } => {
                let dart = mesh.darts[corner];
                for hub in [dart.face.into(), mesh.hub(dart.dot)] {
                    // A ring learns nothing from its own findings.
                    let is_own = matches!(event.reason, Reason::Ring { hub: from, with_colours: knew }
                        if from == hub && (knew || !with_colours));
                    if !is_own {
                        wake(hub, false);
                    }
                }
            }
            Change::Colours { .. } => {}
        }
    }
}

/// Uses as few unknowns as the marks and the arcs of known parity allow.
#[inline]
fn name_colours(ring: &mut Ring) {
    let is_line = |mark| mark == Mark::Line;
    let is_odd = |counts| match counts {
        _ if counts == ArcMark::ExactlyOne as u8 => Some(true),
        _ => (counts == ArcMark::BothOrNeither as u8).then_some(false),
    };
    for place in 0..ring.length {
        let back = |steps| place.checked_sub(steps).map(|place| ring.colours[place]);
        let known = match ring.rule {
            Rule::Dot if place == 0 => Some(Colour::default()),
            Rule::Dot => (back(1).zip(ring.marks[place - 1].map(is_line)))
                .or(back(2).zip(is_odd(ring.arcs[place - 1])))
                .map(|(colour, differs)| colour.flip(differs)),
            Rule::Clue(_) | Rule::Face => (ring.marks[place]
                .map(|mark| (Colour::default(), is_line(mark))))
            .or(back(1).zip(is_odd(ring.arcs[place])))
            .map(|(colour, differs)| colour.flip(differs)),
        };
        ring.colours[place] = known.unwrap_or_else(|| ring.new_unknown());
    }
}
