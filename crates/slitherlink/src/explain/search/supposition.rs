//! Rung 11: the shortest supposition that can be found.
//!
//! A guess that fails goes on failing as more is known. So all that are found are kept, and after
//! a step only the edges near it are tried again. The whole board is tried when none is left.

use std::cmp::Reverse;

use super::{Guess, Reach, Search, guesses};
use crate::deduce::engine::Engine;
use crate::explain::cite::Cited;
use crate::explain::grade::effort;
use crate::{EdgeId, Mark, Stopped};

/// Before an argument of more effort than this is used, the whole board is tried for a shorter one,
/// unless so many edges are open that doing so at every step would take quadratic time.
const SHORT: u32 = 32;
const MOST_OPEN_EDGES: usize = 1500;

impl Search<'_> {
    /// Decides an edge by a supposition that soon fails.
    pub fn suppose_briefly(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        let since = std::mem::replace(&mut self.tried, engine.state.now());
        if since > 0 {
            let near = self.open_near(&engine.state, since);
            self.sweep(engine, &near, Reach::BRIEF)?;
        }
        self.failing.retain(|failing| engine.state.is_open(failing.2));
        let is_enough = self.failing.peek().is_some_and(|&(Reverse(effort), ..)| {
            effort <= SHORT || engine.state.open_edges > MOST_OPEN_EDGES
        });
        if !is_enough {
            self.sweep(engine, &self.targets(&engine.state), Reach::BRIEF)?;
        }
        self.refute_best(engine)
    }

    /// Decides an edge by a supposition of any length, nested if it must be, within the budget.
    pub fn suppose_at_length(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        self.budget.start(engine.work);
        let is_found = self.suppose_within_budget(engine)?;
        self.budget.finish(engine.work, is_found);
        Ok(is_found)
    }

    fn suppose_within_budget(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        let targets = self.targets(&engine.state);
        for reach in [Reach::LOCAL, Reach::FULL] {
            self.sweep(engine, &targets, reach)?;
            if self.refute_best(engine)? {
                return Ok(true);
            }
        }
        self.budget.start_nesting(engine.work);
        self.suppose_nested(engine, &targets)
    }

    /// Tries each mark on these edges that may be wrong, and notes the guesses that fail.
    fn sweep(
        &mut self,
        engine: &mut Engine,
        edges: &[EdgeId],
        reach: Reach,
    ) -> Result<(), Stopped> {
        self.round += 1;
        for guess in guesses(edges) {
            if self.is_right(guess) || self.budget.is_spent(engine.work) {
                continue;
            }
            if let Some(argument) = self.probe(engine, guess, reach, self.round)? {
                self.found += 1;
                let (edge, mark) = guess;
                self.failing.push((
                    Reverse(effort(&argument.step)),
                    self.found,
                    edge,
                    mark == Mark::Line,
                ));
            }
        }
        Ok(())
    }

    fn refute_best(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        while let Some((_, _, edge, is_line)) = self.failing.pop() {
            let guess = (edge, Mark::line_if(is_line));
            self.round += 1;
            if let Some(argument) = self.probe(engine, guess, Reach::FULL, self.round)? {
                self.adopt(engine, argument);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The argument against a guess, if it fails within reach. No mark may have been kept since
    /// the last probe of the same `sweep`.
    pub(super) fn probe(
        &mut self,
        engine: &mut Engine,
        guess @ (edge, mark): Guess,
        reach: Reach,
        sweep: u32,
    ) -> Result<Option<Cited>, Stopped> {
        if !engine.state.is_open(edge) || self.survived[edge][mark as usize] == sweep {
            return Ok(None);
        }
        self.check_stop()?;
        let checkpoint = engine.suppose(&[guess]);
        let is_settled = engine.settle(reach.top_rung, checkpoint.time + reach.events);
        let state = &engine.state;
        let argument = state.conflict.map(|_| self.refutation(state, checkpoint, guess));
        if is_settled && argument.is_none() {
            // This guess meets no conflict, so neither can any mark that follows from it.
            for (edge, mark) in
                state.trail[checkpoint.time..].iter().filter_map(|event| event.change.mark())
            {
                self.survived[edge][mark as usize] = sweep;
            }
        }
        engine.rewind(checkpoint);
        Ok(argument)
    }
}
