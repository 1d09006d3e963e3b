//! The caller's own label for a puzzle.

use std::fmt;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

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
