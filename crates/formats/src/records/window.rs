//! A stream as numbered lines of text, with as much lookahead as a splitter asks for.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use crate::lines::{Limit, Lines};
use crate::{Decoded, ErrorKind, ReadError};

const BUFFER: usize = 1 << 16;
/// A byte order mark, and what comes along with text that is copied from the web.
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{2060}'];

pub(crate) struct Window<R> {
    reader: Decoded<R>,
    /// The loaded lines, each followed by LF. What lies before `start` is used up.
    text: String,
    start: usize,
    /// Where each line that is not used up ends in `text`.
    ends: VecDeque<u32>,
    /// How many CRs have just been read. An LF after one or two belongs to the same line ending.
    returns: u8,
    is_finished: bool,
    /// Why the input ended early.
    pub failure: Option<io::Error>,
    /// The place of the first character that is not used up, from 1.
    pub line: usize,
    pub column: usize,
}

impl<R: Read> Lines for Window<R> {
    fn get(&mut self, index: usize) -> Option<&str> {
        while self.ends.len() <= index && !self.is_finished {
            if let Err(error) = self.load() {
                self.fail(error);
            }
        }
        let end = *self.ends.get(index)? as usize;
        let start = if index == 0 { self.start } else { self.ends[index - 1] as usize + 1 };
        Some(&self.text[start..end])
    }

    fn give_up(&mut self, limit: &Limit) {
        self.fail(self.too_long(limit));
    }
}

impl<R: Read> Window<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: Decoded::new(reader),
            text: String::new(),
            start: 0,
            ends: VecDeque::new(),
            returns: 0,
            is_finished: false,
            failure: None,
            line: 1,
            column: 1,
        }
    }

    pub fn fail(&mut self, error: io::Error) {
        (self.failure, self.is_finished) = (Some(error), true);
        self.ends.clear();
        (self.text, self.start) = (String::new(), 0);
    }

    /// Uses up `lines` loaded lines and `bytes` of the next, and returns them.
    pub fn take(&mut self, lines: usize, bytes: usize) -> &str {
        let start = self.start;
        if let Some(end) = self.ends.drain(..lines.min(self.ends.len())).next_back() {
            (self.start, self.line, self.column) = (end as usize + 1, self.line + lines, 1);
        }
        if !self.ends.is_empty() {
            self.column += self.text[self.start..][..bytes].chars().count();
            self.start += bytes;
        }
        let taken = &self.text[start..self.start];
        taken.strip_suffix('\n').unwrap_or(taken)
    }

    /// Like `take`, but a text that fills most of the window is moved out and not copied.
    pub fn take_owned(&mut self, lines: usize, bytes: usize) -> String {
        let start = self.start;
        let end = start + self.take(lines, bytes).len();
        if end - start < BUFFER.max(self.text.len() / 2) {
            return self.text[start..end].to_owned();
        }
        let rest = self.text.split_off(self.start);
        self.rewind();
        let mut taken = std::mem::replace(&mut self.text, rest);
        taken.truncate(end);
        taken.drain(..start);
        taken
    }

    /// Whether a whole line with something on it has arrived and is not used up.
    pub fn is_buffered(&self) -> bool {
        let has_line = |bytes: &[u8]| {
            let start = bytes.iter().position(|byte| !b" \t\r\n,]".contains(byte));
            start.is_some_and(|start| memchr::memchr2(b'\n', b'\r', &bytes[start..]).is_some())
        };
        has_line(&self.text.as_bytes()[self.start..]) || has_line(self.reader.buffer())
    }

    /// Whether a line has begun to arrive, so that asking for it does not wait on a pipe.
    pub fn has_arrived(&self, index: usize) -> bool {
        let more = self.reader.buffer().iter().any(|byte| !b"\r\n".contains(byte));
        index < self.ends.len() || (index == self.ends.len() && more)
    }

    /// Renumbers the places in `text`, once what lay before `start` has been removed.
    fn rewind(&mut self) {
        let removed = std::mem::take(&mut self.start) as u32;
        self.ends.iter_mut().for_each(|end| *end -= removed);
    }

    fn too_long(&self, limit: &Limit) -> io::Error {
        io::Error::other(ReadError::new(self.line, 1, limit.refusal()))
    }

    fn load(&mut self) -> io::Result<()> {
        if self.start > self.text.len() / 2 {
            self.text.drain(..self.start);
            self.rewind();
        }
        let start = self.text.len();
        if self.read_line()? {
            // A form feed starts a page, and parts grids as an empty line does.
            if self.text[start..].starts_with('\x0c') {
                self.text.replace_range(start..=start, "\n");
                self.ends.push_back(start as u32);
            }
            self.ends.push_back(self.text.len() as u32);
            self.text.push('\n');
        }
        Ok(())
    }

    /// Adds to `text` up to LF, CRLF or CR, and says whether there was a line. CR CR LF, which
    /// CSV written in text mode on Windows has, is one ending too.
    fn read_line(&mut self) -> io::Result<bool> {
        let line_start = self.text.len();
        loop {
            let chunk = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    // Two CRs have ended two lines.
                    let line = self.line + self.ends.len() + usize::from(self.returns == 2);
                    let column = 1 + self.text[line_start..].chars().count();
                    return Err(io::Error::new(
                        error.kind(),
                        ReadError {
                            kind: ErrorKind::Encoding,
                            ..ReadError::new(line, column, error)
                        },
                    ));
                }
                other => other?,
            };
            if chunk.is_empty() {
                self.is_finished = true;
                return Ok(self.text.len() > line_start);
            }
            match (std::mem::take(&mut self.returns), chunk[0]) {
                (1.., b'\n') => {
                    self.reader.consume(1);
                    continue;
                }
                (1, b'\r') => {
                    self.returns = 2;
                    self.reader.consume(1);
                    continue;
                }
                // No LF came, so the second CR ended an empty line.
                (2, _) => {
                    self.returns = 1;
                    return Ok(true);
                }
                _ => {}
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let length = end.unwrap_or(chunk.len());
            if !Limit::ENTRY.allows(self.text.len() - self.start + length, self.ends.len()) {
                return Err(self.too_long(&Limit::ENTRY));
            }
            // The decoder gives whole characters.
            let piece = str::from_utf8(&chunk[..length]).map_err(io::Error::other)?;
            // Not only on the first line: files that were joined keep their byte order marks.
            let is_first = self.text.len() == line_start;
            self.text += if is_first { piece.trim_start_matches(INVISIBLE) } else { piece };
            self.returns = u8::from(chunk.get(length) == Some(&b'\r'));
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
