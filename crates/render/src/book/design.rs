//! What the maker of a book chooses.

use takegaki_words::BOOK;

use super::{Cover, Entry, Font, Length, Paper, Stock};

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
    /// Whether the back of the title page names takegaki.
    pub credit: bool,
    /// A page before the contents, in Markdown.
    pub dedication: Option<String>,
    /// Pages before the rules, in Markdown. Each heading of the first level starts a part.
    pub introduction: Option<String>,
    /// Pages at the end, likewise.
    pub closing: Option<String>,
    /// The size of a page.
    pub paper: Paper,
    /// The blank border of each page. The default suits the paper.
    pub margin: Option<Length>,
    /// What the margin gains on the side of the spine.
    pub gutter: Option<Length>,
    /// Type of 16 points, and larger cells.
    pub large_print: bool,
    /// Whether each section follows a chapter on the techniques that it is the first to need.
    pub lessons: bool,
    /// Whether there is a hint for each puzzle.
    pub hints: bool,
    /// Whether there is an answer for each puzzle.
    pub answers: bool,
    /// Sheets with room for a name and a date, and no front matter.
    pub worksheet: bool,
    /// A file with nothing but pages, and an even number of them.
    pub for_printer: bool,
    /// The paper that it is printed on, which sets its thickness.
    pub stock: Stock,
    /// Its cover, if one is wanted.
    pub cover: Option<Cover>,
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
            credit: true,
            dedication: None,
            introduction: None,
            closing: None,
            paper: Paper::A4,
            margin: None,
            gutter: None,
            large_print: false,
            lessons: false,
            hints: false,
            answers: true,
            worksheet: false,
            for_printer: false,
            stock: Stock::White,
            cover: None,
            fonts: Vec::new(),
        }
    }
}

impl Design {
    /// Each with its name.
    pub(super) fn own_pages(&self) -> [(&'static str, Option<&str>); 3] {
        [
            ("dedication", self.dedication.as_deref()),
            ("introduction", self.introduction.as_deref()),
            ("closing", self.closing.as_deref()),
        ]
    }
}

/// Puzzles that start on a new page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Its heading, by default "Puzzles".
    pub title: Option<String>,
    /// One of [`Section::PER_PAGE`]. A page gets fewer if its type would be too small to print. The
    /// default is as many as leave cells of a comfortable size.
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
