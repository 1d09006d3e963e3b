//! Answers that are typed rows of 1 for inside and 0 for outside.

use super::{Found, Written, end_of};

pub(super) fn find(text: &str) -> Vec<Found> {
    let (mut found, mut rows, mut end) = (Vec::new(), Vec::new(), 0);
    // Empty rows and a table's rules may lie between the rows.
    let is_filler =
        |line: &&str| line.chars().all(|letter| is_separator(letter) || "-:".contains(letter));
    for line in text.split('\n').filter(|line| !is_filler(line)) {
        if let Some(row) = cells(line) {
            end = end_of(line.trim_end_matches(is_separator), text);
            rows.push(row);
        } else if !rows.is_empty() {
            found.push((end, Written::Rows(std::mem::take(&mut rows))));
        }
    }
    found.extend((!rows.is_empty()).then_some((end, Written::Rows(rows))));
    found
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;|[]\"'".contains(letter)
}

/// The cells of a line, if it is such a row.
pub(super) fn cells(line: &str) -> Option<Vec<bool>> {
    let cell = |letter| matches!(letter, '0' | '1').then_some(letter == '1');
    let cells: Option<Vec<_>> = line.chars().filter(|&it| !is_separator(it)).map(cell).collect();
    cells.filter(|cells| !cells.is_empty())
}
