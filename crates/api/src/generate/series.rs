//! The numbered puzzles of one plan. Where there is none, it says why, and what to try.

use std::sync::Arc;

use takegaki_slitherlink::generate::{Clues, GenerateError, Generated, Generator, Symmetry};
use takegaki_slitherlink::{Board, FaceId};

use super::kind::Plan;
use super::repeats::Answers;
use crate::error::Error;

const MAX_LISTED: usize = 12;

/// Threads share the work by taking a clone each.
#[derive(Clone)]
pub struct Series {
    pub plan: Arc<Plan>,
    generator: Generator,
}

impl Series {
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let generator = Generator::new(Arc::clone(&plan.board), &plan.request);
        Ok(Self { generator: generator.map_err(|it| refusal(&plan, it))?, plan: Arc::new(plan) })
    }

    pub fn answers(&self) -> Answers {
        if self.plan.request.picture.is_some() { Answers::Any } else { Answers::New }
    }

    /// Puzzle `number` of a seed, which may repeat an earlier one.
    pub fn make(
        &mut self,
        seed: u64,
        number: u64,
        stop: &dyn Fn() -> bool,
    ) -> Result<Generated, Error> {
        self.generator.generate(seed, number, stop).map_err(|error| refusal(&self.plan, error))
    }
}

fn refusal(Plan { board, request }: &Plan, error: GenerateError) -> Error {
    match error {
        GenerateError::Stopped(stopped) => stopped.into(),
        GenerateError::PinchedPicture { near: face }
        | GenerateError::SplitPicture { near: face }
        | GenerateError::DigitTooLarge { face }
        | GenerateError::PictureBreaksDigit { face } => {
            Error::unmet(format!("{error}: see {}", places(board, &[face])))
        }
        GenerateError::ConflictingDigits { ref faces } => Error::unmet(format!(
            "{error}: see {}. For a free clue, write '#' or '?'",
            places(board, faces)
        )),
        GenerateError::AmbiguousDigits => {
            Error::unmet(format!("{error}; write '?' wherever a clue may be added"))
        }
        GenerateError::NotFound => {
            let level = request.level.map_or(String::new(), |level| format!("{level} "));
            let need = request.technique.map_or(String::new(), |it| format!(" that needs {it}"));
            let advice = match &request.clues {
                Clues::Draft(_) => "try a pattern with more free clues, or ask for less",
                _ if request.technique.is_some() => {
                    "it may not arise on this tiling, so try another tiling, level or size"
                }
                Clues::All => "try another level, or without --all-clues",
                _ => "try a larger board, or ask for less",
            };
            Error::unmet(format!("found no {level}puzzle{need} on this board; {advice}"))
        }
        GenerateError::BoardNotSymmetric { asked: Symmetry::Rot60 | Symmetry::Rot120, .. } => {
            Error::unmet(format!("{error}; --tiling snowflake has it at every size"))
        }
        _ => Error::unmet(error.to_string()),
    }
}

fn places(board: &Board, faces: &[FaceId]) -> String {
    let place = |&face: &FaceId| match board.grid().map(|grid| grid.cell(face)) {
        Some((row, col)) => format!("row {}, column {}", row + 1, col + 1),
        None => format!("face {}", face.index()),
    };
    let mut places: Vec<_> = faces.iter().take(MAX_LISTED).map(place).collect();
    if let Some(more @ 1..) = faces.len().checked_sub(MAX_LISTED) {
        places.push(format!("and {more} more"));
    }
    places.join("; ")
}
