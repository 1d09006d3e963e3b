//! What a count has come to so far, chunk by chunk.

use serde::{Deserialize, Serialize};
use takegaki_queens::count::Tally;

/// A shard has at most this many chunks, which keeps its checkpoint small.
const MOST_CHUNKS: u64 = 1000;
const LEAST_CHUNK_UNITS: u64 = 16;

/// How many units go to a chunk of a shard that has `units`.
pub fn chunk_units(units: u64) -> u64 {
    units.div_ceil(MOST_CHUNKS).max(LEAST_CHUNK_UNITS)
}

/// Consecutive units, and their sum. In JSON it is `[units, "total", "symmetries"]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Spelled", try_from = "Spelled")]
pub struct Chunk {
    /// How many units it has.
    pub units: u64,
    /// Their sum.
    pub tally: Tally,
}

type Spelled = (u64, String, String);

impl From<Chunk> for Spelled {
    fn from(Chunk { units, tally }: Chunk) -> Self {
        (units, tally.total.to_string(), tally.symmetries.to_string())
    }
}

impl TryFrom<Spelled> for Chunk {
    type Error = &'static str;

    fn try_from((units, total, symmetries): Spelled) -> Result<Self, Self::Error> {
        // Both bounds are far above any count, and keep every sum from overflowing.
        let number = |text: String| text.parse().ok().filter(|&number: &u128| number < 1 << 90);
        let sums = number(total).zip(number(symmetries)).filter(|_| units < 1 << 32);
        let (total, symmetries) = sums.ok_or("its numbers are not those of a count")?;
        Ok(Self { units, tally: Tally::new(total, symmetries) })
    }
}

/// The first units of a shard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// In order, from the shard's first unit.
    pub chunks: Vec<Chunk>,
    /// How many units are done.
    pub units_done: u64,
    /// How many of them were counted twice.
    pub units_rechecked: u64,
    /// Their sum.
    pub tally: Tally,
}

impl Record {
    /// Adds the next units. They join the last chunk, unless it has reached a multiple of
    /// `chunk_units`.
    pub fn add(&mut self, next: Chunk, rechecked: u64, chunk_units: u64) {
        let done = self.units_done;
        match self.chunks.last_mut() {
            Some(last) if (done - last.units) / chunk_units == done / chunk_units => {
                *last = Chunk { units: last.units + next.units, tally: last.tally + next.tally };
            }
            _ if next.units == 0 => {}
            _ => self.chunks.push(next),
        }
        self.units_done += next.units;
        self.units_rechecked += rechecked;
        self.tally = self.tally + next.tally;
    }

    /// A record of these chunks, as they are.
    pub fn of_chunks(chunks: Vec<Chunk>, units_rechecked: u64) -> Self {
        let units_done = chunks.iter().map(|chunk| chunk.units).sum();
        let tally = chunks.iter().map(|chunk| chunk.tally).sum();
        Self { chunks, units_done, units_rechecked, tally }
    }

    /// From the sums of ever more of the first units of a shard that has `units`, as a cluster
    /// keeps them. Gives `None` if one of them falls.
    pub fn of_running_sums(sums: &[Chunk], units_rechecked: u64, units: u64) -> Option<Self> {
        let mut record = Self { units_rechecked, ..Self::default() };
        for sum in sums {
            let tally = Tally::new(
                sum.tally.total.checked_sub(record.tally.total)?,
                sum.tally.symmetries.checked_sub(record.tally.symmetries)?,
            );
            let next = Chunk { units: sum.units.checked_sub(record.units_done)?, tally };
            record.add(next, 0, chunk_units(units));
        }
        Some(record)
    }
}
