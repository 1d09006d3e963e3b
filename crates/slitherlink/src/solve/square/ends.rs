//! The ends of the known paths, which must not meet while another path exists.

use super::plane::ones;
use super::sweep::{EAST, NORTH, SOUTH, WEST, shapes_with, slot};
use super::tile::{NewLines, Place};
use super::tiles::Tiles;
use crate::Grid;

/// Dots are numbered here with rows a power of two apart, and at least two spare columns between
/// them. So the difference of two numbers tells how the dots lie.
#[derive(Debug, Default)]
pub(super) struct Ends {
    row_shift: u32,
    /// For an end of a path, its number xor that of the other end; for other dots, 0.
    mates: Vec<u32>,
    /// For each line since the last `keep`: its dots, and their mates before it.
    joins: Vec<[u32; 4]>,
    /// How many of the joins have had their ends kept apart.
    checked: usize,
    /// Room for the pairs of ends that are one or two edges apart.
    near: Vec<[u32; 2]>,
    /// The number of paths, and of closed loops among them.
    pub paths: usize,
    pub loops: usize,
    kept_paths: usize,
}

impl Ends {
    pub fn reset(&mut self, grid: &Grid) {
        self.row_shift = (grid.cols() + 3).next_power_of_two().ilog2();
        let dots = self.dot((grid.rows() + 1, 0));
        self.mates.clear();
        self.mates.resize(dots, 0);
        self.joins.clear();
        (self.paths, self.loops, self.checked) = (0, 0, 0);
    }

    pub fn dot_count(&self) -> usize {
        self.mates.len()
    }

    #[inline]
    pub fn dot(&self, (row, col): Place) -> usize {
        (row << self.row_shift) + col
    }

    #[inline]
    fn place(&self, dot: usize) -> Place {
        (dot >> self.row_shift, dot & (self.dot((1, 0)) - 1))
    }

    /// The other end of the path that ends at a dot, or else the dot itself.
    #[inline]
    pub fn mate(&self, dot: usize) -> usize {
        dot ^ self.mates[dot] as usize
    }

    #[inline(always)]
    pub fn add(&mut self, new_lines: &[NewLines]) {
        let down = self.dot((1, 0));
        let mut paths = self.paths;
        for lines in new_lines {
            let (first, step) = (self.dot(lines.first), [1, down][lines.axis]);
            for from in ones(lines.bits).map(|col| first + col) {
                let to = from + step;
                let (a, b) = (self.mate(from), self.mate(to));
                paths = paths + 1 + usize::from(a == to)
                    - usize::from(a != from)
                    - usize::from(b != to);
                self.loops += usize::from(a == to);
                self.joins.push([from, to, a, b].map(|dot| dot as u32));
                (self.mates[from], self.mates[to]) = (0, 0);
                (self.mates[a], self.mates[b]) = ((a ^ b) as u32, (a ^ b) as u32);
            }
        }
        self.paths = paths;
    }

    /// Makes the lines so far permanent. There must be no loop among them.
    pub fn keep(&mut self) {
        self.joins.clear();
        (self.kept_paths, self.checked) = (self.paths, 0);
    }

    /// Takes back the lines since the last `keep`.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.undo_to([0, self.kept_paths, 0]);
    }

    /// The numbers of lines since the last `keep`, of paths and of loops.
    pub fn counts(&self) -> [usize; 3] {
        [self.joins.len(), self.paths, self.loops]
    }

    /// Goes back to when it had these [`counts`](Self::counts).
    #[inline(always)]
    pub fn undo_to(&mut self, [lines, paths, loops]: [usize; 3]) {
        for [from, to, a, b] in self.joins.drain(lines..).rev() {
            (self.mates[from as usize], self.mates[a as usize]) = (from ^ a, from ^ a);
            (self.mates[to as usize], self.mates[b as usize]) = (to ^ b, to ^ b);
        }
        (self.paths, self.loops, self.checked) = (paths, loops, self.checked.min(lines));
    }

    /// Rules out each edge, and each shape of one dot, that would close a path into a loop.
    #[inline(always)]
    pub fn keep_apart(&mut self, tiles: &mut Tiles) {
        if self.paths < 2 {
            return;
        }
        let down = self.dot((1, 0));
        // Branches here could not be predicted, so the ends are filtered and then looked up.
        self.near.resize(self.near.len().max(self.joins.len() - self.checked), [0; 2]);
        let mut count = 0;
        for &[from, to, a, b] in &self.joins[self.checked..] {
            let (low, gap) = (a.min(b), a.abs_diff(b) as usize);
            let is_near = (gap <= 2) | (gap.abs_diff(down) <= 1) | (gap == 2 * down);
            let is_one_line = (a == from) & (b == to);
            self.near[count] = [low, gap as u32];
            count += usize::from(is_near & !is_one_line & (self.mate(a as usize) == b as usize));
        }
        self.checked = self.joins.len();
        let only = |shape: usize| 1 << slot(shape);
        let closings = [
            [(0, shapes_with(EAST)), (0, 0)],
            [(1, only(EAST | WEST)), (0, 0)],
            [(-1, only(EAST | SOUTH)), (down as isize, only(NORTH | WEST))],
            [(0, shapes_with(SOUTH)), (0, 0)],
            [(1, only(WEST | SOUTH)), (down as isize, only(NORTH | EAST))],
            [(down as isize, only(NORTH | SOUTH)), (0, 0)],
        ];
        for &[low, gap] in &self.near[..count] {
            let (low, gap) = (low as usize, gap as usize);
            let kind = std::hint::select_unpredictable(gap <= 2, gap, (gap + 4).wrapping_sub(down));
            for (offset, closing) in closings[kind.min(6) - 1] {
                let dot = self.place(low.wrapping_add_signed(offset));
                let shapes = tiles.shapes(dot);
                // If no other shape is left, they are the path's own lines.
                if (shapes & closing).min(shapes & !closing) != 0 {
                    tiles.rule_out(dot, closing);
                }
            }
        }
    }
}
