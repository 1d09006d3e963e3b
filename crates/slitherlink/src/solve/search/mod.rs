//! A complete search with clause learning, on any [`Problem`].

mod bits;
mod clauses;
mod cut;
mod learn;
mod matching;
mod order;
mod paths;
mod probe;
mod repair;
mod responses;
mod rules;
mod tallies;
#[cfg(test)]
mod tests;
mod trail;

use std::ops::ControlFlow;

use super::problem::Problem;
use crate::Mark;
use crate::{Stop, Stopped};
use clauses::Clauses;
use learn::{Evidence, Learner};
use matching::Matching;
use order::Order;
pub(super) use repair::Repair;
use rules::Rules;
pub(super) use rules::Wanted;
use trail::{Lit, NOWHERE, Reason, Trail};

/// How many clauses may be learnt before the first are forgotten, and how that number grows.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_STEP: usize = 300;
/// On a thin board one choice can lead past a solution at every cell, each as long as the board.
const MOST_WAITING_SOLUTIONS: usize = 64;
/// A look for walls costs about as much as one conflict for this many edges.
const EDGES_PER_CONFLICT: usize = 64;
/// How far back a literal is traced to show that a clause can do without it.
const TRACE_DEPTH: u32 = 8;
/// The most levels that a search for several loops undoes at once, while it makes headway.
const LONGEST_JUMP: u32 = 50;

/// The choices that suit one kind of problem. Each number counts conflicts.
#[derive(Clone, Copy, Debug, Default)]
struct Tactics {
    /// The unit of the Luby sequence of restarts.
    restart_unit: u64,
    /// From here on, a variable's last value replaces its phase. That helps to finish a large
    /// solution, but slows a short proof.
    saves_phases_from: u64,
    /// From here on, learnt clauses are shortened.
    shortens_from: u64,
    /// How many times as long the wait between looks for walls may grow while they find none.
    most_wall_delay: u64,
    /// Whether the variables of a conflict are next decided in the order in which they came. If
    /// not, they keep the order that they had.
    follows_trail: bool,
}

impl Tactics {
    const PLAIN: Self = Self {
        restart_unit: 64,
        saves_phases_from: 200,
        shortens_from: 0,
        most_wall_delay: 1,
        follows_trail: false,
    };
    /// A sum's reasons are long, so shortening pays only in a long search.
    const VARIANT: Self = Self { shortens_from: 500, ..Self::PLAIN };
    const PLAIN_FROM_COLOURS: Self =
        Self { restart_unit: 256, saves_phases_from: 0, shortens_from: 2000, ..Self::PLAIN };
    const SPREADING_CHANGE: Self =
        Self { saves_phases_from: 20, shortens_from: 2000, ..Self::PLAIN };
    const VARIANT_FROM_COLOURS: Self = Self {
        restart_unit: 512,
        most_wall_delay: 8,
        follows_trail: true,
        ..Self::PLAIN_FROM_COLOURS
    };
}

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
    flood: cut::Flood,
    /// Set up at the first look for a shortage, which most searches never come to.
    matching: Option<Option<Matching>>,
    /// The value to try first for each variable.
    phases: Vec<bool>,
    tactics: Tactics,
    is_exhausted: bool,
    conflicts: u64,
    /// The literals propagated and analysed so far: a measure of time that needs no clock.
    work: u64,
    restarts: u64,
    last_restart: u64,
    next_wall_check: u64,
    wall_delay: u64,
    clause_limit: usize,
    /// The highest level of any conflict so far, and that conflict's number.
    deepest: (u32, u64),
}

impl Search {
    pub fn load(&mut self, problem: &Problem, wanted: Wanted) {
        let vars = problem.edges.len() + problem.flag_count() + problem.face_count;
        self.trail.reset(vars);
        self.rules.reset(problem, wanted);
        self.clauses.reset(vars);
        self.learner.reset(vars);
        // Preferred values are for edges, so a variant's flags and colours must wait for them.
        self.order.reset(vars, if problem.variant.is_some() { problem.edges.len() } else { vars });
        self.phases.clear();
        self.phases.resize(vars, false);
        (self.conflicts, self.restarts, self.last_restart) = (0, 0, 0);
        self.wall_delay = 1;
        self.next_wall_check = self.wall_check_interval();
        (self.work, self.deepest) = (0, (0, 0));
        self.tactics = if problem.variant.is_some() { Tactics::VARIANT } else { Tactics::PLAIN };
        self.clause_limit = FIRST_CLAUSE_LIMIT;

        for &(edge, mark) in &problem.given {
            self.trail.push(Lit::new(edge, mark == Mark::Line), Reason::CHOSEN);
        }
        self.is_exhausted = self.rules.start(&mut self.trail).is_err();
        if let Some(variant) = &problem.variant {
            self.is_exhausted |= variant.is_broken;
            self.matching = None;
        }
    }

    /// For a problem with no preferred values: decides colours and flags first, and tries true first.
    /// Of a plain puzzle's colours, those that border the most edges lead.
    pub fn start_from_colours(&mut self) {
        self.order.reset(self.phases.len(), self.phases.len());
        self.phases.fill(true);
        self.tactics = match self.rules.variant {
            Some(_) => Tactics::VARIANT_FROM_COLOURS,
            None => {
                self.order.move_to_front(self.rules.colours_by_sides().into_iter());
                Tactics::PLAIN_FROM_COLOURS
            }
        };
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
            [only] => self.trail.push(only, Reason::CHOSEN),
            // With no glue, it is never forgotten.
            _ => _ = self.clauses.add(&lits, 0),
        }
        self.focus(values.iter().map(|&(edge, _)| edge));
        self.tactics.saves_phases_from = u64::MAX;
    }

    /// For a required change that may spread far: soon lets the preferred values give way.
    pub fn let_change_spread(&mut self) {
        self.tactics = Tactics::SPREADING_CHANGE;
    }

    /// Takes it as known that two open edges do not both have these values. It must come before
    /// the first run.
    pub fn exclude(&mut self, values: [(u32, bool); 2]) {
        self.clauses.add(&values.map(|(edge, is_line)| Lit::new(edge, !is_line)), 0);
    }

    /// Starts afresh from these edges, keeping what has been learnt.
    pub fn focus(&mut self, edges: impl Iterator<Item = usize>) {
        self.backtrack(0);
        self.order.move_to_front(edges.map(|edge| edge as u32));
    }

    /// The mark that an edge has in every solution not yet reported, if that has been proved.
    pub fn proven_mark(&self, edge: usize) -> Option<Mark> {
        let lit = self.trail.lit(edge as u32);
        let is_proven = self.trail.holds(lit) && self.trail.level_at(self.trail.place(lit)) == 0;
        is_proven.then(|| Mark::line_if(lit.value()))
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
        } else if self.is_paused() {
            return true;
        }
        if self.conflicts >= self.next_wall_check {
            if let Some(conflict) = self.find_shortage().or_else(|| self.find_wall()) {
                self.learner.conflict.extend(conflict.iter().map(|&lit| self.trail.place(lit)));
                self.wall_delay = 0;
                return false;
            }
            self.wall_delay = (2 * self.wall_delay).clamp(1, self.tactics.most_wall_delay);
            self.next_wall_check = self.conflicts + self.wall_check_interval();
        }
        if self.conflicts - self.last_restart >= self.tactics.restart_unit * luby(self.restarts + 1)
        {
            self.restart();
        } else if self.trail.level() == 0 && self.clauses.len() > self.clause_limit {
            self.forget_clauses_if_many();
        } else if let Some(var) = self.order.next_open() {
            self.choose(Lit::new(var, self.phases[var as usize]));
        } else {
            // No path may close, so with one loop wanted this is a board of crosses.
            let edges = (0..self.rules.edges.len() as u32).map(|edge| self.trail.lit(edge));
            self.learner.conflict.extend(edges.clone().map(|lit| self.trail.place(lit)));
            if self.rules.wanted == Wanted::FewLoops {
                self.rules.solutions.push(edges.filter(|lit| lit.value()).map(Lit::var).collect());
            }
            return false;
        }
        true
    }

    fn forget_clauses_if_many(&mut self) {
        if self.clauses.len() > self.clause_limit && !self.is_paused() {
            self.clauses.reduce(&self.trail);
            self.clause_limit = self.clause_limit.max(self.clauses.len()) + CLAUSE_LIMIT_STEP;
        }
    }

    fn find_wall(&mut self) -> Option<Vec<Lit>> {
        if self.rules.wanted != Wanted::OneLoop {
            return None;
        }
        self.work += self.rules.edges.len() as u64 / 3;
        if self.flood.reaches_every_anchor(&self.rules, &self.trail) {
            return None;
        }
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
        self.trail.level_starts.push(self.trail.len() as u32);
        self.trail.push(lit, Reason::CHOSEN);
    }

    /// On a conflict, leaves it with the learner and says false.
    fn propagate_without_conflict(&mut self) -> bool {
        self.learner.conflict.clear();
        let Err(reason) = self.propagate() else { return true };
        let evidence = Evidence { trail: &self.trail, rules: &self.rules, clauses: &self.clauses };
        evidence.explain(reason, NOWHERE, |place| self.learner.conflict.push(place));
        false
    }

    /// Whether propagation waits for the solutions to be taken. No choice may be made meanwhile.
    fn is_paused(&self) -> bool {
        self.rules.solutions.len() > MOST_WAITING_SOLUTIONS
    }

    #[inline(never)]
    fn propagate(&mut self) -> Result<(), Reason> {
        while self.trail.propagated < self.trail.len() && !self.is_paused() {
            let place = self.trail.propagated as u32;
            let (lit, _) = self.trail.step(place);
            self.trail.propagated += 1;
            self.work += 1;
            self.learner.levels[place as usize] = self.trail.level();
            self.order.close(lit.var());
            self.rules.propagate(lit, place, &mut self.trail)?;
            self.clauses.propagate(lit, &mut self.trail)?;
        }
        Ok(())
    }

    fn resolve_conflict(&mut self) {
        self.conflicts += 1;
        // A wall may have stood for several levels before it was noticed.
        let level = self.trail.level_at(self.learner.conflict.iter().copied().max().unwrap_or(0));
        if level == 0 {
            self.is_exhausted = true;
            return;
        }
        self.backtrack(level);
        let depth = if self.conflicts > self.tactics.shortens_from { TRACE_DEPTH } else { 0 };
        let evidence = Evidence { trail: &self.trail, rules: &self.rules, clauses: &self.clauses };
        let glue = self.learner.learn(evidence, depth);
        // A very long clause slows all that follows, and shows that the search is wandering.
        self.work += (2 * self.learner.involved.len()) as u64
            + (self.learner.clause.len() as u64).pow(2) / 16;
        if self.tactics.follows_trail {
            self.order.move_to_front(self.learner.involved.iter().copied());
        } else {
            self.order.promote(&self.learner.involved);
        }
        if level > self.deepest.0 {
            self.deepest = (level, self.conflicts);
        }
        let floor = self.floor();
        if let ([_], 1..) = (&self.learner.clause[..], floor) {
            // Only the root can hold a literal with no reason.
            self.learner.clause.push(!self.trail.step(self.trail.level_starts[0]).0);
        }
        let (level, reason) = match self.learner.clause[..] {
            [_, second, ..] => {
                let clause = self.clauses.add(&self.learner.clause, glue);
                (self.learner.levels[self.trail.place(!second) as usize], Reason::clause(clause))
            }
            _ => (0, Reason::CHOSEN),
        };
        self.backtrack(level.max(floor));
        self.trail.push(self.learner.clause[0], reason);
    }

    fn backtrack(&mut self, level: u32) {
        let saves_phases = self.conflicts >= self.tactics.saves_phases_from;
        self.trail.undo_above(level, |lit| {
            self.rules.tallies.undo(lit);
            self.order.reopen(lit.var());
            if saves_phases {
                self.phases[lit.var() as usize] = lit.value();
            }
        });
        self.rules.undo_paths_from(self.trail.len() as u32);
    }

    /// The lowest level to go back to at once. Several loops have no need to agree across the board,
    /// so undoing far-off choices would only make the work grow with the square of the area.
    fn floor(&self) -> u32 {
        let is_crowded = self.clauses.len() > self.clause_limit + self.rules.edges.len();
        if self.rules.wanted == Wanted::OneLoop || is_crowded {
            return 0;
        }
        let stalled = (self.conflicts - self.deepest.1) as u32;
        self.trail.level().saturating_sub(LONGEST_JUMP + stalled.saturating_pow(2) / 16)
    }

    fn restart(&mut self) {
        self.backtrack(self.floor());
        self.restarts += 1;
        self.last_restart = self.conflicts;
    }

    fn wall_check_interval(&self) -> u64 {
        self.wall_delay * (16 + self.rules.edges.len() / EDGES_PER_CONFLICT) as u64
    }
}

/// Term `n`, from 1, of 1 1 2 1 1 2 4 1 1 2 ...
fn luby(mut n: u64) -> u64 {
    while !(n + 1).is_power_of_two() {
        n -= (1 << n.ilog2()) - 1;
    }
    n.div_ceil(2)
}
