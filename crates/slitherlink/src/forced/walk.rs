//! Walks from solution to solution, and notes which edges change. Those edges are not forced.

use crate::{EdgeId, FaceId, Loop, Mark, Position, Puzzle};

pub(super) struct SolutionWalk<'a> {
    puzzle: &'a Puzzle,
    /// Marks that must not change.
    given: &'a Position,
    /// The solution in hand, with a mark on every edge.
    pub marks: Position,
    has_changed: Vec<bool>,
    /// Faces beside a change, which may now be free to flip.
    pending: Vec<FaceId>,
}

impl<'a> SolutionWalk<'a> {
    pub fn new(puzzle: &'a Puzzle, given: &'a Position, start: &Loop) -> Self {
        let board = puzzle.board();
        Self {
            puzzle,
            given,
            marks: start.every_mark(board),
            has_changed: vec![false; board.edge_count()],
            pending: board.faces().collect(),
        }
    }

    pub fn has_changed(&self, edge: EdgeId) -> bool {
        self.has_changed[edge.index()]
    }

    /// Notes an edge on which two other solutions differ.
    pub fn note(&mut self, edge: EdgeId) {
        self.has_changed[edge.index()] = true;
    }

    pub fn is_line(&self, edge: EdgeId) -> bool {
        self.marks.mark(edge) == Some(Mark::Line)
    }

    pub fn solution(&self) -> Loop {
        Loop { edges: self.marks.lines().collect() }
    }

    /// Goes to another solution, and on from there by every flip of a face that changes a new edge.
    pub fn visit(&mut self, solution: &Loop) {
        let board = self.puzzle.board();
        let mut lines = solution.edges().iter().peekable();
        for edge in board.edges() {
            if lines.next_if_eq(&&edge).is_some() != self.is_line(edge) {
                self.toggle(edge);
            }
        }
        while let Some(face) = self.pending.pop() {
            let sides = board.sides(face);
            if sides.iter().any(|&side| !self.has_changed(side)) && self.can_flip(face) {
                sides.iter().for_each(|&side| self.toggle(side));
            }
        }
    }

    fn toggle(&mut self, edge: EdgeId) {
        let board = self.puzzle.board();
        self.marks.set(edge, Some(Mark::line_if(!self.is_line(edge))));
        self.has_changed[edge.index()] = true;
        self.pending.extend(board.faces_beside(edge).into_iter().filter(|&f| f < board.outside()));
    }

    /// Whether the loop may go round the other side of a face: no clue or given mark notices, and the loop
    /// touches the face along one run of sides and nowhere else. A variant's rules may notice anywhere.
    fn can_flip(&self, face: FaceId) -> bool {
        let board = self.puzzle.board();
        let sides = board.sides(face);
        let mut near = sides.iter().flat_map(|&side| board.faces_beside(side));
        if !self.puzzle.is_plain()
            || near.any(|near| self.puzzle.clue(near).count().is_some())
            || sides.iter().any(|&side| self.given.mark(side).is_some())
        {
            return false;
        }
        let lines = sides.iter().filter(|&&side| self.is_line(side)).count();
        let is_visited = |&&dot: &&_| board.edges_at(dot).iter().any(|&edge| self.is_line(edge));
        lines > 0 && board.corners(face).iter().filter(is_visited).count() == lines + 1
    }
}
