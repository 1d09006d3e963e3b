//! Reads a typed puzzle by its outline.

use takegaki_slitherlink::{Clue, Position, Puzzle};

use super::cell::Token;
use super::line::{Class, Line};
use super::outline::{GAP, Outline};
use super::table::Table;
use super::{ADD_SIZE, UNKNOWN_NOTE, cell, drawing};
use crate::document::Marks;

use crate::error::{Fault, Parsed, counted, quote};
use crate::{Document, link};

pub(crate) fn read(text: &str, outline: &Outline, marks: Marks) -> Parsed<Document> {
    let lines: Vec<_> = text.split('\n').collect();
    let heading = &lines[..outline.grid.start];
    if let Some((line, doubt)) = outline.doubt {
        return Err(Fault::at(lines[line], format!("{doubt}: {ADD_SIZE}")));
    }
    let (puzzle, mut position) = if outline.is_drawing {
        drawn(&lines, outline, marks)?
    } else {
        let has_unknowns = heading.iter().any(|line| line.trim() == UNKNOWN_NOTE);
        let unknown = if has_unknowns { Clue::Unknown } else { Clue::Blank };
        (table(&lines, outline)?.puzzle(unknown)?, Position::default())
    };
    if let (Some(starts), Marks::Read) = (outline.edges, marks) {
        position = super::marks::read(&lines, starts, puzzle.board())?;
    }
    let [title, author, source] = credits(heading);
    Ok(Document { position, title, author, source, ..Document::new(puzzle) })
}

fn drawn(lines: &[&str], outline: &Outline, marks: Marks) -> Parsed<(Puzzle, Position)> {
    let grid = &lines[outline.grid.clone()];
    let (puzzle, position) = drawing::read(grid, marks == Marks::Read)?;
    let shape = puzzle.board().grid().map_or((0, 0), |grid| (grid.rows(), grid.cols()));
    let doubt = grid.iter().find(|line| line.is_empty());
    require_shape(shape, lines, outline, doubt.map(|&line| (line, GAP)))?;
    Ok((puzzle, position))
}

fn table<'a>(lines: &[&'a str], outline: &Outline) -> Parsed<Table<'a>> {
    let mut rows = Vec::with_capacity(outline.grid.len());
    let mut start = outline.grid.start;
    for gap in outline.gaps.iter().chain([&(outline.grid.end..outline.grid.end)]) {
        for line in &lines[start..gap.start] {
            if !drawing::is_frame(line) {
                rows.push(cell::content(line));
            } else if !drawing::is_solid(line) {
                let cause = "this drawing's dots, lines and clues are not in line with each other";
                return Err(Fault::at(line, cause));
            }
        }
        start = gap.end;
    }
    let mut gaps = outline.gaps.iter().flat_map(|gap| &lines[gap.clone()]);
    if let Some(words) = gaps.find(|line| Line::of(line).class == Class::Words) {
        let cause = format!(
            "expected a row of clues, found {}; if it is the next puzzle's title, leave an empty \
             line above it",
            quote(words)
        );
        return Err(Fault::at(words, cause));
    }
    let is_triple = |row: &&str| {
        let mut numbers = row.split([' ', '\t', ',', ':']);
        numbers.clone().count() == 3 && numbers.all(|number| number.parse::<usize>().is_ok())
    };
    if outline.size.is_some_and(|size| size.other(3).is_none()) && rows.iter().all(is_triple) {
        let cause = "a list of coordinates is not read, since programs count them differently";
        return Err(Fault::at(lines[outline.grid.start], cause));
    }
    let table = Table::new(&rows, outline.size)?;
    let is_hashed = |row: &&str| row.trim_start().starts_with('#');
    let has_holes = rows.iter().any(|row| !is_hashed(row) && row.contains('#'));
    let hashed = rows.iter().copied().find(is_hashed).filter(|_| !has_holes);
    let doubt = hashed.map(|row| (row, "this may be a comment or a row with holes"));
    let gap = outline.gaps.first().map(|gap| lines[gap.start]).or(table.spacer);
    let doubt = doubt.or(gap.map(|gap| (gap, GAP)));
    let doubt = doubt.or_else(|| rule(&lines[..outline.grid.start], &rows, table.shape().1));
    require_shape(table.shape(), lines, outline, doubt)?;
    if outline.size.is_none() {
        require_few_holes(&table)?;
        table.require_no_spacer()?;
    }
    Ok(table)
}

/// A row of blanks such as `-----` that may instead underline a title, or part two square grids.
fn rule<'a>(heading: &[&str], rows: &[&'a str], cols: usize) -> Option<(&'a str, &'static str)> {
    let is_rule = |row: &&str| matches!(Line::of(row).class, Class::Rule(_));
    let has_title = heading.last().is_some_and(|line| Line::of(line).class == Class::Words);
    let underline = rows.first().copied().filter(|row| has_title && is_rule(row));
    let divider = rows.get(cols).copied().filter(|row| rows.len() > 2 * cols && is_rule(row));
    underline.or(divider).map(|row| (row, "this may be a ruled line or a row of blanks"))
}

/// Several `#` and no blank suggest that `#` was meant for a blank.
fn require_few_holes(table: &Table) -> Parsed<()> {
    let holes = table.cells().filter(|cell| cell.1 == Token::Hole);
    let has_blanks = table.cells().any(|cell| matches!(cell.1, Token::Blank(_) | Token::Empty));
    match holes.clone().next().filter(|_| !has_blanks && holes.count() > 1) {
        Some((hole, _)) => {
            let doubt = "'#' may be a hole or a blank: write '.' for a blank, or for holes";
            Err(Fault::at(hole, format!("{doubt} {ADD_SIZE}")))
        }
        None => Ok(()),
    }
}

/// A grid must have its stated size. Without one, only a square settles a doubt.
fn require_shape(
    (rows, cols): (usize, usize),
    lines: &[&str],
    outline: &Outline,
    doubt: Option<(&str, &str)>,
) -> Parsed<()> {
    match (outline.size, doubt) {
        (Some(size), _) if !size.allows(rows, cols) => {
            let found = format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
            let cause = format!("the size is given as {size}, but the grid has {found}");
            Err(Fault::at(lines[size.line], cause))
        }
        (None, Some((place, doubt))) if rows != cols => {
            Err(Fault::at(place, format!("{doubt}: {ADD_SIZE}")))
        }
        _ => Ok(()),
    }
}

/// The title, author and source. A line of words is the title unless one is labelled so.
fn credits(heading: &[&str]) -> [Option<String>; 3] {
    let (mut credits, mut words, mut is_new_paragraph) = ([None; 3], None, true);
    for &line in heading {
        let summary = Line::of(line);
        let is_words = summary.class == Class::Words;
        let text = match is_words {
            true => cell::unquote(line.trim_end_matches([',', ';', '\t', ' '])),
            false => line.trim().trim_start_matches(['#', '/']),
        };
        let (label, value) = text.split_once(':').unwrap_or_default();
        let is_label = |name: &&str| name.eq_ignore_ascii_case(label.trim());
        if let Some(index) = ["title", "author", "source"].iter().position(is_label) {
            credits[index] = Some(value.trim());
        } else if is_words && link::is_address(text) {
            credits[2] = credits[2].or(Some(text));
        } else if is_words && is_new_paragraph && summary.numbers.is_empty() && is_title(text) {
            (words, is_new_paragraph) = (Some(text), false);
        }
        is_new_paragraph |= summary.class == Class::Empty;
    }
    credits[0] = credits[0].or(words);
    credits.map(|credit| credit.filter(|text| !text.is_empty()).map(str::to_owned))
}

/// Not a section's name, a spreadsheet's column names or its `sep=` line.
fn is_title(text: &str) -> bool {
    let has_columns = text.split([',', ';', '\t']).nth(2).is_some() && !text.contains(", ");
    let is_markup = text.starts_with('[') || text.starts_with("sep=");
    text.contains(char::is_alphabetic) && !has_columns && !is_markup
}
