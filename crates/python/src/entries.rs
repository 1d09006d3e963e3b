//! Puzzles that are not read yet, so that the thread or machine that answers one also reads it.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::{Deserialize, Serialize};
use takegaki::embed::Failure;
use takegaki_formats::{Format, Id, Parcel, ReadError, Record, Records};

use crate::document::Document;
use crate::errors::{bad_input, file_error, raise};
use crate::pool::{aside, aside_unless_small, lock};

const SMALL_TEXT: usize = 10_000;
/// A chunk ends once it holds this much text, however few puzzles that is.
const CHUNK_BYTES: usize = 4 << 20;
const EMPTY: &str = "there is no puzzle in it";

/// What the input is called in messages.
type Name = Option<Arc<str>>;

pub enum Entry {
    Ready(Document),
    /// The text of exactly one puzzle.
    Text(Name, Vec<u8>),
    /// JSON made from Python values, with each row of clues on a line of its own after the first.
    Built(Name, Vec<u8>),
    Record(Name, Record),
    Bad(Box<Refused>),
}

/// Whether lines and crosses are looked at.
#[derive(Clone, Copy)]
pub enum Marks {
    Read,
    /// A bad one is no error, and leaves none.
    IfGood,
    Ignore,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub marks: Marks,
    pub is_plain: bool,
}

impl Reading {
    /// `rules` is the keyword of that name.
    pub fn new(marks: Marks, rules: Option<&str>) -> PyResult<Self> {
        match rules {
            Some(name) if !name.eq_ignore_ascii_case("plain") => {
                Err(bad_input(format!("rules must be 'plain', not {name:?}")))
            }
            _ => Ok(Self { marks, is_plain: rules.is_some() }),
        }
    }
}

/// An entry that gets an error in place of an answer.
#[derive(Serialize, Deserialize)]
pub struct Refused {
    pub message: String,
    pub status: u8,
    /// What stands for it in JSON Lines.
    pub line: Vec<u8>,
}

impl Refused {
    pub fn new(id: Option<&Id>, Failure { message, status }: Failure) -> Box<Self> {
        let mut line = Vec::new();
        takegaki_api::write_error(&mut line, id, &message);
        Box::new(Self { message, status, line })
    }

    fn at(name: &Name, id: Option<&Id>, separator: &str, cause: impl ToString) -> Box<Self> {
        let place = name.as_ref().map_or(String::new(), |name| format!("{name}{separator}"));
        Self::new(id, Failure::bad_input(place + &cause.to_string()))
    }

    fn unreadable(name: &Name, error: ReadError) -> Box<Self> {
        Self::at(name, error.id(), ", ", &error)
    }

    pub fn raise(self) -> PyErr {
        raise(Failure { message: self.message, status: self.status })
    }
}

/// A `Document`, `(name, text, is_built)`, or the message of an input that could not be opened.
impl FromPyObject<'_, '_> for Entry {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(document) = value.cast::<Document>() {
            return Ok(Self::Ready(document.get().clone()));
        }
        if value.is_instance_of::<pyo3::types::PyString>() {
            return Ok(Self::Bad(Refused::at(&None, None, "", value.extract::<String>()?)));
        }
        let (name, text, is_built): (Option<String>, PyBackedBytes, bool) = value.extract()?;
        Ok(if is_built { Self::Built } else { Self::Text }(name.map(Arc::from), text.to_vec()))
    }
}

impl Entry {
    pub fn is_small(&self) -> bool {
        match self {
            Self::Ready(document) => document.is_small(),
            Self::Text(_, text) | Self::Built(_, text) => text.len() <= SMALL_TEXT,
            Self::Record(_, record) => record.size() <= SMALL_TEXT,
            Self::Bad(_) => true,
        }
    }

    pub fn read(self, Reading { marks, is_plain }: Reading) -> Result<Document, Box<Refused>> {
        let read = |record: Record| {
            let record = if is_plain { record.with_plain_rules() } else { record };
            match marks {
                Marks::Read => record.read(),
                Marks::IfGood => record.read().or_else(|_| record.read_puzzle()),
                Marks::Ignore => record.read_puzzle(),
            }
            .map(Document::new)
        };
        match self {
            Self::Ready(document) => Ok(document),
            Self::Bad(refused) => Err(refused),
            Self::Record(name, record) => read(record).map_err(|it| Refused::unreadable(&name, it)),
            Self::Text(name, text) => {
                let mut records = Records::new(&text[..]);
                let first = next(&mut records, &name)?;
                let document = read(first).map_err(|error| Refused::unreadable(&name, error))?;
                let Some(second) = records.next() else { return Ok(document) };
                let line = second.map_err(|error| Refused::at(&name, None, ": ", error))?.line();
                let cause = format!(
                    "line {line}: expected one puzzle, but more follows; takegaki.read and \
                     takegaki.batch take many"
                );
                Err(Refused::at(&name, None, ", ", cause))
            }
            Self::Built(name, text) => {
                read(next(&mut Records::new(&text[..]), &name)?).map_err(|error| {
                    let (id, cause) = (error.id(), error.cause());
                    match error.line() - 1 {
                        0 => Refused::at(&name, id, ": ", cause),
                        row => Refused::at(&name, id, ", ", format!("row {row}: {cause}")),
                    }
                })
            }
        }
    }
}

fn next(records: &mut Records<&[u8]>, name: &Name) -> Result<Record, Box<Refused>> {
    let empty = if name.is_some() { EMPTY } else { "there is no puzzle in the input" };
    let record = records.next().unwrap_or_else(|| Err(io::Error::other(empty)));
    record.map_err(|error| Refused::at(name, None, ": ", error))
}

#[pyfunction]
#[pyo3(signature = (entry, rules=None))]
pub fn parse(py: Python, entry: Entry, rules: Option<&str>) -> PyResult<Document> {
    parse_with(py, entry, Reading::new(Marks::Read, rules)?)
}

pub fn parse_with(py: Python, entry: Entry, reading: Reading) -> PyResult<Document> {
    aside_unless_small(py, entry.is_small(), move |_| {
        entry.read(reading).map_err(|refused| refused.raise())
    })
}

/// Entries that follow each other.
#[pyclass(frozen, module = "takegaki._native")]
pub struct Chunk(Mutex<Vec<Entry>>);

/// An entry on its way to another process.
#[derive(Serialize, Deserialize)]
enum Packed {
    Record(Parcel),
    Json(String),
    Bad(Box<Refused>),
}

#[pymethods]
impl Chunk {
    #[new]
    fn new(entries: Vec<Entry>) -> Self {
        Self(Mutex::new(entries))
    }

    fn __len__(&self) -> usize {
        lock(&self.0).len()
    }

    /// Turns the entries into bytes.
    fn pack(&self, py: Python) -> PyResult<Vec<u8>> {
        let read_here =
            |entry: Entry| match entry.read(Reading { marks: Marks::IfGood, is_plain: false }) {
                Ok(document) => {
                    let json = takegaki_formats::write(&document.0, Format::Json);
                    Packed::Json(json.expect("JSON holds every puzzle"))
                }
                Err(refused) => Packed::Bad(refused),
            };
        let pack = move |entry| match entry {
            Entry::Record(name, record) => Parcel::wrap(record)
                .map_or_else(|record| read_here(Entry::Record(name, record)), Packed::Record),
            entry => read_here(entry),
        };
        let entries = self.take();
        aside(py, move |_| {
            serde_json::to_vec(&Vec::from_iter(entries.into_iter().map(pack))).map_err(bad_input)
        })
    }

    #[staticmethod]
    fn unpack(py: Python, name: &str, packed: &[u8]) -> PyResult<Self> {
        py.detach(|| {
            let name = Some(Arc::from(name));
            let packed: Vec<Packed> = serde_json::from_slice(packed).map_err(bad_input)?;
            let entries = packed.into_iter().map(|packed| match packed {
                Packed::Record(parcel) => Entry::Record(name.clone(), parcel.open()),
                Packed::Json(json) => Entry::Text(name.clone(), json.into()),
                Packed::Bad(refused) => Entry::Bad(refused),
            });
            Ok(Self::new(entries.collect()))
        })
    }
}

impl Chunk {
    pub fn take(&self) -> Vec<Entry> {
        std::mem::take(&mut lock(&self.0))
    }
}

/// Splits a file or a text into chunks.
#[pyclass(frozen, module = "takegaki._native")]
pub struct Reader {
    splitter: Arc<Mutex<Splitter>>,
    /// Whether a read may have to wait, as it does on a pipe.
    may_block: bool,
}

struct Splitter {
    name: Name,
    records: Option<Records<Box<dyn Read + Send>>>,
    is_empty: bool,
}

#[pymethods]
impl Reader {
    #[staticmethod]
    fn of_text(text: Vec<u8>) -> Self {
        Self::new(None, Box::new(Cursor::new(text)), false)
    }

    #[staticmethod]
    fn of_file(py: Python, path: PathBuf) -> PyResult<Self> {
        aside_unless_small(py, path.is_file(), move |_| {
            let name = path.display().to_string();
            let file = File::open(&path)
                .map_err(|error| file_error(anyhow::Error::new(error).context(name.clone())))?;
            Ok(Self::new(Some(name.into()), Box::new(file), !path.is_file()))
        })
    }

    /// The next entries: at most `count`, and none at the end.
    fn take(&self, py: Python, count: usize) -> PyResult<Chunk> {
        let splitter = Arc::clone(&self.splitter);
        aside_unless_small(py, !self.may_block, move |_| {
            Ok(Chunk::new(lock(&splitter).take(count)))
        })
    }
}

impl Reader {
    fn new(name: Name, bytes: Box<dyn Read + Send>, may_block: bool) -> Self {
        let splitter = Splitter { name, records: Some(Records::new(bytes)), is_empty: true };
        Self { splitter: Arc::new(Mutex::new(splitter)), may_block }
    }
}

impl Splitter {
    fn take(&mut self, count: usize) -> Vec<Entry> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        while entries.len() < count
            && bytes < CHUNK_BYTES
            && let Some(records) = &mut self.records
        {
            let was_empty = std::mem::take(&mut self.is_empty);
            match records.next().or_else(|| was_empty.then(|| Err(io::Error::other(EMPTY)))) {
                Some(Ok(record)) => {
                    bytes += record.size();
                    entries.push(Entry::Record(self.name.clone(), record));
                }
                Some(Err(error)) => {
                    entries.push(Entry::Bad(Refused::at(&self.name, None, ": ", error)));
                    self.records = None;
                }
                None => self.records = None,
            }
        }
        entries
    }
}
