//! A picture of every tiling.

use takegaki_slitherlink::{
    Board, BoardError, Clue, EdgeId, FaceId, Mark, Position, Puzzle, Tiling,
};

use crate::{Figure, Scene, Sheet};

const COLUMNS: usize = 5;
const MOVES_PER_FACE: usize = 200;

/// A board of each tiling with a sample loop on it, at this size or else at the tiling's own.
///
/// # Errors
///
/// If a tiling has no board of this size.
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
    /// Moves the loop across one face after another, favouring moves that lengthen it.
    fn new(board: Board) -> Self {
        let mut is_line = vec![false; board.edge_count()];
        let mut is_inside = vec![false; board.face_count()];
        for step in 0..MOVES_PER_FACE * board.face_count() {
            let (luck, face) =
                (scramble(2 * step) % 100, scramble(2 * step + 1) % board.face_count());
            let (sides, corners) =
                (board.sides(FaceId::new(face)), board.corners(FaceId::new(face)));
            let lines_among =
                |edges: &[EdgeId]| edges.iter().filter(|edge| is_line[edge.index()]).count();
            let lines = lines_among(sides);
            let touched =
                corners.iter().filter(|&&dot| lines_among(board.edges_at(dot)) > 0).count();
            // The loop stays one loop if it meets the face in a single run of sides.
            let is_one_run = lines > 0 && touched == lines + 1;
            let is_wanted =
                2 * lines < sides.len() || luck < if 2 * lines == sides.len() { 50 } else { 10 };
            if step == 0 || is_one_run && is_wanted {
                is_inside[face] ^= true;
                sides.iter().for_each(|edge| is_line[edge.index()] ^= true);
            }
        }
        let inside = board.faces().filter(|face| is_inside[face.index()]).collect();
        let clue = |face: FaceId| {
            let lines = board.sides(face).iter().filter(|edge| is_line[edge.index()]).count();
            if scramble(face.index()) & 0x100 == 0 { Clue::Count(lines as u8) } else { Clue::Blank }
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
fn scramble(number: usize) -> usize {
    let mixed = (number as u32).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as usize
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
            assert!(sample.inside.len() * 4 > sample.puzzle.board().face_count(), "{tiling}");
        }
    }
}
