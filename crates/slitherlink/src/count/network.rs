//! What is left to sweep once the forced edges are taken out.

use crate::lists::Lists;
use crate::{Board, DotId, EdgeId, Mark, Position, Puzzle};

/// An undecided edge, or a whole path of forced lines.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    pub dots: [u32; 2],
    /// The faces beside it that have a clue. A path has none: its lines are counted already.
    pub clues: [Option<u32>; 2],
    pub is_path: bool,
}

impl Strand {
    pub fn clues(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.clues.into_iter().flatten().map(|face| face as usize)
    }

    pub fn ends(&self) -> [usize; 2] {
        self.dots.map(|dot| dot as usize)
    }
}

pub(super) struct Network<'a> {
    pub board: &'a Board,
    pub strands: Vec<Strand>,
    /// The strands at each dot.
    pub at_dot: Lists<u32>,
    /// The strands round each face that has a clue.
    pub round_clue: Lists<u32>,
    /// How many more lines each face's clue needs.
    pub needs: Vec<u8>,
}

impl<'a> Network<'a> {
    /// `forced` is empty, or has every mark that all of several solutions share.
    pub fn new(puzzle: &'a Puzzle, forced: &Position) -> Self {
        let board = puzzle.board();
        let open = board.edges().filter(|&edge| forced.mark(edge).is_none());
        let mut strands: Vec<_> = open
            .map(|edge| Strand {
                dots: board.ends(edge).map(|dot| dot.index() as u32),
                clues: board
                    .faces_beside(edge)
                    .map(|face| puzzle.clue(face).count().map(|_| face.index() as u32)),
                is_path: false,
            })
            .collect();
        for start in board.dots() {
            let end = other_end(board, forced, start).filter(|&end| start < end);
            strands.extend(end.map(|end| Strand {
                dots: [start, end].map(|dot| dot.index() as u32),
                clues: [None; 2],
                is_path: true,
            }));
        }
        let need = |face| {
            let is_line = |&&side: &&EdgeId| forced.mark(side) == Some(Mark::Line);
            let lines = board.sides(face).iter().filter(is_line).count() as u8;
            puzzle.clue(face).count().map_or(0, |count| count - lines)
        };
        let numbered = strands.iter().zip(0..);
        let dots = numbered.clone().flat_map(|(strand, id)| strand.ends().map(|dot| (dot, id)));
        let clues = numbered.flat_map(|(strand, id)| strand.clues().map(move |face| (face, id)));
        Self {
            board,
            at_dot: Lists::grouped(board.dot_count(), dots),
            round_clue: Lists::grouped(board.face_count(), clues),
            needs: board.faces().map(need).collect(),
            strands,
        }
    }

    pub fn strand(&self, id: u32) -> &Strand {
        &self.strands[id as usize]
    }
}

/// If a path of lines ends at `start`, its other end.
fn other_end(board: &Board, forced: &Position, start: DotId) -> Option<DotId> {
    let lines_at = |dot| {
        board.edges_at(dot).iter().copied().filter(|&edge| forced.mark(edge) == Some(Mark::Line))
    };
    if lines_at(start).count() != 1 {
        return None;
    }
    let (mut dot, mut arrival) = (start, None);
    while let Some(line) = lines_at(dot).find(|&line| Some(line) != arrival) {
        let [a, b] = board.ends(line);
        (dot, arrival) = (if a == dot { b } else { a }, Some(line));
    }
    Some(dot)
}
