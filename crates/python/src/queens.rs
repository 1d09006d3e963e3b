//! N-Queens.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use takegaki_api::queens;
use takegaki_api::queens::{Audit, Checkpoint, Chunk, Chunks, Record, Stored, Style};
use takegaki_api::write_reply;
use takegaki_formats::Id;
use takegaki_formats::queens::Problems;
use takegaki_queens::count::{Shard, Tally, UNITS_VERSION};
use takegaki_queens::list;

use crate::errors::{bad_input, raise};
use crate::picture::Picture;
use crate::pool::{Pending, Pool, in_background, limits, lock};

/// Solutions are handed over after this long, or once they hold this many queens.
const HAND_OVER: (Duration, usize) = (Duration::from_millis(5), 1 << 16);

/// One shard of a count.
#[pyclass(frozen, module = "takegaki._native")]
pub struct Counter(Arc<queens::Count>);

#[pymethods]
impl Counter {
    #[classattr]
    const UNITS_VERSION: u32 = UNITS_VERSION;

    #[new]
    fn new(py: Python, n: usize, shard: &str, recheck: Option<f64>) -> PyResult<Self> {
        let shard: Shard = shard.parse().map_err(bad_input)?;
        let count = move || queens::Count::new(n, shard, recheck).map_err(raise);
        in_background(py, move |_| Ok(Self(count()?.into())))
    }

    #[getter]
    fn units(&self) -> u64 {
        self.0.units
    }

    #[getter]
    fn chunk_units(&self) -> u64 {
        self.0.chunk_units()
    }

    /// Counts the whole shard. Gives the reply, and why the last save failed, if it did.
    fn count(
        &self,
        py: Python,
        checkpoint: Option<PathBuf>,
        jobs: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<(Vec<u8>, Option<String>)> {
        let count = Arc::clone(&self.0);
        in_background(py, move |stop| {
            let open = |path| Checkpoint::open(path, &count, takegaki_api::files::write);
            let (mut checkpoint, record) = checkpoint.map(open).transpose().map_err(raise)?.unzip();
            let mut record = record.unwrap_or_default();
            let counted = count.run(&mut record, &limits(jobs, timeout, stop), |record| {
                // This thread may not touch Python, so it cannot raise a warning.
                if let Some(warning) = checkpoint.as_mut().and_then(|it| it.save_if_due(record)) {
                    eprintln!("warning: {warning}");
                }
            });
            let unsaved = checkpoint.and_then(|mut checkpoint| checkpoint.save(&record).err());
            let reply = counted.and_then(|()| count.reply(&record)).map_err(raise)?;
            Ok((line(None, &reply), unsaved.map(|error| error.message)))
        })
    }

    /// Counts the shard's units from `first` up to `end`. Gives the total, the symmetries and how
    /// many were counted twice.
    fn run(&self, pool: &Pool, first: u64, end: u64) -> PyResult<Pending> {
        let (count, jobs) = (Arc::clone(&self.0), pool.jobs());
        pool.start(move |stop| {
            let (mut sum, mut rechecked) = (Tally::default(), 0);
            let add = |tally, twice| (sum, rechecked) = (sum + tally, rechecked + u64::from(twice));
            count.run_units(first..end, &limits(Some(jobs), None, stop), add).map_err(raise)?;
            Ok((sum.total, sum.symmetries, rechecked))
        })
    }

    /// The command's reply, from the units, total and symmetries of ever more of the first units.
    fn json(&self, sums: Vec<(u64, u128, u128)>, rechecked: u64) -> PyResult<Vec<u8>> {
        let chunk =
            |(units, total, symmetries)| Chunk { units, tally: Tally::new(total, symmetries) };
        let sums: Vec<Chunk> = sums.into_iter().map(chunk).collect();
        let record = Record::of_running_sums(&sums, rechecked, self.0.units);
        let record = record.ok_or_else(|| bad_input("the checkpoint is damaged: its sums fall"))?;
        Ok(line(None, &self.0.reply(&record).map_err(raise)?))
    }
}

/// A count in a file, or a reply after what messages call it.
#[derive(FromPyObject)]
pub enum Source {
    Text(String, String),
    File(PathBuf),
}

impl Source {
    fn read(&self) -> PyResult<Vec<Stored>> {
        let found = match self {
            Self::Text(name, text) => Stored::read(name, text.as_bytes()),
            Self::File(path) => Stored::read_file(path),
        };
        found.map_err(raise)
    }
}

#[pyfunction]
pub fn queens_merge(py: Python, shards: Vec<Source>) -> PyResult<Vec<u8>> {
    in_background(py, move |_| {
        let shards = shards.iter().map(Source::read).collect::<PyResult<Vec<_>>>()?;
        let (count, record) = queens::merge(shards.concat()).map_err(raise)?;
        Ok(line(None, &count.reply(&record).map_err(raise)?))
    })
}

#[pyfunction]
pub fn queens_audit(
    py: Python,
    count: Source,
    chunks: Option<Vec<u64>>,
    sample: (u64, Option<u64>),
    jobs: Option<usize>,
    timeout: Option<f64>,
) -> PyResult<Vec<u8>> {
    in_background(py, move |stop| {
        let which = chunks.map_or(Chunks::Sample(sample.0, sample.1), Chunks::Numbered);
        let audit = Audit::new(count.read()?, which).map_err(raise)?;
        Ok(line(None, &audit.run(&limits(jobs, timeout, stop), |_| ())))
    })
}

#[pyclass(frozen, module = "takegaki._native")]
pub struct Listing(Arc<Mutex<std::iter::Fuse<list::Solutions>>>);

#[pymethods]
impl Listing {
    #[new]
    fn new(py: Python, n: usize, fundamental: bool) -> PyResult<Self> {
        let list = if fundamental { list::fundamental } else { list::all };
        let solutions = in_background(py, move |_| list(n).map_err(bad_input))?;
        Ok(Self(Arc::new(Mutex::new(solutions.fuse()))))
    }

    /// The next solutions, and none at the end.
    fn take(&self, py: Python) -> PyResult<Vec<Vec<u32>>> {
        let solutions = Arc::clone(&self.0);
        in_background(py, move |_| {
            let (started, mut found) = (Instant::now(), Vec::new());
            for columns in &mut *lock(&solutions) {
                let n = columns.len();
                found.push(columns);
                if started.elapsed() >= HAND_OVER.0 || found.len() * n >= HAND_OVER.1 {
                    break;
                }
            }
            Ok(found)
        })
    }
}

#[pyfunction]
pub fn place(py: Python, n: usize, seed: Option<u64>, timeout: Option<f64>) -> PyResult<Vec<u8>> {
    in_background(py, move |stop| {
        let stop = &limits(None, timeout, stop).start_clock();
        Ok(line(None, &queens::place(n, seed, stop).map_err(raise)?))
    })
}

/// Gives the reply, and the rows of the given queens. `all` is the limit of a search for every
/// completion, and whether it only counts.
#[pyfunction]
pub fn complete(
    py: Python,
    name: Option<String>,
    text: Vec<u8>,
    size: Option<usize>,
    all: Option<(Option<u64>, bool)>,
    seed: u64,
    timeout: Option<f64>,
) -> PyResult<(Vec<u8>, Vec<u32>)> {
    in_background(py, move |stop| {
        let place = name.map_or(String::new(), |name| name + ", ");
        let mut problems = Problems::new(&text[..], size)
            .map(|problem| problem.map_err(|error| bad_input(format!("{place}{error}"))));
        let problem = problems.next().ok_or_else(|| bad_input("there is no board in it"))??;
        if let Some(second) = problems.next().transpose()? {
            let line = second.line;
            let cause = format!("{place}line {line}: expected one board, but more follows");
            return Err(bad_input(cause));
        }
        let (instance, stop) = (&problem.instance, &limits(None, timeout, stop).start_clock());
        let (id, seed) = (problem.id.as_ref(), Some(seed));
        let reply = match all {
            Some((limit, only_count)) => {
                queens::complete_all(instance, limit, only_count, seed, stop)
                    .map(|it| line(id, &it))
            }
            None => queens::complete(instance, seed, stop).map(|answer| line(id, &answer)),
        };
        Ok((reply.map_err(raise)?, instance.queens().iter().map(|queen| queen.row).collect()))
    })
}

#[pyfunction]
pub fn queens_picture(py: Python, columns: Vec<u32>, given: Vec<u32>) -> PyResult<Picture> {
    let scene = in_background(py, move |_| {
        takegaki_render::queens_scene(&columns, &given).map_err(bad_input)
    })?;
    Ok(Picture(Arc::new(scene)))
}

fn line(id: Option<&Id>, reply: &impl serde::Serialize) -> Vec<u8> {
    let mut line = Vec::new();
    write_reply(&mut line, id, reply);
    line
}

#[pyfunction]
pub fn queens_classic(name: &str, stats: bool) -> String {
    queens::Classic { name, stats }.to_string()
}

#[pyfunction]
pub fn queens_text(columns: Vec<u32>, format: Option<&str>) -> PyResult<String> {
    let style = format.map(str::parse).transpose().map_err(bad_input)?;
    let (style, mut text) = (Style::for_size(style, columns.len()).map_err(raise)?, Vec::new());
    style.write(&mut text, &columns)?;
    String::from_utf8(text).map_err(bad_input)
}
