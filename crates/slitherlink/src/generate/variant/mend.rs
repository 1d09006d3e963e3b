//! Changes a sketch where deduction sticks, and shows more clues where that does not help.

use super::{Search, Sketch};
use crate::generate::solvers::give_clues;
use crate::generate::{GenerateError, Look};
use crate::window::widen;
use crate::{EdgeId, FaceId};

const CHANGES_PER_WINDOW: usize = 8;
/// What a window costs, and what a search that gets nearer than ever gains.
const ROUNDS_PER_WINDOW: usize = 4;
const ROUNDS_FOR_PROGRESS: usize = 60;
/// A sketch is given up after this many windows in a row that bring it no nearer, and one more for
/// each face.
const PATIENCE: usize = 30;
/// After this many, animals turn into numbers, and more edges are given.
const PATIENCE_WITH_SYMBOLS: usize = 8;
/// A clue is added in each round for so many faces of the board.
const FACES_PER_ADDITION: usize = 400;

impl Search<'_> {
    /// Says whether the techniques now solve the sketch.
    pub(super) fn mend(&mut self, sketch: &mut Sketch) -> Result<bool, GenerateError> {
        let (plan, board) = (self.attempt.plan, &*self.attempt.plan.board);
        let (mut fewest, mut stale) = (usize::MAX, 0);
        while stale < PATIENCE + board.face_count() {
            let attempt = &mut self.attempt;
            attempt.spend(ROUNDS_PER_WINDOW)?;
            let grader = attempt.solvers.grader_on(plan.working_rung, &sketch.puzzle());
            let open = grader.open_edges();
            if open == 0 {
                return Ok(grader.is_solved());
            }
            (fewest, stale) = if open < fewest { (open, 0) } else { (fewest, stale + 1) };
            if open < attempt.fewest_open {
                attempt.fewest_open = open;
                attempt.rounds_left += ROUNDS_FOR_PROGRESS;
            }
            // Deduction goes on most readily from where it has got to.
            let mut stuck: Vec<_> = board.faces().filter(|&face| grader.is_open(face)).collect();
            attempt.random.shuffle(&mut stuck);
            stuck
                .sort_by_key(|&face| board.sides(face).iter().all(|&it| grader.mark(it).is_none()));
            let Some(&centre) = stuck.first() else { break };
            let window = widen(board, vec![centre], 2);
            let wanted = board.face_count() / FACES_PER_ADDITION
                + usize::from(stale > 0 || plan.look == Look::Scatter);
            let hidden = stuck.iter().chain(window.iter().filter(|_| stale > 1)).copied();
            let hidden = hidden.filter(|&face| !sketch.is_shown(face) && sketch.is_optional(face));
            let added: Vec<_> = hidden.take(wanted).collect();
            added.iter().for_each(|&face| sketch.show(face, true));
            if added.is_empty() && stale >= PATIENCE_WITH_SYMBOLS {
                sketch.strengthen(centre, &mut attempt.random);
            }
            self.improve(sketch, &window)?;
        }
        Ok(false)
    }

    /// Tries changes in a window. What follows from the clues beyond their reach is deduced once.
    fn improve(&mut self, sketch: &mut Sketch, window: &[FaceId]) -> Result<(), GenerateError> {
        let (plan, random) = (self.attempt.plan, &mut self.attempt.random);
        let board = &*plan.board;
        let corners = window.iter().flat_map(|&face| board.corners(face));
        let edges = corners.flat_map(|&dot| board.edges_at(dot));
        let mut near: Vec<_> = edges.flat_map(|&edge| board.faces_beside(edge)).collect();
        near.retain(|&face| face < board.outside());
        near.sort_unstable();
        near.dedup();
        let far: Vec<_> = board.faces().filter(|face| near.binary_search(face).is_err()).collect();
        let is_near = |edge: EdgeId| board.faces_beside(edge).iter().any(|it| window.contains(it));

        let (grader, mut puzzle) =
            (self.attempt.solvers.grader(plan.working_rung), sketch.puzzle());
        give_clues(grader, &puzzle, far.iter().copied(), |edge| !is_near(edge));
        let start = grader.checkpoint();
        let mut open_with = |puzzle: &_| {
            grader.roll_back(start);
            give_clues(grader, puzzle, near.iter().copied(), is_near);
            grader.open_edges()
        };
        let mut open = open_with(&puzzle);
        for _ in 0..CHANGES_PER_WINDOW {
            if open == 0 {
                break;
            }
            let mut next = sketch.clone();
            self.reshaper.change(&mut next, window, random)?;
            let changed = next.puzzle();
            if far.iter().any(|&face| changed.clue(face) != puzzle.clue(face)) {
                continue;
            }
            let now_open = if changed == puzzle { open } else { open_with(&changed) };
            if now_open <= open + random.below(3) {
                (*sketch, puzzle, open) = (next, changed, now_open);
            }
        }
        Ok(())
    }
}
