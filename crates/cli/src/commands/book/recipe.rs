//! Reads a recipe. Its keys are the command's flags, so that the two cannot drift apart.

use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;

use anyhow::Context;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, ValueHint};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::settings::{Settings, parse_per_page};
use super::stock::Order;
use crate::generation::Mix;

const VERSION: u64 = 2;
const LARGEST_RECIPE: u64 = 1 << 20;
const MOST_SECTIONS: usize = 500;

pub struct Recipe {
    pub version: u64,
    pub seed: Option<u64>,
    pub settings: Settings,
    pub sections: Vec<Order>,
}

#[derive(clap::Args)]
struct TopKeys {
    /// It is read before the others, and is here so that it counts as a key.
    #[arg(long)]
    version: Option<String>,
    #[arg(long)]
    seed: Option<u64>,
    /// Likewise.
    #[arg(long)]
    section: bool,
    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Args)]
struct SectionKeys {
    #[arg(long)]
    title: Option<String>,
    #[arg(long, value_parser = parse_per_page)]
    per_page: Option<usize>,
    #[arg(long, value_hint = ValueHint::FilePath)]
    files: Vec<OsString>,
    #[command(flatten)]
    mix: Mix,
}

impl Recipe {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let read = || {
            let bytes = super::read_at_most(path, LARGEST_RECIPE)?;
            anyhow::Ok(std::io::read_to_string(takegaki_formats::Decoded::new(&*bytes))?)
        };
        let text = read().with_context(|| path.display().to_string())?;
        Reader { path, text: &text }.recipe()
    }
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

    fn fault(&self, span: Range<usize>, cause: impl std::fmt::Display) -> anyhow::Error {
        anyhow::anyhow!("{}: {cause}", self.place(&span))
    }

    fn recipe(&self) -> anyhow::Result<Recipe> {
        let top = DeTable::parse(self.text);
        let top = top.map_err(|error| {
            let span = error.span().unwrap_or(0..0);
            let line = self.text.get(..span.start).and_then(|before| before.rsplit('\n').next());
            let column = line.unwrap_or_default().chars().count() + 1;
            anyhow::anyhow!("{}, column {column}: {}", self.place(&span), error.message())
        })?;
        let mut top = top.into_inner();
        let version = take(&mut top, "version").map_or(Ok(1), |value| self.version(&value))?;
        let sections = take(&mut top, "section");
        let elsewhere = (command::<SectionKeys>(), "under a [[section]]");
        let TopKeys { seed, settings, .. } = self.keys(&top, 0..0, &elsewhere)?;
        let sections =
            sections.with_context(|| format!("{}: it has no [[section]]", self.path.display()))?;
        let sections = match sections.get_ref() {
            DeValue::Array(all) if !all.is_empty() => &all[..],
            _ => std::slice::from_ref(&sections),
        };
        if let Some(extra) = sections.get(MOST_SECTIONS) {
            return Err(
                self.fault(extra.span(), format!("a book may have up to {MOST_SECTIONS} sections"))
            );
        }
        let elsewhere = (command::<TopKeys>(), "above the first [[section]]");
        let order = |section: &Spanned<DeValue>| {
            let DeValue::Table(table) = section.get_ref() else {
                return Err(
                    self.fault(section.span(), "a section starts with the line [[section]]")
                );
            };
            let SectionKeys { title, per_page, files, mut mix } =
                self.keys(table, section.span(), &elsewhere)?;
            if version == 1 {
                mix.migrate_from_recipe_version_1();
            }
            Ok(Order {
                name: Some(self.place(&section.span())),
                title,
                per_page,
                inputs: files,
                mix,
            })
        };
        Ok(Recipe {
            version,
            seed,
            settings,
            sections: sections.iter().map(order).collect::<Result<_, _>>()?,
        })
    }

    fn version(&self, value: &Spanned<DeValue>) -> anyhow::Result<u64> {
        let cause = match self.word(value).and_then(|number| number.parse::<u64>().ok()) {
            Some(known @ 1..=VERSION) => return Ok(known),
            Some(newer @ 1..) => format!(
                "the recipe has version {newer}, and this takegaki reads up to {VERSION}; use a \
                 newer takegaki"
            ),
            _ => format!("expected version = {VERSION}"),
        };
        Err(self.fault(value.span(), cause))
    }

    /// Reads a table as flags. `elsewhere` has the keys of the other kind of table, and their place.
    fn keys<T: Args + FromArgMatches>(
        &self,
        table: &DeTable,
        span: Range<usize>,
        elsewhere: &(Command, &str),
    ) -> anyhow::Result<T> {
        let (mut command, mut all) = (command::<T>(), Vec::new());
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in pairs {
            let name = plain(key.get_ref());
            let Some(arg) = flag(&command, &name) else {
                let cause = match flag(&elsewhere.0, &name) {
                    Some(_) => format!("'{name}' belongs {}", elsewhere.1),
                    None => format!(
                        "there is no key {:?}; {}",
                        key.get_ref(),
                        advice(&mut command, &name)
                    ),
                };
                return Err(self.fault(key.span(), cause));
            };
            // Each key is tried with those before it, so that a conflict too has a line.
            all.extend(self.words(&name, arg, value)?);
            if let Err(error) = command.try_get_matches_from_mut(&all) {
                return Err(self.fault(value.span(), describe(&name, &error)));
            }
        }
        let fault = |error| self.fault(span.clone(), error);
        let matches = command.try_get_matches_from_mut(&all).map_err(fault)?;
        crate::overlap::protect_inputs(&command, &matches)?;
        T::from_arg_matches(&matches).map_err(fault)
    }

    /// A key as it would be typed on a command line.
    fn words(
        &self,
        name: &str,
        arg: &Arg,
        value: &Spanned<DeValue>,
    ) -> anyhow::Result<Vec<OsString>> {
        let flag = format!("--{}", arg.get_long().expect("it was found by its long name"));
        let expected = |kind| self.fault(value.span(), format!("'{name}' must be {kind}"));
        if !arg.get_action().takes_values() {
            let is_on = value.get_ref().as_bool().ok_or_else(|| expected("true or false"))?;
            let is_negated = flag[2..] != *name;
            return Ok((is_on != is_negated).then(|| flag.into()).into_iter().collect());
        }
        let is_list = matches!(arg.get_action(), ArgAction::Append);
        let values = match value.get_ref() {
            DeValue::Array(values) if is_list && !values.is_empty() => &values[..],
            _ => std::slice::from_ref(value),
        };
        let kind = if is_list { "a text or a list of texts" } else { "one text or number" };
        let word = |value| {
            let text = self.word(value).ok_or_else(|| expected(kind))?;
            let mut word = OsString::from(format!("{flag}="));
            let path = self.path.with_file_name(&text);
            let is_puzzle = takegaki_formats::is_inline(&text) && !path.exists();
            match arg.get_value_hint() {
                ValueHint::FilePath if !is_puzzle => word.push(path),
                _ if is_list && arg.get_value_delimiter().is_some() => {
                    word.push(text.split(',').map(str::trim).collect::<Vec<_>>().join(","));
                }
                _ => word.push(text),
            }
            Ok(word)
        };
        values.iter().map(word).collect()
    }

    fn word(&self, value: &Spanned<DeValue>) -> Option<String> {
        match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) => {
                Some(i128::from_str_radix(number.as_str(), number.radix()).ok()?.to_string())
            }
            DeValue::Float(_) | DeValue::Datetime(_) => Some(self.text[value.span()].to_owned()),
            _ => None,
        }
    }
}

/// A key in the spelling of the flags.
fn plain(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

fn take<'a>(table: &mut DeTable<'a>, name: &str) -> Option<Spanned<DeValue<'a>>> {
    let key = table.keys().find(|key| plain(key.get_ref()) == name)?.clone();
    table.remove(&key)
}

fn command<T: Args>() -> Command {
    T::augment_args(Command::new("recipe").no_binary_name(true).disable_help_flag(true))
}

/// The key for a flag: `--no-answers` is `answers = false`.
fn key_of(arg: &Arg) -> Option<&str> {
    arg.get_long().filter(|_| !arg.is_hide_set()).map(|long| long.trim_start_matches("no-"))
}

fn flag<'a>(command: &'a Command, key: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| key_of(arg) == Some(key))
}

/// A key that is spelled like an unknown one, or else all the keys.
fn advice(command: &mut Command, key: &str) -> String {
    let error = command.try_get_matches_from_mut([format!("--{key}")]).err();
    let similar = error.as_ref().and_then(|error| error.get(ContextKind::SuggestedArg));
    match similar.map(ToString::to_string) {
        Some(flag) => format!("did you mean '{}'?", flag[2..].trim_start_matches("no-")),
        None => {
            let keys: Vec<_> = command.get_arguments().filter_map(key_of).collect();
            format!("here the keys are {}", keys.join(", "))
        }
    }
}

/// Words a complaint about flags as one about keys.
fn describe(key: &str, error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    if error.kind() == ErrorKind::ArgumentConflict {
        let both = [ContextKind::InvalidArg, ContextKind::PriorArg].map(context).join(" ");
        let mut keys = both.split([' ', ',']).filter_map(|word| word.strip_prefix("--"));
        return match keys.find(|&other| other != key) {
            Some(other) => format!("'{key}' cannot go with '{other}'"),
            None => format!("'{key}' is given twice"),
        };
    }
    let expected = format!("expected one of {}", context(ContextKind::ValidValue));
    let cause = std::error::Error::source(error).map_or(expected, ToString::to_string);
    format!("'{key}' cannot be {:?}: {cause}", context(ContextKind::InvalidValue))
}
