//! What the page asks of a new puzzle.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;
use takegaki_slitherlink::generate::Request;

use super::Outcome;
use super::cut::Cut;
use crate::blank::BlankBoard;
use crate::generate::PuzzleKind;
use crate::keywords::{self, Value};

#[derive(Deserialize)]
pub(super) struct Wish {
    #[serde(flatten)]
    pub cut: Cut,
    pub seed: u64,
    /// Every request may have it, and it is no option.
    #[serde(rename = "language")]
    _language: Option<String>,
    /// Any options of `generate`, but those that give a board or name a file.
    #[serde(flatten)]
    options: BTreeMap<String, Json>,
}

impl Wish {
    pub fn request(&self) -> Outcome<Request> {
        let is_given =
            |json: &Json| !json.is_null() && json.as_array().is_none_or(|it| !it.is_empty());
        let given = self.options.iter().filter(|(_, json)| is_given(json));
        let mut kind: PuzzleKind = keywords::read(given.map(|(key, json)| (key, value(json))))?;
        if kind.inputs_mut().next().is_some() || kind.blank != BlankBoard::default() {
            return Err("the page's options cannot name a file or a board".into());
        }
        Ok(kind.request())
    }
}

fn value(json: &Json) -> Value {
    match json {
        Json::Bool(is_on) => Value::Switch(*is_on),
        Json::String(text) => Value::Text(text.clone()),
        Json::Number(number) => Value::Text(number.to_string()),
        Json::Array(all) => Value::List(all.iter().map(value).collect()),
        Json::Null | Json::Object(_) => Value::Other,
    }
}
