//! Looks for a second solution that differs from a known one only among a few edges.

use std::iter;

use super::budget::{Answer, suspects_budget};
use super::excerpt::Excerpt;
use super::survey::Survey;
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

    /// Loads the changes that the gap allows.
    pub fn survey(&mut self, puzzle: &Puzzle, gap: &Gap, known: &Position, survey: &mut Survey) {
        self.open(puzzle, gap, known);
        survey.load(&self.excerpt.problem, known);
    }

    fn open(&mut self, puzzle: &Puzzle, gap: &Gap, known: &Position) {
        let is_line = |edge| known.mark(edge) == Some(Mark::Line);
        self.excerpt.open(puzzle, gap.edges.iter().copied(), is_line);
        self.excerpt.link(|dot| (gap.mate)(dot).map(iter::once));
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
        self.open(puzzle, gap, known);
        let budget = suspects_budget(gap.edges.len());
        Ok(match self.excerpt.find(is_line, &wanted, budget, stop, |_| true)? {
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
