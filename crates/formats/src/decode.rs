//! Turns bytes into text. Every file that a user gives passes through here.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

const BUFFER: usize = 1 << 16;

/// Files that people take for puzzles, by their first bytes.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "archive"),
    (b"\xd0\xcf\x11\xe0", "document"),
    (b"%PDF-", "pdf"),
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
    (b"\x1f\x8b", "compressed"),
];

/// Reads UTF-8, or UTF-16 with a byte order mark, and gives UTF-8 without the mark. At the first
/// bytes that are neither, it fails with an error that names the encoding.
pub struct Decoded<R> {
    reader: R,
    decoder: Decoder,
    bytes: Vec<u8>,
    text: String,
    /// How much of `text` has been passed on.
    used: usize,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Start,
    Reading,
    /// What follows `text` is not valid.
    Malformed,
    Finished,
}

impl<R: Read> Decoded<R> {
    /// Wraps `reader`, which needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        let (decoder, bytes) = (UTF_8.new_decoder(), vec![0; BUFFER]);
        Self { reader, decoder, bytes, text: String::new(), used: 0, state: State::Start }
    }

    /// The text that has arrived and is not yet passed on.
    pub(crate) fn buffer(&self) -> &[u8] {
        &self.text.as_bytes()[self.used..]
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let length = self.reader.read(&mut self.bytes)?;
        let bytes = &self.bytes[..length];
        if self.state == State::Start
            && let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start))
        {
            return Err(io::Error::other(cause!("not-text", kind = *kind)));
        }
        self.text.clear();
        self.text.reserve(3 * (length + 4));
        let is_last = length == 0;
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(bytes, &mut self.text, is_last);
        // No text has a NUL, but UTF-16 without its mark has many and is valid UTF-8.
        let nul = memchr::memchr(0, self.text.as_bytes());
        self.text.truncate(nul.unwrap_or(self.text.len()));
        self.used = 0;
        self.state = match result {
            DecoderResult::InputEmpty if nul.is_none() && is_last => State::Finished,
            DecoderResult::InputEmpty if nul.is_none() => State::Reading,
            _ => State::Malformed,
        };
        Ok(())
    }
}

impl<R: Read> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.buffer().is_empty() && self.state != State::Finished {
            if self.state == State::Malformed {
                let encoding = self.decoder.encoding().name();
                let cause = format!(
                    "the text is not valid {encoding}; save the file again with UTF-8 as its encoding"
                );
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            self.decode_more()?;
        }
        Ok(self.buffer())
    }

    fn consume(&mut self, amount: usize) {
        self.used += amount;
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
