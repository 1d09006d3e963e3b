//! Named tilings, and boards of any size cut from them.
//!
//! A tiling covers a rectangle with faces whose corners have exact coordinates. `field` joins them
//! up, and `outline` picks those that make a tidy board.

mod catalogue;
mod field;
mod hexagon;
mod outline;
mod patch;
mod periodic;
mod snowflake;
pub mod substitution;

use std::{fmt, str::FromStr, sync::LazyLock};

use takegaki_words::{TILINGS, words};

use crate::board::{Board, BoardError, require_size};
use crate::names::{self, UnknownName};
use outline::Plane;
use periodic::Periodic;

/// A pattern of faces from which boards are cut.
///
/// ```
/// use takegaki_slitherlink::Tiling;
///
/// let board = "cairo".parse::<Tiling>()?.board(10, 8)?;
/// assert!(board.face_count().abs_diff(80) <= 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Tiling(&'static Entry);

struct Entry {
    name: &'static str,
    /// Other names in use, Loopy's among them.
    aliases: &'static [&'static str],
    /// The width and the height of the default board.
    default_side: usize,
    pattern: Pattern,
}

enum Pattern {
    Square,
    Periodic(Periodic),
    Aperiodic(&'static dyn Plane),
    Snowflake,
    /// Another entry's, cut as a hexagon.
    Hexagon(&'static Periodic),
}

/// What a tiling's name ends in when it is cut as a hexagon.
const HEXAGON_SUFFIX: &str = "-hexagon";

/// The tilings with six turns, each with the entry for its hexagons.
static HEXAGONS: LazyLock<Vec<(Tiling, Entry)>> = LazyLock::new(|| {
    let hexagon = |tiling: Tiling| match &tiling.0.pattern {
        Pattern::Periodic(periodic) if periodic.turns == 6 => {
            let name = format!("{tiling}{HEXAGON_SUFFIX}").leak();
            let pattern = Pattern::Hexagon(periodic);
            Some((tiling, Entry { name, aliases: &[], pattern, ..*tiling.0 }))
        }
        _ => None,
    };
    Tiling::all().filter_map(hexagon).collect()
});

impl Tiling {
    /// The classic board, which has exactly the rows and columns asked for.
    pub const SQUARE: Self = Self(&catalogue::ENTRIES[0]);

    /// The greatest width or height of a board on any other tiling.
    const MAX_SIDE: usize = 10_000;

    /// Every tiling, the most familiar first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        catalogue::ENTRIES.iter().map(Self)
    }

    /// The same tiling with boards that are hexagons, and so have sixfold symmetry, if it allows
    /// that. Its name is this one's with `-hexagon`, and it is not among [`all`](Self::all).
    ///
    /// ```
    /// use takegaki_slitherlink::Tiling;
    ///
    /// let hexagon = "triangular".parse::<Tiling>()?.as_hexagon().expect("it has six turns");
    /// assert_eq!(hexagon, "triangular-hexagon".parse()?);
    /// assert_eq!(hexagon.board(10, 10)?.face_count(), 96);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn as_hexagon(self) -> Option<Self> {
        HEXAGONS.iter().find(|(tiling, _)| *tiling == self).map(|(_, entry)| Self(entry))
    }

    /// The name that [`str::parse`] takes, such as `penrose-rhombs`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What the tiling looks like, in a few words.
    pub fn description(self) -> String {
        let tiling = self.0.name.trim_end_matches(HEXAGON_SUFFIX);
        words!(TILINGS, "tiling-description", tiling)
    }

    /// The width and height of a board that suits a page and one sitting.
    pub fn default_size(self) -> (usize, usize) {
        (self.0.default_side, self.0.default_side)
    }

    /// A board of about `width` times `height` faces, in that shape where the tiling allows.
    /// The width comes first, as in `--size`; [`Board::square`] takes the rows first.
    ///
    /// It has no holes or pinches, and is the same on every platform. Except on the square tiling,
    /// it is centred on the origin, and its faces have an average area near 1.
    ///
    /// # Errors
    /// If the size is 0 or over [`Board::MAX_FACES`] faces, or, on any tiling but the square one,
    /// the width or height is over 10,000.
    pub fn board(self, width: usize, height: usize) -> Result<Board, BoardError> {
        self.require_size(width, height)?;
        match &self.0.pattern {
            Pattern::Square => Board::square(height, width),
            Pattern::Periodic(periodic) => outline::cut(periodic, width, height),
            Pattern::Aperiodic(rules) => outline::cut(*rules, width, height),
            Pattern::Snowflake => snowflake::board(width * height),
            Pattern::Hexagon(periodic) => hexagon::board(periodic, width * height),
        }
    }

    pub(crate) fn require_size(self, width: usize, height: usize) -> Result<(), BoardError> {
        require_size(width.saturating_mul(height))?;
        if self != Self::SQUARE && width.max(height) > Self::MAX_SIDE {
            return Err(BoardError::TooLong { limit: Self::MAX_SIDE });
        }
        Ok(())
    }
}

impl FromStr for Tiling {
    type Err = UnknownName;

    /// Letter case does not matter, and a space or `_` may stand for `-`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let alias = names::tidy(text);
        if let Some(plain) = alias.strip_suffix(HEXAGON_SUFFIX)
            && !plain.ends_with(HEXAGON_SUFFIX)
        {
            let hexagons = HEXAGONS.iter().map(|(_, entry)| Self(entry));
            let hexagon = plain.parse().ok().and_then(Self::as_hexagon);
            return hexagon.map_or_else(|| names::find("tiling", text, hexagons, Self::name), Ok);
        }
        let aliased = Self::all().find(|tiling| tiling.0.aliases.contains(&alias.as_str()));
        aliased.map_or_else(|| names::find("tiling", text, Self::all(), Self::name), Ok)
    }
}

impl Default for Tiling {
    fn default() -> Self {
        Self::SQUARE
    }
}

impl PartialEq for Tiling {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Tiling {}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tiling").field(&self.name()).finish()
    }
}
