//! What a title, or the value of a key such as `type`, says of the rules.

use super::names::Name;
use super::vocabulary::{OWN_NAMES, remainder};
use super::words::{Words, is_among, narrow, without_addresses};
use crate::error::quote;

/// The characters of a title that are looked at. A longer line is no title.
const LONGEST: usize = 1000;

const OPENING: &str = "([{【〔「『〈《";
const CLOSING: &str = ")]}】〕」』〉》";

/// A stretch of a title between brackets or separators.
pub(super) struct Part {
    text: String,
    /// Its words, without a credit such as "by A. Wolf".
    pub words: Words,
    is_bracketed: bool,
}

impl Part {
    /// Whether it is from a mail or a note, which may well mention other puzzles.
    fn is_remark(&self) -> bool {
        let is_personal = self.words.has("i|me|you|we|ich") && self.words.iter().nth(4).is_some();
        let is_other = self.words.has_pair("next|last", "week|time|month|issue");
        !self.is_bracketed && (is_personal || is_other)
    }
}

/// The refusal for a title or heading that states a variant or another genre.
pub(crate) fn in_title(title: &str) -> Option<String> {
    let parts = parts(&title[..title.floor_char_boundary(LONGEST)]);
    if parts.iter().any(Part::is_remark) {
        let name =
            |it: &Part| Name::certain_variant(&it.words).or(Name::before_slitherlink(&it.words));
        return parts.iter().find_map(name).map(|name| name.refusal("text"));
    }
    let is_slitherlink = parts.iter().any(|part| part.words.find(&OWN_NAMES).is_some());
    let known = known_name(&parts, is_slitherlink).map(|name| name.refusal("title"));
    known.or_else(|| Some(super::variant(&quote(unknown_variant(&parts)?), "title")))
}

/// The refusal for the value of `type`, `genre` or `variant`, unless it means plain Slitherlink.
pub(crate) fn in_kind(value: &str) -> Option<String> {
    let start = &value[..value.floor_char_boundary(LONGEST)];
    if let Some(name) = known_name(&parts(start), true) {
        return Some(name.refusal("stated type"));
    }
    let is_plain = matches!(
        remainder(&Words::new(start)).as_str(),
        "" | "loop" | "logic" | "loop logic" | "logic loop" | "nikoli" | "null" | "n a"
    );
    (!is_plain).then(|| {
        let name = quote(value.trim());
        format!("{name} is a variant or another genre; only plain Slitherlink is supported")
    })
}

fn known_name(parts: &[Part], is_slitherlink: bool) -> Option<Name> {
    // A name may reach across a separator, as "Sheep / Wolves" does.
    let all: Words = parts.iter().flat_map(|part| part.words.iter()).collect();
    let in_part = |Part { words, .. }: &Part| {
        Name::before_slitherlink(words).or_else(|| Name::alone(words, is_slitherlink))
    };
    Name::certain(&all)
        .or_else(|| parts.iter().find_map(in_part))
        .or_else(|| Name::likely_variant(&all).filter(|_| all.has("slitherlink|rundweg")))
}

/// The X of "Slitherlink (X)", unless it is a level, size, number or date.
fn unknown_variant(parts: &[Part]) -> Option<&str> {
    let mut follows_name = false;
    let parts = &parts[..=parts.iter().rposition(|part| part.is_bracketed)?];
    for part in parts {
        let says_more = !remainder(&part.words).as_str().is_empty();
        if part.is_bracketed && follows_name && says_more {
            return Some(part.text.trim());
        }
        // The other names are everyday words too: "Good fences (make good neighbours)".
        follows_name = match says_more {
            true => part.words.has("slitherlink"),
            false => follows_name || part.words.find(&OWN_NAMES).is_some(),
        };
    }
    None
}

pub(super) fn parts(title: &str) -> Vec<Part> {
    let title = without_addresses(title)
        .replace("+/-", "±")
        .replace(" - ", ":")
        .replace("(c)", " by ")
        .replace("(C) ", " by ");
    let (mut parts, mut text, mut depth) = (Vec::new(), String::new(), 0usize);
    for letter in title.chars().map(narrow).chain([':']) {
        let (opens, closes) = (OPENING.contains(letter), CLOSING.contains(letter));
        if !opens && !closes && !":,;|/–—·、".contains(letter) {
            text.push(letter);
            continue;
        }
        let words = without_credit(&Words::new(&text));
        parts.push(Part { text: std::mem::take(&mut text), words, is_bracketed: depth > 0 });
        depth = (depth + usize::from(opens)).saturating_sub(usize::from(closes));
    }
    parts
}

fn without_credit(words: &Words) -> Words {
    let mut last = "";
    let is_before_credit =
        |&word: &_| std::mem::replace(&mut last, word) == "off" || !is_among(word, "by|von|from");
    words.iter().take_while(is_before_credit).collect()
}
