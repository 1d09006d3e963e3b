//! A puzzle with all that a file says about it.

use std::fmt;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use takegaki_slitherlink::{Position, Puzzle};

use crate::error::Fault;
use crate::{ReadError, json};

/// A puzzle, what is drawn on it, and its credits. It serializes as the JSON form of a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// The board and its clues.
    pub puzzle: Puzzle,
    /// The lines and crosses drawn so far.
    pub position: Position,
    /// The caller's own label, which results repeat.
    pub id: Option<Id>,
    /// What the puzzle is called.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// The refusal for a variant or another genre that the input states only in words.
    pub(crate) stated_rules: Option<Fault>,
    /// The JSON keys that are not ours, with their values, to be written again.
    pub(crate) other_keys: Vec<(String, Id)>,
}

impl Document {
    /// A puzzle with nothing drawn on it and no credits.
    pub fn new(puzzle: Puzzle) -> Self {
        let position = Position::default();
        Self {
            puzzle,
            position,
            id: None,
            title: None,
            author: None,
            source: None,
            stated_rules: None,
            other_keys: Vec::new(),
        }
    }

    /// What is to be checked: the lines and crosses, or else the `loop` that its JSON had, as
    /// `generate --solution` writes it.
    ///
    /// # Errors
    /// If that `loop` is not a list of the board's edges.
    pub fn attempt(&self) -> Result<Position, ReadError> {
        let answer = self.other_keys.iter().find(|(key, _)| key == "loop");
        match answer.filter(|_| self.position.is_empty()).map(|(_, list)| list.as_json()) {
            Some(list) => json::answer(list, self.puzzle.board())
                .map_err(|fault| ReadError { id: self.id.clone(), ..fault.locate(list, 1, 1) }),
            None => Ok(self.position.clone()),
        }
    }
}

/// The `id` of a puzzle: any JSON value, kept as it was spelled. It displays a string unquoted.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Id(Box<RawValue>);

impl Id {
    pub(crate) fn from_json(value: &RawValue) -> Self {
        // JSON has line breaks only between tokens, and results must stay on one line.
        if value.get().contains('\n') {
            let joined = value.get().split('\n').map(str::trim_ascii).collect();
            if let Ok(value) = RawValue::from_string(joined) {
                return Self(value);
            }
        }
        Self(value.to_owned())
    }

    pub(crate) fn as_raw(&self) -> &RawValue {
        &self.0
    }

    /// The value as JSON text, on one line.
    pub fn as_json(&self) -> &str {
        self.0.get()
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(to_raw_value(text).expect("every string is a JSON value"))
    }
}

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.as_json() == other.as_json()
    }
}

impl Eq for Id {}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = serde_json::from_str::<String>(self.as_json());
        f.pad(text.as_deref().unwrap_or(self.as_json()))
    }
}

/// Whether a reader looks at lines and crosses, and so whether a bad one is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marks {
    Read,
    Skip,
}
