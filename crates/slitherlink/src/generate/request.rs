//! What can be asked for, what comes back, and why a request may be refused.

use std::str::FromStr;

use super::{Scores, Symmetry};
use crate::deduce::{Level, Technique};
use crate::names::{self, UnknownName};
use crate::{Clue, FaceId, Loop, Position, Puzzle, Rule, Rules, Stopped};

/// What kind of puzzle to make. The default aims at a medium one, and takes what comes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The rules of a variant. The puzzle needs each: without it, it would not have that one
    /// solution.
    pub rules: Rules,
    /// The level that the puzzle grades as.
    pub level: Option<Level>,
    /// A technique that its explanation uses. Without a `level`, none from a higher rung is needed,
    /// up to rung 8, except that rungs 1 to 3 are always allowed.
    pub technique: Option<Technique>,
    /// A technique that one of the explanation's first three steps uses, routine ones aside. It
    /// sets the level as `technique` does.
    pub opening: Option<Technique>,
    /// The range that its score lies in. Without a `level`, this sets the level.
    pub score: Option<Scores>,
    /// How the clues are laid out.
    pub look: Look,
    /// The symmetry of the places that hold clues. Without one, the look chooses.
    pub symmetry: Option<Symmetry>,
    /// Which faces hold clues.
    pub clues: Clues,
    /// For each face, whether it is inside the loop.
    pub picture: Option<Vec<bool>>,
    /// Edges that the loop must take or avoid. They go with a pattern, a draft or a theme, and the
    /// puzzle has one solution without them.
    pub marks: Position,
}

/// How the clues are laid out, where there are [few](Clues::Few).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// As if set by hand: each puzzle has its own symmetry, motifs and mix of digits.
    #[default]
    Crafted,
    /// Evenly and at random, which is fastest.
    Scatter,
}

impl Look {
    /// Every look.
    pub const ALL: &[Self] = &[Self::Crafted, Self::Scatter];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["crafted", "scatter"][self as usize]
    }
}

impl FromStr for Look {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("look", text, Self::ALL.iter().copied(), Self::name)
    }
}

/// Which faces hold clues.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clues {
    /// About as many as in published puzzles.
    #[default]
    Few,
    /// So few that the loss of any clue, with its symmetric partners, would allow a second solution
    /// or make the puzzle harder than was asked. One clue above 0 always stays.
    Minimal,
    /// Every face.
    All,
    /// For each face, whether it does.
    Pattern(Vec<bool>),
    /// For each face: no clue, a number to keep, or [`Clue::Unknown`] for any number.
    Draft(Vec<Clue>),
    /// As a draft, but blank faces get the clues that the symmetry and a single solution call for.
    Theme(Vec<Clue>),
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The board and its clues.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Loop,
    /// The level that it grades as.
    pub level: Level,
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GenerateError {
    #[error("the board lacks the symmetry {asked}; the choices for it are {}", list(.possible))]
    BoardNotSymmetric { asked: Symmetry, possible: Vec<Symmetry> },
    #[error("the pattern of clues lacks the symmetry {0}")]
    PatternNotSymmetric(Symmetry),
    #[error("a digit of the pattern is more than the sides of its cell")]
    DigitTooLarge { face: FaceId },
    #[error("no loop meets the digits of the pattern")]
    ConflictingDigits { faces: Vec<FaceId> },
    #[error("no loop keeps the lines and crosses of the pattern")]
    ConflictingMarks,
    #[error("the pattern has no free clue, and its digits allow several loops")]
    AmbiguousDigits,
    #[error("the outline of the picture does not meet a digit of the pattern")]
    PictureBreaksDigit { face: FaceId },
    #[error("a pattern or a picture has {entries} entries for {faces} faces")]
    WrongLength { entries: usize, faces: usize },
    #[error("the technique {0} is never needed by a puzzle of level {1}")]
    TechniqueAboveLevel(Technique, Level),
    #[error("a puzzle of level {1} never has a score in {0}")]
    ScoreOutsideLevel(Scores, Level),
    #[error("{0} names a kind of step, and is no technique to practise")]
    NotATechnique(Technique),
    #[error("the picture is empty")]
    EmptyPicture,
    #[error("the picture touches itself at a corner, which a loop cannot do")]
    PinchedPicture { near: FaceId },
    #[error("the picture has a second piece or a hole, so its outline is not one loop")]
    SplitPicture { near: FaceId },
    #[error("another loop has the same clues as the picture")]
    AmbiguousPicture,
    #[error("the picture is harder than was asked, even with every clue")]
    PictureTooHard,
    #[error("the technique {0} is only for puzzles with the rule {rules}", rules = either(.0.variants()))]
    TechniqueOfOtherRules(Technique),
    #[error("the technique {0} is for numbers that count sides, and under {1} none does")]
    TechniqueOfSides(Technique, Rule),
    #[error("the pattern has the rule {0}, which is not among the rules that are asked for")]
    PatternHasRule(Rule),
    #[error("no loop meets the pattern under these rules")]
    PatternBreaksRules,
    #[error("the outline of the picture breaks the rules or the pattern")]
    PictureBreaksRules,
    #[error(
        "no loop visits all {dots} dots of this board: {apart} of them, which is over half, have no \
         edge to each other, and the loop needs another dot between each two of those"
    )]
    UnevenDots { apart: usize, dots: usize },
    #[error("no loop visits every dot of this board")]
    NoFullLoop,
    #[error("a full loop visits every corner, so the numbers of the rule vertex would say nothing")]
    VertexOnFullLoop,
    #[error(
        "the rule liar needs a square board with as many rows as columns, and a place for a liar \
         in each of them"
    )]
    NoPlacesForLiars,
    #[error("a number in every face leaves next to nothing for the rule {0} to decide")]
    NeedlessRule(Rule),
    #[error("found no such puzzle on this board")]
    NotFound,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn either(rules: &[Rule]) -> String {
    rules.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(" or ")
}

fn list(symmetries: &[Symmetry]) -> String {
    symmetries.iter().map(|symmetry| symmetry.name()).collect::<Vec<_>>().join(", ")
}
