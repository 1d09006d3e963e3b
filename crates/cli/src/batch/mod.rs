//! Runs a job on each entry of a stream: on all cores, printing in input order, in bounded memory.
//!
//! The calling thread feeds entries in, and workers take them a chunk at a time. With one job, or
//! only one entry, no thread is started.

mod printer;
mod queue;
mod reply;

use std::cell::RefCell;
use std::io::{self, Read};

pub use reply::{Outcome, Reply};

use crate::options::Options;
use crate::status::Status;
use printer::Printer;
use queue::{Job, Queue};

/// Entries are handed to the workers when there are this many, or they have this many bytes.
const HAND_OVER: (usize, usize) = (128, 1 << 16);

/// Calls `work` on each entry that `source` pushes into its [`Feed`], and prints the replies.
///
/// Each thread has its own `S`, such as a solver. `total` is the sum of the entries' sizes, if that
/// is known, for the progress bar. Several entries get a summary of their outcomes.
pub fn run<T: Send, S: Default>(
    options: &Options,
    total: Option<u64>,
    source: impl FnOnce(&Feed<T>) -> anyhow::Result<()>,
    work: impl Fn(&mut S, T, &mut Reply) -> Outcome + Sync,
) -> anyhow::Result<Status> {
    let queue = Queue::new(Printer::new(total));
    let fed = std::thread::scope(|scope| {
        // However feeding ends, the workers must not be left waiting for more.
        let _closer = queue.closer();
        let (mut state, mut reply) = (None, Reply::default());
        let mut work_here = |entry| {
            reply.add(state.get_or_insert_with(S::default), entry, &work);
            queue.print_now(&mut reply)
        };
        let start_workers = || {
            let jobs = options.jobs();
            let (queue, work) = (&queue, &work);
            let serve = move || queue.serve(jobs, work);
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, serve).ok();
            // The system may allow fewer threads than were asked for.
            if jobs > 1 { (0..jobs).map_while(spawn).count() } else { 0 }
        };
        let feed = Feed(RefCell::new(Feeder {
            queue: &queue,
            held: Vec::new(),
            held_size: 0,
            pushed: 0,
            workers: 0,
            start_workers: &start_workers,
            work_here: &mut work_here,
        }));
        let fed = source(&feed);
        feed.flush()?;
        fed
    });
    queue.finish(fed)
}

/// Takes the entries of a batch.
pub struct Feed<'a, T>(RefCell<Feeder<'a, T>>);

struct Feeder<'a, T> {
    queue: &'a Queue<T>,
    /// Entries that are not handed over yet.
    held: Vec<Job<T>>,
    held_size: usize,
    pushed: u64,
    workers: usize,
    start_workers: &'a dyn Fn() -> usize,
    work_here: &'a mut dyn FnMut(Job<T>) -> io::Result<()>,
}

impl<T> Feed<'_, T> {
    /// Adds an entry of about `size` bytes. Fails once the output cannot be written.
    pub fn push(&self, entry: T, size: usize) -> io::Result<()> {
        let feeder = &mut *self.0.borrow_mut();
        feeder.held.push(Job { entry, size });
        feeder.held_size += size;
        feeder.pushed += 1;
        match feeder.pushed {
            // Whether threads are worth starting shows only when a second entry comes.
            1 => return Ok(()),
            2 => feeder.workers = (feeder.start_workers)(),
            _ => {}
        }
        let is_full = feeder.held.len() >= HAND_OVER.0 || feeder.held_size >= HAND_OVER.1;
        if is_full || feeder.workers == 0 { feeder.hand_over() } else { Ok(()) }
    }

    /// Sees to it that every entry so far gets its reply printed without waiting for more.
    pub fn flush(&self) -> io::Result<()> {
        let feeder = &mut *self.0.borrow_mut();
        feeder.hand_over()?;
        if feeder.workers == 0 { feeder.queue.flush() } else { Ok(()) }
    }

    /// Wraps a pipe or terminal so that the feed is flushed before each read, which may block.
    /// A program that sends one entry at a time then gets each reply without closing the pipe.
    pub fn flushing<R: Read>(&self, reader: R) -> impl Read {
        Flushing { feed: self, reader }
    }
}

impl<T> Feeder<'_, T> {
    fn hand_over(&mut self) -> io::Result<()> {
        self.held_size = 0;
        let mut entries = self.held.drain(..);
        match self.workers {
            0 => entries.try_for_each(&mut self.work_here),
            workers => self.queue.extend(entries, workers),
        }
    }
}

struct Flushing<'a, 'b, T, R> {
    feed: &'a Feed<'b, T>,
    reader: R,
}

impl<T, R: Read> Read for Flushing<'_, '_, T, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.feed.flush()?;
        self.reader.read(buffer)
    }
}
