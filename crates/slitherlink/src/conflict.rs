//! Shrinks the clues of an impossible draft to a set in which each is needed for the conflict.

use crate::solve::{Answer, Premise, Prover, with_budget};
use crate::{Clue, EdgeId, FaceId, Loop, Position, Puzzle, Solver, Stop, Stopped};

const FIRST_EFFORT: usize = 4;
/// The prover's work that stands for one unit of the solver's effort.
const WORK_PER_EFFORT: u64 = 5000;

/// The clues in conflict, for a puzzle with no given edges.
pub(crate) fn minimal(
    solver: &mut Solver,
    puzzle: &Puzzle,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    Ok(with_givens(solver, puzzle, stop)?.0)
}

/// The clues and the given edges in conflict. There are none if no loop meets the rules on this
/// board, whatever the clues say.
pub(super) fn with_givens(
    solver: &mut Solver,
    puzzle: &Puzzle,
    stop: Stop,
) -> Result<(Vec<FaceId>, Vec<EdgeId>), Stopped> {
    let board = puzzle.board();
    let clues = puzzle.clued_faces().map(|face| Premise::Clue(face, 0));
    let marks = puzzle.givens().marks().map(|(edge, mark)| Premise::Mark(edge, mark));
    let premises: Vec<_> = clues.chain(marks).collect();
    let mut bare = puzzle.clone();
    bare.set_givens(Position::default()).expect("no edge is missing");

    let needed = if puzzle.has_groups() {
        // To blank a number in a group would change what the group asks, so the prover hides it.
        let edges = board.edges().map(|edge| (edge, board.ends(edge), board.faces_beside(edge)));
        let mut prover = Prover::new(board, edges).under(&bare);
        if prover.rules_conflict(&premises) {
            return Ok(Default::default());
        }
        shrink(&premises, |premises, effort| {
            prover.find_loop(None, premises, (effort as u64).saturating_mul(WORK_PER_EFFORT), stop)
        })?
    } else {
        shrink::<Loop>(&premises, |premises, effort| {
            let (faces, marks) = split(premises);
            let mut clues = vec![Clue::Blank; board.face_count()];
            faces.iter().for_each(|&face| clues[face.index()] = puzzle.clue(face));
            let draft = bare.with_clues(clues).expect("the clues fit");
            with_budget(effort, &draft, stop, |stop| solver.find_loop(&draft, &marks, stop))
        })?
    };
    let (faces, marks) = split(&needed);
    Ok((faces, marks.marks().map(|(edge, _)| edge).collect()))
}

/// Drops runs of premises, of halving length, whenever the rest are soon shown impossible. That
/// keeps to a conflict with a short proof, and spends little on finding loops for loose drafts. The
/// effort then grows until each premise that is left is proved to be needed.
fn shrink<T>(
    premises: &[Premise],
    mut find_loop: impl FnMut(&[Premise], usize) -> Result<Answer<T>, Stopped>,
) -> Result<Vec<Premise>, Stopped> {
    let mut is_kept = vec![true; premises.len()];
    let kept = |is_kept: &[bool]| -> Vec<_> {
        premises.iter().zip(is_kept).filter(|it| *it.1).map(|it| *it.0).collect()
    };
    let mut effort = FIRST_EFFORT;
    while matches!(find_loop(premises, effort)?, Answer::OverBudget) {
        effort = effort.saturating_mul(2);
    }
    let mut unproved: Vec<_> = (0..premises.len()).collect();
    let mut length = unproved.len().div_ceil(2);
    while !unproved.is_empty() {
        let mut undecided = Vec::new();
        for run in unproved.chunks(length) {
            run.iter().for_each(|&place| is_kept[place] = false);
            match find_loop(&kept(&is_kept), effort)? {
                Answer::None => continue,
                Answer::Found(_) if run.len() == 1 => {}
                _ => undecided.extend(run),
            }
            run.iter().for_each(|&place| is_kept[place] = true);
        }
        if length == 1 {
            effort = effort.saturating_mul(16);
        }
        (unproved, length) = (undecided, length.div_ceil(2));
    }
    Ok(kept(&is_kept))
}

fn split(premises: &[Premise]) -> (Vec<FaceId>, Position) {
    let (mut faces, mut marks) = (Vec::new(), Position::default());
    for &premise in premises {
        match premise {
            Premise::Clue(face, _) => faces.push(face),
            Premise::Mark(edge, mark) => marks.set(edge, Some(mark)),
        }
    }
    (faces, marks)
}
