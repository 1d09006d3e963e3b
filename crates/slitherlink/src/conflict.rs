//! Shrinks the clues of an impossible draft to a set in which each is needed for the conflict.

use crate::solve::{Answer, Premise, Prover, rotate, with_budget};
use crate::{Clue, EdgeId, FaceId, Loop, Mark, Position, Puzzle, Solver, Stop, Stopped};

const FIRST_EFFORT: usize = 4;
/// The prover's work that stands for one unit of the solver's effort.
const WORK_PER_EFFORT: u64 = 5000;
/// The work allowed for moving a fault to another clue.
const ROTATION_BUDGET: u64 = 200_000;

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
        shrink(puzzle, &premises, stop, |premises, effort| {
            let budget = (effort as u64).saturating_mul(WORK_PER_EFFORT);
            Ok(match prover.find_loop(None, premises, budget, stop)? {
                Answer::Found(()) => Answer::Found(None),
                Answer::None => Answer::None,
                Answer::OverBudget => Answer::OverBudget,
            })
        })?
    } else {
        let mut guide = None;
        shrink(puzzle, &premises, stop, |kept, effort| {
            let (faces, marks) = split(kept);
            let draft = with_only(&bare, &faces);
            // The solver passes over its guide.
            let near = guide.as_ref().filter(|guide| !draft.is_met_by(guide));
            let ask = |stop: Stop| solver.find_loop_near(&draft, &marks, near, stop);
            Ok(match with_budget(effort, &draft, stop, ask)? {
                Answer::Found(found) => {
                    guide = Some(found);
                    Answer::Found(guide.clone().filter(|_| puzzle.is_plain()))
                }
                Answer::None => Answer::None,
                Answer::OverBudget => Answer::OverBudget,
            })
        })?
    };
    let (faces, marks) = split(&needed);
    Ok((faces, marks.marks().map(|(edge, _)| edge).collect()))
}

fn with_only(puzzle: &Puzzle, faces: &[FaceId]) -> Puzzle {
    let mut clues = vec![Clue::Blank; puzzle.board().face_count()];
    faces.iter().for_each(|&face| clues[face.index()] = puzzle.clue(face));
    puzzle.with_clues(clues).expect("the clues fit")
}

/// The places of the clues of a plain puzzle that a loop does not meet.
fn broken(puzzle: &Puzzle, premises: &[Premise], found: &Loop) -> Vec<usize> {
    let marks = found.every_mark(puzzle.board());
    let is_line = |edge| marks.mark(edge) == Some(Mark::Line);
    let is_met = |place: usize| {
        let Premise::Clue(face, _) = premises[place] else { return false };
        puzzle.count(face).is_some_and(|count| count.is_right(puzzle.board(), is_line))
    };
    (0..premises.len()).filter(|&place| !is_met(place)).collect()
}

/// Drops runs of premises, of halving length, whenever the rest are soon shown impossible. That
/// keeps to a conflict with a short proof, and spends little on finding loops for loose drafts. The
/// effort then grows until each premise that is left is proved to be needed.
///
/// For a plain puzzle, `find_loop` gives the loop that it finds.
fn shrink(
    puzzle: &Puzzle,
    premises: &[Premise],
    stop: Stop,
    mut find_loop: impl FnMut(&[Premise], usize) -> Result<Answer<Option<Loop>>, Stopped>,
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
    // For each loop found, the premises that it breaks. One of them has to stay.
    let mut loops = Vec::<Vec<usize>>::new();
    while !unproved.is_empty() {
        let mut undecided = Vec::new();
        for run in unproved.chunks(length) {
            run.iter().for_each(|&place| is_kept[place] = false);
            let answer = match loops.iter().any(|broken| broken.iter().all(|&it| !is_kept[it])) {
                true => Answer::Found(None),
                false => find_loop(&kept(&is_kept), effort)?,
            };
            if matches!(answer, Answer::None) {
                continue;
            }
            run.iter().for_each(|&place| is_kept[place] = true);
            if run.len() > 1 || matches!(answer, Answer::OverBudget) {
                undecided.extend(run);
            }
            let Answer::Found(Some(found)) = answer else { continue };
            loops.push(broken(puzzle, premises, &found));
            // While loops are this quick to find afresh, changing one gains nothing.
            if run.len() == 1 && effort > FIRST_EFFORT {
                let needed = needed_near(puzzle, &is_kept, &loops, &found, stop)?;
                loops.extend(needed.into_iter().map(|place| vec![place]));
            }
        }
        if length == 1 {
            effort = effort.saturating_mul(16);
        }
        (unproved, length) = (undecided, length.div_ceil(2));
    }
    Ok(kept(&is_kept))
}

/// The places of more kept clues that are needed, from a loop that breaks just one. It must be
/// among the `loops`.
fn needed_near(
    puzzle: &Puzzle,
    is_kept: &[bool],
    loops: &[Vec<usize>],
    found: &Loop,
    stop: Stop,
) -> Result<Vec<usize>, Stopped> {
    let mut is_unproved = is_kept.to_vec();
    for broken in loops {
        let mut kept = broken.iter().filter(|&&place| is_kept[place]);
        if let (Some(&only), None) = (kept.next(), kept.next()) {
            is_unproved[only] = false;
        }
    }
    let all: Vec<_> = puzzle.clued_faces().collect();
    let [kept, unproved] = [is_kept, &is_unproved]
        .map(|is_in| Vec::from_iter(all.iter().zip(is_in).filter(|it| *it.1).map(|it| *it.0)));
    if unproved.is_empty() {
        return Ok(Vec::new());
    }
    let needed = rotate(&with_only(puzzle, &kept), &unproved, found, ROTATION_BUDGET, stop)?;
    Ok(needed.iter().map(|face| all.binary_search(face).expect("it has a clue")).collect())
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
