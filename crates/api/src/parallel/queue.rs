//! What the feeder and the workers share: entries waiting for a worker, and outputs waiting for
//! their turn.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A worker takes about this much work at a time: long enough to make locking cheap, and short
/// enough to keep the cores level.
const CHUNK_TIME: Duration = Duration::from_millis(1);
/// The window: how many entries, and how many bytes of them, may be fed but not yet delivered.
const ENTRIES_PER_WORKER: usize = 2048;
pub const BYTES_PER_WORKER: usize = 1 << 19;

/// Receives the outputs of a [`stream`](super::stream) in order, on any of its threads.
pub trait Sink<O>: Send {
    /// Why it can take no more.
    type Error;

    /// Takes the next output, and leaves it empty to be used again.
    fn take(&mut self, output: &mut O) -> Result<(), Self::Error>;

    /// The next output is not ready, so whatever is buffered should go out now.
    fn flush(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

pub struct Job<T> {
    pub entry: T,
    pub size: usize,
}

pub struct Queue<'a, T, O, K: Sink<O>> {
    shared: Mutex<Shared<T, O>>,
    /// With its first error. It has its own lock, so that a slow sink holds up only one worker.
    sink: Mutex<(&'a mut K, Option<K::Error>)>,
    has_work: Condvar,
    has_room: Condvar,
}

struct Shared<T, O> {
    waiting: VecDeque<Job<T>>,
    /// The numbers of the next chunk to take and of the next to deliver.
    next_taken: u64,
    next_delivered: u64,
    /// Outputs by number, each with the count and the bytes of its entries.
    finished: BTreeMap<u64, (O, usize, usize)>,
    /// Delivered outputs, whose buffers can be used again.
    spare: Vec<O>,
    /// How many entries are fed but not delivered, and their bytes.
    pending: (usize, usize),
    is_closed: bool,
    has_failed: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T, O> Shared<T, O> {
    /// Whether more than `1 / part` of the window is in use. However large the entries are, each
    /// worker may have one.
    fn fills(&self, part: usize, workers: usize) -> bool {
        let (count, size) = self.pending;
        let is_full =
            count * part > ENTRIES_PER_WORKER * workers || size * part > BYTES_PER_WORKER * workers;
        count > workers && is_full && !self.has_failed
    }
}

impl<'a, T, O: Default, K: Sink<O>> Queue<'a, T, O, K> {
    pub fn new(sink: &'a mut K) -> Self {
        let shared = Mutex::new(Shared {
            waiting: VecDeque::new(),
            next_taken: 0,
            next_delivered: 0,
            finished: BTreeMap::new(),
            spare: Vec::new(),
            pending: (0, 0),
            is_closed: false,
            has_failed: false,
        });
        let sink = Mutex::new((sink, None));
        Self { shared, sink, has_work: Condvar::new(), has_room: Condvar::new() }
    }

    /// Does nothing once the sink has failed. Says whether it is still sound.
    pub fn use_sink(&self, action: impl FnOnce(&mut K) -> Result<(), K::Error>) -> bool {
        let (sink, failure) = &mut *lock(&self.sink);
        if failure.is_none() {
            *failure = action(sink).err();
        }
        failure.is_none()
    }

    /// Gives the workers more entries, then waits if the window is full. Says whether they go on.
    pub fn extend(&self, jobs: impl Iterator<Item = Job<T>>, workers: usize) -> bool {
        let mut shared = lock(&self.shared);
        for job in jobs {
            shared.pending.0 += 1;
            shared.pending.1 += job.size;
            shared.waiting.push_back(job);
        }
        self.has_work.notify_all();
        if shared.fills(1, workers) {
            let waited = self.has_room.wait_while(shared, |shared| shared.fills(2, workers));
            shared = waited.unwrap_or_else(PoisonError::into_inner);
        }
        !shared.has_failed
    }

    /// The life of one of `workers` threads.
    pub fn serve<S>(
        &self,
        workers: usize,
        new_state: &impl Fn() -> S,
        work: &impl Fn(&mut S, T, &mut O),
    ) {
        let _closer = self.closer();
        let (mut state, mut chunk, mut chunk_limit) = (None, Vec::new(), 1);
        loop {
            let is_idle = |it: &mut Shared<T, O>| it.waiting.is_empty() && !it.is_closed;
            let waited = self.has_work.wait_while(lock(&self.shared), is_idle);
            let mut shared = waited.unwrap_or_else(PoisonError::into_inner);
            if shared.waiting.is_empty() || shared.has_failed {
                return;
            }
            let count = chunk_limit.min(shared.waiting.len().div_ceil(2 * workers));
            chunk.extend(shared.waiting.drain(..count));
            let (number, mut output) = (shared.next_taken, shared.spare.pop().unwrap_or_default());
            shared.next_taken += 1;
            drop(shared);

            let (state, started, mut size) =
                (state.get_or_insert_with(new_state), Instant::now(), 0);
            for job in chunk.drain(..) {
                size += job.size;
                work(state, job.entry, &mut output);
            }
            let speed = CHUNK_TIME.div_duration_f64(started.elapsed());
            chunk_limit = ((count as f64 * speed.min(2.0)) as usize).max(1);

            lock(&self.shared).finished.insert(number, (output, count, size));
            self.deliver(workers);
        }
    }

    /// Gives the sink the outputs whose turn has come. The turn moves on only after the sink has
    /// taken one, so only one thread at a time finds any.
    fn deliver(&self, workers: usize) {
        let mut shared = lock(&self.shared);
        while let turn = shared.next_delivered
            && let Some((mut output, count, size)) = shared.finished.remove(&turn)
        {
            let is_last = !shared.finished.contains_key(&(turn + 1));
            drop(shared);
            let is_sound = self.use_sink(|sink| {
                sink.take(&mut output)?;
                if is_last { sink.flush() } else { Ok(()) }
            });
            shared = lock(&self.shared);
            shared.has_failed |= !is_sound;
            shared.next_delivered += 1;
            shared.pending = (shared.pending.0 - count, shared.pending.1 - size);
            // Keeping few means that one stall behind a slow entry does not hold memory for good.
            shared.spare.truncate(3);
            shared.spare.push(output);
            if !shared.fills(2, workers) {
                self.has_room.notify_one();
            }
        }
    }

    /// A guard that says, when dropped, that no more entries will come. It also frees the other
    /// threads if this one panics.
    pub fn closer(&self) -> impl Drop {
        struct Closer<'a, T, O>(&'a Mutex<Shared<T, O>>, [&'a Condvar; 2]);
        impl<T, O> Drop for Closer<'_, T, O> {
            fn drop(&mut self) {
                let mut shared = lock(self.0);
                shared.is_closed = true;
                shared.has_failed |= std::thread::panicking();
                self.1.into_iter().for_each(Condvar::notify_all);
            }
        }
        Closer(&self.shared, [&self.has_work, &self.has_room])
    }

    pub fn finish(self) -> Result<(), K::Error> {
        self.sink.into_inner().unwrap_or_else(PoisonError::into_inner).1.map_or(Ok(()), Err)
    }
}
