//! Judges a player's lines and crosses.
//!
//! [`check`] knows only the rules and shares no code with the solver, so each can test the other.
//!
//! ```
//! use takegaki_slitherlink::check::{Judgement, check};
//! use takegaki_slitherlink::{Board, Clue, Mark, Puzzle};
//!
//! let puzzle = Puzzle::new(Board::square(1, 1)?, vec![Clue::Count(3)])?;
//! let all_round = puzzle.board().edges().map(|edge| (edge, Mark::Line)).collect();
//! let report = check(&puzzle, &all_round);
//! assert_eq!(report.judgement(), Judgement::Wrong);
//! let reason = report.findings()[0].describe(&puzzle);
//! assert_eq!(reason, "The 3 in row 1, column 1 has 4 lines round it.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod against;
mod constraints;
mod finding;

pub use against::check_against_solution;
pub use finding::{Finding, edge_place};

use crate::{Board, EdgeId, Mark, Position, Puzzle};
use constraints::{Judge, Standing};

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The lines are one loop that meets every clue and every rule.
    Solved,
    /// No mistake shows, but the loop is not finished.
    Incomplete,
    /// Some mark has to be taken back.
    Wrong,
}

/// A judgement and its grounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    judgement: Judgement,
    findings: Vec<Finding>,
}

impl Report {
    /// How the position stands.
    pub fn judgement(&self) -> Judgement {
        self.judgement
    }

    /// The mistakes of a wrong position, or what an incomplete one lacks.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}

/// Judges a position by what can be seen, without solving the puzzle. Given edges that it leaves
/// unmarked count as drawn.
///
/// # Panics
/// If `position` marks an edge that the board does not have.
pub fn check(puzzle: &Puzzle, position: &Position) -> Report {
    let board = puzzle.board();
    let position = &puzzle.givens().marks().chain(position.marks()).collect::<Position>();
    let count = |edges: &[EdgeId], mark| {
        edges.iter().filter(|&&edge| position.mark(edge) == Some(mark)).count()
    };
    let (mut mistakes, mut loose) = (Vec::new(), Vec::new());

    let (mut loops, has_open_lines) = closed_loops(board, position);
    let is_one_loop = loops.len() == 1 && !has_open_lines;
    if loops.len() > 1 {
        mistakes.push(Finding::SeveralLoops { loops });
    } else if let Some(edges) = loops.pop().filter(|_| has_open_lines) {
        mistakes.push(Finding::ClosedEarly { edges });
    }

    let standing = Judge { puzzle, position, is_closed: is_one_loop }.standing();
    let Standing { mistakes: broken, unmet, unvisited } = standing;
    mistakes.extend(broken);

    for dot in board.dots() {
        let edges = board.edges_at(dot);
        match count(edges, Mark::Line) {
            0 | 2 => {}
            1 if count(edges, Mark::Cross) + 1 == edges.len() => {
                mistakes.push(Finding::DeadEnd { dot })
            }
            1 => loose.push(dot),
            lines => mistakes.push(Finding::Branch { dot, lines }),
        }
    }

    if !mistakes.is_empty() {
        return Report { judgement: Judgement::Wrong, findings: mistakes };
    }
    let lacks = [
        position.lines().next().is_none().then_some(Finding::NoLines),
        (!loose.is_empty()).then_some(Finding::LooseEnds { dots: loose }),
        (!unmet.is_empty()).then_some(Finding::UnmetClues { faces: unmet }),
        (!unvisited.is_empty()).then_some(Finding::UnvisitedDots { dots: unvisited }),
    ];
    let judgement = if is_one_loop { Judgement::Solved } else { Judgement::Incomplete };
    Report { judgement, findings: lacks.into_iter().flatten().collect() }
}

/// The connected groups of lines that are closed loops, longest first, and whether any other is left.
fn closed_loops(board: &Board, position: &Position) -> (Vec<Vec<EdgeId>>, bool) {
    let is_line = |edge: &EdgeId| position.mark(*edge) == Some(Mark::Line);
    let mut seen = vec![false; board.edge_count()];
    let (mut loops, mut has_open_lines) = (Vec::new(), false);
    for start in position.lines() {
        let (mut group, mut pending, mut is_closed) = (Vec::new(), vec![start], true);
        while let Some(edge) = pending.pop() {
            if std::mem::replace(&mut seen[edge.index()], true) {
                continue;
            }
            group.push(edge);
            for dot in board.ends(edge) {
                let lines = board.edges_at(dot).iter().copied().filter(is_line);
                is_closed &= lines.clone().count() == 2;
                pending.extend(lines.filter(|line| !seen[line.index()]));
            }
        }
        has_open_lines |= !is_closed;
        if is_closed && !group.is_empty() {
            group.sort_unstable();
            loops.push(group);
        }
    }
    loops.sort_by_key(|edges| std::cmp::Reverse(edges.len()));
    (loops, has_open_lines)
}
