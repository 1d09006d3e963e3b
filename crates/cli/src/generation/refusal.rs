//! Says why no puzzle was made, and what to try.

use takegaki_slitherlink::Board;
use takegaki_slitherlink::generate::{GenerateError, Symmetry};

use super::Generation;
use crate::status::Status;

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

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

impl Generation {
    pub fn refusal(&self, board: &Board, error: GenerateError) -> Refusal {
        match error {
            GenerateError::Stopped(_) => {
                Refusal { message: "out of time".into(), status: Status::Timeout }
            }
            GenerateError::PinchedPicture { near } | GenerateError::SplitPicture { near } => {
                Refusal::no(match board.grid().map(|grid| grid.cell(near)) {
                    Some((row, col)) => format!("{error}: see row {}, column {}", row + 1, col + 1),
                    None => format!("{error}: see face {}", near.index()),
                })
            }
            GenerateError::NotFound => {
                let level = self.level.map_or(String::new(), |level| format!("{level} "));
                let need = self.technique.map_or(String::new(), |it| format!(" that needs {it}"));
                let advice = match &self.pattern {
                    Some(_) => "try a pattern with more clues, or ask for less",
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
