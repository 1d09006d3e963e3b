//! A picture of every tiling.

use std::collections::BinaryHeap;

use takegaki_slitherlink::{Board, BoardError, Clue, FaceId, Mark, Position, Puzzle, Tiling};

use crate::{Figure, Scene, Sheet};

const COLUMNS: usize = 4;

/// A board of each tiling with a sample loop on it, at this size or else at the tiling's own.
pub fn gallery(size: Option<(usize, usize)>) -> Result<Scene, BoardError> {
    let sample = |tiling: Tiling| {
        let (width, height) = size.unwrap_or(tiling.default_size());
        tiling.board(width, height).map(Sample::new)
    };
    let samples = Tiling::all().map(sample).collect::<Result<Vec<_>, _>>()?;
    let mut sheet = Sheet::new(COLUMNS);
    for (tiling, Sample { puzzle, lines, inside }) in Tiling::all().zip(&samples) {
        let figure = Figure::new(puzzle).position(lines.clone()).shade(inside.iter().copied());
        sheet.push(tiling.name(), figure);
    }
    Ok(sheet.scene())
}

/// A winding loop, with clues for half of the faces. It need not be their only solution.
struct Sample {
    puzzle: Puzzle,
    lines: Position,
    inside: Vec<FaceId>,
}

impl Sample {
    /// Grows the inside as a tree of faces, so that its outline is always one loop.
    fn new(board: Board) -> Self {
        let mut is_line = vec![false; board.edge_count()];
        let mut is_inside = vec![false; board.face_count()];
        let mut frontier = BinaryHeap::from([(0, FaceId::new(board.face_count() / 2))]);
        let mut inside = Vec::new();
        while let Some((_, face)) = frontier.pop() {
            let sides = board.sides(face);
            let mut touching = sides
                .iter()
                .filter(|edge| is_line[edge.index()])
                .map(|&edge| board.faces_beside(edge));
            let shared = touching.clone().count();
            let is_on_loop =
                |dot: &&_| board.edges_at(**dot).iter().any(|edge| is_line[edge.index()]);
            let is_one_run = board.corners(face).iter().filter(is_on_loop).count() == shared + 1;
            let first = touching.next().unwrap_or([face; 2]);
            let has_one_parent = touching.all(|pair| pair.iter().all(|face| first.contains(face)));
            if is_inside[face.index()] || !(inside.is_empty() || is_one_run && has_one_parent) {
                continue;
            }
            is_inside[face.index()] = true;
            inside.push(face);
            for &edge in sides {
                is_line[edge.index()] ^= true;
                let beyond =
                    board.faces_beside(edge).into_iter().filter(|&next| next < board.outside());
                frontier.extend(beyond.map(|next| (scramble(next), next)));
            }
        }
        let clue = |face| {
            let lines = board.sides(face).iter().filter(|edge| is_line[edge.index()]).count();
            if scramble(face) & 0x100 == 0 { Clue::Count(lines as u8) } else { Clue::Blank }
        };
        let clues = board.faces().map(clue).collect();
        let lines = board
            .edges()
            .filter(|edge| is_line[edge.index()])
            .map(|edge| (edge, Mark::Line))
            .collect();
        Self {
            puzzle: Puzzle::new(board, clues).expect("a face has no more lines than sides"),
            lines,
            inside,
        }
    }
}

/// A number that looks random, and is the same on every platform.
fn scramble(face: FaceId) -> u32 {
    let mixed = (face.index() as u32).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8
}

#[cfg(test)]
mod tests {
    use takegaki_slitherlink::check::{Judgement, check};

    use super::*;

    #[test]
    fn every_sample_is_a_solution_that_fills_its_board() {
        for tiling in Tiling::all() {
            let sample = Sample::new(tiling.board(8, 8).unwrap());
            assert_eq!(
                check(&sample.puzzle, &sample.lines).judgement(),
                Judgement::Solved,
                "{tiling}"
            );
            assert!(sample.inside.len() * 8 > sample.puzzle.board().face_count(), "{tiling}");
        }
    }
}
