//! Moves a fault from clue to clue, in a plain draft that has no solution.
//!
//! A loop that breaks just one clue proves that the conflict needs that clue. Such a loop is hard to
//! find afresh, but a small change often mends the clue and breaks one other.

use super::Answer;
use super::problem::{Problem, Variant};
use super::search::Repair;
use crate::{Clue, FaceId, Loop, Puzzle, Stop, Stopped};

/// Some of the `unproved` clues, for each of which a loop meets all other clues of the draft. The
/// `known` loop breaks only clues that are not among them. Each step has the `budget`.
pub(crate) fn rotate(
    draft: &Puzzle,
    unproved: &[FaceId],
    known: &Loop,
    budget: u64,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    let (board, mut proved) = (draft.board(), draft.clone());
    unproved.iter().for_each(|&face| proved.put_clue(face, Clue::Blank));
    let (mut problem, mut variant) = (Problem::default(), Variant::default());
    problem.set_to_whole(&proved, std::iter::empty());
    problem.add_colours(board);
    let (sums, mut flags) = (&mut variant.sums, Vec::new());
    sums.weights.resize(board.edge_count(), 0);
    for &face in unproved {
        let sides: Vec<_> = board.sides(face).iter().map(|side| side.index() as u32).collect();
        let clue = draft.clue(face).count().map(usize::from);
        let allows = |is_broken, lines| is_broken == (Some(lines) != clue);
        flags.push(sums.add_flag(board.edge_count(), &sides, allows));
    }
    sums.add(&flags, |broken| broken <= 1);
    problem.variant = Some(Box::new(variant));

    let (mut repair, mut needed) = (Repair::default(), Vec::new());
    repair.load(&problem, |edge| known.contains(problem.edges[edge].id));
    while let Answer::Found(()) = repair.find(None, budget, stop, &mut |_| ())? {
        let broken = flags.iter().position(|&flag| repair.is_raised(flag));
        let broken = broken.expect("the draft has no solution");
        needed.push(unproved[broken]);
        repair.lower(flags[broken]);
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use takegaki_oracle::drafts::Drafter;

    use super::*;
    use crate::test_drafts::draft;
    use crate::{Position, Solver, Tiling};

    /// With no end to its budget, it misses none.
    #[test]
    fn it_finds_just_the_clues_without_which_there_is_a_loop() {
        let (mut solver, mut met) = (Solver::new(), 0);
        for (tiling, seed) in Tiling::all().chain([Tiling::SQUARE; 30]).zip(0..) {
            let mut draft = draft(&tiling.board(6, 6).unwrap(), 65, seed);
            let mut find =
                |draft: &Puzzle| solver.find_loop(draft, &Position::default(), &|| false);
            let known = find(&draft).unwrap().unwrap();
            let mut others: Vec<_> = draft.clued_faces().collect();
            let wrong = others.remove(Drafter::new(seed).below(others.len()));
            draft.put_clue(wrong, Clue::Count(draft.clue(wrong).count().unwrap().abs_diff(1)));
            if find(&draft).unwrap().is_some() {
                continue;
            }
            let mut needed = rotate(&draft, &others, &known, u64::MAX, &|| false).unwrap();
            needed.sort_unstable();
            others.retain(|&face| {
                let mut thinner = draft.clone();
                thinner.put_clue(face, Clue::Blank);
                find(&thinner).unwrap().is_some()
            });
            assert_eq!(needed, others, "{tiling}, seed {seed}");
            met += needed.len();
        }
        assert!(met > 15, "{met}");
    }
}
