//! Tries each value of each edge alone, and learns the opposite where that breaks a rule. What
//! follows from both values is learnt too.
//!
//! A search of a large board undoes its work far and wide at each mistake. Trials stay local, and
//! finish nearly all of a puzzle that was made for people, in time that grows with its area.

use super::Search;
use super::trail::{Lit, Reason};
use crate::{Stop, Stopped};

/// Another pass follows if the last one decided more than one in this many open variables.
const WORTHWHILE_SHARE: usize = 20;
const EDGES_PER_POLL: usize = 512;

impl Search {
    /// The solutions that it meets are reported by the next `run`. If they are many, it ends early.
    pub fn probe_edges(&mut self, stop: Stop) -> Result<(), Stopped> {
        self.backtrack(0);
        self.is_exhausted |= self.propagate().is_err();
        while !self.is_exhausted && !self.is_paused() {
            let proven = self.trail.len();
            self.probe_each_edge(stop)?;
            if WORTHWHILE_SHARE * (self.trail.len() - proven) <= self.phases.len() + 1 - proven {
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
        let mut if_line = Vec::new();
        for edge in 0..self.rules.edges.len() as u32 {
            if (edge as usize).is_multiple_of(EDGES_PER_POLL) && stop() {
                return Err(Stopped);
            }
            if_line.clear();
            for lit in [true, false].map(|value| Lit::new(edge, value)) {
                if self.is_paused() {
                    return Ok(());
                }
                let is_due = !has_survived[lit.index()] || !if_line.is_empty();
                if self.is_exhausted || !is_due || !self.trail.is_open(edge) {
                    continue;
                }
                let start = self.trail.len();
                self.choose(lit);
                if !self.propagate_without_conflict() {
                    self.resolve_conflict();
                } else {
                    self.trail.lits_from(start).for_each(|lit| has_survived[lit.index()] = true);
                    if lit.value() {
                        if_line.extend(self.trail.lits_from(start + 1));
                        self.backtrack(0);
                        continue;
                    }
                    if_line.retain(|&lit| self.trail.holds(lit));
                    self.backtrack(0);
                    if_line.iter().for_each(|&lit| self.trail.push(lit, Reason::CHOSEN));
                }
                self.is_exhausted = self.is_exhausted || self.propagate().is_err();
            }
        }
        Ok(())
    }
}
