//! Makes variants. The search is one for all rules, as it only asks the grader what they decide.
//!
//! `sketch` turns a loop into clues, `reshape` draws and changes loops, `mend` makes a sketch
//! solvable, and `thin` drops what it can spare.

mod mend;
mod reshape;
mod sketch;
mod thin;

use super::attempt::Attempt;
use super::craft::Design;
use super::demands::Demands;
use super::solvers::suppose_briefly;
use super::wishes::Assessment;
use super::{GenerateError, Generated};
use crate::window::widen;
use crate::{Clue, FaceId, Loop, Position, Puzzle, Rule, with_polls};
use reshape::Reshaper;
use sketch::Sketch;

/// What a try costs apart from its mending and steering, and what a move in steering does.
const ROUNDS_PER_TRY: usize = 60;
const ROUNDS_PER_MOVE: usize = 4;
/// Steering gives up after so many moves in vain: towards a level, and towards other wishes.
const PATIENCE: (usize, usize) = (40, 150);

struct Search<'a> {
    attempt: Attempt<'a>,
    demands: &'a Demands,
    reshaper: Reshaper<'a>,
}

impl<'a> Attempt<'a> {
    pub fn make_variant(self, demands: &'a Demands) -> Result<Generated, GenerateError> {
        let reshaper = Reshaper::new(self.plan, demands, self.stop);
        let mut search = Search { attempt: self, demands, reshaper };
        loop {
            if let Some(made) = search.try_once()? {
                return Ok(made);
            }
            if !search.attempt.budget.allows_another_try() {
                return Err(GenerateError::NotFound);
            }
            search.attempt.spend(ROUNDS_PER_TRY)?;
        }
    }
}

impl Search<'_> {
    fn try_once(&mut self) -> Result<Option<Generated>, GenerateError> {
        let (plan, random) = (self.attempt.plan, &mut self.attempt.random);
        let neighbours = plan.neighbours.as_ref().expect("a variant is designed");
        let design = &Design::new(neighbours, plan.look, random);
        let outline = self.reshaper.draw(random)?;
        let mut sketch = Sketch::new(self.demands, design, outline, random);
        if !self.mend(&mut sketch)? {
            return Ok(None);
        }
        let found = self.thin(&mut sketch)?;
        let Assessment { miss, level, .. } = self.steer(&mut sketch, found)?;
        let (puzzle, solution) = (sketch.puzzle(), sketch.outline.to_loop(&plan.board));
        let is_made = miss == 0 && self.needs_each_rule(&puzzle, &solution)?;
        Ok(is_made.then_some(Generated { puzzle, solution, level }))
    }

    /// Keeps the small changes that leave the sketch solvable, and no further from the request.
    fn steer(
        &mut self,
        sketch: &mut Sketch,
        mut best: Assessment,
    ) -> Result<Assessment, GenerateError> {
        let plan = self.attempt.plan;
        let patience = if plan.has_wishes() { PATIENCE.1 } else { PATIENCE.0 };
        let mut stale = 0;
        while best.miss > 0 && stale < patience && !plan.is_minimal {
            self.attempt.spend(ROUNDS_PER_MOVE)?;
            stale += 1;
            let (mut next, random) = (sketch.clone(), &mut self.attempt.random);
            let face = FaceId::new(random.below(plan.board.face_count()));
            let is_shown = next.is_shown(face);
            if next.is_optional(face)
                && random.chance(if is_shown == best.is_too_easy { 60 } else { 15 })
            {
                next.show(face, !is_shown);
            } else {
                self.reshaper.change(&mut next, &widen(&plan.board, vec![face], 2), random)?;
            }
            let puzzle = next.puzzle();
            if self.is_solvable(&next, &puzzle)? {
                let found = self.attempt.assess(&puzzle)?;
                if found.miss <= best.miss {
                    stale = if found.miss < best.miss { 0 } else { stale };
                    (*sketch, best) = (next, found);
                }
            }
        }
        Ok(best)
    }

    /// Whether the sketch's puzzle has one solution, and is no harder than the plan allows.
    fn is_solvable(&mut self, sketch: &Sketch, puzzle: &Puzzle) -> Result<bool, GenerateError> {
        let plan = self.attempt.plan;
        let grader = self.attempt.solvers.grader_on(plan.top_rung, puzzle);
        if plan.supposes_briefly {
            suppose_briefly(grader, &plan.board, &sketch.outline);
        }
        Ok(grader.is_solved()
            || plan.may_suppose
                && !plan.supposes_briefly
                && !self.has_other_solution(puzzle, &sketch.outline.to_loop(&plan.board))?)
    }

    /// Whether without any one rule, the solution would be wrong or not the only one.
    fn needs_each_rule(&mut self, puzzle: &Puzzle, solution: &Loop) -> Result<bool, GenerateError> {
        if puzzle.rules() != self.demands.rules {
            return Ok(false);
        }
        for rule in puzzle.rules().iter() {
            if let Some(other) = without(puzzle, rule)
                && other.is_met_by(solution)
                && !self.has_other_solution(&other, solution)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Each time that the solver asks whether to stop costs a round.
    fn has_other_solution(&mut self, puzzle: &Puzzle, known: &Loop) -> Result<bool, GenerateError> {
        let attempt = &mut self.attempt;
        let (other, polls) = with_polls(attempt.rounds_left, attempt.stop, |stop| {
            attempt.solvers.solver.find_other_loop(puzzle, known, stop)
        });
        attempt.spend(polls)?;
        Ok(other?.is_some())
    }
}

/// The puzzle without a rule and its symbols, unless its numbers are then too large.
fn without(puzzle: &Puzzle, rule: Rule) -> Option<Puzzle> {
    let is_lost = |clue: Clue| rule == Rule::SheepWolves && clue.inside().is_some();
    let clues = puzzle.clues().iter().map(|&clue| if is_lost(clue) { Clue::Blank } else { clue });
    let mut other = puzzle.with_clues(clues.collect()).ok()?;
    if rule == Rule::GivenEdges {
        other.set_givens(Position::default()).ok()?;
    }
    other.set_rules(puzzle.rules().without(rule)).ok()?;
    Some(other)
}
