//! A small part of a board, solved afresh while the lines outside it stay as they are.

use super::budget::Answer;
use super::excerpt::{Excerpt, Numbering};
use super::loops::Loops;
use crate::board::Graph;
use crate::{EdgeId, FaceId, Puzzle};
use crate::{Stop, Stopped};

pub(super) struct Window {
    faces: Numbering,
    edges: Numbering,
    excerpt: Excerpt,
}

impl Window {
    pub fn new(graph: &Graph) -> Self {
        Self {
            faces: Numbering::new(graph.corners.len()),
            edges: Numbering::new(graph.ends.len()),
            excerpt: Excerpt::new(graph),
        }
    }

    /// The work of the latest `rework`.
    pub fn work(&self) -> u64 {
        self.excerpt.work()
    }

    /// Whether it has lines of more than one loop.
    pub fn has_several_loops(&self, loops: &Loops) -> bool {
        let mut ids = self.excerpt.problem.edges.iter().filter_map(|edge| loops.loop_of(edge.id));
        ids.next().is_some_and(|first| ids.any(|id| id != first))
    }

    /// Opens the free sides of the faces within `radius` steps of the corridor.
    pub fn open(
        &mut self,
        puzzle: &Puzzle,
        is_free: impl Fn(EdgeId) -> bool,
        loops: &Loops,
        corridor: &[FaceId],
        radius: u32,
    ) {
        let board = puzzle.board();
        self.faces.clear();
        self.edges.clear();
        corridor.iter().for_each(|face| _ = self.faces.add(face.index()));
        let mut ring = 0..0;
        for _ in 0..=radius {
            ring = ring.end..self.faces.members.len();
            for member in ring.clone() {
                for &side in board.sides(FaceId::new(self.faces.members[member])) {
                    let beside = board
                        .faces_beside(side)
                        .into_iter()
                        .filter(|&face| face != board.outside());
                    beside.for_each(|face| _ = self.faces.add(face.index()));
                    if is_free(side) {
                        self.edges.add(side.index());
                    }
                }
            }
        }
        self.write_problem(puzzle, loops);
    }

    fn write_problem(&mut self, puzzle: &Puzzle, loops: &Loops) {
        let board = puzzle.board();
        let is_fixed_line =
            |&edge: &EdgeId| loops.is_line(edge) && !self.edges.contains(edge.index());
        let fixed_lines = |dot| board.edges_at(dot).iter().copied().filter(is_fixed_line);
        // The corridor's own edges come last, where the search starts.
        let edges = self.edges.members.iter().rev().map(|&edge| EdgeId::new(edge));
        let open = edges
            .filter(|&edge| board.ends(edge).into_iter().all(|dot| fixed_lines(dot).count() != 2));
        self.excerpt.open(puzzle, open, |edge| loops.is_line(edge));
        self.excerpt
            .link(|dot| Some(loops.walk(fixed_lines(dot).next()?, dot).map(|(_, dot)| dot)));
    }

    /// Looks for other lines in the window that join its loops into one, trying first the present
    /// ones with the corridor's sides flipped. Says whether it found and drew them.
    pub fn rework(
        &mut self,
        puzzle: &Puzzle,
        loops: &mut Loops,
        corridor: &[FaceId],
        stop: Stop,
    ) -> Result<bool, Stopped> {
        let edges: Vec<_> = self.excerpt.problem.edges.iter().map(|edge| edge.id).collect();
        self.faces.clear();
        corridor.iter().for_each(|face| _ = self.faces.add(face.index()));
        let flipped = |edge| {
            let [left, right] =
                puzzle.board().faces_beside(edge).map(|face| self.faces.contains(face.index()));
            loops.is_line(edge) ^ left ^ right
        };
        let old_count = edges.iter().filter(|&&edge| loops.is_line(edge)).count();
        let is_new = |lines: &[u32]| {
            lines.len() != old_count
                || lines.iter().any(|&line| !loops.is_line(edges[line as usize]))
        };
        let budget = 500 + 20 * edges.len() as u64;
        let Answer::Found(lines) = self.excerpt.find(flipped, &[], budget, stop, is_new)? else {
            return Ok(false);
        };
        loops.replace(&edges, &lines.iter().map(|&line| edges[line as usize]).collect::<Vec<_>>());
        Ok(true)
    }
}
