//! Tells whether a puzzle with one solution can do without some of its clues.
//!
//! Any second solution must break one of the lost clues, so the search starts at their edges. A
//! second solution usually differs only nearby, so on an expert puzzle small windows are searched
//! first. Below that level, the whole board is as quick as a window.

use crate::check_stop;
use crate::solve::{Answer, with_budget};
use crate::window;
use crate::{EdgeId, FaceId, Loop, Position, Puzzle, Solver, Stop, Stopped};

/// The rings of faces in each window that is tried before the whole board.
const RADII: [usize; 3] = [5, 12, 18];

/// The only solution of a puzzle, in the forms that the tests of its clues need.
pub(crate) struct SpareTest<'a> {
    solver: Solver,
    only: &'a Loop,
    marks: Option<&'a Position>,
}

impl<'a> SpareTest<'a> {
    /// Windows are tried if there are `marks`: the solution's on every edge.
    pub fn new(only: &'a Loop, marks: Option<&'a Position>) -> Self {
        Self { solver: Solver::new(), only, marks }
    }

    /// Whether `thinner`, which had no other solution while the `lost` faces had numbers, still has none.
    /// Those numbers must be right for the solution.
    pub fn stays_unique(
        &mut self,
        thinner: &Puzzle,
        lost: &[FaceId],
        stop: &dyn Fn() -> bool,
    ) -> Result<bool, Stopped> {
        self.has_no_other(thinner, lost, &counted_edges(thinner, lost), stop)
    }

    /// As [`stays_unique`](Self::stays_unique), but gives up on the whole board after an effort.
    /// A window is searched only if it has one of the faces that have `changed` since it last was.
    pub fn find_other_within(
        &mut self,
        effort: usize,
        thinner: &Puzzle,
        lost: &[FaceId],
        changed: &[FaceId],
        stop: Stop,
    ) -> Result<Answer<Loop>, Stopped> {
        let (suspects, unmarked) = (counted_edges(thinner, lost), Position::default());
        if let Some(other) = self.find_nearby(thinner, lost, changed, &suspects, stop)? {
            return Ok(Answer::Found(other));
        }
        with_budget(effort, thinner, stop, |stop| {
            let lost = (lost, &suspects[..]);
            self.solver.find_second_solution(thinner, &unmarked, self.only, lost, stop)
        })
    }

    /// Whether `thinner` has no other solution. Any differs on one of the `suspects`, if there are
    /// any, and most likely near the `lost` faces. A lost sheep or wolf gives no suspects.
    pub fn has_no_other(
        &mut self,
        thinner: &Puzzle,
        lost: &[FaceId],
        suspects: &[EdgeId],
        stop: &dyn Fn() -> bool,
    ) -> Result<bool, Stopped> {
        let unmarked = &Position::default();
        Ok(self.find_nearby(thinner, lost, lost, suspects, stop)?.is_none()
            && self
                .solver
                .find_second_solution(thinner, unmarked, self.only, (lost, suspects), stop)?
                .is_none())
    }

    /// Opens ring after ring of faces round the lost ones.
    fn find_nearby(
        &mut self,
        thinner: &Puzzle,
        lost: &[FaceId],
        changed: &[FaceId],
        suspects: &[EdgeId],
        stop: Stop,
    ) -> Result<Option<Loop>, Stopped> {
        check_stop(stop)?;
        let (Some(marks), board) = (self.marks, thinner.board()) else { return Ok(None) };
        let (mut position, mut faces, mut opened) = (marks.clone(), lost.to_vec(), 0);
        let mut is_reached = vec![false; board.face_count()];
        lost.iter().for_each(|face| is_reached[face.index()] = true);
        for radius in
            (1..=RADII[RADII.len() - 1]).take_while(|&it| window::is_worthwhile(board, it))
        {
            for place in std::mem::replace(&mut opened, faces.len())..faces.len() {
                let face = faces[place];
                for &side in board.sides(face) {
                    position.set(side, None);
                    let next = board.beyond(side, face);
                    if is_reached
                        .get_mut(next.index())
                        .is_some_and(|it| !std::mem::replace(it, true))
                    {
                        faces.push(next);
                    }
                }
            }
            if RADII.contains(&radius)
                && changed.iter().any(|face| is_reached[face.index()])
                && let other @ Some(_) = self.solver.find_second_solution(
                    thinner,
                    &position,
                    self.only,
                    (lost, suspects),
                    stop,
                )?
            {
                return Ok(other);
            }
        }
        Ok(None)
    }
}

fn counted_edges(puzzle: &Puzzle, faces: &[FaceId]) -> Vec<EdgeId> {
    let measure = puzzle.rules().measure();
    faces.iter().flat_map(|&face| measure.edges(puzzle.board(), face)).collect()
}
