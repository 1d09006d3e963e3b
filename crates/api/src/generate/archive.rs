//! The puzzles that `--exclude` keeps from coming again.

use std::collections::HashSet;

use takegaki_slitherlink::generate::Generated;
use takegaki_slitherlink::{Board, Solver, Verdict, with_polls};

use super::canonical::CanonicalForm;
use crate::error::Error;
use crate::input::{self, Input};

/// How often the solver may ask whether to stop, for one puzzle. It comes to about a minute.
const MOST_POLLS: usize = 100_000;

/// The answers of earlier puzzles. A puzzle that came again would bring its answer with it.
#[derive(Default)]
pub struct Archive(HashSet<CanonicalForm>);

impl Archive {
    /// Solves those of the inputs' puzzles that could come on this board. An input may be empty.
    pub fn read(inputs: &[Input], board: &Board) -> Result<Self, Error> {
        let (mut answers, mut solver) = (HashSet::new(), Solver::new());
        let size = |board: &Board| (board.face_count(), board.edge_count());
        for (input, number) in inputs.iter().zip(1..) {
            let name = input.name_in_list(number);
            let unreadable = |error| Error::from(error).at(&name);
            for record in input::split(input.open().map_err(unreadable)?, None) {
                let record = record.map_err(unreadable)?;
                let document = record.read_puzzle();
                let puzzle =
                    document.map_err(|it| Error::bad_input(format!("{name}, {it}")))?.puzzle;
                if size(puzzle.board()) != size(board) {
                    continue;
                }
                match with_polls(MOST_POLLS, &|| false, |stop| solver.solve_until(&puzzle, stop)).0
                {
                    Ok(Verdict::Unique(only)) => {
                        answers.insert(CanonicalForm::of_answer(&puzzle, only.edges()));
                    }
                    // It has no one answer, and no new puzzle can be like it.
                    Ok(_) => {}
                    Err(_) => {
                        let error = Error::bad_input("it takes too long to solve; leave it out");
                        return Err(error.at(input::place(&name, &record)));
                    }
                }
            }
        }
        Ok(Self(answers))
    }

    pub fn has(&self, Generated { puzzle, solution, .. }: &Generated) -> bool {
        !self.0.is_empty() && self.0.contains(&CanonicalForm::of_answer(puzzle, solution.edges()))
    }
}
