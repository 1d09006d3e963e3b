//! A square board of any size, cut into overlapping tiles that each fit a vector register.
//!
//! ```text
//!   board row   0 ............ 13 14 15 ............ 27 28 29
//!   tile 0      [ owned          | shared ]
//!   tile 1                       [ owned               | shared ]
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::plane::{Rows, load, move_rows, ones};
use super::sweep::{Contradiction, each};
use super::tile::{COL_STEP, HEIGHT, NewLines, Place, ROW_STEP, Tile, slots_left};
use crate::{Clue, Grid};

#[derive(Debug, Default)]
pub(super) struct Tiles {
    pub tiles: Vec<Tile>,
    /// The number of tiles down and across the board.
    down: usize,
    across: usize,
    /// The tiles that have changed since they were last settled.
    queue: Vec<usize>,
    /// The tiles that have changed since the last `keep` or `undo`.
    changed: Vec<usize>,
}

impl Tiles {
    #[inline(always)]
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
        self.changed.clone_from(&self.queue);
    }

    /// The tile that owns a dot, and the dot's row and column there.
    #[inline(always)]
    fn owner(&self, (row, col): Place) -> (usize, usize, usize) {
        let (down, across) =
            ((row / ROW_STEP).min(self.down - 1), (col / COL_STEP).min(self.across - 1));
        (down * self.across + across, row - down * ROW_STEP, col - across * COL_STEP)
    }

    /// The shapes that a dot may still have, as a bit for each slot.
    #[inline(always)]
    pub fn shapes(&self, dot: Place) -> u8 {
        let (tile, row, col) = self.owner(dot);
        slots_left(&self.tiles[tile].known.shapes, row, col)
    }

    /// Rules out some shapes of a dot, given as a bit for each slot.
    #[inline(always)]
    pub fn rule_out(&mut self, dot: Place, shapes: u8) {
        let (tile, row, col) = self.owner(dot);
        let planes = self.change(tile);
        each!(slot in SHAPES { planes[slot][row] |= u32::from(shapes >> slot & 1) << col; });
    }

    /// A tile's shapes, about to be changed.
    #[inline(always)]
    fn change(&mut self, number: usize) -> &mut [Rows; 7] {
        let tile = &mut self.tiles[number];
        if !std::mem::replace(&mut tile.is_queued, true) {
            self.queue.push(number);
            if !std::mem::replace(&mut tile.has_changed, true) {
                self.changed.push(number);
            }
        }
        &mut tile.known.shapes
    }

    /// Makes the changes so far permanent.
    #[cfg_attr(optimised, inline(always))]
    pub fn keep<S: Simd>(&mut self, simd: S) {
        while let Some(tile) = self.changed.pop() {
            self.tiles[tile].keep(simd);
        }
    }

    /// Takes back the changes of a trial, which `has_failed` or else came to rest.
    #[cfg_attr(optimised, inline(always))]
    pub fn undo<S: Simd>(&mut self, simd: S, has_failed: bool) {
        while let Some(tile) = self.changed.pop() {
            let tile = &mut self.tiles[tile];
            if !has_failed {
                tile.note_trial(simd);
            }
            tile.undo(simd);
        }
        self.queue.clear();
    }

    /// Gives a cell a clue, in each tile that has it.
    pub fn add_clue(&mut self, (row, col): Place, clue: u8) {
        let tiles = |place: usize, step: usize, count: usize| {
            place.saturating_sub(2) / step..=(place / step).min(count - 1)
        };
        for down in tiles(row, ROW_STEP, self.down) {
            for across in tiles(col, COL_STEP, self.across) {
                let (tile, row) = (down * self.across + across, row - down * ROW_STEP);
                self.change(tile);
                self.tiles[tile].add_clue((row, col - across * COL_STEP), clue);
            }
        }
    }

    /// The tiles that have changed since the last `keep` or `undo`.
    pub fn changed(&self) -> impl Iterator<Item = usize> {
        self.changed.iter().copied()
    }

    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
    }

    /// Applies the local rule until no tile changes, and lists the lines that this reveals.
    #[cfg_attr(optimised, inline(always))]
    pub fn settle<S: Simd>(
        &mut self,
        simd: S,
        new_lines: &mut Vec<NewLines>,
    ) -> Result<(), Contradiction> {
        while let Some(tile) = self.queue.pop() {
            self.tiles[tile].is_queued = false;
            self.tiles[tile].settle(simd, new_lines)?;
            if tile >= self.across {
                self.share::<S, 0, ROW_STEP, 0, 0>(simd, tile, tile - self.across);
            }
            if tile + self.across < self.tiles.len() {
                self.share::<S, ROW_STEP, 0, 0, 0>(simd, tile, tile + self.across);
            }
            let col = self.tiles[tile].origin.1 / COL_STEP;
            if col > 0 {
                self.share::<S, 0, 0, 0, COL_STEP>(simd, tile, tile - 1);
            }
            if col + 1 < self.across {
                self.share::<S, 0, 0, COL_STEP, 0>(simd, tile, tile + 1);
            }
        }
        Ok(())
    }

    /// Tells tile `to` about the dots that it shares with `from`, which start at the given row and
    /// column of each.
    #[cfg_attr(optimised, inline(always))]
    fn share<
        S: Simd,
        const FROM_ROW: usize,
        const TO_ROW: usize,
        const FROM_COL: usize,
        const TO_COL: usize,
    >(
        &mut self,
        simd: S,
        from: usize,
        to: usize,
    ) {
        let mut news = [u32x16::splat(simd, 0); 7];
        each!(slot in SHAPES {
            let rows = move_rows::<S, FROM_ROW, TO_ROW>(simd, &self.tiles[from].known.shapes[slot]);
            news[slot] = rows >> (FROM_COL as u32) << (TO_COL as u32);
        });
        self.rule_out_all(simd, to, news);
    }

    /// Rules out in a tile what its last two trials both did. Says whether any of that is new.
    #[cfg_attr(optimised, inline(always))]
    pub fn adopt_last_two_trials<S: Simd>(&mut self, simd: S, tile: usize) -> bool {
        let mut news = [u32x16::splat(simd, 0); 7];
        each!(slot in SHAPES { news[slot] = load(simd, &self.tiles[tile].last_two_trials[slot]); });
        self.rule_out_all(simd, tile, news)
    }

    #[cfg_attr(optimised, inline(always))]
    fn rule_out_all<S: Simd>(&mut self, simd: S, tile: usize, news: [u32x16<S>; 7]) -> bool {
        let (known, mut fresh) = (&self.tiles[tile].known.shapes, u32x16::splat(simd, 0));
        each!(slot in SHAPES { fresh |= news[slot] & !load(simd, &known[slot]); });
        let is_new = !fresh.simd_eq(0).all_true();
        if is_new {
            let known = self.change(tile);
            each!(slot in SHAPES { known[slot] = (load(simd, &known[slot]) | news[slot]).to_array(); });
        }
        is_new
    }

    /// Calls `visit` with each word of some edges, in reading order, and its first bit's place.
    #[inline(always)]
    pub fn for_each_word(&self, edges: impl Fn(&Tile) -> Rows, mut visit: impl FnMut(Place, u32)) {
        let mut band = Vec::new();
        for tiles in self.tiles.chunks_exact(self.across) {
            band.clear();
            band.extend(tiles.iter().map(&edges));
            let has_any = |row: usize| u32::from(band.iter().any(|rows| rows[row] != 0)) << row;
            for row in ones((0..HEIGHT).map(has_any).sum()) {
                for (tile, rows) in tiles.iter().zip(&band) {
                    visit((tile.origin.0 + row, tile.origin.1), rows[row]);
                }
            }
        }
    }
}
