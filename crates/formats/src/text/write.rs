//! Writes plain text.

use takegaki_slitherlink::Clue;

use super::UNKNOWN_NOTE;
use crate::{Document, WriteError, rules, square};

/// The credits as comments, the width and height, the rows, and an empty line.
pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let Document { puzzle, title, author, source, .. } = document;
    let grid = square::require_grid(puzzle, "plain text")?;
    let mut text = String::new();
    for (label, credit) in [("Title", title), ("Author", author), ("Source", source)] {
        if let Some(credit) = credit {
            text += &format!("# {label}: {}\n", credit.replace(char::is_control, " "));
        }
    }
    if title.as_deref().and_then(rules::in_title).is_some() {
        text += "# Rules: plain\n";
    }
    if puzzle.clues().contains(&Clue::Unknown) {
        text.extend([UNKNOWN_NOTE, "\n"]);
    }
    let rows = square::rows(puzzle, grid).join("\n");
    Ok(format!("{text}size {}x{}\n{rows}\n", grid.cols(), grid.rows()))
}
