//! The ends of the known paths, which must not meet while another path exists.

use super::shapes_with;
use super::sweep::{EAST, NORTH, SOUTH, WEST, slot};
use super::tiles::{NewLines, Tiles, ones};
use crate::Grid;

/// Dots are numbered here with rows a power of two apart, and at least two spare columns between
/// them. So the difference of two numbers tells how the dots lie.
#[derive(Debug, Default)]
pub(super) struct Ends {
    row_shift: u32,
    /// For an end of a path, its number xor that of the other end; for other dots, 0.
    mates: Vec<u32>,
    /// The directions in which each dot has lines.
    arms: Vec<u8>,
    /// Ends of one path that were at most two steps apart, the lower first.
    near: Vec<[u32; 2]>,
    /// The number of paths, and of closed loops among them.
    pub paths: usize,
    pub loops: usize,
}

impl Ends {
    pub fn reset(&mut self, grid: &Grid) {
        self.row_shift = (grid.cols() + 3).next_power_of_two().ilog2();
        let dots = self.dot(grid.rows() + 1, 0);
        self.mates.clear();
        self.mates.resize(dots, 0);
        self.arms.clear();
        self.arms.resize(dots, 0);
        self.near.clear();
        (self.paths, self.loops) = (0, 0);
    }

    pub fn dot_count(&self) -> usize {
        self.mates.len()
    }

    #[inline]
    pub fn dot(&self, row: usize, col: usize) -> usize {
        (row << self.row_shift) + col
    }

    #[inline]
    fn place(&self, dot: usize) -> (usize, usize) {
        (dot >> self.row_shift, dot & (self.dot(1, 0) - 1))
    }

    /// The other end of the path that ends at a dot, or else the dot itself.
    #[inline]
    pub fn mate(&self, dot: usize) -> usize {
        dot ^ self.mates[dot] as usize
    }

    /// The number of lines round the cell with this top left dot.
    pub fn lines_round(&self, dot: usize) -> u8 {
        let near = usize::from(self.arms[dot]) & (EAST | SOUTH);
        let far = usize::from(self.arms[dot + self.dot(1, 1)]) & (NORTH | WEST);
        (near | far).count_ones() as u8
    }

    #[inline]
    pub fn add(&mut self, lines: NewLines) {
        let down = self.dot(1, 0);
        let (step, out, back) =
            if lines.axis == 0 { (1, EAST, WEST) } else { (down, SOUTH, NORTH) };
        let first = self.dot(lines.row, lines.first_col);
        for from in ones(lines.bits).map(|col| first + col) {
            let to = from + step;
            let (a, b) = (self.mate(from), self.mate(to));
            self.paths = self.paths + 1 + usize::from(a == to)
                - usize::from(a != from)
                - usize::from(b != to);
            self.loops += usize::from(a == to);
            self.arms[from] |= out as u8;
            self.arms[to] |= back as u8;
            (self.mates[from], self.mates[to]) = (0, 0);
            (self.mates[a], self.mates[b]) = ((a ^ b) as u32, (a ^ b) as u32);
            // Without a branch, which would be mispredicted half of the time.
            let (gap, kept) = (a.abs_diff(b), self.near.len());
            self.near.push([a.min(b) as u32, a.max(b) as u32]);
            self.near.truncate(
                kept + usize::from((gap <= 2) | (gap.abs_diff(down) <= 1) | (gap == 2 * down)),
            );
        }
    }

    /// Rules out each edge, and each shape of one dot, that would close a path into a loop.
    pub fn keep_apart(&mut self, tiles: &mut Tiles) {
        if self.paths < 2 {
            return;
        }
        let down = self.dot(1, 0);
        while let Some([low, high]) = self.near.pop() {
            let (low, high) = (low as usize, high as usize);
            if self.mate(low) != high {
                continue;
            }
            let mut forbid = |dot: usize, closing: u8| {
                let shapes = tiles.shapes(self.place(dot));
                // If no other shape is left, they are the path's own lines.
                if shapes & closing != 0 && shapes & !closing != 0 {
                    tiles.rule_out(self.place(dot), closing);
                }
            };
            match high - low {
                1 => forbid(low, shapes_with(EAST)),
                2 => forbid(low + 1, 1 << slot(EAST | WEST)),
                gap if gap == down => forbid(low, shapes_with(SOUTH)),
                gap if gap == 2 * down => forbid(low + down, 1 << slot(NORTH | SOUTH)),
                gap if gap > down => {
                    forbid(low + 1, 1 << slot(WEST | SOUTH));
                    forbid(low + down, 1 << slot(NORTH | EAST));
                }
                _ => {
                    forbid(low - 1, 1 << slot(EAST | SOUTH));
                    forbid(low + down, 1 << slot(NORTH | WEST));
                }
            }
        }
    }
}
