//! The numbers and letters that label rows and columns.

use super::cell::{is_delimiter, is_foreign, unquote};
use super::excerpt::Excerpt;
use super::{Alphabet, Split, frame};

/// Fewer labels than this may count by chance.
const LEAST_LABELS: usize = 3;

/// Labels that count up from 0, 1 or `a`, or down to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub first: u32,
    pub last: u32,
    pub has_letters: bool,
}

impl Count {
    pub fn of<'a>(labels: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut values = labels.map(value);
        let ((first, has_letters), (mut last, _)) = (values.next()??, values.next()??);
        let (step, mut count) = (i64::from(last) - i64::from(first), 2);
        if step.abs() != 1 {
            return None;
        }
        for value in values {
            let (next, is_letter) = value?;
            // Narrow columns have room for only the last digit.
            let expected = u32::try_from(i64::from(last) + step).ok()?;
            if is_letter != has_letters || (next != expected && next != expected % 10) {
                return None;
            }
            (last, count) = (expected, count + 1);
        }
        (count >= LEAST_LABELS && first.min(last) <= 1).then_some(Self { first, last, has_letters })
    }

    /// The labels of the columns, if that is what a row has. Its corners may be empty.
    pub fn of_columns(row: &str, split: Split) -> Option<Self> {
        let cells = split.cells(row).skip_while(|cell| cell.is_empty());
        let count = Self::of(cells.clone().take_while(|cell| !cell.is_empty()))?;
        let is_all = cells.skip_while(|cell| !cell.is_empty()).all(str::is_empty);
        // `abc` is a word, or three runs of blanks.
        (is_all && !(count.has_letters && split == Split::Packed && count.most() < 4))
            .then_some(count)
    }

    pub fn most(self) -> u32 {
        self.first.max(self.last)
    }

    /// Whether no row or column of cells would count this far.
    pub fn is_sure(self, alphabet: Alphabet) -> bool {
        self.has_letters || self.most() >= alphabet.sure_label()
    }
}

/// What a label counts, from 1 for `a`, and whether it has letters.
fn value(label: &str) -> Option<(u32, bool)> {
    let letter = |byte: u8| u32::from(byte.to_ascii_lowercase() - b'a') + 1;
    match *label.as_bytes() {
        [a] if a.is_ascii_alphabetic() => Some((letter(a), true)),
        [a, b] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => {
            Some((26 * letter(a) + letter(b), true))
        }
        [b'0'..=b'9', ..] => Some((label.parse().ok()?, false)),
        _ => None,
    }
}

/// The number that a line starts with, if punctuation shows it to be a label: `1.`, `1)`, `1:`,
/// `Row 1:` or `1 |`. With it comes the rest of the line.
pub(super) fn split_label(line: &str, alphabet: Alphabet) -> Option<(&str, &str)> {
    let start = line.trim_start();
    let has_word = start.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("row"));
    let start = if has_word { start[3..].trim_start() } else { start };
    let (label, rest) = start.split_at(start.find(|letter: char| !letter.is_ascii_digit())?);
    if !(1..=4).contains(&label.len()) {
        return None;
    }
    let row = match rest.strip_prefix(['.', ')', ':']) {
        Some(row) => row.strip_prefix([' ', '\t'])?,
        None => {
            let row = rest.trim_start_matches(' ').strip_prefix(frame::is_bar)?;
            // A frame may close, and the label stand again beyond it.
            let closed = row.trim_end().trim_end_matches(label).trim_end();
            let row = closed.strip_suffix(frame::is_bar).unwrap_or(row);
            Some(row).filter(|row| !row.contains(frame::is_bar))?
        }
    };
    // `1. Easy` is a title, and `3 | 2` and `112.  <- here` are rows.
    let is_row = match row.contains(|letter| is_foreign(letter, alphabet)) {
        true => Excerpt::of(row, alphabet).is_some_and(|excerpt| excerpt.before.trim().is_empty()),
        false => row.trim().chars().nth(2).is_some(),
    };
    is_row.then_some((label, row))
}

/// Splits off the first cell of a row, or its first word if the rest is packed.
pub(super) fn split_first(row: &str) -> (&str, &str) {
    let is_end = |letter: char| is_delimiter(letter) || letter == '\t';
    let start = row.trim_start_matches(' ');
    let end = start.find(is_end).or_else(|| start.find(' ')).unwrap_or(start.len());
    let mut rest = start[end..].chars();
    rest.next();
    (unquote(&start[..end]), rest.as_str())
}

/// A row without its label on the right, if it has that one there.
pub(super) fn before_label<'a>(row: &'a str, label: &str) -> Option<&'a str> {
    let row = row.trim_end().strip_suffix(label)?;
    let rest = row.trim_end_matches(' ');
    rest.strip_suffix(|letter| is_delimiter(letter) || letter == '\t')
        .or((rest.len() < row.len()).then_some(rest))
}
