//! Numbers that count the corners that the loop visits, or its separate visits.

use super::{fail, is_face_loop_barred};
use crate::deduce::mesh::Mesh;
use crate::deduce::state::State;
use crate::deduce::trail::{Basis, Reason};
use crate::{Allowed, DotId, EdgeId, FaceId, Mark, Measure};

/// What a face's number counts, unless that is sides. No visit is the same as no corner.
pub fn corner_measure(state: &State, face: FaceId) -> Option<(Measure, Allowed)> {
    match state.variant().count(face, state.now())? {
        (Measure::Sides, _) => None,
        (_, allowed) if allowed.single() == Some(0) => Some((Measure::Corners, allowed)),
        count => Some(count),
    }
}

/// The edges at one corner of a face that are not its sides.
pub fn outer_edges(mesh: &Mesh, face: FaceId, dot: DotId) -> impl Iterator<Item = EdgeId> {
    let spokes = mesh.spokes(dot).iter().map(|slot| slot.edge);
    spokes.filter(move |&edge| !mesh.edges[edge].faces.contains(&face))
}

/// Whether the loop visits a dot, if that is known.
fn is_visited(state: &State, dot: DotId) -> Option<bool> {
    let tally = state.at_dot(dot);
    if tally.lines > 0 || state.visit(dot).is_some() {
        return Some(true);
    }
    (tally.open == 0).then_some(false)
}

/// Finishes a number that has all that it may have, or needs all that is left.
pub fn count(state: &mut State, face: FaceId) {
    let Some((measure, allowed)) = corner_measure(state, face) else { return };
    let (mut least, mut most) = (0, 0);
    let mut add = |is_on: Option<bool>| {
        least += usize::from(is_on == Some(true));
        most += usize::from(is_on != Some(false));
    };
    for dot in state.mesh.corners(face) {
        match measure {
            Measure::Corners => add(is_visited(state, dot)),
            _ => outer_edges(&state.mesh, face, dot)
                .for_each(|edge| add(state.marks[edge].map(|mark| mark == Mark::Line))),
        }
    }
    // A visit comes and goes by two outer edges, unless the loop goes round just this face.
    let scale = if measure == Measure::Visits { 2 } else { 1 };
    let mut sums = (least..=most).filter(|sum| sum % scale == 0 && allowed.contains(sum / scale));
    let sum = match (sums.next(), sums.next()) {
        (Some(sum), None) if least < most && (sum == least || sum == most) => Some(sum),
        (None, _) => None,
        _ => return,
    };
    let tally = state.tallies[face.into()];
    let has_no_cross = (tally.lines + tally.open) as usize == state.mesh.sides(face).len();
    let may_go_round = scale == 2 && least == 0 && allowed.contains(1) && has_no_cross;
    if may_go_round && !is_face_loop_barred(state, face) {
        return;
    }
    let Some(sum) = sum else { return fail(state, Basis::Corners(face)) };
    state.because(Reason::Variant(Basis::Corners(face)));
    for slot in state.mesh.span(face.into()) {
        let dot = state.mesh.darts[state.mesh.slots[slot].corner].dot;
        match measure {
            Measure::Corners => settle(state, dot, sum == most),
            _ => mark_outer_edges(state, face, dot, Mark::line_if(sum == most)),
        }
    }
}

pub(super) fn mark_outer_edges(state: &mut State, face: FaceId, dot: DotId, mark: Mark) {
    for slot in state.mesh.span(state.mesh.hub(dot)) {
        let edge = state.mesh.slots[slot].edge;
        if !state.mesh.edges[edge].faces.contains(&face) {
            state.set(edge, mark);
        }
    }
}

/// Sends the loop to a dot or keeps it away, unless it is known which.
fn settle(state: &mut State, dot: DotId, is_on_loop: bool) {
    match is_visited(state, dot) {
        Some(_) => {}
        None if is_on_loop => state.set_visited(dot),
        None => {
            for slot in state.mesh.span(state.mesh.hub(dot)) {
                state.set(state.mesh.slots[slot].edge, Mark::Cross);
            }
        }
    }
}

/// Two numbers count their shared corners alike, so their own corners make up their difference.
pub fn share(state: &mut State, face: FaceId) {
    let number = |state: &State, face| match state.variant().count(face, state.now())? {
        (Measure::Corners, allowed) => allowed.single().map(usize::from),
        _ => None,
    };
    let (Some(own), start) = (number(state, face), state.now()) else { return };
    for slot in state.mesh.span(face.into()) {
        let dot = state.mesh.darts[state.mesh.slots[slot].corner].dot;
        for spoke in state.mesh.span(state.mesh.hub(dot)) {
            let other = state.mesh.darts[state.mesh.slots[spoke].corner].face;
            let Some(theirs) = number(state, other).filter(|_| other != face) else { continue };
            for pair in [[(face, own), (other, theirs)], [(other, theirs), (face, own)]] {
                if state.now() == start {
                    compare(state, pair);
                }
            }
        }
    }
}

/// If the second needs all its own corners to exceed the first as it does, the first has no more.
fn compare(state: &mut State, [(low, less), (high, more)]: [(FaceId, usize); 2]) {
    let known = |faces| state.mesh.own_corners(faces).map(|dot| is_visited(state, dot));
    let taken = known([low, high]).filter(|&it| it == Some(true)).count();
    let possible = known([high, low]).filter(|&it| it != Some(false)).count();
    if more + taken != less + possible {
        return;
    }
    let is_on_loop = known([low, high]).all(|it| it.is_some());
    let [face, other] = if is_on_loop { [high, low] } else { [low, high] };
    state.because(Reason::Variant(Basis::SharedCorners([low, high])));
    for slot in state.mesh.span(face.into()) {
        let dot = state.mesh.darts[state.mesh.slots[slot].corner].dot;
        if state.mesh.corners(other).all(|it| it != dot) {
            settle(state, dot, is_on_loop);
        }
    }
}
