//! Puzzles that are not read yet, so that the thread or machine that answers one also reads it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::{Deserialize, Serialize};
use takegaki_api::input::{self, Marks, Reading};
use takegaki_api::{Error, Status};
use takegaki_formats::{Format, Id, PortableRecord, ReadError, Record, Records};
use takegaki_slitherlink::Rules;

use crate::document::Document;
use crate::errors::{bad_input, exception, raise};
use crate::pool::{in_background, in_background_unless_small, lock};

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

/// `rules` is the keyword of that name: a text as for `--rules`, or any collection of names.
pub fn reading(rules: Option<&Bound<PyAny>>) -> PyResult<Reading> {
    let Some(rules) = rules else { return Ok(Reading::default()) };
    let names: Vec<String> = match rules.extract() {
        Ok(text) => vec![text],
        Err(_) => rules.try_iter()?.map(|name| name?.extract()).collect::<PyResult<_>>()?,
    };
    let rules = if names.is_empty() { Ok(Rules::PLAIN) } else { names.join(",").parse() };
    Ok(Reading { rules: Some(rules.map_err(bad_input)?) })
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
    pub fn new(id: Option<&Id>, Error { message, status, .. }: Error) -> Box<Self> {
        let mut line = Vec::new();
        takegaki_api::write_error(&mut line, id, &message);
        Box::new(Self { message, status: status as u8, line })
    }

    fn at(name: &Name, id: Option<&Id>, separator: &str, cause: impl ToString) -> Box<Self> {
        let place = name.as_ref().map_or(String::new(), |name| format!("{name}{separator}"));
        Self::new(id, Error::bad_input(place + &cause.to_string()))
    }

    fn unreadable(name: &Name, error: ReadError) -> Box<Self> {
        let status = Status::of_unread(&error) as u8;
        Box::new(Self { status, ..*Self::at(name, error.id(), ", ", &error) })
    }

    pub fn raise(self) -> PyErr {
        exception(self.status, self.message)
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
            Self::Text(_, text) | Self::Built(_, text) => {
                text.len() <= SMALL_TEXT && !input::is_picture(text)
            }
            Self::Record(_, record) => {
                record.size() <= SMALL_TEXT && record.place_in_picture().is_none()
            }
            Self::Bad(_) => true,
        }
    }

    /// `timeout` is for recognising a picture.
    pub fn read(
        self,
        reading: Reading,
        marks: Marks,
        timeout: Option<Duration>,
    ) -> Result<Document, Box<Refused>> {
        let read = |record| marks.read(&reading.apply_to(record)).map(Document::new);
        match self {
            Self::Ready(document) => {
                let Some(rules) = reading.rules else { return Ok(document) };
                let mut document = Arc::unwrap_or_clone(document.0);
                match document.state_rules(rules) {
                    Ok(()) => Ok(Document::new(document)),
                    Err(error) => {
                        Err(Refused::at(&None, document.id.as_ref(), "", error.message()))
                    }
                }
            }
            Self::Bad(refused) => Err(refused),
            Self::Record(name, record) => read(record).map_err(|it| Refused::unreadable(&name, it)),
            Self::Text(name, text) => {
                let mut records = input::split(&text[..], timeout);
                let first = next(&mut records, &name)?;
                let document = read(first).map_err(|error| Refused::unreadable(&name, error))?;
                let Some(second) = records.next() else { return Ok(document) };
                let second = second.map_err(|error| Refused::at(&name, None, ": ", error))?;
                let line = || format!("line {}", second.line());
                let place = second.place_in_picture().map_or_else(line, String::from);
                let cause = format!(
                    "{place}: expected one puzzle, but more follows; takegaki.read and \
                     takegaki.batch take many"
                );
                Err(Refused::at(&name, None, ", ", cause))
            }
            Self::Built(name, text) => {
                read(next(&mut Records::new(&text[..]), &name)?).map_err(|error| {
                    let (id, cause) = (error.id(), error.message());
                    match error.line() - 1 {
                        0 => Refused::at(&name, id, ": ", cause),
                        row => Refused::at(&name, id, ", ", format!("row {row}: {cause}")),
                    }
                })
            }
        }
    }
}

fn next(
    records: &mut impl Iterator<Item = io::Result<Record>>,
    name: &Name,
) -> Result<Record, Box<Refused>> {
    let empty = if name.is_some() { EMPTY } else { "there is no puzzle in the input" };
    let record = records.next().unwrap_or_else(|| Err(io::Error::other(empty)));
    record.map_err(|error| Refused::at(name, None, ": ", error))
}

#[pyfunction]
#[pyo3(signature = (entry, rules=None))]
pub fn parse(py: Python, entry: Entry, rules: Option<&Bound<PyAny>>) -> PyResult<Document> {
    parse_with(py, entry, reading(rules)?, Marks::Read, None)
}

pub fn parse_with(
    py: Python,
    entry: Entry,
    reading: Reading,
    marks: Marks,
    timeout: Option<Duration>,
) -> PyResult<Document> {
    in_background_unless_small(py, entry.is_small(), move |_| {
        entry.read(reading, marks, timeout).map_err(|refused| refused.raise())
    })
}

/// Entries that follow each other.
#[pyclass(frozen, module = "takegaki._native")]
pub struct Chunk(Mutex<Vec<Entry>>);

/// An entry on its way to another process.
#[derive(Serialize, Deserialize)]
enum Packed {
    Record(PortableRecord),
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
        let read_here = |entry: Entry| match entry.read(Reading::default(), Marks::IfGood, None) {
            Ok(document) => {
                let json = takegaki_formats::write(&document.0, Format::Json);
                Packed::Json(json.expect("JSON holds every puzzle"))
            }
            Err(refused) => Packed::Bad(refused),
        };
        let pack = move |entry| match entry {
            Entry::Record(name, record) => PortableRecord::wrap(record)
                .map_or_else(|record| read_here(Entry::Record(name, record)), Packed::Record),
            entry => read_here(entry),
        };
        let entries = self.take();
        in_background(py, move |_| {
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
    /// Whether a read may take long, as it does on a pipe or in a picture.
    may_block: bool,
}

struct Splitter {
    name: Name,
    records: Box<dyn Iterator<Item = io::Result<Record>> + Send>,
}

#[pymethods]
impl Reader {
    #[staticmethod]
    fn of_text(text: Vec<u8>) -> Self {
        let is_picture = input::is_picture(&text);
        Self::new(None, Box::new(Cursor::new(text)), is_picture)
    }

    #[staticmethod]
    fn of_file(py: Python, path: PathBuf) -> PyResult<Self> {
        in_background_unless_small(py, path.is_file(), move |_| {
            let name = path.display().to_string();
            let file = File::open(&path).map_err(|error| raise(Error::from(error).at(&name)))?;
            let mut file = BufReader::with_capacity(1 << 16, file);
            let may_block = !path.is_file() || file.fill_buf().is_ok_and(input::is_picture);
            Ok(Self::new(Some(name.into()), Box::new(file), may_block))
        })
    }

    /// The next entries: at most `count`, and none at the end.
    fn take(&self, py: Python, count: usize) -> PyResult<Chunk> {
        let splitter = Arc::clone(&self.splitter);
        in_background_unless_small(py, !self.may_block, move |_| {
            Ok(Chunk::new(lock(&splitter).take(count)))
        })
    }
}

impl Reader {
    fn new(name: Name, bytes: Box<dyn Read + Send>, may_block: bool) -> Self {
        let splitter = Splitter { name, records: Box::new(input::records(Ok(bytes), None)) };
        Self { splitter: Arc::new(Mutex::new(splitter)), may_block }
    }
}

impl Splitter {
    fn take(&mut self, count: usize) -> Vec<Entry> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        while entries.len() < count
            && bytes < CHUNK_BYTES
            && let Some(record) = self.records.next()
        {
            bytes += record.as_ref().map_or(0, Record::size);
            entries.push(match record {
                Ok(record) => Entry::Record(self.name.clone(), record),
                Err(error) => Entry::Bad(Refused::at(&self.name, None, ": ", error)),
            });
        }
        entries
    }
}
