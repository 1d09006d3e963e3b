//! Finds solutions of a loosely clued draft by stitching many loops into one.
//!
//! Where clues are few, a search for the one loop wanders. But it is easy to meet the clues with
//! several loops, and easy to join two of those by a small change between them.

use std::ops::ControlFlow::{self, Break, Continue};

use super::goal::Goal;
use super::{Answer, Survey};
use crate::{EdgeId, Mark, Position, Puzzle, Stop, Stopped};

/// Most edges of a loose draft are easy to change, so a hard one is soon given up.
const CHANGE_BUDGET: u64 = 2000;

pub(super) struct Stitcher {
    pub survey: Survey,
    is_joined: bool,
    /// The edges that have not been tried for another solution.
    untried: Vec<EdgeId>,
}

impl Stitcher {
    /// Starts from lines that meet every clue and form closed loops.
    pub fn new(puzzle: &Puzzle, settled: &Position, lines: &[u32]) -> Self {
        let known = lines.iter().map(|&line| (EdgeId::new(line as usize), Mark::Line)).collect();
        let untried = puzzle.board().edges().filter(|&edge| settled.mark(edge).is_none()).collect();
        Self { survey: Survey::new(puzzle, settled, &known), is_joined: false, untried }
    }

    /// Works towards the goal until it has made no headway for about `budget`. Breaks if the goal is
    /// met, or there is no solution.
    pub fn work(
        &mut self,
        budget: u64,
        goal: &mut Goal,
        stop: Stop,
    ) -> Result<ControlFlow<()>, Stopped> {
        if !self.is_joined {
            match self.survey.find_loop(budget, stop)? {
                Answer::Found(()) => self.is_joined = true,
                Answer::None => return Ok(Break(())),
                Answer::OverBudget => return Ok(Continue(())),
            }
            _ = goal.add(self.survey.found().edges);
        }
        let limit = self.survey.work().saturating_add(budget);
        while !goal.is_met() && self.survey.work() < limit {
            let Some(edge) = self.untried.pop() else { break };
            if let Answer::Found(()) = self.survey.find_change(edge, CHANGE_BUDGET, stop, |_| ())? {
                _ = goal.add(self.survey.found().edges);
            }
        }
        Ok(if goal.is_met() { Break(()) } else { Continue(()) })
    }
}
