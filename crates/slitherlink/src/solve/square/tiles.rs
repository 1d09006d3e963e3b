//! A square board of any size, cut into overlapping tiles that each fit a vector register.
//!
//! A tile is 16 rows of 32 dots. Neighbours share two rows or columns, so that any two adjacent
//! cells lie wholly in one tile. Each dot is owned by one tile, which speaks for its edges.
//!
//! ```text
//!   board row   0 ............ 13 14 15 ............ 27 28 29
//!   tile 0      [ owned          | shared ]
//!   tile 1                       [ owned               | shared ]
//! ```

use fearless_simd::{Level, Simd, dispatch};

use super::plane::Rows;
use super::sweep::{self, EAST, NORTH, SHAPES, SOUTH, WEST, slot};
use crate::{Clue, Grid};

const HEIGHT: usize = 16;
const WIDTH: usize = 32;
const ROW_STEP: usize = HEIGHT - 2;
const COL_STEP: usize = WIDTH - 2;

/// The clues allow no loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

/// An edge is named by its first dot and its axis: 0 to the east, 1 to the south.
pub(super) type Axis = usize;

#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub(super) struct Tile {
    /// Where each shape of a dot, and each count of lines round a cell, is ruled out.
    shapes: [Rows; 7],
    counts: [Rows; 4],
    owned: Rows,
    /// By axis, the owned edges that are lines, and those that are undecided.
    pub lines: [Rows; 2],
    pub open: [Rows; 2],
    /// The board's row and column of the tile's first dot.
    origin: (usize, usize),
    is_queued: bool,
}

/// Lines that were not known before: some of one row of one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct NewLines {
    pub axis: Axis,
    pub row: usize,
    pub first_col: usize,
    pub bits: u32,
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    tiles: Vec<Tile>,
    /// The number of tiles down and across the board.
    down: usize,
    across: usize,
    /// The tiles that have changed since they were last settled.
    queue: Vec<usize>,
}

/// The bits below `count`.
fn low_bits(count: usize) -> u32 {
    ((1_u64 << count.min(WIDTH)) - 1) as u32
}

impl Tile {
    fn new(grid: &Grid, clues: &[Clue], origin: (usize, usize), is_last: (bool, bool)) -> Self {
        let mut tile = Self { origin, is_queued: true, ..Self::default() };
        let (rows, cols) = (grid.rows() - origin.0, grid.cols() - origin.1);
        for (row, clues) in clues.chunks_exact(grid.cols()).skip(origin.0).take(HEIGHT).enumerate()
        {
            let mut ruled_out = [0_u32; 4];
            for clue in clues[origin.1..].iter().take(WIDTH).rev() {
                const OTHER_COUNTS: [[u32; 4]; 6] =
                    [[0, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0], [1; 4], [0; 4]];
                let others = OTHER_COUNTS[usize::from(clue.count().unwrap_or(5).min(5))];
                ruled_out = std::array::from_fn(|count| ruled_out[count] << 1 | others[count]);
            }
            (0..4).for_each(|count| tile.counts[count][row] = ruled_out[count]);
        }
        let owned_cols = low_bits(if is_last.1 { WIDTH } else { COL_STEP });
        for row in 0..HEIGHT {
            let on_board = if row <= rows { low_bits(cols + 1) } else { 0 };
            let arms = [
                (NORTH, if origin.0 + row > 0 { on_board } else { 0 }),
                (EAST, on_board & low_bits(cols)),
                (SOUTH, if row < rows { on_board } else { 0 }),
                (WEST, on_board & !u32::from(origin.1 == 0)),
            ];
            for shape in SHAPES {
                let needed = arms.iter().filter(|arm| shape & arm.0 != 0);
                tile.shapes[slot(shape)][row] = needed.fold(0, |missing, arm| missing | !arm.1);
            }
            tile.owned[row] = if is_last.0 || row < ROW_STEP { owned_cols } else { 0 };
        }
        tile
    }

    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, news: &mut Vec<NewLines>) -> Result<(), Contradiction> {
        let edges = sweep::settle(simd, &mut self.shapes, &self.counts).ok_or(Contradiction)?;
        for axis in 0..2 {
            let (mut fresh, mut fresh_rows) = ([0; HEIGHT], 0_u32);
            for row in 0..HEIGHT {
                let lines = edges.lines[axis][row] & self.owned[row];
                fresh[row] = lines & !self.lines[axis][row];
                fresh_rows |= u32::from(fresh[row] != 0) << row;
                self.lines[axis][row] = lines;
                self.open[axis][row] = self.owned[row] & !lines & !edges.crosses[axis][row];
            }
            news.extend(ones(fresh_rows).map(|row| NewLines {
                axis,
                row: self.origin.0 + row,
                first_col: self.origin.1,
                bits: fresh[row],
            }));
        }
        Ok(())
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u32) -> impl ExactSizeIterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros();
        bits &= bits - 1;
        place as usize
    })
}

impl Tiles {
    pub fn load(&mut self, grid: &Grid, clues: &[Clue]) {
        self.down = (grid.rows() - 1).div_ceil(ROW_STEP).max(1);
        self.across = (grid.cols() - 1).div_ceil(COL_STEP).max(1);
        self.tiles.clear();
        for row in 0..self.down {
            for col in 0..self.across {
                let is_last = (row + 1 == self.down, col + 1 == self.across);
                self.tiles.push(Tile::new(grid, clues, (row * ROW_STEP, col * COL_STEP), is_last));
            }
        }
        self.queue.clear();
        self.queue.extend((0..self.tiles.len()).rev());
    }

    /// The tile that owns a dot, and the dot's row and bit there.
    #[inline]
    fn owner(&self, (row, col): (usize, usize)) -> (usize, usize, u32) {
        let (down, across) =
            ((row / ROW_STEP).min(self.down - 1), (col / COL_STEP).min(self.across - 1));
        (down * self.across + across, row - down * ROW_STEP, 1 << (col - across * COL_STEP))
    }

    /// The shapes that a dot may still have, as a bit for each slot.
    #[inline]
    pub fn shapes(&self, dot: (usize, usize)) -> u8 {
        let (tile, row, bit) = self.owner(dot);
        let planes = self.tiles[tile].shapes.iter().enumerate();
        planes.map(|(slot, plane)| u8::from(plane[row] & bit == 0) << slot).sum()
    }

    /// Rules out some shapes of a dot, given as a bit for each slot.
    pub fn rule_out(&mut self, dot: (usize, usize), shapes: u8) {
        let (tile, row, bit) = self.owner(dot);
        ones(shapes.into()).for_each(|slot| self.tiles[tile].shapes[slot][row] |= bit);
        self.enqueue(tile);
    }

    fn enqueue(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.tiles[tile].is_queued, true) {
            self.queue.push(tile);
        }
    }

    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
    }

    /// Applies the local rule until no tile changes, and lists the lines that this reveals.
    pub fn settle(&mut self, level: Level, news: &mut Vec<NewLines>) -> Result<(), Contradiction> {
        dispatch!(level, simd => self.settle_with(simd, news))
    }

    #[inline(always)]
    fn settle_with<S: Simd>(
        &mut self,
        simd: S,
        news: &mut Vec<NewLines>,
    ) -> Result<(), Contradiction> {
        while let Some(tile) = self.queue.pop() {
            self.tiles[tile].is_queued = false;
            self.tiles[tile].settle(simd, news)?;
            if tile >= self.across {
                self.share_rows(tile, tile - self.across, [0, ROW_STEP]);
            }
            if tile + self.across < self.tiles.len() {
                self.share_rows(tile, tile + self.across, [ROW_STEP, 0]);
            }
            let col = self.tiles[tile].origin.1 / COL_STEP;
            if col > 0 {
                self.share_cols(tile, tile - 1, [0, COL_STEP]);
            }
            if col + 1 < self.across {
                self.share_cols(tile, tile + 1, [COL_STEP, 0]);
            }
        }
        Ok(())
    }

    /// Tells tile `to` about the two shared rows, which start at `first` in each tile.
    #[inline(always)]
    fn share_rows(&mut self, from: usize, to: usize, first: [usize; 2]) {
        let mut news = 0;
        for slot in 0..SHAPES.len() {
            for row in 0..2 {
                let known = self.tiles[from].shapes[slot][first[0] + row];
                let target = &mut self.tiles[to].shapes[slot][first[1] + row];
                news |= known & !*target;
                *target |= known;
            }
        }
        if news != 0 {
            self.enqueue(to);
        }
    }

    /// Tells tile `to` about the two shared columns, which start at `first` in each tile.
    #[inline(always)]
    fn share_cols(&mut self, from: usize, to: usize, first: [usize; 2]) {
        let mut news = 0;
        for slot in 0..SHAPES.len() {
            let known = self.tiles[from].shapes[slot];
            for (target, known) in self.tiles[to].shapes[slot].iter_mut().zip(known) {
                let known = (known >> first[0] & 0b11) << first[1];
                news |= known & !*target;
                *target |= known;
            }
        }
        if news != 0 {
            self.enqueue(to);
        }
    }

    /// Calls `visit` with each row of some edges of one axis, in reading order: the board's row,
    /// the column of the first bit, and the bits.
    #[inline]
    pub fn for_each_row(
        &self,
        edges: impl Fn(&Tile) -> &Rows,
        mut visit: impl FnMut(usize, usize, u32),
    ) {
        for band in self.tiles.chunks_exact(self.across) {
            let any = band.iter().fold(0, |any, tile| {
                edges(tile)
                    .iter()
                    .enumerate()
                    .fold(any, |any, (row, &bits)| any | u32::from(bits != 0) << row)
            });
            for row in ones(any) {
                band.iter()
                    .for_each(|tile| visit(tile.origin.0 + row, tile.origin.1, edges(tile)[row]));
            }
        }
    }
}
