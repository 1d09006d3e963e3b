//! The `INPUT` arguments of the Slitherlink commands.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use takegaki_formats::{Document, Id, Record, Records};
use takegaki_slitherlink::{Position, Puzzle};

use crate::batch::{self, Feed, Outcome, Reply};
use crate::blank::BlankBoard;
use crate::options::Options;
use crate::output;
use crate::picture::PictureFile;
use crate::rules::RulesFlag;
use crate::status::Status;

const BAD_INPUT: Outcome = Outcome { status: Status::BadInput, label: "unreadable" };

#[derive(clap::Args)]
pub struct Inputs {
    /// A file of puzzles, '-' for standard input, or a puzzle itself (a link or a Loopy game ID)
    #[arg(required = true, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    rules: RulesFlag,
    /// Stands in for the inputs.
    #[arg(skip)]
    blank: Option<Puzzle>,
    /// The message for a second puzzle, if only one is allowed.
    #[arg(skip)]
    second_refusal: Option<String>,
    /// How many puzzles there may be, and the message for one more.
    #[arg(skip)]
    limit: Option<(u64, String)>,
    /// Where each puzzle will be drawn.
    #[arg(skip)]
    picture: Option<PictureFile>,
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
    /// Its place among the entries of all the inputs, from 1.
    pub number: u64,
    source: &'a Source<'a>,
    /// There is none for an empty board.
    record: Option<Record>,
}

impl Entry<'_> {
    /// The input's `id`, for a JSON reply.
    pub fn id(&self) -> Option<&Id> {
        self.document.id.as_ref()
    }

    /// The lines and crosses of an entry that was read without them, or none if one is bad.
    pub fn good_marks(&self) -> Position {
        let document = self.record.as_ref().and_then(|record| record.read().ok());
        document.map(|document| document.position).unwrap_or_default()
    }

    /// Where the puzzle starts, for a message.
    pub fn place(&self) -> String {
        match self.record.as_ref().map_or(1, Record::line) {
            1 => self.source.name.clone(),
            line => format!("{}, line {line}", self.source.name),
        }
    }

    /// Starts a reply for people: a gap after the one before, and the puzzle's name.
    pub fn write_heading(&self, out: &mut Vec<u8>) {
        let Document { title, id, author, .. } = &self.document;
        let name = title.clone().or_else(|| id.as_ref().map(Id::to_string));
        let is_file = matches!(self.source.kind, Kind::File(_));
        let name = name.or_else(|| (is_file || self.number > 1).then(|| self.place()));
        if self.number > 1 {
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
    /// Inputs that fail with `refusal` on reaching more than `most` puzzles.
    #[cfg(feature = "pdf")]
    pub fn at_most(inputs: Vec<OsString>, rules: RulesFlag, most: u64, refusal: String) -> Self {
        Self {
            inputs,
            rules,
            blank: None,
            second_refusal: None,
            picture: None,
            limit: Some((most, refusal)),
        }
    }

    /// Takes the empty board that the flags describe, if there is no `INPUT`.
    pub fn or_blank(self, blank: &BlankBoard) -> anyhow::Result<Self> {
        let blank = self.inputs.is_empty().then(|| blank.board()).transpose()?;
        Ok(Self { blank: blank.map(Puzzle::blank), ..self })
    }

    /// Given a message, fails with it before any work is done if there is a second puzzle.
    pub fn refuse_second(self, message: Option<String>) -> Self {
        Self { second_refusal: message, ..self }
    }

    /// Refuses, before any work is done, the puzzles that this file could not show.
    pub fn drawn_to(self, file: Option<&PictureFile>) -> Self {
        let second_refusal = file.and_then(|file| file.destination.second_refusal());
        Self { picture: file.cloned(), second_refusal, ..self }
    }

    /// Calls `work` on every puzzle, as a batch. An entry that cannot be read gets its message,
    /// and with `--json` its error line, and the batch goes on. Each thread has its own `S`.
    pub fn for_each<S: Default>(
        &self,
        options: &Options,
        marks: Marks,
        work: impl Fn(&mut S, &Entry, &mut Reply) -> Outcome + Sync,
    ) -> anyhow::Result<Status> {
        let work = |state: &mut S, entry: &Entry, reply: &mut Reply| {
            let board = entry.document.puzzle.board();
            match self.picture.as_ref().map_or(Ok(()), |file| file.require_room_for(board)) {
                Ok(()) => work(state, entry, reply),
                Err(error) => {
                    entry.refuse(options, error, reply);
                    Outcome { status: Status::BadInput, label: "refused" }
                }
            }
        };
        if let Some(blank) = &self.blank {
            let source = &Source { name: "the empty board".into(), kind: Kind::Inline("") };
            let entry =
                Entry { document: Document::new(blank.clone()), number: 1, source, record: None };
            let feed_it = |feed: &Feed<_>| Ok(feed.push(&entry, 0)?);
            return batch::run(options, None, feed_it, work);
        }
        let numbered = self.inputs.iter().zip(1..);
        let sources: Vec<_> = numbered.map(|(input, number)| Source::new(input, number)).collect();
        let total = sources.iter().map(Source::size).sum();
        let read_and_work =
            |state: &mut S, (source, record, number): Unread, reply: &mut Reply| match source
                .read(record, marks, number)
            {
                Ok(entry) => work(state, &entry, reply),
                Err((id, message)) => {
                    refuse(options, id.as_ref(), &message, reply);
                    BAD_INPUT
                }
            };
        batch::run(options, total, |feed| self.feed_all(&sources, feed), read_and_work)
    }

    fn feed_all<'a>(&self, sources: &'a [Source], feed: &Feed<Unread<'a>>) -> anyhow::Result<()> {
        let (mut number, mut only) = (0, None);
        for source in sources {
            let push = |record: io::Result<Record>| {
                let record = record.map(|record| self.rules.apply_to(record));
                number += 1;
                if let Some((_, refusal)) = self.limit.as_ref().filter(|(most, _)| number > *most) {
                    anyhow::bail!("{refusal}");
                }
                let size = record.as_ref().map_or(0, Record::size);
                match &self.second_refusal {
                    None => feed.push((source, record, number), size)?,
                    Some(message) if number > 1 => anyhow::bail!("{message}"),
                    Some(_) => only = Some((source, record, number)),
                }
                Ok(())
            };
            match source.open() {
                Ok(pipe) if source.size().is_none() => split(Ok(feed.flushing(pipe)), push)?,
                opened => split(opened, push)?,
            }
        }
        Ok(only.map_or(Ok(()), |only| feed.push(only, 0))?)
    }
}

/// The first puzzle of an input, with its marks, and whether another follows.
pub fn first(input: &OsString, rules: RulesFlag) -> anyhow::Result<(Document, bool)> {
    let (source, mut first) = (Source::new(input, 1), None);
    let has_more = split(source.open(), |record| match first {
        Some(_) => Err(()),
        None => {
            first = Some(record.map(|record| rules.apply_to(record)));
            Ok(())
        }
    });
    let entry = source.read(first.expect("even an empty input gives its error"), Marks::Read, 1);
    Ok((entry.map_err(|(_, message)| anyhow::anyhow!(message))?.document, has_more.is_err()))
}

/// A record, with its source and its number.
type Unread<'a> = (&'a Source<'a>, io::Result<Record>, u64);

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
        number: u64,
    ) -> Result<Entry<'a>, (Option<Id>, String)> {
        let record = record.map_err(|error| (None, format!("{}: {error}", self.name)))?;
        match if marks == Marks::Read { record.read() } else { record.read_puzzle() } {
            Ok(document) => Ok(Entry { document, source: self, record: Some(record), number }),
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
