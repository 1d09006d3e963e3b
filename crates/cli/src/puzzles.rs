//! The `INPUT` arguments of the Slitherlink commands.

use std::io::{self, Read};
use std::time::Duration;

use takegaki_api::input::{self, Input, Marks, Reading};
use takegaki_api::parallel::Feed;
use takegaki_api::request::{Answer, Context, Request};
use takegaki_api::{BlankBoard, Error, Outcome, Status, credited};
use takegaki_formats::{Document, Id, Record};
use takegaki_render::{Scene, TextStyle, WalkStyle};
use takegaki_slitherlink::{Puzzle, Solver};

use crate::batch::{self, Reply};
use crate::destination::once_written;
use crate::options::Options;
use crate::output;
use crate::picture::PictureFile;

#[derive(clap::Args)]
pub struct Inputs {
    /// A file of puzzles, a picture or a PDF, '-' for standard input, or a puzzle itself (a link or a Loopy game ID)
    #[arg(required = true, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<Input>,
    #[command(flatten)]
    reading: Reading,
    /// Stands in for the inputs.
    #[arg(skip)]
    blank: Option<Puzzle>,
    /// The message for a second puzzle, if only one is allowed.
    #[arg(skip)]
    second_refusal: Option<String>,
    /// Where each puzzle will be drawn.
    #[arg(skip)]
    picture: Option<PictureFile>,
}

/// For `mut_args`: makes a command take either `INPUT` or an empty board.
pub fn instead_of_inputs(arg: clap::Arg) -> clap::Arg {
    const FLAGS: [&str; 3] = ["tiling", "size", "loopy_size"];
    if arg.get_id() != "inputs" {
        return arg;
    }
    arg.required(false).required_unless_present_any(FLAGS).conflicts_with_all(FLAGS)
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

    /// Where the puzzle starts, for a message.
    pub fn place(&self) -> String {
        let name = &self.source.name;
        self.record.as_ref().map_or_else(|| name.clone(), |record| input::place(name, record))
    }

    /// What comes before an answer for people: the board, if it was read from a picture.
    pub fn as_read(&self, style: TextStyle) -> String {
        self.record.as_ref().and_then(|record| input::as_read(record, style)).unwrap_or_default()
    }

    /// Starts a reply for people: a gap after the one before, and the puzzle's name.
    pub fn write_heading(&self, out: &mut Vec<u8>) {
        let Document { title, id, author, .. } = &self.document;
        let name = title.clone().or_else(|| id.as_ref().map(Id::to_string));
        let is_file = matches!(self.source.input, Some(Input::File(_)));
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
        reply.refuse(options, self.id(), &format!("{}: {cause}", self.place()));
    }

    /// Adds an answer as JSON, or under a heading as the `text` that is given.
    pub fn print(
        &self,
        options: &Options,
        answer: &impl Answer,
        text: impl FnOnce() -> String,
        reply: &mut Reply,
    ) {
        if options.json {
            return answer.write_json(&self.document, &mut reply.out);
        }
        self.write_heading(&mut reply.out);
        reply.out.extend_from_slice(text().as_bytes());
        reply.out.push(b'\n');
    }

    /// Writes the picture, with its credits, and passes `outcome` on if that works.
    pub fn draw(
        &self,
        file: &PictureFile,
        scene: Scene,
        outcome: Outcome,
        reply: &mut Reply,
    ) -> Outcome {
        let written = file.numbered(self.number).write(&credited(scene, &self.document));
        once_written(written, outcome, reply)
    }
}

struct Source<'a> {
    name: String,
    /// There is none for an empty board.
    input: Option<&'a Input>,
}

/// A record, with its source and its number.
type Unread<'a> = (&'a Source<'a>, io::Result<Record>, u64);

impl Inputs {
    /// Takes the empty board that the flags describe, if there is no `INPUT`.
    pub fn or_blank(self, blank: &BlankBoard) -> anyhow::Result<Self> {
        let blank = self.inputs.is_empty().then(|| blank.board()).transpose()?;
        let mut blank = blank.map(Puzzle::blank);
        if let (Some(blank), Some(rules)) = (&mut blank, self.reading.rules) {
            blank.set_rules(rules)?;
        }
        Ok(Self { blank, ..self })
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

    /// Answers a request for every puzzle, and prints the answers. With a picture's file, it draws
    /// them there, and `if_undrawn` is the note for one that has no picture.
    pub fn answer<R: Request>(
        &self,
        request: &R,
        options: &Options,
        style: WalkStyle,
        if_undrawn: Option<&str>,
    ) -> anyhow::Result<Status> {
        let marks = if R::MARKS == Marks::IfGood { Marks::Ignore } else { R::MARKS };
        self.for_each(options, marks, |solver: &mut Solver, entry, reply| {
            let (document, stop) = (&entry.document, options.limits().start_clock());
            let mut context = Context::new(solver, &stop);
            context.unread_marks = entry.record.as_ref();
            let answer = match request.answer(document, context) {
                Ok(answer) => answer,
                Err(error) => {
                    entry.refuse(options, error, reply);
                    return Outcome::UNREADABLE;
                }
            };
            let Some(file) = &self.picture else {
                let text = || entry.as_read(style.text) + &answer.text(document, style);
                entry.print(options, &answer, text, reply);
                return answer.outcome();
            };
            let text = || entry.as_read(style.text) + &answer.caption(document, style);
            entry.print(options, &answer, text, reply);
            match (answer.scene(document), if_undrawn) {
                (Some(scene), _) => return entry.draw(file, scene, answer.outcome(), reply),
                (None, Some(note)) => reply.note(format!("{}: {note}", entry.place())),
                (None, None) => {}
            }
            answer.outcome()
        })
    }

    /// Calls `work` on every puzzle, as a batch. An entry that cannot be read gets its message,
    /// and with `--json` its error line, and the batch goes on. Each thread has its own `S`.
    pub fn for_each<'a, S: Default>(
        &'a self,
        options: &Options,
        marks: Marks,
        work: impl Fn(&mut S, &Entry, &mut Reply) -> Outcome + Sync,
    ) -> anyhow::Result<Status> {
        let work = |state: &mut S, entry: &Entry, reply: &mut Reply| {
            let board = entry.document.puzzle.board();
            match self.picture.as_ref().map_or(Ok(()), |file| file.format.require_room_for(board)) {
                Ok(()) => work(state, entry, reply),
                Err(error) => {
                    entry.refuse(options, error, reply);
                    Outcome { status: Status::BadInput, label: "refused" }
                }
            }
        };
        if let Some(blank) = &self.blank {
            let source = &Source { name: "the empty board".into(), input: None };
            let entry =
                Entry { document: Document::new(blank.clone()), number: 1, source, record: None };
            let feed_it = |feed: &Feed<_>| Ok(feed.push(&entry, 0)?);
            return batch::run(options, None, feed_it, work);
        }
        let source = |(input, number): (&'a Input, _)| Source {
            name: input.name_in_list(number),
            input: Some(input),
        };
        let sources: Vec<_> = self.inputs.iter().zip(1..).map(source).collect();
        let read_and_work = |state: &mut S, (source, record, number): Unread, reply: &mut Reply| {
            reply.size += record.as_ref().map_or(0, Record::size);
            match read(&source.name, record, marks) {
                Ok((document, record)) => {
                    work(state, &Entry { document, number, source, record: Some(record) }, reply)
                }
                Err((id, error)) => {
                    reply.refuse(options, id.as_ref(), &error.message);
                    Outcome::of_unread(error.status)
                }
            }
        };
        let total = self.inputs.iter().map(Input::size).sum();
        let timeout = options.limits().timeout;
        batch::run(options, total, |feed| self.feed_all(&sources, timeout, feed), read_and_work)
    }

    fn feed_all<'a>(
        &self,
        sources: &'a [Source],
        timeout: Option<Duration>,
        feed: &Feed<Unread<'a>>,
    ) -> anyhow::Result<()> {
        let (mut number, mut only) = (0, None);
        for (source, input) in sources.iter().zip(&self.inputs) {
            let opened = input.open().map(|reader| match input.size() {
                Some(_) => reader,
                None => Box::new(feed.flushing(reader)) as Box<dyn Read>,
            });
            for record in input::records(opened, timeout) {
                let record = record.map(|record| self.reading.apply_to(record));
                number += 1;
                let size = record.as_ref().map_or(0, Record::size);
                match &self.second_refusal {
                    None => feed.push((source, record, number), size)?,
                    Some(message) if number > 1 => anyhow::bail!("{message}"),
                    Some(_) => only = Some((source, record, number)),
                }
            }
        }
        Ok(only.map_or(Ok(()), |only| feed.push(only, 0))?)
    }
}

/// The first puzzle of an input, with its marks, and whether another follows.
pub fn first(input: &Input, reading: Reading) -> anyhow::Result<(Document, bool)> {
    let mut records = input::records(input.open(), None);
    let first = records.next().expect("even an empty input gives its error");
    let first = read(&input.name_in_list(1), first.map(|it| reading.apply_to(it)), Marks::Read);
    Ok((first.map_err(|(_, error)| error)?.0, records.next().is_some()))
}

/// Reads a record of the input of this name, or gives the error for it with its `id`.
#[inline]
fn read(
    name: &str,
    record: io::Result<Record>,
    marks: Marks,
) -> Result<(Document, Record), (Option<Id>, Error)> {
    let record = record.map_err(|error| (None, Error::bad_input(error).at(name)))?;
    match marks.read(&record) {
        Ok(document) => Ok((document, record)),
        Err(error) => {
            let message = format!("{name}, {error}");
            Err((error.id().cloned(), Error::new(Status::of_unread(&error), message)))
        }
    }
}
