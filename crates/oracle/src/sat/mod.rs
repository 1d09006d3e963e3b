//! The SAT baseline: CaDiCaL with a variable an edge, and loops cut lazily.

mod clauses;

use takegaki_slitherlink::{EdgeId, Position, Puzzle};

use crate::{meets_clues, split_into_loops};
use clauses::{line, literal};

/// Up to `limit` solutions, each in rising order. A limit of 2 proves uniqueness.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<EdgeId>> {
    solutions_from(puzzle, &Position::default(), limit)
}

/// Up to `limit` solutions that keep the marks of `position`.
pub fn solutions_from(puzzle: &Puzzle, position: &Position, limit: usize) -> Vec<Vec<EdgeId>> {
    solutions_within(puzzle, position, limit, usize::MAX).expect("the rounds have no limit")
}

/// As [`solutions_from`], but gives up after `rounds` models. Cuts that forbid one loop at a time can
/// take hours to see that a board is parted in two.
pub fn solutions_within(
    puzzle: &Puzzle,
    position: &Position,
    limit: usize,
    rounds: usize,
) -> Option<Vec<Vec<EdgeId>>> {
    let mut lister = Lister::new(puzzle, position, rounds);
    let mut found = Vec::new();
    while found.len() < limit && lister.add_more(&mut found)? {}
    found.truncate(limit);
    Some(found)
}

/// Finds solutions a few at a time, each once.
pub struct Lister<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    solver: cadical::Solver,
    rounds: usize,
}

impl<'a> Lister<'a> {
    /// Lists the solutions that keep `position`, and gives up after `rounds` models in all.
    pub fn new(puzzle: &'a Puzzle, position: &'a Position, rounds: usize) -> Self {
        let board = puzzle.board();
        let mut solver: cadical::Solver = cadical::Solver::new();
        solver.add_clause(board.edges().map(line));
        for (edge, mark) in position.marks() {
            solver.add_clause([literal(edge, mark)]);
        }
        clauses::add_puzzle(&mut solver, puzzle);
        Self { puzzle, position, solver, rounds }
    }

    /// Adds the solutions in one more model, and says if there was one. `None` if it gave up.
    pub fn add_more(&mut self, found: &mut Vec<Vec<EdgeId>>) -> Option<bool> {
        let Self { puzzle, position, solver, rounds } = self;
        if solver.solve() != Some(true) {
            return Some(false);
        }
        *rounds = rounds.checked_sub(1)?;
        let board = puzzle.board();
        let lines: Vec<_> =
            board.edges().filter(|&edge| solver.value(line(edge)) == Some(true)).collect();
        for edges in split_into_loops(board, &lines).expect("the clauses allow only loops") {
            solver.add_clause(edges.iter().map(|&edge| -line(edge)));
            if meets_clues(puzzle, &edges) && position.lines().all(|edge| edges.contains(&edge)) {
                found.push(edges);
            }
        }
        Some(true)
    }

    /// From now on, passes over the models that keep every one of these marks.
    pub fn defy(&mut self, marks: &Position) {
        self.solver.add_clause(marks.marks().map(|(edge, mark)| -literal(edge, mark)));
    }
}
