//! Finds exactly the marks that all solutions share.
//!
//! Each edge needs either a solution that differs there or a proof that there is none. Solving a
//! whole loose draft is slow, so most of those solutions come from changing a known one in a small
//! window, and most of the proofs from the techniques or from one search that all edges share.

mod local_change;
mod walk;

pub(crate) use local_change::LocalChanges;

use crate::deduce::{Grader, Rung};
use crate::solve::{Answer, Effort, Survey};
use crate::window::{self, sides_of, widen};
use crate::{EdgeId, Loop, Mark, Position, Puzzle, Solver, Stopped};
use crate::{Stop, check_stop};
use walk::SolutionWalk;

/// One pass over the unsettled edges.
#[derive(Clone, Copy)]
enum Stage {
    /// Windows of so many rings of faces. Each serves the edges in this percentage at its middle.
    Windows { radius: u8, core: usize, work: u64 },
    /// The whole board, where alone an edge can be proved forced.
    Board(Effort),
}

/// Only the last can cost as much as the board is large, and few edges come to it.
const STAGES: [Stage; 11] = [
    Stage::Windows { radius: 5, core: 35, work: 1000 },
    Stage::Windows { radius: 7, core: 20, work: 3000 },
    Stage::Board(Effort { work: 3000, calm: 300 }),
    Stage::Windows { radius: 10, core: 15, work: 8000 },
    Stage::Board(Effort { work: 20_000, calm: 1000 }),
    Stage::Windows { radius: 14, core: 10, work: 30_000 },
    Stage::Windows { radius: 21, core: 10, work: 60_000 },
    Stage::Windows { radius: 32, core: 10, work: 60_000 },
    Stage::Board(Effort { work: 60_000, calm: 4000 }),
    Stage::Windows { radius: 64, core: 10, work: 100_000 },
    Stage::Board(Effort { work: 200_000, calm: 200_000 }),
];
/// In a wider window, trying to change many edges at once only makes the search wander.
const WIDEST_FOR_MANY_CHANGES: u8 = 7;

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
    let radii = vec![0; board.edge_count()];
    let mut finder = Finder { solver, puzzle, stop, walk, forced, radii };
    finder.propagate_counts(board.edges().collect());
    if first.edges().iter().all(|&line| finder.forced.mark(line).is_some()) {
        return Ok(first.every_mark(board));
    }
    let (mut nearby, mut whole) = (LocalChanges::new(board, &finder.walk.solution()), None);
    for stage in STAGES {
        match stage {
            _ if !board.edges().any(|edge| finder.is_unsettled(edge)) => break,
            Stage::Board(mut effort) => {
                // On a small board, a calm search soon has a whole solution.
                if 2 * board.edge_count() as u64 <= effort.work {
                    effort.calm = effort.work;
                }
                let whole = whole.get_or_insert_with(|| finder.survey_of_board(&mut nearby));
                finder.search_board(whole, effort)?;
            }
            Stage::Windows { radius, .. } if !window::is_worthwhile(board, radius.into()) => {}
            Stage::Windows { radius, core, work } => {
                finder.search_windows(&mut nearby, radius, core, Effort { work, calm: work })?;
            }
        }
    }
    for edge in board.edges() {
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
    /// By edge: the radius of the widest window in which it cannot change.
    radii: Vec<u8>,
}

impl Finder<'_> {
    fn is_unsettled(&self, edge: EdgeId) -> bool {
        self.forced.mark(edge).is_none() && !self.walk.has_changed(edge)
    }

    /// Tries to change each unsettled edge in one window that has it in its core.
    fn search_windows(
        &mut self,
        nearby: &mut LocalChanges,
        radius: u8,
        core: usize,
        effort: Effort,
    ) -> Result<(), Stopped> {
        let (board, mut survey) = (self.puzzle.board(), Survey::default());
        let mut is_tried: Vec<_> = self.radii.iter().map(|&it| it >= radius).collect();
        for centre in board.edges() {
            if is_tried[centre.index()] || !self.is_unsettled(centre) {
                continue;
            }
            let faces = widen(board, board.faces_beside(centre).to_vec(), usize::from(radius) - 1);
            let has_loop =
                nearby.survey(self.puzzle, &self.forced, sides_of(board, &faces), &mut survey);
            let core = &faces[..(faces.len() * core).div_ceil(100)];
            for &edge in core.iter().flat_map(|&face| board.sides(face)) {
                let is_due = !std::mem::replace(&mut is_tried[edge.index()], true)
                    && self.is_unsettled(edge);
                if is_due && has_loop && radius <= WIDEST_FOR_MANY_CHANGES {
                    survey.prefer_changes(|edge| !self.walk.has_changed(edge));
                }
                if is_due && (!has_loop || self.stays(&mut survey, edge, effort)?) {
                    self.radii[edge.index()] = radius;
                }
            }
        }
        Ok(())
    }

    /// Where most edges are forced, leaving them out saves more than colouring the faces does.
    fn survey_of_board(&self, nearby: &mut LocalChanges) -> Survey {
        let (board, mut survey) = (self.puzzle.board(), Survey::default());
        let is_tight =
            self.puzzle.is_plain() && 3 * self.forced.marks().count() > 2 * board.edge_count();
        if is_tight
            && nearby.survey(self.puzzle, &self.forced, board.edges().collect(), &mut survey)
        {
            return survey;
        }
        Survey::of_board(self.puzzle, &self.forced, &self.walk.marks)
    }

    /// Tries to change each unsettled edge, or to prove that it is forced.
    fn search_board(&mut self, whole: &mut Survey, effort: Effort) -> Result<(), Stopped> {
        for edge in self.puzzle.board().edges() {
            if self.is_unsettled(edge) && self.stays(whole, edge, effort)? {
                self.forced.set(edge, self.walk.marks.mark(edge));
            }
        }
        Ok(())
    }

    /// Whether it is soon proved that no solution in the survey changes an edge.
    fn stays(
        &mut self,
        survey: &mut Survey,
        edge: EdgeId,
        effort: Effort,
    ) -> Result<bool, Stopped> {
        check_stop(self.stop)?;
        let board = self.puzzle.board();
        let faces = board.faces_beside(edge).into_iter().filter(|&face| face < board.outside());
        let near = faces.flat_map(|face| board.sides(face)).copied();
        let answer = survey.find_change(edge, near, effort, self.stop, |it| self.walk.note(it))?;
        Ok(matches!(answer, Answer::None) && !self.walk.has_changed(edge))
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

    /// The boards are large enough for several sizes of window.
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
