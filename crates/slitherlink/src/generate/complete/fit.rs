//! Has the solver redraw a loop, so that it keeps a theme's digits and marks.
//!
//! Flipping a face changes the counts of all its neighbours, so flips alone seldom reach a group
//! of digits, and cannot move the loop between them.

use super::Theme;
use crate::generate::GenerateError;
use crate::generate::attempt::Attempt;
use crate::generate::outline::Outline;
use crate::solve::{Answer, with_budget};
use crate::window::{widen, window};
use crate::{EdgeId, FaceId, Loop, Mark, Position, Stopped, conflict};

/// The solver's budgets for a part of the board, and for all of it.
const LOCAL_EFFORT: usize = 8;
const WHOLE_EFFORT: usize = 4096;
/// A change frees the faces up to one of these numbers of steps from where it starts.
const RADII: [usize; 6] = [1, 2, 2, 3, 4, 8];
const MOST_RANDOM_MARKS: usize = 3;

impl Attempt<'_> {
    /// A random loop that keeps the theme. Ever more of it is redrawn round what it breaks.
    pub fn fitting_loop(&mut self, theme: &Theme) -> Result<Outline, GenerateError> {
        let board = theme.draft.board();
        let mut outline = Outline::random(board, 0, &mut self.random);
        let mut free = widen(board, theme.broken(&outline), 0);
        let mut radius = 1;
        while !theme.broken(&outline).is_empty() {
            self.spend(1)?;
            let before = free.len();
            free = widen(board, free, radius);
            radius *= 2;
            if free.len() == before {
                free = board.faces().collect();
            }
            let is_whole = free.len() == board.face_count();
            let effort = if is_whole { WHOLE_EFFORT } else { LOCAL_EFFORT };
            match self.solve(theme, &marks_outside(theme, &outline, &free), effort)? {
                Answer::Found(fitting) => _ = outline.redraw(board, &fitting),
                Answer::None if is_whole => return Err(self.conflict(theme)?),
                Answer::OverBudget if is_whole => return Err(GenerateError::NotFound),
                _ => {}
            }
        }
        // The solver draws short stretches, which would leave dull areas.
        theme.relax(&mut outline, &mut self.random);
        Ok(outline)
    }

    /// Why no loop keeps the theme.
    fn conflict(&mut self, theme: &Theme) -> Result<GenerateError, Stopped> {
        let solver = &mut self.solvers.solver;
        Ok(match solver.find_loop(&theme.draft, &Position::default(), self.stop)? {
            Some(_) => GenerateError::ConflictingMarks,
            None => GenerateError::ConflictingDigits {
                faces: conflict::minimal(solver, &theme.draft, self.stop)?,
            },
        })
    }

    /// Redraws the loop so that a side of `face` changes, and the theme still holds. Lists the
    /// edges that changed: none if it could not be done.
    pub(super) fn reroute(
        &mut self,
        theme: &Theme,
        outline: &mut Outline,
        face: FaceId,
    ) -> Result<Vec<EdgeId>, Stopped> {
        let board = theme.draft.board();
        let free = widen(board, vec![face], self.random.pick(&RADII));
        let mut marks = marks_outside(theme, outline, &free);
        // The solver makes no random choices, so a few are made for it.
        for _ in 0..self.random.below(MOST_RANDOM_MARKS + 1) {
            let other = self.random.pick(&free);
            let side = self.random.pick(board.sides(other));
            let mark = self.random.pick(&[Mark::Line, Mark::Cross]);
            marks.set(side, theme.marks.mark(side).or(Some(mark)));
        }
        let side = self.random.pick(board.sides(face));
        if theme.marks.mark(side).is_some() {
            return Ok(Vec::new());
        }
        marks.set(side, Some(Mark::line_if(!outline.has_line(side))));
        Ok(match self.solve(theme, &marks, LOCAL_EFFORT)? {
            Answer::Found(rerouted) => outline.redraw(board, &rerouted),
            Answer::None | Answer::OverBudget => Vec::new(),
        })
    }

    fn solve(
        &mut self,
        theme: &Theme,
        marks: &Position,
        effort: usize,
    ) -> Result<Answer<Loop>, Stopped> {
        with_budget(effort, &theme.draft, self.stop, |stop| {
            self.solvers.solver.find_loop(&theme.draft, marks, stop)
        })
    }
}

/// The loop's lines and crosses, with only the theme's on the sides of the `free` faces.
fn marks_outside(theme: &Theme, outline: &Outline, free: &[FaceId]) -> Position {
    let board = theme.draft.board();
    window(board, &outline.to_loop(board).every_mark(board), &theme.marks, free.to_vec(), 1)
}
