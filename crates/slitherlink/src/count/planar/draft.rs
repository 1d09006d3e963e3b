//! A puzzle with its forced marks, as seen from the arcs of a cut.

use crate::{Board, DotId, EdgeId, FaceId, Mark, Position, Puzzle};

/// An edge with a direction: twice its number, plus one if it starts at its higher dot.
pub(super) type Arc = u32;

pub(super) struct Draft<'a> {
    pub board: &'a Board,
    pub puzzle: &'a Puzzle,
    pub forced: &'a Position,
    /// By arc: the dot that it leads to, and the next arc clockwise from the same dot.
    arcs: Vec<(DotId, Arc)>,
}

impl<'a> Draft<'a> {
    pub fn new(puzzle: &'a Puzzle, forced: &'a Position) -> Self {
        let board = puzzle.board();
        let arcs = vec![(DotId::new(0), 0); 2 * board.edge_count()];
        let mut draft = Self { board, puzzle, forced, arcs };
        for dot in board.dots() {
            let edges = board.edges_at(dot);
            for (&edge, &next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                let (arc, next) = (draft.arc(dot, edge), draft.arc(dot, next));
                draft.arcs[arc as usize] = (board.graph().far_end(edge, dot), next);
            }
        }
        draft
    }

    pub fn arc(&self, from: DotId, edge: EdgeId) -> Arc {
        2 * edge.index() as Arc + Arc::from(self.board.ends(edge)[0] != from)
    }

    pub fn edge(arc: Arc) -> EdgeId {
        EdgeId::new(arc as usize / 2)
    }

    #[inline]
    pub fn head(&self, arc: Arc) -> DotId {
        self.arcs[arc as usize].0
    }

    #[inline]
    pub fn next(&self, arc: Arc) -> Arc {
        self.arcs[arc as usize].1
    }

    #[inline]
    pub fn mark(&self, arc: Arc) -> Option<Mark> {
        self.forced.mark(Self::edge(arc))
    }

    /// The face between an arc and the next.
    pub fn face_after(&self, arc: Arc) -> FaceId {
        self.board.faces_beside(Self::edge(arc))[arc as usize % 2]
    }

    /// The arcs from the head of this one, clockwise, with its own reverse last.
    #[inline]
    pub fn onward(&self, arc: Arc) -> impl Iterator<Item = Arc> + Clone {
        let back = arc ^ 1;
        std::iter::successors(Some(self.next(back)), move |&arc| {
            (arc != back).then(|| self.next(arc))
        })
    }

    /// How many of these edges have the mark.
    pub fn count(&self, edges: &[EdgeId], mark: Option<Mark>) -> usize {
        edges.iter().filter(|&&edge| self.forced.mark(edge) == mark).count()
    }

    /// The lines that a face's clue needs among its open sides.
    pub fn need(&self, face: FaceId) -> Option<usize> {
        let clue = usize::from(self.puzzle.clue(face).count()?);
        Some(clue - self.count(self.board.sides(face), Some(Mark::Line)))
    }
}
