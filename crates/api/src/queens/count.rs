//! Counting queens.

use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use serde::Serialize;
use takegaki_queens::count::{Counter, Shard, Tally, UNITS_VERSION};

use super::record::{Chunk, Record, chunk_units};
use crate::error::{Error, require};
use crate::limits::Limits;

/// From this size on a count is long: it checks itself, and its reply has its chunks.
const LONG_COUNT: usize = 22;
const DEFAULT_RECHECK: f64 = 0.01;
/// How often a running count is reported while no unit ends.
const TICK: Duration = Duration::from_millis(250);

/// One shard of the count for `n` queens, as a list of work units.
#[non_exhaustive]
pub struct Count {
    /// The number of queens.
    pub n: usize,
    /// Its part of the whole count.
    pub shard: Shard,
    /// How many units the shard has.
    pub units: u64,
    /// The share of them to count twice.
    recheck: f64,
    pub(super) counter: Counter,
}

/// A count, or a shard of one. Its large numbers are decimal strings.
#[derive(Clone, Debug, Serialize)]
pub struct CountReply {
    n: usize,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fundamental: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetries: Option<String>,
    shard: String,
    units_version: u32,
    units: u64,
    units_done: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    units_rechecked: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chunks: Vec<Chunk>,
}

impl Count {
    /// Divides the work. `recheck` is the share of the units to count twice, which by default is one
    /// in a hundred for a long count.
    ///
    /// # Errors
    /// If `n` is 0 or too large, or the share is not from 0 to 1.
    pub fn new(n: usize, shard: Shard, recheck: Option<f64>) -> Result<Self, Error> {
        let recheck = recheck.unwrap_or(if n >= LONG_COUNT { DEFAULT_RECHECK } else { 0.0 });
        require(
            (0.0..=1.0).contains(&recheck),
            format_args!("the share to recheck must be from 0 to 1, such as 0.01, not {recheck}"),
        )?;
        let counter = Counter::new(n).map_err(Error::bad_input)?;
        let share = shard.share_of(counter.units());
        Ok(Self { n, shard, units: share.end - share.start, recheck, counter })
    }

    /// How many units go to a chunk.
    pub fn chunk_units(&self) -> u64 {
        chunk_units(self.units)
    }

    /// Counts some of the shard's units, which are numbered from 0, until `limits` stop it. `report`
    /// hears of each in order, with whether it was counted twice.
    ///
    /// # Errors
    /// If a unit's two counts differ.
    pub fn run_units(
        &self,
        units: Range<u64>,
        limits: &Limits,
        report: impl FnMut(Tally, bool) + Send,
    ) -> Result<(), Error> {
        let first = self.shard.share_of(self.counter.units()).start;
        let units = first + units.start.min(self.units)..first + units.end.min(self.units);
        let (jobs, stop) = (limits.jobs(), limits.start_clock());
        self.counter.run_checked(units, self.recheck, jobs, stop, report).map_err(|mismatch| {
            Error::bad_input(format_args!(
                "the count failed its check: {mismatch}. Either this machine or takegaki is at \
                 fault, so the units that were counted here are in doubt"
            ))
        })
    }

    /// Counts the units after `record`, and adds them to it. `watch` sees it several times a second.
    /// The counting is on other threads, so none of it waits for `watch`.
    ///
    /// # Errors
    /// If a unit's two counts differ.
    pub fn run(
        &self,
        record: &mut Record,
        limits: &Limits,
        mut watch: impl FnMut(&Record),
    ) -> Result<(), Error> {
        let (rest, (sender, receiver)) = (record.units_done..self.units, mpsc::channel());
        std::thread::scope(|scope| {
            let report = move |tally, twice| sender.send((tally, twice)).unwrap_or_default();
            let counting = scope.spawn(move || self.run_units(rest, limits, report));
            loop {
                match receiver.recv_timeout(TICK) {
                    Ok((tally, twice)) => {
                        record.add(Chunk { units: 1, tally }, twice.into(), self.chunk_units());
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                watch(record);
            }
            counting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Unless all the units are done it gives no sums, since a script could take them for the answer.
    ///
    /// # Errors
    /// If the sums of a whole count break a congruence that symmetry gives.
    pub fn reply(&self, record: &Record) -> Result<CountReply, Error> {
        let Self { n, shard, units, .. } = *self;
        let tally = (record.units_done == units).then_some(record.tally);
        let whole = tally.filter(|_| shard == Shard::WHOLE);
        if let Some(Tally { total, symmetries, .. }) = whole.filter(|it| !it.fits_symmetry(n)) {
            return Err(Error::bad_input(format_args!(
                "the count failed its check: by the board's symmetry, N = {n} cannot have the total \
                 {total} with {symmetries} symmetries. 'takegaki queens audit' can find the chunk \
                 that is wrong"
            )));
        }
        let has_chunks = tally.is_some() && n >= LONG_COUNT;
        Ok(CountReply {
            n,
            verdict: if tally.is_some() { "done" } else { "timeout" },
            total: tally.map(|tally| tally.total.to_string()),
            fundamental: whole.map(|tally| tally.fundamental().to_string()),
            symmetries: tally.map(|tally| tally.symmetries.to_string()),
            shard: shard.to_string(),
            units_version: UNITS_VERSION,
            units,
            units_done: record.units_done,
            units_rechecked: Some(record.units_rechecked).filter(|&units| units > 0),
            chunks: if has_chunks { record.chunks.clone() } else { Vec::new() },
        })
    }
}
