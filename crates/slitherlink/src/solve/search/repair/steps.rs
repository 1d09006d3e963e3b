//! Chooses the next move of a repair.

use super::Repair;
use crate::solve::search::Search;
use crate::solve::search::trail::Lit;

/// If keeping a variable would open this many edges to change, changing it is tried too.
const WIDE_SPREAD: usize = 5;
/// A trial is given up once it has made this many changes.
const MOST_TRIAL_CHANGES: usize = 50;

pub(super) enum Step {
    Decided,
    /// It is with the learner.
    Conflict,
    /// Nothing is due, and the lines are one loop.
    Solved,
}

/// A line between two loops, which is taken back unless it soon leads to fewer. The changes round
/// a line that joins nothing would only split off more loops.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    /// All three are from before the line.
    pub level: u32,
    loops: usize,
    changes: usize,
}

impl Repair {
    /// Propagates and then makes one move.
    pub(super) fn step(&mut self, supposed: Option<Lit>) -> Step {
        if self.search.is_paused() {
            return Step::Decided;
        } else if self.breaks_sums && !self.is_all_due {
            return self.make_all_due();
        }
        let supposed = supposed.filter(|lit| self.search.trail.is_open(lit.var()));
        if self.is_all_due {
            match supposed {
                Some(lit) => self.search.choose(lit),
                None if !self.search.step() => return Step::Conflict,
                None => {}
            }
            return Step::Decided;
        }
        if !self.search.propagate_without_conflict() {
            return Step::Conflict;
        } else if self.search.is_paused() {
            return Step::Decided;
        }
        self.changes.scan(&mut self.search, &self.known);
        if let Some(lit) = supposed {
            return self.suppose(lit);
        }
        let is_long = |trial: &Trial| self.changes.len() > trial.changes + MOST_TRIAL_CHANGES;
        if let Some(trial) = self.trial.filter(is_long) {
            self.backtrack(trial.level);
            return Step::Decided;
        }
        while let Some(edge) = self.router.route.pop() {
            if self.search.trail.is_open(edge) {
                self.search.choose(Lit::new(edge, true));
                return Step::Decided;
            }
        }
        while let Some(var) = self.search.order.next_of_few() {
            if self.changes.is_due(var) {
                return self.decide(Lit::new(var, self.known[var as usize]));
            }
            self.search.order.close(var);
        }
        self.join_loops()
    }

    fn suppose(&mut self, lit: Lit) -> Step {
        self.search.choose(lit);
        let dots = self.search.rules.edges[lit.var() as usize].dots;
        if dots.iter().any(|&dot| self.tour.has(dot)) {
            return Step::Decided;
        }
        // Left alone, a line far from the loop would be closed into one small loop after another.
        if !self.search.propagate_without_conflict() {
            return Step::Conflict;
        }
        let Search { rules, trail, .. } = &self.search;
        self.router.find(rules, trail, dots.into_iter(), |dot| self.tour.has(dot), |_| true);
        self.follow_route()
    }

    /// Takes the known value, unless the other one spreads the change less.
    fn decide(&mut self, known: Lit) -> Step {
        let level = self.search.trail.level();
        let Some(if_kept) = self.spread_from(known) else { return Step::Conflict };
        if if_kept >= WIDE_SPREAD {
            self.search.backtrack(level);
            let Some(if_changed) = self.spread_from(!known) else { return Step::Conflict };
            if if_changed >= if_kept {
                self.search.backtrack(level);
                self.search.choose(known);
            }
        }
        Step::Decided
    }

    /// Makes a choice, and counts the open sides of the faces that it changes, if there is no conflict.
    fn spread_from(&mut self, choice: Lit) -> Option<usize> {
        let start = self.search.trail.len();
        self.search.choose(choice);
        self.search.propagate_without_conflict().then_some(())?;
        let Search { rules, trail, .. } = &self.search;
        let changes =
            trail.lits_from(start).filter(|it| it.value() != self.known[it.var() as usize]);
        let colours = changes.map(Lit::var).filter(|&var| var >= rules.first_colour);
        Some(colours.flat_map(|it| rules.sides(it)).filter(|&&side| trail.is_open(side)).count())
    }

    fn join_loops(&mut self) -> Step {
        let rules = &self.search.rules;
        self.search.work += (self.changes.len() + self.tour.loop_count()) as u64;
        let edges = self.changes.lits().filter(|lit| (lit.var() as usize) < rules.edges.len());
        let (loops, shortest) = self.tour.change(rules, edges);
        match (loops, self.trial.take()) {
            (0, _) => return self.make_all_due(),
            (1, _) => return Step::Solved,
            (_, Some(trial)) if loops >= trial.loops => self.backtrack(trial.level),
            _ if loops < self.tour.loop_count() && self.is_worth_tracing() => self.take_changes(),
            _ => return self.lead_from(shortest, loops),
        }
        Step::Decided
    }

    /// Each line straight to another loop has a trial first. Only then is any kept for good.
    fn lead_from(&mut self, name: u32, loops: usize) -> Step {
        let Search { rules, trail, .. } = &self.search;
        let is_goal = |dot| self.tour.loop_at(dot).is_some_and(|it| it != name);
        let is_new = |edge: u32| self.tried_in[edge as usize] != self.round;
        self.router.find(rules, trail, self.tour.dots_of(name), is_goal, is_new);
        if let [edge] = self.router.route[..]
            && is_new(edge)
        {
            self.tried_in[edge as usize] = self.round;
            self.trial = Some(Trial { level: trail.level(), loops, changes: self.changes.len() });
        }
        self.follow_route()
    }

    fn follow_route(&mut self) -> Step {
        let Search { rules, trail, work, learner, .. } = &mut self.search;
        *work += self.router.reached.len() as u64 / 2;
        if !self.router.route.is_empty() {
            return Step::Decided;
        }
        let Some(wall) = self.router.wall(rules, trail) else { return self.make_all_due() };
        learner.conflict.extend(wall.iter().map(|&lit| trail.place(lit)));
        Step::Conflict
    }

    fn make_all_due(&mut self) -> Step {
        self.backtrack(0);
        let search = &mut self.search;
        search.phases.clone_from(&self.known);
        let open = (0..self.known.len() as u32).filter(|&var| search.trail.is_open(var));
        open.for_each(|var| search.order.reopen(var));
        self.is_all_due = true;
        Step::Decided
    }
}
