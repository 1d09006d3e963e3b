//! A run whose lines are made apart, as on a cluster, and put in order afterwards.

use std::sync::Arc;

use serde_json::value::RawValue;
use takegaki_slitherlink::{DotId, Puzzle};

use super::kind::Plan;
use super::repeats::{Answers, Fingerprint, Seen};
use super::reply::Details;
use super::series::Series;
use crate::error::Error;
use crate::limits::Limits;

/// The lines of one `generate --json --solution`, which can be made in any order.
#[derive(Clone)]
pub struct DataSet {
    series: Series,
    seed: u64,
    details: Details,
}

impl DataSet {
    /// Every line has the solution, whatever `details` says.
    ///
    /// # Errors
    /// If the options do not fit the board.
    pub fn new(plan: Plan, seed: u64, details: Details) -> Result<Self, Error> {
        Ok(Self {
            series: Series::new(plan)?,
            seed,
            details: Details { solution: true, ..details },
        })
    }

    /// The line for puzzle `number`, which may repeat an earlier puzzle.
    pub fn line(&mut self, number: u64, limits: Limits) -> Result<Vec<u8>, Error> {
        self.attempt(number, number, limits)
    }

    fn attempt(&mut self, number: u64, attempt: u64, limits: Limits) -> Result<Vec<u8>, Error> {
        let (stop, mut line) = (&limits.start_clock(), Vec::new());
        let made = self.series.make(self.seed, attempt, stop)?;
        self.details.write(&mut line, &made, self.seed, number, stop)?;
        Ok(line)
    }

    fn fingerprint(&self, line: &[u8]) -> Result<Fingerprint, Error> {
        #[derive(serde::Deserialize)]
        struct Line<'a> {
            #[serde(borrow)]
            clues: &'a RawValue,
            #[serde(default)]
            given_lines: Vec<[usize; 2]>,
            #[serde(default)]
            given_crosses: Vec<[usize; 2]>,
            r#loop: Vec<[usize; 2]>,
        }
        let line: Line = serde_json::from_slice(line).map_err(Error::bad_input)?;
        let board = &self.series.plan.board;
        let edge = |&[a, b]: &[usize; 2]| board.edge_between(DotId::new(a), DotId::new(b));
        let lines: Vec<_> = line.r#loop.iter().filter_map(edge).collect();
        let clues = (line.clues.get(), line.given_lines, line.given_crosses);
        Ok(Fingerprint::new(clues, &Puzzle::blank(Arc::clone(board)), &lines))
    }
}

/// Takes the lines of a [`DataSet`] in order, and replaces the repeats as a whole run does.
pub struct Deduplicator {
    data_set: DataSet,
    seen: Seen,
    answers: Answers,
}

impl Deduplicator {
    /// One that has seen no line yet.
    pub fn new(data_set: DataSet) -> Self {
        Self { answers: data_set.series.answers(), data_set, seen: Seen::default() }
    }

    /// Notes a line that an earlier run let through.
    pub fn remember(&mut self, line: &[u8]) -> Result<(), Error> {
        self.seen.insert(self.data_set.fingerprint(line)?, &mut self.answers);
        Ok(())
    }

    /// The line, or if it is a repeat, a new one with its number.
    pub fn pass(&mut self, number: u64, line: Vec<u8>, limits: Limits) -> Result<Vec<u8>, Error> {
        let Self { data_set, seen, answers } = self;
        let made = data_set.fingerprint(&line).map(|fingerprint| (line, fingerprint));
        let retry = |attempt| {
            let line = data_set.attempt(number, attempt, limits)?;
            data_set.fingerprint(&line).map(|fingerprint| (line, fingerprint))
        };
        seen.first_new(number, answers, made, retry)?.ok_or_else(|| seen.exhausted())
    }
}
