//! Rows of only digits and spaces, where a space may be a blank, a separator or an indent.

use super::ADD_SIZE;
use super::cell::Token;
use super::line::is_space;
use super::size::Size;
use super::table::Row;
use crate::error::{Fault, Parsed};

/// Cuts such rows into cells. `None` means that no space is a blank.
pub(super) fn cut<'a>(lines: &[&'a str], size: Option<Size>) -> Parsed<Option<Vec<Row<'a>>>> {
    let digits = |line: &'a str| {
        line.chars().enumerate().filter(|&(_, letter)| !is_space(letter)).map(|(place, _)| place)
    };
    let lengths = lines.iter().map(|line| line.chars().count());
    let longest = lengths.clone().max().unwrap_or(0);
    let is_even = lengths.clone().all(|length| length == longest);
    let fits = |cols| size.map_or(lines.len() == cols, |size| size.allows(lines.len(), cols));

    let indent = digits(lines[0]).next();
    let first = indent.unwrap_or(0);
    let count = digits(lines[0]).count();
    let has_gaps = |line: &&str| line.trim().contains(is_space);
    let is_alternate =
        lines.iter().flat_map(|line| digits(line)).all(|place| place % 2 == first % 2);
    let is_full = count > 0 && lines.iter().all(|line| digits(line).eq(digits(lines[0])));
    let is_separated =
        lines.iter().all(|line| line.split_whitespace().all(|word| word.chars().count() == 1));
    let is_listed = is_separated
        && lines.iter().all(|line| !line.trim().contains("  ") && !line.starts_with(is_space));
    let has_spaces = lines.iter().any(|line| line.starts_with(is_space) || has_gaps(line));

    let (start, step, cols) = if is_full
        && (is_separated || !has_gaps(&lines[0]))
        && (fits(count) || !fits(longest))
    {
        return Ok(None);
    } else if fits(longest) && (has_spaces || is_even) {
        (0, 1, longest)
    } else if is_alternate && has_spaces && !is_listed && fits((longest + 1 - first % 2) / 2) {
        (first % 2, 2, (longest + 1 - first % 2) / 2)
    } else if !is_even && (is_listed || !has_spaces) {
        // Rows of unequal length with no blank inside: one of them lacks a cell.
        return Ok(None);
    } else if let Some(cols) = size
        .and_then(|size| size.other(lines.len()))
        .filter(|&cols| cols >= longest && !is_alternate)
    {
        (0, 1, cols)
    } else if is_even
        && !is_alternate
        && [0, longest - 1]
            .iter()
            .all(|&end| lines.iter().any(|line| digits(line).any(|place| place == end)))
    {
        (0, 1, longest)
    } else {
        let cause = format!(
            "with spaces for blanks, the columns are unclear: write '.' for a blank, or {ADD_SIZE}"
        );
        return Err(Fault::at(lines[0], cause));
    };
    let cut = |&line: &&'a str| {
        let letters = line.char_indices().map(|(at, letter)| &line[at..at + letter.len_utf8()]);
        let cells = letters.skip(start).step_by(step).chain(std::iter::repeat(&line[line.len()..]));
        Row { line, cells: cells.take(cols).map(|cell| (cell, Token::of(cell.trim()))).collect() }
    };
    crate::square::area(lines.len(), cols, lines[0])?;
    Ok(Some(lines.iter().map(cut).collect()))
}
