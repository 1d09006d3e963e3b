//! Runs a shard's units on threads, and keeps a state from which the run can resume.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::join::Workspace;
use super::{CountError, Counter, Tally};

/// The I-th of K equal stretches of a count's units. It is written and parsed as `I/K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The only shard of one.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Shard `index` of `count`, numbered from 1.
    ///
    /// # Errors
    /// [`CountError::BadShard`] unless `index` is from 1 to `count`.
    pub fn new(index: u64, count: u64) -> Result<Self, CountError> {
        (1..=count).contains(&index).then_some(Self { index, count }).ok_or(CountError::BadShard)
    }

    /// Which of a count's `units` are this shard's.
    pub fn share_of(self, units: u64) -> Range<u64> {
        let end = |index| (u128::from(units) * u128::from(index) / u128::from(self.count)) as u64;
        end(self.index - 1)..end(self.index)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = CountError;

    fn from_str(text: &str) -> Result<Self, CountError> {
        let (index, count) = text.split_once('/').ok_or(CountError::BadShard)?;
        let number = |text: &str| text.trim().parse().map_err(|_| CountError::BadShard);
        Self::new(number(index)?, number(count)?)
    }
}

/// How far a shard has come: its first units, and their sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many of the shard's units are done.
    pub units: u64,
    /// The sum of exactly those units.
    pub tally: Tally,
}

impl Progress {
    /// Rebuilds a progress that was stored.
    pub fn new(units: u64, tally: Tally) -> Self {
        Self { units, tally }
    }
}

impl Counter {
    /// Counts the rest of `shard` after `from`, until it is done or `stop` returns true.
    ///
    /// The calling thread works too, so with one of `threads` none is started. `report` hears of each
    /// advance, in order; a later run can resume from any of them, with any threads and kernel.
    ///
    /// ```
    /// use takegaki_queens::count::{Counter, Progress, Shard};
    ///
    /// let counter = Counter::new(10)?;
    /// let half = |shard: Shard| counter.run(shard, Progress::default(), 2, || false, |_| ()).tally;
    /// let whole = half("1/2".parse()?) + half("2/2".parse()?);
    /// assert_eq!((whole.total, whole.fundamental()), (724, 92));
    /// # Ok::<(), takegaki_queens::count::CountError>(())
    /// ```
    pub fn run(
        &self,
        shard: Shard,
        from: Progress,
        threads: usize,
        stop: impl Fn() -> bool + Sync,
        report: impl FnMut(Progress) + Send,
    ) -> Progress {
        let share = shard.share_of(self.units());
        let end = share.end - share.start;
        let next = AtomicU64::new(from.units.min(end));
        let sum = Mutex::new(OrderedSum { progress: from, early: BTreeMap::new(), report });
        let work = || {
            let mut space = Workspace::default();
            while let place = next.fetch_add(1, Ordering::Relaxed)
                && place < end
                && let Some(tally) = self.count_unit_in(share.start + place, &mut space, &stop)
            {
                sum.lock().expect("no thread panicked").enter(place, tally);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..end.saturating_sub(from.units).min(threads as u64) {
                // If the system has no more threads to give, the others do the work.
                if std::thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
        sum.into_inner().expect("no thread panicked").progress
    }
}

/// Adds units to the progress in order, however they finish.
struct OrderedSum<R> {
    progress: Progress,
    /// Units that finished before an earlier one.
    early: BTreeMap<u64, Tally>,
    report: R,
}

impl<R: FnMut(Progress)> OrderedSum<R> {
    fn enter(&mut self, place: u64, tally: Tally) {
        self.early.insert(place, tally);
        let before = self.progress.units;
        while let Some(tally) = self.early.remove(&self.progress.units) {
            self.progress = Progress::new(self.progress.units + 1, self.progress.tally + tally);
        }
        if self.progress.units > before {
            (self.report)(self.progress);
        }
    }
}
