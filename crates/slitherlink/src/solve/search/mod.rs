//! A complete search with clause learning, on any [`Problem`].

mod clauses;
mod cut;
mod learn;
mod matching;
mod order;
mod paths;
mod probe;
mod rules;
#[cfg(test)]
mod tests;
mod trail;
mod variant;

use std::ops::ControlFlow;

use super::problem::Problem;
use crate::Mark;
use crate::{Stop, Stopped};
use clauses::Clauses;
use learn::{Evidence, Learner};
use matching::Matching;
use order::Order;
pub(super) use rules::Wanted;
use rules::{Rules, VariantRules};
use trail::{Lit, Reason, Trail};

/// The unit, in conflicts, of the Luby sequence of restarts.
const RESTART_UNIT: u64 = 64;
/// How many clauses may be learnt before the first are forgotten, and how that number grows.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_STEP: usize = 300;
/// A look for walls costs about as much as one conflict for this many edges.
const EDGES_PER_CONFLICT: usize = 64;
/// Going back to a variable's last value helps to finish a large solution, but slows a short proof.
const CONFLICTS_BEFORE_SAVING_PHASES: u64 = 200;
/// A sum's reasons are costly to trace, so shortening a variant's clauses pays only in a long search.
const CONFLICTS_BEFORE_SHORTENING: u64 = 500;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The caller wants no more solutions, or every one has been reported.
    Finished,
    /// The budget is spent. Another run goes on from here.
    Paused,
}

/// The state of one search. Loading the next problem reuses its memory.
#[derive(Debug, Default)]
pub(super) struct Search {
    trail: Trail,
    rules: Rules,
    clauses: Clauses,
    learner: Learner,
    order: Order,
    /// Set up at the first look for a shortage, which most searches never come to.
    matching: Option<Option<Matching>>,
    /// The value to try first for each variable.
    phases: Vec<bool>,
    /// The conflict from which a variable's last value replaces its phase.
    saves_phases_from: u64,
    units: Vec<(Lit, u32)>,
    is_exhausted: bool,
    conflicts: u64,
    /// The literals propagated and analysed so far: a measure of time that needs no clock.
    work: u64,
    restarts: u64,
    next_restart: u64,
    next_wall_check: u64,
    clause_limit: usize,
}

impl Search {
    pub fn load(&mut self, problem: &Problem, wanted: Wanted) {
        let vars = problem.edges.len() + problem.flag_count() + problem.face_count;
        self.trail.reset(vars);
        self.rules.reset(problem, wanted);
        self.clauses.reset(vars);
        self.learner.reset(vars);
        self.order.reset(vars);
        self.phases.clear();
        self.phases.resize(vars, false);
        (self.conflicts, self.restarts, self.next_restart) = (0, 0, RESTART_UNIT);
        self.next_wall_check = self.wall_check_interval();
        self.work = 0;
        self.saves_phases_from = CONFLICTS_BEFORE_SAVING_PHASES;
        self.clause_limit = FIRST_CLAUSE_LIMIT;

        for &(edge, mark) in &problem.given {
            self.rules.assign(Lit::new(edge, mark == Mark::Line), Reason::Chosen, &mut self.trail);
        }
        self.is_exhausted = self.rules.start(&mut self.trail).is_err();
        if let Some(variant) = &problem.variant {
            self.is_exhausted |= variant.is_broken;
            self.matching = None;
            // Preferred values are for edges, so a flag or a colour must not be decided before them.
            self.focus(0..problem.edges.len());
        }
    }

    /// For a variant with no preferred values: decides colours and flags first, and tries true first.
    pub fn start_from_colours(&mut self) {
        self.order.reset(self.phases.len());
        self.phases.fill(true);
        self.saves_phases_from = 0;
    }

    /// Whether a variant's quotas cannot all be met, even with nothing decided.
    pub fn has_shortage(problem: &Problem) -> bool {
        let mut trail = Trail::default();
        trail.reset(problem.edges.len() + problem.flag_count());
        let matching = problem.variant.as_ref().and_then(|variant| Matching::new(&variant.sums));
        matching.is_some_and(|mut matching| matching.find_shortage(&trail).is_some())
    }

    /// Says which value to try first for an edge.
    pub fn prefer(&mut self, edge: usize, is_line: bool) {
        self.phases[edge] = is_line;
    }

    /// Looks only for solutions in which one of these distinct edges has the value given. Such a
    /// solution is mostly like the preferred values, so they are kept for good.
    pub fn require_one_of(&mut self, values: &[(usize, bool)]) {
        let lits = values.iter().map(|&(edge, is_line)| Lit::new(edge as u32, is_line));
        let lits: Vec<_> = lits.filter(|&lit| !self.trail.holds(!lit)).collect();
        match lits[..] {
            _ if lits.iter().any(|&lit| self.trail.holds(lit)) => {}
            [] => self.is_exhausted = true,
            [only] => self.rules.assign(only, Reason::Chosen, &mut self.trail),
            // With no glue, it is never forgotten.
            _ => _ = self.clauses.add(&lits, 0),
        }
        self.focus(values.iter().map(|&(edge, _)| edge));
        self.saves_phases_from = u64::MAX;
    }

    /// Starts afresh from these edges, keeping what has been learnt.
    pub fn focus(&mut self, edges: impl Iterator<Item = usize>) {
        self.backtrack(0);
        for edge in edges {
            self.order.move_to_front(edge as u32);
            self.order.reopen(edge as u32);
        }
    }

    /// The mark that an edge has in every solution not yet reported, if that has been proved.
    pub fn proven_mark(&self, edge: usize) -> Option<Mark> {
        let var = edge as u32;
        let is_proven = !self.trail.is_open(var) && self.trail.origin(var).level == 0;
        is_proven.then(|| Mark::line_if(self.trail.lit(var).value()))
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Searches for about `budget` units of work, giving `report` the lines of each solution. The same
    /// solution may be reported more than once.
    pub fn run(
        &mut self,
        budget: u64,
        stop: Stop,
        report: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<Outcome, Stopped> {
        let limit = self.work.saturating_add(budget);
        loop {
            let has_conflict = !self.is_exhausted && !self.step();
            while let Some(lines) = self.rules.solutions.pop() {
                if report(&lines).is_break() {
                    return Ok(Outcome::Finished);
                }
            }
            if self.is_exhausted {
                return Ok(Outcome::Finished);
            }
            if has_conflict {
                self.resolve_conflict();
                if self.conflicts.is_multiple_of(16) && stop() {
                    return Err(Stopped);
                }
                if self.work >= limit && !self.is_exhausted {
                    return Ok(Outcome::Paused);
                }
            }
        }
    }

    /// Propagates and then makes one move. On a conflict, leaves it with the learner and says false.
    fn step(&mut self) -> bool {
        if !self.propagate_without_conflict() {
            return false;
        }
        if self.conflicts >= self.next_wall_check {
            if let Some(conflict) = self.find_shortage().or_else(|| self.find_wall()) {
                self.learner.conflict = conflict;
                return false;
            }
            self.next_wall_check = self.conflicts + self.wall_check_interval();
        }
        if self.conflicts >= self.next_restart {
            self.restart();
        } else if self.trail.level() == 0 && self.clauses.len() > self.clause_limit {
            self.clauses.reduce(&self.trail);
            self.clause_limit = self.clause_limit.max(self.clauses.len()) + CLAUSE_LIMIT_STEP;
        } else if let Some(var) = self.order.next_open(&self.trail) {
            self.choose(Lit::new(var, self.phases[var as usize]));
        } else {
            // No path may close, so with one loop wanted this is a board of crosses.
            let edges = (0..self.rules.edges.len() as u32).map(|edge| self.trail.lit(edge));
            self.learner.conflict.extend(edges.clone());
            if self.rules.wanted == Wanted::FewLoops {
                self.rules.solutions.push(edges.filter(|lit| lit.value()).map(Lit::var).collect());
            }
            return false;
        }
        true
    }

    fn find_wall(&mut self) -> Option<Vec<Lit>> {
        if self.rules.wanted != Wanted::OneLoop {
            return None;
        }
        self.work += self.rules.edges.len() as u64 / 3;
        cut::find_wall(&self.rules, &self.trail)
    }

    fn find_shortage(&mut self) -> Option<Vec<Lit>> {
        let sums = &self.rules.variant.as_ref()?.sums;
        self.work += sums.quotas.len() as u64;
        self.matching
            .get_or_insert_with(|| Matching::new(sums))
            .as_mut()?
            .find_shortage(&self.trail)
    }

    fn choose(&mut self, lit: Lit) {
        self.trail.level_starts.push(self.trail.lits.len() as u32);
        self.rules.assign(lit, Reason::Chosen, &mut self.trail);
    }

    /// On a conflict, leaves it with the learner and says false.
    fn propagate_without_conflict(&mut self) -> bool {
        self.learner.conflict.clear();
        let Err(reason) = self.propagate() else { return true };
        let evidence = Evidence { trail: &self.trail, rules: &self.rules, clauses: &self.clauses };
        evidence.explain(reason, None, &mut self.learner.conflict);
        false
    }

    /// A plain problem has a copy of the loop to itself, which never asks for sums.
    fn propagate(&mut self) -> Result<(), Reason> {
        match self.rules.variant.clone() {
            None => self.propagate_with(|_, _, _| Ok(())),
            Some(variant) => self.propagate_with(|lit, rules, trail| {
                VariantRules::propagate(&variant, lit, rules, trail)
            }),
        }
    }

    #[inline(always)]
    fn propagate_with(
        &mut self,
        sums: impl Fn(Lit, &mut Rules, &mut Trail) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        while let Some(&lit) = self.trail.lits.get(self.trail.propagated) {
            let place = self.trail.propagated as u32;
            self.trail.propagated += 1;
            self.work += 1;
            self.rules.propagate(lit, place, &mut self.trail)?;
            sums(lit, &mut self.rules, &mut self.trail)?;
            if self.clauses.is_watched(lit) {
                self.clauses.visit(lit, &self.trail, &mut self.units);
                for (unit, clause) in self.units.drain(..) {
                    if self.trail.holds(!unit) {
                        return Err(Reason::Clause(clause));
                    } else if !self.trail.holds(unit) {
                        self.rules.assign(unit, Reason::Clause(clause), &mut self.trail);
                    }
                }
            }
        }
        Ok(())
    }

    fn resolve_conflict(&mut self) {
        self.conflicts += 1;
        // A wall may have stood for several levels before it was noticed.
        let levels = self.learner.conflict.iter().map(|lit| self.trail.origin(lit.var()).level);
        let level = levels.max().unwrap_or(0);
        if level == 0 {
            self.is_exhausted = true;
            return;
        }
        self.backtrack(level);
        let shortens = self.rules.variant.is_none() || self.conflicts > CONFLICTS_BEFORE_SHORTENING;
        let evidence = Evidence { trail: &self.trail, rules: &self.rules, clauses: &self.clauses };
        let glue = self.learner.learn(evidence, shortens);
        self.learner.involved.sort_unstable_by_key(|&var| self.order.stamp(var));
        // A very long clause slows all that follows, and shows that the search is wandering.
        self.work += (2 * self.learner.involved.len()) as u64
            + (self.learner.clause.len() as u64).pow(2) / 16;
        for &var in &self.learner.involved {
            self.order.move_to_front(var);
        }
        let (level, reason) = match self.learner.clause[..] {
            [_, second, ..] => {
                let clause = self.clauses.add(&self.learner.clause, glue);
                (self.trail.origin(second.var()).level, Reason::Clause(clause))
            }
            _ => (0, Reason::Chosen),
        };
        self.backtrack(level);
        self.rules.assign(self.learner.clause[0], reason, &mut self.trail);
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.undo_above(level, |lit| {
            self.rules.tally(lit, -1);
            self.order.reopen(lit.var());
            if self.conflicts >= self.saves_phases_from {
                self.phases[lit.var() as usize] = lit.value();
            }
        });
        self.rules.undo_paths_from(self.trail.lits.len() as u32);
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts + 1);
    }

    fn wall_check_interval(&self) -> u64 {
        (16 + self.rules.edges.len() / EDGES_PER_CONFLICT) as u64
    }
}

/// Term `n`, from 1, of 1 1 2 1 1 2 4 1 1 2 ...
fn luby(mut n: u64) -> u64 {
    while !(n + 1).is_power_of_two() {
        n -= (1 << n.ilog2()) - 1;
    }
    n.div_ceil(2)
}
