//! The reply to a request to count queens.

use serde::Serialize;
use takegaki_queens::count::{Progress, Shard, UNITS_VERSION};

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

impl CountReply {
    /// Reports on a shard that has `units`. Unless all are done it gives no sums, since a script
    /// could take them for the answer.
    pub fn new(n: usize, shard: Shard, units: u64, progress: Progress) -> Self {
        let tally = (progress.units == units).then_some(progress.tally);
        let whole = tally.filter(|_| shard == Shard::WHOLE);
        Self {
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
