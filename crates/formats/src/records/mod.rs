//! Splits a stream into puzzles, cheaply, so that other threads can read them.

mod heading;
mod kind;
mod pictured;
mod portable;
mod record;
mod window;

use std::io::{self, Read};

use heading::Heading;
use kind::Kind;
pub use pictured::{Pictured, Unread};
pub use portable::PortableRecord;
use record::Content;
pub use record::Record;
use window::Window;

use crate::lines::Lines;
use crate::text::{self, Found, IsUnique};
use crate::{Document, ReadError, address, janko, json, link, loopy, pzpr};

const BRAILLE: &str = "this is a drawing, which cannot be read back; save the puzzle with --json";

/// The puzzles of a file or pipe, in order and in constant memory.
///
/// A bad entry is a record like any other, which fails when it is read. An `Err` means that the
/// input cannot be read any further.
///
/// ```
/// use takegaki_formats::Records;
///
/// for record in Records::new("One\n33\n\nTwo\nsize 1x1\n4".as_bytes()) {
///     let document = record?.read()?;
///     assert!(document.title.is_some());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Records<R> {
    pub(crate) window: Window<R>,
    context: Context,
    pub(crate) in_array: bool,
    /// No grid starts before this line, so that a run of bad entries is searched only once.
    searched: usize,
    /// The rows and columns of the last typed grid.
    last_shape: Option<[usize; 2]>,
    heading: Heading,
    is_unique: IsUnique,
}

/// What came last, which decides whether a line of words is a title or a bad entry.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Start,
    /// A list with an entry on each line, where words are a bad entry.
    List,
    /// Words were taken as the title of the entry that comes next.
    Title,
    /// A puzzle of several lines or with a title, which notes may follow.
    Block,
}

impl<R: Read> Records<R> {
    /// Splits `reader`, which needs no buffer of its own. It holds UTF-8, or UTF-16 with a byte
    /// order mark.
    pub fn new(reader: R) -> Self {
        let window = Window::new(reader);
        Self {
            window,
            context: Context::Start,
            in_array: false,
            searched: 0,
            last_shape: None,
            heading: Heading::default(),
            is_unique: |_| None,
        }
    }

    /// Lets the clues tell what the layout of a typed grid cannot. Without a size line, a grid is
    /// then refused if it has one solution only without an empty row or column, or only together
    /// with the rows below it. `takegaki_api::input::is_unique` is such a solver.
    #[must_use]
    pub fn with_solver(self, is_unique: IsUnique) -> Self {
        Self { is_unique, ..self }
    }

    /// Whether more input has arrived already. If not, asking for the next record may wait.
    pub fn is_buffered(&self) -> bool {
        self.window.is_buffered()
    }

    fn split(&mut self) -> Option<Record> {
        let mut after_gap = false;
        loop {
            let Some(line) = self.window.get(0) else {
                let is_unclosed = std::mem::take(&mut self.in_array);
                return is_unclosed.then(|| self.take(0, 0, Content::Unclosed));
            };
            let record = if line.is_empty() {
                after_gap = true;
                self.heading.note_gap();
                self.window.take(1, 0);
                None
            } else {
                let opens_list = line.trim() == "[";
                match if self.in_array { Some(Kind::Json) } else { Kind::of(line) } {
                    Some(_) if opens_list && !self.in_array && self.opens_rows() => self.rows(),
                    Some(kind) => self.known(kind),
                    None if self.starts_with_braille() => {
                        self.window.fail(io::Error::other(BRAILLE));
                        None
                    }
                    None => self.typed(after_gap),
                }
            };
            if record.is_some() {
                return record;
            }
        }
    }

    /// Our drawing of a board that is not square, perhaps under a heading.
    fn starts_with_braille(&mut self) -> bool {
        let is_braille =
            |line: &str| line.contains(|letter| ('\u{2801}'..='\u{28ff}').contains(&letter));
        self.context == Context::Start
            && (1..=2).all(|line| self.window.get(line).is_some_and(is_braille))
    }

    /// Whether the line below a lone `[` is a row or the start of one, and so no puzzle.
    fn opens_rows(&mut self) -> bool {
        self.window.get(1).is_some_and(|line| {
            let line = line.trim();
            line == "[" || (line.starts_with(['"', '[']) && text::has_cells(line))
        })
    }

    fn rows(&mut self) -> Option<Record> {
        self.context = Context::Block;
        let (lines, bytes) = json::extent(&mut self.window, 0, Kind::opens);
        Some(self.take(lines, bytes, Content::Known(Kind::Json)))
    }

    fn known(&mut self, kind: Kind) -> Option<Record> {
        let is_entry = matches!(kind, Kind::Json | Kind::Link) && self.context != Context::Title;
        self.context = if is_entry { Context::List } else { Context::Block };
        let window = &mut self.window;
        let lines = match kind {
            Kind::Json => return self.json(),
            Kind::Link => return Some(self.link()),
            Kind::Pzprv3 => pzpr::file::extent(window, Kind::opens),
            Kind::LoopySave => loopy::save::extent(window),
            Kind::Janko => self.through(|line| janko::is_word(line, "end")),
            Kind::PencilBox => self.through(|line| line.contains("</puzzle>")),
        };
        Some(self.take(lines, 0, Content::Known(kind)))
    }

    /// Takes a link, with the labelled lines that touch it below and touch nothing else.
    fn link(&mut self) -> Record {
        let window = &mut self.window;
        let lines = link::extent(window);
        let is_credit = |line: &str| text::is_labelled(line) && Kind::of(line).is_none();
        let end =
            if window.has_arrived(lines) { window.skip_while(lines, is_credit) } else { lines };
        let is_footer = end > lines && window.get(end).is_none_or(|line| line.trim().is_empty());
        let mut record = self.take(lines, 0, Content::Known(Kind::Link));
        if is_footer {
            record.around.add_below(self.window.take(end - lines, 0));
        }
        record
    }

    /// The number of lines up to a closing one, or up to where the first line is repeated.
    fn through(&mut self, closes: impl Fn(&str) -> bool) -> usize {
        let Some(first) = self.window.get(0).filter(|first| !closes(first)) else { return 1 };
        let first = first.to_owned();
        let last = self.window.skip_while(1, |line| !closes(line) && line != first);
        last + usize::from(self.window.get(last).is_some_and(closes))
    }

    /// Takes a value, or else the punctuation that comes before one.
    pub(crate) fn json(&mut self) -> Option<Record> {
        let line = self.window.get(0)?;
        let value = line.trim_start_matches(is_json_gap);
        let mut gap = line.len() - value.len();
        if value.starts_with(if self.in_array { ']' } else { '[' }) {
            self.in_array = !self.in_array;
            gap += 1;
        }
        if gap > 0 {
            self.window.take(0, gap);
        }
        let record = (gap == 0).then(|| {
            let indent = self.window.column - 1;
            let (lines, bytes) = json::extent(&mut self.window, indent, Kind::opens);
            self.take(lines, bytes, Content::Known(Kind::Json))
        });
        // Only the rest of this line is looked at, since the next may be long in coming.
        if self.window.column > 1 {
            let rest = self.window.get(0).unwrap_or_default();
            let gap = rest.len() - rest.trim_start_matches(is_json_gap).len();
            let (lines, bytes) = if gap == rest.len() { (1, 0) } else { (0, gap) };
            self.window.take(lines, bytes);
        }
        record
    }

    /// Takes a typed puzzle, or else the words that stand where one might have.
    fn typed(&mut self, after_gap: bool) -> Option<Record> {
        if self.window.line < self.searched {
            let is_said =
                self.window.get(0).is_some_and(|line| !Kind::opens(line) && text::is_said(line));
            return Some(self.take(1, 0, Content::Stray)).filter(|_| is_said);
        }
        let in_list = self.context == Context::List;
        if in_list && !after_gap && self.window.get(0).is_some_and(text::is_no_start) {
            return Some(self.take(1, 0, Content::Stray));
        }
        let is_first = self.context == Context::Start;
        let (last_shape, is_unique) = (self.last_shape, self.is_unique);
        let context =
            text::Context { is_other_format: Kind::opens, is_first, last_shape, is_unique };
        let (lines, words) = match text::outline(&mut self.window, context) {
            // In a list, `42` is a bad entry and not a board of two cells.
            Found::Puzzle(outline) if in_list && outline.is_bare_row() => (1, Some(0)),
            Found::Puzzle(outline) => {
                (self.context, self.last_shape) = (Context::Block, Some(outline.shape));
                // A heading for many puzzles is apart from the first.
                let apart = (0..outline.grid.start).rfind(|&it| self.window.get(it) == Some(""));
                self.note_heading(apart.unwrap_or(0), false);
                return Some(self.take(outline.length, 0, Content::Typed(Box::new(outline))));
            }
            Found::Nothing { length, words } => (length, words),
        };
        if let Some(words) = words {
            let is_address = self.window.get(words).is_some_and(address::is_address);
            let is_stray = match self.window.get(lines).map(Kind::of) {
                None => self.context != Context::Block,
                Some(Some(Kind::Link)) => is_address || (in_list && !after_gap),
                Some(kind) => matches!(kind, Some(Kind::Json) | None),
            };
            if is_stray {
                (self.context, self.searched) = (Context::List, self.window.line + lines);
                self.window.take(words, 0);
                return Some(self.take(1, 0, Content::Stray));
            }
            self.context = Context::Title;
        }
        let is_touching = self.window.get(lines - 1).is_some_and(|line| !line.trim().is_empty());
        self.note_heading(lines, is_touching);
        self.window.take(lines, 0);
        None
    }

    /// Takes note of what the next lines say about the rules of the entries below them.
    fn note_heading(&mut self, count: usize, is_touching: bool) {
        if count > 0 {
            let lines: Vec<_> =
                (0..count).filter_map(|it| self.window.get(it).map(str::to_owned)).collect();
            self.heading.note(&lines, is_touching);
        }
    }

    /// Takes lines that are read by other rules than a puzzle's.
    pub(crate) fn take_lines(&mut self, lines: usize) -> Record {
        self.take(lines, 0, Content::Stray)
    }

    fn take(&mut self, lines: usize, bytes: usize, content: Content) -> Record {
        let (line, column) = (self.window.line, self.window.column);
        let (text, around) = (self.window.take_owned(lines, bytes), self.heading.for_entry());
        Record { text, line, column, content, around, told: None }
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let record = self.split();
        match self.window.failure.take() {
            Some(error) => {
                self.in_array = false;
                Some(Err(error))
            }
            None => record.map(Ok),
        }
    }
}

fn is_json_gap(letter: char) -> bool {
    letter == ',' || letter.is_whitespace()
}

/// Reads every puzzle of a text, going on past a bad one.
///
/// ```
/// let found = takegaki_formats::read_all("slither/1/1/4\nmasyu/1/1/0\nslither/2/1/33");
/// assert_eq!(found.map(|it| it.is_ok()).collect::<Vec<_>>(), [true, false, true]);
/// ```
pub fn read_all(text: &str) -> impl Iterator<Item = Result<Document, ReadError>> {
    records(text).map(|record| record?.read())
}

/// Reads a text that holds exactly one puzzle.
///
/// ```
/// use takegaki_formats::{ErrorKind, read};
///
/// assert_eq!(read("Two cells\n33")?.title.as_deref(), Some("Two cells"));
/// let error = read("10 10").unwrap_err();
/// assert_eq!((error.kind(), error.line()), (ErrorKind::Ambiguous, 1));
/// assert!(error.hint().is_some());
/// # Ok::<(), takegaki_formats::ReadError>(())
/// ```
///
/// # Errors
/// If the text has no puzzle or more than one, or is refused for one of the reasons in
/// [`ErrorKind`](crate::ErrorKind).
pub fn read(text: &str) -> Result<Document, ReadError> {
    let mut records = records(text);
    let first =
        records.next().ok_or_else(|| ReadError::new(1, 1, "there is no puzzle in the input"))?;
    let document = first?.read()?;
    match records.next().transpose()? {
        Some(second) => {
            Err(ReadError::new(second.line, 1, "expected one puzzle, but more follows"))
        }
        None => Ok(document),
    }
}

fn records(text: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    Records::new(text.as_bytes())
        .map(|record| record.map_err(|error| ReadError::of_failure(error, 1)))
}

/// Whether a command's argument is itself a puzzle (a link, a game ID or JSON) and not a file name.
pub fn is_inline(argument: &str) -> bool {
    match Kind::of(argument) {
        Some(Kind::Json) => argument.contains('"'),
        Some(Kind::Pzprv3) => argument.contains("slither"),
        Some(Kind::Link) => true,
        _ => {
            let is_list = argument.starts_with('[') && text::has_cells(argument);
            address::is_address(argument) || text::task::is_task(argument) || is_list
        }
    }
}
