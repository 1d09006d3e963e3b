//! One puzzle's text, and the reader that it goes to.

use super::Kind;
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::text::{self, Outline};
use crate::{Document, ReadError, janko, json, link, loopy, pencilbox, pzpr};

/// The text of one puzzle, not yet read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) text: String,
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) content: Content,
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
    pub const MAX_SIZE: usize = super::Limit::ENTRY.bytes;

    /// The line of the input where it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its length in bytes.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Reads the puzzle with its lines and crosses.
    pub fn read(&self) -> Result<Document, ReadError> {
        self.parse(Marks::Read).map_err(|fault| self.locate(fault))
    }

    /// Reads the puzzle without its lines and crosses, so that a bad one is no error.
    pub fn read_puzzle(&self) -> Result<Document, ReadError> {
        self.parse(Marks::Skip).map_err(|fault| self.locate(fault))
    }

    fn parse(&self, marks: Marks) -> Parsed<Document> {
        let mut document = self.parse_content(marks)?;
        document.stated_rules.take().map_or(Ok(document), Err)
    }

    fn parse_content(&self, marks: Marks) -> Parsed<Document> {
        let text = self.text.as_str();
        match &self.content {
            Content::Known(Kind::Json) => json::read(text, marks),
            Content::Known(Kind::Link) => link::read(text, marks),
            Content::Known(Kind::Pzprv3) => pzpr::file::read(text, marks),
            Content::Known(Kind::PencilBox) => pencilbox::read(text, marks),
            Content::Known(Kind::LoopySave) => loopy::save::read(text, marks),
            Content::Known(Kind::Janko) => janko::read(text),
            Content::Typed(outline) => text::read(text, outline, marks),
            Content::Stray if link::is_address(text) => link::read(text, marks),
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

    pub(super) fn locate(&self, fault: Fault) -> ReadError {
        let before = fault.before(&self.text);
        let column = match before.rsplit_once('\n') {
            Some((_, start)) => 1 + start.chars().count(),
            None => self.column + before.chars().count(),
        };
        let is_json = matches!(self.content, Content::Known(Kind::Json));
        let id = is_json.then(|| json::id(&self.text)).flatten();
        ReadError { line: self.line + before.matches('\n').count(), column, cause: fault.cause, id }
    }
}
