//! Slitherlink puzzles in plain text.
//!
//! Reading has two stages. The first finds the `outline` of one puzzle: its heading, size line, rows
//! and `footer`. The second reads those rows as a table or a `drawing`. The rules for what is a row
//! are those of every [grid](crate::grid).

mod credits;
mod drawing;
mod footer;
mod givens;
mod header;
mod marks;
mod outline;
mod pieces;
mod read;
mod readings;
pub(crate) mod task;
mod write;

pub(crate) use credits::{fill as fill_credits, stated_rules};
pub(crate) use drawing::DrawnMarks;
pub(crate) use givens::add as add_givens;
pub(crate) use outline::{Context, Found, Outline, outline};
pub(crate) use read::read;
pub use readings::IsUnique;
pub(crate) use write::write;

use crate::grid::{Alphabet, Class, Line, wrapping};

/// The comment by which our own files say that their `?` is no blank.
const UNKNOWN_NOTE: &str = "# ? is a clue without a value";

fn summary(text: &str) -> Line {
    Line::of(text, Alphabet::Clues)
}

/// Whether a line, outside any puzzle, is more than a comment or decoration.
pub(crate) fn is_said(text: &str) -> bool {
    summary(text).is_said()
}

/// Whether a line says something, but starts no puzzle.
pub(crate) fn is_no_start(text: &str) -> bool {
    let line = summary(text);
    let is_bad = line.invalid > 0 && line.numbers.is_empty() && !task::is_task(text);
    matches!(line.class, Class::Words | Class::Row) && (is_bad || text.starts_with('['))
}

/// Whether a line is a good row, or a whole grid as a list.
pub(crate) fn has_cells(text: &str) -> bool {
    let line = summary(text);
    line.class == Class::Grid || (line.cells > 1 && line.invalid == 0 && !line.is_text())
}

/// Whether a line has a label such as `Author:` or `Rules:`.
pub(crate) fn is_labelled(text: &str) -> bool {
    credits::labelled(text).is_some()
}

/// Whether a line is a comment or a credit, in which a link is only mentioned.
pub(crate) fn is_remark(text: &str) -> bool {
    wrapping::is_comment(text.trim_start())
        || credits::labelled(text).is_some_and(|(label, _)| label == credits::Label::Source)
}
