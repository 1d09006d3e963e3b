//! A stream as numbered lines of text, with as much lookahead as a splitter asks for.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes in one line or one puzzle.
const MAX_BYTES: usize = 256 << 20;
/// The most lines in one puzzle.
const MAX_LINES: usize = 16_000_000;

/// Lines by their distance from the current one, without their endings.
pub(crate) trait Lines {
    /// Waits for a line. There is none past the end of the input.
    fn get(&mut self, index: usize) -> Option<&str>;

    /// The first line from `start` on that is missing or fails `test`.
    fn skip_while(&mut self, start: usize, test: impl Fn(&str) -> bool) -> usize {
        let mut index = start;
        while self.get(index).is_some_and(&test) {
            index += 1;
        }
        index
    }
}

pub(super) struct Window<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The loaded lines, each followed by LF. What lies before `start` is used up.
    text: String,
    start: usize,
    /// Where each line that is not used up ends in `text`.
    ends: VecDeque<usize>,
    bytes: Vec<u8>,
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
        let end = *self.ends.get(index)?;
        Some(&self.text[if index == 0 { self.start } else { self.ends[index - 1] + 1 }..end])
    }
}

impl<R: Read> Window<R> {
    pub fn new(reader: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
        Self {
            reader: BufReader::with_capacity(1 << 16, decoded),
            text: String::new(),
            start: 0,
            ends: VecDeque::new(),
            bytes: Vec::new(),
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
    }

    /// Uses up `lines` loaded lines and `bytes` of the next, and returns them.
    pub fn take(&mut self, lines: usize, bytes: usize) -> &str {
        let start = self.start;
        if let Some(end) = self.ends.drain(..lines.min(self.ends.len())).next_back() {
            (self.start, self.line, self.column) = (end + 1, self.line + lines, 1);
        }
        if !self.ends.is_empty() {
            self.column += self.text[self.start..][..bytes].chars().count();
            self.start += bytes;
        }
        let taken = &self.text[start..self.start];
        taken.strip_suffix('\n').unwrap_or(taken)
    }

    /// Whether a whole line with something on it has arrived and is not used up.
    pub fn is_buffered(&self) -> bool {
        let has_line = |bytes: &[u8]| {
            let start = bytes.iter().position(|byte| !b" \t\r\n,]".contains(byte));
            start.is_some_and(|start| memchr::memchr2(b'\n', b'\r', &bytes[start..]).is_some())
        };
        has_line(&self.text.as_bytes()[self.start..]) || has_line(self.reader.buffer())
    }

    fn load(&mut self) -> io::Result<()> {
        if self.start > self.text.len() / 2 {
            self.text.drain(..self.start);
            self.ends.iter_mut().for_each(|end| *end -= self.start);
            self.start = 0;
        }
        if self.read_line()? {
            let line = match str::from_utf8(&self.bytes) {
                Ok(line) => line.into(),
                Err(_) => String::from_utf8_lossy(&self.bytes),
            };
            // Not only on the first line: files that were joined keep their byte order marks.
            self.text.push_str(line.trim_start_matches('\u{feff}'));
            self.ends.push_back(self.text.len());
            self.text.push('\n');
        }
        Ok(())
    }

    /// Reads into `bytes` up to LF, CRLF or CR, and says whether there was a line. CR CR LF, which
    /// CSV written in text mode on Windows has, is one ending too.
    fn read_line(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        loop {
            let chunk = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if chunk.is_empty() {
                self.is_finished = true;
                return Ok(!self.bytes.is_empty());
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
            let size = self.text.len() - self.start + self.bytes.len() + length;
            if size > MAX_BYTES || self.ends.len() > MAX_LINES {
                let (line, limit) = (self.line, MAX_BYTES >> 20);
                return Err(io::Error::other(format!(
                    "line {line}: a puzzle may take up to {limit} MiB and {MAX_LINES} lines"
                )));
            }
            self.bytes.extend_from_slice(&chunk[..length]);
            self.returns = u8::from(chunk.get(length) == Some(&b'\r'));
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
