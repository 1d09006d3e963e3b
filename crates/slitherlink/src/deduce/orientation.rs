//! Chooses where to start reading a puzzle, and which way round, from the puzzle alone.
//!
//! The explainer meets faces, edges and dots only in the order of this reading, and never compares
//! their numbers. So a puzzle that is rotated, mirrored or renumbered gets the very same steps.

use crate::{Board, FaceId, Puzzle};

/// The faces in breadth-first order from the outside, each with the side where its reading starts.
pub(crate) struct Traversal {
    pub faces: Vec<(FaceId, usize)>,
    pub backwards: bool,
}

impl Traversal {
    /// The reading that comes first when all are written out. Those that tie are symmetries of the
    /// puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let outside = board.outside();
        let (border, dots) = (board.sides(outside), board.corners(outside));
        let length = border.len();
        // Comparing the border first is cheap, and rules out nearly every start.
        let border_key = |(start, backwards): (usize, bool), offset: usize| {
            let side = side_at(start, offset, length, backwards);
            let dot = dots[(side + usize::from(backwards)) % length];
            (board.edges_at(dot).len(), describe(puzzle, board.beyond(border[side], outside)))
        };
        let mut starts: Vec<_> = (0..length).flat_map(|at| [(at, false), (at, true)]).collect();
        for offset in 0..length {
            if starts.len() == 1 {
                break;
            }
            let least = starts.iter().map(|&start| border_key(start, offset)).min();
            starts.retain(|&start| Some(border_key(start, offset)) == least);
        }
        let readings = starts.iter().map(|&(side, backwards)| Self::from(board, side, backwards));
        let keyed = readings.map(|reading| {
            (if starts.len() > 1 { reading.encoding(puzzle) } else { Vec::new() }, reading)
        });
        keyed.min_by(|a, b| a.0.cmp(&b.0)).expect("a board has a border").1
    }

    fn from(board: &Board, start: usize, backwards: bool) -> Self {
        let mut reading = Self { faces: vec![(board.outside(), start)], backwards };
        let mut met = vec![false; board.face_count() + 1 + board.holes().len()];
        met[board.outside().index()] = true;
        let mut next = 0;
        while let Some(&(face, start)) = reading.faces.get(next) {
            let sides = board.sides(face);
            for offset in 0..sides.len() {
                let edge = sides[side_at(start, offset, sides.len(), backwards)];
                let other = board.beyond(edge, face);
                if !std::mem::replace(&mut met[other.index()], true) {
                    let entry = board.sides(other).iter().position(|&side| side == edge);
                    reading.faces.push((other, entry.expect("an edge is a side of its faces")));
                }
            }
            next += 1;
        }
        reading
    }

    /// The sides of a face in reading order, as places in [`Board::sides`].
    pub fn sides(&self, start: usize, count: usize) -> impl Iterator<Item = usize> {
        (0..count).map(move |offset| side_at(start, offset, count, self.backwards))
    }

    /// Each face's clue and sides, with edges numbered as they are met. This fixes the puzzle.
    fn encoding(&self, puzzle: &Puzzle) -> Vec<u32> {
        let board = puzzle.board();
        let mut numbers = vec![u32::MAX; board.edge_count()];
        let mut text = Vec::new();
        for &(face, start) in &self.faces {
            let sides = board.sides(face);
            text.push(describe(puzzle, face));
            for side in self.sides(start, sides.len()) {
                let number = &mut numbers[sides[side].index()];
                *number = (*number).min(text.len() as u32);
                text.push(*number);
                if !puzzle.givens().is_empty() {
                    text.push(puzzle.givens().mark(sides[side]).map_or(2, |mark| mark as u32));
                }
            }
        }
        text
    }
}

fn side_at(start: usize, offset: usize, count: usize, backwards: bool) -> usize {
    let side = if backwards { start + count - offset } else { start + offset };
    if side >= count { side - count } else { side }
}

fn describe(puzzle: &Puzzle, face: FaceId) -> u32 {
    let other = puzzle.clue(face).inside().map_or(256, |is_inside| 257 + u32::from(is_inside));
    let clue = puzzle.clue(face).count().map_or(other, u32::from);
    (puzzle.board().sides(face).len() as u32) << 9 | clue
}
