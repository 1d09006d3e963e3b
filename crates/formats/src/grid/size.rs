//! Size lines. People write them in either order, so the rows decide which number is which.

use std::fmt;

use super::ADD_SIZE;
use crate::error::{Fault, Parsed, counted};

const WORDS: [&str; 11] = [
    "size",
    "grid",
    "rows",
    "row",
    "cols",
    "col",
    "columns",
    "width",
    "height",
    "by",
    "dimensions",
];

/// The most bytes in a size line.
const LONGEST: usize = 48;

/// The one or two numbers of a line such as `7`, `7 5`, `7x5` or `size: 7 by 5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Numbers {
    #[default]
    None,
    One(usize),
    Two(usize, usize),
}

impl Numbers {
    pub fn of(line: &str) -> Self {
        // Most rows have a dot, and no size has.
        if line.bytes().any(|byte| byte == b'.') {
            return Self::None;
        }
        // A spreadsheet pads the line to the width of the grid.
        let line = line.trim_start().trim_end_matches([',', ';', ':', '\t', ' ']);
        let line = line.trim_matches('"');
        if line.len() > LONGEST {
            return Self::None;
        }
        let is_worded =
            line.contains(|letter: char| letter.is_ascii_alphabetic() && !"xX".contains(letter));
        let is_separator = |letter: char| ",;:=xX×*\t".contains(letter);
        // With a colon, it is a time.
        let is_plain = line.matches(is_separator).nth(1).is_none()
            && !line.contains(':')
            && line.starts_with(|letter: char| letter.is_ascii_digit())
            && line.ends_with(|letter: char| letter.is_ascii_digit());
        if !is_plain && !is_worded {
            return Self::None;
        }
        let words = line.split(|letter| letter == ' ' || is_separator(letter));
        let mut numbers = Self::None;
        for word in words.filter(|word| !word.is_empty()) {
            let is_number = word.len() <= 7 && word.starts_with(|c| matches!(c, '1'..='9'));
            numbers = match (numbers, word.parse().ok().filter(|_| is_number)) {
                (Self::None, Some(first)) => Self::One(first),
                (Self::One(first), Some(second)) => Self::Two(first, second),
                _ if WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)) => numbers,
                _ => return Self::None,
            };
        }
        numbers
    }

    pub fn any(self, test: impl Fn(usize) -> bool) -> bool {
        match self {
            Self::None => false,
            Self::One(a) => test(a),
            Self::Two(a, b) => test(a) || test(b),
        }
    }

    pub fn is_empty(self) -> bool {
        self == Self::None
    }
}

/// What a puzzle's size line says, and which line that is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub sides: [usize; 2],
    pub line: usize,
}

impl Size {
    /// The other side, if this is one of them.
    pub fn other(self, side: usize) -> Option<usize> {
        let [a, b] = self.sides;
        (side == a).then_some(b).or((side == b).then_some(a))
    }

    pub fn allows(self, rows: usize, cols: usize) -> bool {
        self.other(rows) == Some(cols)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {}", self.sides[0], self.sides[1])
    }
}

/// A grid must have its stated size. Without one, only a square settles a doubt.
pub(crate) fn require_shape(
    (rows, cols): (usize, usize),
    lines: &[&str],
    size: Option<Size>,
    doubt: Option<(&str, &str)>,
) -> Parsed<()> {
    match (size, doubt) {
        (Some(size), _) if !size.allows(rows, cols) => {
            let found = format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
            let cause = format!("the size is given as {size}, but the grid has {found}");
            Err(Fault::at(lines[size.line], cause))
        }
        (None, Some((place, doubt))) if rows != cols => {
            Err(Fault::ambiguous(place, doubt, ADD_SIZE))
        }
        _ => Ok(()),
    }
}
