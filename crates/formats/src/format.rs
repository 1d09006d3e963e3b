//! The formats that can be written.

use std::{fmt, str::FromStr};

use crate::error::quote;
use crate::{Document, WriteError, json};

/// A format that puzzles can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line of JSON, which holds everything.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Json];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
        }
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
/// A board or clue that the format cannot hold is an error. The position and the credits are
/// written where the format has a place for them.
pub fn write(document: &Document, format: Format) -> Result<String, WriteError> {
    let text = match format {
        Format::Json => json::write(document)?,
    };
    Ok(text + "\n")
}
