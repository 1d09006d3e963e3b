//! puzz.link links: `slither/W/H/BODY`, where each character of the body fills one or more cells.

use takegaki_slitherlink::{Clue, Puzzle};

use super::{Genre, Kind, SHEEP, WOLF, file};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::rules::Stated;
use crate::{Document, WriteError, square};

/// The most blanks that one character stands for, and the most in `swslither`.
const LONGEST_RUN: usize = 20;
const LONGEST_RUN_WITH_ANIMALS: usize = 26;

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
    read_fields(Genre::named(without_mode(genre))?, fields)
}

/// What a link says of the rules, whatever its body.
pub(crate) fn stated_rules(query: &str) -> Stated {
    let (genre, fields) = next_field(without_options(query));
    if genre.starts_with("pzprv3") || !fields.contains('/') {
        return Stated::default();
    }
    let kind = match Genre::named(without_mode(genre)) {
        Ok(genre) => split_kind(genre, fields).0,
        Err(_) if genre.starts_with("v:") => {
            Kind { genre: Genre::Plain, warning: Some(genre), is_full: false }
        }
        Err(fault) => return Stated::refusal(fault.cause),
    };
    kind.stated_rules().and(Stated::naming(kind.genre.rules(kind.is_full)))
}

fn next_field(text: &str) -> (&str, &str) {
    text.split_once('/').unwrap_or((text, &text[text.len()..]))
}

/// Splits `[v:TEXT/][FLAGS/]W/H/BODY` before the width.
fn split_kind(genre: Genre, fields: &str) -> (Kind<'_>, &str) {
    let (first, rest) = next_field(fields);
    let (warning, fields) =
        if first.starts_with("v:") { (Some(first), rest) } else { (None, fields) };
    let (flags, rest) = next_field(fields);
    let has_flags = flags.bytes().all(|byte| byte.is_ascii_alphabetic()) && !rest.is_empty();
    let kind = Kind { genre, warning, is_full: has_flags && flags.contains('f') };
    (kind, if has_flags { rest } else { fields })
}

/// Splits `W/H/BODY` into rows, columns and body.
fn header(fields: &str) -> Parsed<(usize, usize, &str)> {
    let (width, rest) = next_field(fields);
    let (height, body) = next_field(rest);
    let height = if body.is_empty() { height.trim_end_matches(['.', ':', '?']) } else { height };
    let cols = square::dimension(width, "the board's width")?;
    Ok((square::dimension(height, "the board's height")?, cols, body.trim_end_matches('/')))
}

/// A character's first cell, and how many cells it fills. The others are blank.
fn decode(genre: Genre, code: u8) -> Option<(Clue, usize)> {
    let value = char::from(code).to_digit(36).filter(|_| !code.is_ascii_uppercase());
    match (genre, value.map(|value| value as usize)) {
        (_, None) => (code == b'.').then_some((Clue::Unknown, 1)),
        (Genre::SheepWolves, Some(SHEEP)) => Some((Clue::Sheep, 1)),
        (Genre::SheepWolves, Some(WOLF)) => Some((Clue::Wolf, 1)),
        (Genre::SheepWolves, Some(7..=9)) => None,
        (Genre::SheepWolves, Some(value @ 10..)) => Some((Clue::Blank, value - 9)),
        (_, Some(value @ 0..=14)) => Some((Clue::Count(value as u8 % 5), value / 5 + 1)),
        (_, Some(15)) => None,
        (_, Some(value)) => Some((Clue::Blank, value - 15)),
    }
}

/// The number of cells that text fills, if it can be part of a body.
pub(crate) fn cells_in(genre: Genre, body: &str) -> Option<usize> {
    body.trim_end_matches('/').bytes().map(|code| Some(decode(genre, code)?.1)).sum()
}

/// A link's genre, and how many cells its body falls short by.
pub(crate) fn missing_cells(query: &str) -> (Genre, usize) {
    let (genre, fields) = next_field(without_options(query));
    let genre = Genre::named(without_mode(genre)).unwrap_or(Genre::Plain);
    let missing = match header(split_kind(genre, fields).1) {
        Ok((rows, cols, body)) if !body.is_empty() => {
            cells_in(genre, body).map_or(0, |cells| rows.saturating_mul(cols).saturating_sub(cells))
        }
        _ => 0,
    };
    (genre, missing)
}

/// Whether what follows a full board is no more cells, but a full stop or a tail such as `/@ann`.
fn is_tail(text: &str) -> bool {
    !text.trim_start_matches('.').starts_with(|letter: char| letter.is_ascii_alphanumeric())
}

/// Reads `[v:TEXT/][FLAGS/]W/H/BODY`.
///
/// pzprjs accepts a body of any length, but writes an exact one. So any other was damaged on its
/// way, and would be solved as the wrong puzzle.
pub(crate) fn read_fields(genre: Genre, fields: &str) -> Parsed<Document> {
    let (kind, fields) = split_kind(genre, fields);
    let (rows, cols, body) = header(fields)?;
    let area = square::area(rows, cols, fields)?;
    let mut cells = Vec::with_capacity(area.min(LONGEST_RUN * body.len()));
    for (at, code) in body.bytes().enumerate() {
        if cells.len() >= area && is_tail(&body[at..]) {
            break;
        }
        let Some((clue, span)) = decode(genre, code) else {
            let found = quote(&body[at..body.ceil_char_boundary(at + 1)]);
            let cause = format!("{found} is not a code for cells in a Slitherlink link");
            return Err(Fault::at(&body[at..], cause));
        };
        if cells.len() >= area {
            let cause = cause!("link-too-long", columns = cols, rows);
            return Err(Fault::at(&body[at..], cause));
        }
        cells.push(Some(clue));
        cells.resize(cells.len() + span - 1, Some(Clue::Blank));
    }
    if !body.is_empty() && cells.len() < area {
        let cause = cause!("link-too-short", count = cells.len(), area);
        return Err(Fault::at(&body[body.len()..], cause));
    }
    cells.resize(area, Some(Clue::Blank));
    Ok(kind.document(square::puzzle(rows, cols, cells, fields)?))
}

/// Writes the link exactly as pzprjs does.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    const NAME: &str = "a puzz.link link";
    let (grid, (genre, is_full)) = (square::require_full(puzzle, NAME)?, Genre::of(puzzle, NAME)?);
    let (name, flag) = (genre.name(), if is_full { "f/" } else { "" });
    let mut link = format!("https://puzz.link/p?{name}/{flag}{}/{}/", grid.cols(), grid.rows());
    // Runs end at `z`, and a number takes in the blanks after it unless there are animals.
    let (longest, absorbed) = match genre {
        Genre::SheepWolves => (LONGEST_RUN_WITH_ANIMALS, 0),
        _ => (LONGEST_RUN, 2),
    };
    let mut rest = puzzle.clues();
    while let Some(&clue) = rest.first() {
        let next_clue = rest[1..].iter().take(longest).position(|&clue| clue != Clue::Blank);
        let (value, span) = match clue {
            Clue::Count(count) => {
                let blanks = next_clue.unwrap_or(absorbed).min(absorbed);
                (Some(usize::from(count) + 5 * blanks), 1 + blanks)
            }
            Clue::Blank => {
                let run = next_clue.map_or(rest.len(), |blanks| 1 + blanks).min(longest);
                (Some(35 - longest + run), run)
            }
            Clue::Sheep => (Some(SHEEP), 1),
            Clue::Wolf => (Some(WOLF), 1),
            Clue::Unknown => (None, 1),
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
