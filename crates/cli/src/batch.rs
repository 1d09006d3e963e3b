//! Runs a job on each entry of a stream, and prints the replies with a progress bar and a summary.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use takegaki_api::parallel::{self, Feed, Sink};
use takegaki_api::{Outcome, Status, Tally, write_error};
use takegaki_formats::Id;

use crate::options::Options;
use crate::progress::Progress;
use crate::{interrupt, output};

/// A reply that comes this long after the last flush is not kept in the buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

/// Calls `work` on each entry that `source` pushes into its [`Feed`], and prints the replies.
///
/// Each thread has its own `S`, such as a solver. `total` is the sum of what `work` adds to
/// [`Reply::size`], if that is known, for the progress bar.
pub fn run<T: Send, S: Default>(
    options: &Options,
    total: Option<u64>,
    source: impl FnOnce(&Feed<T>) -> anyhow::Result<()>,
    work: impl Fn(&mut S, T, &mut Reply) -> Outcome + Sync,
) -> anyhow::Result<Status> {
    let started = Instant::now();
    let mut printer = Printer {
        out: output::stdout(),
        is_terminal: io::stdout().is_terminal(),
        progress: Progress::new(total),
        flushed: started,
        tally: Tally::default(),
        size_done: 0,
    };
    let add = |state: &mut S, entry, reply: &mut Reply| {
        let (printed, noted) = (reply.out.len(), reply.notes.len());
        let outcome = (!reply.is_cut_short).then(|| work(state, entry, reply));
        // An answer that Ctrl-C has cut off would pass for a timeout.
        match outcome.filter(|_| !interrupt::is_requested()) {
            Some(outcome) => reply.outcomes.push(outcome),
            None => {
                reply.out.truncate(printed);
                reply.notes.truncate(noted);
                reply.is_cut_short = true;
            }
        }
    };
    let fed = parallel::stream(&|| options.limits().jobs(), source, S::default, add, &mut printer)?;
    printer.flush()?;
    drop(printer.progress);
    printer.tally.summary(started.elapsed()).into_iter().for_each(output::note);
    fed.map(|()| printer.tally.status())
}

/// The output of a run of entries, held until its turn comes.
#[derive(Default)]
pub struct Reply {
    /// For standard output. Append to it: it may already hold the replies to earlier entries.
    pub out: Vec<u8>,
    /// The sum of the entries' sizes.
    pub size: usize,
    /// Lines for standard error, each with its place in `out`.
    notes: Vec<(usize, String)>,
    outcomes: Vec<Outcome>,
    /// Ctrl-C came, and the entries from then on are left out.
    is_cut_short: bool,
}

impl Reply {
    /// Adds a line for standard error.
    pub fn note(&mut self, message: String) {
        self.notes.push((self.out.len(), message));
    }

    /// Adds the message of an entry that gets no answer, and with `--json` its error line.
    pub fn refuse(&mut self, options: &Options, id: Option<&Id>, message: &str) {
        self.note(format!("error: {message}"));
        if options.json {
            write_error(&mut self.out, id, message);
        }
    }
}

struct Printer {
    out: BufWriter<output::Stdout>,
    is_terminal: bool,
    progress: Progress,
    flushed: Instant,
    tally: Tally,
    size_done: u64,
}

impl Sink<Reply> for Printer {
    type Error = io::Error;

    fn take(&mut self, reply: &mut Reply) -> io::Result<()> {
        if self.is_terminal || !reply.notes.is_empty() {
            self.progress.suspend(|| print_with_notes(&mut self.out, reply))?;
        } else {
            self.out.write_all(&reply.out)?;
        }
        if reply.is_cut_short {
            self.flush()?;
            interrupt::exit_if_requested();
        }
        reply.outcomes.drain(..).for_each(|outcome| self.tally.add(outcome));
        reply.out.clear();
        reply.notes.clear();
        self.size_done += std::mem::take(&mut reply.size) as u64;
        if self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.flushed = Instant::now();
            self.flush()?;
            if self.tally.count() > 1 {
                self.progress.update(self.size_done, || self.tally.to_string());
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn print_with_notes(out: &mut impl Write, reply: &Reply) -> io::Result<()> {
    let mut printed = 0;
    for (place, note) in &reply.notes {
        out.write_all(&reply.out[printed..*place])?;
        out.flush()?;
        output::note(note);
        printed = *place;
    }
    out.write_all(&reply.out[printed..])?;
    out.flush()
}
