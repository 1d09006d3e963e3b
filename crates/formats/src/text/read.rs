//! Reads a typed puzzle by its outline.

use takegaki_slitherlink::{Clue, Position, Puzzle, Rules};

use super::outline::{Doubt, Form, Outline};
use super::pieces::GAP;
use super::{UNKNOWN_NOTE, credits, drawing, givens, summary, task};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::grid::{
    ADD_SIZE, Alphabet, Cell, Class, Row, Table, Token, frame, require_shape, wrapping,
};
use crate::{Document, square};

/// A longer row that is all there is may well be a whole board.
const LONGEST_ONLY_ROW: usize = 8;

/// `outer` has the rules that are stated outside the text.
pub(crate) fn read(text: &str, outline: &Outline, marks: Marks, outer: Rules) -> Parsed<Document> {
    let lines: Vec<_> = text.split('\n').map(wrapping::unquoted).collect();
    let (heading, footer) = (&lines[..outline.grid.start], &lines[outline.grid.end..]);
    if let Some(Doubt { line, readings, hint }) = outline.doubt {
        return Err(Fault::ambiguous(lines[line], readings, hint));
    }
    let stated_rules = credits::stated_rules(heading, footer);
    let rules = if stated_rules.is_variant() { stated_rules.rules_with(outer) } else { outer };
    let (mut puzzle, mut position) = match outline.form {
        Form::Drawing => drawn(&lines, outline, marks, rules)?,
        Form::Task => (task::read(lines[outline.grid.start])?, Position::default()),
        Form::Table | Form::List => {
            let has_unknowns = heading.iter().any(|line| line.trim() == UNKNOWN_NOTE);
            let unknown = if has_unknowns { Clue::Unknown } else { Clue::Blank };
            (table(&lines, outline, rules)?.puzzle(unknown, rules)?, Position::default())
        }
    };
    if let (Some(starts), Marks::Read) = (outline.edges, marks) {
        position = super::marks::read(&lines, starts, puzzle.board())?;
    }
    givens::add(&mut puzzle, heading.iter().chain(footer).copied())?;
    let mut document = Document { position, stated_rules, ..Document::new(puzzle) };
    credits::fill(&mut document, heading, footer);
    Ok(document)
}

fn drawn(
    lines: &[&str],
    outline: &Outline,
    marks: Marks,
    rules: Rules,
) -> Parsed<(Puzzle, Position)> {
    let grid = &lines[outline.grid.clone()];
    let (puzzle, position) = drawing::read(grid, marks == Marks::Read, rules)?;
    let shape = puzzle.board().grid().map_or((0, 0), |grid| (grid.rows(), grid.cols()));
    let doubt = grid.iter().find(|line| line.is_empty());
    require_shape(shape, lines, outline.size, doubt.map(|&line| (line, GAP)))?;
    Ok((puzzle, position))
}

fn table<'a>(lines: &[&'a str], outline: &Outline, rules: Rules) -> Parsed<Table<'a>> {
    let mut rows = Vec::with_capacity(outline.grid.len());
    let mut start = outline.grid.start;
    for gap in outline.gaps.iter().chain([&(outline.grid.end..outline.grid.end)]) {
        for line in &lines[start..gap.start] {
            if !frame::is_frame(line) {
                rows.push(*line);
            } else if !frame::is_solid(line) {
                let cause = "this drawing's dots, lines and clues are not in line with each other";
                return Err(Fault::at(line, cause));
            }
        }
        start = gap.end;
    }
    let mut gaps = outline.gaps.iter().flat_map(|gap| &lines[gap.clone()]);
    if let Some(words) = gaps.find(|line| summary(line).class == Class::Words) {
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
    let table = Table::new(&rows, Alphabet::Clues, outline.size)?;
    table.require_no_padding()?;
    table.require_no_column_numbers()?;
    let rows: Vec<_> = table.rows.iter().map(|row| row.line).collect();
    let is_hashed = |row: &&str| row.trim_start().starts_with('#');
    let has_holes = rows.iter().any(|row| !is_hashed(row) && row.contains('#'));
    let hashed = rows.iter().copied().find(is_hashed).filter(|_| !has_holes);
    let doubt = hashed.map(|row| (row, "this may be a comment or a row with holes"));
    let gap = outline.gaps.first().map(|gap| lines[gap.start]).or(table.spacer);
    let doubt = doubt.or(gap.map(|gap| (gap, GAP)));
    let doubt = doubt.or_else(|| rule(&lines[..outline.grid.start], &rows, table.shape().1));
    let doubt = doubt.or(outline.ambiguous.map(|line| (lines[line], "this may be a row or words")));
    let is_one_row = rows.len() == 1 && table.shape().1 > LONGEST_ONLY_ROW;
    let doubt = doubt.or(is_one_row.then_some((rows[0], "this may be one row or a whole board")));
    require_shape(table.shape(), lines, outline.size, doubt)?;
    if outline.size.is_none() {
        require_few_holes(&table)?;
        table.require_no_spacer(outline.is_unique, rules)?;
        table.require_no_lattice(outline.is_unique, rules)?;
    }
    Ok(table)
}

/// A row of blanks such as `-----` that may instead underline a title, or part two square grids.
fn rule<'a>(heading: &[&str], rows: &[&'a str], cols: usize) -> Option<(&'a str, &'static str)> {
    let is_rule = |row: &&str| matches!(summary(row).class, Class::Rule(_));
    let has_title = heading.last().is_some_and(|line| summary(line).class == Class::Words);
    let underline = rows.first().copied().filter(|row| has_title && is_rule(row));
    let divider = rows.get(cols).copied().filter(|row| rows.len() > 2 * cols && is_rule(row));
    underline.or(divider).map(|row| (row, "this may be a ruled line or a row of blanks"))
}

/// Several `#` and no blank suggest that `#` was meant for a blank.
fn require_few_holes(table: &Table) -> Parsed<()> {
    let holes = table.tokens().filter(|&token| token == Token::HOLE);
    let has_blanks = table.tokens().any(|token| matches!(token, Token::Blank(_) | Token::Empty));
    match (!has_blanks && holes.count() > 1).then(|| table.find(|it| it == Token::HOLE)).flatten() {
        Some(hole) => {
            let hint = format!("write '.' for a blank, or for holes {ADD_SIZE}");
            Err(Fault::ambiguous(hole, "'#' may be a hole or a blank", hint))
        }
        None => Ok(()),
    }
}

impl Table<'_> {
    /// Makes the puzzle. `unknown` is what a `?` stands for.
    pub(super) fn puzzle(&self, unknown: Clue, rules: Rules) -> Parsed<Puzzle> {
        self.require_one_blank()?;
        let cell = |row: &Row, cell: Cell| match cell.token {
            Token::Number(number) | Token::TooLarge(number) => {
                square::count_under(rules, number as usize, row.place(cell)).map(Some)
            }
            Token::Blank('?') => Ok(Some(unknown)),
            Token::SHEEP => Ok(Some(Clue::Sheep)),
            Token::WOLF => Ok(Some(Clue::Wolf)),
            Token::HOLE => Ok(None),
            _ => Ok(Some(Clue::Blank)),
        };
        let cells = self.rows.iter().flat_map(|row| row.cells.iter().map(move |&it| cell(row, it)));
        let (rows, cols) = self.shape();
        square::puzzle_under(rules, [rows, cols], cells.collect::<Parsed<_>>()?, self.rows[0].line)
    }

    /// Among dots, an `x` or a line of dashes is likely to mean something else.
    fn require_one_blank(&self) -> Parsed<()> {
        let mark = |token| match token {
            Token::Blank(mark) if mark != '?' => Some(mark.to_ascii_lowercase()),
            _ => None,
        };
        let Some(other) = self.find_second_kind(mark) else { return Ok(()) };
        let first = quote(self.find(|token| mark(token).is_some()).unwrap_or_default());
        let cause =
            format!("blanks are marked {first} above, so what {} means is unclear", quote(other));
        Err(Fault::at(other, cause))
    }
}
