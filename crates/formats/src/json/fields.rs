//! Splits an object into the values of the keys that we know, without copying them.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::others::Other;
use crate::error::{Fault, Parsed, quote};

const MAX_OTHERS: usize = 100_000;

/// The text of each known key's value. A `null` counts as absent.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub version: Option<&'a RawValue>,
    pub id: Option<&'a RawValue>,
    pub title: Option<&'a RawValue>,
    pub author: Option<&'a RawValue>,
    pub source: Option<&'a RawValue>,
    pub rows: Option<&'a RawValue>,
    pub cols: Option<&'a RawValue>,
    pub vertices: Option<&'a RawValue>,
    pub faces: Option<&'a RawValue>,
    pub clues: Option<&'a RawValue>,
    pub lines: Option<&'a RawValue>,
    pub crosses: Option<&'a RawValue>,
    pub given_lines: Option<&'a RawValue>,
    pub given_crosses: Option<&'a RawValue>,
    pub others: Vec<Other<'a>>,
}

/// A key, which is copied only if it has an escape.
#[derive(serde::Deserialize)]
pub(crate) struct Key<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl<'a> Fields<'a> {
    /// Fills in the fields. Those before a syntax error are kept, so that its `id` can be reported.
    pub fn fill(&mut self, text: &'a str) -> Parsed<()> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let outcome = parser.deserialize_map(self).and_then(|()| parser.end());
        outcome.map_err(|error| invalid(&error, text))
    }

    /// Takes a key, and reads its value unless the key is refused.
    #[inline]
    pub fn add<E: de::Error>(
        &mut self,
        key: Cow<'a, str>,
        value: impl FnOnce() -> Result<&'a RawValue, E>,
    ) -> Result<(), E> {
        let field = match &*key {
            "version" => &mut self.version,
            "id" => &mut self.id,
            "title" => &mut self.title,
            "author" => &mut self.author,
            "source" => &mut self.source,
            "rows" => &mut self.rows,
            "cols" => &mut self.cols,
            "vertices" => &mut self.vertices,
            "faces" => &mut self.faces,
            "clues" => &mut self.clues,
            "lines" => &mut self.lines,
            "crosses" => &mut self.crosses,
            "given_lines" => &mut self.given_lines,
            "given_crosses" => &mut self.given_crosses,
            _ if self.others.len() == MAX_OTHERS => {
                let cause = format!("a puzzle may have up to {MAX_OTHERS} keys of its own");
                return Err(E::custom(cause));
            }
            _ => return value().map(|value| self.others.push((key, value))),
        };
        if field.is_some() {
            return Err(E::custom(format!("the key \"{key}\" is given twice")));
        }
        *field = Some(value()?).filter(|value| value.get() != "null");
        Ok(())
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object that holds a puzzle")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(Key(key)) = map.next_key()? {
            self.add(key, || map.next_value())?;
        }
        Ok(())
    }
}

/// The fault at the place in `text` where the parser stopped.
pub(crate) fn invalid(error: &serde_json::Error, text: &str) -> Fault {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    let place = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let message = error.to_string();
    let cause = match error.is_eof() {
        true => "it ends before its closing bracket",
        false => message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause),
    };
    Fault::at(place, format!("invalid JSON: {cause}"))
}

/// Parses a value, or says that it should have been `what`.
pub(crate) fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue, what: &str) -> Parsed<T> {
    serde_json::from_str(value.get()).map_err(|_| expected(value, what))
}

pub(crate) fn expected(value: &RawValue, what: &str) -> Fault {
    Fault::at(value.get(), format!("expected {what}, found {}", quote(value.get())))
}

/// A whole number. Data frames write `3.0` for 3, so that is one too.
pub(crate) fn whole(value: &RawValue, what: &str) -> Parsed<usize> {
    value.get().parse().or_else(|_| match value.get().parse::<f64>() {
        Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as usize),
        _ => Err(expected(value, what)),
    })
}
