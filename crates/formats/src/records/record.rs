//! One puzzle's text, and the reader that it goes to.

use super::Kind;
use super::heading::{Around, Said};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::text::{self, Outline};
use crate::{Document, ReadError, address, janko, json, link, loopy, pencilbox, pzpr, site};

const OVERRULE: &str =
    "if it is plain all the same, give --rules plain, or put '# Rules: plain' above it";

/// The text of one puzzle, not yet read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) text: String,
    pub(crate) line: usize,
    pub(super) column: usize,
    pub(super) content: Content,
    pub(super) around: Around,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Known(Kind),
    Typed(Box<Outline>),
    /// A line that is part of no puzzle.
    Stray,
    /// The input ended inside a JSON array.
    Unclosed,
}

impl Record {
    /// The most bytes that a record may have.
    pub const MAX_SIZE: usize = crate::lines::Limit::ENTRY.bytes;

    /// The line of the input where it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its length in bytes.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Has it read as plain Slitherlink, even if a title or a text names a variant or another
    /// genre. What is drawn or encoded as a variant is still refused.
    #[must_use]
    pub fn with_plain_rules(mut self) -> Self {
        self.around.rules = Said::Plain;
        self
    }

    /// Reads the puzzle with its lines and crosses.
    ///
    /// # Errors
    /// If it is refused, for one of the reasons in [`ErrorKind`](crate::ErrorKind).
    pub fn read(&self) -> Result<Document, ReadError> {
        self.parse(Marks::Read).map_err(|fault| self.locate(fault))
    }

    /// Reads the puzzle without its lines and crosses, so that a bad one is no error.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_puzzle(&self) -> Result<Document, ReadError> {
        self.parse(Marks::Skip).map_err(|fault| self.locate(fault))
    }

    fn parse(&self, marks: Marks) -> Parsed<Document> {
        let mut document = self.parse_content(marks)?;
        if matches!(self.content, Content::Known(Kind::Link)) && !self.around.credits.is_empty() {
            let lines: Vec<_> = self.around.credits.iter().map(String::as_str).collect();
            text::fill_credits(&mut document, &[], &lines);
        }
        let fault = match (document.stated_rules.take(), &self.around.rules) {
            (_, Said::Plain) | (None, Said::Nothing) => return Ok(document),
            (Some(fault), _) => fault,
            (None, Said::Variant(cause)) => Fault::at(&self.text, cause),
        };
        Err(fault.for_other_rules().with_hint(OVERRULE))
    }

    fn parse_content(&self, marks: Marks) -> Parsed<Document> {
        let text = self.text.as_str();
        match &self.content {
            Content::Known(Kind::Json) => json::read(text, marks, &|value| {
                site::holds_puzzle(value).then(|| link::read(value, marks))
            }),
            Content::Known(Kind::Link) => link::read(text, marks),
            Content::Known(Kind::Pzprv3) => pzpr::file::read(text, marks),
            Content::Known(Kind::PencilBox) => pencilbox::read(text, marks),
            Content::Known(Kind::LoopySave) => loopy::save::read(text, marks),
            Content::Known(Kind::Janko) => janko::read(text),
            Content::Typed(outline) => text::read(text, outline, marks),
            Content::Stray if address::is_address(text) => link::read(text, marks),
            Content::Stray => {
                let (text, found) = (text.trim(), quote(text.trim()));
                let what = "a grid of clues, JSON, a link or a game ID";
                Err(Fault::at(text, format!("expected a puzzle ({what}), found {found}")))
            }
            Content::Unclosed => {
                Err(Fault::at(text, "invalid JSON: the array ends before its closing bracket"))
            }
        }
    }

    pub(crate) fn locate(&self, fault: Fault) -> ReadError {
        let is_json = matches!(self.content, Content::Known(Kind::Json));
        let id = is_json.then(|| json::id(&self.text)).flatten();
        ReadError { id, ..fault.locate(&self.text, self.line, self.column) }
    }
}
