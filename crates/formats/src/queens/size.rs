//! The size of a board, as the input or the caller states it.

use takegaki_queens::complete::Instance;

use crate::error::{Fault, Parsed};

/// The words for the sizes from 4 on.
const NUMBERS: [&str; 9] =
    ["four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// An empty board of size `n`, which `place` shows, unless another size was stated.
pub(super) fn empty_board(n: usize, stated: Option<usize>, place: &str) -> Parsed<Instance> {
    match stated {
        Some(stated) if stated != n => {
            Err(Fault::at(place, format!("this board has size {n}, but {stated} was stated")))
        }
        _ => Instance::new(n).map_err(|error| Fault::at(place, error)),
    }
}

/// The size that a line such as `8`, `n = 8`, `Size: 8` or `8x8` states.
pub(super) fn stated_size(line: &str) -> Option<usize> {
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
pub(super) fn mentioned_size(line: &str) -> Option<usize> {
    let line = line.to_lowercase().replace('×', " x ");
    let words: Vec<&str> = line
        .split(|letter: char| !letter.is_alphanumeric())
        .flat_map(|word| match word.split_once('x') {
            Some((rows, columns)) if word.contains(|letter: char| letter.is_ascii_digit()) => {
                [rows, "x", columns]
            }
            _ => [word, "", ""],
        })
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
