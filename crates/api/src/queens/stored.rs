//! Reads what a count leaves behind: its JSON reply, its checkpoint, or a cluster's checkpoint.

use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use takegaki_formats::Decoded;
use takegaki_queens::count::{Shard, UNITS_VERSION};

use super::count::Count;
use super::record::{Chunk, Record};
use crate::error::{Error, require};

const FORMAT: &str = "takegaki queens count";
/// Version 1 had neither `units_rechecked` nor `chunks`.
const VERSION: u32 = 2;
const CLUSTER_FORMAT: &str = "takegaki cluster";
const CLUSTER_VERSION: u32 = 1;
const MAX_BYTES: u64 = 200 << 20;

pub(super) const FOREIGN: &str = "it is damaged, or was not written by `takegaki queens count`";
const DAMAGED: &str = "it is damaged: its numbers fail their check";

/// The job that stored numbers belong to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Job {
    pub n: usize,
    pub shard: String,
    pub units_version: u32,
    pub units: u64,
}

impl Job {
    pub fn of(count: &Count) -> Self {
        let Count { n, shard, units, .. } = *count;
        Self { n, shard: shard.to_string(), units_version: UNITS_VERSION, units }
    }
}

/// A checkpoint as it is written. A reply has the same keys, less `format`, `version` and `crc32`.
#[derive(Serialize, Deserialize)]
struct Fields {
    format: Option<String>,
    version: Option<u32>,
    #[serde(flatten)]
    job: Job,
    units_done: u64,
    total: String,
    symmetries: String,
    #[serde(default)]
    units_rechecked: u64,
    chunks: Option<Vec<Chunk>>,
    crc32: Option<u32>,
}

impl Fields {
    fn checksum(&self) -> u32 {
        let Self { job: Job { n, shard, units_version, units }, units_done, .. } = self;
        let mut values = format!("{n} {shard} {units_version} {units} {units_done}");
        values += &format!(" {} {}", self.total, self.symmetries);
        if self.version != Some(1) {
            values += &format!(" {}", self.units_rechecked);
            for Chunk { units, tally } in self.chunks.iter().flatten() {
                values += &format!(" {units} {} {}", tally.total, tally.symmetries);
            }
        }
        crc32fast::hash(values.as_bytes())
    }
}

/// The text of a checkpoint.
pub(super) fn checkpoint_text(job: &Job, record: &Record) -> String {
    let mut fields = Fields {
        format: Some(FORMAT.to_owned()),
        version: Some(VERSION),
        job: job.clone(),
        units_done: record.units_done,
        total: record.tally.total.to_string(),
        symmetries: record.tally.symmetries.to_string(),
        units_rechecked: record.units_rechecked,
        chunks: Some(record.chunks.clone()),
        crc32: None,
    };
    fields.crc32 = Some(fields.checksum());
    serde_json::to_string(&fields).expect("it has only strings and numbers") + "\n"
}

/// A shard, or its first units, as it was stored.
#[derive(Clone, Debug)]
pub struct Stored {
    /// What messages call it.
    pub(super) name: String,
    pub(super) job: Job,
    pub(super) shard: Shard,
    pub(super) record: Record,
    /// Whether it is a checkpoint of `takegaki queens count`.
    pub(super) is_checkpoint: bool,
}

impl Stored {
    /// Reads a file. One of replies may have many.
    ///
    /// # Errors
    /// If it cannot be read, is damaged, or holds no count.
    pub fn read_file(path: &Path) -> Result<Vec<Self>, Error> {
        let name = path.display().to_string();
        Self::read(&name, std::fs::File::open(path).map_err(|error| Error::from(error).at(&name))?)
    }

    /// As [`Self::read_file`], for a stream that messages call `name`.
    ///
    /// # Errors
    /// The same.
    pub fn read(name: &str, stream: impl Read) -> Result<Vec<Self>, Error> {
        let read = text_of(stream).and_then(|text| Self::parse(name, &text));
        let found = read.map_err(|error| error.at(name))?;
        require(!found.is_empty(), format_args!("{name}: it is empty"))?;
        Ok(found)
    }

    pub(super) fn parse(name: &str, text: &str) -> Result<Vec<Self>, Error> {
        let mut found = Vec::new();
        for value in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
            let value = value.map_err(|_| Error::bad_input(FOREIGN))?;
            let is_cluster = value["format"] == CLUSTER_FORMAT && found.is_empty();
            let is_checkpoint = value["format"] == FORMAT;
            let (job, record) =
                if is_cluster { of_cluster(&value, text) } else { of_object(value) }?;
            require(record.units_done <= job.units, DAMAGED)?;
            let shard = job.shard.parse().map_err(|_| Error::bad_input(DAMAGED))?;
            found.push(Self { name: name.to_owned(), job, shard, record, is_checkpoint });
            if is_cluster {
                break;
            }
        }
        Ok(found)
    }

    /// Fails unless this release gives its shard the same units, of `all_units` in the whole count.
    pub(super) fn require_same_units(&self, all_units: u64) -> Result<(), Error> {
        let (share, Job { units_version, units, .. }) = (self.shard.share_of(all_units), &self.job);
        require(
            (*units_version, *units) == (UNITS_VERSION, share.end - share.start),
            "it comes from a release that divides the work differently",
        )
    }
}

pub(super) fn text_of(stream: impl Read) -> Result<String, Error> {
    let text = std::io::read_to_string(Decoded::new(stream).take(MAX_BYTES + 1))?;
    require(text.len() as u64 <= MAX_BYTES, "it is too large to hold a count")?;
    Ok(text)
}

fn require_version(header: &Value, newest: u32) -> Result<(), Error> {
    let version = &header["version"];
    require(
        (1..=newest).any(|known| *version == known),
        format_args!("it has version {version}, and this release reads up to version {newest}"),
    )
}

fn of_object(value: Value) -> Result<(Job, Record), Error> {
    let is_checkpoint = value["format"] == FORMAT;
    if is_checkpoint {
        require_version(&value, VERSION)?;
    } else {
        require(value["format"].is_null() && value["units_version"].is_u64(), FOREIGN)?;
        require(value["verdict"] == "done", "its count ran out of time, and has no total")?;
    }
    let fields: Fields = serde_json::from_value(value).map_err(|_| Error::bad_input(DAMAGED))?;
    require(!is_checkpoint || fields.crc32 == Some(fields.checksum()), DAMAGED)?;
    let sums = (fields.units_done, fields.total, fields.symmetries);
    let whole = Chunk::try_from(sums).map_err(Error::bad_input)?;
    let chunks = fields.chunks.unwrap_or_else(|| vec![whole; usize::from(whole.units > 0)]);
    let record = Record::of_chunks(chunks, fields.units_rechecked);
    let adds_up = (record.units_done, record.tally) == (whole.units, whole.tally);
    require(adds_up && record.units_rechecked <= record.units_done, DAMAGED)?;
    Ok((fields.job, record))
}

/// A cluster's checkpoint names its job in `header`, and then has a line of running sums for each
/// save. The last line may have been cut short.
fn of_cluster(header: &Value, text: &str) -> Result<(Job, Record), Error> {
    require_version(header, CLUSTER_VERSION)?;
    require(header["job"]["command"] == "queens count", "its job is not a queens count")?;
    let job = Job::deserialize(&header["job"]).map_err(|_| Error::bad_input(FOREIGN))?;
    let state = |line: &str| {
        let (rest, checksum) = line.strip_suffix('}')?.rsplit_once(",\"crc32\":")?;
        let is_sound = checksum.parse() == Ok(crc32fast::hash(format!("{rest}}}\n").as_bytes()));
        let state: Value = serde_json::from_str(line).ok().filter(|_| is_sound)?;
        let sum = |key: &str| state["sums"][key].as_str().unwrap_or("0").to_owned();
        let sums = (state["units_done"].as_u64()?, sum("total"), sum("symmetries"));
        Some((Chunk::try_from(sums).ok()?, u64::from(sum("units_rechecked").parse::<u32>().ok()?)))
    };
    let mut states: Vec<_> = text.lines().skip(1).map(state).collect();
    states.pop_if(|last| last.is_none());
    let states: Option<(Vec<Chunk>, Vec<u64>)> = states.into_iter().collect();
    let record = states.and_then(|(sums, rechecked)| {
        Record::of_running_sums(&sums, rechecked.last().copied().unwrap_or(0), job.units)
    });
    Ok((job, record.ok_or_else(|| Error::bad_input(DAMAGED))?))
}
