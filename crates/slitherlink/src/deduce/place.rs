//! The parts of a board that a deduction can be about.

use crate::{DotId, EdgeId, FaceId};

/// A part of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A face.
    Face(FaceId),
    /// A dot.
    Dot(DotId),
    /// An edge.
    Edge(EdgeId),
}

/// Two sides of a face that meet at a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    /// The face.
    pub face: FaceId,
    /// The dot.
    pub dot: DotId,
    /// The two sides.
    pub sides: [EdgeId; 2],
}

/// How many of a corner's two sides are lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArcMark {
    /// One: the single arc.
    ExactlyOne = 0b010,
    /// None or two: the double arc.
    BothOrNeither = 0b101,
    /// One or two.
    AtLeastOne = 0b110,
    /// None or one.
    AtMostOne = 0b011,
}

impl ArcMark {
    /// Whether the corner may hold this many lines.
    pub fn allows(self, lines: usize) -> bool {
        lines <= 2 && self as u8 >> lines & 1 == 1
    }

    /// The mark that allows the counts whose bits are set.
    pub(crate) fn of_counts(counts: u8) -> Option<Self> {
        [Self::ExactlyOne, Self::BothOrNeither, Self::AtLeastOne, Self::AtMostOne]
            .into_iter()
            .find(|&arc| arc as u8 == counts)
    }
}
