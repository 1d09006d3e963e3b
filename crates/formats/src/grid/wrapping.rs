//! Takes off a line what is plainly no cell, whatever the lines round it are.

use super::cell::{self, is_delimiter, unquote};
use super::{Alphabet, frame, labels};

const FENCE: &str = "```";

/// A line without the quote marks of a mail, or the backticks of Markdown. A fence that has no row
/// on its line is kept.
pub(crate) fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let code = line.trim();
    if !code.starts_with('`') && !code.ends_with('`') {
        return line;
    }
    let inside = line.trim_end().trim_matches('`');
    let is_language = inside.trim().chars().all(|letter| letter.is_ascii_lowercase());
    if code.starts_with(FENCE) && is_language { line } else { inside.trim_start_matches('`') }
}

/// Whether a line starts as a comment does. With `#`, it may still be a row.
pub(crate) fn is_comment(line: &str) -> bool {
    // In `Given lines: 0-1`, the edge is no row of three cells.
    let starts_as =
        |label: &str| line.get(..label.len()).is_some_and(|it| it.eq_ignore_ascii_case(label));
    ["#", "//", FENCE, "given lines", "given crosses"].into_iter().any(starts_as)
        && !cell::starts_with_error(line)
}

/// A line without the comment at its end. `#` followed by cells is a cell instead.
pub(crate) fn without_comment(line: &str, alphabet: Alphabet) -> &str {
    let Some(start) = line.bytes().position(|byte| matches!(byte, b'#' | b'/')) else {
        return line;
    };
    if let Some(slashes) =
        line[start..].find("//").filter(|&at| at == 0 || alphabet != Alphabet::Clues)
    {
        return line[..start + slashes].trim_end();
    }
    let (row, rest) = line.split_at(start);
    let is_comment = alphabet != Alphabet::Stencil
        && rest.starts_with('#')
        && !row.ends_with([',', ';'])
        && !cell::starts_with_error(rest)
        && match row.ends_with(char::is_whitespace) && !row.trim().is_empty() {
            true => rest.contains(|letter| cell::is_foreign(letter, alphabet)),
            false => cell::has_words(rest, alphabet),
        };
    if is_comment { row.trim_end() } else { line }
}

/// A line without its comment, its label, and the bars of a frame or the brackets of a list.
pub(crate) fn content(line: &str, alphabet: Alphabet) -> &str {
    if cell::is_plain_word(line) {
        return line;
    }
    let line = without_comment(line, alphabet);
    let row = labels::split_label(line, alphabet).map_or(line, |(_, row)| row);
    frame::inside(row).or_else(|| list_item(row)).unwrap_or(row)
}

/// A row of a list in a program, such as `[2, -1, 3],` or `"2.3",`.
fn list_item(line: &str) -> Option<&str> {
    let item = line.trim().trim_end_matches([',', ';']);
    let row = match item.find('[') {
        Some(start) if is_assignment(&item[..start]) => item[start..].trim_start_matches('['),
        _ => item,
    };
    let row = row.trim_end_matches(']').trim_end_matches(',');
    let is_string = unquote(row).len() + 2 == row.len() && !row.contains(is_delimiter);
    let is_row = is_string && unquote(row).chars().nth(2).is_some() && line.len() < row.len() + 24;
    let is_bracketed = item.ends_with(']') && item.contains('[') && row.len() + 2 <= item.len();
    // `[3]` and `[size]` are headings.
    let has_cells = row.trim().contains([',', ' ']);
    (is_row && !line.trim().ends_with(",,") || is_bracketed && has_cells).then_some(row)
}

/// Whether a text is nothing, or such as `grid = `.
fn is_assignment(text: &str) -> bool {
    text.is_empty() || text.trim_end().ends_with('=')
}

/// The rows of a grid that stands on one line: `["3.", ".2"]`, `[[3, -1], [-1, 2]]` or `3../.2./..1`.
pub(crate) fn rows_in_line(line: &str, alphabet: Alphabet) -> Option<Vec<&str>> {
    let line = line.trim();
    let rows: Vec<&str> = if line.contains('/') {
        line.split('/').map(str::trim).collect()
    } else {
        let (name, list) = line.split_once('[')?;
        let list = list.trim_end_matches([',', ';']).strip_suffix(']')?.trim();
        match list.strip_prefix('[') {
            _ if !is_assignment(name) => return None,
            Some(lists) => {
                lists.split('[').map(|row| row.trim_end_matches([']', ',', ' '])).collect()
            }
            None if list.starts_with(['"', '\'']) => list.split(',').map(str::trim).collect(),
            None => return None,
        }
    };
    let width = |row: &str| super::Split::of(row, alphabet).cells(row).count();
    let is_cells = |row: &&str| {
        super::Split::of(row, alphabet).cells(row).all(|cell| alphabet.token(cell).is_valid())
    };
    // A date or a fraction has slashes too, and a row may be a list of strings.
    let is_grid = match line.contains('/') {
        true => rows.len() > 2 && rows.iter().all(|row| width(row) > 2 && is_cells(row)),
        false => {
            rows.len() > 1
                && rows.iter().all(|row| width(row) > 1)
                && rows.iter().any(is_cells)
                && !rows.iter().any(|row| alphabet.token(unquote(row)) == super::Token::Blank('-'))
        }
    };
    is_grid.then_some(rows)
}

/// The rows of a square grid that stands on one line with spaces between them, such as
/// `.Q.. ...Q Q... ..Q.`.
pub(crate) fn words_as_rows(line: &str) -> Option<Vec<&str>> {
    let side = line.split_whitespace().next()?.chars().count();
    let rows = line.split_whitespace();
    let is_square = side > 3 && rows.clone().all(|row| row.chars().count() == side);
    (is_square && rows.clone().count() == side).then(|| rows.collect())
}
