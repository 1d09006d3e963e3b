//! New puzzles, as the lines that `generate --json` prints.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use takegaki::embed::{self, Details, Failure, Sieve};

use crate::errors::{file_error, raise};
use crate::pool::{Pending, Pool, aside, duration, lock};

/// Lines, and what ended them early: the exit status and the message.
type Lines = (Vec<Vec<u8>>, Option<(u8, String)>);

#[pyclass(frozen, module = "takegaki._native")]
pub struct Series {
    series: embed::Series,
    sieve: Arc<Mutex<Sieve>>,
}

#[pymethods]
impl Series {
    #[new]
    fn new(
        py: Python,
        flags: Vec<String>,
        files: HashMap<String, String>,
        seed: Option<u64>,
        grade: bool,
        steps: bool,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        let details = Details { solution: true, grade, steps };
        let series = aside(py, move |_| {
            embed::Series::new(&flags, &files, seed, duration(timeout), details).map_err(raise)
        })?;
        Ok(Self { sieve: Arc::new(Sieve::new(series.clone()).into()), series })
    }

    /// Makes `count` puzzles from number `first` on. They may repeat earlier ones.
    fn make(&self, pool: &Pool, first: u64, count: u64) -> PyResult<Pending> {
        let mut series = self.series.clone();
        pool.start(move |stop| {
            Ok(collect((first..first + count).map(|number| series.line(number, stop))))
        })
    }

    /// Replaces the repeats in what `make` gave. It must see all the lines, in order.
    fn sift(&self, py: Python, first: u64, lines: Vec<Vec<u8>>) -> PyResult<Lines> {
        let sieve = Arc::clone(&self.sieve);
        aside(py, move |stop| {
            let mut sieve = lock(&sieve);
            let pass = |(number, line)| sieve.pass(number, line, stop);
            Ok(collect((first..).zip(lines).map(pass)))
        })
    }

    /// Notes a line that `sift` gave in an earlier run.
    fn remember(&self, line: &[u8]) {
        lock(&self.sieve).remember(line);
    }

    /// The line with which the command ends a run that fails.
    #[staticmethod]
    fn error_line(message: &str) -> Vec<u8> {
        let mut line = Vec::new();
        takegaki_api::write_error(&mut line, None, message);
        line
    }

    #[staticmethod]
    fn exception(status: u8, message: String) -> PyErr {
        raise(Failure { message, status })
    }
}

fn collect(mut results: impl Iterator<Item = Result<Vec<u8>, Failure>>) -> Lines {
    let mut lines = Vec::new();
    let ending = results.try_for_each(|result| result.map(|line| lines.push(line)));
    (lines, ending.err().map(|failure| (failure.status, failure.message)))
}

#[pyfunction]
pub fn read_text(py: Python, path: PathBuf) -> PyResult<String> {
    aside(py, move |_| embed::read_text(&path).map_err(file_error))
}

#[pyfunction]
pub fn decode(content: &[u8]) -> PyResult<String> {
    std::io::read_to_string(takegaki_formats::Decoded::new(content))
        .map_err(crate::errors::bad_input)
}
