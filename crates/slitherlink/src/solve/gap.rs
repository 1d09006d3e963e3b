//! Looks for a second solution that differs from a known one only among a few edges.

use std::iter;

use super::budget::{Answer, suspects_budget};
use super::excerpt::Excerpt;
use crate::{Board, DotId, EdgeId, Mark, Position, Puzzle, Stop, Stopped};

/// The edges that may change. No dot of theirs has two lines that stay, and no loop stays.
pub(crate) struct Gap<'a> {
    /// In rising order.
    pub edges: &'a [EdgeId],
    /// The other end of the path of staying lines that ends at a dot, if one does.
    pub mate: &'a dyn Fn(DotId) -> Option<DotId>,
}

pub(crate) struct GapSolver {
    excerpt: Excerpt,
}

impl GapSolver {
    pub fn new(board: &Board) -> Self {
        Self { excerpt: Excerpt::new(board.graph()) }
    }

    /// Looks briefly for a solution that differs from the `known` one on one of the `suspects`, and
    /// gives all the edges where it differs.
    pub fn find_change(
        &mut self,
        puzzle: &Puzzle,
        gap: &Gap,
        known: &Position,
        suspects: &[EdgeId],
        stop: Stop,
    ) -> Result<Answer<Vec<EdgeId>>, Stopped> {
        let is_line = |edge| known.mark(edge) == Some(Mark::Line);
        let change = |&edge| Some((gap.edges.binary_search(&edge).ok()?, !is_line(edge)));
        let wanted: Vec<_> = suspects.iter().filter_map(change).collect();
        if wanted.is_empty() {
            return Ok(Answer::None);
        }
        self.excerpt.open(puzzle, gap.edges.iter().copied(), is_line);
        self.excerpt.link(gap.mate);
        let budget = suspects_budget(gap.edges.len());
        Ok(match self.excerpt.find(is_line, &wanted, budget, stop)? {
            Answer::Found(lines) => {
                let mut differs: Vec<_> = gap.edges.iter().map(|&edge| is_line(edge)).collect();
                lines.iter().for_each(|&line| differs[line as usize] ^= true);
                Answer::Found(
                    iter::zip(gap.edges, differs).filter(|it| it.1).map(|it| *it.0).collect(),
                )
            }
            Answer::None => Answer::None,
            Answer::OverBudget => Answer::OverBudget,
        })
    }
}
