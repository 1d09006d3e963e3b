//! Completes a setter's draft.

use serde_json::{Value, json};
use takegaki_formats::Document;
use takegaki_slitherlink::generate::{Clues, GenerateError, Generator, Request, Symmetry};

use super::puzzle::clue_values;
use super::{Outcome, Stop};
use crate::edges::Edges;

/// The clues and the loop of a puzzle that keeps the draft's digits, places and lines.
pub(super) fn complete(
    Document { puzzle, position, .. }: Document,
    symmetry: Symmetry,
    seed: u64,
    stop: Stop,
) -> Outcome<Value> {
    if !puzzle.givens().is_empty() {
        Err("a draft with given edges cannot be completed; give them afterwards")?;
    }
    let mut request = Request::default();
    (request.clues, request.marks) = (Clues::Theme(puzzle.clues().to_vec()), position);
    (request.rules, request.symmetry) = (puzzle.rules(), Some(symmetry));
    let made = match Generator::new(puzzle.board().clone(), &request)?.generate(seed, 1, stop) {
        Ok(made) => made,
        Err(GenerateError::Stopped(stopped)) => return Err(stopped.into()),
        Err(GenerateError::ConflictingMarks) => {
            return Err("no loop meets the clues and takes all the lines that you drew".into());
        }
        Err(GenerateError::NotFound) => {
            return Err("found no way to complete it; erase a few digits or lines".into());
        }
        Err(other) => return Err(other.into()),
    };
    let clues = clue_values(&made.puzzle);
    Ok(json!({ "clues": clues, "loop": Edges(puzzle.board(), made.solution.edges()) }))
}
