//! Rows of only cells that are not blank, and spaces, where a space may be a blank, a separator or an indent.

use super::line::is_space;
use super::row::require_room;
use super::{ADD_SIZE, Alphabet, Row, Size};
use crate::error::{Fault, Parsed};

/// So many digits do not fall in every other column by chance.
const MANY_DIGITS: usize = 8;

/// What the spaces are.
enum Spacing {
    /// None is a blank.
    Separators,
    /// There is a cell at every `step` characters from `start`.
    Blanks {
        start: usize,
        step: usize,
        cols: usize,
    },
    Unclear,
}

/// The character columns of a line's digits.
fn digits(line: &str) -> impl Iterator<Item = usize> {
    line.chars().enumerate().filter(|&(_, letter)| !is_space(letter)).map(|(place, _)| place)
}

fn spacing(lines: &[&str], alphabet: Alphabet, size: Option<Size>) -> Spacing {
    let all = |test: &dyn Fn(&str) -> bool| lines.iter().all(|line| test(line));
    let places = || lines.iter().flat_map(|line| digits(line));
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let parity = places().next().unwrap_or(0) % 2;
    let stated = size.and_then(|size| size.other(lines.len()));
    let fits = |cols| size.map_or(lines.len() == cols, |_| stated == Some(cols));

    let is_even = all(&|line| line.chars().count() == longest);
    let is_alternate = places().all(|place| place % 2 == parity);
    let is_packed = all(&|line| !line.trim().contains(is_space));
    let is_separated = all(&|line| line.split_whitespace().all(|word| word.chars().count() == 1));
    // Every row has its digits in the same places, as when every cell has a clue.
    let is_full = all(&|line| digits(line).eq(digits(lines[0]))) && (is_packed || is_separated);
    // No row shows a blank, so a short one more likely lacks a cell.
    let is_plain = all(&|line| line.starts_with(|letter| !is_space(letter)))
        && (is_packed || (is_separated && all(&|line| !line.trim().contains("  "))));
    let is_flush = [0, longest.saturating_sub(1)].iter().all(|&end| places().any(|at| at == end));

    let packed = |cols| Spacing::Blanks { start: 0, step: 1, cols };
    let spaced_cols = (longest + 1 - parity) / 2;
    let is_spaced_flush = [0, spaced_cols.saturating_sub(1)]
        .iter()
        .all(|&end| places().any(|at| at == parity + 2 * end));
    // A picture has any outline and need not reach its sides, so its rows are as they are typed.
    let is_picture = alphabet == Alphabet::Stencil && size.is_none();
    let is_mask = || all(&|line| line.chars().all(|letter| "01 ".contains(letter)));
    match stated {
        _ if is_picture && is_mask() && !all(&|line| !line.contains('0')) => Spacing::Separators,
        _ if is_picture && (!is_alternate || is_packed) => packed(longest),
        _ if is_picture && !is_full => Spacing::Unclear,
        _ if is_full && stated != Some(longest) && places().next().is_some() => Spacing::Separators,
        _ if is_plain && !is_even => Spacing::Separators,
        _ if fits(longest) => packed(longest),
        _ if is_alternate && fits(spaced_cols) => {
            Spacing::Blanks { start: parity, step: 2, cols: spaced_cols }
        }
        // An editor may have trimmed the spaces of an empty last column.
        Some(cols) if cols == longest + 1 && !is_alternate => packed(cols),
        _ if is_even && is_flush && !is_alternate => packed(longest),
        _ if is_even && is_alternate && is_spaced_flush && places().count() >= MANY_DIGITS => {
            Spacing::Blanks { start: parity, step: 2, cols: spaced_cols }
        }
        _ => Spacing::Unclear,
    }
}

/// Cuts such rows into cells. `None` means that no space is a blank.
pub(super) fn cut<'a>(
    lines: &[&'a str],
    alphabet: Alphabet,
    size: Option<Size>,
) -> Parsed<Option<Vec<Row<'a>>>> {
    let (start, step, cols) = match spacing(lines, alphabet, size) {
        Spacing::Separators => return Ok(None),
        Spacing::Blanks { start, step, cols } => (start, step, cols),
        Spacing::Unclear => {
            let doubt = "with spaces for blanks, the columns are unclear";
            let first = lines.iter().find(|line| !line.is_empty()).unwrap_or(&lines[0]);
            return Err(Fault::ambiguous(
                first,
                doubt,
                format!("write '.' for a blank, or {ADD_SIZE}"),
            ));
        }
    };
    require_room(lines.len().saturating_mul(cols), alphabet, lines[0])?;
    let cut = |&line: &&'a str| {
        let letters = line.char_indices().map(|(at, letter)| &line[at..at + letter.len_utf8()]);
        let mut row = Row::new(line, letters.skip(start).step_by(step).map(str::trim), alphabet);
        row.pad(cols);
        row
    };
    Ok(Some(lines.iter().map(cut).collect()))
}
