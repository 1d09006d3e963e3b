//! Of the arguments at hand, the one with the least to follow for what it unlocks.

use std::collections::HashSet;

use super::Guess;
use crate::deduce::engine::Engine;
use crate::deduce::trail::Event;
use crate::explain::cite::Cited;
use crate::explain::{Rung, Step};

/// How many arguments are compared.
pub(super) const MOST_CHOICES: usize = 16;
/// What an argument unlocks is followed for this many events.
const HORIZON: usize = 400;
/// On a board with more edges, it is followed only by the rungs that look near a change.
const MOST_EDGES: usize = 1500;
/// An arc or a colour that an argument rests on takes about this many moves to show.
const MOVES_PER_NOTE: usize = 2;
/// Any argument is worth this many edges more, so that a long one must unlock far more to win.
const BASE_WORTH: usize = 3;

/// The best of some arguments. Of equal ones it is the first.
pub(super) fn best_of(engine: &mut Engine, mut arguments: Vec<Cited>) -> Option<Cited> {
    if arguments.len() < 2 {
        return arguments.pop();
    }
    let cost = |trail: &[Event], Cited { step, needs }: &Cited| {
        let notes = needs.iter().filter(|&&event| trail[event].change.mark().is_none()).count();
        (moves(step) + MOVES_PER_NOTE * notes) as u64
    };
    arguments.sort_by_cached_key(|argument| cost(&engine.state.trail, argument));
    let mut is_unlocked = HashSet::new();
    let priced = arguments.into_iter().filter_map(|argument| {
        // What follows from a cheaper argument unlocks no more than that does.
        if argument.step.marks().all(|mark| is_unlocked.contains(&mark)) {
            return None;
        }
        let marks = unlocked(engine, &argument.step);
        let worth = (marks.len() + BASE_WORTH) as u64;
        is_unlocked.extend(marks);
        Some(((cost(&engine.state.trail, &argument) << 16) / worth, argument))
    });
    priced.min_by_key(|&(price, _)| price).map(|(_, argument)| argument)
}

/// The number of single deductions in a step.
pub(super) fn moves(step: &Step) -> usize {
    let mut count = 0;
    step.walk(&mut |step| count += usize::from(step.steps.is_empty() && step.cases.is_empty()));
    count
}

/// The marks of a step, and those that soon follow.
fn unlocked(engine: &mut Engine, step: &Step) -> Vec<Guess> {
    let checkpoint = engine.checkpoint();
    let is_small = engine.state.mesh.edge_count() <= MOST_EDGES;
    let top_rung = if is_small { Rung::Connectivity } else { Rung::LAST_LOCAL };
    engine.state.give(step.marks());
    engine.settle(top_rung, checkpoint.time + HORIZON);
    let events = engine.state.trail[checkpoint.time..].iter();
    let decided = events.filter_map(|event| event.change.mark()).collect();
    engine.rewind(checkpoint);
    decided
}
