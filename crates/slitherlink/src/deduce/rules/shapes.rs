//! The local patterns, as data.
//!
//! A shape is stated on the graph, from one corner of its first cell, so it holds on every tiling.
//! It is tried from every corner, both ways round. Corners and sides are numbered from there:
//!
//! ```text
//!   Alone         Beside           Diagonal
//!   0 -0- 1       +---0---+        2---+
//!   |  A  1       | A 0 B |        | A |
//!   + -2- 2       +---1---+        +---0---+      any 2s stand between A and B,
//!                                      | B |      and corner 0 of each faces the other
//!                                      +---2
//! ```
//!
//! In a shape's message, `$a` is cell A with its clue, `$a_corner_1` its corner 1 and `$a_side_1` its side 1.

use Cell::{A, B};
use Kind::{Blank, One, Three, Two, Zero};
use Need::{Bend, BlankAround, Crossed, Enters, Left, Lined, NotWholeLoop, Touches};
use Part::{Apart, Far, Near, Others, Outer, Rest, Side};

use crate::Mark::{self, Cross, Line};
use crate::deduce::kind::Kind;
use crate::deduce::{Rung, Technique as T};

/// The shapes that are tried together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternSet {
    /// Patterns that do several counting moves in one step. They are tried just before counting.
    Shortcuts,
    Clues,
    Lines,
    Uniqueness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Alone(Kind),
    /// The cells share side 0, and no other.
    Beside(Kind, Kind),
    /// The cells touch at corner 0, and share no side there.
    Diagonal(Kind, Kind),
    /// The cells are the ends of a diagonal of at least one 2.
    ThroughTwos(Kind, Kind),
    /// Either of the last two.
    AnyDiagonal(Kind, Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    A,
    B,
}

/// A set of edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Side(Cell, i8),
    /// The two sides at corner 0.
    Near(Cell),
    /// The sides that are not at corner 0.
    Far(Cell),
    /// The sides other than side 0.
    Others(Cell),
    /// The sides that do not touch side 0.
    Apart(Cell),
    /// The edges at a corner that are not sides of the cell.
    Outer(Cell, i8),
    /// The edges at a corner of A that are sides neither of A nor of the next cell.
    Rest(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// All are crosses, as they are if the board has none there.
    Crossed(Part),
    /// All are lines.
    Lined(Part),
    /// One is a line.
    Touches(Part),
    /// Two are lines.
    Bend(Part),
    /// One is a line, and the rest are crosses.
    Enters(Part),
    /// All but this many are crosses.
    Left(Part, u32),
    /// A has four sides, and no clue stands beside it. The puzzle has one solution.
    BlankAround,
    /// The loop round the shape's cells breaks a clue.
    NotWholeLoop,
}

#[derive(Debug)]
pub struct Shape {
    pub technique: T,
    pub layout: Layout,
    pub needs: &'static [Need],
    /// The open edges of each part get the mark.
    pub gives: &'static [(Part, Mark)],
    /// Its message in the catalogue of steps.
    pub message: &'static str,
}

impl Shape {
    /// Whether it matters which way round the sides are numbered.
    pub fn is_chiral(&self) -> bool {
        let needed = self.needs.iter().filter_map(|need| match *need {
            Crossed(part)
            | Lined(part)
            | Touches(part)
            | Bend(part)
            | Enters(part)
            | Left(part, _) => Some(part),
            BlankAround | NotWholeLoop => None,
        });
        let mut parts = needed.chain(self.gives.iter().map(|give| give.0));
        matches!(self.layout, Layout::Beside(..))
            || parts.any(|part| matches!(part, Side(..) | Outer(_, 1 | -1)))
    }

    pub fn pattern_set(&self) -> PatternSet {
        match (self.technique, self.technique.rung()) {
            (T::ThreeBesideZero | T::BendThroughTwos, _) => PatternSet::Shortcuts,
            (_, Rung::CluePatterns) => PatternSet::Clues,
            (_, Rung::LinePatterns) => PatternSet::Lines,
            _ => PatternSet::Uniqueness,
        }
    }
}

/// Where two shapes of one layout both fit, the earlier is used.
#[rustfmt::skip]
pub static SHAPES: &[Shape] = &[
    Shape {
        technique: T::ThreeBesideZero, layout: Layout::Beside(Three, Zero),
        needs: &[], gives: &[(Others(A), Line)],
        message: "three-beside-zero",
    },
    Shape {
        technique: T::BendThroughTwos, layout: Layout::AnyDiagonal(Two, Two),
        needs: &[Bend(Outer(A, 2))], gives: &[(Near(A), Line), (Far(B), Line)],
        message: "bend-through-twos",
    },
    Shape {
        technique: T::OneInCorner, layout: Layout::Alone(One),
        needs: &[Crossed(Outer(A, 0))], gives: &[(Near(A), Cross)],
        message: "one-in-corner",
    },
    Shape {
        technique: T::ThreeInCorner, layout: Layout::Alone(Three),
        needs: &[Crossed(Outer(A, 0))], gives: &[(Near(A), Line)],
        message: "three-in-corner",
    },
    Shape {
        technique: T::TwoInCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), Left(Outer(A, 1), 1), Left(Outer(A, -1), 1)],
        gives: &[(Outer(A, 1), Line), (Outer(A, -1), Line)],
        message: "two-in-corner",
    },
    Shape {
        technique: T::TwoInCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), Left(Outer(A, 1), 1)], gives: &[(Outer(A, 1), Line)],
        message: "two-in-corner-one-way",
    },
    Shape {
        technique: T::ThreeDiagonalZero, layout: Layout::Diagonal(Three, Zero),
        needs: &[Crossed(Rest(0))], gives: &[(Near(A), Line)],
        message: "three-diagonal-zero",
    },
    Shape {
        technique: T::AdjacentThrees, layout: Layout::Beside(Three, Three),
        needs: &[NotWholeLoop],
        gives: &[(Side(A, 0), Line), (Apart(A), Line), (Apart(B), Line), (Rest(0), Cross), (Rest(1), Cross)],
        message: "adjacent-threes",
    },
    Shape {
        technique: T::AdjacentThrees, layout: Layout::Beside(Three, Three),
        needs: &[], gives: &[(Apart(A), Line), (Apart(B), Line), (Rest(0), Cross), (Rest(1), Cross)],
        message: "adjacent-threes-or-loop",
    },
    Shape {
        technique: T::DiagonalThrees, layout: Layout::Diagonal(Three, Three),
        needs: &[], gives: &[(Far(A), Line), (Far(B), Line), (Rest(0), Cross)],
        message: "diagonal-threes",
    },
    Shape {
        technique: T::ThreesThroughTwos, layout: Layout::ThroughTwos(Three, Three),
        needs: &[], gives: &[(Far(A), Line), (Far(B), Line)],
        message: "threes-through-twos",
    },
    Shape {
        technique: T::OnesOnBorder, layout: Layout::Beside(One, One),
        needs: &[Crossed(Rest(0))], gives: &[(Side(A, 0), Cross)],
        message: "ones-on-border",
    },
    Shape {
        technique: T::OneThreeOnBorder, layout: Layout::Beside(One, Three),
        needs: &[Crossed(Rest(0))], gives: &[(Side(B, -1), Line), (Far(A), Cross)],
        message: "one-three-on-border",
    },
    Shape {
        technique: T::LineIntoOne, layout: Layout::Alone(One),
        needs: &[Enters(Outer(A, 0))], gives: &[(Far(A), Cross)],
        message: "line-into-one",
    },
    Shape {
        technique: T::LineOutOfOne, layout: Layout::Alone(One),
        needs: &[Crossed(Far(A)), Touches(Outer(A, 0))], gives: &[(Outer(A, 0), Cross)],
        message: "line-out-of-one-joins",
    },
    Shape {
        technique: T::LineOutOfOne, layout: Layout::Alone(One),
        needs: &[Crossed(Far(A)), Left(Outer(A, 0), 1)], gives: &[(Outer(A, 0), Line)],
        message: "line-out-of-one",
    },
    Shape {
        technique: T::LineIntoThree, layout: Layout::Alone(Three),
        needs: &[Touches(Outer(A, 0))], gives: &[(Far(A), Line), (Outer(A, 0), Cross)],
        message: "line-into-three",
    },
    Shape {
        technique: T::LineOutOfThree, layout: Layout::Alone(Three),
        needs: &[Lined(Far(A)), Left(Outer(A, 0), 1)], gives: &[(Outer(A, 0), Line)],
        message: "line-out-of-three",
    },
    Shape {
        technique: T::LineIntoTwo, layout: Layout::Alone(Two),
        needs: &[Touches(Outer(A, 0)), Crossed(Side(A, 1))], gives: &[(Side(A, 2), Line), (Outer(A, 0), Cross)],
        message: "line-into-two",
    },
    Shape {
        technique: T::LineOutOfTwo, layout: Layout::Alone(Two),
        needs: &[Crossed(Side(A, 1)), Lined(Side(A, 2)), Left(Outer(A, 0), 1)], gives: &[(Outer(A, 0), Line)],
        message: "line-out-of-two",
    },
    Shape {
        technique: T::LineThroughTwo, layout: Layout::Alone(Two),
        needs: &[Enters(Outer(A, 2)), Left(Outer(A, 0), 1)], gives: &[(Outer(A, 0), Line)],
        message: "line-through-two",
    },
    Shape {
        technique: T::LineThroughTwo, layout: Layout::Alone(Two),
        needs: &[Enters(Outer(A, 2)), Touches(Outer(A, 0))], gives: &[(Outer(A, 0), Cross)],
        message: "line-through-two-joins",
    },
    Shape {
        technique: T::TwoWithDeadCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), Touches(Outer(A, 1))], gives: &[(Outer(A, 1), Cross)],
        message: "two-with-dead-corner-joins",
    },
    Shape {
        technique: T::TwoWithDeadCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), Touches(Outer(A, 2))], gives: &[(Near(A), Line), (Far(A), Cross)],
        message: "two-with-dead-corner-reached",
    },
    Shape {
        technique: T::TwoWithDeadCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), Left(Outer(A, 2), 1)], gives: &[(Outer(A, 2), Cross)],
        message: "two-with-dead-corner-no-entry",
    },
    Shape {
        technique: T::ThreeBesideTwo, layout: Layout::Beside(Three, Two),
        needs: &[Crossed(Side(B, 2))], gives: &[(Apart(A), Line), (Rest(0), Cross), (Rest(1), Cross)],
        message: "three-beside-two",
    },
    Shape {
        technique: T::DiagonalOnes, layout: Layout::AnyDiagonal(One, One),
        needs: &[Crossed(Far(A)), Crossed(Rest(0))], gives: &[(Far(B), Cross)],
        message: "diagonal-ones",
    },
    Shape {
        technique: T::DiagonalThreeOne, layout: Layout::AnyDiagonal(Three, One),
        needs: &[Crossed(Far(B))], gives: &[(Far(A), Line)],
        message: "diagonal-three-one-from-one",
    },
    Shape {
        technique: T::DiagonalThreeOne, layout: Layout::AnyDiagonal(Three, One),
        needs: &[Lined(Far(A)), Crossed(Rest(0))], gives: &[(Far(B), Cross)],
        message: "diagonal-three-one-from-three",
    },
    Shape {
        technique: T::LineTwosThree, layout: Layout::AnyDiagonal(Three, Two),
        needs: &[Touches(Outer(B, 2))], gives: &[(Far(A), Line), (Outer(B, 2), Cross)],
        message: "line-twos-three",
    },
    Shape {
        technique: T::LineTwosOne, layout: Layout::AnyDiagonal(One, Two),
        needs: &[Enters(Outer(B, 2)), Crossed(Rest(0))], gives: &[(Far(A), Cross)],
        message: "line-twos-one",
    },
    Shape {
        technique: T::LineThroughTwos, layout: Layout::AnyDiagonal(Two, Two),
        needs: &[Enters(Outer(B, 2)), Crossed(Rest(0)), Left(Outer(A, 2), 1)], gives: &[(Outer(A, 2), Line)],
        message: "line-through-twos",
    },
    Shape {
        technique: T::LineThroughTwos, layout: Layout::AnyDiagonal(Two, Two),
        needs: &[Enters(Outer(B, 2)), Crossed(Rest(0)), Touches(Outer(A, 2))], gives: &[(Outer(A, 2), Cross)],
        message: "line-through-twos-joins",
    },
    Shape {
        technique: T::UniqueCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), BlankAround, Left(Outer(A, 2), 2)],
        gives: &[(Near(A), Line), (Far(A), Cross), (Outer(A, 2), Line)],
        message: "unique-corner-blocked",
    },
    Shape {
        technique: T::UniqueCorner, layout: Layout::Alone(Two),
        needs: &[Crossed(Outer(A, 0)), BlankAround], gives: &[(Near(A), Line), (Far(A), Cross)],
        message: "unique-corner",
    },
    Shape {
        technique: T::UniqueDetour, layout: Layout::Alone(Blank),
        needs: &[Crossed(Outer(A, 0)), Crossed(Outer(A, 1)), BlankAround, NotWholeLoop],
        gives: &[(Near(A), Cross), (Far(A), Cross)],
        message: "unique-detour",
    },
];
