//! Searches near known lines, in time that depends on what has to change and not on the board.
//!
//! An open variable is taken to have its known value. So only those that share a rule with a changed
//! one are *due* to be decided. Once none is, the lines meet every clue and form loops. If they form
//! several, the search draws a line from the shortest towards another, and goes on.
//!
//! What is learnt holds whatever has been supposed, and so serves later questions.

mod changes;
mod route;
mod steps;
mod tour;

use super::trail::{Lit, Reason};
use super::{Search, Wanted, luby};
use crate::solve::Answer;
use crate::solve::problem::Problem;
use crate::{Stop, Stopped, check_stop};
use changes::Changes;
use route::Router;
use steps::{Step, Trial};
use tour::Tour;

/// The unit of the Luby sequence of restarts, in conflicts.
const RESTART_UNIT: u64 = 32;
/// Shortening clauses pays only after so many conflicts in one question.
const SHORTENS_FROM: u64 = 20;

#[derive(Debug, Default)]
pub(in crate::solve) struct Repair {
    search: Search,
    /// By variable.
    known: Vec<bool>,
    /// Whether the known lines break a variant's sums, so that nothing can be taken for granted.
    breaks_sums: bool,
    /// Whether the question has been left to the usual search, which decides every variable.
    is_all_due: bool,
    changes: Changes,
    tour: Tour,
    /// The search's work when the tour was traced.
    traced_at: u64,
    router: Router,
    trial: Option<Trial>,
    /// By edge: the latest round in which it was tried. A round ends with its question or its tour.
    tried_in: Vec<u32>,
    round: u32,
}

impl Repair {
    /// Loads a problem that has colours, and lines that form loops with all its settled paths. Unless
    /// those are a solution, the first question must be for any solution.
    pub fn load(&mut self, problem: &Problem, is_line: impl Fn(usize) -> bool) {
        self.search.load(problem, Wanted::OneLoop);
        self.search.tactics.saves_phases_from = 0;
        self.router.reset(problem.partners.len());
        self.changes.reset(self.search.phases.len());
        self.tried_in.resize(problem.edges.len(), 0);
        // These edges agree with colours that are all false.
        self.known.clone_from(&problem.is_inverted);
        self.known.resize(self.search.phases.len(), false);
        let differs = (0..problem.edges.len()).map(|edge| self.known[edge] != is_line(edge));
        self.move_by(&differs.collect::<Vec<_>>());
        for clue in 1..problem.needs.len() as u32 {
            let sides = self.search.rules.tallies.clue_edges(clue).iter();
            let lines = sides.filter(|&&side| self.known[side as usize]).count();
            if lines != usize::from(problem.needs[clue as usize]) {
                self.changes.add_clue(&mut self.search, clue);
            }
        }
    }

    pub fn work(&self) -> u64 {
        self.search.work
    }

    /// By edge: the known lines.
    pub fn known(&self) -> &[bool] {
        &self.known[..self.search.rules.edges.len()]
    }

    /// By edge: the lines of the solution that has just been found.
    pub fn found(&self) -> Vec<bool> {
        let mut lines = self.known().to_vec();
        self.changed_edges().for_each(|lit| lines[lit.var() as usize] = lit.value());
        lines
    }

    /// A flag's known value.
    pub fn is_raised(&self, flag: u32) -> bool {
        self.known[flag as usize]
    }

    /// Looks from now on only for solutions in which a flag is false.
    pub fn lower(&mut self, flag: u32) {
        self.backtrack(0);
        let lit = Lit::new(flag, false);
        self.search.is_exhausted |= self.search.trail.holds(!lit);
        self.search.trail.push_if(self.search.trail.is_open(flag), lit, Reason::CHOSEN);
    }

    /// The edges at the dots of the shortest known loop, unless it is the only one.
    pub fn round_stray_loop(&self) -> impl Iterator<Item = usize> {
        let dots = self.tour.shortest().iter().filter(|_| self.tour.loop_count() > 1);
        dots.flat_map(|&dot| self.search.rules.tallies.dot_edges(dot)).map(|&edge| edge as usize)
    }

    /// Looks for a solution, in which the `changed` edge, if any, differs from the known one. The
    /// budget starts afresh whenever the known loops become fewer.
    ///
    /// It gives `note` the edges on which each solution that it meets differs, and may not meet that
    /// solution again. So `None` proves that an edge cannot change only if it was never noted.
    pub fn find(
        &mut self,
        changed: Option<usize>,
        budget: u64,
        stop: Stop,
        note: &mut dyn FnMut(usize),
    ) -> Result<Answer<()>, Stopped> {
        let supposed = changed.map(|edge| Lit::new(edge as u32, !self.known[edge]));
        let (start, mut restarts, mut next_restart) = (self.search.work, 0, 0);
        self.search.tactics.shortens_from = self.search.conflicts + SHORTENS_FROM;
        (self.round, self.is_all_due) = (self.round.wrapping_add(1), false);
        loop {
            if self.search.conflicts >= next_restart {
                restarts += 1;
                next_restart = self.search.conflicts + RESTART_UNIT * luby(restarts);
                self.backtrack(0);
            }
            let is_refuted = self.search.trail.level() == 0 && self.is_refuted(supposed)
                || self.search.is_exhausted;
            let step = if is_refuted { Step::Decided } else { self.step(supposed) };
            let met = self.take_reported(changed, note);
            match step {
                Step::Decided => {}
                Step::Conflict => {
                    self.search.resolve_conflict();
                    self.forget_from(self.search.trail.propagated);
                    if self.search.conflicts.is_multiple_of(16) {
                        check_stop(stop)?;
                    }
                }
                Step::Solved => {
                    self.changed_edges().for_each(|lit| note(lit.var() as usize));
                    if changed.is_none() || self.is_worth_tracing() {
                        self.take_changes();
                    }
                    return Ok(Answer::Found(()));
                }
            }
            if let Some(differs) = met {
                self.move_by(&differs);
                return Ok(Answer::Found(()));
            } else if is_refuted {
                return Ok(Answer::None);
            } else if self.search.work - start.max(self.traced_at) > budget {
                return Ok(Answer::OverBudget);
            }
        }
    }

    /// Tidies up at the root, and says whether nothing is left to find.
    fn is_refuted(&mut self, supposed: Option<Lit>) -> bool {
        let search = &mut self.search;
        search.is_exhausted = search.is_exhausted || search.propagate().is_err();
        if !search.is_exhausted {
            search.forget_clauses_if_many();
        }
        search.is_exhausted || supposed.is_some_and(|lit| search.trail.holds(!lit))
    }

    /// Notes the solutions that the rules have met. Of one that is wanted, says where it differs.
    fn take_reported(
        &mut self,
        changed: Option<usize>,
        note: &mut dyn FnMut(usize),
    ) -> Option<Vec<bool>> {
        let mut wanted = None;
        while let Some(lines) = self.search.rules.solutions.pop() {
            let mut differs = self.known().to_vec();
            lines.iter().for_each(|&line| differs[line as usize] ^= true);
            (0..differs.len()).filter(|&edge| differs[edge]).for_each(&mut *note);
            if changed.is_none_or(|edge| differs[edge]) {
                wanted = Some(differs);
            }
        }
        wanted
    }

    /// Changes the known lines wherever an edge `differs`, and the other variables with them.
    fn move_by(&mut self, differs: &[bool]) {
        self.search.backtrack(0);
        self.forget_from(0);
        let (rules, known) = (&self.search.rules, &mut self.known);
        known.iter_mut().zip(differs).for_each(|(known, differs)| *known ^= differs);
        self.breaks_sums = rules.variant.as_ref().is_some_and(|it| !it.sums.are_met(known));
        let mut is_reached = vec![false; known.len()];
        let mut pending = vec![(rules.first_colour, false)];
        is_reached[rules.first_colour as usize] = true;
        while let Some((colour, flips)) = pending.pop() {
            known[colour as usize] ^= flips;
            for &side in rules.sides(colour) {
                let [left, right] = rules.colours[side as usize];
                let next = left ^ right ^ colour;
                if !std::mem::replace(&mut is_reached[next as usize], true) {
                    pending.push((next, flips != differs[side as usize]));
                }
            }
        }
        self.trace();
    }

    /// Moving on mixes the lines, which helps later questions. But it takes a look at the whole
    /// board, so it waits until the search has cost as much.
    fn is_worth_tracing(&self) -> bool {
        2 * (self.search.work - self.traced_at) >= self.tour.dot_count() as u64
    }

    /// Makes the lines in hand the known ones. Nothing may be due.
    fn take_changes(&mut self) {
        self.changes.lits().for_each(|lit| self.known[lit.var() as usize] = lit.value());
        self.search.backtrack(0);
        self.forget_from(0);
        self.trace();
    }

    fn trace(&mut self) {
        self.tour.trace(&self.search.rules, &self.known);
        (self.traced_at, self.round) = (self.search.work, self.round.wrapping_add(1));
    }

    fn backtrack(&mut self, level: u32) {
        self.search.backtrack(level);
        self.forget_from(self.search.trail.len());
    }

    fn forget_from(&mut self, place: usize) {
        self.changes.forget_from(place);
        self.router.route.clear();
        self.trial.take_if(|trial| trial.level >= self.search.trail.level());
    }

    fn changed_edges(&self) -> impl Iterator<Item = Lit> {
        self.changes.lits().filter(|lit| (lit.var() as usize) < self.search.rules.edges.len())
    }
}
