//! The choice between the readings of a pictured board, with the puzzle as its own checksum.
//!
//! A published puzzle has one solution, so the solver can settle a few doubtful cells. It never
//! changes a sure one, and it has no say about edges, since a player's marks may be wrong.

use takegaki_slitherlink::{
    Board, Clue, EdgeId, FaceId, Position, Puzzle, Rules, Solver, Stopped, Verdict, with_polls,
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
const SOLVER_BUDGET: usize = 20_000;
/// This many empty rows leave a loop room to close, where a part of its board is covered.
const HIDDEN_ROWS: isize = 3;
/// The fewest cells along a side.
const SMALLEST_BOARD: usize = 4;

type Stop<'a> = &'a dyn Fn() -> bool;
/// An axis, which is 0 for rows and 1 for columns, and whether the last of them is meant.
type Side = (usize, bool);
const SIDES: [Side; 4] = [(0, false), (0, true), (1, false), (1, true)];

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
    /// The board has no unique solution, and may be part of a larger one: it has no clear margin, or
    /// more rows would give it a solution.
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
    let (mut settled_cells, size) = (Vec::new(), [reading.rows, reading.cols]);
    let mut is_unique = false;
    let mut refusal = reading.flaw.map(|flaw| match flaw {
        Flaw::CutOff => Refusal::CutOff,
        Flaw::Hidden => Refusal::Hidden,
    });
    if refusal.is_none() {
        if let Some(filled) = only_unique_filling(&puzzle, &doubtful_cells, &reading.cells, stop)? {
            (puzzle, is_unique) = (filled, true);
            settled_cells = std::mem::take(&mut doubtful_cells);
        } else {
            // A plain 4 is a whole loop by itself, so it points to some other kind of puzzle.
            doubtful_cells = cells_where(reading, |clue, odds| {
                odds < SURE_UNCONFIRMED_CELL || (clue == Clue::Count(4) && puzzle.is_plain())
            });
        }
    }
    if refusal.is_none() && doubtful_cells.is_empty() {
        let row = within_budget(stop, |stop| spare_row(&puzzle, size, is_unique, stop))?;
        doubtful_cells = row.unwrap_or_default();
        let goes_on = || within_budget(stop, |stop| needs_more_rows(&puzzle, size, stop));
        if !is_unique
            && doubtful_cells.is_empty()
            && (!reading.clear_margin || goes_on()? == Some(true))
        {
            refusal = Some(Refusal::PerhapsCutOff);
        }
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

/// The result of some solving, or `None` if it takes more than [`SOLVER_BUDGET`].
fn within_budget<T>(
    stop: Stop,
    work: impl FnOnce(Stop) -> Result<T, Stopped>,
) -> Result<Option<T>, Stopped> {
    match with_polls(SOLVER_BUDGET, stop, work).0 {
        Err(Stopped) if stop() => Err(Stopped),
        result => Ok(result.ok()),
    }
}

/// The puzzle with `more` empty rows (axis 0) or columns (axis 1) at one end, or that many fewer.
fn resized(puzzle: &Puzzle, size: [usize; 2], (axis, is_far): Side, more: isize) -> Puzzle {
    let mut new = size;
    new[axis] = size[axis].saturating_add_signed(more);
    let clues = (0..new[0] * new[1]).map(|index| {
        let mut at = [index / new[1], index % new[1]];
        at[axis] = at[axis].wrapping_add_signed(if is_far { 0 } else { -more });
        let is_old = at[axis] < size[axis];
        if is_old { puzzle.clues()[at[0] * size[1] + at[1]] } else { Clue::Blank }
    });
    let board = Board::square(new[0], new[1]).expect("a reading has several rows and columns");
    Puzzle::new(board, clues.collect()).expect("each cell has its clue")
}

/// Whether a board with no solution gets one when it goes on past a side. Something of the paper's
/// own colour may cover the rest. A board with as many rows as columns is hardly left by that.
fn needs_more_rows(puzzle: &Puzzle, size: [usize; 2], stop: Stop) -> Result<bool, Stopped> {
    let mut solver = Solver::new();
    let mut has_loop = |puzzle: &Puzzle| {
        solver.find_loop(puzzle, &Position::default(), stop).map(|found| found.is_some())
    };
    if size[0] != size[1] && puzzle.is_plain() && !has_loop(puzzle)? {
        for side in SIDES {
            if has_loop(&resized(puzzle, size, side, HIDDEN_ROWS))? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The cells of a row or column that has no clue, beside a part of the board that has a unique
/// solution by itself. A caption or a frame was probably taken for a row of dots there, or the gap
/// between two boards for cells. If the whole `is_unique`, only its outer rows are suspected.
fn spare_row(
    puzzle: &Puzzle,
    size: [usize; 2],
    is_unique: bool,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    for (axis, is_far) in SIDES.into_iter().filter(|_| puzzle.is_plain()) {
        let deepest = if is_unique { 0 } else { size[axis].saturating_sub(SMALLEST_BOARD + 1) };
        for depth in 0..=deepest {
            let number = if is_far { size[axis] - 1 - depth } else { depth };
            let is_in_row = |index: &usize| [index / size[1], index % size[1]][axis] == number;
            let row = Vec::from_iter((0..size[0] * size[1]).filter(is_in_row).map(FaceId::new));
            if row.iter().all(|&face| puzzle.clue(face) == Clue::Blank) {
                let rest = resized(puzzle, size, (axis, is_far), -1 - depth as isize);
                if let Verdict::Unique(_) = Solver::new().solve_until(&rest, stop)? {
                    return Ok(row);
                }
            }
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
    let mut search = Fillings {
        puzzle: best.clone(),
        cells,
        solver: Solver::new(),
        solves: 0,
        unique: Vec::new(),
    };
    doubtful.iter().for_each(|&face| search.clear(face));
    if within_budget(stop, |stop| search.fill(doubtful, stop))?.is_none()
        || search.unique.len() != 1
    {
        return Ok(None);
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
