//! Kanpen's links and text files. The files are a layout of typed text, whose reader reads them.

use takegaki_slitherlink::{Clue, Rules};

use crate::edges::Way;
use crate::error::{Fault, Parsed};
use crate::{Document, WriteError, pzpr, square};

/// Reads `problem=H/W/ROW/ROW/...`, or `pzpr=` and the fields of a puzz.link link.
pub(crate) fn read_link(page: &str, query: &str) -> Parsed<Document> {
    if page != "slitherlink" {
        return Err(Fault::genre(page));
    }
    if let Some(fields) = query.strip_prefix("pzpr=") {
        return pzpr::link::read_fields(pzpr::Genre::Plain, fields);
    }
    let text = query.split('&').next().unwrap_or(query).trim_start_matches("problem=");
    let mut lines = text.split('/').filter(|line| !line.is_empty());
    let rows = square::dimension(lines.next().unwrap_or_default(), "the number of rows")?;
    let cols = square::dimension(lines.next().unwrap_or_default(), "the number of columns")?;
    square::area(rows, cols, query)?;
    let lines: Vec<_> = lines.take(rows + 1).map(|line| line.replace('_', " ")).collect();
    let mut lines = lines.iter().map(String::as_str);
    let cells = square::block(&mut lines, [rows, cols], "clues", query, |word| match word {
        "." => Ok(Some(Clue::Blank)),
        _ => square::number(word, " or '.'").map(Some),
    })?;
    let is_row =
        |line: &str| line.contains(' ') || line.starts_with(|it: char| it.is_ascii_digit());
    if lines.next().is_some_and(is_row) {
        return Err(Fault::at(query, format!("the link has more than its {rows} rows")));
    }
    square::puzzle(rows, cols, cells, query).map(Document::new)
}

pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    const NAME: &str = "a Kanpen file";
    let puzzle = &document.puzzle;
    square::require_rules(puzzle, Rules::PLAIN, NAME)?;
    let grid = square::require_full(puzzle, NAME)?;
    square::require_values(puzzle, NAME)?;
    let mut text = format!("{}\n{}{}", grid.rows(), grid.cols(), square::spaced_rows(puzzle, grid));
    for way in [Way::Across, Way::Down] {
        way.write(puzzle.board(), grid, &document.position, &mut text);
    }
    Ok(text)
}
