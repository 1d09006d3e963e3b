//! Gathers a book's puzzles: the user's are proved first, and then new ones are made.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::Context;
use takegaki_formats::{Document, Id};
use takegaki_render::book::{Book, Entry, EntryError, Section};
use takegaki_slitherlink::{Loop, Puzzle, Solver, Stopped, Verdict};

use super::settings::{Settings, with_advice};
use super::threads::in_order;
use crate::batch::Outcome;
use crate::generation::{Answers, Fingerprint, Kind, Likeness, Mix, Refusal, Seen};
use crate::interrupt;
use crate::options::Options;
use crate::progress::Progress;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

/// Six to a page, this is twice the thickest book that can be bound on demand.
const MOST_PUZZLES: usize = 10_000;
const USUAL_COUNT: usize = 24;
const USUAL_WORKSHEET: usize = 4;
/// A board with no more faces than this has too few answers for each puzzle to have its own.
const TINY_BOARD: usize = 12;

/// The puzzles that are asked for under one heading.
pub struct Order {
    /// Its place in a recipe.
    pub name: Option<String>,
    pub title: Option<String>,
    pub per_page: Option<usize>,
    pub inputs: Vec<OsString>,
    pub mix: Mix,
}

enum Source {
    Given(Box<Given>),
    /// With its number among the new puzzles, from 1.
    New(Arc<Kind>, u64),
}

struct Given {
    name: String,
    document: Document,
    fingerprint: Fingerprint,
}

struct Job {
    source: Source,
    /// Its place in [`Stock::sections`].
    section: usize,
}

#[derive(Default)]
pub struct Stock {
    /// Still empty, each with the name of its order.
    sections: Vec<(Section, Option<String>)>,
    jobs: Vec<Job>,
    new_puzzles: u64,
}

impl Stock {
    /// Does all that is quick and may fail.
    pub fn gather(
        orders: Vec<Order>,
        settings: &Settings,
        book: &Book,
        options: &Options,
    ) -> anyhow::Result<Self> {
        let mut stock = Self::default();
        for order in orders {
            let name = order.name.clone();
            within(&name, stock.add(order, settings, book, options))?;
        }
        stock.require_no_repeats(settings)?;
        Ok(stock)
    }

    fn require_no_repeats(&self, settings: &Settings) -> Result<(), Refusal> {
        let (mut by_clues, mut by_answer) = (HashMap::new(), HashMap::new());
        for Given { name, document, fingerprint } in self.given() {
            if let Some(first) = by_clues.insert(fingerprint.clues, name) {
                let message = format!("{name} repeats {first}, perhaps turned or mirrored");
                return Err(Refusal::no(message));
            }
            let is_tiny = document.puzzle.board().face_count() <= TINY_BOARD;
            if let Some(first) = by_answer.insert(fingerprint.answer, name)
                && !is_tiny
                && !settings.same_answers
            {
                return Err(Refusal::no(format!(
                    "{name} has the same answer as {first}, perhaps turned or mirrored; leave one \
                     out, or allow it with --same-answers"
                )));
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        Order { name, title, per_page, inputs, mix }: Order,
        settings: &Settings,
        book: &Book,
        options: &Options,
    ) -> anyhow::Result<()> {
        let heading = title.as_deref().unwrap_or_default();
        book.check_text("section's title", heading).map_err(with_advice)?;
        let per_page = per_page.or(settings.per_page);
        let count = match mix.count {
            Some(count) => count,
            None if !inputs.is_empty() && mix.is_given => {
                anyhow::bail!("to add new puzzles to your own, give a count of them")
            }
            None if !inputs.is_empty() => 0,
            None if settings.worksheet => per_page.unwrap_or(USUAL_WORKSHEET),
            None => USUAL_COUNT,
        };
        anyhow::ensure!(count > 0 || !inputs.is_empty(), "the count must be at least 1");
        anyhow::ensure!(
            count > 0 || !mix.describes_puzzles,
            "with a count of 0 there are no new puzzles, so leave out what describes them"
        );
        let too_many = format!("a book may have up to {MOST_PUZZLES} puzzles");
        let room = MOST_PUZZLES.checked_sub(self.jobs.len() + count).context(too_many.clone())?;
        let is_split = title.is_none() && inputs.is_empty() && mix.is_ramp() && !settings.worksheet;
        let open = |stock: &mut Self, title| {
            let mut section = Section::new(Vec::new());
            (section.title, section.per_page) = (title, per_page);
            stock.sections.push((section, name.clone()));
        };
        if !is_split {
            open(self, title);
        }
        if !inputs.is_empty() {
            let given = read(
                &Inputs::at_most(inputs, settings.rules, room as u64, too_many),
                book,
                options,
            )?;
            given.into_iter().for_each(|given| self.push(Source::Given(given.into())));
        }
        for kinds in mix.kinds(count)?.chunk_by(|a, b| a.level() == b.level()) {
            if is_split {
                let name = kinds[0].level().expect("a ramp has levels").name();
                open(self, Some(name[..1].to_uppercase() + &name[1..]));
            }
            for kind in kinds {
                self.new_puzzles += 1;
                self.push(Source::New(Arc::clone(kind), self.new_puzzles));
            }
        }
        Ok(())
    }

    fn push(&mut self, source: Source) {
        self.jobs.push(Job { source, section: self.sections.len() - 1 });
    }

    fn given(&self) -> impl Iterator<Item = &Given> {
        self.jobs.iter().filter_map(|job| match &job.source {
            Source::Given(given) => Some(&**given),
            Source::New(..) => None,
        })
    }

    pub fn has_new_puzzles(&self) -> bool {
        self.new_puzzles > 0
    }

    /// For each puzzle of the book, the `id` that its input gave it.
    pub fn ids(&self) -> Vec<Option<Id>> {
        let id = |job: &Job| match &job.source {
            Source::Given(given) => given.document.id.clone(),
            Source::New(..) => None,
        };
        self.jobs.iter().map(id).collect()
    }

    /// Makes and grades the puzzles on all cores. Repeats are replaced in the book's order, so the
    /// result does not depend on which thread finishes first.
    pub fn into_sections(self, seed: u64, options: &Options) -> anyhow::Result<Vec<Section>> {
        let mut seen = Seen::default();
        self.given().for_each(|given| seen.admit(given.fingerprint, &mut Answers::Any));
        let Self { mut sections, jobs, .. } = self;
        let (total, is_over) = (jobs.len(), &AtomicBool::new(false));
        let start_clock = || {
            let is_late = options.start_clock();
            move || is_late() || is_over.load(Ordering::Relaxed)
        };
        let make_new = |kind: &Kind, number| {
            let stop = start_clock();
            let made = kind.make(seed, number, &stop)?;
            let fingerprint = fingerprint(&made.puzzle, &made.solution);
            Ok((Entry::new(made.puzzle, &stop).map_err(refusal)?, fingerprint))
        };
        let make = |place: usize| match &jobs[place].source {
            Source::Given(given) => Ok((given.entry(&start_clock())?, given.fingerprint)),
            Source::New(kind, number) => make_new(kind, *number),
        };
        let (progress, mut kinds) = (Progress::new(Some(total as u64)), HashMap::new());
        let take = |place: usize, made: Result<(Entry, Fingerprint), Refusal>| {
            let entry = match &jobs[place].source {
                Source::Given(given) => made.map(|made| made.0).context(given.name.clone()),
                Source::New(kind, number) => {
                    let (found, answers) =
                        kinds.entry(Arc::as_ptr(kind)).or_insert((0, kind.answers()));
                    let fresh = seen.first_fresh(*number, answers, made, |it| make_new(kind, it));
                    let fresh = fresh.and_then(|fresh| fresh.ok_or_else(|| run_out(*found)));
                    *found += 1;
                    fresh.map_err(Into::into)
                }
            };
            interrupt::exit_if_requested();
            let (section, name) = &mut sections[jobs[place].section];
            section.entries.push(within(name, entry)?);
            progress.update(place as u64 + 1, || format!("{} of {total} puzzles", place + 1));
            Ok(())
        };
        in_order(total, options.jobs(), is_over, make, take)?;
        Ok(sections.into_iter().map(|(section, _)| section).collect())
    }
}

impl Given {
    fn entry(&self, stop: &dyn Fn() -> bool) -> Result<Entry, Refusal> {
        let Document { puzzle, title, author, source, .. } = self.document.clone();
        let mut entry = Entry::new(puzzle, stop).map_err(refusal)?;
        (entry.title, entry.author, entry.source) = (title, author, source);
        Ok(entry)
    }
}

/// In a book, a puzzle that is only turned or mirrored is a repeat.
fn fingerprint(puzzle: &Puzzle, solution: &Loop) -> Fingerprint {
    Fingerprint::new(Likeness::of(puzzle), puzzle, solution.edges())
}

fn within<T>(name: &Option<String>, result: anyhow::Result<T>) -> anyhow::Result<T> {
    match name {
        Some(name) => result.with_context(|| name.clone()),
        None => result,
    }
}

fn run_out(found: usize) -> Refusal {
    Refusal::no(format!(
        "found only {} of this kind, not counting turned or mirrored ones; ask for fewer, or for \
         a larger board",
        super::counted(found, "different puzzle")
    ))
}

fn refusal(error: EntryError) -> Refusal {
    let status = match error {
        EntryError::NoSolution | EntryError::SeveralSolutions => Status::No,
        EntryError::Stopped(_) => Status::Timeout,
        _ => Status::BadInput,
    };
    Refusal { message: error.to_string(), status }
}

/// Reads the user's puzzles, and names every one that cannot be printed.
fn read(inputs: &Inputs, book: &Book, options: &Options) -> anyhow::Result<Vec<Given>> {
    let all = Mutex::new(BTreeMap::new());
    let status = inputs.for_each(options, Marks::Ignore, |solver: &mut Solver, entry, reply| {
        let document @ Document { puzzle, id, title, author, source, .. } = &entry.document;
        let label = title.clone().or(id.as_ref().map(ToString::to_string));
        let label = label.map(|label| label.chars().take(60).collect::<String>());
        let name = entry.place() + &label.map_or(String::new(), |label| format!(" ({label:?})"));
        let check = |(name, text): (&str, &Option<String>)| {
            let checked = book.check_text(name, text.as_deref().unwrap_or_default());
            let message = |error| with_advice(error).to_string();
            checked.map_err(|error| Refusal { message: message(error), status: Status::BadInput })
        };
        let checked = prove(solver, puzzle, options).map_err(refusal).and_then(|solution| {
            [("title", title), ("author", author), ("source", source)]
                .into_iter()
                .try_for_each(check)?;
            Ok(fingerprint(puzzle, &solution))
        });
        let fingerprint = match checked {
            Ok(fingerprint) => fingerprint,
            Err(Refusal { message, status }) => {
                reply.note(format!("error: {name}: {message}"));
                return Outcome { status, label: "refused" };
            }
        };
        let given = Given { name, document: document.clone(), fingerprint };
        all.lock().expect("inserting does not panic").insert(entry.number, given);
        Outcome { status: Status::Yes, label: "unique" }
    })?;
    if status != Status::Yes {
        return Err(Refusal { message: "no book was written".into(), status }.into());
    }
    Ok(all.into_inner().expect("inserting does not panic").into_values().collect())
}

/// Solving is much quicker than grading, so a bad puzzle is found before any is graded.
fn prove(solver: &mut Solver, puzzle: &Puzzle, options: &Options) -> Result<Loop, EntryError> {
    if puzzle.board().face_count() > Entry::MAX_FACES {
        return Err(EntryError::TooLarge);
    }
    match solver.solve_until(puzzle, &options.start_clock()) {
        Ok(Verdict::Unique(only)) => Ok(only),
        Ok(Verdict::None) => Err(EntryError::NoSolution),
        Ok(Verdict::Multiple(..)) => Err(EntryError::SeveralSolutions),
        Err(Stopped) => Err(Stopped.into()),
    }
}
