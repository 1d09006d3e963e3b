//! Supposes that a corner has one of its pairs, and rules the pair out if that leaves nothing to find.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Corners;
use super::network::Corner;
use super::ring::corners_with;
use crate::solve::goal::Goal;
use crate::{Stop, Stopped, check_stop};

const DOTS_PER_POLL: usize = 1024;

impl Corners {
    /// Tries the corners that have at most `most_pairs` left, until that stalls. Breaks if the goal
    /// is met, or there are no more solutions.
    pub fn try_pairs(
        &mut self,
        most_pairs: u64,
        goal: &mut Goal,
        stop: Stop,
    ) -> Result<ControlFlow<()>, Stopped> {
        self.due.clear();
        for (hub, dot) in self.network.hubs[..self.ends.0.len()].iter_mut().zip(0..) {
            hub.is_due = corners_with(hub.pairs, 2, most_pairs) & !hub.tried != 0;
            self.due.extend(hub.is_due.then_some(dot));
        }
        let mut visits = 0_usize;
        while let Some(dot) = self.due.pop_front() {
            visits += 1;
            if visits.is_multiple_of(DOTS_PER_POLL) {
                check_stop(stop)?;
            }
            if self.try_dot(dot as usize, most_pairs, goal).is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    fn try_dot(&mut self, dot: usize, most_pairs: u64, goal: &mut Goal) -> ControlFlow<()> {
        loop {
            let hub = &mut self.network.hubs[dot];
            let untried = corners_with(hub.pairs, 2, most_pairs) & !hub.tried;
            if untried == 0 {
                hub.is_due = false;
                return Continue(());
            }
            let bit = untried.trailing_zeros() as usize;
            let (corner, pair) = (Corner::new(dot, bit / 4), 1 << (bit % 4));
            self.rule_out(corner, 15 ^ pair);
            let is_exhausted = self.follow(goal).is_break();
            self.undo(is_exhausted);
            if goal.is_met() {
                return Break(());
            } else if is_exhausted {
                self.rule_out(corner, pair);
                self.follow(goal)?;
                self.forget_trials();
                self.keep();
            }
        }
    }

    /// Makes the dots that have changed due for new trials.
    fn forget_trials(&mut self) {
        for &(dot, _) in &self.changes[..self.changed] {
            let hub = &mut self.network.hubs[dot as usize];
            hub.tried = 0;
            if (dot as usize) < self.ends.0.len() && !std::mem::replace(&mut hub.is_due, true) {
                self.due.push_back(dot);
            }
        }
    }

    /// Makes the changes so far permanent.
    pub(super) fn keep(&mut self) {
        self.joins.clear();
        (self.changed, self.followed, self.kept_paths) = (0, 0, self.paths);
    }

    /// Takes back the changes of a trial, which `has_failed` or else came to rest. The pairs that
    /// such a one has forced need no trial of their own: each would force no more than it did.
    fn undo(&mut self, has_failed: bool) {
        let survivors = if has_failed { 0 } else { u64::MAX };
        for &(hub, before) in self.changes[..self.changed].iter().rev() {
            let hub = &mut self.network.hubs[hub as usize];
            hub.tried |= corners_with(hub.pairs, 1, 1) & survivors;
            (hub.pairs, hub.settled) = (before, before);
        }
        for (corner, join) in self.joins.drain(..).rev() {
            self.network.hubs[corner.hub()].unjoined |= 1 << corner.shift();
            self.ends.undo(join);
        }
        (self.changed, self.followed, self.paths) = (0, 0, self.kept_paths);
    }
}
