//! Reads a recipe from TOML. Its keys are the fields of the requests, as the command's flags are.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use takegaki_formats::is_inline;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::contents::SectionRequest;
use super::markdown::read_text;
use super::recipe::Recipe;
use super::settings::Settings;
use crate::error::Error;
use crate::input::Input;
use crate::keywords::{self, Fault, KeyError, Value, normalize, parsed};

const VERSION: u64 = 2;
const MOST_SECTIONS: usize = 500;
/// A key is suggested for an unknown one if their Jaro similarity is above this.
const SIMILAR: f64 = 0.7;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Top {
    /// This and `section` are taken out before the others are read, and are here to count as keys.
    #[serde(rename = "version")]
    _version: Option<String>,
    #[serde(deserialize_with = "parsed")]
    seed: Option<u64>,
    #[serde(rename = "section")]
    _section: bool,
    settings: Settings,
}

pub fn read(path: &Path) -> Result<Recipe, Error> {
    Reader { path, text: &read_text(path)? }.recipe()
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Reader<'_> {
    fn place(&self, span: &Range<usize>) -> String {
        let before = self.text.bytes().take(span.start);
        format!("{}, line {}", self.path.display(), before.filter(|&it| it == b'\n').count() + 1)
    }

    fn fault(&self, span: Range<usize>, cause: impl Display) -> Error {
        Error::bad_input(cause).at(self.place(&span))
    }

    fn recipe(&self) -> Result<Recipe, Error> {
        let top = DeTable::parse(self.text).map_err(|error| {
            let span = error.span().unwrap_or(0..0);
            let line = self.text.get(..span.start).and_then(|before| before.rsplit('\n').next());
            let column = line.unwrap_or_default().chars().count() + 1;
            Error::bad_input(error.message()).at(format!("{}, column {column}", self.place(&span)))
        });
        let mut top = top?.into_inner();
        let version = take(&mut top, "version").map_or(Ok(1), |value| self.version(&value))?;
        let sections = take(&mut top, "section");
        let Top { seed, mut settings, .. } =
            self.keys::<_, SectionRequest>(&top, "under a [[section]]")?;
        settings.font.iter_mut().for_each(|font| *font = self.path.with_file_name(&*font));
        settings.files_mut().for_each(|file| *file = self.path.with_file_name(&*file));
        let sections = sections
            .ok_or_else(|| Error::bad_input("it has no [[section]]").at(self.path.display()))?;
        let sections = match sections.get_ref() {
            DeValue::Array(all) if !all.is_empty() => &all[..],
            _ => std::slice::from_ref(&sections),
        };
        if let Some(extra) = sections.get(MOST_SECTIONS) {
            let cause = format!("a book may have up to {MOST_SECTIONS} sections");
            return Err(self.fault(extra.span(), cause));
        }
        let sections =
            sections.iter().map(|it| self.section(it, version)).collect::<Result<_, _>>()?;
        settings.same_answers |= version == 1;
        let has_old_seed = version == 1 && seed.is_some();
        Ok(Recipe {
            path: Some(self.path.into()),
            seed,
            has_old_seed,
            has_cover: false,
            settings,
            sections,
        })
    }

    fn version(&self, value: &Spanned<DeValue>) -> Result<u64, Error> {
        let number =
            if let Value::Text(text) = self.value(value) { text.parse().ok() } else { None };
        let cause = match number {
            Some(known @ 1..=VERSION) => return Ok(known),
            Some(newer @ 1..) => format!(
                "the recipe has version {newer}, and this takegaki reads up to {VERSION}; use a \
                 newer takegaki"
            ),
            _ => format!("expected version = {VERSION}"),
        };
        Err(self.fault(value.span(), cause))
    }

    fn section(&self, value: &Spanned<DeValue>, version: u64) -> Result<SectionRequest, Error> {
        let DeValue::Table(table) = value.get_ref() else {
            return Err(self.fault(value.span(), "a section starts with the line [[section]]"));
        };
        let mut section: SectionRequest =
            self.keys::<_, Top>(table, "above the first [[section]]")?;
        section.place = Some(self.place(&value.span()));
        section.inputs_mut().for_each(|input| *input = self.beside(input));
        if version == 1 {
            section.mix.migrate_from_recipe_version_1();
        }
        Ok(section)
    }

    /// An input as the recipe means it: a path starts at the recipe's folder.
    fn beside(&self, input: &Input) -> Input {
        let name = if *input == Input::StandardInput { "-".into() } else { input.name() };
        let path = self.path.with_file_name(&name);
        if is_inline(&name) && !path.exists() {
            Input::Inline(name)
        } else {
            path.into_os_string().into()
        }
    }

    /// Reads a table as a `T`. The keys of `Other` belong `elsewhere`.
    fn keys<T: DeserializeOwned, Other: DeserializeOwned>(
        &self,
        table: &DeTable,
        elsewhere: &str,
    ) -> Result<T, Error> {
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        let values = pairs.iter().map(|(key, value)| (key.get_ref(), self.value(value)));
        keywords::read(values).map_err(|error| {
            let (KeyError { key, fault, .. }, typed) = (&error, pairs[error.index].0);
            let cause = match fault {
                Fault::Unknown if keywords::names::<Other>().contains(&key.as_str()) => {
                    format!("'{key}' belongs {elsewhere}")
                }
                Fault::Unknown => {
                    format!(
                        "there is no key {:?}; {}",
                        typed.get_ref(),
                        advice(key, &keywords::names::<T>())
                    )
                }
                _ => error.to_string(),
            };
            self.fault(typed.span(), cause)
        })
    }

    fn value(&self, value: &Spanned<DeValue>) -> Value {
        match value.get_ref() {
            DeValue::Boolean(is_on) => Value::Switch(*is_on),
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or(Value::Other, |number| Value::Text(number.to_string())),
            DeValue::Float(_) | DeValue::Datetime(_) => Value::Text(self.text[value.span()].into()),
            DeValue::Array(values) => Value::List(values.iter().map(|it| self.value(it)).collect()),
            DeValue::Table(_) => Value::Other,
        }
    }
}

fn take<'a>(table: &mut DeTable<'a>, name: &str) -> Option<Spanned<DeValue<'a>>> {
    let key = table.keys().find(|key| normalize(key.get_ref()) == name)?.clone();
    table.remove(&key)
}

/// A key that is spelled like an unknown one, or else all the keys.
fn advice(unknown: &str, keys: &[&str]) -> String {
    let scored = keys.iter().map(|key| (strsim::jaro(unknown.trim_start_matches("no-"), key), key));
    match scored.filter(|(score, _)| *score > SIMILAR).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, key)) => format!("did you mean '{key}'?"),
        None => format!("here the keys are {}", keys.join(", ")),
    }
}
