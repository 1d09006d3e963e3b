//! Finds the cells in a line that also has words, such as `3 2 1 . 2  <- stuck here`.

use super::cell::{is_delimiter, is_foreign};
use super::{Alphabet, Numbers, Split, Token, may_be_title_number};

/// Fewer cells than this are in many a title.
const LEAST_CELLS: usize = 3;

/// The longest stretch of cells in a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Excerpt<'a> {
    pub before: &'a str,
    pub cells: &'a str,
    pub after: &'a str,
    split: Split,
}

impl<'a> Excerpt<'a> {
    pub fn of(line: &'a str, alphabet: Alphabet) -> Option<Self> {
        let stretches = between_words(line, alphabet).flat_map(|part| stretches(part, alphabet));
        let count = |&(cells, split): &(&str, Split)| split.cells(cells).count();
        let longest = stretches.filter(|it| count(it) >= LEAST_CELLS).max_by_key(count);
        let (cells, split) = longest?;
        let start = cells.as_ptr().addr() - line.as_ptr().addr();
        let cells = without_dash(cells, &line[start + cells.len()..]);
        let (before, after) = (&line[..start], &line[start + cells.len()..]);
        // A spreadsheet pads a title with empty cells, so a word that is a field is no label or note.
        let is_field = matches!(split, Split::By(_))
            && (is_glued(before.chars().next_back()) && cells.starts_with([',', ';', '\t', '"'])
                || is_glued(after.chars().next()) && cells.ends_with([',', ';', '\t', '"']));
        let excerpt = Self { before, cells, after, split };
        // So is the number of `Puzzle 1,,,,`.
        let is_title = matches!(split, Split::By(_))
            && excerpt.ends_phrase()
            && after.trim().is_empty()
            && split.cells(cells).skip(1).all(str::is_empty);
        (!is_field && !is_title).then_some(excerpt)
    }

    /// Whether the cells read as a number, a date or a size, which a title or a note may well have.
    pub fn is_number(&self) -> bool {
        let cells = self.cells.trim_start_matches('#');
        self.split == Split::Packed
            && (cells.starts_with(|letter: char| letter.is_ascii_digit())
                && cells.parse::<f64>().is_ok()
                || !Numbers::of(cells).is_empty()
                || may_be_title_number(cells))
    }

    /// Whether words run up to the cells, as in `Puzzle 1024`, and are no label such as `Row 1:`.
    pub fn ends_phrase(&self) -> bool {
        let before = self.before.trim();
        !before.is_empty() && !before.ends_with([':', '=', '>', '→'])
    }

    /// Whether the words are clearly a label and a note, and not cells with typing errors.
    pub fn is_clear(&self) -> bool {
        let note = self.after.trim();
        let has_sign = note.starts_with(['<', '(', '←', '-', '–', '—']);
        // A word after a delimiter may stand in a cell, and one after a number or dots may belong to them.
        let is_loose = self.cells.ends_with(is_delimiter)
            || self.is_number()
            || self.cells.chars().all(|it| it == '.');
        let is_apart = self.after.starts_with(if is_loose { "  " } else { " " });
        let is_note =
            (has_sign || is_apart) && (note.len() > 1 && !note.contains(is_delimiter_only));
        !self.ends_phrase() && (note.is_empty() || is_note)
    }
}

/// Bars are part of a row. Commas may be part of a note.
fn is_delimiter_only(letter: char) -> bool {
    super::frame::is_bar(letter) || letter == '\t'
}

fn is_glued(letter: Option<char>) -> bool {
    letter.is_some_and(|letter| letter != ' ')
}

/// The parts of a line that have nothing foreign, and are no part of a word that has.
fn between_words(line: &str, alphabet: Alphabet) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let mut searched = 0;
        while !rest.is_empty() {
            let Some(at) = rest[searched..].find(|letter| is_foreign(letter, alphabet)) else {
                return Some(std::mem::take(&mut rest));
            };
            let (head, tail) = rest.split_at(searched + at);
            let letter = tail.chars().next()?;
            let (start, end) = match letter.is_alphabetic() {
                true => (
                    head.trim_end_matches(char::is_alphabetic).len(),
                    rest.len() - tail.trim_start_matches(char::is_alphabetic).len(),
                ),
                false => (head.len(), head.len() + letter.len_utf8()),
            };
            if alphabet.token(&rest[start..end]).is_valid() {
                searched = end;
                continue;
            }
            let part = &rest[..start];
            rest = &rest[end..];
            return Some(part);
        }
        None
    })
}

/// The ways to read some of a part as valid cells.
fn stretches(part: &str, alphabet: Alphabet) -> Vec<(&str, Split)> {
    let part = part.trim_matches(' ');
    if part.len() < LEAST_CELLS {
        return Vec::new();
    }
    let is_cells = |text, split: Split| split.cells(text).all(|it| alphabet.token(it).is_valid());
    let split = Split::of(part, alphabet);
    if matches!(split, Split::By(_)) && is_cells(part, split) {
        return vec![(part, split)];
    }
    let words: Vec<_> = part.split_whitespace().collect();
    let packed = words.iter().filter(|word| is_cells(word, Split::Packed));
    let runs =
        words.split(|word| matches!(alphabet.token(word), Token::Foreign | Token::TooLarge(_)));
    let place = |word: &str| word.as_ptr().addr() - part.as_ptr().addr();
    let spaced = runs.filter_map(|run| {
        let (first, last) = (run.first()?, run.last()?);
        Some((&part[place(first)..place(last) + last.len()], Split::Spaced))
    });
    packed.map(|&word| (word, Split::Packed)).chain(spaced).collect()
}

/// A dash before a note belongs to it, unless dashes are the blanks.
fn without_dash<'a>(cells: &'a str, after: &str) -> &'a str {
    let is_dash = |letter| matches!(letter, '-' | '–' | '—');
    let row = cells.trim_end_matches(is_dash);
    let opens_note = row.ends_with(' ') && !after.is_empty();
    if opens_note && (after.starts_with('>') || !row.contains(is_dash)) {
        row.trim_end()
    } else {
        cells
    }
}
