//! The choice between the readings of a pictured board, with the puzzle as its own checksum.
//!
//! A published puzzle has one solution, so the solver can settle a few doubtful cells. It never
//! changes a sure one, and it has no say about edges, since a player's marks may be wrong.

use std::cell::Cell;

use takegaki_slitherlink::{
    Board, Clue, EdgeId, FaceId, Position, Puzzle, Rules, Solver, Stopped, Verdict,
};
use takegaki_vision::{CellOdds, Flaw, Reading};

/// A cell that is at least this likely is never changed.
const SURE_CELL: f32 = 0.95;
/// Where no unique solution confirms the clues, each must be at least this likely.
const SURE_UNCONFIRMED_CELL: f32 = 0.99;
/// An edge that is less likely than this is doubtful.
const SURE_EDGE: f32 = 0.9;
/// A doubtful cell may hold any clue that is at least this likely.
const POSSIBLE_CLUE: f32 = 0.005;
/// A cell that is this likely to hold something other than a clue cannot be settled.
const POSSIBLE_OTHER: f32 = 0.3;
/// With more ways than this to fill the doubtful cells, one may well be unique by chance.
const MAX_FILLINGS: usize = 256;
/// How often the solver may ask whether to stop, over all fillings.
const SOLVER_BUDGET: u32 = 20_000;

/// The best reading of a board, and whether it can be trusted.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The clues.
    pub puzzle: Puzzle,
    /// The lines and crosses drawn so far.
    pub position: Position,
    /// The cells that could not be read. Empty if the reading is accepted.
    pub doubtful_cells: Vec<FaceId>,
    /// The edges that could not be read. Empty if the reading is accepted.
    pub doubtful_edges: Vec<EdgeId>,
    /// The doubtful cells that the unique solution settled.
    pub settled_cells: Vec<FaceId>,
    /// Why the reading is refused, or `None` if it is accepted.
    pub refusal: Option<Refusal>,
}

/// Why a reading cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The board goes on past the edge of the picture or of a window.
    CutOff,
    /// A part of the board is covered.
    Hidden,
    /// The board has no clear margin and no unique solution, so it may be part of a larger one.
    PerhapsCutOff,
    /// Some cells or edges are doubtful.
    Doubtful,
}

/// Chooses the best reading of a board that follows `rules`, and judges it.
///
/// # Errors
/// [`Stopped`] if `stop` says true before the work is done.
///
/// # Panics
/// If the reading does not have one cell for each cell of a square board.
pub fn choose(reading: &Reading, rules: Rules, stop: &dyn Fn() -> bool) -> Result<Choice, Stopped> {
    let board = Board::square(reading.rows, reading.cols).expect("a reading is of a board");
    let marks = || board.edges().zip(reading.edges.iter().map(|odds| odds.best()));
    let position = marks().filter_map(|(edge, (mark, _))| Some((edge, mark?))).collect();
    let doubtful_edges: Vec<_> =
        marks().filter(|(_, (_, odds))| *odds < SURE_EDGE).map(|(edge, _)| edge).collect();

    let clues = reading.cells.iter().map(|odds| odds.clues()[0].0).collect();
    let mut puzzle = Puzzle::new(board, clues).expect("a reading has a clue for each cell");
    // Rules that do not fit the clues are the caller's to report.
    let _ = puzzle.set_rules(rules);

    let mut doubtful_cells = cells_below(SURE_CELL, &puzzle, reading);
    let mut settled_cells = Vec::new();
    let mut refusal = reading.flaw.map(|flaw| match flaw {
        Flaw::CutOff => Refusal::CutOff,
        Flaw::Hidden => Refusal::Hidden,
    });
    if refusal.is_none() {
        if let Some(filled) = only_unique_filling(&puzzle, &doubtful_cells, &reading.cells, stop)? {
            puzzle = filled;
            settled_cells = std::mem::take(&mut doubtful_cells);
        } else {
            doubtful_cells = cells_below(SURE_UNCONFIRMED_CELL, &puzzle, reading);
            if doubtful_cells.is_empty() && !reading.clear_margin {
                refusal = Some(Refusal::PerhapsCutOff);
            }
        }
    }
    if !(doubtful_cells.is_empty() && doubtful_edges.is_empty()) {
        refusal.get_or_insert(Refusal::Doubtful);
    }
    Ok(Choice { puzzle, position, doubtful_cells, doubtful_edges, settled_cells, refusal })
}

/// The cells whose likeliest clue is less likely than `least`.
fn cells_below(least: f32, puzzle: &Puzzle, reading: &Reading) -> Vec<FaceId> {
    puzzle.board().faces().filter(|face| reading.cells[face.index()].clues()[0].1 < least).collect()
}

/// The one way to fill the `doubtful` cells that has a unique solution. `None` if there is none,
/// if there are more, or if it is too much work to tell.
fn only_unique_filling(
    puzzle: &Puzzle,
    doubtful: &[FaceId],
    cells: &[CellOdds],
    stop: &dyn Fn() -> bool,
) -> Result<Option<Puzzle>, Stopped> {
    let mut options: Vec<Vec<Clue>> = Vec::new();
    let mut fillings = 1;
    for face in doubtful {
        let odds = cells[face.index()];
        // The runner-up always counts: a cell with only one option would not be in doubt.
        let ranked = odds.clues().into_iter().enumerate();
        let possible = ranked.filter(|&(rank, (_, odds))| rank < 2 || odds >= POSSIBLE_CLUE);
        let possible: Vec<_> = possible.map(|(_, (clue, _))| clue).collect();
        fillings *= possible.len();
        if odds.other >= POSSIBLE_OTHER || fillings > MAX_FILLINGS {
            return Ok(None);
        }
        options.push(possible);
    }

    let asked = Cell::new(0);
    let give_up = || asked.replace(asked.get() + 1) >= SOLVER_BUDGET || stop();
    let (mut solver, mut filled, mut found) = (Solver::new(), puzzle.clone(), None);
    for mut number in 0..fillings {
        let mut allowed = true;
        for (&face, options) in doubtful.iter().zip(&options) {
            allowed &= filled.set_clue(face, options[number % options.len()]).is_ok();
            number /= options.len();
        }
        match solver.solve_until(&filled, &give_up) {
            Ok(Verdict::Unique(_)) if allowed => {
                if found.replace(filled.clone()).is_some() {
                    return Ok(None);
                }
            }
            Ok(_) => {}
            Err(Stopped) if asked.get() > SOLVER_BUDGET => return Ok(None),
            Err(stopped) => return Err(stopped),
        }
    }
    Ok(found)
}
