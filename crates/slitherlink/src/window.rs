//! A question about a small part of a solution costs the solver far less than one about the board.

use std::collections::BTreeSet;

use crate::{Board, EdgeId, FaceId, Position};

/// A solution's `marks` without those round `radius` rings of faces, unless they are `forced`.
pub(crate) fn window(
    board: &Board,
    marks: &Position,
    forced: &Position,
    centre: Vec<FaceId>,
    radius: usize,
) -> Position {
    let mut position = marks.clone();
    for side in sides_within(board, centre, radius) {
        position.set(side, forced.mark(side));
    }
    position
}

/// The sides of `radius` rings of faces, of which `ring` is the first, in rising order.
pub(crate) fn sides_within(board: &Board, mut ring: Vec<FaceId>, radius: usize) -> Vec<EdgeId> {
    let (mut sides, mut reached) = (Vec::new(), BTreeSet::new());
    for _ in 0..radius {
        for face in std::mem::take(&mut ring) {
            if face < board.outside() && reached.insert(face) {
                sides.extend(board.sides(face));
                ring.extend(board.sides(face).iter().map(|&side| board.beyond(side, face)));
            }
        }
    }
    sides.sort_unstable();
    sides.dedup();
    sides
}

/// Whether a window of this radius leaves out enough of the board to be a cheaper question.
pub(crate) fn is_worthwhile(board: &Board, radius: usize) -> bool {
    2 * radius * radius < board.face_count()
}
