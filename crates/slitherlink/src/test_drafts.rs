//! Seeded drafts for unit tests, which cannot take the oracle's: its types are of another build.

use takegaki_oracle::drafts::Drafter;

use crate::generate::{Clues, Generator, Request};
use crate::{Board, Clue, Puzzle};

/// A solvable draft with a clue in about this percentage of its faces.
pub(crate) fn draft(board: &Board, percent: usize, seed: u64) -> Puzzle {
    let request = Request { clues: Clues::All, ..Request::default() };
    let made = Generator::new(board.clone(), &request).unwrap().generate(seed, 1, &|| false);
    let (mut draft, mut drafter) = (made.unwrap().puzzle, Drafter::new(seed));
    for face in board.faces().filter(|_| drafter.below(100) >= percent) {
        draft.put_clue(face, Clue::Blank);
    }
    draft
}
