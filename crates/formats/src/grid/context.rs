//! Lines that the rows beside them show to be other than they seem alone.

use super::excerpt::Excerpt;
use super::line::is_bare;
use super::{Alphabet, Class, Count, Line, Scan, Split, frame, labels, title_number, wrapping};
use crate::lines::Lines;

/// A row above or below a line.
struct Neighbour {
    /// Its cells, without any words.
    row: Line,
    /// No empty line comes between.
    is_touching: bool,
    is_below: bool,
    indent: usize,
}

impl<L: Lines> Scan<'_, L> {
    /// What the next line is, if it is not what it seems alone.
    pub(super) fn in_context(&mut self, index: usize, line: Line) -> Option<Line> {
        let is_hashed = self.text(index).trim_start().starts_with('#');
        match line.class {
            Class::Row if line.invalid == 0 => self.no_row(index, line),
            Class::Row | Class::Words if line.numbers.is_empty() => {
                self.no_row(index, line).or_else(|| self.row_with_words(index, line))
            }
            Class::Hashes if line.invalid > 0 => self.row_with_words(index, line),
            Class::Comment if is_hashed => self.row_with_words(index, line),
            _ => None,
        }
    }

    /// What seems a row may be the labels of the columns, the side of a frame, or a date below.
    fn no_row(&mut self, index: usize, line: Line) -> Option<Line> {
        let alphabet = self.alphabet;
        let is_labelled = |text: &str| labels::split_label(text, alphabet).is_some();
        let text = self.text(index);
        let class = if frame::is_frame(text) {
            self.is_beside(index, |text| frame::inside(text).is_some()).then_some(Class::Frame)
        } else if title_number::is_date(text.trim()) {
            let above = self.summaries.last().filter(|row| row.class == Class::Row && !row.is_bare);
            above.filter(|row| !row.is_nearly_alike(&line)).map(|_| Class::Comment)
        } else if Count::of_columns(text, line.split).is_some() && !is_labelled(text) {
            let below = self.alone(index + 1);
            let is_ruled = matches!(below.class, Class::Rule(_)) && below.length > line.cells + 1;
            (is_ruled || self.is_beside(index, is_labelled)).then_some(Class::Labels)
        } else {
            None
        };
        class.map(|class| Line { class, ..line })
    }

    fn is_beside(&mut self, index: usize, test: impl Fn(&str) -> bool) -> bool {
        index.checked_sub(1).into_iter().chain([index + 1]).any(|other| test(self.text(other)))
    }

    /// A line with words is a row all the same if it has cells like those of a row beside it. They
    /// are read if the words are clearly apart from them, and refused otherwise.
    fn row_with_words(&mut self, index: usize, line: Line) -> Option<Line> {
        let (alphabet, text) = (self.alphabet, self.text(index).to_owned());
        let is_comment = matches!(line.class, Class::Comment | Class::Hashes);
        let content = if is_comment { &text } else { wrapping::content(&text, alphabet) };
        let excerpt = Excerpt::of(content, alphabet);
        let excerpt = excerpt.filter(|excerpt| !is_comment || excerpt.before.trim().is_empty());
        if excerpt.is_none() && !text.contains(|c: char| c.is_ascii_digit() || c == '#') {
            return None;
        }
        [1, -1].into_iter().find_map(|step| {
            let other = self.neighbour(index, step)?;
            let found = excerpt.and_then(|it| as_row(it, &other, line, alphabet));
            let is_row = || other.is_touching && !is_comment && spans(&text, &other.row, alphabet);
            let refused = Line { class: Class::Row, invalid: line.invalid.max(1), ..line };
            if other.row.is_bare && is_row() {
                Some(refused)
            } else {
                found.or(is_row().then_some(refused))
            }
        })
    }

    /// The row before or after the next line, past at most an empty line or a frame.
    fn neighbour(&mut self, index: usize, step: isize) -> Option<Neighbour> {
        let mut summary =
            |index: usize| self.summaries.get(index).copied().unwrap_or_else(|| self.alone(index));
        let near = index.checked_add_signed(step)?;
        let between = summary(near);
        let is_skipped = matches!(between.class, Class::Empty | Class::Frame);
        let other = if is_skipped { near.checked_add_signed(step)? } else { near };
        let mut row = if is_skipped { summary(other) } else { between };
        let (alphabet, text) = (self.alphabet, self.text(other));
        // A line below has not yet had its words taken off.
        if other > index && row.invalid > 0 && !row.is_bare && row.numbers.is_empty() {
            let excerpt = Excerpt::of(wrapping::content(text, alphabet), alphabet);
            let excerpt = excerpt.filter(|it| !(it.is_number() && it.ends_phrase()));
            row = excerpt.map_or(row, |excerpt| Line::of(excerpt.cells, alphabet));
        }
        let is_row = match row.class {
            Class::Row => row.invalid == 0 || row.is_bare || row.is_nearly_row,
            Class::Hashes => row.invalid == 0,
            class => matches!(class, Class::Delimiters | Class::Rule('-' | '_' | '*')),
        };
        (is_row && if row.is_bare { row.length } else { row.cells } > 2).then(|| Neighbour {
            row,
            is_touching: between.class != Class::Empty,
            is_below: step > 0,
            indent: text.len() - text.trim_start().len(),
        })
    }
}

/// What a line is, if its excerpt has cells like those of its neighbour.
fn as_row(excerpt: Excerpt, other: &Neighbour, line: Line, alphabet: Alphabet) -> Option<Line> {
    let (cells, row) = (Line::of(excerpt.cells, alphabet), &other.row);
    let (is_number, is_comment) =
        (excerpt.is_number(), matches!(line.class, Class::Comment | Class::Hashes));
    let has_other_blanks = cells.blank.zip(row.blank).is_some_and(|(own, other)| own != other);
    let fits = match is_number || is_comment {
        true => other.is_touching && cells.is_alike(row) && !has_other_blanks,
        // The words may have added cells, and a typing error taken one.
        false => {
            cells.split == row.split
                && cells.cells + usize::from(!has_other_blanks && excerpt.cells != "...")
                    >= row.cells
                && (!has_other_blanks || excerpt.cells.contains(char::is_numeric))
                && (other.is_touching || excerpt.is_clear())
        }
    };
    let is_aligned = other.indent > 0 && excerpt.before.chars().count() == other.indent;
    let is_ambiguous = is_number && !is_aligned;
    // `Puzzle 1024` is a title unless the grid below it lacks a row.
    let is_title =
        other.is_below && !excerpt.cells.contains('.') && (excerpt.ends_phrase() || is_comment);
    fits.then(|| match is_ambiguous && is_title {
        true => Line { is_ambiguous, ..line },
        false => Line {
            class: Class::Row,
            invalid: usize::from(!excerpt.is_clear()),
            is_ambiguous,
            ..cells
        },
    })
}

/// Where spaces or letters are the blanks, they cannot be told from the words beside them. Then a
/// line may be a row if it starts, or after a label ends, with as much of a row as another has.
fn spans(text: &str, row: &Line, alphabet: Alphabet) -> bool {
    let has_letters = row.split == Split::Packed && row.blank.is_some_and(char::is_alphabetic);
    let is_cell = |letter: char| {
        is_bare(letter.encode_utf8(&mut [0; 4]), alphabet) || Some(letter) == row.blank
    };
    let (after, label) = (text.trim_start_matches(is_cell), text.trim_end_matches(is_cell));
    let (head, tail) = (&text[..text.len() - after.len()], &text[label.len()..]);
    let has_spaces =
        row.is_bare && (row.has_spare_spaces || head.contains("  ") || tail.contains("  "));
    let width = row.length.saturating_sub(label.len());
    let has_note = head.len() >= row.length && !after.is_empty() && !head.trim().is_empty();
    let has_label =
        label.ends_with(':') && width > 2 && tail.len() + 2 >= width && !tail.trim().is_empty();
    (has_letters && has_note) || (has_spaces && (has_note || has_label))
}
