//! The column of each row's queen, from the top: `2 4 1 3`.

use takegaki_queens::Square;
use takegaki_queens::complete::Instance;

use super::size::empty_board;
use crate::error::{Fault, Parsed, quote};

/// Fewer numbers may be a size.
const LEAST: usize = 3;

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let list = line.split('#').next().unwrap_or(line);
    list.split([' ', '\t', ',', ';', '[', ']', '(', ')']).filter(|word| !word.is_empty())
}

/// Whether a line is such a list, and no row of 0s and 1s, with or without its label.
pub(super) fn is_list(line: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words = words(line);
    let first = words.clone().next();
    let is_column = |word: &str| !word.bytes().all(|byte| b"01".contains(&byte)) || word == "10";
    words.clone().all(is_number)
        && words.clone().nth(LEAST - 1).is_some()
        && words.filter(|&word| Some(word) != first).any(is_column)
}

/// Columns are counted from 1, or from 0 if the list has every column from 0 on.
pub(super) fn read(text: &str, size: Option<usize>) -> Parsed<Instance> {
    let n = words(text).count();
    let mut instance = empty_board(n, size, text)?;
    let column = |word: &str| word.parse::<usize>().unwrap_or(usize::MAX);
    let mut is_taken = vec![false; n];
    words(text)
        .for_each(|word| is_taken.get_mut(column(word)).into_iter().for_each(|it| *it = true));
    let first = usize::from(is_taken.contains(&false));
    for (row, word) in (0..).zip(words(text)) {
        let Some(column) = column(word).checked_sub(first).filter(|&column| column < n) else {
            let cause = format!(
                "expected a column from 1 to {n} for each of the {n} rows, found {}",
                quote(word)
            );
            return Err(Fault::at(word, cause));
        };
        instance.add_queen(Square::new(row, column as u32)).expect("it is on the board");
    }
    Ok(instance)
}
