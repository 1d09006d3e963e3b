//! The named techniques, each with its rung.

use std::fmt;
use std::str::FromStr;

use takegaki_words::TECHNIQUES;

use super::{Level, Rung};
use crate::Rule;
use crate::names::{self, UnknownName};

macro_rules! techniques {
    ($($rung:ident: $variant:ident $name:literal $(under $($rule:ident)|+)?;)*) => {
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

            /// The group of equally hard techniques that it belongs to.
            pub fn rung(self) -> Rung {
                [$(Rung::$rung),*][self as usize]
            }

            /// The rules of which a puzzle must have one for this to be used. There are none if
            /// plain puzzles use it.
            pub fn variants(self) -> &'static [Rule] {
                const VARIANTS: &[&[Rule]] = &[$(&[$($(Rule::$rule),+)?]),*];
                VARIANTS[self as usize]
            }

            /// Whether it holds only in a puzzle that has one solution.
            pub fn assumes_uniqueness(self) -> bool {
                self.rung() == Rung::Uniqueness
            }
        }
    };
}

techniques! {
    Counting: Routine "routine";
    Counting: Zero "zero";
    Counting: ClueMet "clue-met";
    Counting: ClueNeedsRest "clue-needs-rest";
    Counting: DotFull "dot-full";
    Counting: OneWayOn "one-way-on";
    Counting: DeadEnd "dead-end";
    Counting: LoopClosed "loop-closed";
    Counting: GivenEdges "given-edges" under GivenEdges;
    Counting: MustVisit "must-visit" under FullLoop | Vertex | Touch;

    CluePatterns: OneInCorner "one-in-corner";
    CluePatterns: ThreeInCorner "three-in-corner";
    CluePatterns: TwoInCorner "two-in-corner";
    CluePatterns: ThreeBesideZero "three-beside-zero";
    CluePatterns: ThreeDiagonalZero "three-diagonal-zero";
    CluePatterns: AdjacentThrees "adjacent-threes";
    CluePatterns: DiagonalThrees "diagonal-threes";
    CluePatterns: ThreesThroughTwos "threes-through-twos";
    CluePatterns: OnesOnBorder "ones-on-border";
    CluePatterns: OneThreeOnBorder "one-three-on-border";
    CluePatterns: BendThroughTwos "bend-through-twos";
    CluePatterns: AnimalOnBorder "animal-on-border" under SheepWolves;
    CluePatterns: SheepBesideWolf "sheep-beside-wolf" under SheepWolves;
    CluePatterns: SameAnimals "same-animals" under SheepWolves;
    CluePatterns: OnlyValue "only-value" under OffByOne;
    CluePatterns: TrueValue "true-value" under OffByOne;
    CluePatterns: LiarFound "liar-found" under Liar;
    CluePatterns: TruthFound "truth-found" under Liar;
    CluePatterns: OneLiar "one-liar" under Liar;
    CluePatterns: LastLiar "last-liar" under Liar;
    CluePatterns: LiarValue "liar-value" under Liar;
    CluePatterns: Untouched "untouched" under Vertex | Touch;
    CluePatterns: CornersMet "corners-met" under Vertex;
    CluePatterns: CornersNeeded "corners-needed" under Vertex;
    CluePatterns: SharedCorners "shared-corners" under Vertex;
    CluePatterns: VisitsMet "visits-met" under Touch;
    CluePatterns: VisitsNeeded "visits-needed" under Touch;
    CluePatterns: LittleRoom "little-room" under Touch | Vertex;

    EarlyLoop: NoEarlyLoop "no-early-loop";
    EarlyLoop: Corridor "corridor";
    EarlyLoop: NumbersClash "numbers-clash" under Liar;

    LinePatterns: LineIntoOne "line-into-one";
    LinePatterns: LineOutOfOne "line-out-of-one";
    LinePatterns: LineIntoThree "line-into-three";
    LinePatterns: LineOutOfThree "line-out-of-three";
    LinePatterns: LineIntoTwo "line-into-two";
    LinePatterns: LineOutOfTwo "line-out-of-two";
    LinePatterns: LineThroughTwo "line-through-two";
    LinePatterns: TwoWithDeadCorner "two-with-dead-corner";
    LinePatterns: ThreeBesideTwo "three-beside-two";
    LinePatterns: DiagonalOnes "diagonal-ones";
    LinePatterns: DiagonalThreeOne "diagonal-three-one";
    LinePatterns: LineTwosThree "line-twos-three";
    LinePatterns: LineTwosOne "line-twos-one";
    LinePatterns: LineThroughTwos "line-through-twos";
    LinePatterns: WaysPast "ways-past" under Touch | Vertex;

    Arcs: ArcFromClue "arc-from-clue";
    Arcs: ArcFromDot "arc-from-dot";
    Arcs: ArcAcrossDot "arc-across-dot";
    Arcs: ArcThroughClue "arc-through-clue";
    Arcs: ExactlyOne "exactly-one";
    Arcs: BothOrNeither "both-or-neither";
    Arcs: AtLeastOne "at-least-one";
    Arcs: AtMostOne "at-most-one";

    InsideOutside: InsideOutside "inside-outside";
    InsideOutside: JordanCurve "jordan-curve";
    InsideOutside: ClosedRegion "closed-region";

    RelativeColours: RelativeColours "relative-colours";
    RelativeColours: ColoursAtDot "colours-at-dot";
    RelativeColours: ColoursRoundClue "colours-round-clue";

    Connectivity: OnlyLink "only-link";
    Connectivity: Pocket "pocket";
    Connectivity: Bottleneck "bottleneck";
    Connectivity: CutOff "cut-off";
    Connectivity: NarrowPass "narrow-pass";
    Connectivity: ThreeAsPath "three-as-path";
    Connectivity: OddSide "odd-side";
    Connectivity: WaysThatMeet "ways-that-meet";

    Uniqueness: UniqueCorner "unique-corner";
    Uniqueness: UniqueDetour "unique-detour";

    CaseAnalysis: CaseAnalysis "case-analysis";

    Supposition: Supposition "supposition";
    Supposition: NestedSupposition "nested-supposition";

    Search: Search "search";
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
        self.rung().level()
    }

    /// Whether it starts from a number that counts sides, which `vertex` and `touch` have none of.
    pub(crate) fn counts_sides(self) -> bool {
        let is_pattern = matches!(self.rung(), Rung::CluePatterns | Rung::LinePatterns);
        is_pattern && self.variants().is_empty()
            || matches!(
                self,
                Self::Zero
                    | Self::ClueMet
                    | Self::ClueNeedsRest
                    | Self::ArcThroughClue
                    | Self::ColoursRoundClue
                    | Self::ThreeAsPath
            )
    }

    /// Whether it is one way of reasoning that a person can practise, and a new puzzle be asked to
    /// need. `routine`, `given-edges` and `search` are not.
    pub fn can_be_practised(self) -> bool {
        !matches!(self, Self::Routine | Self::GivenEdges | Self::Search)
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
