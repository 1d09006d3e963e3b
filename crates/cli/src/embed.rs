//! What the Python package shares with the command, so that the two answer and refuse alike.
//! It is no public API: the package pins this crate's exact version.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, FromArgMatches};
use serde_json::value::RawValue;
use takegaki_render::Scene;
use takegaki_slitherlink::count::CountError;
use takegaki_slitherlink::generate::Generator;
use takegaki_slitherlink::{Board, DotId, Puzzle};

use crate::blank::BlankBoard;
use crate::commands;
pub use crate::commands::analyze::{describe as analysis_words, figure as analysis_figure};
pub use crate::commands::check::figure as check_figure;
pub use crate::commands::solve::{
    drawing as solution_drawing, marks_text, scene as solution_scene, sentence as solution_words,
    solve_with_marks,
};
pub use crate::generation::Details;
use crate::generation::{self, Answers, Fingerprint, Generation, Refusal, Seen};
use crate::options::Options;
use crate::picture::PictureFile;
use crate::status::Status;

type Stop<'a> = &'a dyn Fn() -> bool;

/// What the command would have said, and how it would have ended.
#[derive(Debug)]
pub struct Failure {
    pub message: String,
    pub status: u8,
}

impl Failure {
    pub fn bad_input(message: impl std::fmt::Display) -> Self {
        Self { message: format!("{message:#}"), status: Status::BadInput as u8 }
    }

    pub fn count(error: CountError, gigabytes: f64) -> Self {
        Refusal::no(commands::count::refusal(error, gigabytes)).into()
    }

    pub fn completion_too_large() -> Self {
        Self::bad_input(commands::queens::complete::too_large())
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal { message, status }: Refusal) -> Self {
        Self { message, status: status as u8 }
    }
}

fn parse<T: Args + FromArgMatches>(flags: &[String]) -> Result<T, Failure> {
    let command = T::augment_args(clap::Command::new("takegaki").no_binary_name(true));
    let parsed = command.try_get_matches_from(flags).and_then(|flags| T::from_arg_matches(&flags));
    parsed.map_err(|error| {
        // After the first paragraph comes the usage of the command.
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        Failure::bad_input(cause.trim_start_matches("error: ").trim_end())
    })
}

/// The empty board that `--tiling`, `--size` and `--loopy-size` describe.
pub fn blank_board(flags: &[String]) -> Result<Board, Failure> {
    parse::<BlankBoard>(flags)?.board().map_err(Failure::bad_input)
}

/// The text of a pattern or a picture.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    generation::read_text(path.as_os_str())
}

/// Writes a picture in the format that its name ends in.
pub fn write_picture(path: &Path, scene: &Scene) -> anyhow::Result<()> {
    PictureFile::new(path.into()).map_err(anyhow::Error::msg)?.write(scene)
}

/// The puzzles of one `generate --json --solution`, which can be made in any order.
#[derive(Clone)]
pub struct Series {
    generation: Arc<Generation>,
    board: Arc<Board>,
    generator: Generator,
    seed: u64,
    details: Details,
    options: Options,
}

impl Series {
    /// A flag that names a file is looked up in `files`.
    pub fn new(
        flags: &[String],
        files: &HashMap<String, String>,
        seed: Option<u64>,
        timeout: Option<Duration>,
        details: Details,
    ) -> Result<Self, Failure> {
        let generation: Generation = parse(flags)?;
        let read = |name: &OsStr| files.get(&*name.to_string_lossy()).cloned().context("no text");
        let (board, request) = generation.request(read).map_err(Failure::bad_input)?;
        let generator = Generator::new(Arc::clone(&board), &request)
            .map_err(|error| generation.refusal(&board, error))?;
        let options = Options { seed, timeout, ..Options::default() };
        let seed = Generation::seed(&options);
        Ok(Self { generation: Arc::new(generation), board, generator, seed, details, options })
    }

    /// The line for puzzle `number`, which may repeat an earlier puzzle.
    pub fn line(&mut self, number: u64, stop: Stop) -> Result<Vec<u8>, Failure> {
        Ok(self.attempt(number, number, stop)?)
    }

    fn attempt(&mut self, number: u64, attempt: u64, stop: Stop) -> Result<Vec<u8>, Refusal> {
        let refuse = |error| self.generation.refusal(&self.board, error);
        let is_late = self.options.start_clock();
        let stop = &|| stop() || is_late();
        let made = self.generator.generate(self.seed, attempt, stop).map_err(refuse)?;
        let mut line = Vec::new();
        self.details.write(&mut line, &made, self.seed, number, stop)?;
        Ok(line)
    }

    fn fingerprint(&self, line: &[u8]) -> Fingerprint {
        #[derive(serde::Deserialize)]
        struct Line<'a> {
            #[serde(borrow)]
            clues: &'a RawValue,
            r#loop: Vec<[usize; 2]>,
        }
        let line: Line = serde_json::from_slice(line).expect("a series wrote this line");
        let edge = |&[a, b]: &[usize; 2]| self.board.edge_between(DotId::new(a), DotId::new(b));
        let lines: Vec<_> = line.r#loop.iter().filter_map(edge).collect();
        Fingerprint::new(line.clues.get(), &Puzzle::blank(Arc::clone(&self.board)), &lines)
    }
}

/// Takes the lines of a [`Series`] in order, and replaces the repeats as the command does.
pub struct Sieve {
    series: Series,
    seen: Seen,
    answers: Answers,
}

impl Sieve {
    pub fn new(series: Series) -> Self {
        Self { answers: series.generation.answers(), series, seen: Seen::default() }
    }

    /// Notes a line that an earlier run let through.
    pub fn remember(&mut self, line: &[u8]) {
        self.seen.admit(self.series.fingerprint(line), &mut self.answers);
    }

    pub fn pass(&mut self, number: u64, line: Vec<u8>, stop: Stop) -> Result<Vec<u8>, Failure> {
        let Self { series, seen, answers } = self;
        let fingerprint = series.fingerprint(&line);
        let remake = |attempt| {
            let line = series.attempt(number, attempt, stop)?;
            let fingerprint = series.fingerprint(&line);
            Ok((line, fingerprint))
        };
        let fresh = seen.first_fresh(number, answers, Ok((line, fingerprint)), remake)?;
        Ok(fresh.ok_or_else(|| seen.exhausted())?)
    }
}
