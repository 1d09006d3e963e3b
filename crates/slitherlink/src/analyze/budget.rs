//! Bounds a question to the solver without a clock, so that the outcome is the same everywhere.

use std::cell::Cell;

use super::Stop;
use crate::solve::Answer;
use crate::{Loop, Puzzle, Stopped};

/// Lets `ask` poll its stop function `effort` times for each thousand edges.
pub(crate) fn within(
    effort: usize,
    puzzle: &Puzzle,
    stop: Stop,
    ask: impl FnOnce(Stop) -> Result<Option<Loop>, Stopped>,
) -> Result<Answer<Loop>, Stopped> {
    if stop() {
        return Err(Stopped);
    }
    let budget = effort.saturating_mul(1 + puzzle.board().edge_count() / 1000);
    let polls = Cell::new(0);
    match ask(&|| polls.replace(polls.get() + 1) >= budget || stop()) {
        Ok(found) => Ok(found.map_or(Answer::None, Answer::Found)),
        Err(Stopped) if polls.get() > budget => Ok(Answer::OverBudget),
        Err(Stopped) => Err(Stopped),
    }
}
