//! Finds the puzzles in a file again, also after another program has saved it.

use memchr::memmem;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit as inflate;

use super::{PNG_KEYWORD, SEAL, SEAL_DIGITS, SVG_ELEMENT, checksum};

/// How every puzzle that we write begins.
const START: &[u8] = br#"{"version":"#;
const MAX_BYTES: usize = 256 << 20;
/// How many of a PDF's attachments are looked at.
const MAX_ATTACHMENTS: usize = 16;

/// The puzzles in a PNG, SVG or PDF file that was made here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carried {
    /// A line of JSON for each.
    pub puzzles: String,
    /// Whether the file is as it was written. If not, it may show something else by now.
    pub is_intact: bool,
}

impl Carried {
    /// Looks through a file, without decoding its picture.
    pub fn find(file: &[u8]) -> Option<Self> {
        let is_png = file.starts_with(b"\x89PNG");
        let puzzles = match file {
            _ if is_png => in_png(file),
            [b'%', ..] => in_pdf(file),
            _ => in_svg(file),
        }?;
        // The CRC of the seal's own chunk depends on the seal.
        let is_intact = is_sealed(file, if is_png { 4 } else { 0 }) == Some(true);
        Some(Self { puzzles: String::from_utf8_lossy(&puzzles).into(), is_intact })
    }
}

fn is_sealed(file: &[u8], uncovered: usize) -> Option<bool> {
    let (before, rest) = file.split_at(memmem::rfind(file, SEAL.as_bytes())? + SEAL.len());
    let (digits, rest) = rest.split_at_checked(SEAL_DIGITS)?;
    Some(digits == checksum(before, rest.get(uncovered..)?).as_bytes())
}

/// Editors may turn the chunk into another of the three kinds of text chunk.
fn in_png(file: &[u8]) -> Option<Vec<u8>> {
    let mut rest = file.get(8..)?;
    loop {
        let (length, chunk) = rest.split_first_chunk()?;
        let (kind, chunk) = chunk.split_first_chunk()?;
        let (data, after) = chunk.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if matches!(kind, b"iTXt" | b"tEXt" | b"zTXt")
            && let Some(text) = data.strip_prefix(PNG_KEYWORD.as_bytes())
        {
            return unpack(&text[text.iter().position(|&flag| flag > 1)?..]);
        }
        rest = after.get(4..)?;
    }
}

fn in_svg(file: &[u8]) -> Option<Vec<u8>> {
    let text = after(file, SVG_ELEMENT.as_bytes())?;
    unpack(&text[..memchr::memchr(b'<', text)?])
}

/// A stream is never inside another, so its dictionary is always there to be seen.
fn in_pdf(file: &[u8]) -> Option<Vec<u8>> {
    const KIND: &[u8] = b"/EmbeddedFile";
    let kinds = memmem::find_iter(file, KIND).map(|start| &file[start + KIND.len()..]);
    kinds.filter(|rest| !rest.starts_with(b"s")).take(MAX_ATTACHMENTS).find_map(|rest| {
        let stream = after(rest, b"stream")?.trim_ascii_start();
        unpack(&stream[..memmem::find(stream, b"endstream")?])
    })
}

fn after<'a>(bytes: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    Some(&bytes[memmem::find(bytes, word)? + word.len()..])
}

/// The puzzles, if the data is puzzles, compressed or not.
fn unpack(data: &[u8]) -> Option<Vec<u8>> {
    if data.starts_with(START) {
        return Some(data.to_vec());
    }
    let start = inflate(data, 4 * START.len()).unwrap_or_else(|error| error.output);
    start.starts_with(START).then(|| inflate(data, MAX_BYTES).ok())?
}
