//! The explainer, held against every loop of small boards, a step checker and the solver.

mod brief;
mod checker;
mod grades;
mod hints;
mod middling;
mod published;
mod questions;
mod short_reasons;
mod soundness;
mod steps;
mod tally;
mod variants;
mod wording;

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Explainer, Explanation, Step};
use takegaki_slitherlink::{Board, Clue, Position, Puzzle, Solver, Tiling, Verdict};

fn square(rows: &[&str]) -> Puzzle {
    let clue = |cell: char| cell.to_digit(10).map_or(Clue::Blank, |count| Clue::Count(count as u8));
    let board = Board::square(rows.len(), rows[0].len()).unwrap();
    Puzzle::new(board, rows.concat().chars().map(clue).collect()).unwrap()
}

fn tiling(name: &str, width: usize, height: usize) -> Board {
    name.parse::<Tiling>().unwrap().board(width, height).unwrap()
}

/// Boards of about this many faces a side on every tiling, and a square one with holes.
fn boards(side: usize) -> Vec<Board> {
    let holed = Board::square_with_holes(side + 1, side, |row, col| {
        (row, col) != (1, 1) && (row, col) != (side, 0)
    });
    Tiling::all().map(|tiling| tiling.board(side, side).unwrap()).chain([holed.unwrap()]).collect()
}

/// A puzzle with one solution and no clue to spare, if the full board has only one.
fn minimal(drafter: &mut Drafter, board: &Board) -> Puzzle {
    let (mut puzzle, mut solver) = (drafter.fully_clued(board), Solver::new());
    for face in drafter.shuffled_clues(&puzzle) {
        let clue = puzzle.clue(face);
        puzzle.set_clue(face, Clue::Blank).unwrap();
        if !matches!(solver.solve(&puzzle), Verdict::Unique(_)) {
            puzzle.set_clue(face, clue).unwrap();
        }
    }
    puzzle
}

fn explain(puzzle: &Puzzle) -> Explanation {
    Explainer::new().explain(puzzle).unwrap()
}

fn position_after(steps: &[Step]) -> Position {
    steps.iter().flat_map(Step::marks).collect()
}
