//! Reads N-Queens completion problems: JSON, boards of `Q` and `.`, squares such as `a1 c5`, and
//! columns such as `2 4 1 3`.
//!
//! ```
//! use takegaki_formats::queens::Problems;
//!
//! let problem = Problems::new("a1 c5".as_bytes(), None).next().unwrap()?;
//! assert_eq!((problem.instance.n(), problem.instance.queens().len()), (8, 2));
//! # Ok::<(), takegaki_formats::ReadError>(())
//! ```

pub(crate) mod board;
pub(crate) mod columns;
pub(crate) mod json;
pub(crate) mod squares;

use takegaki_queens::complete::Instance;

use crate::Id;
use crate::error::{Fault, Parsed};
pub use crate::records::queens::Problems;

/// The words for the sizes from 4 on.
const NUMBERS: [&str; 9] =
    ["four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// One entry of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The board to complete.
    pub instance: Instance,
    /// The caller's own label, which results repeat.
    pub id: Option<Id>,
    /// The line of the input where it starts, from 1.
    pub line: usize,
}

/// Whether a command's argument is a list of squares, and not the name of a file.
pub fn is_squares(argument: &str) -> bool {
    // A longer word before a number, such as `board1`, is far more likely to be a file.
    let is_short = |word: &str| squares::split(word).is_some_and(|(file, _)| file.len() <= 3);
    squares::words(argument).any(is_short) && squares::count(argument).is_some()
}

/// An empty board of size `n`, which `place` shows, unless another size was stated.
fn empty_board(n: usize, stated: Option<usize>, place: &str) -> Parsed<Instance> {
    match stated {
        Some(stated) if stated != n => {
            Err(Fault::at(place, format!("this board has size {n}, but {stated} was stated")))
        }
        _ => Instance::new(n).map_err(|error| Fault::at(place, error)),
    }
}

/// The size that a line such as `8`, `n = 8`, `Size: 8` or `8x8` states.
pub(crate) fn stated_size(line: &str) -> Option<usize> {
    let line = line.trim_matches(|letter: char| letter.is_whitespace() || ",;\"".contains(letter));
    if line.len() > 40 {
        return None;
    }
    let line = line.to_lowercase();
    let named = ["n", "size"].into_iter().find_map(|name| line.strip_prefix(name));
    // Without a separator, `n8` is a square.
    let named = named.filter(|rest| rest.starts_with([' ', '=', ':']));
    let value = named.map_or(&*line, |rest| rest.trim_start_matches([' ', '=', ':']));
    let (rows, columns) = value
        .split_once(['x', '×'])
        .or(value.split_once(' ').filter(|(side, _)| *side != "0" && *side != "1"))
        .unwrap_or((value, value));
    // On its own, `0100` or `1000` is a row of a board.
    let is_row = line.len() > 2 && line.bytes().all(|digit| b"01".contains(&digit));
    rows.trim().parse().ok().filter(|&n| columns.trim().parse() == Ok(n) && !is_row)
}

/// A size that a title seems to give, as in `Board size: 10`, `A 10x10 board` or `10 queens`.
pub(crate) fn mentioned_size(line: &str) -> Option<usize> {
    let line = line.to_lowercase().replace('×', "x").replace('x', " x ").replace("si x ", "six");
    let words: Vec<&str> = line
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    (0..words.len()).find_map(|start| match words[start..] {
        ["n" | "size", n, ..] | ["board", "of", n, ..] => n.parse().ok(),
        [n, "queens", ..] => {
            n.parse().ok().or_else(|| Some(4 + NUMBERS.iter().position(|&it| it == n)?))
        }
        [rows, "x" | "by", columns, ..] if rows == columns => rows.parse().ok(),
        _ => None,
    })
}
