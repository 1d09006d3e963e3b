//! Suppositions within suppositions, for when no plain one fails.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::choice::moves;
use super::{Guess, Reach, Search, consequences, guesses};
use crate::deduce::engine::Engine;
use crate::explain::cite::Cited;
use crate::explain::grade::effort;
use crate::{EdgeId, Stopped};

/// Once one argument is found, this many more guesses are tried for a shorter one.
const SECOND_TRIES: usize = 40;
/// Nobody follows a longer argument, so the solver's word is taken instead.
const MOST_MOVES: usize = 200;

/// How hard to look within a supposition.
#[derive(Clone, Copy)]
struct Effort {
    /// How many more suppositions may be open at once.
    depth: u32,
    /// Whether to try every edge, with every rule, and not only those near what was supposed.
    is_thorough: bool,
}

/// What came of a guess.
enum Outcome {
    Fails(Box<Cited>),
    /// It led to these marks and to no conflict, so none of them is worth the same effort.
    Stands(Vec<Guess>),
}

impl Search<'_> {
    /// Deepens until a guess fails or the budget is spent.
    pub(super) fn suppose_nested(
        &mut self,
        engine: &mut Engine,
        edges: &[EdgeId],
    ) -> Result<bool, Stopped> {
        if self.budget.is_spent(engine.work) {
            return Ok(false);
        }
        let guesses = by_consequences(engine, edges);
        for depth in (1..).take(engine.state.open_edges) {
            for is_thorough in [false, true] {
                let effort = Effort { depth, is_thorough };
                if let Some(argument) = self.shortest_refutation(engine, &guesses, effort)? {
                    self.adopt(engine, argument);
                    return Ok(true);
                }
                if self.budget.is_spent(engine.work) {
                    return Ok(false);
                }
            }
        }
        Ok(false)
    }

    fn shortest_refutation(
        &mut self,
        engine: &mut Engine,
        guesses: &[Guess],
        how_hard: Effort,
    ) -> Result<Option<Cited>, Stopped> {
        let (mut best, mut tries, mut survived) = (None::<Cited>, 0, HashSet::new());
        for &guess in guesses {
            let is_enough =
                tries > SECOND_TRIES || tries > 0 && !self.budget.has_plenty(engine.work);
            if is_enough || self.budget.is_spent(engine.work) {
                break;
            }
            if !self.is_right(guess) && !survived.contains(&guess) {
                match self.refute(engine, guess, how_hard)? {
                    Outcome::Fails(argument) if moves(&argument.step) > MOST_MOVES => {}
                    Outcome::Fails(argument) => {
                        best =
                            best.into_iter().chain([*argument]).min_by_key(|it| effort(&it.step));
                    }
                    Outcome::Stands(marks) => survived.extend(marks),
                }
            }
            tries += usize::from(best.is_some());
        }
        Ok(best)
    }

    fn refute(
        &mut self,
        engine: &mut Engine,
        guess: Guess,
        effort: Effort,
    ) -> Result<Outcome, Stopped> {
        let reach = if effort.is_thorough { Reach::FULL } else { Reach::BRIEF };
        let (arguments, checkpoint) = (self.arguments.len(), engine.suppose(&[guess]));
        engine.settle(reach.top_rung, usize::MAX);
        while !engine.is_over() {
            let edges = match effort.is_thorough {
                true => self.targets(&engine.state),
                false => self.open_near(&engine.state, checkpoint.time),
            };
            let Some(argument) = self.refute_any(engine, &edges, reach, effort)? else { break };
            self.adopt(engine, argument);
            engine.settle(reach.top_rung, usize::MAX);
        }
        let state = &engine.state;
        let marks = state.trail[checkpoint.time..].iter().filter_map(|event| event.change.mark());
        let outcome = match state.conflict {
            Some(_) => Outcome::Fails(Box::new(self.refutation(state, checkpoint, guess))),
            None => Outcome::Stands(marks.collect()),
        };
        engine.rewind(checkpoint);
        self.arguments.truncate(arguments);
        Ok(outcome)
    }

    fn refute_any(
        &mut self,
        engine: &mut Engine,
        edges: &[EdgeId],
        reach: Reach,
        effort: Effort,
    ) -> Result<Option<Cited>, Stopped> {
        self.round += 1;
        for guess in guesses(edges) {
            if self.budget.is_spent(engine.work) {
                return Ok(None);
            }
            if let Some(argument) = self.probe(engine, guess, reach, self.round)? {
                return Ok(Some(argument));
            }
        }
        if effort.depth > 1 {
            for guess in by_consequences(engine, edges) {
                if self.budget.is_spent(engine.work) {
                    break;
                }
                if let Outcome::Fails(argument) =
                    self.refute(engine, guess, Effort { depth: effort.depth - 1, ..effort })?
                {
                    return Ok(Some(*argument));
                }
            }
        }
        Ok(None)
    }
}

/// The guesses for these edges. Those that decide the most come first, as the likeliest to fail.
fn by_consequences(engine: &mut Engine, edges: &[EdgeId]) -> Vec<Guess> {
    let mut guesses: Vec<_> = guesses(edges).collect();
    guesses.sort_by_cached_key(|&guess| Reverse(consequences(engine, guess)));
    guesses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Rung;
    use crate::generate::{Clues, Generated, Generator, Request};
    use crate::{Board, Mark};

    /// No published puzzle needs two suppositions within one, but a brief reach can.
    #[test]
    fn deeper_nesting_refutes_more_guesses_and_no_right_one() {
        let mut refuted = [0; 2];
        for seed in 0..6 {
            let request = Request { clues: Clues::Minimal, ..Request::default() };
            let mut generator = Generator::new(Board::square(7, 7).unwrap(), &request).unwrap();
            let Generated { puzzle, solution, .. } =
                generator.generate(seed, 1, &|| false).unwrap();
            let mut engine = Engine::blank(&puzzle);
            engine.add_clues(&puzzle);
            engine.settle(Rung::LAST_LOCAL, usize::MAX);
            let mut search = Search::new(&engine.state.mesh, 100, &|| false);
            let edges = search.targets(&engine.state);
            for guess in guesses(&edges).step_by(9) {
                let is_right = solution.contains(guess.0) == (guess.1 == Mark::Line);
                for depth in [1, 2] {
                    let effort = Effort { depth, is_thorough: false };
                    let outcome = search.refute(&mut engine, guess, effort).unwrap();
                    let is_refuted = matches!(outcome, Outcome::Fails(_));
                    assert!(!(is_refuted && is_right), "seed {seed}, {guess:?}, depth {depth}");
                    refuted[depth as usize - 1] += usize::from(is_refuted);
                }
            }
        }
        assert!(refuted[0] < refuted[1], "{refuted:?}");
    }
}
