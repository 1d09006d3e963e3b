//! Completes a setter's draft.

use serde_json::{Value, json};
use takegaki_formats::Document;
use takegaki_slitherlink::Rule;
use takegaki_slitherlink::generate::{Clues, GenerateError, Generator, Request, Symmetry};

use super::puzzle::clue_values;
use super::{Outcome, Stop, unmade};
use crate::edges::Edges;

/// The clues and the loop of a puzzle that keeps the draft's digits, places and lines.
pub(super) fn complete(
    Document { puzzle, position, .. }: Document,
    symmetry: Symmetry,
    seed: u64,
    stop: Stop,
) -> Outcome<Value> {
    let mut request = Request::default();
    // The draft keeps its given edges, so the new loop need only agree with them.
    request.marks = position.marks().chain(puzzle.givens().marks()).collect();
    request.rules = puzzle.rules().without(Rule::GivenEdges);
    (request.clues, request.symmetry) = (Clues::Theme(puzzle.clues().to_vec()), Some(symmetry));
    let generator = Generator::new(puzzle.board().clone(), &request);
    let made =
        generator.and_then(|mut it| it.generate(seed, 1, stop)).map_err(|error| match error {
            GenerateError::NotFound => cause!("not-completed").into(),
            other => unmade(other),
        })?;
    let clues = clue_values(&made.puzzle);
    Ok(json!({ "clues": clues, "loop": Edges(puzzle.board(), made.solution.edges()) }))
}
