//! Small figures of clues, invented afresh for each puzzle.

use crate::FaceId;
use crate::generate::neighbours::{Neighbours, Pose};
use crate::generate::random::Random;

enum Shape {
    Run,
    Bend,
    Zigzag,
    Ring,
    Solid,
    Free,
}

const SHAPES: [(Shape, usize); 6] = [
    (Shape::Run, 32),
    (Shape::Bend, 18),
    (Shape::Zigzag, 7),
    (Shape::Ring, 7),
    (Shape::Solid, 8),
    (Shape::Free, 18),
];
/// A block, a T and a cross.
const SOLIDS: [&[i8]; 3] = [&[0, 0, 2, 2, 0], &[0, 0, 4, 2], &[0, 0, 4, 2, 4, 0]];

/// A walk that leaves a clue on each face. Turns are in eighths of a circle on a square board.
#[derive(Clone, Debug)]
pub(super) struct Motif {
    /// Whether it sets out across a corner, and not a side.
    is_diagonal: bool,
    /// The turn before each step.
    turns: Vec<i8>,
}

impl Motif {
    pub const SINGLE: Self = Self { is_diagonal: false, turns: Vec::new() };

    /// `reach` is the length of the longest figure that suits the board.
    pub fn random(reach: usize, is_diagonal: bool, random: &mut Random) -> Self {
        let steps = 1 + random.below(reach).min(random.below(reach + 2));
        let mut turns = vec![0; steps];
        match random.weighted(&SHAPES) {
            Shape::Run => {}
            Shape::Bend => turns.insert(1 + random.below(steps), 2),
            Shape::Zigzag => turns = (0..steps.clamp(2, 4)).map(|it| [-2, 2][it % 2]).collect(),
            Shape::Ring if reach < 4 || random.below(3) > 0 => turns = vec![0, 2, 2],
            Shape::Ring => turns = [0, 0, 2, 0, 2, 0, 2][..5 + random.below(3)].to_vec(),
            Shape::Solid if reach >= 4 => turns = random.pick(&SOLIDS).to_vec(),
            Shape::Solid | Shape::Free => {
                turns.push(0);
                turns[1..].fill_with(|| random.pick(&[-2, -1, -1, 0, 1, 1, 2]));
            }
        }
        Self { is_diagonal, turns }
    }

    /// Two faces side by side, or corner to corner.
    pub fn pair(is_diagonal: bool) -> Self {
        Self { is_diagonal, turns: vec![0] }
    }

    /// Lists its faces when it starts from a face, in one of its orientations. False if it leaves
    /// the board.
    pub fn trace(
        &self,
        neighbours: &Neighbours,
        start: FaceId,
        orientation: usize,
        faces: &mut Vec<FaceId>,
    ) -> bool {
        let heading = (orientation & !1) + usize::from(!self.is_diagonal);
        let (mut pose, hand) = (Pose { face: start, heading }, [1, -1][orientation % 2]);
        faces.clear();
        faces.push(start);
        self.turns.iter().all(|turn| {
            neighbours.advance(pose, hand * turn).is_some_and(|next| {
                pose = next;
                faces.push(next.face);
                true
            })
        })
    }
}
