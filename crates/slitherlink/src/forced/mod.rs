//! Finds exactly the marks that all solutions share.
//!
//! Each edge needs either a solution that differs there or a proof that there is none. Solving a
//! whole loose draft is slow, so most of those solutions come from changing a known one in a small
//! window, and most of the proofs from the techniques and from counting on what has been proved.

mod local_change;
mod walk;

pub(crate) use local_change::LocalChanges;

use crate::Stop;
use crate::deduce::{Grader, Rung};
use crate::solve::{Answer, with_budget};
use crate::window::{self, window};
use crate::{EdgeId, Loop, Mark, Position, Puzzle, Solver, Stopped};
use walk::SolutionWalk;

/// The searches to try in turn for a solution that differs on an edge. Each has the radius of its
/// window, or `None` for the whole board, and its effort.
const ATTEMPTS: [(Option<usize>, usize); 6] =
    [(None, 0), (Some(4), 10), (Some(7), 12), (Some(11), 30), (Some(20), 60), (None, usize::MAX)];

/// The marks of all the solutions that keep `given`, as the two loops do. They may be the same loop.
pub(crate) fn forced_marks(
    solver: &mut Solver,
    puzzle: &Puzzle,
    given: &Position,
    [first, second]: [&Loop; 2],
    stop: Stop,
) -> Result<Position, Stopped> {
    let mut walk = SolutionWalk::new(puzzle, given, first);
    walk.visit(second);
    let deduced = Grader::up_to_rung(puzzle, Rung::LAST_LOCAL).deduced();
    let forced = deduced.marks().chain(given.marks()).collect();
    let nearby = LocalChanges::new(puzzle.board(), first);
    let mut finder = Finder { solver, puzzle, stop, nearby, walk, forced };
    finder.propagate_counts(puzzle.board().edges().collect());
    for edge in puzzle.board().edges() {
        if finder.forced.mark(edge).is_none() && !finder.walk.has_changed(edge) {
            finder.settle(edge)?;
        }
    }
    Ok(finder.forced)
}

struct Finder<'a> {
    solver: &'a mut Solver,
    puzzle: &'a Puzzle,
    stop: Stop<'a>,
    nearby: LocalChanges,
    walk: SolutionWalk<'a>,
    forced: Position,
}

impl Finder<'_> {
    fn settle(&mut self, edge: EdgeId) -> Result<(), Stopped> {
        let board = self.puzzle.board();
        let centre = board.faces_beside(edge).to_vec();
        let near = self.nearby.find_change(
            self.puzzle,
            &self.forced,
            centre.clone(),
            &[edge],
            self.stop,
        )?;
        if let Answer::Found(changes) = near {
            self.walk.note(&changes);
            return Ok(());
        }
        let (known, is_line) = (self.walk.solution(), self.walk.is_line(edge));
        for (radius, effort) in ATTEMPTS {
            if radius.is_some_and(|radius| !window::is_worthwhile(board, radius)) {
                continue;
            }
            let mut position = match radius {
                Some(radius) => {
                    window(board, &self.walk.marks, &self.forced, centre.clone(), radius)
                }
                None => self.forced.clone(),
            };
            position.set(edge, Some(Mark::line_if(!is_line)));
            let ask =
                |stop: Stop| self.solver.find_other_loop_from(self.puzzle, &position, &known, stop);
            match with_budget(effort, self.puzzle, self.stop, ask)? {
                Answer::Found(other) => self.walk.visit(&other),
                Answer::None if radius.is_none() => {
                    self.forced.set(edge, Some(Mark::line_if(is_line)));
                    self.propagate_counts(vec![edge]);
                }
                Answer::None | Answer::OverBudget => continue,
            }
            break;
        }
        Ok(())
    }

    /// Proves what follows by counting lines at the dots and clues of these edges, and so on.
    fn propagate_counts(&mut self, mut pending: Vec<EdgeId>) {
        let board = self.puzzle.board();
        let counts_sides = self.puzzle.rules().of_numbers().is_none();
        while let Some(edge) = pending.pop() {
            let at_dots = board.ends(edge).map(|dot| (board.edges_at(dot), None));
            let round_clues = board.faces_beside(edge).into_iter().filter_map(|face| {
                let count = self.puzzle.clue(face).count().filter(|_| counts_sides);
                count.map(|count| (board.sides(face), Some(usize::from(count))))
            });
            for (edges, clue) in at_dots.into_iter().chain(round_clues) {
                let marked =
                    |wanted| edges.iter().filter(|&&e| self.forced.mark(e) == wanted).count();
                let (lines, open) = (marked(Some(Mark::Line)), marked(None));
                let is_decided = match clue {
                    Some(clue) => lines == clue || lines + open == clue,
                    None => lines == 2 || open == 1,
                };
                for &edge in edges.iter().filter(|_| is_decided) {
                    if self.forced.mark(edge).is_none() {
                        self.forced.set(edge, self.walk.marks.mark(edge));
                        pending.push(edge);
                    }
                }
            }
        }
    }
}
