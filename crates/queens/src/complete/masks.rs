//! The exhaustive search, near its leaves: each empty row is a bit mask of its free columns.
//!
//! Placing a queen is one pass over the rows, which also shows every row and column that is left
//! with one square or none. Most queens are forced in that way, and cost nothing more.

use std::hint::select_unpredictable;

use super::candidates::Candidate;

/// A row must fit a word.
pub(super) const MAX_ROWS: usize = 64;
/// A search gives up at this many nodes, so that its caller keeps control.
const MAX_NODES: u64 = 10_000;
const UNNUMBERED: u16 = u16::MAX;

/// For each row, a set of columns.
type Rows = [u64; MAX_ROWS];

/// How large a subtree is likely to be, in proportion, if its queen's diagonals cross this many
/// free squares: each that it rules out takes off an eighth.
pub(super) fn subtree_size(crossed: u32) -> u32 {
    const SIZES: [u32; 128] = {
        let mut sizes = [1 << 24; 128];
        let mut crossed = 1;
        while crossed < sizes.len() {
            sizes[crossed] = sizes[crossed - 1] - sizes[crossed - 1] / 8;
            crossed += 1;
        }
        sizes
    };
    SIZES[crossed.min(127) as usize]
}

pub(super) enum Verdict {
    Found(Vec<Candidate>),
    Impossible,
    TooLong,
}

/// A candidate with its lines numbered afresh, each kind from zero.
#[derive(Clone, Copy, Default)]
struct Cell {
    row: u8,
    column: u8,
    diagonals: [u16; 2],
}

#[derive(Clone)]
struct Position {
    free: Rows,
    empty_rows: u64,
    empty_columns: u64,
}

pub(super) struct Masks {
    /// For each of the caller's lines, its number here.
    numbers: Vec<u16>,
    /// The squares of each diagonal.
    diagonals: Vec<Rows>,
    /// For each row and column, the diagonals that cross there.
    crossings: Box<[[[u16; 2]; MAX_ROWS]; MAX_ROWS]>,
    /// The free cells of each node from the root down, one list after the other.
    cells: Vec<Cell>,
    /// For each diagonal, its free cells.
    counts: Vec<u8>,
    /// For each row, the column that it was last given.
    columns: [u8; MAX_ROWS],
    nodes: u64,
}

impl Masks {
    pub fn new(lines: usize) -> Self {
        Self {
            numbers: vec![UNNUMBERED; lines],
            diagonals: Vec::new(),
            crossings: Box::new([[[0; 2]; MAX_ROWS]; MAX_ROWS]),
            cells: Vec::new(),
            counts: Vec::new(),
            columns: [0; MAX_ROWS],
            nodes: 0,
        }
    }

    /// Fills every row and column that has a candidate; there must be as many of each, and from one
    /// to [`MAX_ROWS`]. Also returns the number of nodes.
    pub fn search(&mut self, candidates: &[Candidate]) -> (Verdict, u64) {
        let root = self.load(candidates);
        self.nodes = 0;
        let verdict = if !self.branch(&root, 0..candidates.len()) {
            Verdict::Impossible
        } else if self.nodes > MAX_NODES {
            Verdict::TooLong
        } else {
            let is_queen = |cell: &Cell| self.columns[usize::from(cell.row)] == cell.column;
            let queens = candidates.iter().zip(&self.cells).filter(|(_, cell)| is_queen(cell));
            Verdict::Found(queens.map(|(&candidate, _)| candidate).collect())
        };
        // Wiping only what was written is far quicker than wiping the tables.
        for (candidate, cell) in candidates.iter().zip(&self.cells) {
            candidate.lines().into_iter().for_each(|line| self.numbers[line] = UNNUMBERED);
            for diagonal in cell.diagonals {
                self.diagonals[usize::from(diagonal)][usize::from(cell.row)] = 0;
            }
        }
        (verdict, self.nodes)
    }

    fn load(&mut self, candidates: &[Candidate]) -> Position {
        let mut root = Position { free: [0; MAX_ROWS], empty_rows: 0, empty_columns: 0 };
        let mut used = [0; 3];
        let mut number = |kind: usize, line: usize| {
            let is_new = self.numbers[line] == UNNUMBERED;
            self.numbers[line] = select_unpredictable(is_new, used[kind], self.numbers[line]);
            used[kind] += u16::from(is_new);
            self.numbers[line]
        };
        self.cells.clear();
        self.cells.extend(candidates.iter().map(|candidate| {
            let [row, column, sum, difference] = candidate.lines();
            let diagonals = [number(2, sum), number(2, difference)];
            Cell { row: number(0, row) as u8, column: number(1, column) as u8, diagonals }
        }));
        self.counts.resize(used[2].into(), 0);
        self.diagonals.resize(self.diagonals.len().max(used[2].into()), [0; MAX_ROWS]);
        for cell in &self.cells {
            let (row, bit) = (usize::from(cell.row), 1 << cell.column);
            root.free[row] |= bit;
            root.empty_rows |= 1 << row;
            root.empty_columns |= bit;
            self.crossings[row][usize::from(cell.column)] = cell.diagonals;
            for diagonal in cell.diagonals {
                self.diagonals[usize::from(diagonal)][row] = bit;
            }
        }
        root
    }

    /// Returns true to end the search: the board is full, or the nodes are used up.
    fn branch(&mut self, position: &Position, inherited: std::ops::Range<usize>) -> bool {
        self.nodes += 1;
        if position.empty_rows == 0 || self.nodes > MAX_NODES {
            return true;
        }
        let cells = self.keep_free_cells(position, inherited);
        let line = self.best_line(position, cells.clone());
        let mut visit = |row, column| {
            let mut child = position.clone();
            self.place(&mut child, row, column) && self.branch(&child, cells.clone())
        };
        match line.checked_sub(MAX_ROWS) {
            None => members(position.free[line]).any(|column| visit(line, column)),
            Some(column) => members(position.rows_of(column)).any(|row| visit(row, column)),
        }
    }

    /// Lists the cells of `inherited` that are still free, just after it.
    fn keep_free_cells(
        &mut self,
        position: &Position,
        inherited: std::ops::Range<usize>,
    ) -> std::ops::Range<usize> {
        self.cells.resize(self.cells.len().max(inherited.end + inherited.len()), Cell::default());
        let (above, below) = self.cells.split_at_mut(inherited.end);
        let mut kept = 0;
        for &cell in &above[inherited.start..] {
            below[kept] = cell;
            kept += (position.free[usize::from(cell.row) % MAX_ROWS] >> cell.column & 1) as usize;
        }
        inherited.end..inherited.end + kept
    }

    /// The row, or [`MAX_ROWS`] plus the column, whose subtrees promise to be smallest.
    fn best_line(&mut self, position: &Position, cells: std::ops::Range<usize>) -> usize {
        let (cells, counts) = (&self.cells[cells], &mut self.counts[..]);
        counts.fill(0);
        for cell in cells {
            cell.diagonals.into_iter().for_each(|diagonal| counts[usize::from(diagonal)] += 1);
        }
        let mut sizes = [0; 2 * MAX_ROWS];
        for cell in cells {
            let [sum, difference] = cell.diagonals.map(|d| u32::from(counts[usize::from(d)]));
            let size = subtree_size(sum + difference);
            sizes[usize::from(cell.row) % MAX_ROWS] += size;
            sizes[MAX_ROWS + usize::from(cell.column) % MAX_ROWS] += size;
        }
        let columns = members(position.empty_columns).map(|column| MAX_ROWS + column);
        let keys = members(position.empty_rows).chain(columns);
        let best =
            keys.map(|line| u64::from(sizes[line]) << 8 | line as u64).fold(u64::MAX, u64::min);
        (best & 0xff) as usize
    }

    /// Places a queen and all that it forces. Returns false if a row or column cannot be filled.
    fn place(&mut self, position: &mut Position, mut row: usize, mut column: usize) -> bool {
        loop {
            self.columns[row] = column as u8;
            position.free[row] = 0;
            position.empty_rows ^= 1 << row;
            position.empty_columns ^= 1 << column;
            let [sum, difference] =
                self.crossings[row][column].map(|d| &self.diagonals[usize::from(d)]);

            // The columns that are free in at least one row and in at least two.
            let (mut once, mut twice) = (0, 0);
            let (mut forced_row, mut has_full_row) = (MAX_ROWS, false);
            for row in members(position.empty_rows) {
                let free =
                    position.free[row] & position.empty_columns & !(sum[row] | difference[row]);
                position.free[row] = free;
                twice |= once & free;
                once |= free;
                has_full_row |= free == 0;
                forced_row =
                    select_unpredictable(free & free.wrapping_sub(1) == 0, row, forced_row);
            }

            if has_full_row || once != position.empty_columns {
                return false;
            } else if forced_row < MAX_ROWS {
                (row, column) = (forced_row, position.free[forced_row].trailing_zeros() as usize);
            } else if once != twice {
                column = (once ^ twice).trailing_zeros() as usize;
                row = position.rows_of(column).trailing_zeros() as usize;
            } else {
                return true;
            }
        }
    }
}

impl Position {
    /// The rows in which `column` is free.
    fn rows_of(&self, column: usize) -> u64 {
        members(self.empty_rows).fold(0, |rows, row| rows | (self.free[row] >> column & 1) << row)
    }
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
