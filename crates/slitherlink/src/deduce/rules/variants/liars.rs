//! Groups of numbers of which exactly one is wrong.

use super::fail;
use crate::FaceId;
use crate::deduce::mesh::Hub;
use crate::deduce::rules::counting::finish;
use crate::deduce::state::{State, Tally};
use crate::deduce::trail::{Basis, NEVER, Reason};

/// Judges a number by its sides, or else its groups by their numbers.
pub fn count(state: &mut State, face: FaceId) {
    let start = state.now();
    if state.variant().is_in_doubt(face) {
        judge(state, face);
    }
    for place in 0..state.variant().groups_of[face].len() {
        if state.now() == start && state.conflict.is_none() {
            count_liars(state, state.variant().groups_of[face][place]);
        }
    }
}

fn number(state: &State, face: FaceId) -> u8 {
    state.variant().number(face).expect("a face in doubt has a number")
}

fn judge(state: &mut State, face: FaceId) {
    let (number, Tally { lines, open }) = (number(state, face), state.tallies[face.into()]);
    state.because(Reason::Variant(Basis::Judged(face)));
    if !(lines..=lines + open).contains(&number.into()) {
        state.set_liar(face);
    } else if open == 0 {
        state.set_value(face, number);
    }
}

fn count_liars(state: &mut State, group: u32) {
    let variant = state.variant();
    let members = variant.groups[group as usize].iter().copied();
    let liars = members.clone().filter(|&face| variant.lied[face] != NEVER).count();
    let mut suspects =
        members.filter(|&face| variant.written[face].is_none() || variant.is_in_doubt(face));
    match (liars, suspects.next(), suspects.next()) {
        (2.., ..) | (0, None, _) => fail(state, Basis::Group(group)),
        (1, ..) => trust_others(state, Basis::Group(group), group, &[]),
        (0, Some(last), None) if variant.is_in_doubt(last) => {
            state.because(Reason::Variant(Basis::Group(group)));
            state.set_liar(last);
        }
        _ => {}
    }
}

/// Takes every number of a group that is in doubt as right, but for the suspects.
fn trust_others(state: &mut State, basis: Basis, group: u32, suspects: &[FaceId]) {
    state.because(Reason::Variant(basis));
    for place in 0..state.variant().groups[group as usize].len() {
        let face = state.variant().groups[group as usize][place];
        if state.variant().is_in_doubt(face) && !suspects.contains(&face) {
            state.set_value(face, number(state, face));
        }
    }
}

/// Finds a number that cannot be right, or two side by side that cannot both be. The easier rungs
/// must have nothing left to do.
pub fn find_clash(state: &mut State) -> bool {
    let variant = state.variant();
    let faces = state.mesh.face_order.iter().copied();
    let faces: Vec<_> = faces.filter(|&face| variant.is_in_doubt(face)).collect();
    if let Some(&face) = faces.iter().find(|&&face| do_clash(state, [face; 2])) {
        state.because(Reason::Variant(Basis::Clash([face; 2])));
        state.set_liar(face);
        return true;
    }
    for face in faces {
        for slot in state.mesh.span(face.into()) {
            let pair = [face, state.mesh.beyond(state.mesh.slots[slot].edge, face)];
            let variant = state.variant();
            let is_telling = |&&group: &&u32| {
                let members = variant.groups[group as usize].iter();
                variant.groups_of[pair[1]].contains(&group)
                    && members.filter(|&&it| variant.is_in_doubt(it)).nth(2).is_some()
            };
            if variant.is_in_doubt(pair[1])
                && let Some(&group) = variant.groups_of[face].iter().find(is_telling)
                && do_clash(state, pair)
            {
                trust_others(state, Basis::Clash(pair), group, &pair);
                return true;
            }
        }
    }
    false
}

fn do_clash(state: &mut State, faces: [FaceId; 2]) -> bool {
    let start = state.now();
    state.depth += 1;
    trust(state, faces);
    state.depth -= 1;
    state.rewind(start);
    state.conflict.take().is_some()
}

/// Supposes that two numbers, which may be the same, are right. Then counts at their corners, and
/// at the faces that touch them.
pub fn trust(state: &mut State, faces: [FaceId; 2]) {
    state.because(Reason::Given);
    for face in faces {
        if state.variant().is_in_doubt(face) {
            state.set_value(face, number(state, face));
        }
    }
    let is_near = |state: &State, hub: Hub| {
        let mesh = &state.mesh;
        let is_corner = |dot| faces.iter().any(|&face| mesh.corners(face).any(|it| it == dot));
        match mesh.face_of(hub) {
            Some(face) => mesh.corners(face).any(is_corner),
            None => is_corner(mesh.dot_of(hub)),
        }
    };
    while state.conflict.is_none()
        && let Some(hub) = state.counting.pop()
    {
        if state.tallies[hub].open > 0 && is_near(state, hub) {
            finish(state, hub);
        }
    }
}
