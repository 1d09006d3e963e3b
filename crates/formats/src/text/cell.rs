//! Cuts a row into cells, and says what each one means.

use std::str::{Split as Fields, SplitWhitespace};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A number, which may be too large for a clue.
    Number(usize),
    /// A mark for a blank, by its first character.
    Blank(char),
    /// Nothing between two delimiters.
    Empty,
    Hole,
    Foreign,
}

impl Token {
    #[inline]
    pub fn of(cell: &str) -> Self {
        match cell.as_bytes() {
            &[byte] => Self::of_letter(char::from(byte)),
            _ => Self::of_word(cell),
        }
    }

    fn of_word(cell: &str) -> Self {
        let mut letters = cell.chars();
        match (letters.next(), letters.next()) {
            (None, _) => Self::Empty,
            (Some(letter), None) => Self::of_letter(letter),
            (Some(first), _) => match cell.strip_suffix(".0").unwrap_or(cell) {
                "-1" | "NA" | "N/A" | "n/a" | "NaN" | "nan" | "null" | "None" => Self::Blank(first),
                _ if !first.is_ascii_digit() || (first == '0' && cell != "0.0") => Self::Foreign,
                number => number.parse().map_or(Self::Foreign, Self::Number),
            },
        }
    }

    #[inline]
    pub fn of_letter(letter: char) -> Self {
        // A table, because clues and blanks come in no order that a branch could predict.
        const ASCII: [Token; 128] = {
            let (mut tokens, mut code) = ([Token::Foreign; 128], 0);
            while code < tokens.len() {
                tokens[code] = Token::meaning(code as u8 as char);
                code += 1;
            }
            tokens
        };
        ASCII.get(letter as usize).copied().unwrap_or_else(|| Self::meaning(letter))
    }

    /// `o` is no mark for a blank, since it may be a mistyped 0.
    const fn meaning(letter: char) -> Self {
        match letter {
            '0'..='9' => Self::Number(letter as usize - '0' as usize),
            '.' | '-' | '_' | '?' | '*' | 'x' | 'X' | 'n' | 'N' => Self::Blank(letter),
            '·' | '•' | '–' | '—' | '□' | '・' | '．' | '－' | '＿' => {
                Self::Blank(letter)
            }
            '０'..='９' => Self::Number(letter as usize - '０' as usize),
            '#' => Self::Hole,
            _ => Self::Foreign,
        }
    }

    pub fn is_valid(self) -> bool {
        !matches!(self, Self::Number(5..) | Self::Foreign)
    }
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Split {
    /// Nothing: each character is a cell.
    #[default]
    Packed,
    Spaced,
    By(char),
}

impl Split {
    pub fn of(row: &str) -> Self {
        let inner = row.trim();
        // A tab before or after a packed row is only white space.
        let is_one_cell = || inner.chars().count() == 1 || Token::of(inner).is_valid();
        let is_tabbed = inner.contains('\t') || (row.contains('\t') && is_one_cell());
        match inner.chars().find(|letter| matches!(letter, ',' | ';') || BARS.contains(letter)) {
            Some(delimiter) => Self::By(delimiter),
            None if is_tabbed => Self::By('\t'),
            None if inner.contains(char::is_whitespace) => Self::Spaced,
            None => Self::Packed,
        }
    }

    pub fn cells(self, row: &str) -> Cells<'_> {
        match self {
            Self::Packed => Cells::Packed(unquote(row)),
            Self::Spaced => Cells::Spaced(unquote(row).split_whitespace()),
            Self::By(delimiter) => Cells::By(row.split(delimiter)),
        }
    }
}

/// The cells of a row, as slices of it.
#[derive(Clone)]
pub(super) enum Cells<'a> {
    Packed(&'a str),
    Spaced(SplitWhitespace<'a>),
    By(Fields<'a, char>),
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        match self {
            Self::Packed(rest) => {
                let cell;
                (cell, *rest) = rest.split_at(rest.chars().next()?.len_utf8());
                Some(cell)
            }
            Self::Spaced(words) => words.next(),
            Self::By(fields) => fields.next().map(unquote),
        }
    }
}

pub(super) fn unquote(text: &str) -> &str {
    let text = text.trim();
    let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inner.map_or(text, str::trim)
}

pub(super) fn is_bar(letter: char) -> bool {
    BARS.contains(&letter)
}

/// Whether a text starts with what a spreadsheet writes for a failed formula, which is no comment.
pub(super) fn starts_with_error(text: &str) -> bool {
    let names = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!"];
    text.strip_prefix('#').is_some_and(|rest| names.iter().any(|name| rest.starts_with(name)))
}

/// A line without the comment at its end. `#` followed only by cells is a hole instead.
pub(super) fn without_comment(line: &str) -> &str {
    let is_foreign = |c: char| Token::of_letter(c) == Token::Foreign && !" \t,;|\"".contains(c);
    let start = line.bytes().position(|byte| matches!(byte, b'#' | b'/'));
    match start.map(|start| line.split_at(start)) {
        Some((row, rest)) if rest.starts_with("//") => row.trim_end(),
        Some((row, rest)) if row.ends_with([',', ';']) || starts_with_error(rest) => line,
        Some((row, rest)) if rest.starts_with('#') && rest.contains(is_foreign) => row.trim_end(),
        _ => line,
    }
}

/// A line without its comment and the bars of a frame.
pub(super) fn content(line: &str) -> &str {
    let line = without_comment(line);
    line.trim().strip_prefix(BARS).and_then(|row| row.strip_suffix(BARS)).unwrap_or(line)
}
