//! The quick sweep for plain puzzles, which makes use of the board being a drawing in the plane.
//!
//! A *cut* is a line across the board. Its *pattern* says where the loop crosses it and what the
//! clues on it still need. The paths behind the cut pair off those crossings without crossing each
//! other, so a pattern with `n` pairs has a Catalan number of *pairings*, whatever the board. Only
//! the patterns are hashed, and they are far fewer than the states.

mod anneal;
mod counts;
mod draft;
mod numbering;
mod order;
mod pairings;
mod patterns;
mod steps;
#[cfg(test)]
mod tests;
mod weights;

use std::collections::VecDeque;

use super::{BigUint, CountError, Counter};
use crate::{Position, Puzzle, Stopped};
use counts::Counts;
use draft::Draft;
use order::Order;
use patterns::{Layer, Patterns};
use steps::Front;

/// The layers that wait to be pruned may take one part in this many of the memory, up to a limit.
const WAITING_SHARE: usize = 4;
const MOST_WAITING_BYTES: usize = 1 << 30;

/// A sweep whose order has been chosen.
pub(super) struct Sweep<'a> {
    draft: Draft<'a>,
    order: Order,
    has_clues: bool,
}

impl<'a> Sweep<'a> {
    /// `forced` is empty, or has marks that all of several solutions share.
    pub fn new(
        puzzle: &'a Puzzle,
        forced: &'a Position,
        counter: &Counter,
    ) -> Result<Self, Stopped> {
        let (draft, has_clues) = (Draft::new(puzzle, forced), super::has_numbers(puzzle));
        let order = Order::choose(&draft, has_clues, counter.stop)?;
        Ok(Self { draft, order, has_clues })
    }

    /// The sum over all cuts of a rough number of states.
    pub fn work(&self) -> f64 {
        self.order.work
    }

    /// About how many bytes a state costs: its counts on two cuts, and its share of the links.
    pub fn bytes_each(limbs: usize) -> usize {
        16 * limbs + 8
    }

    pub fn run(&self, counter: &Counter) -> Result<BigUint, CountError> {
        let memory = usize::try_from(counter.memory).unwrap_or(usize::MAX);
        let (mut front, mut arcs) = (Front::new(&self.draft), self.order.arcs.iter());
        let (mut patterns, mut counts) = (Patterns::start(), Counts::start());
        // With clues, most patterns come to nothing. So they are swept far ahead of their counts,
        // and pruned whenever half of those that wait are new.
        let most_waiting =
            (memory / WAITING_SHARE).min(MOST_WAITING_BYTES) * usize::from(self.has_clues);
        let (mut layers, mut waiting, mut unpruned) = (VecDeque::<Layer>::new(), 0, 0);
        let mut next_layer = |patterns: &mut Patterns, room| {
            let Some(&arc) = arcs.next() else { return Ok(None) };
            let step = front.pass(arc).ok_or(CountError::TooWide)?;
            patterns.advance(&step, room, counter.stop).map(Some)
        };
        for done in 1..=self.order.arcs.len() {
            let room = memory.saturating_sub(counts.bytes());
            while (layers.is_empty() || waiting < most_waiting)
                && let Some(layer) = next_layer(&mut patterns, room.saturating_sub(waiting))?
            {
                (waiting, unpruned) = (waiting + layer.bytes(), unpruned + layer.bytes());
                layers.push_back(layer);
            }
            if self.has_clues && 2 * unpruned > waiting {
                patterns::prune(layers.make_contiguous(), counter.stop)?;
                (waiting, unpruned) = (layers.iter().map(Layer::bytes).sum(), 0);
            }
            let layer = layers.pop_front().expect("each dot has a layer");
            // The next layer is made while other threads add up this one. It can be a few times as large.
            let for_next = 3 * (patterns.bytes() + layers.back().unwrap_or(&layer).bytes());
            let is_next_due = layers.is_empty();
            let for_patterns = if is_next_due { for_next } else { patterns.bytes() };
            let mut next = None;
            counts.advance(
                &layer,
                memory.saturating_sub(waiting + for_patterns),
                counter,
                || {
                    if is_next_due {
                        next = next_layer(&mut patterns, room.saturating_sub(waiting))?;
                    }
                    Ok(())
                },
            )?;
            waiting = waiting - layer.bytes() + next.as_ref().map_or(0, Layer::bytes);
            layers.extend(next);
            (counter.progress)(done as f64 / self.order.arcs.len() as f64);
        }
        Ok(counts.total)
    }
}
