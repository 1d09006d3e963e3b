//! Where puzzles come from, and how they are read.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Deserializer};
use takegaki_formats::{Decoded, Document, ReadError, Record, Records, is_inline};
use takegaki_render::{Figure, TextStyle};
use takegaki_slitherlink::{Puzzle, Rules, Solver, Verdict, with_polls};
use takegaki_words::PICTURE;

use crate::error::{Error, require};
use crate::keywords::parse;
use crate::picture::file::{self, Boards};
use crate::picture::kind::Kind;

/// As much as the reader of text asks for at once.
const HEAD_BYTES: usize = 1 << 16;

/// A source of text or of a picture. From an argument, `-` is standard input, and a link or a game ID is itself
/// unless a file has that name.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A file.
    File(PathBuf),
    /// The process's standard input.
    StandardInput,
    /// A puzzle that was given in place of a file's name.
    Inline(String),
    /// Text in memory, after what messages call it.
    Text(String, Arc<[u8]>),
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            Some(text) if is_inline(text) && !Path::new(text).exists() => Self::Inline(text.into()),
            _ => Self::File(argument.into()),
        }
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from).map(|text| OsString::from(text).into())
    }
}

impl Input {
    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::StandardInput => "standard input".into(),
            Self::Inline(name) | Self::Text(name, _) => name.clone(),
        }
    }

    /// What messages call it as the input with this number, from 1.
    pub fn name_in_list(&self, number: usize) -> String {
        if matches!(self, Self::Inline(_)) { format!("input {number}") } else { self.name() }
    }

    /// Its length in bytes, if that is known beforehand. It is not for a pipe.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => {
                path.metadata().map_or(Some(0), |file| file.is_file().then_some(file.len()))
            }
            Self::StandardInput => None,
            Self::Inline(text) => Some(text.len() as u64),
            Self::Text(_, bytes) => Some(bytes.len() as u64),
        }
    }

    /// Its bytes.
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::StandardInput => Box::new(io::stdin()),
            Self::Inline(text) => Box::new(text.as_bytes()),
            Self::Text(_, bytes) => Box::new(&bytes[..]),
        })
    }

    /// Its whole text, decoded.
    ///
    /// # Errors
    /// If it cannot be read, or is longer than one puzzle may be.
    pub fn read_text(&self) -> Result<String, Error> {
        let read = || {
            let text = Decoded::new(self.open()?).take(Record::MAX_SIZE as u64 + 1);
            let (text, megabytes) = (io::read_to_string(text)?, Record::MAX_SIZE / 1_000_000);
            require(text.len() <= Record::MAX_SIZE, format_args!("it has over {megabytes} MB"))?;
            Ok(text)
        };
        read().map_err(|error: Error| error.at(self.name()))
    }
}

/// The records of an input. If it has none or cannot be read, the last item says so.
/// `timeout` is as for [`split`].
pub fn records<R: Read>(
    opened: io::Result<R>,
    timeout: Option<Duration>,
) -> impl Iterator<Item = io::Result<Record>> {
    let (mut records, mut failure) = match opened {
        Ok(reader) => {
            (Some(split(reader, timeout)), io::Error::other("there is no puzzle in it").into())
        }
        Err(error) => (None, Some(error)),
    };
    std::iter::from_fn(move || {
        let if_none = failure.take();
        let next = records.as_mut().and_then(Iterator::next).or_else(|| if_none.map(Err));
        if !matches!(next, Some(Ok(_))) {
            records = None;
        }
        next
    })
}

/// The records of a text, a picture or a PDF. Nothing is read until the first is asked for.
/// `timeout` is for finding the boards of each page, and again for settling each of them.
pub fn split<R: Read>(
    reader: R,
    timeout: Option<Duration>,
) -> impl Iterator<Item = io::Result<Record>> {
    let (mut unread, mut opened) = (Some(reader), None);
    std::iter::from_fn(move || {
        if let Some(reader) = unread.take() {
            match Opened::new(reader, timeout) {
                Ok(records) => opened = records,
                Err(error) => return Some(Err(error)),
            }
        }
        match opened.as_mut()? {
            Opened::Text(records) => records.next(),
            Opened::Picture(boards) => boards.next(),
        }
    })
}

enum Opened<R> {
    Text(Box<Records<BufReader<R>>>),
    Picture(Boards),
}

impl<R: Read> Opened<R> {
    /// Judges by what has arrived, since the rest of a pipe may be long in coming.
    fn new(reader: R, timeout: Option<Duration>) -> io::Result<Option<Self>> {
        let mut reader = BufReader::with_capacity(HEAD_BYTES, reader);
        while let Err(error) = reader.fill_buf() {
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        Ok(match Kind::of(reader.buffer()) {
            Some(kind) => Some(Self::Picture(file::boards(kind, reader, timeout)?)),
            None if reader.buffer().is_empty() => None,
            None => Some(Self::Text(Box::new(Records::new(reader).with_solver(is_unique)))),
        })
    }
}

/// Whether the file that starts with these bytes is a picture or a PDF, which takes a while to read.
pub fn is_picture(head: &[u8]) -> bool {
    Kind::of(head).is_some()
}

/// The board of a record as it was read, under a line that says so, if it is from a picture.
pub fn as_read(record: &Record, style: TextStyle) -> Option<String> {
    record.place_in_picture()?;
    let Document { puzzle, position, .. } = Marks::IfGood.read(record).ok()?;
    let board = Figure::new(&puzzle).position(position).text(style);
    Some(format!("{}\n{board}\n", PICTURE.plain("as-read")))
}

/// Whether a puzzle has exactly one solution, if that is soon known. It settles which of two
/// readings of a typed grid is meant.
pub fn is_unique(puzzle: &Puzzle) -> Option<bool> {
    /// How often the solver may ask whether to stop. Puzzles for people take far fewer.
    const MOST_POLLS: usize = 200;
    let (verdict, _) =
        with_polls(MOST_POLLS, &|| false, |stop| Solver::new().solve_until(puzzle, stop));
    Some(matches!(verdict.ok()?, Verdict::Unique(_)))
}

/// Where a record starts in the input of this name, for a message.
pub fn place(name: &str, record: &Record) -> String {
    match (record.place_in_picture(), record.line()) {
        (Some(place), _) if place != file::board_place(1) => format!("{name}, {place}"),
        (_, 1) => name.into(),
        (_, line) => format!("{name}, line {line}"),
    }
}

/// Whether a request looks at the lines and crosses of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// It does, and a bad one is an error.
    Read,
    /// It may. A bad one is no error, and leaves none.
    IfGood,
    /// It does not.
    Ignore,
}

/// The options for reading puzzles, which every request shares.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Reading {
    /// The rules of the puzzles, whatever a title or a text says: plain, or any of vertex, touch,
    /// off-by-one, liar, full-loop, sheep-wolves and given-edges
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME[,NAME]"))]
    #[serde(deserialize_with = "listed")]
    pub rules: Option<Rules>,
}

/// For `deserialize_with`: rules as one text or as a list of names.
pub(crate) fn listed<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Rules>, D::Error> {
    Option::<Vec<String>>::deserialize(from)?.map(|names| parse(&names.join(","))).transpose()
}

impl Reading {
    /// The record, set to be read under these options.
    #[inline]
    pub fn apply_to(self, record: Record) -> Record {
        match self.rules {
            Some(rules) => record.with_rules(rules),
            None => record,
        }
    }
}

impl Marks {
    /// Reads a record, with as much of its marks as this asks for.
    #[inline]
    pub fn read(self, record: &Record) -> Result<Document, ReadError> {
        match self {
            Self::Read => record.read(),
            Self::IfGood => record.read().or_else(|_| record.read_puzzle()),
            Self::Ignore => record.read_puzzle(),
        }
    }
}
