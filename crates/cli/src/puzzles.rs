//! The `INPUT` arguments of the Slitherlink commands.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use takegaki_formats::{Document, Id, Record, Records};

use crate::batch::{self, Feed, Outcome, Reply};
use crate::options::Options;
use crate::output;
use crate::status::Status;

const BAD_INPUT: Outcome = Outcome { status: Status::BadInput, label: "unreadable" };

#[derive(clap::Args)]
pub struct Inputs {
    /// A file of puzzles, '-' for standard input, or a puzzle itself (a link or a Loopy game ID)
    #[arg(required = true, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
}

/// Whether a command looks at the lines and crosses of its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Read,
    Ignore,
}

/// One puzzle of the input.
pub struct Entry<'a> {
    pub document: Document,
    source: &'a Source<'a>,
    line: usize,
    is_first: bool,
}

impl Entry<'_> {
    /// The input's `id`, for a JSON reply.
    pub fn id(&self) -> Option<&Id> {
        self.document.id.as_ref()
    }

    /// Where the puzzle starts, for a message.
    pub fn place(&self) -> String {
        format!("{}, line {}", self.source.name, self.line)
    }

    /// Starts a reply for people: a gap after the one before, and the puzzle's name.
    pub fn write_heading(&self, out: &mut Vec<u8>) {
        let Document { title, id, author, .. } = &self.document;
        let name = title.clone().or_else(|| id.as_ref().map(Id::to_string));
        let is_file = matches!(self.source.kind, Kind::File(_));
        let name = name.or_else(|| (is_file || !self.is_first).then(|| self.place()));
        if !self.is_first {
            out.push(b'\n');
        }
        if let Some(name) = name {
            let credit = author.as_ref().map_or(String::new(), |author| format!(", by {author}"));
            out.extend(output::printable(&(name + &credit).replace('\n', " ")).bytes());
            out.push(b'\n');
        }
    }

    /// Turns down a puzzle that was read but cannot be answered.
    pub fn refuse(&self, options: &Options, cause: impl std::fmt::Display, reply: &mut Reply) {
        refuse(options, self.id(), &format!("{}: {cause}", self.place()), reply);
    }
}

struct Source<'a> {
    name: String,
    kind: Kind<'a>,
}

enum Kind<'a> {
    File(&'a Path),
    StandardInput,
    Inline(&'a str),
}

impl Inputs {
    /// Calls `work` on every puzzle, as a batch. An entry that cannot be read gets its message,
    /// and with `--json` its error line, and the batch goes on. Each thread has its own `S`.
    pub fn for_each<S: Default>(
        &self,
        options: &Options,
        marks: Marks,
        work: impl Fn(&mut S, &Entry, &mut Reply) -> Outcome + Sync,
    ) -> anyhow::Result<Status> {
        let sources = self.sources();
        let total = sources.iter().map(Source::size).sum();
        batch::run(
            options,
            total,
            |feed| Ok(feed_all(&sources, feed)?),
            |state, (source, record, is_first), reply| match source.read(record, marks, is_first) {
                Ok(entry) => work(state, &entry, reply),
                Err((id, message)) => {
                    refuse(options, id.as_ref(), &message, reply);
                    BAD_INPUT
                }
            },
        )
    }

    fn sources(&self) -> Vec<Source<'_>> {
        self.inputs.iter().enumerate().map(|(place, input)| Source::new(input, place + 1)).collect()
    }
}

/// A record, its source, and whether it is the first of all.
type Unread<'a> = (&'a Source<'a>, io::Result<Record>, bool);

fn feed_all<'a>(sources: &'a [Source], feed: &Feed<Unread<'a>>) -> io::Result<()> {
    let mut is_first = true;
    sources.iter().try_for_each(|source| {
        let push = |record: io::Result<Record>| {
            let size = record.as_ref().map_or(0, Record::size);
            feed.push((source, record, std::mem::take(&mut is_first)), size)
        };
        match source.open() {
            Ok(pipe) if source.size().is_none() => split(Ok(feed.flushing(pipe)), push),
            opened => split(opened, push),
        }
    })
}

/// Passes `take` each record, or the reason why there are no more. Only its failure is returned.
fn split<E>(
    opened: io::Result<impl Read>,
    mut take: impl FnMut(io::Result<Record>) -> Result<(), E>,
) -> Result<(), E> {
    let records = match opened {
        Ok(reader) => Records::new(reader),
        Err(error) => return take(Err(error)),
    };
    let mut is_empty = true;
    for record in records {
        if record.is_err() {
            return take(record);
        }
        is_empty = false;
        take(record)?;
    }
    if is_empty { take(Err(io::Error::other("there is no puzzle in it"))) } else { Ok(()) }
}

impl<'a> Source<'a> {
    fn new(input: &'a OsString, number: usize) -> Self {
        let path = Path::new(input);
        match input.to_str() {
            Some("-") => Self { name: "standard input".into(), kind: Kind::StandardInput },
            Some(text) if takegaki_formats::is_inline(text) && !path.exists() => {
                Self { name: format!("input {number}"), kind: Kind::Inline(text) }
            }
            _ => Self { name: path.display().to_string(), kind: Kind::File(path) },
        }
    }

    /// Its length in bytes, if that is known beforehand. It is not for a pipe.
    fn size(&self) -> Option<u64> {
        match self.kind {
            Kind::File(path) => {
                path.metadata().map_or(Some(0), |file| file.is_file().then_some(file.len()))
            }
            Kind::StandardInput => None,
            Kind::Inline(text) => Some(text.len() as u64),
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match self.kind {
            Kind::File(path) => Box::new(File::open(path)?),
            Kind::StandardInput => Box::new(io::stdin()),
            Kind::Inline(text) => Box::new(text.as_bytes()),
        })
    }

    /// Reads a record, or gives the message for it with its `id`.
    fn read(
        &'a self,
        record: io::Result<Record>,
        marks: Marks,
        is_first: bool,
    ) -> Result<Entry<'a>, (Option<Id>, String)> {
        let record = record.map_err(|error| (None, format!("{}: {error}", self.name)))?;
        match if marks == Marks::Read { record.read() } else { record.read_puzzle() } {
            Ok(document) => Ok(Entry { document, source: self, line: record.line(), is_first }),
            Err(error) => Err((error.id().cloned(), format!("{}, {error}", self.name))),
        }
    }
}

fn refuse(options: &Options, id: Option<&Id>, message: &str, reply: &mut Reply) {
    reply.note(format!("error: {message}"));
    if options.json {
        takegaki_api::write_error(&mut reply.out, id, message);
    }
}
