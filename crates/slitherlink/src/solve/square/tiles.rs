//! A square board of any size, cut into overlapping tiles that each fit a vector register.
//!
//! ```text
//!   board row   0 ............ 13 14 15 ............ 27 28 29
//!   tile 0      [ owned          | shared ]
//!   tile 1                       [ owned               | shared ]
//! ```

use fearless_simd::Simd;

use super::plane::{Rows, ones};
use super::sweep::Contradiction;
use super::tile::{COL_STEP, HEIGHT, Knowledge, NewLines, Place, ROW_STEP, Tile};
use crate::{Clue, Grid};

#[derive(Debug, Default)]
pub(super) struct Tiles {
    pub tiles: Vec<Tile>,
    /// The number of tiles down and across the board.
    down: usize,
    across: usize,
    /// The tiles that have changed since they were last settled.
    queue: Vec<usize>,
    /// What each tile that has changed since the last `keep` or `undo` knew before.
    saved: Vec<(usize, Knowledge)>,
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
        self.saved.clear();
    }

    /// The tile that owns a dot, and the dot's row and bit there.
    #[inline(always)]
    fn owner(&self, (row, col): Place) -> (usize, usize, u32) {
        let (down, across) =
            ((row / ROW_STEP).min(self.down - 1), (col / COL_STEP).min(self.across - 1));
        (down * self.across + across, row - down * ROW_STEP, 1 << (col - across * COL_STEP))
    }

    /// The shapes that a dot may still have, as a bit for each slot.
    #[inline(always)]
    pub fn shapes(&self, dot: Place) -> u8 {
        let (tile, row, bit) = self.owner(dot);
        let planes = self.tiles[tile].known.shapes.iter().enumerate();
        planes.map(|(slot, plane)| u8::from(plane[row] & bit == 0) << slot).sum()
    }

    /// Rules out some shapes of a dot, given as a bit for each slot.
    #[inline(always)]
    pub fn rule_out(&mut self, dot: Place, shapes: u8) {
        let (tile, row, bit) = self.owner(dot);
        for (slot, plane) in self.change(tile).iter_mut().enumerate() {
            plane[row] |= bit * u32::from(shapes >> slot & 1);
        }
    }

    /// A tile's shapes, about to be changed.
    #[inline(always)]
    fn change(&mut self, number: usize) -> &mut [Rows; 7] {
        let tile = &mut self.tiles[number];
        if !std::mem::replace(&mut tile.is_queued, true) {
            self.queue.push(number);
            if !std::mem::replace(&mut tile.is_saved, true) {
                self.saved.push((number, tile.known));
            }
        }
        &mut tile.known.shapes
    }

    /// Makes the changes so far permanent.
    #[inline(always)]
    pub fn keep(&mut self) {
        for (tile, before) in &self.saved {
            let tile = &mut self.tiles[*tile];
            tile.is_saved = false;
            tile.is_worth_trying = true;
            tile.forget_trials_near_changes(before);
        }
        self.saved.clear();
    }

    /// Takes back the changes of a trial, which `has_failed` or else came to rest.
    #[inline(always)]
    pub fn undo(&mut self, has_failed: bool) {
        for (tile, known) in &self.saved {
            let tile = &mut self.tiles[*tile];
            if !has_failed {
                tile.note_forced_shapes();
            }
            (tile.known, tile.is_saved, tile.is_queued) = (*known, false, false);
        }
        self.saved.clear();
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
        self.saved.iter().map(|saved| saved.0)
    }

    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
    }

    /// Applies the local rule until no tile changes, and lists the lines that this reveals.
    #[inline(always)]
    pub fn settle<S: Simd>(
        &mut self,
        simd: S,
        new_lines: &mut Vec<NewLines>,
    ) -> Result<(), Contradiction> {
        while let Some(tile) = self.queue.pop() {
            self.tiles[tile].is_queued = false;
            self.tiles[tile].settle(simd, new_lines)?;
            if tile >= self.across {
                self.share::<0, ROW_STEP, 0, 0>(tile, tile - self.across);
            }
            if tile + self.across < self.tiles.len() {
                self.share::<ROW_STEP, 0, 0, 0>(tile, tile + self.across);
            }
            let col = self.tiles[tile].origin.1 / COL_STEP;
            if col > 0 {
                self.share::<0, 0, 0, COL_STEP>(tile, tile - 1);
            }
            if col + 1 < self.across {
                self.share::<0, 0, COL_STEP, 0>(tile, tile + 1);
            }
        }
        Ok(())
    }

    /// Tells tile `to` about the dots that it shares with `from`, which start at the given row and
    /// column of each.
    #[inline(always)]
    fn share<
        const FROM_ROW: usize,
        const TO_ROW: usize,
        const FROM_COL: usize,
        const TO_COL: usize,
    >(
        &mut self,
        from: usize,
        to: usize,
    ) {
        let rows = HEIGHT - FROM_ROW - TO_ROW;
        let (source, target) = (&self.tiles[from].known.shapes, &self.tiles[to].known.shapes);
        let mut changed = 0;
        for (source, target) in source.iter().zip(target) {
            for row in 0..rows {
                changed |= source[FROM_ROW + row] >> FROM_COL << TO_COL & !target[TO_ROW + row];
            }
        }
        if changed != 0 {
            let source = *source;
            for (source, target) in source.iter().zip(self.change(to)) {
                for row in 0..rows {
                    target[TO_ROW + row] |= source[FROM_ROW + row] >> FROM_COL << TO_COL;
                }
            }
        }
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
