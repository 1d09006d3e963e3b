//! Queens in chess notation: `a1 c5`, with `a1` at the bottom left.

use std::collections::HashSet;

use takegaki_queens::Square;
use takegaki_queens::complete::Instance;

use super::size::empty_board;
use crate::error::{Fault, Parsed, quote};
use crate::grid::wrapping;

/// The size when none is stated.
pub(super) const CHESSBOARD: usize = 8;
/// The letters of a file on the largest board.
const LONGEST_FILE: usize = 5;
/// From this size on, `Qa1` is the file `qa` and not a queen on `a1`.
const HAS_FILE_QA: usize = 17 * 26 + 1;

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;\"'[]()♛♕".contains(letter);
    let is_filler = |word: &str| {
        ["", "queens", "queens:", "given:", "and"]
            .iter()
            .any(|filler| word.eq_ignore_ascii_case(filler))
    };
    let lines = text.lines().map(wrapping::unquoted).map(without_comment);
    lines.flat_map(move |line| line.split(is_gap)).filter(move |word| !is_filler(word))
}

fn without_comment(line: &str) -> &str {
    let starts = [" #", "\t#", " //", "\t//"].into_iter().filter_map(|start| line.find(start));
    &line[..starts.min().unwrap_or(line.len())]
}

/// The letters and the digits of a square's name.
pub(super) fn split(word: &str) -> Option<(&str, &str)> {
    let (file, rank) = word.split_at(word.find(|letter: char| !letter.is_ascii_alphabetic())?);
    let is_name =
        (1..=LONGEST_FILE).contains(&file.len()) && rank.bytes().all(|b| b.is_ascii_digit());
    is_name.then_some((file, rank))
}

/// The squares of a line, if they are at least half its words: the rest are then slips, not a title.
pub(super) fn count(line: &str) -> Option<usize> {
    // This spares cutting each row of a board into words.
    let is_in_name = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    if !line.as_bytes().windows(2).any(is_in_name) {
        return None;
    }
    let squares = words(line).filter_map(split).count();
    Some(squares).filter(|_| squares > 0 && 2 * squares >= words(line).count())
}

/// Whether a line is squares, even if it also passes for a row, as `q5` and `x10 Qa1` do.
pub(super) fn outranks_row(line: &str) -> bool {
    count(line).is_some_and(|squares| line.contains(['0', '1']) || words(line).count() == squares)
}

/// Whether a line that is mostly words seems to give a queen, which would be lost in a title.
pub(super) fn is_attempt(line: &str) -> bool {
    let is_chess = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'9', ..]);
    let word = line.trim();
    let is_garbled = word.len() <= 4
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.contains(|letter: char| letter.is_ascii_digit());
    is_garbled || words(line).any(|word| is_chess(word) && split(word).is_some())
}

pub(super) fn read(text: &str, size: Option<usize>) -> Parsed<Instance> {
    // What the commands print is a whole board. From 4 on, its squares show its size.
    let count = words(text).count();
    let whole = (size.is_none() && count > 3).then(|| place(text, Some(count)).ok()).flatten();
    whole.filter(has_one_on_each_line).map_or_else(|| place(text, size), Ok)
}

fn has_one_on_each_line(instance: &Instance) -> bool {
    let lines =
        |line: fn(&Square) -> u32| instance.queens().iter().map(line).collect::<HashSet<_>>().len();
    [lines(|queen| queen.row), lines(|queen| queen.column)] == [instance.n(); 2]
}

fn place(text: &str, size: Option<usize>) -> Parsed<Instance> {
    let n = size.unwrap_or(CHESSBOARD);
    let mut instance = empty_board(n, None, text)?;
    for word in words(text) {
        let Some((file, rank)) = split(word) else {
            let cause = format!("expected a square such as c5, found {}", quote(word));
            return Err(Fault::at(word, cause));
        };
        let has_piece = file.len() > 1 && file.starts_with('Q') && n < HAS_FILE_QA;
        let letters = file.bytes().skip(has_piece.into()).map(|letter| letter.to_ascii_lowercase());
        let column = letters.fold(0, |sum, letter| 26 * sum + u32::from(letter - b'a' + 1)) - 1;
        let rank = rank.parse().ok().filter(|rank| (1..=n).contains(rank));
        let square = rank.map(|rank| Square::new((n - rank) as u32, column));
        if square.is_none_or(|square| instance.add_queen(square).is_err()) {
            let advice = if size.is_none() {
                "; give another size with --size, or on a line such as 'n = 10'"
            } else {
                ""
            };
            let cause = format!("{} is off the {n} by {n} board{advice}", quote(word));
            return Err(Fault::at(word, cause));
        }
    }
    Ok(instance)
}

/// Whether a command's argument is a list of squares, and not the name of a file.
pub fn is_squares(argument: &str) -> bool {
    // A longer word before a number, such as `board1`, is far more likely to be a file.
    let is_short = |word: &str| split(word).is_some_and(|(file, _)| file.len() <= 3);
    words(argument).any(is_short) && count(argument).is_some()
}
