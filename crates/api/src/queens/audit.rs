//! Recounts chunks of a stored count.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};

use serde::Serialize;
use takegaki_queens::count::{Counter, Tally};

use super::record::Chunk;
use super::stored::Stored;
use crate::error::{Error, Status, require};
use crate::limits::Limits;

/// Which chunks to recount.
pub enum Chunks {
    /// These, numbered from 1.
    Numbered(Vec<u64>),
    /// So many at random, or all if there are no more. Without a seed, each audit draws others.
    Sample(u64, Option<u64>),
}

/// An audit that is ready to run.
pub struct Audit {
    stored: Stored,
    counter: Counter,
    /// Each with its number and its first unit.
    chosen: Vec<(u64, u64, Chunk)>,
}

/// What an audit found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AuditReply {
    /// The number of queens.
    pub n: usize,
    /// `agrees`, `differs`, or `timeout` if none differed before the time ran out.
    pub verdict: &'static str,
    /// The part of the count that was stored.
    pub shard: String,
    /// What the recount ran on.
    pub kernel: &'static str,
    /// How many chunks were stored.
    pub chunks_stored: usize,
    /// Those that were recounted.
    pub chunks: Vec<AuditedChunk>,
}

/// A chunk as it was stored, and as it was recounted. Sums are decimal strings.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AuditedChunk {
    /// Its number, from 1.
    pub chunk: u64,
    /// Its first unit's number in the whole count.
    pub first_unit: u64,
    /// How many units it has.
    pub units: u64,
    /// Whether the two are the same.
    pub agrees: bool,
    /// The total and the symmetries that were stored.
    pub stored: [String; 2],
    /// The same, by the recount.
    pub recounted: [String; 2],
}

impl AuditReply {
    /// The command's exit status.
    pub fn status(&self) -> Status {
        match self.verdict {
            "agrees" => Status::Yes,
            "differs" => Status::No,
            _ => Status::Timeout,
        }
    }
}

impl Audit {
    /// Chooses the chunks of a file's one count.
    ///
    /// # Errors
    /// If it has several counts or no such chunk, or is of another `units_version`.
    pub fn new(mut found: Vec<Stored>, which: Chunks) -> Result<Self, Error> {
        let stored = found.pop().ok_or_else(|| Error::bad_input("there is no count to audit"))?;
        let name = stored.name.clone();
        require(found.is_empty(), format_args!("{name} has several counts; merge them first"))?;
        Self::of_one(stored, which).map_err(|error| error.at(name))
    }

    fn of_one(stored: Stored, which: Chunks) -> Result<Self, Error> {
        let counter = Counter::new(stored.job.n).map_err(Error::bad_input)?;
        stored.require_same_units(counter.units())?;
        let mut end = stored.shard.share_of(counter.units()).start;
        let placed = (1..).zip(&stored.record.chunks).map(|(number, &chunk)| {
            end += chunk.units;
            (number, end - chunk.units, chunk)
        });
        let mut chosen: Vec<(u64, u64, Chunk)> = placed.collect();
        require(!chosen.is_empty(), "it has no units done")?;
        match which {
            Chunks::Numbered(numbers) => {
                let last = chosen.len() as u64;
                let are_there = numbers.iter().all(|number| (1..=last).contains(number));
                require(are_there, format_args!("its chunks are numbered from 1 to {last}"))?;
                chosen.retain(|(number, ..)| numbers.contains(number));
            }
            Chunks::Sample(len, seed) => {
                let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
                chosen.sort_by_cached_key(|&(number, ..)| {
                    let mut hasher = DefaultHasher::new();
                    (seed, number).hash(&mut hasher);
                    hasher.finish()
                });
                chosen.truncate(len.try_into().unwrap_or(usize::MAX));
                chosen.sort_by_key(|&(number, ..)| number);
            }
        }
        require(!chosen.is_empty(), "an audit needs at least one chunk")?;
        Ok(Self { stored, counter, chosen })
    }

    /// How many units it recounts.
    pub fn units(&self) -> u64 {
        self.chosen.iter().map(|(.., chunk)| chunk.units).sum()
    }

    /// Recounts with another kernel and method than a count takes. `watch` hears how many units are
    /// done.
    pub fn run(&self, limits: &Limits, mut watch: impl FnMut(u64) + Send) -> AuditReply {
        let (jobs, stop) = (limits.jobs(), limits.start_clock());
        let (mut chunks, mut done) = (Vec::new(), 0);
        for &(number, first_unit, Chunk { units, tally }) in &self.chosen {
            let (mut sum, due) = (Tally::default(), done + units);
            self.counter.recount(first_unit..first_unit + units, jobs, stop, |unit| {
                (sum, done) = (sum + unit, done + 1);
                watch(done);
            });
            if done < due {
                break;
            }
            let [stored, recounted] =
                [tally, sum].map(|it| [it.total.to_string(), it.symmetries.to_string()]);
            let agrees = sum == tally;
            chunks.push(AuditedChunk {
                chunk: number,
                first_unit,
                units,
                agrees,
                stored,
                recounted,
            });
        }
        let verdict = match chunks.iter().all(|chunk| chunk.agrees) {
            false => "differs",
            true if chunks.len() < self.chosen.len() => "timeout",
            true => "agrees",
        };
        let Stored { job, record, .. } = &self.stored;
        let (kernel, chunks_stored) = (self.counter.recount_kernel().name(), record.chunks.len());
        AuditReply { n: job.n, verdict, shard: job.shard.clone(), kernel, chunks_stored, chunks }
    }
}
