//! Writes plain text.

use takegaki_slitherlink::Clue;

use super::{UNKNOWN_NOTE, givens};
use crate::{Document, WriteError, rules, square};

/// The credits and rules as comments, the width and height, the rows, and an empty line.
pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let Document { puzzle, title, author, source, .. } = document;
    let grid = square::require_grid(puzzle, "plain text")?;
    let mut text = String::new();
    for (label, credit) in [("Title", title), ("Author", author), ("Source", source)] {
        if let Some(credit) = credit {
            text += &format!("# {label}: {}\n", credit.replace(char::is_control, " "));
        }
    }
    let overrules = title.as_deref().is_some_and(|it| !rules::in_title(it).agrees_with(puzzle));
    if overrules || !puzzle.is_plain() {
        let plain = if overrules && !puzzle.is_plain() { "plain, " } else { "" };
        text += &format!("# Rules: {plain}{}\n", puzzle.rules());
    }
    givens::write(puzzle, &mut text);
    if puzzle.clues().contains(&Clue::Unknown) {
        text.extend([UNKNOWN_NOTE, "\n"]);
    }
    // Under off-by-one a row may count up to 5, and would then be read as the columns' numbers.
    let rows = square::rows(puzzle, grid).join("\n");
    let rows = rows.replace("12345", "1234５").replace("54321", "５4321");
    Ok(format!("{text}size {}x{}\n{rows}\n", grid.cols(), grid.rows()))
}
