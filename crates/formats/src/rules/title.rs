//! What a title, or the value of a key such as `type`, says of the rules.

use super::Stated;
use super::names::{Name, take_ours};
use super::vocabulary::{OWN_NAMES, VARIANT, remainder};
use super::words::{Words, is_among, narrow, without_addresses};
use crate::error::quote;

/// The characters of a title that are looked at. A longer line is no title.
const LONGEST: usize = 1000;

const OPENING: &str = "([{【〔「『〈《";
const CLOSING: &str = ")]}】〕」』〉》";

/// Words that join the names of rules to each other, or to that of the genre.
const JOINS: &str = "and|with|und|mit|my";

/// Words by which a name may be that of another puzzle, as in "See also: Liar Slitherlink".
const ELSEWHERE: &str =
    "next|previous|last|also|soon|tomorrow|yesterday|unlike|after|more|other|try|without|auch";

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

    /// Takes out the names of our rules, if they can be meant as nothing else. The genre's name
    /// takes their place.
    fn take_rules(&mut self, is_slitherlink: bool) -> Stated {
        let (rules, rest) = take_ours(&self.words);
        if !rules.is_variant() {
            return Stated::default();
        }
        let (words, rest) = (&self.words, without_joins(&rest));
        let is_alone = is_slitherlink && rest.iter().all(|word| word == "slitherlink");
        // As in "Slitherlink, a touch harder".
        let is_everyday = words.has("touch") && !words.has_pair("touch", "slitherlink|rundweg");
        let is_name = Name::certain_variant(words).is_some() || rest.has("slitherlink|rundweg");
        let is_changed = words.has_pair("no|not|two|three", "liar|full|vertex|touch|off|sheep");
        if !is_alone && (!is_name || is_everyday || is_changed || !is_neutral(&rest)) {
            return Stated::default();
        }
        self.words = rest.iter().chain(["slitherlink"]).collect();
        rules
    }
}

fn without_joins(words: &Words) -> Words {
    words.iter().filter(|word| !is_among(word, JOINS) && !is_among(word, VARIANT)).collect()
}

fn is_neutral(words: &Words) -> bool {
    remainder(words).as_str().is_empty()
}

/// What a title or heading states.
pub(crate) fn in_title(title: &str) -> Stated {
    let mut parts = parts(&title[..title.floor_char_boundary(LONGEST)]);
    if parts.iter().any(Part::is_remark) {
        let name =
            |it: &Part| Name::certain_variant(&it.words).or(Name::before_slitherlink(&it.words));
        return objections(&mut parts, |parts| parts.iter().find_map(name), "text");
    }
    let is_slitherlink = parts.iter().any(|part| part.words.find(&OWN_NAMES).is_some());
    let mut rules: Stated = parts.iter_mut().map(|part| part.take_rules(is_slitherlink)).collect();
    if rules.is_variant() {
        if parts.iter().any(|part| part.words.has(ELSEWHERE)) {
            rules = rules.in_doubt("a name in the text");
        }
        // The word "variant" now speaks of those.
        parts.iter_mut().for_each(|part| part.words = without_joins(&part.words));
    }
    let is_slitherlink = is_slitherlink || rules.is_variant();
    let names = objections(&mut parts, |parts| known_name(parts, is_slitherlink), "title");
    let unknown = unknown_variant(&parts).map(|name| super::unsupported(&quote(name), "title"));
    rules.and(names).and(unknown.unwrap_or_default()).naming_genre(is_slitherlink)
}

/// Takes out each name that `find` finds, and objects to it.
fn objections(parts: &mut [Part], find: impl Fn(&[Part]) -> Option<Name>, place: &str) -> Stated {
    let mut stated = Stated::default();
    while let Some(name) = find(parts) {
        stated = stated.and(name.objection(place));
        for word in name.as_str().split(' ') {
            parts.iter_mut().for_each(|part| part.words = part.words.without(word));
        }
    }
    stated
}

/// What the value of `type`, `genre` or `variant` states.
pub(crate) fn in_kind(value: &str) -> Stated {
    if let Ok(rules) = value.parse() {
        return Stated::naming(rules);
    }
    let start = &value[..value.floor_char_boundary(LONGEST)];
    let (rules, mut rest) = take_ours(&Words::new(start));
    if rules.is_variant() {
        rest = without_joins(&rest);
    }
    let is_changed = rules.is_variant() && rest.has("no|not|two|three|2|3");
    let is_plain = matches!(
        remainder(&rest).as_str(),
        "" | "loop" | "logic" | "loop logic" | "logic loop" | "nikoli" | "null" | "n a"
    );
    match known_name(&parts(rest.as_str()), true) {
        Some(name) if name.rule().is_none() || is_neutral(&rest.without(name.as_str())) => {
            rules.and(name.objection("stated type"))
        }
        None if is_plain && !is_changed => rules,
        _ => Stated::refusal(format!(
            "{} is another genre, or a variant that is not supported",
            quote(value.trim())
        )),
    }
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
        let says_more = !is_neutral(&part.words);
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
