//! Says why no puzzle was made, and what to try.

use takegaki_slitherlink::generate::{GenerateError, Symmetry};
use takegaki_slitherlink::{Board, FaceId, Stopped};

use super::Generation;
use crate::status::Status;

const MAX_LISTED: usize = 12;

/// A request that is well formed, but was not met.
#[derive(Debug)]
pub struct Refusal {
    pub message: String,
    pub status: Status,
}

impl Refusal {
    pub fn no(message: String) -> Self {
        Self { message, status: Status::No }
    }
}

impl From<Stopped> for Refusal {
    fn from(_: Stopped) -> Self {
        Self { message: "out of time".into(), status: Status::Timeout }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

impl Generation {
    pub fn refusal(&self, board: &Board, error: GenerateError) -> Refusal {
        match error {
            GenerateError::Stopped(stopped) => stopped.into(),
            GenerateError::PinchedPicture { near: face }
            | GenerateError::SplitPicture { near: face }
            | GenerateError::DigitTooLarge { face }
            | GenerateError::PictureBreaksDigit { face } => {
                Refusal::no(format!("{error}: see {}", places(board, &[face])))
            }
            GenerateError::ConflictingDigits { ref faces } => {
                Refusal::no(format!("{error}: see {}", places(board, faces)))
            }
            GenerateError::AmbiguousDigits => {
                Refusal::no(format!("{error}; write '?' wherever a clue may be added"))
            }
            GenerateError::NotFound => {
                let level = self.level.map_or(String::new(), |level| format!("{level} "));
                let need = self.technique.map_or(String::new(), |it| format!(" that needs {it}"));
                let advice = match &self.pattern {
                    Some(_) => "try a pattern with more free clues, or ask for less",
                    None if self.technique.is_some() => {
                        "it may not arise on this tiling, so try another tiling, level or size"
                    }
                    None if self.all_clues => "try another level, or without --all-clues",
                    None => "try a larger board, or ask for less",
                };
                Refusal::no(format!("found no {level}puzzle{need} on this board; {advice}"))
            }
            GenerateError::BoardNotSymmetric {
                asked: Symmetry::Rot60 | Symmetry::Rot120, ..
            } => Refusal::no(format!("{error}; --tiling snowflake has it at every size")),
            _ => Refusal::no(error.to_string()),
        }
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
