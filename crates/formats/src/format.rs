//! The formats that can be written.

use std::{fmt, str::FromStr};

use takegaki_slitherlink::Loop;

use crate::error::quote;
use crate::{Document, WriteError, json, kanpen, loopy, penpa, pzpr, text};

/// A format that puzzles can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line of JSON, which holds everything.
    Json,
    /// A size line and a row of characters for each row of cells.
    Text,
    /// A puzz.link link.
    Puzzlink,
    /// A file of puzz.link and its relatives.
    Pzprv3,
    /// A Kanpen text file.
    Kanpen,
    /// A Penpa+ link, with an answer check if it is [given the solution](write_with_solution).
    Penpa,
    /// A Penpa+ link that never holds the solution.
    PenpaUnchecked,
    /// A game ID of Loopy, from Simon Tatham's collection.
    Loopy,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Json,
        Self::Text,
        Self::Puzzlink,
        Self::Pzprv3,
        Self::Kanpen,
        Self::Penpa,
        Self::PenpaUnchecked,
        Self::Loopy,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "text",
            Self::Puzzlink => "puzzlink",
            Self::Pzprv3 => "pzprv3",
            Self::Kanpen => "kanpen",
            Self::Penpa => "penpa",
            Self::PenpaUnchecked => "penpa-unchecked",
            Self::Loopy => "loopy",
        }
    }

    /// Whether it can tell a solver that the answer is right, for which it must hold the solution.
    pub fn has_answer_check(self) -> bool {
        self == Self::Penpa
    }

    /// What [`write()`] leaves out of a document because this format has no place for it, among
    /// `"lines and crosses"`, `"title"`, `"author"` and `"source"`.
    pub fn omits(self, document: &Document) -> Vec<&'static str> {
        // Whether it holds the position, the title, and the other credits.
        let (position, title, credits) = match self {
            Self::Json => (true, true, true),
            Self::Penpa | Self::PenpaUnchecked => (true, penpa::holds_title(document), true),
            Self::Text => (false, true, true),
            Self::Pzprv3 => (true, false, true),
            Self::Kanpen => (true, false, false),
            Self::Puzzlink | Self::Loopy => (false, false, false),
        };
        let is_penpa = matches!(self, Self::Penpa | Self::PenpaUnchecked);
        let source = credits && (!is_penpa || penpa::holds_source(document));
        let parts = [
            ("lines and crosses", !position && !document.position.is_empty()),
            ("title", !title && document.title.is_some()),
            ("author", !credits && document.author.is_some()),
            ("source", !source && document.source.is_some()),
        ];
        parts.into_iter().filter_map(|(name, is_lost)| is_lost.then_some(name)).collect()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no format is called {}; the formats are {}", quote(.0), names())]
pub struct UnknownFormat(String);

fn names() -> String {
    Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

/// Writes a puzzle, ending with a line break. Several outputs in a row read back as several puzzles.
///
/// The position and the credits are written where the format has a place for them: see
/// [`Format::omits`].
///
/// ```
/// use takegaki_formats::{Format, read, write};
///
/// assert_eq!(write(&read("33")?, Format::Text)?, "size 2x1\n33\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the format cannot hold the board, a clue or a rule.
pub fn write(document: &Document, format: Format) -> Result<String, WriteError> {
    let text = match format {
        Format::Json => json::write(document)?,
        Format::Text => text::write(document)?,
        Format::Puzzlink => pzpr::link::write(&document.puzzle)?,
        Format::Pzprv3 => pzpr::file::write(document)?,
        Format::Kanpen => kanpen::write(document)?,
        Format::Penpa | Format::PenpaUnchecked => penpa::write(document, None)?,
        Format::Loopy => loopy::write(&document.puzzle)?,
    };
    Ok(text + "\n")
}

/// As [`write()`], with an [answer check](Format::has_answer_check) if the format has one.
/// `solution` must be the puzzle's only one.
///
/// # Errors
/// As for [`write()`].
pub fn write_with_solution(
    document: &Document,
    format: Format,
    solution: &Loop,
) -> Result<String, WriteError> {
    if !format.has_answer_check() {
        return write(document, format);
    }
    Ok(penpa::write(document, Some(solution))? + "\n")
}
