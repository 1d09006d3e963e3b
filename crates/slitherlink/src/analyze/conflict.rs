//! Shrinks the clues of an impossible draft to a set in which each is needed for the conflict.

use crate::Stop;
use crate::solve::{Answer, with_budget};
use crate::{Clue, FaceId, Position, Puzzle, Solver, Stopped};

const FIRST_EFFORT: usize = 4;

/// Drops runs of clues, of halving length, whenever the rest are soon shown impossible. That keeps
/// to a conflict with a short proof, and spends little on finding loops for loose drafts. The
/// effort then grows until each clue that is left is proved to be needed.
pub(crate) fn minimal(
    solver: &mut Solver,
    puzzle: &Puzzle,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    let mut draft = puzzle.clone();
    let mut unproved: Vec<_> = puzzle.clued_faces().collect();
    let mut effort = FIRST_EFFORT;
    let mut ask = |draft: &Puzzle, effort| {
        with_budget(effort, draft, stop, |stop| solver.find_loop(draft, &Position::default(), stop))
    };
    while matches!(ask(&draft, effort)?, Answer::OverBudget) {
        effort = effort.saturating_mul(2);
    }
    let mut length = unproved.len().div_ceil(2);
    while !unproved.is_empty() {
        let mut kept = Vec::new();
        for run in unproved.chunks(length) {
            run.iter().for_each(|&face| draft.put_clue(face, Clue::Blank));
            match ask(&draft, effort)? {
                Answer::None => continue,
                Answer::Found(_) if run.len() == 1 => {}
                _ => kept.extend(run),
            }
            run.iter().for_each(|&face| draft.put_clue(face, puzzle.clue(face)));
        }
        if length == 1 {
            effort = effort.saturating_mul(16);
        }
        (unproved, length) = (kept, length.div_ceil(2));
    }
    Ok(draft.clued_faces().collect())
}
