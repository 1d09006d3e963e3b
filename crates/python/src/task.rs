//! A command with its options, for one puzzle or a chunk of them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use takegaki_api::input::{Marks, Reading};
use takegaki_api::request::{self, Context, Request};
use takegaki_api::{Error, Language};
use takegaki_slitherlink::Solver;

use crate::document::Document;
use crate::entries::{Chunk, Entry, Refused, parse_with, reading};
use crate::errors::bad_input;
use crate::keywords::{Keywords, read_language};
use crate::pool::{Pending, Pool, Stop, in_background_unless_small, limits};
use crate::reply::Reply;

/// [`Request::answer`] for a request of any type.
type Answerer = dyn Fn(&Document, Context) -> Result<Box<dyn request::Answer>, Error> + Send + Sync;

#[pyclass(frozen, from_py_object, module = "takegaki._native")]
#[derive(Clone)]
pub struct Task {
    /// There is none for `read`.
    request: Option<Arc<Answerer>>,
    timeout: Option<f64>,
    jobs: usize,
    reading: Reading,
    marks: Marks,
    language: Language,
}

fn typed<R: Request>(options: Keywords) -> PyResult<(Option<Arc<Answerer>>, Marks)> {
    let request: R = options.options()?;
    let answerer: Arc<Answerer> =
        Arc::new(move |document, context| Ok(Box::new(request.answer(&document.0, context)?)));
    Ok((Some(answerer), R::MARKS))
}

#[pymethods]
impl Task {
    #[new]
    #[pyo3(signature = (command, timeout=None, rules=None, language=None, **options))]
    fn new(
        command: &str,
        timeout: Option<f64>,
        rules: Option<&Bound<PyAny>>,
        language: Option<&str>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let options = options.map_or(Ok(Keywords::default()), |options| options.extract())?;
        let (request, marks) = match command {
            "read" => (None, Marks::Read),
            "solve" => typed::<request::Solve>(options)?,
            "solve-all" => typed::<request::SolveAll>(options)?,
            "check" => typed::<request::Check>(options)?,
            "explain" => typed::<request::Explain>(options)?,
            "hint" => typed::<request::Hint>(options)?,
            "grade" => typed::<request::Grade>(options)?,
            "analyze" => typed::<request::Analyze>(options)?,
            "count" => typed::<request::Count>(options)?,
            _ => return Err(bad_input(format!("there is no command {command:?}"))),
        };
        let (reading, language) = (reading(rules)?, read_language(language)?);
        Ok(Self { request, timeout, jobs: 1, reading, marks, language })
    }

    /// A count may use `jobs` threads, or all cores for `None`.
    #[pyo3(signature = (entry, jobs=Some(1)))]
    fn one(&self, py: Python, entry: Entry, jobs: Option<usize>) -> PyResult<Reply> {
        let task = Self { jobs: limits(jobs, None, &|| false).jobs(), ..self.clone() };
        let document = parse_with(py, entry, self.reading, self.marks, self.time_limit())?;
        in_background_unless_small(py, document.is_small(), move |stop| {
            task.answer(&mut Solver::new(), document, stop).map_err(|refused| refused.raise())
        })
    }

    /// Gives a list with a `Reply` or an exception for each entry.
    fn replies(&self, pool: &Pool, chunk: &Chunk) -> PyResult<Pending> {
        let (task, entries) = (self.clone(), chunk.take());
        pool.start(move |stop| Ok(Vec::from_iter(task.answer_all(entries, stop).map(Answer))))
    }

    /// Gives the command's JSON Lines, and how many have each verdict or an `error`.
    fn lines(&self, pool: &Pool, chunk: &Chunk) -> PyResult<Pending> {
        let (task, entries) = (self.clone(), chunk.take());
        pool.start(move |stop| {
            let (mut lines, mut tally) = (Vec::new(), BTreeMap::<_, u64>::new());
            for answer in task.answer_all(entries, stop) {
                match &answer {
                    Ok(reply) => reply.write(&mut lines),
                    Err(refused) => lines.extend(&refused.line),
                }
                *tally.entry(answer.map_or("error", |reply| reply.verdict())).or_default() += 1;
            }
            Ok((lines, tally))
        })
    }
}

struct Answer(Result<Reply, Box<Refused>>);

impl<'py> IntoPyObject<'py> for Answer {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0 {
            Ok(reply) => reply.into_bound_py_any(py),
            Err(refused) => refused.raise().into_bound_py_any(py),
        }
    }
}

impl Task {
    fn time_limit(&self) -> Option<Duration> {
        limits(None, self.timeout, &|| false).timeout
    }

    fn answer_all(
        self,
        entries: Vec<Entry>,
        stop: Stop,
    ) -> impl Iterator<Item = Result<Reply, Box<Refused>>> {
        let mut solver = Solver::new();
        let wanted = entries.into_iter().take_while(move |_| !stop());
        wanted.map(move |entry| {
            self.answer(&mut solver, entry.read(self.reading, self.marks, self.time_limit())?, stop)
        })
    }

    fn answer(
        &self,
        solver: &mut Solver,
        document: Document,
        stop: Stop,
    ) -> Result<Reply, Box<Refused>> {
        let _language = self.language.enter();
        let is_late = limits(None, self.timeout, &|| false).start_clock();
        let stop = &|| is_late() || stop();
        let mut context = Context::new(solver, stop);
        context.jobs = self.jobs;
        let answer = self.request.as_ref().map(|it| it(&document, context));
        let answer = answer.transpose().map_err(|it| Refused::new(document.0.id.as_ref(), it))?;
        Ok(Reply::new(document, answer))
    }
}
