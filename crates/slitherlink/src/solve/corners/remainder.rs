//! Hands the undecided edges to the search.

use super::Corners;
use crate::solve::colours::Shades;
use crate::solve::problem::{NO_CLUE, OpenEdge, Problem};
use crate::{EdgeId, FaceId, Puzzle};

impl Corners {
    /// Leaves the undecided edges in `problem`, with the colours beside them.
    pub fn write_remainder(&self, puzzle: &Puzzle, problem: &mut Problem) {
        let (board, graph) = (puzzle.board(), puzzle.board().graph());
        problem.clear();
        let mut dot_numbers = vec![None; board.dot_count()];
        let mut clue_numbers = vec![None; board.face_count()];
        let mut shades = Shades::new(graph.corners.len());
        let beside = |edge: EdgeId| graph.beside[edge.index()].map(FaceId::index);
        for id in board.edges() {
            let may_be_line = self.allows(self.chain(id), true);
            if may_be_line != self.allows(self.chain(id), false) {
                shades.relate(beside(id), may_be_line);
                continue;
            }
            let dots = graph.ends[id.index()].map(|dot| {
                let number = *dot_numbers[dot.index()].get_or_insert_with(|| problem.add_dot());
                let mate = self.ends.0[dot.index()].mate;
                problem.link(number, dot_numbers[mate as usize].unwrap_or(number));
                number
            });
            let clues = graph.beside[id.index()].map(|face| {
                let Some(count) = puzzle.clue(face).count() else { return NO_CLUE };
                *clue_numbers[face.index()].get_or_insert_with(|| {
                    let sides = graph.sides[face.index()].iter();
                    let lines = sides.filter(|&&side| !self.allows(self.chain(side), false));
                    problem.add_clue(count - lines.count() as u8)
                })
            });
            problem.edges.push(OpenEdge { id, dots, clues });
        }
        shades.add_to(problem, board.outside().index(), beside);
    }
}
