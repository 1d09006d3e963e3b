//! Text as a list of words, so that case, accents and punctuation do not hide a name.

use super::vocabulary::SPELLINGS;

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

    /// The first of some phrases, separated by `|`, that occurs here.
    pub fn find<'a>(&self, phrases: &'a str) -> Option<&'a str> {
        phrases.split('|').find(|phrase| self.starts(phrase).next().is_some())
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

    /// The words that are left when these phrases are taken out.
    pub fn without(&self, phrases: &str) -> Self {
        let found: Vec<_> = phrases.split('|').filter(|&it| self.find(it).is_some()).collect();
        Self(found.iter().fold(self.0.clone(), |text, it| text.replace(&format!(" {it} "), " ")))
    }

    /// Where a phrase occurs as whole words.
    fn starts<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = usize> {
        let starts = memchr::memchr_iter(b' ', self.0.as_bytes()).map(|space| space + 1);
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
