//! What a designer needs to know of a board: its symmetries, and how to walk straight across it.
//!
//! Walks are made of turns and steps, with no coordinates, so one motif fits any tiling.

use crate::generate::Symmetry;
use crate::generate::random::Random;
use crate::lists::Lists;
use crate::{Board, DotId, FaceId};

/// The symmetries that setters use, each with its weight. The first is a percentage on any board.
const SYMMETRIES: [(&[Symmetry], usize); 10] = [
    (&[Symmetry::None], 18),
    (&[Symmetry::Rot180], 36),
    (&[Symmetry::Rot90], 28),
    (&[Symmetry::Rot90, Symmetry::LeftRight], 8),
    (&[Symmetry::Rot180, Symmetry::Diagonal], 6),
    (&[Symmetry::Mirrors], 6),
    (&[Symmetry::Rot60], 40),
    (&[Symmetry::Rot120], 15),
    (&[Symmetry::LeftRight], 1),
    (&[Symmetry::TopBottom], 1),
];

/// A face, and a direction out of it. They count clockwise: `2i` is corner `i`, `2i + 1` side `i`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub face: FaceId,
    pub heading: usize,
}

/// The orbits of a symmetry.
#[derive(Debug)]
pub(super) struct Partners {
    orbits: Lists<FaceId>,
    orbit_of: Vec<u32>,
}

#[derive(Debug)]
pub(super) struct Neighbours {
    /// For each face and heading, where a step leads.
    steps: Lists<Option<Pose>>,
    /// For each face, those across its sides.
    pub(super) beside: Lists<FaceId>,
    /// For each face, those across its sides and its corners.
    pub(super) around: Lists<FaceId>,
    /// For each face, a key that sorts neighbours together.
    pub(super) places: Vec<u32>,
    symmetries: Vec<(Partners, usize)>,
}

impl Neighbours {
    /// The board must have the symmetry, if one is asked for.
    pub fn new(board: &Board, asked: Option<Symmetry>) -> Self {
        let (mut steps, mut beside, mut around) =
            (Lists::default(), Lists::default(), Lists::default());
        for face in board.faces() {
            let headings = 0..2 * board.sides(face).len();
            steps.push(headings.map(|heading| step(board, Pose { face, heading })));
            let reached = steps[face.index()].iter().map(|pose| pose.map(|pose| pose.face));
            beside.push(reached.clone().skip(1).step_by(2).flatten());
            around.push(reached.flatten());
        }
        let partners = |all: &[Symmetry]| Some(Partners::new(Symmetry::joint_orbits(all, board)?));
        let mut symmetries: Vec<_> = match asked {
            Some(asked) => partners(&[asked]).map(|it| (it, 1)).into_iter().collect(),
            None => SYMMETRIES.iter().filter_map(|it| Some((partners(it.0)?, it.1))).collect(),
        };
        // A board with few symmetries uses them as often as one with many.
        let symmetric: usize = symmetries[1..].iter().map(|it| it.1).sum();
        symmetries[1..].iter_mut().for_each(|it| it.1 *= 100 - SYMMETRIES[0].1);
        symmetries[0].1 *= symmetric.max(1);
        let (mut order, mut places) = (Vec::from_iter(board.faces()), vec![0; board.face_count()]);
        board.sort_by_halving(&mut order, |face| face);
        (0..).zip(order).for_each(|(place, face)| places[face.index()] = place);
        Self { steps, beside, around, places, symmetries }
    }

    pub(super) fn pick_symmetry(&self, random: &mut Random) -> &Partners {
        random.weighted(&self.symmetries)
    }

    pub(super) fn face_count(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn is_on_border(&self, face: FaceId) -> bool {
        2 * self.beside[face.index()].len() < self.steps[face.index()].len()
    }

    /// Turns by so many directions and takes a step, unless that leaves the board.
    pub(super) fn advance(&self, Pose { face, heading }: Pose, turn: i8) -> Option<Pose> {
        let steps = &self.steps[face.index()];
        steps[(heading + 4 * steps.len()).wrapping_add_signed(turn.into()) % steps.len()]
    }
}

impl Partners {
    fn new(orbits: Lists<FaceId>) -> Self {
        let mut orbit_of = vec![0; orbits.items().len()];
        for orbit in 0..orbits.len() {
            orbits[orbit].iter().for_each(|face| orbit_of[face.index()] = orbit as u32);
        }
        Self { orbits, orbit_of }
    }

    pub fn is_symmetric(&self) -> bool {
        self.orbits.len() < self.orbit_of.len()
    }

    /// A face's orbit, itself included.
    pub fn of(&self, face: FaceId) -> &[FaceId] {
        &self.orbits[self.orbit_of[face.index()] as usize]
    }
}

/// The next face in a direction, heading straight on.
fn step(board: &Board, Pose { face, heading }: Pose) -> Option<Pose> {
    let arrive = |face, from: usize| Pose { face, heading: from + board.sides(face).len() };
    let across = |face, side: usize| {
        Some(board.beyond(board.sides(face)[side], face)).filter(|&it| it < board.outside())
    };
    let corner = |face, dot: DotId| board.corners(face).iter().position(|&it| it == dot);
    if heading % 2 == 1 {
        let (next, side) = (across(face, heading / 2)?, board.sides(face)[heading / 2]);
        return Some(arrive(next, 2 * board.sides(next).iter().position(|&it| it == side)? + 1));
    }
    let mut dot = board.corners(face)[heading / 2];
    let mut round = vec![face];
    for _ in board.edges_at(dot) {
        let last = *round.last()?;
        round.push(across(last, corner(last, dot)?)?);
    }
    let mut next = round[board.edges_at(dot).len() / 2];
    if board.edges_at(dot).len() == 3 {
        // No face lies opposite, but an edge does, which leads to one.
        let far = (corner(next, dot)? + 1) % board.corners(next).len();
        (dot, next) = (board.corners(next)[far], across(next, far)?);
    }
    Some(arrive(next, 2 * corner(next, dot)?))
}
