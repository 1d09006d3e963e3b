//! The requests and replies about N-Queens. Rows and columns are counted from zero.

mod audit;
mod checkpoint;
mod classic;
mod completions;
mod count;
mod merge;
mod record;
mod stored;
mod style;

use std::borrow::Cow;

use serde::Serialize;
use takegaki_queens::Square;
use takegaki_queens::complete::{
    self, Completion, Instance, MAX_SEARCHED_ROWS, MAX_SEARCHED_SQUARES, Obstacle,
};
use takegaki_queens::place::{self, PlaceError};
use takegaki_words::{ANSWERS, words};

use crate::error::{Error, Status};
use crate::outcome::Outcome;
pub use audit::{Audit, AuditReply, AuditedChunk, Chunks};
pub use checkpoint::Checkpoint;
pub use classic::Classic;
pub use completions::{CompletionsReply, complete_all};
pub use count::{Count, CountReply};
pub use merge::merge;
pub use record::{Chunk, Record};
pub use stored::Stored;
pub use style::Style;

/// One solution for `n` queens: by formula, or with a seed at random.
///
/// ```
/// let answer = takegaki_api::queens::place(8, None, &|| false)?;
/// assert_eq!(answer.columns().map(<[u32]>::len), Some(8));
/// # Ok::<(), takegaki_api::Error>(())
/// ```
///
/// # Errors
/// If `n` is 0 or too large.
pub fn place(
    n: usize,
    seed: Option<u64>,
    stop: &dyn Fn() -> bool,
) -> Result<AnswerReply<'static>, Error> {
    match seed.map_or_else(|| place::by_formula(n), |seed| place::at_random(n, seed, stop)) {
        Ok(columns) => Ok(AnswerReply::found(columns)),
        Err(error @ PlaceError::NoSolution(_)) => Ok(AnswerReply::none(error.to_string())),
        Err(PlaceError::Stopped) => Ok(AnswerReply::timeout()),
        Err(error) => Err(Error::bad_input(error)),
    }
}

/// Completes a board, or proves that it cannot be done.
///
/// # Errors
/// If no completion was found, and the board is too large for a proof.
pub fn complete(
    instance: &Instance,
    seed: Option<u64>,
    stop: &dyn Fn() -> bool,
) -> Result<AnswerReply<'static>, Error> {
    match complete::complete(instance, seed.unwrap_or(0), stop) {
        Completion::Found(columns) => Ok(AnswerReply::found(columns)),
        Completion::Impossible(obstacle) => Ok(AnswerReply::impossible(obstacle, instance.n())),
        Completion::Stopped => Ok(AnswerReply::timeout()),
        Completion::TooLarge => Err(too_large_to_search()),
    }
}

fn too_large_to_search() -> Error {
    Error::bad_input(format_args!(
        "no completion was found, and a proof that there is none is limited to \
         {MAX_SEARCHED_ROWS} empty rows and {MAX_SEARCHED_SQUARES} free squares"
    ))
}

/// A line of a list of solutions.
#[derive(Clone, Debug, Serialize)]
pub struct SolutionReply<'a> {
    columns: &'a [u32],
}

impl<'a> SolutionReply<'a> {
    /// `columns` holds the column of each row's queen.
    pub fn new(columns: &'a [u32]) -> Self {
        Self { columns }
    }
}

/// The reply to a request to place or complete queens.
#[derive(Clone, Debug, Serialize)]
pub struct AnswerReply<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Cow<'a, [u32]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Two given queens that attack each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    attack: Option<[[u32; 2]; 2]>,
}

impl<'a> AnswerReply<'a> {
    fn new(verdict: &'static str) -> Self {
        Self { verdict, columns: None, reason: None, attack: None }
    }

    /// `columns` holds the column of each row's queen.
    pub fn found(columns: impl Into<Cow<'a, [u32]>>) -> Self {
        Self { columns: Some(columns.into()), ..Self::new("found") }
    }

    /// There is no solution, and `reason` tells a person why.
    pub fn none(reason: String) -> Self {
        Self { reason: Some(reason), ..Self::new("none") }
    }

    /// A board of size `n` has no completion.
    pub fn impossible(obstacle: Obstacle, n: usize) -> Self {
        // Both notations, since the board may have been given in either.
        let name = |square: Square| {
            format!("{} [{}, {}]", square.chess_name(n), square.row, square.column)
        };
        Self::impossible_at(obstacle, n, name)
    }

    /// The same, with squares as `name` writes them.
    pub(crate) fn impossible_at(
        obstacle: Obstacle,
        n: usize,
        name: impl Fn(Square) -> String,
    ) -> Self {
        let full = |id, first, last| words!(ANSWERS, id, first = name(first), last = name(last));
        let (end, mut attack) = (n as u32 - 1, None);
        let reason = match obstacle {
            Obstacle::Attack(a, b) => {
                attack = Some([a, b].map(|queen| [queen.row, queen.column]));
                words!(ANSWERS, "queens-attack", first = name(a), second = name(b))
            }
            Obstacle::Forbidden(queen) => {
                words!(ANSWERS, "queen-forbidden", square = name(queen))
            }
            Obstacle::FullRow(row) => {
                full("queens-full-row", Square::new(row, 0), Square::new(row, end))
            }
            Obstacle::FullColumn(column) => {
                full("queens-full-column", Square::new(end, column), Square::new(0, column))
            }
            _ => ANSWERS.plain("queens-exhausted").to_owned(),
        };
        Self { attack, ..Self::none(reason) }
    }

    /// The solution, if one was found.
    pub fn columns(&self) -> Option<&[u32]> {
        self.columns.as_deref()
    }

    /// How it counts in a batch.
    pub fn outcome(&self) -> Outcome {
        let status = match (&self.columns, &self.reason) {
            (Some(_), _) => Status::Yes,
            (None, Some(_)) => Status::No,
            (None, None) => Status::Timeout,
        };
        Outcome { status, label: self.verdict }
    }

    /// Why there is no solution, if there is none.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The search ran out of time.
    pub fn timeout() -> Self {
        Self::new("timeout")
    }
}
