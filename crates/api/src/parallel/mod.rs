//! The one ordered parallel map: work on all cores, results in input order, in bounded memory.
//!
//! The calling thread feeds entries in, and workers take them a chunk at a time. Whichever worker
//! finishes the next chunk in order hands it on, so results come out while the feeder waits on a
//! pipe. With one job, or only one entry, no thread is started. Workers take on the caller's
//! [`Language`].
//!
//! The usual libraries do not fit. Rayon loses the order of a stream, and pariter reads ahead on the
//! thread that takes the results, so a reply would wait for the next entry of a pipe.

mod queue;

use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use takegaki_words::Language;

use crate::limits::Limits;
pub use queue::Sink;
use queue::{BYTES_PER_WORKER, Job, Queue};

/// Entries are handed to the workers when there are this many, or they have this many bytes.
const HAND_OVER: (usize, usize) = (128, 1 << 16);

/// Calls `work` on each item, and `take` on the results in order.
///
/// Each thread has its own state from `new_state`, and may be about `backlog` items ahead of `take`.
/// `work` gets limits whose clocks also run out once `take` has failed.
///
/// ```
/// use takegaki_api::{Limits, parallel};
///
/// let mut squares = Vec::new();
/// let take = |square| Ok::<_, ()>(squares.push(square));
/// parallel::map(Limits::default(), 1..=4, 32, || (), |(), n: u32, _| n * n, take).unwrap();
/// assert_eq!(squares, [1, 4, 9, 16]);
/// ```
///
/// # Errors
/// The first error of `take`, which ends the work.
pub fn map<T: Send, S, R: Send, E: Send>(
    limits: Limits,
    items: impl IntoIterator<Item = T>,
    backlog: usize,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T, Limits) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    struct Each<F>(F);
    impl<R, E, F: FnMut(R) -> Result<(), E> + Send> Sink<Vec<R>> for Each<F> {
        type Error = E;

        fn take(&mut self, results: &mut Vec<R>) -> Result<(), E> {
            results.drain(..).try_for_each(&mut self.0)
        }
    }
    let has_failed = AtomicBool::new(false);
    let is_cancelled = &|| has_failed.load(Relaxed) || (limits.is_cancelled)();
    let (limits, size) = (Limits { is_cancelled, ..limits }, BYTES_PER_WORKER / backlog.max(1));
    let items = items.into_iter();
    let most_jobs = items.size_hint().1.unwrap_or(usize::MAX);
    stream(
        &|| limits.jobs().min(most_jobs),
        // Feeding fails only after `take` has.
        |feed| { items }.try_for_each(|item| feed.push(item, size)).is_ok(),
        new_state,
        |state, item, results: &mut Vec<R>| results.push(work(state, item, limits)),
        &mut Each(|result| take(result).inspect_err(|_| has_failed.store(true, Relaxed))),
    )
    .map(drop)
}

/// Calls `work` on each entry that `source` pushes into its [`Feed`], and returns what `source` does.
///
/// `work` appends to an output that a run of entries shares, and `sink` gets the outputs in order.
/// `jobs` is asked only if there is a second entry.
///
/// # Errors
/// The first error of `sink`, after which the feed takes no more.
pub fn stream<T: Send, S, O: Default + Send, K: Sink<O, Error: Send>, V>(
    jobs: &dyn Fn() -> usize,
    source: impl FnOnce(&Feed<T>) -> V,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T, &mut O) + Sync,
    sink: &mut K,
) -> Result<V, K::Error> {
    let queue = Queue::new(sink);
    let fed = std::thread::scope(|scope| {
        // However feeding ends, the workers must not be left waiting for more.
        let _closer = queue.closer();
        let (mut state, mut output) = (None, O::default());
        let mut hand_over = |jobs: &mut Vec<Job<T>>, workers, is_flushed: bool| match workers {
            0 => {
                jobs.drain(..).all(|job| {
                    work(state.get_or_insert_with(&new_state), job.entry, &mut output);
                    queue.use_sink(|sink| sink.take(&mut output))
                }) && (!is_flushed || queue.use_sink(K::flush))
            }
            _ => queue.extend(jobs.drain(..), workers),
        };
        let start_workers = || {
            let (jobs, queue, new_state, work) = (jobs(), &queue, &new_state, &work);
            let language = Language::current();
            let serve = move || {
                let _language = language.enter();
                queue.serve(jobs, new_state, work);
            };
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, serve).ok();
            // The system may allow fewer threads than were asked for.
            if jobs > 1 { (0..jobs).map_while(spawn).count() } else { 0 }
        };
        let feed = Feed(RefCell::new(Feeder {
            held: Vec::new(),
            held_size: 0,
            pushed: 0,
            workers: 0,
            start_workers: &start_workers,
            hand_over: &mut hand_over,
        }));
        let fed = source(&feed);
        // The queue has the reason if this fails.
        let _ = feed.flush();
        fed
    });
    queue.finish().map(|()| fed)
}

/// Takes the entries of a [`stream`].
pub struct Feed<'a, T>(RefCell<Feeder<'a, T>>);

/// Takes the entries, the number of workers, and whether to flush. Says whether the work goes on.
type HandOver<'a, T> = &'a mut dyn FnMut(&mut Vec<Job<T>>, usize, bool) -> bool;

struct Feeder<'a, T> {
    /// Entries that are not handed over yet.
    held: Vec<Job<T>>,
    held_size: usize,
    pushed: u64,
    workers: usize,
    start_workers: &'a dyn Fn() -> usize,
    hand_over: HandOver<'a, T>,
}

impl<T> Feed<'_, T> {
    /// Adds an entry of about `size` bytes. Fails once the sink has.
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
        if is_full || feeder.workers == 0 { feeder.hand_over(false) } else { Ok(()) }
    }

    fn flush(&self) -> io::Result<()> {
        self.0.borrow_mut().hand_over(true)
    }

    /// Wraps a pipe or terminal so that the feed is flushed before each read, which may block.
    /// A program that sends one entry at a time then gets each reply without closing the pipe.
    pub fn flushing<R: Read>(&self, reader: R) -> impl Read {
        Flushing { feed: self, reader }
    }
}

impl<T> Feeder<'_, T> {
    fn hand_over(&mut self, is_flushed: bool) -> io::Result<()> {
        self.held_size = 0;
        let goes_on = (self.hand_over)(&mut self.held, self.workers, is_flushed);
        if goes_on { Ok(()) } else { Err(io::Error::other("the batch has ended")) }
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
