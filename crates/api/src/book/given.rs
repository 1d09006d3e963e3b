//! The user's own puzzles, which must be proved unique before they go in a book.

use std::collections::HashMap;
use std::io;
use std::time::Instant;

use takegaki_formats::{Document, Record};
use takegaki_render::book::{Book, Entry, EntryError};
use takegaki_slitherlink::{Loop, Puzzle, Solver, Stopped, Verdict};

use super::made::{Event, Observer};
use super::settings::with_advice;
use crate::error::{Error, Status, require};
use crate::generate::canonical::CanonicalForm;
use crate::generate::repeats::Fingerprint;
use crate::input::{self, Input, Reading};
use crate::limits::Limits;
use crate::outcome::{Outcome, Tally};
use crate::parallel;

/// A board with no more faces than this has too few answers for each puzzle to have its own.
const TINY_BOARD: usize = 12;
/// How many puzzles a thread may check ahead of the report.
const BACKLOG: usize = 256;

pub struct Given {
    /// Its place and title, for messages.
    pub name: String,
    pub document: Document,
    pub fingerprint: Fingerprint,
}

impl Given {
    pub fn entry(&self, stop: &dyn Fn() -> bool) -> Result<Entry, Error> {
        let Document { puzzle, title, author, source, .. } = self.document.clone();
        let mut entry = Entry::new(puzzle, stop).map_err(|error| refusal(error).at(&self.name))?;
        (entry.title, entry.author, entry.source) = (title, author, source);
        Ok(entry)
    }
}

/// In a book, a puzzle that is only turned or mirrored is a repeat.
pub fn fingerprint(puzzle: &Puzzle, solution: &Loop) -> Fingerprint {
    Fingerprint::new(CanonicalForm::of(puzzle), puzzle, solution.edges())
}

pub fn refusal(error: EntryError) -> Error {
    let status = match error {
        EntryError::NoSolution | EntryError::SeveralSolutions => Status::No,
        EntryError::Stopped(_) => Status::Timeout,
        _ => Status::BadInput,
    };
    Error::new(status, error)
}

/// Reads the puzzles, and names every one that cannot be printed. `room` is how many there may be,
/// with the message for one more.
pub fn read(
    inputs: &[Input],
    reading: Reading,
    (room, too_many): (usize, &str),
    book: &Book,
    limits: Limits,
    observer: Observer,
) -> Result<Vec<Given>, Error> {
    let (mut all, mut tally, started) = (Vec::new(), Tally::default(), Instant::now());
    let records = inputs.iter().zip(1..).flat_map(|(input, number)| {
        let name = input.name_in_list(number);
        input::records(input.open(), limits.timeout)
            .map(move |it| (name.clone(), it.map(|it| reading.apply_to(it))))
    });
    let work = |solver: &mut Solver, (name, record): (String, _), limits: Limits| {
        let (name, document) =
            parse(&name, record).map_err(|it| (Outcome::of_unread(it.status).label, it))?;
        match check(solver, &document, book, &limits.start_clock()) {
            Ok(fingerprint) => Ok(Given { name, document, fingerprint }),
            Err(error) => Err(("refused", error.at(name))),
        }
    };
    parallel::map(limits, records.take(room + 1), BACKLOG, Solver::new, work, |checked| {
        if (limits.is_cancelled)() {
            return Err(Error::from(Stopped));
        }
        require(tally.count() < room as u64, too_many)?;
        tally.add(match checked {
            Ok(given) => {
                all.push(given);
                Outcome { status: Status::Yes, label: "unique" }
            }
            Err((label, error)) => {
                observer(Event::Refused(&error));
                Outcome { status: error.status, label }
            }
        });
        Ok(())
    })?;
    if let Some(summary) = tally.summary(started.elapsed()) {
        observer(Event::Checked(&summary));
    }
    match tally.status() {
        Status::Yes => Ok(all),
        status => Err(Error::new(status, "no book was written")),
    }
}

/// The puzzle of a record in the input of this name, after its own name.
fn parse(name: &str, record: io::Result<Record>) -> Result<(String, Document), Error> {
    let record = record.map_err(|error| Error::from(error).at(name))?;
    let document = record
        .read_puzzle()
        .map_err(|it| Error::new(Status::of_unread(&it), format!("{name}, {it}")))?;
    let label = document.title.clone().or(document.id.as_ref().map(ToString::to_string));
    let label = label.map(|label| format!(" ({:?})", label.chars().take(60).collect::<String>()));
    Ok((input::place(name, &record) + &label.unwrap_or_default(), document))
}

/// Solving is much quicker than grading, so a bad puzzle is found before any is graded.
fn check(
    solver: &mut Solver,
    document: &Document,
    book: &Book,
    stop: &dyn Fn() -> bool,
) -> Result<Fingerprint, Error> {
    let Document { puzzle, title, author, source, .. } = document;
    require(puzzle.board().face_count() <= Entry::MAX_FACES, EntryError::TooLarge)?;
    let solution = match solver.solve_until(puzzle, stop).map_err(|it| refusal(it.into()))? {
        Verdict::Unique(only) => only,
        Verdict::None => return Err(refusal(EntryError::NoSolution)),
        Verdict::Multiple(..) => return Err(refusal(EntryError::SeveralSolutions)),
    };
    for (name, text) in [("title", title), ("author", author), ("source", source)] {
        book.check_text(name, text.as_deref().unwrap_or_default()).map_err(with_advice)?;
    }
    Ok(fingerprint(puzzle, &solution))
}

pub fn require_no_repeats<'a>(
    all: impl Iterator<Item = &'a Given>,
    same_answers: bool,
) -> Result<(), Error> {
    let (mut by_clues, mut by_answer) = (HashMap::new(), HashMap::new());
    for Given { name, document, fingerprint } in all {
        if let Some(first) = by_clues.insert(fingerprint.clues, name) {
            let message = format!("{name} repeats {first}, perhaps turned or mirrored");
            return Err(Error::unmet(message));
        }
        let is_tiny = document.puzzle.board().face_count() <= TINY_BOARD;
        if let Some(first) = by_answer.insert(fingerprint.answer, name)
            && !is_tiny
            && !same_answers
        {
            return Err(Error::unmet(format!(
                "{name} has the same answer as {first}, perhaps turned or mirrored; leave one \
                     out, or allow it with --same-answers"
            )));
        }
    }
    Ok(())
}
