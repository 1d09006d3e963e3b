//! Counting queens.

use serde::Serialize;
use takegaki_queens::count::{Counter, Progress, Shard, UNITS_VERSION};

use crate::error::Error;

/// One shard of the count for `n` queens, as a list of work units.
#[non_exhaustive]
pub struct Count {
    /// The number of queens.
    pub n: usize,
    /// Its part of the whole count.
    pub shard: Shard,
    /// How many units the shard has.
    pub units: u64,
    /// What runs the units.
    pub counter: Counter,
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
}

impl Count {
    /// Divides the work.
    ///
    /// # Errors
    /// If `n` is 0 or too large.
    pub fn new(n: usize, shard: Shard) -> Result<Self, Error> {
        let counter = Counter::new(n).map_err(Error::bad_input)?;
        let share = shard.share_of(counter.units());
        Ok(Self { n, shard, units: share.end - share.start, counter })
    }

    /// Unless all the units are done it gives no sums, since a script could take them for the answer.
    pub fn reply(&self, progress: Progress) -> CountReply {
        let Self { n, shard, units, .. } = *self;
        let tally = (progress.units == units).then_some(progress.tally);
        let whole = tally.filter(|_| shard == Shard::WHOLE);
        CountReply {
            n,
            verdict: if tally.is_some() { "done" } else { "timeout" },
            total: tally.map(|tally| tally.total.to_string()),
            fundamental: whole.map(|tally| tally.fundamental().to_string()),
            symmetries: tally.map(|tally| tally.symmetries.to_string()),
            shard: shard.to_string(),
            units_version: UNITS_VERSION,
            units,
            units_done: progress.units,
        }
    }
}
