//! The flags that describe new puzzles, for every command that makes them.

mod details;
mod likeness;
#[cfg(feature = "pdf")]
mod mix;
mod pattern;
mod refusal;
mod run;
mod seen;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use takegaki_formats::{Record, Records, Stencil};
use takegaki_slitherlink::explain::{Level, Technique};
use takegaki_slitherlink::generate::{Clues, Generated, Generator, Request, Symmetry};
use takegaki_slitherlink::{Board, Puzzle};

use crate::blank::BlankBoard;
use crate::named::Named;
use crate::options::Options;
use crate::picture::PictureFile;
pub use details::Details;
#[cfg(feature = "pdf")]
pub use likeness::Likeness;
#[cfg(feature = "pdf")]
pub use mix::{Kind, Mix};
use pattern::Pattern;
pub use refusal::Refusal;
use run::Run;
pub use seen::{Answers, Fingerprint, Seen};

/// Keeps a puzzle's number apart from the number of its retry.
const MOST_PUZZLES: u64 = 1_000_000_000;
/// A board with no more faces than this may give one puzzle twice.
const SMALL_BOARD: usize = 64;

#[derive(Clone, clap::Args)]
pub struct Generation {
    #[command(flatten)]
    blank: BlankBoard,
    /// Use the board of this puzzle: a file, '-', a link or a Loopy game ID
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["tiling", "size", "loopy_size"])]
    board: Option<OsString>,
    /// The level that each puzzle grades as [default: about medium]
    #[arg(long)]
    #[arg(value_parser = Named(&Level::ALL, Level::name))]
    level: Option<Level>,
    /// Make puzzles that need this technique, such as diagonal-threes
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = Named(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// The symmetry of the places that hold clues
    #[arg(long, default_value = "none")]
    #[arg(value_parser = Named(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Leave no clue that could go without a second solution, or a break of --level or --symmetry
    #[arg(long, conflicts_with_all = ["all_clues", "pattern"])]
    minimal: bool,
    /// Put a clue in every face
    #[arg(long, conflicts_with = "pattern")]
    all_clues: bool,
    /// Put clues just where this text grid or JSON puzzle has them: '#' or '?' is free, and a digit is kept
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pattern: Option<OsString>,
    /// Make the loop go round the cells where this text grid has '#'
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    picture: Option<OsString>,
    /// How many different puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MOST_PUZZLES))]
    count: u64,
    /// Make only every K-th of them, starting with the I-th
    #[arg(long, value_name = "I/K", value_parser = parse_shard)]
    shard: Option<(u64, u64)>,
    /// Whether a pattern without a free clue gives only its places, as in a recipe of version 1.
    #[arg(skip)]
    takes_models: bool,
}

impl Generation {
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn least_size(&self) -> (usize, usize) {
        self.blank.least_size()
    }

    pub fn answers(&self) -> Answers {
        if self.picture.is_some() { Answers::Any } else { Answers::New }
    }

    /// The seed that was given, or a fresh one that is short enough to type.
    pub fn seed(options: &Options) -> u64 {
        options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }

    /// Makes the puzzles on all cores, and passes them to `take` in order, with their numbers.
    /// A request that cannot be met fails with a [`Refusal`].
    pub fn for_each(
        &self,
        options: &Options,
        seed: u64,
        drawn_to: Option<&PictureFile>,
        take: impl FnMut(u64, &Generated) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.shard.is_none() || options.seed.is_some(),
            "--shard needs --seed, so that all the shards belong to one run"
        );
        let (board, request) = self.request(read_text)?;
        drawn_to.map_or(Ok(()), |file| file.require_room_for(&board))?;
        let refuse = |error| self.refusal(&board, error);
        let generator = Generator::new(Arc::clone(&board), &request).map_err(refuse)?;
        let is_hemmed_in = self.picture.is_some() || self.pattern.is_some();
        let is_strip = board.grid().is_some_and(|grid| grid.rows().min(grid.cols()) <= 2);
        let run = Run {
            options,
            seed,
            count: self.count,
            shard: self.shard.unwrap_or((1, 1)),
            may_repeat: board.face_count() <= SMALL_BOARD || is_hemmed_in || is_strip,
            answers: self.answers(),
            refuse: &refuse,
        };
        run.for_each(generator, take)
    }

    /// `read_text` gives the text of `--board`, `--pattern` and `--picture`.
    pub fn request(
        &self,
        read_text: impl Fn(&OsStr) -> anyhow::Result<String>,
    ) -> anyhow::Result<(Arc<Board>, Request)> {
        let (mut pattern, mut picture) = (None, None);
        if let Some(input) = &self.pattern {
            pattern = Some(Pattern::read(&read_text(input)?).with_context(|| name(input))?);
        }
        if let Some(input) = &self.picture {
            picture = Some(Stencil::read(&read_text(input)?).with_context(|| name(input))?);
        }
        let is_given = self.board.is_some() || self.blank.is_given();
        let board = match (&pattern, &self.board, &picture) {
            (Some(Pattern::Puzzle(_)), ..) if is_given => anyhow::bail!(
                "the puzzle given as --pattern sets the board, so leave out --board, --tiling and \
                 --size"
            ),
            (Some(Pattern::Puzzle(draft)), ..) => draft.board().clone(),
            (_, Some(input), _) => {
                read_model(&read_text(input)?).with_context(|| name(input))?.board().clone()
            }
            (.., Some(stencil)) | (Some(Pattern::Grid(stencil)), ..) if !is_given => {
                stencil.board()?
            }
            _ => self.blank.board()?,
        };
        let mut request = Request::default();
        (request.level, request.technique) = (self.level, self.technique);
        request.symmetry = self.symmetry;
        request.picture = picture.map(|picture| picture.spread_over(&board));
        request.clues = match &pattern {
            Some(pattern) => {
                let model = self.takes_models.then(|| pattern.as_model(&board)).flatten();
                Clues::Draft(model.map_or_else(|| pattern.clues(&board), Ok)?)
            }
            _ if self.all_clues => Clues::All,
            _ if self.minimal => Clues::Minimal,
            _ => Clues::Few,
        };
        Ok((Arc::new(board), request))
    }
}

fn parse_shard(text: &str) -> Result<(u64, u64), &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let shard = text.split_once('/').and_then(|(index, count)| number(index).zip(number(count)));
    shard
        .filter(|&(index, count)| (1..=count).contains(&index) && count <= MOST_PUZZLES)
        .ok_or("expected I/K with I from 1 to K, such as 2/8")
}

fn name(input: &OsStr) -> String {
    if input == "-" { "standard input".into() } else { input.display().to_string() }
}

/// A puzzle that serves only as a board or a pattern, so that its rules do not matter.
fn read_model(text: &str) -> anyhow::Result<Puzzle> {
    let mut records = Records::new(text.as_bytes());
    let first = records.next().context("there is no puzzle in it")??;
    let puzzle = first.with_plain_rules().read_puzzle()?.puzzle;
    anyhow::ensure!(records.next().is_none(), "expected one puzzle, but more follows");
    Ok(puzzle)
}

/// The text of a file, of standard input, or of a puzzle given in place of a file.
pub fn read_text(input: &OsStr) -> anyhow::Result<String> {
    let read = || {
        let bytes: Box<dyn Read> = match input.to_str() {
            Some("-") => Box::new(std::io::stdin()),
            Some(text) if takegaki_formats::is_inline(text) && !Path::new(input).exists() => {
                Box::new(text.as_bytes())
            }
            _ => Box::new(File::open(input)?),
        };
        let text = takegaki_formats::Decoded::new(bytes).take(Record::MAX_SIZE as u64 + 1);
        let text = std::io::read_to_string(text)?;
        anyhow::ensure!(
            text.len() <= Record::MAX_SIZE,
            "it has over {} MB",
            Record::MAX_SIZE / 1_000_000
        );
        Ok(text)
    };
    read().with_context(|| name(input))
}
