//! What is known about 16 rows of 32 dots.

use fearless_simd::Simd;

use super::plane::{Rows, differing_rows, ones};
use super::sweep::{self, Contradiction, EAST, NORTH, SHAPES, SOUTH, WEST, slot};
use crate::{Clue, EdgeId, Grid};

pub(super) const HEIGHT: usize = 16;
pub(super) const WIDTH: usize = 32;
/// Neighbours share two rows or columns, so that any two adjacent cells lie wholly in one tile.
pub(super) const ROW_STEP: usize = HEIGHT - 2;
pub(super) const COL_STEP: usize = WIDTH - 2;

/// The row and column of a dot on the board.
pub(super) type Place = (usize, usize);

/// An edge is named by its first dot and its axis: 0 to the east, 1 to the south.
pub(super) type Axis = usize;

pub(super) fn edge(grid: &Grid, axis: Axis, (row, col): Place) -> EdgeId {
    if axis == 0 { grid.across(row, col) } else { grid.down(row, col) }
}

/// Lines that were not known before: some of one row of one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct NewLines {
    pub axis: Axis,
    pub first: Place,
    pub bits: u32,
}

/// The part of a tile that deduction changes.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Knowledge {
    /// Where each shape of a dot is ruled out.
    pub shapes: [Rows; 7],
    /// By axis, the owned edges that are lines.
    pub lines: [Rows; 2],
}

#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(super) struct Tile {
    pub known: Knowledge,
    /// Where each count of lines round a cell is ruled out.
    counts: [Rows; 4],
    /// The dots that this tile speaks for, with their edges to the east and south.
    owned: Rows,
    /// Where each shape has been tried, and led to no contradiction.
    tried: [Rows; 7],
    pub origin: Place,
    /// Whether it has changed since it was settled, and since its dots were tried.
    pub is_queued: bool,
    pub is_worth_trying: bool,
    /// Whether what was known before the current trial has been put aside.
    pub is_saved: bool,
}

/// The bits below `count`.
fn low_bits(count: usize) -> u32 {
    ((1_u64 << count.min(WIDTH)) - 1) as u32
}

impl Tile {
    #[inline(always)]
    pub fn new(grid: &Grid, clues: &[Clue], origin: Place, is_last: (bool, bool)) -> Self {
        let mut tile = Self { origin, is_queued: true, ..Self::default() };
        let (rows, cols) = (grid.rows() - origin.0, grid.cols() - origin.1);
        for row in 0..rows.min(HEIGHT) {
            let start = (origin.0 + row) * grid.cols() + origin.1;
            let mut ruled_out = [0_u32; 4];
            for clue in clues[start..][..cols.min(WIDTH)].iter().rev() {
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
                tile.known.shapes[slot(shape)][row] =
                    needed.fold(0, |missing, arm| missing | !arm.1);
            }
            tile.owned[row] = if is_last.0 || row < ROW_STEP { owned_cols } else { 0 };
        }
        tile
    }

    /// Applies the local rule until nothing changes, and lists the lines that this reveals.
    #[inline(always)]
    pub fn settle<S: Simd>(
        &mut self,
        simd: S,
        new_lines: &mut Vec<NewLines>,
    ) -> Result<(), Contradiction> {
        sweep::settle(simd, &mut self.known.shapes, &self.counts)?;
        for axis in 0..2 {
            let (lines, old) = (self.always(axis, true), self.known.lines[axis]);
            self.known.lines[axis] = lines;
            new_lines.extend(ones(differing_rows(simd, &lines, &old)).map(|row| NewLines {
                axis,
                first: (self.origin.0 + row, self.origin.1),
                bits: lines[row] ^ old[row],
            }));
        }
        Ok(())
    }

    /// The owned edges that are lines, or else crosses, in every shape left.
    #[inline(always)]
    fn always(&self, axis: Axis, is_line: bool) -> Rows {
        let mut edges = self.owned;
        for shape in SHAPES {
            if (shape & [EAST, SOUTH][axis] != 0) != is_line {
                (0..HEIGHT).for_each(|row| edges[row] &= self.known.shapes[slot(shape)][row]);
            }
        }
        edges
    }

    /// Gives a clue to a cell, which is numbered within the tile.
    pub fn add_clue(&mut self, (row, col): Place, clue: u8) {
        for (rows, count) in self.counts.iter_mut().zip(0..) {
            rows[row] |= u32::from(count != clue) << col;
        }
    }

    /// The owned edges that are undecided.
    pub fn open(&self, axis: Axis) -> Rows {
        let crosses = self.always(axis, false);
        std::array::from_fn(|row| self.owned[row] & !crosses[row] & !self.known.lines[axis][row])
    }

    /// The dots that have more than `count` shapes left.
    #[inline(always)]
    fn more_shapes_than(&self, count: usize) -> Rows {
        let mut more_than = [[0; HEIGHT]; SHAPES.len() + 1];
        for ruled_out in &self.known.shapes {
            for count in (1..=count).rev() {
                let fewer = more_than[count - 1];
                (0..HEIGHT).for_each(|row| more_than[count][row] |= fewer[row] & !ruled_out[row]);
            }
            (0..HEIGHT).for_each(|row| more_than[0][row] |= !ruled_out[row]);
        }
        more_than[count]
    }

    /// Makes the dots that have changed since `before`, and their neighbours, due for new trials.
    #[inline(always)]
    pub fn forget_trials_near_changes(&mut self, before: &Knowledge) {
        let mut near = [0; HEIGHT];
        for (now, before) in self.known.shapes.iter().zip(&before.shapes) {
            (0..HEIGHT).for_each(|row| near[row] |= now[row] ^ before[row]);
        }
        let wide = near.map(|bits| bits | bits << 1 | bits >> 1);
        for (row, near) in near.iter_mut().enumerate() {
            *near = wide[row.saturating_sub(1)] | wide[row] | wide[(row + 1).min(HEIGHT - 1)];
        }
        for tried in &mut self.tried {
            (0..HEIGHT).for_each(|row| tried[row] &= !near[row]);
        }
    }

    /// The owned dots that have two to `most_shapes` shapes left, one of them untried.
    #[inline(always)]
    pub fn untried_dots(&self, most_shapes: usize) -> Rows {
        let [undecided, wide_open] = [1, most_shapes].map(|count| self.more_shapes_than(count));
        std::array::from_fn(|row| {
            let planes = self.tried.iter().zip(&self.known.shapes);
            let untried =
                planes.fold(0, |any, (tried, ruled_out)| any | !(tried[row] | ruled_out[row]));
            untried & self.owned[row] & undecided[row] & !wide_open[row]
        })
    }

    /// The slot of an untried shape of a dot, unless the dot has no other shape.
    #[inline]
    pub fn untried_shape(&self, row: usize, col: usize) -> Option<usize> {
        let clear = |planes: &[Rows; 7]| {
            planes.iter().rfold(0, |slots, plane| slots << 1 | !plane[row] >> col & 1)
        };
        let left: u32 = clear(&self.known.shapes);
        let untried = left & clear(&self.tried);
        (untried != 0 && left & (left - 1) != 0).then(|| untried.trailing_zeros() as usize)
    }

    /// Notes that the shapes which a trial has forced need no trial of their own: each would force
    /// no more than that trial did.
    #[inline(always)]
    pub fn note_forced_shapes(&mut self) {
        let undecided = self.more_shapes_than(1);
        for (tried, ruled_out) in self.tried.iter_mut().zip(&self.known.shapes) {
            (0..HEIGHT).for_each(|row| tried[row] |= !ruled_out[row] & !undecided[row]);
        }
    }
}
