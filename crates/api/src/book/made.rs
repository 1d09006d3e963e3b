//! A finished book, and what is reported on the way to one.

use takegaki_formats::{Document, Id};
use takegaki_render::book::Section;

use crate::edges::Edges;
use crate::error::Error;
use crate::reply::write_reply;

pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);

/// What happens while a book is made.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// One of the user's puzzles is unfit, so there will be no book.
    Refused(&'a Error),
    /// The summary of a section's own puzzles, once several have been checked.
    Checked(&'a str),
    /// Something that the user should know, though the book is made.
    Warning(&'a str),
    /// Something that matters only if the book is to be bound.
    Note(&'a str),
    /// So many puzzles are ready, of so many.
    Puzzles(usize, usize),
    /// So many pages are laid out, of so many.
    Pages(usize, usize),
}

/// A finished book.
#[derive(Debug)]
pub struct MadeBook {
    /// The file.
    pub pdf: Vec<u8>,
    /// The file of its cover, if one was asked for.
    pub cover: Option<Vec<u8>>,
    /// How many pages it has.
    pub pages: usize,
    /// The seed of its new puzzles, if it has any.
    pub seed: Option<u64>,
    pub(super) sections: Vec<Section>,
    /// For each puzzle, the `id` that its input gave it.
    pub(super) ids: Vec<Option<Id>>,
    pub(super) has_answers: bool,
}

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

impl MadeBook {
    /// How many puzzles it has.
    pub fn puzzles(&self) -> usize {
        self.ids.len()
    }

    /// The bytes of each of [`BookRequest::outputs`](super::BookRequest::outputs).
    pub fn files(&self) -> impl Iterator<Item = &[u8]> {
        [&*self.pdf].into_iter().chain(self.cover.as_deref())
    }

    /// A line of JSON for each puzzle, in the book's order.
    pub fn lines(&self) -> impl Iterator<Item = Vec<u8>> {
        let entries = self.sections.iter().flat_map(|section| {
            section.entries.iter().map(|entry| (section.title.as_deref(), entry))
        });
        (1..).zip(entries.zip(&self.ids)).map(|(number, ((section, entry), id))| {
            let (puzzle, solution, level) = entry.solved();
            let mut document = Document::new(puzzle.clone());
            document.id.clone_from(id);
            document.title.clone_from(&entry.title);
            document.author.clone_from(&entry.author);
            document.source.clone_from(&entry.source);
            let r#loop = self.has_answers.then(|| Edges(puzzle.board(), solution.edges()));
            let (mut line, level) = (Vec::new(), level.name());
            write_reply(&mut line, None, &Line { document, number, section, level, r#loop });
            line
        })
    }
}
