//! Finds exactly the marks that all solutions share.
//!
//! Each edge needs either a solution that differs there or a proof that there is none. Solving a
//! whole loose draft is slow, so nearly all of both come from the techniques, or from one search
//! that all edges share and that looks only where a known solution has to change.

mod walk;

use crate::deduce::{Grader, Rung};
use crate::solve::{Answer, Survey};
use crate::{EdgeId, Loop, Mark, Position, Puzzle, Solver, Stopped};
use crate::{Stop, check_stop};
use walk::SolutionWalk;

/// The work allowed for an edge in each pass. A hard edge is often settled along with another.
const BUDGETS: [u64; 4] = [15_000, 50_000, 200_000, 1_000_000];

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
    let forced: Position = deduced.marks().chain(given.marks()).collect();
    let board = puzzle.board();
    let mut finder = Finder { solver, puzzle, stop, walk, forced };
    finder.propagate_counts(board.edges().collect());
    if first.edges().iter().all(|&line| finder.forced.mark(line).is_some()) {
        return Ok(first.every_mark(board));
    }
    let mut unsettled: Vec<_> = board.edges().filter(|&edge| finder.is_unsettled(edge)).collect();
    // What is learnt of one edge is of most use to its neighbours.
    board.sort_by_halving(&mut unsettled, |edge| {
        let [right, left] = board.faces_beside(edge);
        right.min(left)
    });
    let mut survey = Survey::new(puzzle, &finder.forced, &finder.walk.marks);
    for budget in BUDGETS {
        unsettled.iter().try_for_each(|&edge| finder.search(&mut survey, edge, budget))?;
    }
    for edge in unsettled {
        if finder.is_unsettled(edge) {
            finder.solve_for(edge)?;
        }
    }
    Ok(finder.forced)
}

struct Finder<'a> {
    solver: &'a mut Solver,
    puzzle: &'a Puzzle,
    stop: Stop<'a>,
    walk: SolutionWalk<'a>,
    forced: Position,
}

impl Finder<'_> {
    fn is_unsettled(&self, edge: EdgeId) -> bool {
        self.forced.mark(edge).is_none() && !self.walk.has_changed(edge)
    }

    /// Tries to change an edge, or to prove that it is forced.
    fn search(&mut self, survey: &mut Survey, edge: EdgeId, budget: u64) -> Result<(), Stopped> {
        if !self.is_unsettled(edge) {
            return Ok(());
        }
        check_stop(self.stop)?;
        let answer = survey.find_change(edge, budget, self.stop, |it| self.walk.note(it))?;
        if matches!(answer, Answer::None) && !self.walk.has_changed(edge) {
            self.forced.set(edge, self.walk.marks.mark(edge));
        }
        Ok(())
    }

    /// Settles an edge by all the solver's means.
    fn solve_for(&mut self, edge: EdgeId) -> Result<(), Stopped> {
        let (known, is_line) = (self.walk.solution(), self.walk.is_line(edge));
        let mut position = self.forced.clone();
        position.set(edge, Some(Mark::line_if(!is_line)));
        match self.solver.find_other_loop_from(self.puzzle, &position, &known, self.stop)? {
            Some(other) => self.walk.visit(&other),
            None => {
                self.forced.set(edge, Some(Mark::line_if(is_line)));
                self.propagate_counts(vec![edge]);
            }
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

#[cfg(test)]
mod tests {
    use takegaki_oracle::drafts::Drafter;

    use super::*;
    use crate::test_drafts::draft;
    use crate::{Tiling, Verdict};

    #[test]
    fn it_finds_the_marks_that_solving_afresh_for_each_edge_does() {
        let (mut beyond_techniques, mut solver, never) = (0, Solver::new(), &|| false);
        let boards = [("square", 15), ("square", 11), ("hexagonal", 11), ("cairo", 11)];
        for ((tiling, side), seed) in boards.repeat(4).into_iter().zip(0..) {
            let board = tiling.parse::<Tiling>().unwrap().board(side, side).unwrap();
            let mut drafter = Drafter::new(seed);
            let draft = draft(&board, 30 + 2 * seed as usize, seed);
            let Verdict::Multiple(first, second) = solver.solve(&draft) else { continue };
            let marks = first.every_mark(&board);
            let given: Position =
                marks.marks().filter(|_| seed % 3 == 0 && drafter.below(30) == 0).collect();
            let known = [&first, if given.is_empty() { &second } else { &first }];
            let mut expected = marks.clone();
            for edge in board.edges().filter(|&edge| given.mark(edge).is_none()) {
                let Some(mark) = expected.mark(edge) else { continue };
                let mut position = given.clone();
                position.set(edge, Some(Mark::line_if(mark == Mark::Cross)));
                let other = solver.find_loop(&draft, &position, never).unwrap();
                let changes = other.iter().flat_map(|other| other.difference(&first));
                changes.for_each(|edge| expected.set(edge, None));
            }
            let forced = forced_marks(&mut solver, &draft, &given, known, never).unwrap();
            assert_eq!(forced, expected, "{tiling}, seed {seed}");
            let deduced = Grader::up_to_rung(&draft, Rung::LAST_LOCAL).deduced();
            beyond_techniques += forced.marks().count() - deduced.marks().count();
        }
        assert!(beyond_techniques > 100, "{beyond_techniques}");
    }
}
