//! The puzzles of a book, as `--json` prints them.

use std::io::{self, Write};

use takegaki_api::{Edges, write_reply};
use takegaki_formats::{Document, Id};
use takegaki_render::book::Section;

use crate::output;

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    document: Document,
    /// As it is printed in the book.
    number: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<&'a str>,
    level: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#loop: Option<Edges<'a>>,
}

/// Prints a line for each puzzle, in the book's order. `ids` has an item for each.
pub fn print(sections: &[Section], ids: Vec<Option<Id>>, has_answers: bool) -> io::Result<()> {
    let entries = sections
        .iter()
        .flat_map(|section| section.entries.iter().map(|entry| (section.title.as_deref(), entry)));
    let (mut out, mut text) = (output::stdout(), Vec::new());
    for (number, ((section, entry), id)) in (1..).zip(entries.zip(ids)) {
        let (puzzle, solution, level) = entry.solved();
        let mut document = Document::new(puzzle.clone());
        document.id = id;
        document.title.clone_from(&entry.title);
        document.author.clone_from(&entry.author);
        document.source.clone_from(&entry.source);
        let r#loop = has_answers.then(|| Edges(puzzle.board(), solution.edges()));
        text.clear();
        write_reply(
            &mut text,
            None,
            &Line { document, number, section, level: level.name(), r#loop },
        );
        out.write_all(&text)?;
    }
    out.flush()
}
