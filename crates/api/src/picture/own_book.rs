//! Tells by their text which pages of one of our own books have its puzzles.
//!
//! A printer's copy carries no data. Its examples, lessons, hints and answers all show boards.

use std::collections::BTreeSet;

use takegaki_words::{BOOK, Language, Text, message};

use super::scanner::{Scanner, squeezed};

/// Stands for a number in a message, so that the words on either side of it can be taken.
const PLACEHOLDER: usize = 987;

/// What a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It is not of our making, as far as its text tells.
    Unknown,
    /// It has this many puzzles.
    Puzzles(usize),
    /// Its boards are examples, or show puzzles that have come already.
    Help,
}

/// Follows a PDF from page to page.
#[derive(Default)]
pub(super) struct OwnBook {
    /// That of our rules, once they have come.
    language: Option<Language>,
    /// The numbers of the puzzles since then.
    numbers: BTreeSet<usize>,
    /// Up to this page, a later one is known to have numbered boards.
    help_until: usize,
}

impl OwnBook {
    pub fn purpose(&mut self, scanner: &Scanner, index: usize) -> Purpose {
        let lines = scanner.lines(index);
        if let Some(language) = language_of_rules(&lines) {
            (self.language, self.numbers) = (Some(language), BTreeSet::new());
        }
        let Some(language) = self.language else { return Purpose::Unknown };
        let _language = language.enter();
        let numbers = puzzle_numbers(&lines);
        if numbers.is_empty() {
            // Pages that were added after a book's end have no numbered boards to follow them.
            let later =
                (index + 1..scanner.page_count().unwrap_or(0)).map(|at| (at, scanner.lines(at)));
            if index >= self.help_until {
                let mut in_book = later.take_while(|(_, lines)| language_of_rules(lines).is_none());
                let next = in_book.find(|(_, lines)| !puzzle_numbers(lines).is_empty());
                self.help_until = next.map_or(0, |(at, _)| at);
                self.language.take_if(|_| self.help_until == 0);
            }
            return if index < self.help_until { Purpose::Help } else { Purpose::Unknown };
        }
        if !numbers.is_subset(&self.numbers) {
            self.numbers.extend(&numbers);
            return Purpose::Puzzles(numbers.len());
        }
        let reference = message!(BOOK, "puzzle-page", page = PLACEHOLDER);
        let ends = lines.iter().flat_map(|line| line.char_indices().map(|(at, _)| &line[at..]));
        if numbers_as_in(&reference, ends).is_empty() { Purpose::Unknown } else { Purpose::Help }
    }
}

/// The language in which a page has the rules of our books or worksheets, if it has them.
fn language_of_rules(lines: &[String]) -> Option<Language> {
    let page = squeezed(&lines.concat());
    Language::all().filter(|_| !page.is_empty()).find(|language| {
        let _language = language.enter();
        ["aim", "rules-in-brief"].iter().any(|id| page.contains(&squeezed(BOOK.plain(id))))
    })
}

fn puzzle_numbers(lines: &[String]) -> BTreeSet<usize> {
    let name = message!(BOOK, "puzzle", number = PLACEHOLDER);
    numbers_as_in(&name, lines.iter().map(String::as_str))
}

/// The numbers of the texts that start as `message` does, with any number for its placeholder.
fn numbers_as_in<'a>(message: &Text, texts: impl Iterator<Item = &'a str>) -> BTreeSet<usize> {
    let (before, after) = message.as_str().split_once(&PLACEHOLDER.to_string()).unwrap_or_default();
    let number = |text: &str| {
        let rest = text.strip_prefix(before.trim_end())?.trim_start();
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        digits.parse().ok().filter(|_| rest.trim_start().starts_with(after.trim_start()))
    };
    texts.filter_map(number).collect()
}
