//! Puzzle books as PDF, ready to print.
//!
//! ```
//! use takegaki_render::book::{Book, Design, Entry, Section};
//! use takegaki_slitherlink::{Board, Clue, Puzzle};
//!
//! let mut design = Design::default();
//! design.title = "A very short book".into();
//! let book = Book::new(design)?;
//! let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
//! let section = Section::new(vec![Entry::new(puzzle, &|| false)?]);
//! assert!(book.print(&[section], &|_, _| {})?.pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod canvas;
mod entry;
mod fonts;
mod frame;
mod front;
mod panel;
mod paper;
mod plan;
mod press;
mod rules;
mod text;

pub use entry::{Entry, EntryError};
pub use fonts::Font;
pub use paper::{Length, Paper};

use crate::RenderError;
use fonts::Fonts;
use frame::Frame;

/// How a book looks, and what it says besides its puzzles.
#[derive(Debug)]
#[non_exhaustive]
pub struct Design {
    /// For the title page and the head of other pages.
    pub title: String,
    /// A line under the title.
    pub subtitle: Option<String>,
    /// Who made the book.
    pub author: Option<String>,
    /// Small print for the back of the title page, such as a copyright line.
    pub imprint: Option<String>,
    /// The size of a page.
    pub paper: Paper,
    /// The blank border of each page. The default suits the paper.
    pub margin: Option<Length>,
    /// What the margin gains on the side of the spine.
    pub gutter: Option<Length>,
    /// Type of 16 points, and larger cells.
    pub large_print: bool,
    /// Whether there is a hint for each puzzle.
    pub hints: bool,
    /// Whether there is an answer for each puzzle.
    pub answers: bool,
    /// Sheets with room for a name and a date, and no front matter.
    pub worksheet: bool,
    /// The fonts to try for titles and credits, in order, before the built-in ones.
    pub fonts: Vec<Font>,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            title: "Slitherlink".into(),
            subtitle: None,
            author: None,
            imprint: None,
            paper: Paper::A4,
            margin: None,
            gutter: None,
            large_print: false,
            hints: false,
            answers: true,
            worksheet: false,
            fonts: Vec::new(),
        }
    }
}

/// Puzzles that start on a new page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Its heading, by default "Puzzles".
    pub title: Option<String>,
    /// One of [`Section::PER_PAGE`]. The default is as many as leave cells of a comfortable size.
    pub per_page: Option<usize>,
    /// Its puzzles, in order.
    pub entries: Vec<Entry>,
}

impl Section {
    /// How many puzzles a page may be asked to hold.
    pub const PER_PAGE: &[usize] = &[1, 2, 4, 6];

    /// A section with no title of its own.
    pub fn new(entries: Vec<Entry>) -> Self {
        Self { title: None, per_page: None, entries }
    }
}

/// A finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file. The same design and sections give the same bytes.
    pub pdf: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// What will disappoint on paper, such as cells too small for a pencil.
    pub warnings: Vec<String>,
}

/// A design that is known to be printable.
#[derive(Debug)]
pub struct Book {
    design: Design,
    frame: Frame,
    fonts: Fonts,
}

impl Book {
    /// The most characters in a title, a credit or the imprint.
    pub const MAX_TEXT: usize = 2000;

    /// Fails if the margins leave no room, or one of the design's texts cannot be printed.
    pub fn new(mut design: Design) -> Result<Self, RenderError> {
        let fonts = Fonts::new(std::mem::take(&mut design.fonts));
        let book = Self { frame: Frame::new(&design)?, design, fonts };
        let Design { title, subtitle, author, imprint, .. } = &book.design;
        book.check_text("title", title)?;
        book.check_texts([("subtitle", subtitle), ("author", author), ("imprint", imprint)])?;
        Ok(book)
    }

    /// Fails, as [`print`](Self::print) would, if no font has one of the characters or there are
    /// too many. The message calls the text `name`.
    pub fn check_text(&self, name: &str, text: &str) -> Result<(), RenderError> {
        let fault = if text.chars().nth(Self::MAX_TEXT).is_some() {
            format!("is longer than {} characters", Self::MAX_TEXT)
        } else if let Some(missing) = self.fonts.first_missing(text) {
            let code = u32::from(missing);
            format!("has {missing:?} (U+{code:04X}), which is in none of the book's fonts")
        } else {
            return Ok(());
        };
        Err(RenderError(format!("the {name} {fault}")))
    }

    fn check_texts(&self, texts: [(&str, &Option<String>); 3]) -> Result<(), RenderError> {
        let mut given = texts.into_iter().filter_map(|(name, text)| Some((name, text.as_ref()?)));
        given.try_for_each(|(name, text)| self.check_text(name, text))
    }

    /// Lays the puzzles out. `progress` is told how many pages are done, and of how many.
    pub fn print(
        &self,
        sections: &[Section],
        progress: &dyn Fn(usize, usize),
    ) -> Result<Printed, RenderError> {
        if sections.is_empty() || sections.iter().any(|section| section.entries.is_empty()) {
            return Err(RenderError("a book needs a puzzle in each of its sections".into()));
        }
        for Section { title, per_page, entries } in sections {
            if let Some(count) = per_page.filter(|count| !Section::PER_PAGE.contains(count)) {
                return Err(RenderError(format!("a page cannot hold {count} puzzles")));
            }
            self.check_text("title of a section", title.as_deref().unwrap_or_default())?;
            for Entry { title, author, source, .. } in entries {
                self.check_texts([("title", title), ("author", author), ("source", source)])?;
            }
        }
        press::print(self, &plan::Plan::new(self, sections), progress)
    }
}
