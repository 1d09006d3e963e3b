//! Searches under one supposed mark. What is learnt holds without it, and so serves later questions.

use std::ops::ControlFlow;

use super::Search;
use super::trail::Lit;
use crate::solve::{Answer, Effort};
use crate::{Stop, Stopped, check_stop};

impl Search {
    /// As [`run`](Self::run), from the root, among the solutions in which an edge has this value. It
    /// may report others too. `Found` means that `report` has broken off, and `None` that all those
    /// solutions have been reported, now or before.
    pub fn run_supposing(
        &mut self,
        (edge, is_line): (usize, bool),
        effort: Effort,
        stop: Stop,
        report: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<Answer<()>, Stopped> {
        let (lit, limit) = (Lit::new(edge as u32, is_line), self.work.saturating_add(effort.work));
        let mut calm_since = self.work;
        self.backtrack(0);
        loop {
            let is_at_root = self.trail.level() == 0;
            if is_at_root {
                self.is_exhausted = self.is_exhausted || self.propagate().is_err();
            }
            let is_refuted = self.is_exhausted || is_at_root && self.trail.holds(!lit);
            if is_refuted {
            } else if is_at_root && self.trail.is_open(lit.var()) {
                self.choose(lit);
            } else if !self.step() {
                self.resolve_conflict();
                calm_since = self.work;
                if self.conflicts.is_multiple_of(16) {
                    check_stop(stop)?;
                }
            }
            let mut is_found = false;
            while let Some(lines) = self.rules.solutions.pop() {
                is_found |= report(&lines).is_break();
            }
            match () {
                _ if is_found => return Ok(Answer::Found(())),
                _ if is_refuted => return Ok(Answer::None),
                _ if self.work > limit || self.work - calm_since > effort.calm => {
                    return Ok(Answer::OverBudget);
                }
                _ => {}
            }
        }
    }
}
