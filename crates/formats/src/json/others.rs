//! The keys of an object that are no part of our format. They are kept, and some are looked into.

use std::borrow::Cow;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::{Fault, quote};
use crate::rules;

/// The keys in which a file may state what its puzzle is.
const KINDS: [&str; 7] =
    ["variant", "variants", "variation", "genre", "type", "puzzle_type", "pid"];
/// The keys that only a variant has something in.
const EXTRAS: [&str; 3] = ["regions", "given_lines", "given_crosses"];

pub(super) type Other<'a> = (Cow<'a, str>, &'a RawValue);

/// Whether `rules` says `plain`, which overrules all other words.
pub(super) fn says_plain(others: &[Other]) -> bool {
    others.iter().any(|(key, value)| {
        key == "rules"
            && matches!(value.get().replace([' ', '\n'], "").as_str(), "\"plain\"" | "[\"plain\"]")
    })
}

/// The refusal for a variant or another genre that a key states.
pub(super) fn stated_rules(others: &[Other]) -> Option<Fault> {
    others.iter().find_map(|(key, raw)| {
        let is = |name: &&str| name.eq_ignore_ascii_case(key);
        let (is_rules, is_extra) = (is(&"rules"), EXTRAS.iter().any(is));
        if !is_rules && !is_extra && !KINDS.iter().any(is) {
            return None;
        }
        let unnamed = || {
            format!(
                "the key {} makes this a variant; only plain Slitherlink is supported",
                quote(key)
            )
        };
        let item = |value: &Value| match value {
            // A list has sentences, or names such as `full-loop`.
            Value::String(text) if is_rules && text.trim().contains(' ') => {
                rules::in_rules_text(text)
            }
            Value::String(text) if text.trim().is_empty() => None,
            Value::String(text) if !is_extra => rules::in_kind(text),
            Value::Null | Value::Bool(false) => None,
            Value::Number(_) if !is_extra => None,
            Value::Object(flags) if flags.values().all(|flag| flag == false) => None,
            _ => Some(unnamed()),
        };
        let cause = match serde_json::from_str(raw.get()) {
            Ok(Value::Array(items)) => items.iter().find_map(item),
            Ok(value) => item(&value),
            Err(_) => Some(unnamed()),
        };
        cause.map(|cause| Fault::at(raw.get(), cause))
    })
}
