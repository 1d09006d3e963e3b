//! Splits a stream into puzzles, cheaply, so that other threads can read them.

mod lines;

use std::io::{self, Read};

use crate::document::Marks;
use crate::{Document, ReadError, json};
use lines::Lines;

/// The text of one puzzle, not yet read.
#[derive(Clone, Debug)]
pub struct Record {
    text: String,
    line: usize,
}

impl Record {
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
        self.parse(Marks::Read)
    }

    /// Reads the puzzle without its lines and crosses, so that a bad one is no error.
    pub fn read_puzzle(&self) -> Result<Document, ReadError> {
        self.parse(Marks::Skip)
    }

    fn parse(&self, marks: Marks) -> Result<Document, ReadError> {
        json::read(&self.text, marks).map_err(|fault| ReadError {
            line: self.line,
            column: fault.before(&self.text).chars().count() + 1,
            cause: fault.cause,
            id: json::id(&self.text),
        })
    }
}

/// The puzzles of a file or pipe, in order and in constant memory.
pub struct Records<R> {
    lines: Lines<R>,
}

impl<R: Read> Records<R> {
    /// Splits `reader`, which needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        Self { lines: Lines::new(reader) }
    }

    /// Whether the next record has arrived already, so that asking for it does not wait.
    pub fn is_buffered(&self) -> bool {
        self.lines.buffered().1.trim_ascii_start().contains(&b'\n')
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let text = match self.lines.peek().transpose()? {
                Ok(text) => text.to_owned(),
                Err(error) => return Some(Err(error)),
            };
            self.lines.skip(text.len());
            if !text.trim().is_empty() {
                return Some(Ok(Record { text, line: self.lines.line }));
            }
        }
    }
}

/// Reads every puzzle of a text, going on past a bad one.
pub fn read_all(text: &str) -> impl Iterator<Item = Result<Document, ReadError>> {
    Records::new(text.as_bytes()).map(|record| record.map_err(|error| refusal(1, error))?.read())
}

/// Reads a text that holds exactly one puzzle.
pub fn read(text: &str) -> Result<Document, ReadError> {
    let mut records = Records::new(text.as_bytes()).map(|r| r.map_err(|error| refusal(1, error)));
    let first = records.next().ok_or_else(|| refusal(1, "there is no puzzle in the input"))?;
    let document = first?.read()?;
    match records.next().transpose()? {
        Some(second) => Err(refusal(second.line, "expected one puzzle, but more follows")),
        None => Ok(document),
    }
}

fn refusal(line: usize, cause: impl ToString) -> ReadError {
    ReadError { line, column: 1, cause: cause.to_string(), id: None }
}

/// Whether a command's argument is itself a puzzle (a link, a game ID or JSON) and not a file name.
pub fn is_inline(argument: &str) -> bool {
    argument.trim_start().starts_with('{')
}
