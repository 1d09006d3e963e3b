//! One puzzle's text, and the reader that it goes to.

use std::sync::Arc;

use takegaki_slitherlink::{Rule, Rules};

use super::heading::Around;
use super::{Kind, Pictured};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::rules::Stated;
use crate::text::{self, Outline};
use crate::{Document, ReadError, address, janko, json, link, loopy, pencilbox, pzpr, site};

/// The text of one puzzle, not yet read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) text: String,
    pub(crate) line: usize,
    pub(super) column: usize,
    pub(super) content: Content,
    pub(super) around: Around,
    /// The rules that the caller states.
    pub(super) told: Option<Rules>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Known(Kind),
    Typed(Box<Outline>),
    Pictured(Arc<dyn Pictured>),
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

    /// Has it read under these rules, whatever a title or a text says. Sheep, wolves and given edges
    /// stay. A rule that the format itself holds, as JSON and links can, must be among these.
    /// With [`Rule::GivenEdges`], drawn lines and crosses become given ones if it has no others.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { told: Some(rules), ..self }
    }

    /// Has it read as if `Rules: plain` stood above it, which overrules titles and texts.
    #[must_use]
    pub fn with_plain_rules(mut self) -> Self {
        self.around.rules = Stated::plain();
        self
    }

    /// Reads the puzzle with its lines and crosses.
    ///
    /// # Errors
    /// If it is refused, for one of the reasons in [`ErrorKind`](crate::ErrorKind).
    pub fn read(&self) -> Result<Document, ReadError> {
        self.read_with(Marks::Read)
    }

    /// Reads the puzzle without its lines and crosses, so that a bad one is no error.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_puzzle(&self) -> Result<Document, ReadError> {
        self.read_with(Marks::Skip)
    }

    fn read_with(&self, marks: Marks) -> Result<Document, ReadError> {
        match &self.content {
            Content::Pictured(board) => self.read_pictured(&**board, marks),
            _ => self.parse(marks).map_err(|fault| self.locate(fault)),
        }
    }

    fn parse(&self, marks: Marks) -> Parsed<Document> {
        let mut document = self.parse_content(marks)?;
        if matches!(self.content, Content::Known(_)) && !self.around.credits.is_empty() {
            let lines: Vec<_> = self.around.credits.iter().map(String::as_str).collect();
            text::add_givens(&mut document.puzzle, lines.iter().copied())?;
            if matches!(self.content, Content::Known(Kind::Link)) {
                text::fill_credits(&mut document, &[], &lines);
            }
        }
        let mut stated = std::mem::take(&mut document.stated_rules);
        if !self.around.rules.is_empty() {
            stated = stated.under(self.around.rules.clone().at(&self.text));
        } else if self.told.is_none() && !stated.is_variant() {
            return Ok(document);
        }
        let rules = self.told.unwrap_or_else(|| stated.rules_with(Rules::PLAIN));
        if marks == Marks::Skip
            && rules.contains(Rule::GivenEdges)
            && document.puzzle.givens().is_empty()
        {
            return self.parse(Marks::Read);
        }
        match self.told {
            Some(rules) => document.require_rules(rules)?,
            None => stated.apply(&mut document)?,
        }
        Ok(document)
    }

    fn parse_content(&self, marks: Marks) -> Parsed<Document> {
        let text = self.text.as_str();
        let outer = match self.told {
            None if self.around.rules.is_variant() => self.around.rules.rules_with(Rules::PLAIN),
            told => told.unwrap_or_default(),
        };
        match &self.content {
            Content::Known(Kind::Json) => json::read(text, marks, outer, &|value| {
                site::holds_puzzle(value).then(|| link::read(value, marks, outer))
            }),
            Content::Known(Kind::Link) => link::read(text, marks, outer),
            Content::Known(Kind::Pzprv3) => pzpr::file::read(text, marks),
            Content::Known(Kind::PencilBox) => pencilbox::read(text, marks),
            Content::Known(Kind::LoopySave) => loopy::save::read(text, marks),
            Content::Known(Kind::Janko) => janko::read(text, outer),
            Content::Typed(outline) => text::read(text, outline, marks, outer),
            Content::Pictured(_) => unreachable!("it has no text to parse"),
            Content::Stray if address::is_address(text) => link::read(text, marks, outer),
            Content::Stray => {
                let (text, found) = (text.trim(), quote(text.trim()));
                Err(Fault::at(text, cause!("not-a-puzzle", found)))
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
