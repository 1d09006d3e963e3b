//! Opens a small part of a solution, which is far cheaper to solve again than the whole board.

use std::collections::BTreeMap;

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

/// The sides of `radius` rings of faces, of which `centre` is the first, in rising order.
pub(crate) fn sides_within(board: &Board, centre: Vec<FaceId>, radius: usize) -> Vec<EdgeId> {
    let faces = widen(board, centre, radius - 1);
    let mut sides: Vec<_> = faces.iter().flat_map(|&face| board.sides(face)).copied().collect();
    sides.sort_unstable();
    sides.dedup();
    sides
}

/// These faces and those up to `steps` away, nearest first. The outside and holes are left out.
pub(crate) fn widen(board: &Board, mut faces: Vec<FaceId>, steps: usize) -> Vec<FaceId> {
    // A bit for each face, in words that are kept only where there are any.
    let mut reached = BTreeMap::<_, u64>::new();
    let mut is_new = |face: &FaceId| {
        let (word, bit) = (reached.entry(face.index() / 64).or_default(), 1 << (face.index() % 64));
        *face < board.outside() && std::mem::replace(word, *word | bit) & bit == 0
    };
    faces.retain(&mut is_new);
    let mut done = 0;
    for _ in 0..steps {
        for place in std::mem::replace(&mut done, faces.len())..faces.len() {
            let face = faces[place];
            faces.extend(
                board.sides(face).iter().map(|&side| board.beyond(side, face)).filter(&mut is_new),
            );
        }
    }
    faces
}

/// Whether a window of this radius leaves out enough of the board to be a cheaper question.
pub(crate) fn is_worthwhile(board: &Board, radius: usize) -> bool {
    2 * radius * radius < board.face_count()
}
