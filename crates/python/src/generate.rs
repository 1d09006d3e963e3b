//! New puzzles, as the lines that `generate --json` prints.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use takegaki_api::generate::{
    self as api, Deduplicator, Details, Generate, PuzzleKind, fresh_seed,
};
use takegaki_api::input::Input;
use takegaki_api::{Error, Language};

use crate::errors::{bad_input, exception, raise};
use crate::keywords::{Keywords, read_language};
use crate::pool::{Pending, Pool, in_background, limits, lock};

/// Keywords, and the text of those that stand for a file.
pub type Kind = (Keywords, HashMap<String, String>);
/// Lines, and what ended them early: the exit status and the message.
type Lines = (Vec<Vec<u8>>, Option<(u8, String)>);

pub fn set_texts(kind: &mut PuzzleKind, mut texts: HashMap<String, String>) {
    for (key, input) in kind.inputs_mut() {
        *input = Input::Text(key.into(), texts.remove(key).unwrap_or_default().into_bytes().into());
    }
}

fn read((keywords, texts): Kind) -> PyResult<PuzzleKind> {
    let mut kind = keywords.read()?;
    set_texts(&mut kind, texts);
    Ok(kind)
}

#[pyfunction]
pub fn generate(
    py: Python,
    kind: Kind,
    share: (u64, Option<String>),
    seed: Option<u64>,
    jobs: Option<usize>,
    timeout: Option<f64>,
) -> PyResult<Vec<Vec<u8>>> {
    let (count, shard) = share;
    let shard = shard.map(|it| it.parse()).transpose();
    let shard = shard.map_err(|cause| bad_input(format!("shard is wrong: {cause}")))?;
    let request = Generate { kind: read(kind)?, count, shard };
    let seed = seed.unwrap_or_else(fresh_seed);
    in_background(py, move |stop| {
        let (details, mut lines) = (Details { solution: true, ..Details::default() }, Vec::new());
        let run = request.kind.plan().and_then(|plan| request.start(plan, seed)).map_err(raise)?;
        let made = run.for_each(
            limits(jobs, timeout, stop),
            |_| {},
            |number, made| {
                let mut line = Vec::new();
                details.write(&mut line, &made, seed, number, stop)?;
                lines.push(line);
                Ok(())
            },
        );
        made.map(|()| lines).map_err(raise)
    })
}

/// A run that a cluster makes in chunks.
#[pyclass(frozen, module = "takegaki._native")]
pub struct DataSet {
    data_set: api::DataSet,
    timeout: Option<f64>,
    language: Language,
    deduplicator: Arc<Mutex<Deduplicator>>,
}

#[pymethods]
impl DataSet {
    #[new]
    fn new(
        py: Python,
        kind: Kind,
        seed: u64,
        steps: bool,
        timeout: Option<f64>,
        language: Option<&str>,
    ) -> PyResult<Self> {
        let language = read_language(language)?;
        let (kind, details) = (read(kind)?, Details { solution: true, grade: true, steps });
        let data_set = in_background(py, move |_| {
            kind.plan().and_then(|plan| api::DataSet::new(plan, seed, details)).map_err(raise)
        })?;
        let deduplicator = Arc::new(Deduplicator::new(data_set.clone()).into());
        Ok(Self { data_set, timeout, language, deduplicator })
    }

    /// Makes `count` puzzles from number `first` on. They may repeat earlier ones.
    fn make(&self, pool: &Pool, first: u64, count: u64) -> PyResult<Pending> {
        let (mut data_set, timeout, language) =
            (self.data_set.clone(), self.timeout, self.language);
        pool.start(move |stop| {
            let _language = language.enter();
            let limits = limits(None, timeout, stop);
            Ok(collect((first..first + count).map(|number| data_set.line(number, limits))))
        })
    }

    /// Replaces the repeats in what `make` gave. It must see all the lines, in order.
    fn deduplicate(&self, py: Python, first: u64, lines: Vec<Vec<u8>>) -> PyResult<Lines> {
        let (deduplicator, timeout) = (Arc::clone(&self.deduplicator), self.timeout);
        let language = self.language;
        in_background(py, move |stop| {
            let _language = language.enter();
            let (mut deduplicator, limits) = (lock(&deduplicator), limits(None, timeout, stop));
            let pass = |(number, line)| deduplicator.pass(number, line, limits);
            Ok(collect((first..).zip(lines).map(pass)))
        })
    }

    /// Notes a line that `deduplicate` gave in an earlier run.
    fn remember(&self, line: &[u8]) -> PyResult<()> {
        lock(&self.deduplicator).remember(line).map_err(raise)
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
        exception(status, message)
    }
}

fn collect(mut results: impl Iterator<Item = Result<Vec<u8>, Error>>) -> Lines {
    let mut lines = Vec::new();
    let ending = results.try_for_each(|result| result.map(|line| lines.push(line)));
    (lines, ending.err().map(|failure| (failure.status as u8, failure.message)))
}

#[pyfunction]
pub fn read_text(py: Python, path: PathBuf) -> PyResult<String> {
    in_background(py, move |_| Input::File(path).read_text().map_err(raise))
}

#[pyfunction]
pub fn decode(content: &[u8]) -> PyResult<String> {
    std::io::read_to_string(takegaki_formats::Decoded::new(content)).map_err(bad_input)
}
