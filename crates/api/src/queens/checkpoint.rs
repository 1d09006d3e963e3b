//! The checkpoint of a count.
//!
//! The file is replaced whole, so its units and their sums always agree, whenever the program is
//! killed.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::count::Count;
use super::record::Record;
use super::stored::{FOREIGN, Job, Stored, checkpoint_text, text_of};
use crate::error::{Error, require};

/// Far more than any checkpoint takes.
const MAX_BYTES: u64 = 1 << 20;
const SAVE_EVERY: Duration = Duration::from_secs(1);
/// The waits after a save that has no later one to make up for it. A virus scanner soon lets go.
const RETRY_MILLISECONDS: [u64; 4] = [10, 50, 250, 1000];

/// Saves a count's progress with `W`, which must replace a file whole or not at all.
pub struct Checkpoint<W> {
    path: PathBuf,
    write: W,
    job: Job,
    units_saved: u64,
    /// `None` until this run has tried to save an advance.
    tried_at: Option<Instant>,
    is_failing: bool,
}

impl<W: FnMut(&Path, &[u8]) -> Result<(), Error>> Checkpoint<W> {
    /// Reads this count's checkpoint, or starts one if the file is missing or empty.
    ///
    /// # Errors
    /// For any other file, which is left alone, and for one that cannot be written.
    pub fn open(path: PathBuf, count: &Count, write: W) -> Result<(Self, Record), Error> {
        let record = read(&path, count).map_err(|error| {
            error.at(format_args!("cannot use {} as the checkpoint", path.display()))
        })?;
        let (job, units_saved) = (Job::of(count), record.units_done);
        let mut this = Self { path, write, job, units_saved, tried_at: None, is_failing: false };
        if record.units_done < count.units || count.units == 0 {
            // A file that cannot be written should fail now, not after the first unit.
            this.write_patiently(&record)?;
        }
        Ok((this, record))
    }

    /// Saves an advance, at most once a second. A failure need not end the count, since the next
    /// save may succeed. The first of a series gives a warning for a person.
    #[must_use]
    pub fn save_if_due(&mut self, record: &Record) -> Option<String> {
        let is_due = self.tried_at.is_none_or(|tried_at| tried_at.elapsed() >= SAVE_EVERY);
        if !is_due || record.units_done == self.units_saved {
            return None;
        }
        let failure = self.write_once(record).err();
        self.tried_at = Some(Instant::now());
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        let advice = "The count goes on, and tries again every second.";
        failure.filter(|_| !was_failing).map(|error| format!("{error}. {advice}"))
    }

    /// The last save of a run.
    ///
    /// # Errors
    /// If the file cannot be written for over a second.
    pub fn save(&mut self, record: &Record) -> Result<(), Error> {
        if record.units_done == self.units_saved { Ok(()) } else { self.write_patiently(record) }
    }

    fn write_patiently(&mut self, record: &Record) -> Result<(), Error> {
        for wait in RETRY_MILLISECONDS {
            match self.write_once(record) {
                Err(error) if error.io_kind.is_some_and(|it| it != io::ErrorKind::NotFound) => {
                    std::thread::sleep(Duration::from_millis(wait));
                }
                result => return result,
            }
        }
        self.write_once(record)
    }

    fn write_once(&mut self, record: &Record) -> Result<(), Error> {
        (self.write)(&self.path, checkpoint_text(&self.job, record).as_bytes())?;
        self.units_saved = record.units_done;
        Ok(())
    }
}

fn read(path: &Path, count: &Count) -> Result<Record, Error> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Record::default()),
        metadata => metadata?,
    };
    require(metadata.is_file(), "it is not a plain file")?;
    require(metadata.len() <= MAX_BYTES, "it is too large to be one")?;
    let mut found = Stored::parse("", &text_of(fs::File::open(path)?)?)?;
    let Some(stored) = found.pop() else { return Ok(Record::default()) };
    require(stored.is_checkpoint && found.is_empty(), FOREIGN)?;
    require(
        (stored.job.n, stored.shard) == (count.n, count.shard),
        format_args!(
            "it belongs to another job: N = {}, shard {}, not N = {}, shard {}",
            stored.job.n, stored.shard, count.n, count.shard
        ),
    )?;
    stored.require_same_units(count.counter.units())?;
    Ok(stored.record)
}
