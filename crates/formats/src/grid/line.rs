//! Sums up what one line of typed text may be.

use super::{Alphabet, Count, Numbers, Split, Token, cell, frame, wrapping};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Class {
    /// The input ends, or another format begins.
    #[default]
    End,
    Empty,
    Comment,
    Words,
    /// A row of cells, perhaps with a typing error.
    Row,
    /// All the rows of a grid, as a list.
    Grid,
    /// The numbers or letters of the columns.
    Labels,
    /// Part of a frame or drawing, such as `+-+-+`.
    Frame,
    // Each of the rest is a row next to rows of its own style, and a gap otherwise.
    Spaces,
    /// Such as `,,,,`.
    Delimiters,
    /// Such as `-----`.
    Rule(char),
    /// Cells that start with `#`.
    Hashes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line {
    pub class: Class,
    pub split: Split,
    pub cells: usize,
    /// How many cells the alphabet lacks.
    pub invalid: usize,
    /// The characters in it, spaces included.
    pub length: usize,
    /// Its first mark for a blank.
    pub blank: Option<char>,
    /// It has spaces and no other blanks, so that a space may be a blank.
    pub is_bare: bool,
    /// It is bare, and has more spaces than it takes to part its cells.
    pub has_spare_spaces: bool,
    /// Though it seems to have words, it may be a row with a typing error.
    pub is_nearly_row: bool,
    /// It has words and a number as long as the rows beside it, so it may be a row or not.
    pub is_ambiguous: bool,
    /// What it says if it is a size line.
    pub numbers: Numbers,
}

impl Line {
    /// Sums up a line that is known to begin no other format, without regard to its neighbours.
    pub fn of(text: &str, alphabet: Alphabet) -> Self {
        let row = wrapping::content(text, alphabet);
        let split = Split::of(row, alphabet);
        let (mut line, mut filled, mut dots) = (Self { split, ..Self::default() }, 0, 0);
        for token in split.cells(row).map(|cell| alphabet.token(cell)) {
            line.cells += 1;
            line.invalid += usize::from(!token.is_valid());
            filled += usize::from(token != Token::Empty);
            if let Token::Blank(mark) = token {
                line.blank = line.blank.or(Some(mark));
                dots += usize::from(!mark.is_alphabetic());
            }
        }
        line.length = row.chars().count();
        line.is_bare = is_bare(row, alphabet);
        line.has_spare_spaces = line.is_bare
            && (row.starts_with(' ')
                || row.trim_end().contains("  ")
                || (split == Split::Spaced && line.invalid > 0));
        line.is_nearly_row = 2 * line.invalid < filled
            || (line.invalid > 0 && line.has_cell_shape(row, filled, dots, alphabet));
        line.class = line.classify(text, row.trim(), filled, alphabet);
        if matches!(line.class, Class::Row | Class::Words) {
            line.numbers = Numbers::of(row);
        }
        line
    }

    /// Whether a line that is mostly foreign is still laid out as cells are.
    fn has_cell_shape(&self, row: &str, filled: usize, dots: usize, alphabet: Alphabet) -> bool {
        let cells = || self.split.cells(row);
        // A spreadsheet pads a title with empty cells, which say nothing.
        let is_numbered_title = || {
            let mut tokens = cells().map(|cell| alphabet.token(cell));
            tokens.next() == Some(Token::Foreign) && tokens.next() != Some(Token::Empty)
        };
        let has_letters_for_cells =
            self.split != Split::Packed || dots > 1 || cells().all(|cell| "oO".contains(cell));
        let longest = if self.invalid == 1 { 2 } else { usize::from(has_letters_for_cells) };
        cells().any(cell::starts_with_error)
            || (self.cells > 2 && self.invalid == 1 && filled == 2 && !is_numbered_title())
            || (self.cells > 2 && cells().all(|cell| cell.chars().count() <= longest))
    }

    fn classify(&self, text: &str, row: &str, filled: usize, alphabet: Alphabet) -> Class {
        let start = text.trim_start().trim_start_matches('"');
        let is_hashed = start.starts_with('#') && filled > 0;
        let is_labels =
            || Count::of_columns(row, self.split).is_some_and(|it| it.is_sure(alphabet));
        let has_words = || cell::has_words(row, alphabet);
        // In a stencil, `#` and `+` are as likely to start a row as anything.
        let is_marks = alphabet != Alphabet::Clues && self.invalid == 0 && filled > 0;
        match row.chars().next() {
            _ if text.is_empty() => Class::Empty,
            _ if is_hashed && is_marks && self.cells > 1 => Class::Row,
            _ if is_hashed && alphabet == Alphabet::Stencil && !has_words() => Class::Row,
            _ if is_hashed && (self.is_nearly_row || !has_words()) => {
                if cell::starts_with_error(start) { Class::Row } else { Class::Hashes }
            }
            _ if wrapping::is_comment(start) => Class::Comment,
            _ if frame::is_frame(text) && (!is_marks || text.contains('|')) => Class::Frame,
            _ if filled == 0 && matches!(self.split, Split::By(_)) => Class::Delimiters,
            None if start.is_empty() => Class::Spaces,
            Some(mark @ ('-' | '_' | '*' | '=' | '~' | '─'))
                if row.chars().all(|letter| letter == mark)
                    && !matches!(alphabet.letter(mark), Token::Mark(_)) =>
            {
                Class::Rule(mark)
            }
            _ if is_labels() => Class::Labels,
            _ if self.invalid == 0 => Class::Row,
            _ if wrapping::rows_in_line(text, alphabet).is_some() => Class::Grid,
            _ if has_words() => Class::Words,
            _ => Class::Row,
        }
    }

    pub fn is_alike(&self, other: &Self) -> bool {
        self.cells == other.cells && self.split == other.split
    }

    /// Whether two lines have the same style, and their widths differ by no more than a slip.
    pub fn is_nearly_alike(&self, other: &Self) -> bool {
        self.split == other.split && self.cells.abs_diff(other.cells) <= 1
    }

    /// Whether this line is part of the same grid as the neighbouring `row`.
    pub fn goes_with(&self, row: &Self) -> bool {
        match self.class {
            Class::Row | Class::Frame => true,
            Class::Spaces => row.is_bare && self.length == row.length,
            Class::Delimiters => {
                self.split == row.split && row.blank.is_none_or(|mark| mark == '?')
            }
            Class::Rule('=' | '~' | '─') => false,
            Class::Rule(mark) => {
                row.blank.is_none_or(|blank| blank == mark) && self.is_nearly_alike(row)
            }
            // A row with a few typing errors must not pass for a title or a comment.
            Class::Hashes => self.is_alike(row),
            Class::Words => self.is_alike(row) && self.is_nearly_row,
            Class::End | Class::Empty | Class::Comment | Class::Labels | Class::Grid => false,
        }
    }

    /// Whether, outside any grid, it is more than a comment or decoration.
    pub fn is_said(&self) -> bool {
        matches!(self.class, Class::Words | Class::Frame)
    }

    /// Whether it has nothing to read.
    pub fn is_gap(&self) -> bool {
        matches!(self.class, Class::Empty | Class::Spaces | Class::Delimiters)
    }

    /// Whether it is a title, a note or a comment, where it is no row.
    pub fn is_text(&self) -> bool {
        matches!(self.class, Class::Words | Class::Comment | Class::Hashes | Class::Labels)
    }

    /// Whether only its neighbours can tell if it is a row.
    pub fn is_doubtful(&self) -> bool {
        match self.class {
            Class::Spaces | Class::Delimiters | Class::Rule(_) | Class::Hashes => true,
            Class::Words => self.is_nearly_row && self.numbers.is_empty(),
            _ => false,
        }
    }
}

pub(super) fn is_bare(row: &str, alphabet: Alphabet) -> bool {
    alphabet != Alphabet::Queens
        && row.chars().all(|c| is_space(c) || alphabet.goes_with_spaces(alphabet.letter(c)))
}

pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\t'
}
