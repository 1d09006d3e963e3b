//! The named techniques, and the ladder that orders them.

use std::fmt;
use std::str::FromStr;

use takegaki_words::TECHNIQUES;

use crate::names::{self, UnknownName};

/// How hard a puzzle or a technique is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Rungs 1 to 3: counting, patterns of clues, and not closing the loop early.
    Easy,
    /// Rungs 4 and 5: patterns of lines and clues, and arcs.
    Medium,
    /// Rungs 6 to 9: colouring, connectivity and, if allowed, the only-one-solution rules.
    Hard,
    /// Rungs 10 to 12: case analysis, suppositions and search.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// Its name for people, as it is written within a sentence.
    pub fn title(self) -> &'static str {
        TECHNIQUES.plain(self.name())
    }

    pub(super) fn of_rung(rung: u8) -> Self {
        match rung {
            ..=3 => Self::Easy,
            4..=5 => Self::Medium,
            6..=9 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("level", text, Self::ALL, Self::name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

macro_rules! techniques {
    ($($rung:literal $variant:ident $name:literal;)*) => {
        /// A way to deduce something. In the summaries, a "3" stands for any clue that is one less
        /// than its cell's number of sides, and a "2" for a 2 in a cell with four sides.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`, whose rule is its [`summary`](Self::summary).")] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its stable name, such as `diagonal-threes`.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its place on the ladder, from 1 to 12.
            pub fn rung(self) -> u8 {
                [$($rung),*][self as usize]
            }

            /// Whether it holds only in a puzzle that has one solution.
            pub fn assumes_uniqueness(self) -> bool {
                self.rung() == Self::UniqueCorner.rung()
            }
        }
    };
}

techniques! {
    1 Routine "routine";
    1 Zero "zero";
    1 ClueMet "clue-met";
    1 ClueNeedsRest "clue-needs-rest";
    1 DotFull "dot-full";
    1 OneWayOn "one-way-on";
    1 DeadEnd "dead-end";
    1 LoopClosed "loop-closed";

    2 OneInCorner "one-in-corner";
    2 ThreeInCorner "three-in-corner";
    2 TwoInCorner "two-in-corner";
    2 ThreeBesideZero "three-beside-zero";
    2 ThreeDiagonalZero "three-diagonal-zero";
    2 AdjacentThrees "adjacent-threes";
    2 DiagonalThrees "diagonal-threes";
    2 ThreesThroughTwos "threes-through-twos";
    2 OnesOnBorder "ones-on-border";
    2 OneThreeOnBorder "one-three-on-border";
    2 BendThroughTwos "bend-through-twos";

    3 NoEarlyLoop "no-early-loop";
    3 Corridor "corridor";

    4 LineIntoOne "line-into-one";
    4 LineOutOfOne "line-out-of-one";
    4 LineIntoThree "line-into-three";
    4 LineOutOfThree "line-out-of-three";
    4 LineIntoTwo "line-into-two";
    4 LineOutOfTwo "line-out-of-two";
    4 LineThroughTwo "line-through-two";
    4 TwoWithDeadCorner "two-with-dead-corner";
    4 ThreeBesideTwo "three-beside-two";
    4 DiagonalOnes "diagonal-ones";
    4 DiagonalThreeOne "diagonal-three-one";
    4 LineTwosThree "line-twos-three";
    4 LineTwosOne "line-twos-one";
    4 LineThroughTwos "line-through-twos";

    5 ArcFromClue "arc-from-clue";
    5 ArcFromDot "arc-from-dot";
    5 ArcAcrossDot "arc-across-dot";
    5 ArcThroughClue "arc-through-clue";
    5 ExactlyOne "exactly-one";
    5 BothOrNeither "both-or-neither";
    5 AtLeastOne "at-least-one";
    5 AtMostOne "at-most-one";

    6 InsideOutside "inside-outside";
    6 JordanCurve "jordan-curve";
    6 ClosedRegion "closed-region";

    7 RelativeColours "relative-colours";
    7 ColoursAtDot "colours-at-dot";
    7 ColoursRoundClue "colours-round-clue";

    8 OnlyLink "only-link";
    8 Pocket "pocket";
    8 Bottleneck "bottleneck";
    8 CutOff "cut-off";

    9 UniqueCorner "unique-corner";
    9 UniqueDetour "unique-detour";

    10 CaseAnalysis "case-analysis";

    11 Supposition "supposition";
    11 NestedSupposition "nested-supposition";

    12 Search "search";
}

impl Technique {
    /// Its name for people, such as "Diagonal 3s".
    pub fn title(self) -> &'static str {
        TECHNIQUES.plain(self.name())
    }

    /// The rule in a sentence or two.
    pub fn summary(self) -> &'static str {
        TECHNIQUES.attribute(self.name(), "summary")
    }

    /// The level that its rung belongs to.
    pub fn level(self) -> Level {
        Level::of_rung(self.rung())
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
