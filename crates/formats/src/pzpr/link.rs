//! puzz.link links: `slither/W/H/BODY`, where each character of the body fills one or more cells.

use takegaki_slitherlink::{Clue, Puzzle};

use super::{FULL, file, require_plain, require_slitherlink};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::{Document, WriteError, square};

/// The most blanks that one character stands for.
const LONGEST_RUN: usize = 20;

/// Whether text is a link without its address. A path such as `slither/5/a.txt` is not.
pub(crate) fn is_bare(text: &str) -> bool {
    let mut fields = text.split('/');
    let genre = without_mode(fields.next().unwrap_or_default());
    let mut size = fields.skip_while(|field| field.starts_with("v:") || *field == "f");
    let mut has_number = || size.next().is_some_and(|field| field.parse::<u64>().is_ok());
    (genre.ends_with("slither") || genre == "slitherlink") && has_number() && has_number()
}

fn without_mode(genre: &str) -> &str {
    genre.trim_end_matches("_edit").trim_end_matches("_play")
}

/// Drops the page's `key=value&` options, and those that sites append for tracking.
fn without_options(query: &str) -> &str {
    let mut rest = query;
    while let Some((_, after)) = rest.split_once('&').filter(|(option, _)| !option.contains('/')) {
        rest = after;
    }
    if rest.contains("pzprv3") { rest } else { rest.split(['&', '#']).next().unwrap_or(rest) }
}

/// Reads the part of a link that follows the `?`.
pub(crate) fn read(query: &str, marks: Marks) -> Parsed<Document> {
    let query = without_options(query);
    if query.starts_with("pzprv3") || query.starts_with("v:") {
        return file::read(query, marks);
    }
    let (genre, fields) = next_field(query);
    require_slitherlink(without_mode(genre))?;
    read_fields(fields).map(Document::new)
}

/// The refusal of a link that is of another genre or has a variant's flag, whatever its body.
pub(crate) fn other_rules(query: &str) -> Option<Fault> {
    let (genre, fields) = next_field(without_options(query));
    if genre.starts_with("pzprv3") || !fields.contains('/') {
        return None;
    }
    require_plain(genre)
        .and_then(|()| require_slitherlink(without_mode(genre)))
        .and_then(|()| without_flags(fields))
        .err()
}

fn next_field(text: &str) -> (&str, &str) {
    text.split_once('/').unwrap_or((text, &text[text.len()..]))
}

/// Drops the flags from `[FLAGS/]W/H/BODY`, unless they change the rules.
fn without_flags(fields: &str) -> Parsed<&str> {
    let (flags, rest) = next_field(fields);
    require_plain(flags)?;
    if !flags.bytes().all(|byte| byte.is_ascii_alphabetic()) || rest.is_empty() {
        return Ok(fields);
    }
    if flags.contains('f') { Err(Fault::variant(flags, FULL)) } else { Ok(rest) }
}

/// Splits `[FLAGS/]W/H/BODY` into rows, columns and body.
fn header(fields: &str) -> Parsed<(usize, usize, &str)> {
    let (width, rest) = next_field(without_flags(fields)?);
    let (height, body) = next_field(rest);
    let height = if body.is_empty() { height.trim_end_matches(['.', ':', '?']) } else { height };
    let cols = square::dimension(width, "the board's width")?;
    Ok((square::dimension(height, "the board's height")?, cols, body.trim_end_matches('/')))
}

/// A character's first cell, and how many cells it fills. The others are blank.
fn decode(code: u8) -> Option<(Clue, usize)> {
    let value = char::from(code).to_digit(36).filter(|_| !code.is_ascii_uppercase());
    match value {
        Some(value @ 0..=14) => Some((Clue::Count(value as u8 % 5), value as usize / 5 + 1)),
        Some(value @ 16..) => Some((Clue::Blank, value as usize - 15)),
        _ => (code == b'.').then_some((Clue::Unknown, 1)),
    }
}

/// The number of cells that text fills, if it can be part of a body.
pub(crate) fn cells_in(body: &str) -> Option<usize> {
    body.trim_end_matches('/').bytes().map(|code| Some(decode(code)?.1)).sum()
}

/// How many cells a link's body falls short by.
pub(crate) fn missing_cells(query: &str) -> usize {
    match header(next_field(without_options(query)).1) {
        Ok((rows, cols, body)) if !body.is_empty() => {
            cells_in(body).map_or(0, |cells| rows.saturating_mul(cols).saturating_sub(cells))
        }
        _ => 0,
    }
}

/// Whether what follows a full board is no more cells, but a full stop or a tail such as `/@ann`.
fn is_tail(text: &str) -> bool {
    !text.trim_start_matches('.').starts_with(|letter: char| letter.is_ascii_alphanumeric())
}

/// Reads `[FLAGS/]W/H/BODY`.
///
/// pzprjs accepts a body of any length, but writes an exact one. So any other was damaged on its
/// way, and would be solved as the wrong puzzle.
pub(crate) fn read_fields(fields: &str) -> Parsed<Puzzle> {
    let (rows, cols, body) = header(fields)?;
    let area = square::area(rows, cols, fields)?;
    let mut cells = Vec::with_capacity(area.min(LONGEST_RUN * body.len()));
    for (at, code) in body.bytes().enumerate() {
        if cells.len() >= area && is_tail(&body[at..]) {
            break;
        }
        let Some((clue, span)) = decode(code) else {
            let found = quote(&body[at..body.ceil_char_boundary(at + 1)]);
            let cause = format!("{found} is not a code for cells in a Slitherlink link");
            return Err(Fault::at(&body[at..], cause));
        };
        if cells.len() >= area {
            let cause = format!("the link is too long: its {cols}x{rows} board is full here");
            return Err(Fault::at(&body[at..], cause));
        }
        cells.push(Some(clue));
        cells.resize(cells.len() + span - 1, Some(Clue::Blank));
    }
    if !body.is_empty() && cells.len() < area {
        let cause = format!("the link is cut short: it fills {} of {area} cells", cells.len());
        return Err(Fault::at(&body[body.len()..], cause));
    }
    cells.resize(area, Some(Clue::Blank));
    square::puzzle(rows, cols, cells, fields)
}

/// Writes the link exactly as pzprjs does.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let grid = square::require_full(puzzle, "a puzz.link link")?;
    let mut link = format!("https://puzz.link/p?slither/{}/{}/", grid.cols(), grid.rows());
    let mut rest = puzzle.clues();
    while let Some(&clue) = rest.first() {
        let next_clue = rest[1..].iter().take(LONGEST_RUN).position(|&clue| clue != Clue::Blank);
        let (value, span) = match clue {
            Clue::Count(count) => {
                let blanks = next_clue.unwrap_or(2).min(2);
                (Some(usize::from(count) + 5 * blanks), 1 + blanks)
            }
            Clue::Blank => {
                let run = next_clue.map_or(rest.len(), |blanks| 1 + blanks).min(LONGEST_RUN);
                (Some(15 + run), run)
            }
            Clue::Unknown | Clue::Sheep | Clue::Wolf => (None, 1),
        };
        link.push(value.and_then(|value| char::from_digit(value as u32, 36)).unwrap_or('.'));
        rest = rest.get(span..).unwrap_or_default();
    }
    // Otherwise the dot would be taken for the end of a sentence.
    if link.ends_with('.') {
        link.push('/');
    }
    Ok(link)
}
