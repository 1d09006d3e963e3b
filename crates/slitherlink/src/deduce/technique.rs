//! The named techniques, each with its rung.

use std::fmt;
use std::str::FromStr;

use super::{Level, Rung};
use crate::names::{self, UnknownName};

macro_rules! techniques {
    ($($rung:literal $variant:ident $name:literal $title:literal $summary:literal;)*) => {
        /// A way to deduce something. In the summaries, a "3" stands for any clue that is one less
        /// than its cell's number of sides, and a "2" for a 2 in a cell with four sides.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its stable name, such as `diagonal-threes`.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its name for people, such as "Diagonal 3s".
            pub fn title(self) -> &'static str {
                [$($title),*][self as usize]
            }

            /// The rule in a sentence or two.
            pub fn summary(self) -> &'static str {
                [$($summary),*][self as usize]
            }

            /// The group of equally hard techniques that it belongs to.
            pub fn rung(self) -> Rung {
                Rung::ALL[[$($rung),*][self as usize] - 1]
            }

            /// Whether it holds only in a puzzle that has one solution.
            pub fn assumes_uniqueness(self) -> bool {
                self.rung() == Rung::Uniqueness
            }
        }
    };
}

techniques! {
    1 Routine "routine" "Routine moves"
        "A run of the other moves of this rung, folded into one step.";
    1 Zero "zero" "A 0" "Every side of a 0 is a cross.";
    1 ClueMet "clue-met" "Clue met"
        "Once a clue has all its lines, its other sides are crosses.";
    1 ClueNeedsRest "clue-needs-rest" "Clue needs the rest"
        "If a clue has only just enough sides left, they are all lines.";
    1 DotFull "dot-full" "Two lines at a dot"
        "The loop never branches, so where two lines meet, the other edges are crosses.";
    1 OneWayOn "one-way-on" "One way on"
        "A line never stops, so if only one edge is left at its end, that edge is a line.";
    1 DeadEnd "dead-end" "Dead end"
        "An edge that leads to a dot with no other way out is a cross.";
    1 LoopClosed "loop-closed" "Loop closed"
        "There is only one loop, so once it is closed every other edge is a cross.";

    2 OneInCorner "one-in-corner" "1 in a corner"
        "At a corner with no other way out, a cell's two sides are both lines or both crosses. A 1 cannot take both.";
    2 ThreeInCorner "three-in-corner" "3 in a corner"
        "At a corner with no other way out, a 3 cannot lose both sides, so it takes both.";
    2 TwoInCorner "two-in-corner" "2 in a corner"
        "Whichever way the loop rounds a 2 in a corner, it leaves by the two neighbouring corners.";
    2 ThreeBesideZero "three-beside-zero" "3 beside a 0"
        "A 3 loses the side that it shares with a 0, and takes all the others.";
    2 ThreeDiagonalZero "three-diagonal-zero" "3 diagonal to a 0"
        "A 0 shuts the corner where it touches a 3, so the 3 takes both sides there.";
    2 AdjacentThrees "adjacent-threes" "Adjacent 3s"
        "Two 3s side by side take their outer sides, and the side between them cannot be extended. That side is a line, unless the loop round just these two cells solves the puzzle.";
    2 DiagonalThrees "diagonal-threes" "Diagonal 3s"
        "Two 3s that touch at a corner get one line each there, so both take their far sides.";
    2 ThreesThroughTwos "threes-through-twos" "Diagonal 3s through 2s"
        "Two 3s at the ends of a diagonal of 2s act as if they touched.";
    2 OnesOnBorder "ones-on-border" "Two 1s on a border"
        "A line between two 1s that runs into a border could not turn either way.";
    2 OneThreeOnBorder "one-three-on-border" "1 and 3 on a border"
        "A 3 beside a 1 on a border takes its border side, and that line goes on along the 1.";
    2 BendThroughTwos "bend-through-twos" "Bend along diagonal 2s"
        "A bend that touches the end of a diagonal of 2s repeats in each of them.";

    3 NoEarlyLoop "no-early-loop" "No early loop"
        "An edge that joins the two ends of one path is a cross, unless that loop solves the puzzle.";
    3 Corridor "corridor" "No early loop by a corridor"
        "A corridor with no side exit counts as one long edge, so it may not close a loop early either.";

    4 LineIntoOne "line-into-one" "Line into a 1"
        "A line that must go on along a 1 uses it up, so the far sides are crosses.";
    4 LineOutOfOne "line-out-of-one" "Line out of a 1"
        "If a 1 has only the two sides at one corner left, exactly one line leaves that corner.";
    4 LineIntoThree "line-into-three" "Line into a 3"
        "A line that touches a 3 must go on along it, and the 3 takes its far sides.";
    4 LineOutOfThree "line-out-of-three" "Line out of a 3"
        "If a 3 has all but the two sides at one corner, exactly one line leaves that corner.";
    4 LineIntoTwo "line-into-two" "Line into a crossed 2"
        "A line that touches a 2 away from its crossed side must go on along it, and the other far side is a line.";
    4 LineOutOfTwo "line-out-of-two" "Line out of a 2"
        "If a 2 has a line and a cross at one corner, exactly one line leaves the opposite corner.";
    4 LineThroughTwo "line-through-two" "Line through a 2"
        "A line that must go on along a 2 at one corner leaves it at the opposite corner.";
    4 TwoWithDeadCorner "two-with-dead-corner" "2 with a shut corner"
        "A 2 with a corner that has no way out takes both sides or neither at the opposite corner, and exactly one at the other two.";
    4 ThreeBesideTwo "three-beside-two" "3 beside a crossed 2"
        "A 3 beside a 2 whose far side is crossed takes its own far side, and the side between them cannot be extended.";
    4 DiagonalOnes "diagonal-ones" "Diagonal 1s"
        "If one of two diagonal 1s has its line at the dot that they share, so has the other.";
    4 DiagonalThreeOne "diagonal-three-one" "Diagonal 3 and 1"
        "On a diagonal, with any 2s between them, a 3 takes its far sides exactly when a 1 loses its own.";
    4 LineTwosThree "line-twos-three" "Line along 2s to a 3"
        "A line that touches a diagonal of 2s ending in a 3 acts as if it touched the 3.";
    4 LineTwosOne "line-twos-one" "Line along 2s to a 1"
        "A line that must enter a diagonal of 2s ending in a 1 uses up the 1.";
    4 LineThroughTwos "line-through-twos" "Line through diagonal 2s"
        "A line that must enter a diagonal of 2s at one end leaves it at the other.";

    5 ArcFromClue "arc-from-clue" "Arc from a clue"
        "An arc across a corner notes how many of its two sides are lines. A 1 has at most one at each corner, and a 3 at least one.";
    5 ArcFromDot "arc-from-dot" "Arc from a dot"
        "A dot has no line or two, so the marks at it limit the corners that are left.";
    5 ArcAcrossDot "arc-across-dot" "Arc across a dot"
        "A dot passes \"exactly one\" and \"both or neither\" straight across, and turns \"at least one\" into \"at most one\".";
    5 ArcThroughClue "arc-through-clue" "Arc through a clue"
        "The lines that a clue does not have at one corner, it has at the others.";
    5 ExactlyOne "exactly-one" "Exactly one"
        "A corner that holds exactly one line counts as one line for its clue and for its dot.";
    5 BothOrNeither "both-or-neither" "Both or neither"
        "Two sides that go together are both crosses where two lines are too many, and both lines where none is too few.";
    5 AtLeastOne "at-least-one" "At least one"
        "A corner that holds at least one line can use up a clue or a dot.";
    5 AtMostOne "at-most-one" "At most one"
        "If a corner holds at most one line, the other lines must be found elsewhere.";

    6 InsideOutside "inside-outside" "Inside and outside"
        "Shade the cells inside the loop: the shade changes across a line, and stays across a cross. An edge is a line exactly when the shades beside it differ.";
    6 JordanCurve "jordan-curve" "Jordan curve"
        "A walk straight across the board starts and ends outside, so it crosses an even number of lines.";
    6 ClosedRegion "closed-region" "Closed region"
        "The loop leaves any group of dots as often as it enters.";

    7 RelativeColours "relative-colours" "Relative colours"
        "Two cells can be known to be on the same side of the loop, or on opposite sides, before either is known to be inside.";
    7 ColoursAtDot "colours-at-dot" "Colours round a dot"
        "Round a dot the colour changes twice or not at all, so four cells never form a chequerboard.";
    7 ColoursRoundClue "colours-round-clue" "Colours round a clue"
        "A clue counts the neighbours that are on the other side of the loop.";

    8 OnlyLink "only-link" "Only link"
        "The inside is all one piece, and so is the outside. A cell that is the only link between two parts has their colour.";
    8 Pocket "pocket" "Pocket"
        "Cells that cannot be joined to the rest of one colour have the other.";
    8 Bottleneck "bottleneck" "Bottleneck"
        "If just two edges join two parts of the board that both hold lines, the loop takes both.";
    8 CutOff "cut-off" "Cut off"
        "The loop cannot reach a part of the board that crosses have cut off.";

    9 UniqueCorner "unique-corner" "Only one way round a 2"
        "If no clue can tell the two ways round a 2 in a corner apart, only the one that cannot be swapped is in the one solution.";
    9 UniqueDetour "unique-detour" "Only one way past a blank"
        "If no clue can tell an edge from a detour between the same dots, the one solution uses neither.";

    10 CaseAnalysis "case-analysis" "Case analysis"
        "Try each way to finish one clue or dot, and keep what they all agree on.";

    11 Supposition "supposition" "Supposition"
        "Suppose that an edge is a line, or a cross. If a contradiction follows, it is the other.";
    11 NestedSupposition "nested-supposition" "Nested supposition"
        "A supposition that needs further suppositions to reach its contradiction.";

    12 Search "search" "Computer search"
        "Where no argument short enough to follow is found, a search of every loop shows what some of the clues and marks force.";
}

impl Technique {
    /// The level that its rung belongs to.
    pub fn level(self) -> Level {
        self.rung().level()
    }

    /// Whether it is one way of reasoning that a person can practise, and a new puzzle be asked to
    /// need. `routine` and `search` are not.
    pub fn can_be_practised(self) -> bool {
        !matches!(self, Self::Routine | Self::Search)
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("technique", text, Self::ALL.iter().copied(), Self::name)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
