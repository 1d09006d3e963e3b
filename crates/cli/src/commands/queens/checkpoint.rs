//! The checkpoint of `takegaki queens count`.
//!
//! The file holds how many of the shard's first units are done, and their sums. It is replaced
//! whole, so the two always agree, whenever the program is killed.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use takegaki_queens::count::{Progress, Shard, Tally, UNITS_VERSION};

use crate::files;

const FORMAT: &str = "takegaki queens count";
const VERSION: u32 = 1;
/// Far more than any checkpoint takes.
const MAX_BYTES: u64 = 1 << 16;
const SAVE_EVERY: Duration = Duration::from_secs(1);

/// What every version of the file has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: String,
    version: u32,
    n: usize,
    shard: String,
    units_version: u32,
    units: u64,
    units_done: u64,
    total: String,
    symmetries: String,
    crc32: u32,
}

impl Record {
    fn checksum(&self) -> u32 {
        let Self { n, shard, units_version, units, units_done, total, symmetries, .. } = self;
        let values =
            format!("{n} {shard} {units_version} {units} {units_done} {total} {symmetries}");
        crc32fast::hash(values.as_bytes())
    }

    fn progress(&self) -> Option<Progress> {
        let tally = Tally::new(self.total.parse().ok()?, self.symmetries.parse().ok()?);
        let is_sound = self.crc32 == self.checksum() && self.units_done <= self.units;
        is_sound.then(|| Progress::new(self.units_done, tally))
    }
}

pub struct Checkpoint {
    path: PathBuf,
    record: Record,
    saved: Progress,
    /// `None` until this run has saved an advance.
    saved_at: Option<Instant>,
}

impl Checkpoint {
    /// Reads this job's checkpoint, or starts one if the file is missing or empty. Any other file is
    /// refused and left alone.
    pub fn open(path: PathBuf, n: usize, shard: Shard, units: u64) -> anyhow::Result<Self> {
        let record = Record {
            format: FORMAT.to_owned(),
            version: VERSION,
            n,
            shard: shard.to_string(),
            units_version: UNITS_VERSION,
            units,
            units_done: 0,
            total: String::new(),
            symmetries: String::new(),
            crc32: 0,
        };
        let saved = read(&path).and_then(|text| resume(&text, &record));
        let saved =
            saved.with_context(|| format!("cannot use {} as the checkpoint", path.display()))?;
        let mut checkpoint = Self { path, record, saved, saved_at: None };
        if saved.units < units || units == 0 {
            // A file that cannot be written should fail now, not after the first unit.
            checkpoint.write(saved)?;
        }
        Ok(checkpoint)
    }

    pub fn saved(&self) -> Progress {
        self.saved
    }

    pub fn save_if_due(&mut self, progress: Progress) -> anyhow::Result<()> {
        let is_due = self.saved_at.is_none_or(|saved_at| saved_at.elapsed() >= SAVE_EVERY);
        if is_due { self.save(progress) } else { Ok(()) }
    }

    pub fn save(&mut self, progress: Progress) -> anyhow::Result<()> {
        if progress != self.saved {
            self.write(progress)?;
            (self.saved, self.saved_at) = (progress, Some(Instant::now()));
        }
        Ok(())
    }

    fn write(&mut self, progress: Progress) -> anyhow::Result<()> {
        let record = &mut self.record;
        record.units_done = progress.units;
        record.total = progress.tally.total.to_string();
        record.symmetries = progress.tally.symmetries.to_string();
        record.crc32 = record.checksum();
        files::write(&self.path, (serde_json::to_string(record)? + "\n").as_bytes())
    }
}

/// The file's text, which is empty if there is no file.
fn read(path: &Path) -> anyhow::Result<String> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(String::new()),
        metadata => metadata?,
    };
    ensure!(metadata.is_file(), "it is not a plain file");
    ensure!(metadata.len() <= MAX_BYTES, "it is too large to be one");
    Ok(io::read_to_string(takegaki_formats::Decoded::new(fs::File::open(path)?))?)
}

/// The progress that `text` records for `job`.
fn resume(text: &str, job: &Record) -> anyhow::Result<Progress> {
    const FOREIGN: &str = "it is damaged, or was not written by `takegaki queens count`";
    if text.trim().is_empty() {
        return Ok(Progress::default());
    }
    let Header { format, version } = serde_json::from_str(text).context(FOREIGN)?;
    ensure!(format == FORMAT, FOREIGN);
    ensure!(
        version == VERSION,
        "it has version {version}, and this release reads version {VERSION}"
    );
    let record: Record = serde_json::from_str(text).context("it is damaged")?;
    let progress = record.progress().context("it is damaged: its numbers fail their check")?;
    ensure!(
        (record.n, &record.shard) == (job.n, &job.shard),
        "it belongs to another job: N = {}, shard {}, not N = {}, shard {}",
        record.n,
        record.shard,
        job.n,
        job.shard
    );
    ensure!(
        (record.units_version, record.units) == (job.units_version, job.units),
        "it comes from a release that divides the work differently"
    );
    Ok(progress)
}
