//! A command with its options, for one puzzle or a chunk of them.

use std::collections::BTreeMap;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use takegaki::embed::{Failure, solve_with_marks};
use takegaki_api::{
    AnalyzeReply, CheckReply, CountReply, ExplainReply, GradeReply, HintReply, verdict_name,
    write_reply,
};
use takegaki_slitherlink::Solver;
use takegaki_slitherlink::analyze::{Analysis, analyze};
use takegaki_slitherlink::check::{check, check_against_solution};
use takegaki_slitherlink::count::{CountError, Counter};
use takegaki_slitherlink::explain::{Explainer, Explanation};

use crate::document::Document;
use crate::entries::{Chunk, Entry, Marks, Reading, Refused, parse_with};
use crate::errors::bad_input;
use crate::pool::{Pending, Pool, Stop, aside_unless_small, start_clock};
use crate::reply::{Found, Reply};

const GIGABYTE: f64 = 1e9;

#[derive(Clone, Copy)]
enum Command {
    Read,
    Solve,
    Check,
    Explain,
    Hint,
    Grade,
    Analyze,
    Count,
}

#[pyclass(frozen, from_py_object, module = "takegaki._native")]
#[derive(Clone, Copy)]
pub struct Task {
    command: Command,
    timeout: Option<f64>,
    against_solution: bool,
    uniqueness: bool,
    memory: f64,
    reading: Reading,
}

#[pymethods]
impl Task {
    #[new]
    #[pyo3(signature = (command, timeout=None, against_solution=false, uniqueness=false, memory=2.0, rules=None))]
    fn new(
        command: &str,
        timeout: Option<f64>,
        against_solution: bool,
        uniqueness: bool,
        memory: f64,
        rules: Option<&str>,
    ) -> PyResult<Self> {
        let command = match command {
            "read" => Command::Read,
            "solve" => Command::Solve,
            "check" => Command::Check,
            "explain" => Command::Explain,
            "hint" => Command::Hint,
            "grade" => Command::Grade,
            "analyze" => Command::Analyze,
            "count" => Command::Count,
            _ => return Err(bad_input(format!("there is no command {command:?}"))),
        };
        if memory.is_nan() || memory <= 0.0 {
            return Err(bad_input("memory must be a number of gigabytes, such as 8 or 0.5"));
        }
        let marks = match command {
            Command::Read | Command::Check | Command::Hint => Marks::Read,
            Command::Solve => Marks::IfGood,
            _ => Marks::Ignore,
        };
        let reading = Reading::new(marks, rules)?;
        Ok(Self { command, timeout, against_solution, uniqueness, memory, reading })
    }

    fn one(&self, py: Python, entry: Entry) -> PyResult<Reply> {
        let (task, document) = (*self, parse_with(py, entry, self.reading)?);
        aside_unless_small(py, document.is_small(), move |stop| {
            task.answer(&mut Solver::new(), document, stop).map_err(|refused| refused.raise())
        })
    }

    /// Gives a list with a `Reply` or an exception for each entry.
    fn replies(&self, pool: &Pool, chunk: &Chunk) -> PyResult<Pending> {
        let (task, entries) = (*self, chunk.take());
        pool.start(move |stop| Ok(Vec::from_iter(task.answer_all(entries, stop).map(Answer))))
    }

    /// Gives the command's JSON Lines, and how many have each verdict or an `error`.
    fn lines(&self, pool: &Pool, chunk: &Chunk) -> PyResult<Pending> {
        let (task, entries) = (*self, chunk.take());
        pool.start(move |stop| {
            let (mut lines, mut tally) = (Vec::new(), BTreeMap::<_, u64>::new());
            for answer in task.answer_all(entries, stop) {
                match &answer {
                    Ok(reply) => reply.write(&mut lines),
                    Err(refused) => lines.extend(&refused.line),
                }
                *tally.entry(answer.map_or("error", |reply| reply.verdict)).or_default() += 1;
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
    fn answer_all(
        self,
        entries: Vec<Entry>,
        stop: Stop,
    ) -> impl Iterator<Item = Result<Reply, Box<Refused>>> {
        let mut solver = Solver::new();
        let wanted = entries.into_iter().take_while(move |_| !stop());
        wanted.map(move |entry| self.answer(&mut solver, entry.read(self.reading)?, stop))
    }

    pub fn answer(
        self,
        solver: &mut Solver,
        document: Document,
        stop: Stop,
    ) -> Result<Reply, Box<Refused>> {
        let is_late = start_clock(self.timeout);
        let stop = &|| is_late() || stop();
        let takegaki_formats::Document { puzzle, position, id, .. } = &*document.0;
        let explainer = Explainer::new().uniqueness(self.uniqueness).until(stop);
        let (id, mut line) = (id.as_ref(), Vec::new());
        let mut marked = None;
        let (verdict, found) = match self.command {
            Command::Read => ("done", None),
            Command::Solve => {
                let result = solver.solve_until(puzzle, stop);
                marked = solve_with_marks(solver, puzzle, &result, || position.clone(), stop);
                (verdict_name(result.as_ref().ok()), Some(Found::Verdict(result)))
            }
            Command::Check => {
                let position = &document.0.attempt().map_err(|error| {
                    Refused::new(id, Failure::bad_input(format!("in \"loop\": {}", error.cause())))
                })?;
                let result = match self.against_solution {
                    true => check_against_solution(solver, puzzle, position, stop),
                    false => Ok(check(puzzle, position)),
                };
                let reply = CheckReply::new(puzzle, &result);
                write_reply(&mut line, id, &reply);
                (reply.verdict, result.ok().map(Found::Report))
            }
            Command::Explain => {
                let result = explainer.explain(puzzle);
                write_reply(&mut line, id, &ExplainReply::new(puzzle, &result));
                let verdict = result.as_ref().ok().map(Explanation::verdict);
                (verdict_name(verdict), verdict.cloned().map(Ok).map(Found::Verdict))
            }
            Command::Hint => {
                let result = explainer.hint(puzzle, position, None);
                write_reply(&mut line, id, &HintReply::new(puzzle, &result));
                let (verdict, hint) = result.ok().unzip();
                (verdict_name(verdict.as_ref()), hint.map(Box::new).map(Found::Hint))
            }
            Command::Grade => {
                let result = explainer.grade(puzzle);
                write_reply(&mut line, id, &GradeReply::new(&result));
                (verdict_name(result.as_ref().ok().map(|graded| &graded.0)), None)
            }
            Command::Analyze => {
                let result = analyze(puzzle, stop);
                write_reply(&mut line, id, &AnalyzeReply::new(puzzle, &result));
                let verdict = verdict_name(result.as_ref().ok().map(Analysis::verdict));
                (verdict, result.ok().map(Box::new).map(Found::Analysis))
            }
            Command::Count => {
                let counter = Counter::new().memory((self.memory * GIGABYTE) as u64);
                let count = match counter.until(stop).count(puzzle) {
                    Ok(count) => Some(count),
                    Err(CountError::Stopped(_)) => None,
                    Err(error) => return Err(Refused::new(id, Failure::count(error, self.memory))),
                };
                write_reply(&mut line, id, &CountReply::new(count.as_ref()));
                (if count.is_some() { "done" } else { "timeout" }, None)
            }
        };
        Ok(Reply { document, verdict, line, found, marked })
    }
}
