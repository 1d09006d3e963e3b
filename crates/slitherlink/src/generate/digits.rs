//! Steers the loop so that it meets the digits that a setter has fixed.
//!
//! Flipping a face changes the counts of all its neighbours, so flips alone seldom reach a group
//! of digits, and cannot move the loop between them. The solver redraws the loop there instead.

use super::GenerateError;
use super::attempt::Attempt;
use super::outline::Outline;
use crate::analyze::minimal_conflict;
use crate::solve::{Answer, with_budget};
use crate::window::{widen, window};
use crate::{EdgeId, FaceId, Loop, Mark, Position, Puzzle, Stopped};

/// The solver's budgets for a part of the board, and for all of it.
const LOCAL_EFFORT: usize = 8;
const WHOLE_EFFORT: usize = 4096;
/// A change frees the faces up to one of these numbers of steps from where it starts.
const RADII: [usize; 6] = [1, 2, 2, 3, 4, 8];
const MOST_RANDOM_MARKS: usize = 3;

impl Attempt<'_> {
    /// Makes a loop meet the digits, by redrawing ever more of it round those that it breaks.
    pub fn fit(&mut self, outline: &mut Outline, digits: &Puzzle) -> Result<(), GenerateError> {
        let board = digits.board();
        let mut free: Vec<_> = outline.broken(digits).collect();
        let mut radius = 1;
        while outline.broken(digits).next().is_some() {
            self.spend(1)?;
            let before = free.len();
            free = widen(board, free, radius);
            radius *= 2;
            if free.len() == before {
                free = board.faces().collect();
            }
            let is_whole = free.len() == board.face_count();
            let effort = if is_whole { WHOLE_EFFORT } else { LOCAL_EFFORT };
            match self.solve(digits, &self.marks_outside(outline, &free), effort)? {
                Answer::Found(fitting) => _ = outline.redraw(board, &fitting),
                Answer::None if is_whole => {
                    let faces = minimal_conflict(&mut self.solvers.solver, digits, self.stop)?;
                    return Err(GenerateError::ConflictingDigits { faces });
                }
                Answer::OverBudget if is_whole => return Err(GenerateError::NotFound),
                _ => {}
            }
        }
        // The solver draws short stretches, which would leave dull areas.
        outline.sweep(board, self.plan.zero_cost, Some(digits), &mut self.random);
        Ok(())
    }

    /// Redraws the loop so that a side of a free clue near `start` changes, and the digits still
    /// hold. Lists the edges that changed: none if it could not be done.
    pub fn reroute(
        &mut self,
        outline: &mut Outline,
        digits: &Puzzle,
        start: FaceId,
    ) -> Result<Vec<EdgeId>, Stopped> {
        let board = digits.board();
        let face = self.free_clue_near(start);
        let radius = self.random.pick(&RADII);
        let free = widen(board, vec![face], radius);
        let mut marks = self.marks_outside(outline, &free);
        // The solver makes no random choices, so a few are made for it.
        for _ in 0..self.random.below(MOST_RANDOM_MARKS + 1) {
            let other = self.random.pick(&free);
            let side = self.random.pick(board.sides(other));
            marks.set(side, Some(self.random.pick(&[Mark::Line, Mark::Cross])));
        }
        let side = self.random.pick(board.sides(face));
        marks.set(side, Some(if outline.has_line(side) { Mark::Cross } else { Mark::Line }));
        Ok(match self.solve(digits, &marks, LOCAL_EFFORT)? {
            Answer::Found(rerouted) => outline.redraw(board, &rerouted),
            Answer::None | Answer::OverBudget => Vec::new(),
        })
    }

    /// Only a change to a free clue makes another puzzle.
    fn free_clue_near(&mut self, face: FaceId) -> FaceId {
        let radius = self.random.pick(&RADII);
        let mut near = widen(&self.plan.board, vec![face], radius);
        near.retain(|face| self.plan.free_clues.binary_search(face).is_ok());
        self.random.pick(if near.is_empty() { &self.plan.free_clues } else { &near })
    }

    fn solve(
        &mut self,
        digits: &Puzzle,
        marks: &Position,
        effort: usize,
    ) -> Result<Answer<Loop>, Stopped> {
        with_budget(effort, digits, self.stop, |stop| {
            self.solvers.solver.find_loop(digits, marks, stop)
        })
    }

    /// The loop's lines and crosses, except on the sides of the `free` faces.
    fn marks_outside(&self, outline: &Outline, free: &[FaceId]) -> Position {
        let board = &*self.plan.board;
        window(
            board,
            &outline.to_loop(board).every_mark(board),
            &Position::default(),
            free.to_vec(),
            1,
        )
    }
}
