//! N-Queens.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use takegaki_api::queens;
use takegaki_api::queens::Style;
use takegaki_api::write_reply;
use takegaki_formats::Id;
use takegaki_formats::queens::Problems;
use takegaki_queens::count::{Progress, Shard, Tally, UNITS_VERSION};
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
    fn new(py: Python, n: usize, shard: &str) -> PyResult<Self> {
        let shard: Shard = shard.parse().map_err(bad_input)?;
        in_background(py, move |_| Ok(Self(queens::Count::new(n, shard).map_err(raise)?.into())))
    }

    #[getter]
    fn units(&self) -> u64 {
        self.0.units
    }

    /// Counts the shard's units from `first` up to `end`, which with several jobs is their number.
    /// Gives where it got to, the total and the symmetries.
    fn run(&self, pool: &Pool, first: u64, end: u64, timeout: Option<f64>) -> PyResult<Pending> {
        let (count, jobs) = (Arc::clone(&self.0), pool.jobs());
        pool.start(move |stop| {
            let (is_late, is_done) =
                (limits(None, timeout, stop).start_clock(), AtomicBool::new(false));
            let Progress { units, tally, .. } = count.counter.run(
                count.shard,
                Progress::new(first, Tally::default()),
                jobs,
                || is_done.load(Ordering::Relaxed) || is_late(),
                |progress| is_done.store(progress.units >= end, Ordering::Relaxed),
            );
            Ok((units, tally.total, tally.symmetries))
        })
    }

    /// The command's reply for the sums of the first units.
    fn json(&self, done: u64, total: u128, symmetries: u128) -> Vec<u8> {
        let progress = Progress::new(done, Tally::new(total, symmetries));
        line(None, &self.0.reply(progress))
    }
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

/// Gives the reply, and the rows of the given queens.
#[pyfunction]
pub fn complete(
    py: Python,
    name: Option<String>,
    text: Vec<u8>,
    size: Option<usize>,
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
        let answer = queens::complete(instance, Some(seed), stop).map_err(raise)?;
        let given = instance.queens().iter().map(|queen| queen.row).collect();
        Ok((line(problem.id.as_ref(), &answer), given))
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
pub fn queens_text(columns: Vec<u32>, format: Option<&str>) -> PyResult<String> {
    let style = format.map(str::parse).transpose().map_err(bad_input)?;
    let (style, mut text) = (Style::for_size(style, columns.len()).map_err(raise)?, Vec::new());
    style.write(&mut text, &columns)?;
    String::from_utf8(text).map_err(bad_input)
}
