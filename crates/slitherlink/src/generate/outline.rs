//! One closed loop, reshaped a face at a time.

use super::random::Random;
use crate::{Board, DotId, EdgeId, FaceId, Loop, Puzzle};

/// How often each face is tried for a flip, once the loop fills the board.
const SWEEPS: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct Outline {
    is_line: Vec<bool>,
    /// By dot: its number of lines.
    degrees: Vec<u8>,
    /// By face, the outside and holes included: its number of lines.
    counts: Vec<u32>,
}

impl Outline {
    fn empty(board: &Board) -> Self {
        Self {
            is_line: vec![false; board.edge_count()],
            degrees: vec![0; board.dot_count()],
            counts: vec![0; board.face_count() + 1 + board.holes().len()],
        }
    }

    /// A long loop that reaches all parts of the board. A larger `zero_cost` makes faces with no
    /// line rarer.
    pub fn random(board: &Board, zero_cost: i32, random: &mut Random) -> Self {
        let mut outline = Self::grown(board, random);
        outline.sweep(board, zero_cost, random);
        outline
    }

    /// Such a loop before any flips have stirred it.
    pub fn grown(board: &Board, random: &mut Random) -> Self {
        let mut outline = Self::empty(board);
        outline.grow(board, random);
        outline
    }

    /// Tries flips all over the board.
    fn sweep(&mut self, board: &Board, zero_cost: i32, random: &mut Random) {
        for _ in 0..SWEEPS * board.face_count() {
            let face = FaceId::new(random.below(board.face_count()));
            self.try_flip(board, face, zero_cost, random);
        }
    }

    /// The border of these faces, if it is one loop. A hole has the colour of most of its rim.
    pub fn round(board: &Board, inside: &[bool]) -> Result<Self, BadShape> {
        let mut colours = inside.to_vec();
        colours.push(false);
        for hole in board.holes() {
            let rim = board.sides(hole).iter().map(|&side| board.beyond(side, hole));
            let within = rim.filter(|face| inside.get(face.index()) == Some(&true)).count();
            colours.push(2 * within > board.sides(hole).len());
        }
        let mut outline = Self::empty(board);
        for edge in board.edges() {
            let [right, left] = board.faces_beside(edge);
            if colours[right.index()] != colours[left.index()] {
                outline.toggle(board, edge);
            }
        }
        let inner = |edge| {
            let [right, left] = board.faces_beside(edge);
            if inside.get(right.index()) == Some(&true) || left >= board.outside() {
                right
            } else {
                left
            }
        };
        let lines = outline.to_loop(board).edges;
        let is_pinched =
            |&&line: &&EdgeId| board.ends(line).iter().any(|dot| outline.degrees[dot.index()] > 2);
        if let Some(&line) = lines.iter().find(is_pinched) {
            return Err(BadShape::Pinched(inner(line)));
        }
        let mut unwalked = outline.is_line.clone();
        let mut next = Some(*lines.first().ok_or(BadShape::Empty)?);
        while let Some(line) = next {
            unwalked[line.index()] = false;
            let mut touching = board.ends(line).into_iter().flat_map(|dot| board.edges_at(dot));
            next = touching.find(|edge| unwalked[edge.index()]).copied();
        }
        match lines.iter().find(|line| unwalked[line.index()]) {
            Some(&line) => Err(BadShape::SecondLoop(inner(line))),
            None => Ok(outline),
        }
    }

    #[inline]
    pub fn clue(&self, face: FaceId) -> u8 {
        self.counts[face.index()] as u8
    }

    /// The faces whose clues a flip may change, each with the clue that it would then have. One
    /// that shares several sides with the face comes once for each, with that side's change alone.
    #[inline]
    pub fn clues_after_flip(
        &self,
        board: &Board,
        face: FaceId,
    ) -> impl Iterator<Item = (FaceId, u8)> {
        let sides = board.sides(face);
        let changed = sides.iter().filter_map(move |&side| {
            let (near, change) =
                (board.beyond(side, face), if self.has_line(side) { -1 } else { 1 });
            (near < board.outside()).then(|| (near, self.clue(near).wrapping_add_signed(change)))
        });
        changed.chain([(face, (sides.len() as u8).wrapping_sub(self.clue(face)))])
    }

    /// How many edges longer a flip would make the loop.
    #[inline]
    pub fn growth_by_flip(&self, board: &Board, face: FaceId) -> i32 {
        board.sides(face).len() as i32 - 2 * self.counts[face.index()] as i32
    }

    pub fn has_line(&self, edge: EdgeId) -> bool {
        self.is_line[edge.index()]
    }

    pub fn degree(&self, dot: DotId) -> u8 {
        self.degrees[dot.index()]
    }

    /// Whether its lines, of which no dot may have more than two, are one loop.
    pub fn is_one_loop(&self, board: &Board) -> bool {
        let mut lines = board.edges().filter(|&edge| self.has_line(edge));
        let Some(first) = lines.next() else { return false };
        let (mut line, [start, mut dot], mut length) = (first, board.ends(first), 1);
        while dot != start {
            let mut others = board.edges_at(dot).iter().filter(|&&edge| edge != line);
            line = *others.find(|&&edge| self.has_line(edge)).expect("a loop goes on");
            let [low, high] = board.ends(line);
            (dot, length) = (if dot == low { high } else { low }, length + 1);
        }
        length == 1 + lines.count()
    }

    /// The faces whose digits it does not meet.
    pub fn broken(&self, digits: &Puzzle) -> impl Iterator<Item = FaceId> {
        digits.board().faces().filter(|&face| self.breaks(digits, face))
    }

    fn breaks(&self, digits: &Puzzle, face: FaceId) -> bool {
        digits.clue(face).count().is_some_and(|count| count != self.clue(face))
    }

    /// Becomes another loop, and lists the edges that changed.
    pub fn redraw(&mut self, board: &Board, other: &Loop) -> Vec<EdgeId> {
        let changed = self.to_loop(board).difference(other);
        changed.iter().for_each(|&edge| self.toggle(board, edge));
        changed
    }

    pub fn has_zero(&self, faces: &[FaceId]) -> bool {
        faces.iter().any(|&face| self.clue(face) == 0)
    }

    pub fn to_loop(&self, board: &Board) -> Loop {
        Loop { edges: board.edges().filter(|edge| self.is_line[edge.index()]).collect() }
    }

    /// Whether the loop meets the face in one stretch, and so can go round its other way instead.
    #[inline]
    pub fn can_flip(&self, board: &Board, face: FaceId) -> bool {
        let lines = self.counts[face.index()] as usize;
        let touched = board.corners(face).iter().filter(|dot| self.degrees[dot.index()] > 0);
        lines > 0 && touched.count() == lines + 1
    }

    /// Flips a face if that leaves a loop: always if it is a better one, and else now and then.
    #[inline]
    pub fn try_flip(
        &mut self,
        board: &Board,
        face: FaceId,
        zero_cost: i32,
        random: &mut Random,
    ) -> bool {
        let flips = self.can_flip(board, face) && {
            let cost = self.cost_of_flip(board, face, zero_cost);
            cost <= 0 || random.one_in_power_of_two(cost as u32)
        };
        if flips {
            self.flip(board, face);
        }
        flips
    }

    pub fn flip(&mut self, board: &Board, face: FaceId) {
        board.sides(face).iter().for_each(|&side| self.toggle(board, side));
    }

    #[inline]
    pub fn toggle(&mut self, board: &Board, edge: EdgeId) {
        let graph = board.graph();
        self.is_line[edge.index()] ^= true;
        let change = if self.is_line[edge.index()] { 1 } else { -1 };
        for dot in graph.ends[edge.index()] {
            self.degrees[dot.index()] = self.degrees[dot.index()].saturating_add_signed(change);
        }
        for face in graph.beside[edge.index()] {
            self.counts[face.index()] =
                self.counts[face.index()].wrapping_add_signed(change.into());
        }
    }

    /// Starts round one face, and takes in every neighbour that makes the loop longer. It also
    /// takes one that brings it to a new face, without which it would stall on some tilings.
    fn grow(&mut self, board: &Board, random: &mut Random) {
        let mut is_inside = vec![false; board.face_count()];
        let mut pending = vec![FaceId::new(random.below(board.face_count()))];
        let mut is_first = true;
        while !pending.is_empty() {
            // Mostly going on from the newest faces gives long arms rather than spokes.
            let span = if random.below(8) == 0 { pending.len() } else { pending.len().min(4) };
            let face = pending.swap_remove(pending.len() - 1 - random.below(span));
            let lengthens = 2 * usize::from(self.clue(face)) < board.sides(face).len();
            let around = board.sides(face).iter().map(|&side| board.beyond(side, face));
            let is_outside = |other: &FaceId| is_inside.get(other.index()) == Some(&false);
            let gains =
                lengthens || around.clone().filter(is_outside).any(|other| self.clue(other) == 0);
            if is_first || is_outside(&face) && gains && self.can_flip(board, face) {
                (is_first, is_inside[face.index()]) = (false, true);
                self.flip(board, face);
                pending.extend(around.filter(|other| is_inside.get(other.index()) == Some(&false)));
            }
        }
    }

    /// How much a flip spoils the loop, by shortening it and by making 0s.
    fn cost_of_flip(&self, board: &Board, face: FaceId, zero_cost: i32) -> i32 {
        let mut cost = 0;
        for &side in board.sides(face) {
            let other = board.beyond(side, face);
            let count = (other < board.outside()).then(|| self.clue(other));
            cost += match self.is_line[side.index()] {
                true => 1 + zero_cost * i32::from(count == Some(1)),
                false => -1 - zero_cost * i32::from(count == Some(0)),
            };
        }
        cost
    }
}

/// Why some faces are not the inside of a loop.
pub(super) enum BadShape {
    Empty,
    Pinched(FaceId),
    SecondLoop(FaceId),
}
