//! Text as a list of words, so that case, accents and punctuation do not hide a name.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::spellings::SPELLINGS;

/// A long list of phrases, separated by `|`. It is indexed, since a batch has many titles.
pub(super) struct Phrases {
    list: &'static str,
    by_first_word: OnceLock<FxHashMap<&'static str, Vec<&'static str>>>,
}

impl Phrases {
    pub const fn new(list: &'static str) -> Self {
        Self { list, by_first_word: OnceLock::new() }
    }

    pub fn contains(&self, phrase: &str) -> bool {
        self.starting_with(phrase.split(' ').next().unwrap_or(phrase)).contains(&phrase)
    }

    fn starting_with(&self, word: &str) -> &[&'static str] {
        let index = self.by_first_word.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for phrase in self.list.split('|') {
                index.entry(phrase.split(' ').next().unwrap_or(phrase)).or_default().push(phrase);
            }
            index
        });
        index.get(word).map_or(&[], Vec::as_slice)
    }
}

/// Words in lower case, with a space on each side of each. A run of digits is a word of its own.
#[derive(Clone, Debug)]
pub(super) struct Words(String);

impl Words {
    pub fn new(text: &str) -> Self {
        let mut text: String = text.chars().map(narrow).flat_map(char::to_lowercase).collect();
        let is_ascii = text.is_ascii();
        for (spelling, usual) in SPELLINGS.iter().filter(|(it, _)| !is_ascii || it.is_ascii()) {
            if text.contains(spelling) {
                text = text.replace(spelling, usual);
            }
        }
        let (mut spaced, mut last) = (String::from(" "), ' ');
        for letter in text.chars().chain([' ']) {
            let letter = if letter.is_alphanumeric() { letter } else { ' ' };
            if last != ' ' && (letter == ' ' || letter.is_numeric() != last.is_numeric()) {
                spaced.push(' ');
            }
            if letter != ' ' {
                spaced.push(letter);
            }
            last = letter;
        }
        Self(spaced)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    pub fn as_str(&self) -> &str {
        self.0.trim()
    }

    /// The phrases of a list that occur here, each once and in the order of the text.
    pub fn find_all(&self, phrases: &Phrases) -> impl Iterator<Item = &'static str> {
        let (mut next, mut seen) = (1, FxHashSet::default());
        let found = self.iter().flat_map(move |word| {
            let rest = &self.0[next..];
            next += word.len() + 1;
            phrases.starting_with(word).iter().copied().filter(move |it| begins_with(rest, it))
        });
        found.filter(move |&phrase| seen.insert(phrase))
    }

    pub fn find(&self, phrases: &Phrases) -> Option<&'static str> {
        self.find_all(phrases).next()
    }

    /// Whether one of a few phrases, separated by `|`, occurs here.
    pub fn has(&self, phrases: &str) -> bool {
        phrases.split('|').any(|phrase| self.starts(phrase).next().is_some())
    }

    /// Whether one of the phrases `first` comes directly before one of `second`.
    pub fn has_pair(&self, first: &str, second: &str) -> bool {
        first.split('|').any(|phrase| {
            self.starts(phrase).any(|at| {
                let rest = &self.0[at + phrase.len() + 1..];
                second.split('|').any(|next| begins_with(rest, next))
            })
        })
    }

    pub fn without(&self, phrase: &str) -> Self {
        Self(self.0.replace(&format!(" {phrase} "), " "))
    }

    /// The words before a phrase.
    pub fn before(&self, phrase: &str) -> Self {
        Self(self.0[..self.starts(phrase).next().unwrap_or(self.0.len())].to_owned())
    }

    /// Where a phrase occurs as whole words.
    fn starts<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = usize> {
        let starts =
            self.0.bytes().zip(1..).filter_map(|(byte, next)| (byte == b' ').then_some(next));
        starts.filter(move |&at| begins_with(&self.0[at..], phrase))
    }
}

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<I: IntoIterator<Item = &'a str>>(words: I) -> Self {
        Self(words.into_iter().fold(String::from(" "), |spaced, word| spaced + word + " "))
    }
}

fn begins_with(text: &str, phrase: &str) -> bool {
    text.strip_prefix(phrase).is_some_and(|rest| rest.starts_with(' '))
}

/// Whether a word is in a list that is separated by `|`.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split('|').any(|entry| entry == word)
}

/// The ASCII form of a full-width character.
pub(super) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    }
}

/// Text without its web addresses, whose words say nothing of the rules.
pub(super) fn without_addresses(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(at) = ["https://", "http://", "www."].iter().filter_map(|it| rest.find(it)).min()
    {
        kept += &rest[..at];
        rest = rest[at..].trim_start_matches(|c: char| !c.is_whitespace() && !")]>".contains(c));
    }
    kept + rest
}
