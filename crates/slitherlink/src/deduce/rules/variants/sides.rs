//! Numbers that count sides, but do not simply say how many.

use super::{fail, is_face_loop_barred};
use crate::deduce::state::{State, Tally};
use crate::deduce::trail::{Basis, Reason};
use crate::{FaceId, Measure};

/// Finds a face's true number of sides, once its marks leave only one.
pub fn count(state: &mut State, face: FaceId) {
    let count = state.variant().count(face, state.now());
    let (Some((Measure::Sides, allowed)), None) = (count, state.clues[face]) else { return };
    let Tally { lines, open } = state.tallies[face.into()];
    let (least, mut most) = (lines as usize, (lines + open) as usize);
    let is_face_loop = most == state.mesh.sides(face).len() && allowed.contains(most);
    if is_face_loop && is_face_loop_barred(state, face) {
        most -= 1;
    }
    let mut values = (least..=most).filter(|&value| allowed.contains(value));
    match (values.next(), values.next()) {
        (None, _) => fail(state, Basis::Value(face)),
        (Some(value), None) => {
            state.because(Reason::Variant(Basis::Value(face)));
            state.set_value(face, value as u8);
        }
        _ => {}
    }
}
