//! Cuts a row into cells.

use super::Alphabet;
use super::frame::is_bar;

/// Word processors turn three dots into this.
const ELLIPSIS: char = '…';

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Split {
    /// Nothing: each character is a cell.
    #[default]
    Packed,
    Spaced,
    By(char),
}

impl Split {
    pub fn of(row: &str, alphabet: Alphabet) -> Self {
        if is_plain_word(row) {
            return Self::Packed;
        }
        let inner = row.trim();
        // A tab before or after a packed row is only white space.
        let is_one_cell = || inner.chars().count() == 1 || alphabet.token(inner).is_valid();
        let is_tabbed = inner.contains('\t') || (row.contains('\t') && is_one_cell());
        match inner.chars().find(|&letter| is_delimiter(letter)) {
            Some(delimiter) => Self::By(delimiter),
            None if is_tabbed => Self::By('\t'),
            None if inner.contains(char::is_whitespace) => Self::Spaced,
            None => Self::Packed,
        }
    }

    pub fn cells(self, row: &str) -> Cells<'_> {
        let is_quoted = !matches!(self, Self::By(_))
            && !row.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let rest = if is_quoted { unquote(row) } else { row };
        Cells { split: self, rest: Some(rest), dots: 0 }
    }
}

/// The cells of a row, as slices of it.
#[derive(Clone)]
pub(crate) struct Cells<'a> {
    split: Split,
    rest: Option<&'a str>,
    /// How many dots of an ellipsis are still to come.
    dots: u8,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let is_packed = self.split == Split::Packed && self.dots == 0;
        match rest.as_bytes().first() {
            Some(first) if is_packed && first.is_ascii_graphic() => {
                let (cell, rest) = rest.split_at(1);
                self.rest = Some(rest);
                Some(cell)
            }
            None if is_packed => None,
            _ => self.next_of_any_kind(rest),
        }
    }
}

impl<'a> Cells<'a> {
    /// Kept out of line, so that the usual case above is small enough to be inlined.
    #[inline(never)]
    fn next_of_any_kind(&mut self, rest: &'a str) -> Option<&'a str> {
        if self.dots > 0 {
            self.dots -= 1;
            return Some(".");
        }
        if let Split::By(delimiter) = self.split {
            let fields = rest.split_once(delimiter);
            self.rest = fields.map(|(_, rest)| rest);
            return Some(unquote(fields.map_or(rest, |(field, _)| field)));
        }
        let rest = rest.trim_start_matches(is_gap);
        let first = rest.chars().next()?;
        let length = match self.split {
            Split::Packed => first.len_utf8(),
            _ => rest.find(is_gap).unwrap_or(rest.len()),
        };
        self.rest = Some(&rest[length..]);
        if first == ELLIPSIS && length == ELLIPSIS.len_utf8() {
            self.dots = 3;
            return self.next();
        }
        Some(&rest[..length])
    }
}

/// Whether a line has nothing that could part or wrap cells. Most rows are such, and need no
/// closer look.
#[inline]
pub(super) fn is_plain_word(line: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'-' | b'_');
    line.bytes().fold(true, |all, byte| all & is_plain(byte))
}

pub(super) fn is_delimiter(letter: char) -> bool {
    matches!(letter, ',' | ';') || is_bar(letter)
}

/// White space, and the characters without width that come along with text from the web.
#[inline]
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(letter, '\u{fe0e}' | '\u{fe0f}')
}

/// Whether a character has no place in a row, as a cell or between cells.
pub(super) fn is_foreign(letter: char, alphabet: Alphabet) -> bool {
    alphabet.letter(letter) == super::Token::Foreign
        && !(is_gap(letter) || is_delimiter(letter) || matches!(letter, '"' | ELLIPSIS))
}

pub(crate) fn unquote(text: &str) -> &str {
    let text = text.trim_matches(is_gap);
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(text, str::trim)
}

/// Whether a text starts with what a spreadsheet writes for a failed formula, which is no comment.
pub(super) fn starts_with_error(text: &str) -> bool {
    let names = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!"];
    text.strip_prefix('#').is_some_and(|rest| names.iter().any(|name| rest.starts_with(name)))
}

/// Whether a text is prose, and not cells with a typing error.
pub(super) fn has_words(text: &str, alphabet: Alphabet) -> bool {
    let is_foreign = |letter| is_foreign(letter, alphabet);
    let has_word = text
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.contains(is_foreign) && word.len() > 1);
    let marks = text.chars().filter(|&c| !is_gap(c) && !is_delimiter(c) && c != '"');
    let foreign = marks.clone().filter(|&letter| is_foreign(letter)).count();
    has_word || (2 * foreign > marks.count() && !text.contains(|c: char| c.is_ascii_digit()))
}
