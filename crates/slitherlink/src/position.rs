//! What is drawn on the edges: a position part-way through, or a finished loop.

use crate::{Board, EdgeId};

/// What a player has drawn on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The edge is on the loop.
    Line,
    /// The edge is not on the loop.
    Cross,
}

impl Mark {
    #[inline]
    pub(crate) fn line_if(is_line: bool) -> Self {
        if is_line { Self::Line } else { Self::Cross }
    }
}

/// The marks on a board's edges. The default position has none, and suits any board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Ends at the last marked edge, so that equal positions compare equal.
    marks: Vec<Option<Mark>>,
}

impl Position {
    /// The mark on an edge, if it has one.
    #[inline]
    pub fn mark(&self, edge: EdgeId) -> Option<Mark> {
        self.marks.get(edge.index()).copied().flatten()
    }

    /// The marks of this edge and the later ones. Any that it leaves off the end are open.
    #[inline]
    pub(crate) fn marks_from(&self, first: EdgeId) -> &[Option<Mark>] {
        self.marks.get(first.index()..).unwrap_or_default()
    }

    /// Marks an edge, or clears it with `None`.
    pub fn set(&mut self, edge: EdgeId, mark: Option<Mark>) {
        if self.marks.len() <= edge.index() {
            self.marks.resize(edge.index() + 1, None);
        }
        self.marks[edge.index()] = mark;
        while self.marks.last() == Some(&None) {
            self.marks.pop();
        }
    }

    /// Whether no edge is marked.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// Every marked edge with its mark, in rising order.
    pub fn marks(&self) -> impl Iterator<Item = (EdgeId, Mark)> + Clone {
        let marks = self.marks.iter().enumerate();
        marks.filter_map(|(edge, mark)| mark.map(|mark| (EdgeId::new(edge), mark)))
    }

    /// The edges marked as lines, in rising order.
    pub fn lines(&self) -> impl Iterator<Item = EdgeId> + Clone {
        self.marks().filter(|&(_, mark)| mark == Mark::Line).map(|(edge, _)| edge)
    }

    /// The edges marked as crosses, in rising order.
    pub fn crosses(&self) -> impl Iterator<Item = EdgeId> + Clone {
        self.marks().filter(|&(_, mark)| mark == Mark::Cross).map(|(edge, _)| edge)
    }
}

impl FromIterator<(EdgeId, Mark)> for Position {
    fn from_iter<I: IntoIterator<Item = (EdgeId, Mark)>>(marks: I) -> Self {
        let mut position = Self::default();
        for (edge, mark) in marks {
            position.set(edge, Some(mark));
        }
        position
    }
}

impl From<&Loop> for Position {
    fn from(solution: &Loop) -> Self {
        solution.edges.iter().map(|&edge| (edge, Mark::Line)).collect()
    }
}

/// One closed loop, as the solver returns it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loop {
    /// In rising order.
    pub(crate) edges: Vec<EdgeId>,
}

impl Loop {
    /// The loop's lines, with a cross on every other edge.
    pub(crate) fn every_mark(&self, board: &Board) -> Position {
        let mut marks = vec![Some(Mark::Cross); board.edge_count()];
        self.edges.iter().for_each(|line| marks[line.index()] = Some(Mark::Line));
        Position { marks }
    }

    /// Its edges, in rising order.
    pub fn edges(&self) -> &[EdgeId] {
        &self.edges
    }

    /// Whether it runs along an edge.
    pub fn contains(&self, edge: EdgeId) -> bool {
        self.edges.binary_search(&edge).is_ok()
    }

    /// The edges that are on one of the two loops but not on both, in rising order.
    pub fn difference(&self, other: &Self) -> Vec<EdgeId> {
        let both = self.edges.iter().chain(&other.edges).copied();
        let mut edges: Vec<_> =
            both.filter(|&edge| self.contains(edge) != other.contains(edge)).collect();
        edges.sort_unstable();
        edges
    }

    /// For each face that can hold a clue, whether it is inside the loop.
    pub fn inside(&self, board: &Board) -> Vec<bool> {
        let mut inside = vec![None; board.face_count() + 1 + board.holes().len()];
        let mut pending = vec![(board.outside(), false)];
        while let Some((face, is_inside)) = pending.pop() {
            if inside[face.index()].replace(is_inside).is_none() {
                for &edge in board.sides(face) {
                    let beyond =
                        board.faces_beside(edge).into_iter().filter(|&other| other != face);
                    pending.extend(beyond.map(|other| (other, is_inside != self.contains(edge))));
                }
            }
        }
        board.faces().map(|face| inside[face.index()] == Some(true)).collect()
    }
}
