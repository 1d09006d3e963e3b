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
const SURE_EDGE: f32 = 0.98;
/// A doubtful cell may hold any clue that is at least this likely.
const POSSIBLE_CLUE: f32 = 0.005;
/// A cell that is this likely to hold something other than a clue cannot be settled.
const POSSIBLE_OTHER: f32 = 0.3;
/// A filling is taken only if it is at least this likely, against the likeliest reading. Otherwise
/// a draft with a wrong digit could be mended into a puzzle that the picture does not show.
const PLAUSIBLE_FILLING: f32 = 0.1;
/// This many doubtful cells can be settled, and one more for each [`CELLS_PER_DOUBT`] cells.
const FEW_CELLS: usize = 5;
const CELLS_PER_DOUBT: usize = 25;
/// The most puzzles that are solved for one board.
const MAX_SOLVES: usize = 400;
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

    let mut doubtful_cells = cells_where(reading, |_, odds| odds < SURE_CELL);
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
            // A plain 4 is a whole loop by itself, so it points to some other kind of puzzle.
            doubtful_cells = cells_where(reading, |clue, odds| {
                odds < SURE_UNCONFIRMED_CELL || (clue == Clue::Count(4) && puzzle.is_plain())
            });
            if doubtful_cells.is_empty() && !reading.clear_margin {
                refusal = Some(Refusal::PerhapsCutOff);
            }
        }
    }
    if refusal.is_none() && doubtful_cells.is_empty() {
        doubtful_cells = spare_side(&puzzle, reading, stop)?;
    }
    if !(doubtful_cells.is_empty() && doubtful_edges.is_empty()) {
        refusal.get_or_insert(Refusal::Doubtful);
    }
    Ok(Choice { puzzle, position, doubtful_cells, doubtful_edges, settled_cells, refusal })
}

/// The cells whose likeliest clue and its probability are in doubt.
fn cells_where(reading: &Reading, is_doubtful: impl Fn(Clue, f32) -> bool) -> Vec<FaceId> {
    let best = reading.cells.iter().map(|odds| odds.clues()[0]).enumerate();
    best.filter(|&(_, (clue, odds))| is_doubtful(clue, odds))
        .map(|(at, _)| FaceId::new(at))
        .collect()
}

/// Says true when `stop` does, or when it has been asked [`SOLVER_BUDGET`] times.
fn within_budget(stop: &dyn Fn() -> bool) -> impl Fn() -> bool {
    let asked = Cell::new(0);
    move || asked.replace(asked.get() + 1) >= SOLVER_BUDGET || stop()
}

/// The cells of an outer row or column that has no clue, and without which the solution is unique.
/// A caption or a frame beside the board was probably taken for a row of dots there.
fn spare_side(
    puzzle: &Puzzle,
    &Reading { rows, cols, .. }: &Reading,
    stop: &dyn Fn() -> bool,
) -> Result<Vec<FaceId>, Stopped> {
    let give_up = within_budget(stop);
    for (is_row, index) in [(true, 0), (true, rows - 1), (false, 0), (false, cols - 1)] {
        let is_in_side =
            |face: &FaceId| index == if is_row { face.index() / cols } else { face.index() % cols };
        let (side, rest): (Vec<_>, Vec<_>) =
            (0..rows * cols).map(FaceId::new).partition(is_in_side);
        if !puzzle.is_plain() || side.iter().any(|&face| puzzle.clue(face) != Clue::Blank) {
            continue;
        }
        let board = Board::square(rows - usize::from(is_row), cols - usize::from(!is_row));
        let clues = rest.into_iter().map(|face| puzzle.clue(face)).collect();
        let smaller = Puzzle::new(board.expect("a reading has several rows and columns"), clues);
        match Solver::new().solve_until(&smaller.expect("each cell has its clue"), &give_up) {
            Ok(Verdict::Unique(_)) => return Ok(side),
            Err(Stopped) if stop() => return Err(Stopped),
            _ => {}
        }
    }
    Ok(Vec::new())
}

/// The one way to fill the `doubtful` cells that has a unique solution. `None` if there is none,
/// if there are more, or if it is too much work to tell.
fn only_unique_filling(
    best: &Puzzle,
    doubtful: &[FaceId],
    cells: &[CellOdds],
    stop: &dyn Fn() -> bool,
) -> Result<Option<Puzzle>, Stopped> {
    let is_other = |face: &FaceId| cells[face.index()].other >= POSSIBLE_OTHER;
    if doubtful.len() > FEW_CELLS + cells.len() / CELLS_PER_DOUBT || doubtful.iter().any(is_other) {
        return Ok(None);
    }
    let give_up = within_budget(stop);
    let mut search = Fillings {
        puzzle: best.clone(),
        cells,
        solver: Solver::new(),
        solves: 0,
        unique: Vec::new(),
    };
    doubtful.iter().for_each(|&face| search.clear(face));
    match search.fill(doubtful, &give_up) {
        Ok(()) if search.unique.len() == 1 => {}
        Err(Stopped) if stop() => return Err(Stopped),
        _ => return Ok(None),
    }
    let odds = |puzzle: &Puzzle, face: FaceId| {
        let mut clues = cells[face.index()].clues().into_iter();
        clues.find(|&(clue, _)| clue == puzzle.clue(face)).map_or(0.0, |(_, odds)| odds)
    };
    Ok(search.unique.pop().filter(|filled| {
        let ratios = doubtful.iter().map(|&face| odds(filled, face) / odds(best, face));
        ratios.product::<f32>() >= PLAUSIBLE_FILLING
    }))
}

/// A depth-first search for fillings with a unique solution, which ends at the second.
struct Fillings<'a> {
    /// The cells that are still to be filled are blank.
    puzzle: Puzzle,
    cells: &'a [CellOdds],
    solver: Solver,
    solves: usize,
    unique: Vec<Puzzle>,
}

impl Fillings<'_> {
    fn clear(&mut self, face: FaceId) {
        self.puzzle.set_clue(face, Clue::Blank).expect("any cell may be blank");
    }

    fn fill(&mut self, open: &[FaceId], stop: &dyn Fn() -> bool) -> Result<(), Stopped> {
        self.solves += 1;
        if self.solves > MAX_SOLVES {
            return Err(Stopped);
        }
        let Some((&face, rest)) = open.split_first() else {
            if let Verdict::Unique(_) = self.solver.solve_until(&self.puzzle, stop)? {
                self.unique.push(self.puzzle.clone());
            }
            return Ok(());
        };
        // More plain clues cannot bring back a solution. In a variant they can, as with liars.
        if self.puzzle.is_plain()
            && self.solver.find_loop(&self.puzzle, &Position::default(), stop)?.is_none()
        {
            return Ok(());
        }
        for (rank, (clue, odds)) in self.cells[face.index()].clues().into_iter().enumerate() {
            // The runner-up always counts: a cell with only one option would not be in doubt.
            let is_possible = rank < 2 || odds >= POSSIBLE_CLUE;
            if is_possible && self.unique.len() < 2 && self.puzzle.set_clue(face, clue).is_ok() {
                self.fill(rest, stop)?;
            }
        }
        self.clear(face);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
