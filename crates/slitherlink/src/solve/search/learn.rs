//! Turns a conflict into a clause, cut at the first unique implication point.
//!
//! Literals are known here by their places on the trail, so a set of them is sorted for free.

use super::bits::Bits;
use super::clauses::Clauses;
use super::rules::Rules;
use super::trail::{Cause, Lit, NOWHERE, Reason, Trail};

/// What the analysis reads.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub trail: &'a Trail,
    pub rules: &'a Rules,
    pub clauses: &'a Clauses,
}

impl Evidence<'_> {
    /// Gives `cause` the places from which `reason` forced the literal at `place`, or that broke it
    /// if that is [`NOWHERE`]. Place 0 may come too.
    #[inline(always)]
    pub fn explain(self, reason: Reason, place: u32, mut cause: impl FnMut(u32)) {
        let Self { trail, rules, clauses } = self;
        match reason.cause() {
            Cause::Tally(tally, rests_on) => {
                rules.tallies.explain((tally, rests_on), place, trail, cause);
            }
            Cause::Clause(clause) => {
                let others = &clauses.lits(clause)[usize::from(place != NOWHERE)..];
                others.iter().for_each(|&lit| cause(trail.place(!lit)));
            }
            Cause::Closure(edge) => {
                let lines = rules.path_closed_by(edge).chain((place == NOWHERE).then_some(edge));
                lines.for_each(|line| cause(trail.place(Lit::new(line, true))));
            }
            Cause::Choice => unreachable!("a choice has no cause"),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Learner {
    /// The places of literals that cannot all hold; the input of `learn`.
    pub conflict: Vec<u32>,
    /// The learnt clause, from its latest literal to its earliest. It forces the first.
    pub clause: Vec<Lit>,
    /// The variables that took part, from the latest on the trail to the earliest.
    pub involved: Vec<u32>,
    /// The places that are in the clause, resolved on, or implied by those that are.
    covered: Bits,
    uncovered: Bits,
    /// The clause's places below the conflict's level.
    earlier: Vec<u32>,
    /// The level of each place, noted when it is propagated.
    pub levels: Vec<u32>,
}

impl Learner {
    pub fn reset(&mut self, vars: usize) {
        self.covered.reset(vars + 1);
        self.uncovered.reset(vars + 1);
        self.levels.resize(vars + 1, 0);
    }

    /// Learns from `conflict`, which must reach the trail's level. A literal is dropped if tracing
    /// it back by `depth` steps shows that the others imply it. Returns the clause's glue.
    pub fn learn(&mut self, evidence: Evidence, depth: u32) -> u32 {
        let (trail, covered) = (evidence.trail, &mut self.covered);
        let (root_end, top) = (trail.level_starts[0], trail.len() as u32);
        let level_start = trail.level_starts[trail.level() as usize - 1];
        self.involved.clear();
        self.conflict.drain(..).for_each(|place| covered.insert(place));
        let mut place = top + 1;
        let forced = loop {
            place = covered.greatest_up_to(place - 1);
            let (lit, reason) = trail.step(place);
            self.involved.push(lit.var());
            if covered.greatest_up_to(place - 1) < level_start {
                break !lit;
            }
            evidence.explain(reason, place, |cause| covered.insert(cause));
        };

        self.earlier.clear();
        let mut level_bits = 0_u64;
        place = covered.greatest_up_to(level_start - 1);
        while place >= root_end {
            self.earlier.push(place);
            self.involved.push(trail.step(place).0.var());
            level_bits |= 1 << (self.levels[place as usize] % 64);
            place = covered.greatest_up_to(place - 1);
        }
        self.clause.clear();
        self.clause.push(forced);
        let (mut glue, mut last_level) = (1, 0);
        for index in 0..self.earlier.len() {
            let place = self.earlier[index];
            if depth == 0 || !self.is_implied(place, evidence, level_bits, depth) {
                self.clause.push(!trail.step(place).0);
                let level = self.levels[place as usize];
                glue += u32::from(std::mem::replace(&mut last_level, level) != level);
            }
        }
        self.covered.clear_about(root_end, top);
        self.uncovered.clear_about(root_end, top);
        glue
    }

    /// Whether everything that forced a literal is covered by the clause, whose levels, modulo 64,
    /// are in `level_bits`.
    fn is_implied(&mut self, place: u32, evidence: Evidence, level_bits: u64, depth: u32) -> bool {
        let (reason, root_end) = (evidence.trail.step(place).1, evidence.trail.level_starts[0]);
        if reason == Reason::CHOSEN {
            return false;
        }
        let start = self.conflict.len();
        evidence.explain(reason, place, |cause| {
            // Pushing and taking back is quicker than a branch that cannot be predicted.
            let is_new = (cause >= root_end) & !self.covered.contains(cause);
            let length = self.conflict.len() + usize::from(is_new);
            self.conflict.push(cause);
            self.conflict.truncate(length);
        });
        let is_implied = (start..self.conflict.len()).all(|index| {
            let cause = self.conflict[index];
            let may_be = (depth > 1)
                & (level_bits >> (self.levels[cause as usize] % 64) & 1 == 1)
                & !self.uncovered.contains(cause);
            let is_covered = may_be && self.is_implied(cause, evidence, level_bits, depth - 1);
            if is_covered { &mut self.covered } else { &mut self.uncovered }.insert(cause);
            is_covered
        });
        self.conflict.truncate(start);
        is_implied
    }
}
