//! Drops the suggested clues that deduction can do without, with no search.

use std::cmp::Reverse;

use crate::deduce::{Deducer, Grader, Rung, Thinning};
use crate::solve::ClueStack;
use crate::{FaceId, Position, Puzzle, Stop, Stopped};

/// Those of the `added` faces whose clues, in `filled`, leave `puzzle` no more solutions than all
/// of them do. `added` must be scattered, and `forced` hold in every solution of `puzzle`.
pub(super) fn needed_clues(
    puzzle: &Puzzle,
    forced: &Position,
    filled: &Puzzle,
    added: &[FaceId],
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    // The clues that say most come first.
    let mut added = added.to_vec();
    added.sort_by_key(|&face| Reverse(strength(filled, face)));
    if let Some(mut stack) = ClueStack::new(puzzle, forced) {
        return needed_by(&mut stack, filled, added, stop);
    }
    let mut grader = Grader::up_to_rung(puzzle, Rung::LAST_LOCAL);
    grader.give(forced);
    needed_by(&mut grader, filled, added, stop)
}

fn needed_by<D: Deducer>(
    deducer: &mut D,
    filled: &Puzzle,
    mut added: Vec<FaceId>,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    let add = |deducer: &mut D, face| {
        deducer.add_clue(face, filled.clue(face).count().expect("the face is filled"));
    };
    // A clue with no open side left is never needed.
    let add_open = |deducer: &mut D, faces: &mut Vec<FaceId>| {
        faces.retain(|&face| {
            deducer.open_edges();
            deducer.is_open(face).then(|| add(deducer, face)).is_some()
        });
    };
    let (start, mut others) = (deducer.checkpoint(), added.clone());
    add_open(deducer, &mut added);
    let thinning = Thinning { add, open_anyway: deducer.open_edges(), is_thorough: false, stop };
    // What settles the edges that stay open may rest on any clue beside them.
    let (mut kept, mut waiting): (Vec<_>, Vec<_>) =
        added.iter().partition(|&&face| deducer.is_open(face));
    filled.board().sort_by_halving(&mut waiting, |face| face);
    deducer.roll_back(start);
    kept.iter().for_each(|&face| add(deducer, face));
    let before = (deducer.checkpoint(), kept.len());
    thinning.run(deducer, &waiting, &mut kept)?;

    // As many open edges need not be the same ones, so the clues that have gone are looked at again.
    deducer.roll_back(before.0);
    kept[before.1..].iter().for_each(|&face| add(deducer, face));
    kept.sort_unstable();
    others.retain(|face| kept.binary_search(face).is_err());
    add_open(deducer, &mut others);
    kept.extend(others);
    Ok(kept)
}

/// Sorts clues by how much follows from them: most from one that leaves out a single side of many,
/// and otherwise the more the further it is from half the sides.
fn strength(filled: &Puzzle, face: FaceId) -> (bool, usize) {
    let sides = filled.board().sides(face).len();
    let clue = filled.clue(face).count().map_or(0, usize::from);
    (clue + 1 >= sides.max(4), (2 * clue).abs_diff(sides))
}

#[cfg(test)]
mod tests {
    use takegaki_oracle::drafts::Drafter;

    use super::*;
    use crate::generate::{Clues, Generator, Request};
    use crate::{Clue, Tiling, Verdict, solve};

    /// Minimal puzzles are beyond the techniques, and have no clue to lose.
    #[test]
    fn a_puzzle_stays_unique_even_if_the_techniques_cannot_finish_it() {
        let (mut unfinished, mut dropped) = (0, 0);
        for (tiling, seed) in Tiling::all().chain([Tiling::SQUARE; 8]).zip(0..) {
            let board = tiling.board(6, 6).unwrap();
            let request = Request { clues: Clues::Minimal, ..Request::default() };
            let mut generator = Generator::new(board.clone(), &request).unwrap();
            let made = generator.generate(seed, 1, &|| false).unwrap();
            let (mut filled, mut drafter) = (made.puzzle, Drafter::new(seed));
            for face in board.faces().filter(|_| drafter.below(10) == 0) {
                let lines = board.sides(face).iter().filter(|&&side| made.solution.contains(side));
                filled.set_clue(face, Clue::Count(lines.count() as u8)).unwrap();
            }
            let added: Vec<_> = filled.clued_faces().collect();
            let mut draft = Puzzle::blank(board.clone());
            let kept = needed_clues(&draft, &Position::default(), &filled, &added, &|| false);
            for &face in kept.as_ref().unwrap() {
                draft.set_clue(face, filled.clue(face)).unwrap();
            }
            assert_eq!(solve(&draft), Verdict::Unique(made.solution), "{tiling}, seed {seed}");
            unfinished += usize::from(!Grader::up_to_rung(&filled, Rung::LAST_LOCAL).is_solved());
            dropped += added.len() - kept.unwrap().len();
        }
        assert!(unfinished > 5 && dropped > 5, "{unfinished}, {dropped}");
    }
}
