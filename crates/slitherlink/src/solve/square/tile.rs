//! What is known about 16 rows of 32 dots.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::plane::{Narrow, Rows, Wide, load, ones};
use super::sweep::{self, Contradiction, EAST, NORTH, SHAPES, SOUTH, WEST, each, slot};
use crate::{Clue, EdgeId, Grid, Mark, Position};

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

impl Knowledge {
    /// Plain assignment would call a function.
    #[cfg_attr(optimised, inline(always))]
    fn copy<S: Simd>(&mut self, simd: S, other: &Self) {
        each!(slot in SHAPES { self.shapes[slot] = load(simd, &other.shapes[slot]).to_array(); });
        each!(axis { self.lines[axis] = load(simd, &other.lines[axis]).to_array(); });
    }
}

#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(super) struct Tile {
    pub known: Knowledge,
    /// What was known before the current trial.
    kept: Knowledge,
    /// Where each count of lines round a cell is ruled out.
    counts: [Rows; 4],
    /// The dots that this tile speaks for, with their edges to the east and south.
    owned: Rows,
    /// Where each shape has been tried, and led to no contradiction.
    tried: [Rows; 7],
    /// What the latest trial to come to rest ruled out, and what the one before it did too.
    last_trial: [Rows; 7],
    pub last_two_trials: [Rows; 7],
    pub origin: Place,
    /// Whether the board ends within its left half.
    is_narrow: bool,
    /// Whether it has changed since it was settled, and since its dots were tried.
    pub is_queued: bool,
    pub is_worth_trying: bool,
    /// Whether it has changed since the last `keep` or `undo`.
    pub has_changed: bool,
}

/// The bits below `count`.
fn low_bits(count: usize) -> u32 {
    ((1_u64 << count.min(WIDTH)) - 1) as u32
}

impl Tile {
    #[inline(always)]
    pub fn new(grid: &Grid, clues: &[Clue], origin: Place, is_last: (bool, bool)) -> Self {
        let mut tile = Self { origin, is_queued: true, has_changed: true, ..Self::default() };
        let (rows, cols) = (grid.rows() - origin.0, grid.cols() - origin.1);
        tile.is_narrow = cols < WIDTH / 2;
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

    /// Rules out a number of lines round a cell, if the tile has that cell.
    pub fn rule_out_count(&mut self, (row, col): Place, count: u8) {
        let (row, col) = (row.wrapping_sub(self.origin.0), col.wrapping_sub(self.origin.1));
        if let Some(plane) = self.counts.get_mut(usize::from(count))
            && row < HEIGHT
            && col < WIDTH
        {
            plane[row] |= 1 << col;
        }
    }

    /// Takes the marks on the edges of its dots.
    pub fn mark(&mut self, grid: &Grid, position: &Position) {
        let (top, left) = self.origin;
        for (axis, arm) in [EAST, SOUTH].into_iter().enumerate() {
            let cols = (grid.cols() + axis - left).min(WIDTH);
            for row in 0..(grid.rows() + 1 - axis - top).min(HEIGHT) {
                let marks = position.marks_from(edge(grid, axis, (top + row, left)));
                let (mut lines, mut crosses) = (0, 0);
                for (col, &mark) in marks.iter().take(cols).enumerate() {
                    lines |= u32::from(mark == Some(Mark::Line)) << col;
                    crosses |= u32::from(mark == Some(Mark::Cross)) << col;
                }
                for (shape, plane) in SHAPES.into_iter().zip(&mut self.known.shapes) {
                    plane[row] |= if shape & arm == 0 { lines } else { crosses };
                }
            }
        }
    }

    /// Applies the local rule until nothing changes, and lists the lines that this reveals.
    #[cfg_attr(optimised, inline(always))]
    pub fn settle<S: Simd>(
        &mut self,
        simd: S,
        new_lines: &mut Vec<NewLines>,
    ) -> Result<(), Contradiction> {
        // Each copy of the rule is slow to compile, and few processors have only SSE.
        if const { S::u32s::LEN > 4 || !cfg!(target_arch = "x86_64") } && self.is_narrow {
            sweep::settle::<Narrow<S>>(simd, &mut self.known.shapes, &self.counts)?;
        } else {
            sweep::settle::<Wide<S>>(simd, &mut self.known.shapes, &self.counts)?;
        }
        each!(axis {
            let mut lines = load(simd, &self.owned);
            each!(slot in SHAPES {
                if SHAPES[slot] & [EAST, SOUTH][axis] == 0 {
                    lines &= load(simd, &self.known.shapes[slot]);
                }
            });
            let fresh = lines ^ load(simd, &self.known.lines[axis]);
            self.known.lines[axis] = lines.to_array();
            let (rows, fresh) = (fresh.simd_ne(0).to_bitmask() as u32, fresh.to_array());
            new_lines.extend(ones(rows).map(|row| NewLines {
                axis,
                first: (self.origin.0 + row, self.origin.1),
                bits: fresh[row],
            }));
        });
        Ok(())
    }

    /// The owned dots at which every shape left has an odd, or else an even, number of these arms.
    #[inline]
    pub fn with_parity(&self, arms: usize, is_odd: bool) -> Rows {
        let mut dots = self.owned;
        for (shape, ruled_out) in SHAPES.into_iter().zip(&self.known.shapes) {
            if ((shape & arms).count_ones() % 2 == 1) != is_odd {
                dots = std::array::from_fn(|row| dots[row] & ruled_out[row]);
            }
        }
        dots
    }

    /// Gives a clue to a cell, which is numbered within the tile.
    pub fn add_clue(&mut self, (row, col): Place, clue: u8) {
        for (rows, count) in self.counts.iter_mut().zip(0..) {
            rows[row] |= u32::from(count != clue) << col;
        }
    }

    /// The owned edges that are undecided.
    pub fn open(&self, axis: Axis) -> Rows {
        let crosses = self.with_parity([EAST, SOUTH][axis], false);
        std::array::from_fn(|row| self.owned[row] & !crosses[row] & !self.known.lines[axis][row])
    }

    /// By a count: the dots that have more shapes left.
    #[cfg_attr(optimised, inline(always))]
    fn more_shapes_than<S: Simd>(&self, simd: S) -> [u32x16<S>; 8] {
        let mut more_than = [u32x16::splat(simd, 0); 8];
        each!(slot in SHAPES {
            let left = !load(simd, &self.known.shapes[slot]);
            each!(count in [6, 5, 4, 3, 2, 1] { more_than[count] |= more_than[count - 1] & left; });
            more_than[0] |= left;
        });
        more_than
    }

    /// Makes the changes permanent. Their dots, and those next to them, are due for new trials.
    #[cfg_attr(optimised, inline(always))]
    pub fn keep<S: Simd>(&mut self, simd: S) {
        let mut near = u32x16::splat(simd, 0);
        each!(slot in SHAPES {
            near |= load(simd, &self.known.shapes[slot]) ^ load(simd, &self.kept.shapes[slot]);
        });
        near |= near << 1 | near >> 1;
        near |= near.shift_elements_left::<1>(0) | near.shift_elements_right::<1>(0);
        each!(slot in SHAPES { self.tried[slot] = (load(simd, &self.tried[slot]) & !near).to_array(); });
        self.kept.copy(simd, &self.known);
        (self.has_changed, self.is_worth_trying) = (false, true);
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn undo<S: Simd>(&mut self, simd: S) {
        self.known.copy(simd, &self.kept);
        (self.has_changed, self.is_queued) = (false, false);
    }

    /// The owned dots that have two to `most_shapes` shapes left, one of them untried.
    #[cfg_attr(optimised, inline(always))]
    pub fn untried_dots<S: Simd>(&self, simd: S, most_shapes: usize) -> Rows {
        let (more_than, mut untried) = (self.more_shapes_than(simd), u32x16::splat(simd, 0));
        each!(slot in SHAPES {
            untried |= !(load(simd, &self.tried[slot]) | load(simd, &self.known.shapes[slot]));
        });
        (untried & load(simd, &self.owned) & more_than[1] & !more_than[most_shapes]).to_array()
    }

    /// The slot of an untried shape of a dot, unless the dot has no other shape.
    #[inline]
    pub fn untried_shape(&self, row: usize, col: usize) -> Option<usize> {
        let left = slots_left(&self.known.shapes, row, col);
        let untried = left & slots_left(&self.tried, row, col);
        ((untried != 0) & (left & left.wrapping_sub(1) != 0))
            .then(|| untried.trailing_zeros() as usize)
    }

    /// Notes a trial that has come to rest. The shapes that it has forced need no trial of their own:
    /// each would force no more than it did.
    #[cfg_attr(optimised, inline(always))]
    pub fn note_trial<S: Simd>(&mut self, simd: S) {
        let undecided = self.more_shapes_than(simd)[1];
        each!(slot in SHAPES {
            let ruled_out = load(simd, &self.known.shapes[slot]);
            self.tried[slot] = (load(simd, &self.tried[slot]) | !(ruled_out | undecided)).to_array();
            self.last_two_trials[slot] = (load(simd, &self.last_trial[slot]) & ruled_out).to_array();
            self.last_trial[slot] = ruled_out.to_array();
        });
    }
}

/// A bit for each plane that is clear at a dot.
#[inline(always)]
pub(super) fn slots_left(planes: &[Rows; 7], row: usize, col: usize) -> u8 {
    let mut slots = 0;
    each!(slot in SHAPES { slots |= (!planes[slot][row] >> col & 1) << slot; });
    slots as u8
}
