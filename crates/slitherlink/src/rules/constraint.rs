//! The few kinds of demand that any rule makes of a loop.

use std::fmt;

use crate::{Board, DotId, EdgeId, FaceId, Mark};

/// One demand on the loop. A solution is a loop that meets all of its puzzle's.
///
/// An engine that leaves some out stays sound: it only allows more loops.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Constraint {
    /// The count is right.
    Count(Count),
    /// The face is inside the loop, or outside it.
    Side { face: FaceId, is_inside: bool },
    /// The loop visits the dot.
    Visit(DotId),
    /// The edge has this mark.
    Given(EdgeId, Mark),
    /// Exactly one of the counts is wrong. A face has the same count in every such group.
    OneWrong(Vec<Count>),
}

impl Constraint {
    /// Whether it is met by the loop that has these lines, and these faces inside it.
    pub fn is_met(
        &self,
        board: &Board,
        is_line: impl Fn(EdgeId) -> bool,
        is_inside: impl Fn(FaceId) -> bool,
    ) -> bool {
        match *self {
            Self::Count(ref count) => count.is_right(board, is_line),
            Self::Side { face, is_inside: wanted } => is_inside(face) == wanted,
            Self::Visit(dot) => board.edges_at(dot).iter().any(|&edge| is_line(edge)),
            Self::Given(edge, mark) => Mark::line_if(is_line(edge)) == mark,
            Self::OneWrong(ref counts) => {
                counts.iter().filter(|count| !count.is_right(board, &is_line)).count() == 1
            }
        }
    }
}

/// What a number says: the face's measure is one of the allowed values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// Where the number is.
    pub face: FaceId,
    /// What is counted.
    pub measure: Measure,
    /// The values that make the number right. Some may be out of any loop's reach.
    pub allowed: Allowed,
}

impl Count {
    /// Whether it is right for the loop that has these lines.
    pub fn is_right(&self, board: &Board, is_line: impl Fn(EdgeId) -> bool) -> bool {
        self.allowed.contains(self.measure.of(board, self.face, is_line).into())
    }
}

/// Something to count round a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    /// Its sides that are on the loop.
    Sides,
    /// Its corners that the loop visits.
    Corners,
    /// The loop's separate visits to its border: corners visited, less sides taken. A loop round
    /// just this face is one visit.
    Visits,
}

impl Measure {
    /// Its value at a face that can hold a clue, for the loop that has these lines.
    pub fn of(self, board: &Board, face: FaceId, is_line: impl Fn(EdgeId) -> bool) -> u8 {
        let sides = || board.sides(face).iter().filter(|&&side| is_line(side)).count();
        let is_visited = |&&dot: &&DotId| board.edges_at(dot).iter().any(|&edge| is_line(edge));
        let corners = || board.corners(face).iter().filter(is_visited).count();
        (match self {
            Self::Sides => sides(),
            Self::Corners => corners(),
            Self::Visits if sides() == board.sides(face).len() => 1,
            Self::Visits => corners() - sides(),
        }) as u8
    }

    /// The edges that its value at a face depends on, in rising order.
    pub fn edges(self, board: &Board, face: FaceId) -> Vec<EdgeId> {
        let mut edges = match self {
            Self::Sides => board.sides(face).to_vec(),
            Self::Corners | Self::Visits => {
                board.corners(face).iter().flat_map(|&dot| board.edges_at(dot)).copied().collect()
            }
        };
        edges.sort_unstable();
        edges.dedup();
        edges
    }
}

/// A set of values from 0 to 255.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Allowed([u64; 4]);

impl Allowed {
    /// The set of one value.
    pub fn only(value: u8) -> Self {
        Self::from_iter([value])
    }

    /// Whether this is one of the values.
    #[inline]
    pub fn contains(&self, value: usize) -> bool {
        self.0.get(value / 64).is_some_and(|word| word >> (value % 64) & 1 == 1)
    }

    /// The values, in rising order.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        self.0.into_iter().zip(0..).flat_map(|(word, place): (u64, u8)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| 64 * place + rest.trailing_zeros() as u8)
        })
    }

    /// The value, if there is exactly one.
    pub fn single(self) -> Option<u8> {
        let mut values = self.iter();
        values.next().filter(|_| values.next().is_none())
    }
}

impl FromIterator<u8> for Allowed {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        let mut words = [0; 4];
        values.into_iter().for_each(|value| words[usize::from(value / 64)] |= 1 << (value % 64));
        Self(words)
    }
}

impl fmt::Debug for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
