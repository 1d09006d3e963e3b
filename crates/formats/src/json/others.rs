//! The keys of an object that are no part of our format. They are kept, and some are looked into.

use std::borrow::Cow;

use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::quote;
use crate::rules::{self, Stated};

/// The keys in which a file may state what its puzzle is.
const KINDS: [&str; 8] =
    ["rule", "variant", "variants", "variation", "genre", "type", "puzzle_type", "pid"];
/// The keys that only a variant has something in. The last two come here only in another case.
const EXTRAS: [&str; 3] = ["regions", "given_lines", "given_crosses"];

pub(super) type Other<'a> = (Cow<'a, str>, &'a RawValue);

/// What the keys state of the rules.
pub(super) fn stated_rules(others: &[Other]) -> Stated {
    others.iter().filter_map(|(key, raw)| Some(in_key(key, raw)?.at(raw.get()))).collect()
}

fn in_key(key: &str, raw: &RawValue) -> Option<Stated> {
    let is = |name: &&str| name.eq_ignore_ascii_case(key);
    let (is_rules, is_extra) = (is(&"rules"), EXTRAS.iter().any(is));
    if !is_rules && !is_extra && !KINDS.iter().any(is) {
        return None;
    }
    let unnamed = || {
        let key = quote(key);
        Some(Stated::refusal(format!("the key {key} makes this a variant that is not supported")))
    };
    let item = |value: &Value| match value {
        Value::String(text) if text.trim().is_empty() => None,
        // A list has sentences, or names such as `full-loop`.
        Value::String(text) if is_rules => Stated::list(text.split(',')).or_else(|| {
            let is_prose = text.trim().contains(' ');
            Some(if is_prose { rules::in_rules_text(text) } else { rules::in_kind(text) })
        }),
        Value::String(text) if !is_extra => Some(rules::in_kind(text)),
        Value::Null | Value::Bool(false) => None,
        Value::Number(_) if !is_extra => None,
        Value::Object(flags) if flags.values().all(|flag| flag == false) => None,
        _ => unnamed(),
    };
    match serde_json::from_str(raw.get()) {
        Ok(Value::Array(items)) => Some(items.iter().filter_map(item).collect()),
        Ok(value) => item(&value),
        Err(_) => unnamed(),
    }
}
