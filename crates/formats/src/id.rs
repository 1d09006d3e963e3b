//! The caller's own label for a puzzle.

use std::fmt;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

/// Any JSON value, kept as it was spelled, but on one line.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub(crate) struct Json(Box<RawValue>);

impl Json {
    pub fn as_raw(&self) -> &RawValue {
        &self.0
    }
}

impl From<&RawValue> for Json {
    fn from(value: &RawValue) -> Self {
        // JSON has line breaks only between tokens.
        if value.get().contains('\n') {
            let joined = value.get().split('\n').map(str::trim_ascii).collect();
            if let Ok(value) = RawValue::from_string(joined) {
                return Self(value);
            }
        }
        Self(value.to_owned())
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl Eq for Json {}

/// The `id` of a puzzle: any JSON value, kept as it was spelled. It displays a string unquoted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Id(Json);

impl Id {
    pub(crate) fn from_json(value: &RawValue) -> Self {
        Self(value.into())
    }

    /// The value as JSON text, on one line.
    pub fn as_json(&self) -> &str {
        self.0.as_raw().get()
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(Json(to_raw_value(text).expect("every string is a JSON value")))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = serde_json::from_str::<String>(self.as_json());
        f.pad(text.as_deref().unwrap_or(self.as_json()))
    }
}
