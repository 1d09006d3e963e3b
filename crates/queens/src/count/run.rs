//! Runs a shard's units on threads, and keeps a state from which the run can resume.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::join::Workspace;
use super::{CountError, Counter, Pass, Tally};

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

    /// Of `parts` shards of `units`, the one that has `unit`.
    ///
    /// # Panics
    /// If `parts` is 0, or `unit` is not below `units`.
    pub fn holding(unit: u64, units: u64, parts: u64) -> Self {
        let index = (u128::from(unit + 1) * u128::from(parts)).div_ceil(u128::from(units));
        Self::new(index as u64, parts).expect("the unit is one of the units")
    }

    /// The K of `I/K`.
    pub fn parts(self) -> u64 {
        self.count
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
        mut report: impl FnMut(Progress) + Send,
    ) -> Progress {
        let (share, mut progress) = (shard.share_of(self.units()), from);
        let count = |unit, space: &mut _| self.count_unit_in(unit, Pass::First, space, &stop);
        in_order(share.start.saturating_add(from.units)..share.end, threads, count, |tally| {
            progress = Progress::new(progress.units + 1, progress.tally + tally);
            report(progress);
        });
        progress
    }
}

/// Does `work` for each of `units` on threads, and reports the results in order, however they
/// finish. A thread ends at its first `None`, and nothing after that unit is reported.
pub(super) fn in_order<T: Send>(
    units: Range<u64>,
    threads: usize,
    work: impl Fn(u64, &mut Workspace) -> Option<T> + Sync,
    report: impl FnMut(T) + Send,
) {
    let next = AtomicU64::new(units.start.min(units.end));
    let queue = Mutex::new((units.start, BTreeMap::new(), report));
    let run = || {
        let mut space = Workspace::default();
        while let unit = next.fetch_add(1, Ordering::Relaxed)
            && unit < units.end
            && let Some(result) = work(unit, &mut space)
        {
            let (due, early, report) = &mut *queue.lock().expect("no thread panicked");
            early.insert(unit, result);
            while let Some(result) = early.remove(due) {
                *due += 1;
                report(result);
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..units.end.saturating_sub(units.start).min(threads as u64) {
            // If the system has no more threads to give, the others do the work.
            if std::thread::Builder::new().spawn_scoped(scope, run).is_err() {
                break;
            }
        }
        run();
    });
}
