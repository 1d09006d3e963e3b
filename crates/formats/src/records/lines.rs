//! A stream as numbered lines of text, with one line of lookahead.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes in one line or one puzzle.
pub(super) const MAX_BYTES: usize = 256 << 20;

pub(super) struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The current line without its ending, of which `taken` bytes are used up.
    text: String,
    taken: usize,
    is_loaded: bool,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    /// The place of what `peek` returns, from 1.
    pub line: usize,
    pub column: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Self {
            reader: BufReader::with_capacity(1 << 16, decoded),
            text: String::new(),
            taken: 0,
            is_loaded: false,
            after_return: false,
            line: 0,
            column: 1,
        }
    }

    /// What is left of the current line, or `None` at the end of the input.
    pub fn peek(&mut self) -> io::Result<Option<&str>> {
        if !self.is_loaded {
            self.load()?;
        }
        Ok(self.is_loaded.then(|| self.rest()))
    }

    /// What `peek` last returned.
    pub fn rest(&self) -> &str {
        &self.text[self.taken..]
    }

    /// Uses up the current line.
    pub fn advance(&mut self) {
        self.is_loaded = false;
    }

    /// Uses up the start of the current line, and the line itself if nothing is left.
    pub fn skip(&mut self, bytes: usize) {
        if bytes == self.rest().len() {
            return self.advance();
        }
        self.column += self.rest()[..bytes].chars().count();
        self.taken += bytes;
    }

    /// The input that has arrived but is not used up: the current line, and what follows it.
    pub fn buffered(&self) -> (&str, &[u8]) {
        (if self.is_loaded { self.rest() } else { "" }, self.reader.buffer())
    }

    fn load(&mut self) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        self.taken = 0;
        while !self.is_loaded {
            let chunk = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if chunk.is_empty() {
                self.is_loaded = !bytes.is_empty();
                break;
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let length = end.unwrap_or(chunk.len());
            require_size(bytes.len() + length, self.line + 1)?;
            bytes.extend_from_slice(&chunk[..length]);
            self.is_loaded = end.is_some();
            self.after_return = chunk.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(self.is_loaded));
        }
        self.text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        // Files that were joined end to end keep their byte order marks.
        self.taken = self.text.len() - self.text.trim_start_matches('\u{feff}').len();
        self.line += usize::from(self.is_loaded);
        self.column = 1;
        Ok(())
    }
}

pub(super) fn require_size(bytes: usize, line: usize) -> io::Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause =
        format!("line {line}: a line or puzzle is over the limit of {} MiB", MAX_BYTES >> 20);
    Err(io::Error::new(io::ErrorKind::InvalidData, cause))
}
