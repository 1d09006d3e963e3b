//! Asks every engine about one puzzle.

use std::cell::Cell;

use takegaki_slitherlink::count::Counter;
use takegaki_slitherlink::explain::{Explainer, Step};
use takegaki_slitherlink::{Board, EdgeId, Mark, Position, Puzzle, Solver, Verdict};

use super::boards::as_polygons;
use crate::count_checked;
use crate::sat::Lister;

/// The models that CaDiCaL may go through for one puzzle.
const MOST_ROUNDS: usize = 5000;
/// The times that an engine may ask whether to stop.
const MOST_POLLS: u32 = 200_000;

pub enum Failure {
    /// This party used up its budget.
    GaveUp(&'static str),
    Differs(&'static str),
}

/// The engines, set up for one board.
pub struct Parties {
    solver: Solver,
    /// A square board drawn as polygons, which only the general solver takes.
    twin: Option<Board>,
}

impl Parties {
    pub fn new(board: &Board) -> Self {
        Self {
            solver: Solver::new(),
            twin: board.grid().and_then(|_| as_polygons(board, board.faces())),
        }
    }

    /// The number of solutions, up to two, if all agree. With under `most_listed` solutions the
    /// count and the forced edges must be exact; with more, the explainer's marks must hold in all.
    pub fn compare(&mut self, puzzle: &Puzzle, most_listed: usize) -> Result<usize, Failure> {
        let blank = Position::default();
        let (mut oracle, mut listed) = (Lister::new(puzzle, &blank, MOST_ROUNDS), Vec::new());
        let gave_up = || Failure::GaveUp("the oracle");
        while listed.len() < most_listed && oracle.add_more(&mut listed).ok_or_else(gave_up)? {}
        let (expected, is_whole) = (listed.len().min(2), listed.len() < most_listed);
        let fits = |puzzle, verdict: &Verdict| count_checked(puzzle, verdict) == Some(expected);

        let verdict = within_budget("the solver", |stop| self.solver.solve_until(puzzle, stop))?;
        require(fits(puzzle, &verdict), "the solver's verdict")?;
        if let Some(twin) = self.twin.as_ref().filter(|_| puzzle.is_plain()) {
            let twin = Puzzle::new(twin.clone(), puzzle.clues().to_vec()).expect("the clues fit");
            let verdict =
                within_budget("the general solver", |stop| self.solver.solve_until(&twin, stop))?;
            require(
                count_checked(&twin, &verdict) == Some(expected),
                "the general solver's verdict",
            )?;
        }

        let count = within_budget("the counter", |stop| Counter::new().until(stop).count(puzzle))?;
        require(
            count == listed.len().into() || !is_whole && count > listed.len().into(),
            "the count",
        )?;

        let explanation =
            within_budget("the explainer", |stop| Explainer::new().until(stop).explain(puzzle))?;
        let steps = explanation.steps();
        require(fits(puzzle, explanation.verdict()), "the explainer's verdict")?;
        require(
            steps.last().is_some_and(Step::is_contradiction) == (expected == 0),
            "the explainer's contradiction",
        )?;
        if expected == 0 {
            return Ok(0);
        }
        let decided: Position = steps.iter().flat_map(Step::marks).collect();
        if is_whole {
            let mut edges = puzzle.board().edges();
            require(
                edges.all(|edge| decided.mark(edge) == common_mark(&listed, edge)),
                "the edges that the explainer decided",
            )?;
        } else {
            oracle.defy(&decided);
            while oracle.add_more(&mut listed).ok_or_else(gave_up)? {}
            let mut marks = decided.marks();
            require(
                marks.all(|(edge, mark)| common_mark(&listed, edge) == Some(mark)),
                "an edge that the explainer decided",
            )?;
        }
        Ok(expected)
    }
}

/// The mark that an edge has in all these solutions, if it has the same.
fn common_mark(solutions: &[Vec<EdgeId>], edge: EdgeId) -> Option<Mark> {
    match solutions.iter().filter(|lines| lines.binary_search(&edge).is_ok()).count() {
        0 => Some(Mark::Cross),
        count => (count == solutions.len()).then_some(Mark::Line),
    }
}

fn require(holds: bool, what: &'static str) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::Differs(what)) }
}

fn within_budget<T, E>(
    party: &'static str,
    work: impl FnOnce(&dyn Fn() -> bool) -> Result<T, E>,
) -> Result<T, Failure> {
    let polls = Cell::new(0);
    work(&|| polls.replace(polls.get() + 1) > MOST_POLLS).map_err(|_| Failure::GaveUp(party))
}
