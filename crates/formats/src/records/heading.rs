//! What a heading says about the rules holds for every entry below it.

use serde::{Deserialize, Serialize};

use crate::rules::Stated;
use crate::text;

/// What the lines round an entry say of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Around {
    pub rules: Stated,
    /// The lines that have a label.
    pub credits: Vec<String>,
}

impl Around {
    pub fn add_below(&mut self, lines: &str) {
        self.credits.extend(lines.lines().map(str::to_owned));
        self.rules = std::mem::take(&mut self.rules)
            .and(text::stated_rules(&[], &Vec::from_iter(lines.lines())));
    }
}

#[derive(Default)]
pub(super) struct Heading {
    /// The labelled lines above the next entry.
    credits: Vec<String>,
    said: Stated,
    /// The length of the heading that said it.
    paragraphs: usize,
    /// No empty line parts the heading from its first entry, so it may be that entry's own.
    is_touching: bool,
    /// What a lesser heading says of the next entries alone.
    added: Stated,
}

impl Heading {
    /// Takes in the words above an entry. They replace an earlier heading, unless that named a
    /// variant and had more paragraphs, as a collection's title above that of its first puzzle has.
    pub fn note(&mut self, lines: &[String], is_touching: bool) {
        self.credits = lines.iter().filter(|line| text::is_labelled(line)).cloned().collect();
        let paragraphs = lines.split(|line| line.trim().is_empty());
        let paragraphs = paragraphs.filter(|lines| !lines.is_empty()).count();
        let said = text::stated_rules(&Vec::from_iter(lines.iter().map(String::as_str)), &[]);
        let least = if self.said.is_variant() { self.paragraphs } else { 1 };
        if paragraphs >= least {
            let is_touching = is_touching && paragraphs == 1;
            (self.said, self.added) = (said, Stated::default());
            (self.paragraphs, self.is_touching) = (paragraphs, is_touching);
        } else if paragraphs > 0 {
            self.added = said;
        }
    }

    /// Takes in an empty line between entries.
    pub fn note_gap(&mut self) {
        if std::mem::take(&mut self.is_touching) {
            self.said = std::mem::take(&mut self.said).in_doubt("the heading of an earlier puzzle");
        }
    }

    /// What holds for the next entry. `Rules: plain` is used up by it, so that it hides no variant
    /// further down.
    pub fn for_entry(&mut self) -> Around {
        let said = |stated: &mut Stated| match stated.is_complete() {
            true => std::mem::take(stated),
            false => stated.clone(),
        };
        if self.said.is_empty() && self.added.is_empty() {
            return Around { rules: Stated::default(), credits: std::mem::take(&mut self.credits) };
        }
        let rules = said(&mut self.added).under(said(&mut self.said));
        Around { rules, credits: std::mem::take(&mut self.credits) }
    }
}
