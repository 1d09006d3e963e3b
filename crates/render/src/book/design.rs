//! What the maker of a book chooses.

use takegaki_words::BOOK;

use super::entry::Entry;
use super::fonts::Font;
use super::paper::{Length, Paper};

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
            title: BOOK.plain("default-title").into(),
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
