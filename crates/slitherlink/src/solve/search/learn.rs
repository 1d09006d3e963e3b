//! Turns a conflict into a clause, cut at the first unique implication point.

use super::clauses::Clauses;
use super::rules::Rules;
use super::trail::{Lit, Reason, Trail};

/// How far back a literal is traced to show that the clause can do without it.
const TRACE_DEPTH: u32 = 8;

/// What the analysis reads.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub trail: &'a Trail,
    pub rules: &'a Rules,
    pub clauses: &'a Clauses,
}

impl Evidence<'_> {
    /// Appends the literals from which `reason` forced `forced`, or, given `None`, that broke it.
    #[inline]
    pub fn explain(self, reason: Reason, forced: Option<Lit>, out: &mut Vec<Lit>) {
        match reason {
            Reason::Clause(clause) => {
                let others = self.clauses.lits(clause).iter().filter(|&&lit| Some(lit) != forced);
                out.extend(others.map(|&lit| !lit));
            }
            Reason::Sum(sum) => {
                let variant = self.rules.variant.as_ref().expect("only a variant has sums");
                variant.explain(sum, forced, self.trail, out);
            }
            rule => self.rules.explain(rule, forced, self.trail, out),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Note {
    Unseen,
    /// In the clause, resolved on, or implied by those that are.
    Covered,
    Uncovered,
}

#[derive(Debug, Default)]
pub(super) struct Learner {
    /// Literals that hold and cannot all hold; the input of `learn`.
    pub conflict: Vec<Lit>,
    /// The learnt clause: first the literal that it forces, then one of the highest level left.
    pub clause: Vec<Lit>,
    /// The variables that took part.
    pub involved: Vec<u32>,
    notes: Vec<Note>,
    traced: Vec<u32>,
    levels: Vec<u32>,
}

impl Learner {
    pub fn reset(&mut self, vars: usize) {
        self.notes.resize(vars, Note::Unseen);
    }

    /// Learns from `conflict`, which must reach the trail's level. Returns the clause's glue.
    pub fn learn(&mut self, evidence: Evidence, shortens: bool) -> u32 {
        let trail = evidence.trail;
        self.involved.clear();
        self.clause.clear();
        self.clause.push(Lit::default());
        let (mut pending, mut place) = (0, trail.lits.len());
        loop {
            for lit in self.conflict.drain(..) {
                let (note, level) =
                    (&mut self.notes[lit.var() as usize], trail.origin(lit.var()).level);
                if *note == Note::Unseen && level > 0 {
                    *note = Note::Covered;
                    self.involved.push(lit.var());
                    if level == trail.level() {
                        pending += 1;
                    } else {
                        self.clause.push(!lit);
                    }
                }
            }
            let is_covered = |lit: &Lit| self.notes[lit.var() as usize] == Note::Covered;
            place = trail.lits[..place].iter().rposition(is_covered).expect("a literal is pending");
            let latest = trail.lits[place];
            pending -= 1;
            if pending == 0 {
                self.clause[0] = !latest;
                break;
            }
            evidence.explain(trail.origin(latest.var()).reason, Some(latest), &mut self.conflict);
        }
        self.shorten(evidence, if shortens { TRACE_DEPTH } else { 0 });
        for &var in self.involved.iter().chain(&self.traced) {
            self.notes[var as usize] = Note::Unseen;
        }
        self.traced.clear();

        let level = |lit: Lit| trail.origin(lit.var()).level;
        if let Some(highest) = (1..self.clause.len()).max_by_key(|&place| level(self.clause[place]))
        {
            self.clause.swap(1, highest);
        }
        self.levels.len() as u32 + 1
    }

    /// Drops the literals that the others imply.
    fn shorten(&mut self, evidence: Evidence, depth: u32) {
        self.levels.clear();
        self.levels
            .extend(self.clause[1..].iter().map(|lit| evidence.trail.origin(lit.var()).level));
        self.levels.sort_unstable();
        self.levels.dedup();
        let mut clause = std::mem::take(&mut self.clause);
        let forced = clause[0];
        clause.retain(|&lit| lit == forced || !self.is_implied(!lit, evidence, depth));
        self.clause = clause;
    }

    /// Whether everything that forced `lit` is covered by the clause.
    fn is_implied(&mut self, lit: Lit, evidence: Evidence, depth: u32) -> bool {
        let reason = evidence.trail.origin(lit.var()).reason;
        if reason == Reason::Chosen || depth == 0 {
            return false;
        }
        let start = self.conflict.len();
        evidence.explain(reason, Some(lit), &mut self.conflict);
        let is_implied = (start..self.conflict.len()).all(|place| {
            let cause = self.conflict[place];
            let (var, level) = (cause.var() as usize, evidence.trail.origin(cause.var()).level);
            if level > 0 && self.notes[var] == Note::Unseen {
                let is_covered = self.levels.binary_search(&level).is_ok()
                    && self.is_implied(cause, evidence, depth - 1);
                self.notes[var] = if is_covered { Note::Covered } else { Note::Uncovered };
                self.traced.push(cause.var());
            }
            level == 0 || self.notes[var] == Note::Covered
        });
        self.conflict.truncate(start);
        is_implied
    }
}
