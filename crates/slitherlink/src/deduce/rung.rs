//! The two scales of difficulty: twelve rungs, which fall into four levels.

use std::fmt;
use std::str::FromStr;

use takegaki_words::TECHNIQUES;

use crate::names::{self, UnknownName};

/// A group of techniques that are about as hard as each other. Harder rungs compare as greater,
/// and an explanation always takes its next step from the lowest rung that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rung {
    /// Counting the lines round one clue or at one dot.
    Counting = 1,
    /// Patterns of clues alone.
    CluePatterns,
    /// Not closing the loop early.
    EarlyLoop,
    /// Patterns of lines and clues.
    LinePatterns,
    /// Arcs, which say how many lines a corner holds.
    Arcs,
    /// Colouring faces as inside or outside the loop.
    InsideOutside,
    /// Faces that are known to be on the same side of the loop, or on opposite sides.
    RelativeColours,
    /// The loop, its inside and its outside are each in one piece.
    Connectivity,
    /// Rules that hold only if the puzzle has one solution.
    Uniqueness,
    /// Trying each way to finish one clue or dot.
    CaseAnalysis,
    /// Supposing a mark, and reaching a contradiction.
    Supposition,
    /// A search by the solver.
    Search,
}

impl Rung {
    /// Every rung, easiest first.
    pub const ALL: &[Self] = &[
        Self::Counting,
        Self::CluePatterns,
        Self::EarlyLoop,
        Self::LinePatterns,
        Self::Arcs,
        Self::InsideOutside,
        Self::RelativeColours,
        Self::Connectivity,
        Self::Uniqueness,
        Self::CaseAnalysis,
        Self::Supposition,
        Self::Search,
    ];

    /// The last rung whose work depends only on what changed, and not on the size of the board.
    pub(crate) const LAST_LOCAL: Self = Self::RelativeColours;

    /// Its number in the manual, from 1 to 12.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The level that it belongs to.
    pub fn level(self) -> Level {
        match self {
            Self::Counting | Self::CluePatterns | Self::EarlyLoop => Level::Easy,
            Self::LinePatterns | Self::Arcs => Level::Medium,
            Self::InsideOutside | Self::RelativeColours | Self::Connectivity | Self::Uniqueness => {
                Level::Hard
            }
            Self::CaseAnalysis | Self::Supposition | Self::Search => Level::Expert,
        }
    }
}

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

    /// The highest rung that a puzzle of this level can need. Grades never use
    /// [`Rung::Uniqueness`].
    pub(crate) fn top_rung(self) -> Rung {
        [Rung::EarlyLoop, Rung::Arcs, Rung::Connectivity, Rung::Search][self as usize]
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
