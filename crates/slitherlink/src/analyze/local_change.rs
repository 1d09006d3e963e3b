//! Changes a solution near one place, in time that does not depend on the size of the board.

use crate::check_stop;
use crate::solve::{Answer, Gap, GapSolver};
use crate::window::sides_within;
use crate::{Board, DotId, EdgeId, FaceId, Loop, Mark, Position, Puzzle, Stop, Stopped};

/// The rings of faces that may change.
const RADIUS: usize = 4;

pub(super) struct LocalChanges {
    marks: Position,
    /// For each dot on the loop, its place along it and the line that leads on.
    tour: Vec<Option<(usize, EdgeId)>>,
    /// For each dot, how many of its lines are free to change. Between questions, none is.
    freed: Vec<u8>,
    solver: GapSolver,
}

impl LocalChanges {
    pub fn new(board: &Board, solution: &Loop) -> Self {
        let (marks, mut tour) = (solution.every_mark(board), vec![None; board.dot_count()]);
        let mut line = solution.edges()[0];
        let mut dot = board.ends(line)[0];
        for place in 0..solution.edges().len() {
            tour[dot.index()] = Some((place, line));
            dot = board.ends(line).into_iter().find(|&end| end != dot).expect("it has two ends");
            let is_next = |&&next: &&EdgeId| next != line && marks.mark(next) == Some(Mark::Line);
            line = *board.edges_at(dot).iter().find(is_next).expect("a loop goes on");
        }
        Self { marks, tour, freed: vec![0; board.dot_count()], solver: GapSolver::new(board) }
    }

    /// Looks round `centre` for a change on one of the `suspects` that keeps the `forced` marks, and
    /// gives all the edges that change.
    pub fn find_change(
        &mut self,
        puzzle: &Puzzle,
        forced: &Position,
        centre: Vec<FaceId>,
        suspects: &[EdgeId],
        stop: Stop,
    ) -> Result<Answer<Vec<EdgeId>>, Stopped> {
        check_stop(stop)?;
        let board = puzzle.board();
        let mut free = sides_within(board, centre, RADIUS);
        free.retain(|&edge| forced.mark(edge).is_none());
        let is_line = |&edge: &EdgeId| self.marks.mark(edge) == Some(Mark::Line);
        let free_lines = || free.iter().filter(|it| is_line(it)).flat_map(|&edge| board.ends(edge));
        if free_lines().next().is_none() {
            return Ok(Answer::None);
        }
        free_lines().for_each(|dot| self.freed[dot.index()] += 1);
        let staying =
            |dot: DotId| self.tour[dot.index()].map_or(0, |_| 2 - self.freed[dot.index()]);
        let is_open = |&edge: &EdgeId| board.ends(edge).into_iter().all(|dot| staying(dot) < 2);
        let edges: Vec<_> = free.iter().copied().filter(is_open).collect();

        // Each path that stays runs from one end to the next along the loop.
        let mut ends: Vec<_> = free_lines().filter(|&dot| staying(dot) == 1).collect();
        ends.sort_unstable_by_key(|dot| self.tour[dot.index()]);
        let mate = |dot: DotId| {
            let step = self.tour[dot.index()].filter(|_| staying(dot) == 1)?;
            let at = ends.binary_search_by_key(&Some(step), |end| self.tour[end.index()]).ok()?;
            let stays = free.binary_search(&step.1).is_err();
            Some(ends[(at + if stays { 1 } else { ends.len() - 1 }) % ends.len()])
        };
        let gap = Gap { edges: &edges, mate: &mate };
        let result = self.solver.find_change(puzzle, &gap, &self.marks, suspects, stop);
        free_lines().for_each(|dot| self.freed[dot.index()] = 0);
        result
    }
}

#[cfg(test)]
mod tests {
    use takegaki_oracle::drafts::Drafter;

    use super::*;
    use crate::generate::{Generator, Look, Request};
    use crate::window::window;
    use crate::{Clue, Solver, Tiling};

    #[test]
    fn it_finds_a_change_just_where_the_solver_does_on_the_whole_board() {
        let mut met = [0; 2];
        for (tiling, seed) in Tiling::all().chain([Tiling::SQUARE; 4]).zip(0..) {
            let board = tiling.board(10, 10).unwrap();
            let request = Request { look: Look::Scatter, ..Request::default() };
            let mut generator = Generator::new(board.clone(), &request).unwrap();
            let made = generator.generate(seed, 1, &|| false).unwrap();
            let (mut draft, mut drafter) = (made.puzzle, Drafter::new(seed));
            for face in board.faces().filter(|_| drafter.below(3) == 0) {
                draft.set_clue(face, Clue::Blank).unwrap();
            }
            let mut nearby = LocalChanges::new(&board, &made.solution);
            let marks = made.solution.every_mark(&board);
            let forced: Position = marks.marks().filter(|_| drafter.below(20) == 0).collect();
            for edge in board.edges().step_by(7).filter(|&edge| forced.mark(edge).is_none()) {
                let centre = board.faces_beside(edge).to_vec();
                let mut position = window(&board, &marks, &forced, centre.clone(), RADIUS);
                position.set(edge, Some(Mark::line_if(!made.solution.contains(edge))));
                let solve =
                    |position| Solver::new().find_loop(&draft, position, &|| false).unwrap();
                match nearby.find_change(&draft, &forced, centre, &[edge], &|| false).unwrap() {
                    Answer::Found(changes) => {
                        let is_line =
                            |edge| made.solution.contains(edge) != changes.contains(&edge);
                        let other: Position =
                            board.edges().map(|e| (e, Mark::line_if(is_line(e)))).collect();
                        assert!(
                            position.marks().all(|(edge, mark)| other.mark(edge) == Some(mark))
                        );
                        assert!(solve(&other).is_some(), "{tiling}, seed {seed}, {edge:?}");
                        met[0] += 1;
                    }
                    Answer::None => {
                        assert_eq!(solve(&position), None, "{tiling}, seed {seed}, {edge:?}");
                        met[1] += 1;
                    }
                    Answer::OverBudget => {}
                }
            }
        }
        assert!(met.iter().all(|&count| count > 100), "{met:?}");
    }
}
