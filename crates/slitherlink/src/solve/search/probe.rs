//! Tries each value of each edge alone, and learns the opposite where that breaks a rule.
//!
//! A search of a large board undoes its work far and wide at each mistake. Trials stay local, and
//! finish nearly all of a puzzle that was made for people, in time that grows with its area.

use super::Search;
use super::trail::Lit;
use crate::{Stop, Stopped};

/// Another pass follows if the last one decided more than one in this many open variables.
const WORTHWHILE_SHARE: usize = 20;
const TRIALS_PER_POLL: usize = 1024;

impl Search {
    /// The solutions that it meets are reported by the next `run`.
    pub fn probe_edges(&mut self, stop: Stop) -> Result<(), Stopped> {
        self.backtrack(0);
        self.is_exhausted |= self.propagate().is_err();
        while !self.is_exhausted {
            let proven = self.trail.lits.len();
            self.probe_each_edge(stop)?;
            if WORTHWHILE_SHARE * (self.trail.lits.len() - proven) <= self.phases.len() - proven {
                break;
            }
        }
        Ok(())
    }

    /// As [`probe_edges`](Self::probe_edges), with one pass.
    pub fn probe_once(&mut self, stop: Stop) -> Result<(), Stopped> {
        self.backtrack(0);
        self.is_exhausted |= self.propagate().is_err();
        self.probe_each_edge(stop)
    }

    fn probe_each_edge(&mut self, stop: Stop) -> Result<(), Stopped> {
        // A literal that was forced in a trial with no conflict needs no trial of its own.
        let mut has_survived = vec![false; 2 * self.phases.len()];
        let edges = 0..self.rules.edges.len() as u32;
        for lit in edges.flat_map(|edge| [true, false].map(|value| Lit::new(edge, value))) {
            if lit.index().is_multiple_of(TRIALS_PER_POLL) && stop() {
                return Err(Stopped);
            }
            if self.is_exhausted || has_survived[lit.index()] || !self.trail.is_open(lit.var()) {
                continue;
            }
            let start = self.trail.lits.len();
            self.choose(lit);
            if self.propagate_without_conflict() {
                self.trail.lits[start..].iter().for_each(|lit| has_survived[lit.index()] = true);
                self.backtrack(0);
            } else {
                self.resolve_conflict();
                self.is_exhausted = self.is_exhausted || self.propagate().is_err();
            }
        }
        Ok(())
    }
}
