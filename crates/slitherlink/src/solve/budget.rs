//! Bounds a question to the solver without a clock, so that the outcome is the same everywhere.

use crate::{Loop, Puzzle, Stop, Stopped, check_stop, with_polls};

/// What a search with a budget came to.
pub(crate) enum Answer<T> {
    Found(T),
    None,
    OverBudget,
}

/// Lets `ask` poll its stop function `effort` times for each thousand edges.
pub(crate) fn with_budget(
    effort: usize,
    puzzle: &Puzzle,
    stop: Stop,
    ask: impl FnOnce(Stop) -> Result<Option<Loop>, Stopped>,
) -> Result<Answer<Loop>, Stopped> {
    check_stop(stop)?;
    let budget = effort.saturating_mul(1 + puzzle.board().edge_count() / 1000);
    match with_polls(budget, stop, ask) {
        (Ok(found), _) => Ok(found.map_or(Answer::None, Answer::Found)),
        (Err(Stopped), polls) if polls > budget => Ok(Answer::OverBudget),
        (Err(Stopped), _) => Err(Stopped),
    }
}

/// The work allowed for the first, short search of what deduction has left.
pub(super) fn first_budget(edges: usize) -> u64 {
    2 * edges as u64 + 500
}

/// The work allowed for a search that must change one of a few suspect edges. It is small, because
/// the fallback search, which colours the faces, is quicker on a change that spreads far.
pub(super) fn suspects_budget(edges: usize) -> u64 {
    10 * edges as u64 + 5_000
}
