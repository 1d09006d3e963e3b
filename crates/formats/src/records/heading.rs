//! What a heading says about the rules holds for every entry below it.

use serde::{Deserialize, Serialize};

use crate::text;

/// What has been said about the rules of an entry from outside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Said {
    #[default]
    Nothing,
    /// It overrules whatever the entry says in words.
    Plain,
    /// With its refusal.
    Variant(String),
}

/// What the lines round an entry say of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Around {
    pub rules: Said,
    /// The lines that have a label.
    pub credits: Vec<String>,
}

impl Around {
    pub fn add_below(&mut self, lines: &str) {
        self.credits.extend(lines.lines().map(str::to_owned));
        if lines.lines().any(text::says_plain) {
            self.rules = Said::Plain;
        } else if let (Said::Nothing, Some(fault)) =
            (&self.rules, text::stated_rules(lines.lines()))
        {
            self.rules = Said::Variant(fault.cause);
        }
    }
}

#[derive(Default)]
pub(super) struct Heading {
    /// The labelled lines above the next entry.
    credits: Vec<String>,
    said: Said,
    /// The length of the heading that said it.
    paragraphs: usize,
}

impl Heading {
    /// Takes in the words above an entry. They replace an earlier heading, unless that named a
    /// variant and had more paragraphs, as a collection's title above that of its first puzzle has.
    pub fn note(&mut self, lines: &[String]) {
        self.credits = lines.iter().filter(|line| text::is_labelled(line)).cloned().collect();
        let paragraphs = lines.split(|line| line.trim().is_empty());
        let paragraphs = paragraphs.filter(|lines| !lines.is_empty()).count();
        let least = if matches!(self.said, Said::Variant(_)) { self.paragraphs } else { 1 };
        if paragraphs >= least {
            let said = match text::stated_rules(lines.iter().map(String::as_str)) {
                Some(fault) => Said::Variant(fault.cause),
                None if lines.iter().any(|line| text::says_plain(line)) => Said::Plain,
                None => Said::Nothing,
            };
            (self.said, self.paragraphs) = (said, paragraphs);
        }
    }

    /// What holds for the next entry. `Rules: plain` is used up by it, so that it hides no variant
    /// further down.
    pub fn for_entry(&mut self) -> Around {
        let is_plain = self.said == Said::Plain;
        let rules = if is_plain { std::mem::take(&mut self.said) } else { self.said.clone() };
        Around { rules, credits: std::mem::take(&mut self.credits) }
    }
}
