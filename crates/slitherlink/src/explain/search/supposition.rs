//! Rung 11: a short supposition that unlocks much.
//!
//! A guess that fails goes on failing as more is known. So all that are found are kept, and after
//! a step only the edges near it are tried again. The whole board is tried when none is left.

use std::cmp::Reverse;

use super::choice::{MOST_CHOICES, best_of, moves};
use super::{Guess, Reach, Search, guesses};
use crate::deduce::engine::Engine;
use crate::deduce::kind::Kind;
use crate::explain::Fact;
use crate::explain::cite::Cited;
use crate::explain::grade::effort;
use crate::{EdgeId, Mark, Stopped};

/// Before an argument of more moves than this is used, the whole board is tried for a shorter one,
/// unless so many edges are open that doing so at every step would take quadratic time.
const SHORT: u32 = 6;
const MOST_OPEN_EDGES: usize = 1500;
/// How many clues are hidden at once in the search for a shorter proof.
const MOST_HIDDEN: u32 = 2;
/// Another clue is hidden only from a proof that is at most this many moves longer than the best.
const NEAR_MISS: usize = 2;

impl Search<'_> {
    /// Decides an edge by a supposition that soon fails.
    pub fn suppose_briefly(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        let since = std::mem::replace(&mut self.tried, engine.state.now());
        if since > 0 {
            let near = self.open_near(&engine.state, since);
            self.sweep(engine, &near, Reach::BRIEF)?;
        }
        self.failing.retain(|failing| engine.state.is_open(failing.2));
        let is_enough = self.failing.peek().is_some_and(|&(Reverse(moves), ..)| {
            moves <= SHORT || engine.state.open_edges > MOST_OPEN_EDGES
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
                    Reverse(moves(&argument.step) as u32),
                    self.found,
                    edge,
                    mark == Mark::Line,
                ));
            }
        }
        Ok(())
    }

    /// Adopts the best of the shortest arguments against the guesses that are known to fail.
    fn refute_best(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        let (mut entries, mut arguments) = (Vec::new(), Vec::new());
        while arguments.len() < MOST_CHOICES
            && let Some(entry @ (_, _, edge, is_line)) = self.failing.pop()
        {
            if entries.iter().any(|&(_, _, other, _)| other == edge) {
                continue;
            }
            self.round += 1;
            let guess = (edge, Mark::line_if(is_line));
            if let Some(argument) = self.probe(engine, guess, Reach::FULL, self.round)? {
                entries.push(entry);
                arguments.push(argument);
            }
        }
        self.failing.extend(entries);
        let Some(best) = best_of(engine, arguments) else { return Ok(false) };
        let best = self.shorten(engine, best, MOST_HIDDEN)?;
        self.adopt(engine, best);
        Ok(true)
    }

    /// Hides each clue of a supposition in turn, since the first contradiction that is met need
    /// not be the one with the shortest proof. It hides up to `most` at once.
    fn shorten(
        &mut self,
        engine: &mut Engine,
        mut best: Cited,
        most: u32,
    ) -> Result<Cited, Stopped> {
        let guess = best.step.cases[0].supposed[0];
        let reach = Reach { events: 4 * Reach::BRIEF.events, ..Reach::LOCAL };
        let size = |argument: &Cited| (moves(&argument.step), effort(&argument.step));
        for fact in best.step.premises.clone() {
            let Fact::Clue(face, _) = fact else { continue };
            if engine.state.clues[face].is_none() || !engine.state.has_plain_numbers() {
                continue;
            }
            let clue = engine.state.clues[face].take();
            let kind = std::mem::replace(&mut engine.state.kinds[face], Kind::Blank);
            self.round += 1;
            let other = match self.probe(engine, guess, reach, self.round) {
                Ok(Some(other))
                    if most > 1 && moves(&other.step) <= moves(&best.step) + NEAR_MISS =>
                {
                    self.shorten(engine, other, most - 1).map(Some)
                }
                other => other,
            };
            (engine.state.clues[face], engine.state.kinds[face]) = (clue, kind);
            if let Some(other) = other?.filter(|other| size(other) < size(&best)) {
                best = other;
            }
        }
        Ok(best)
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
