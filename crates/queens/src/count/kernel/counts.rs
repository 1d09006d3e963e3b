//! A count for each pair of choices of columns.

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u64x4};

/// Rows and columns are padded with zeros to a multiple of this.
pub const TILE: usize = 16;

#[derive(Default)]
pub struct Counts {
    memory: Vec<u32>,
    /// Where in `memory` a cache line starts.
    start: usize,
    height: usize,
    pub(super) width: usize,
}

impl Counts {
    pub fn reset(&mut self, rows: usize, columns: usize) {
        (self.height, self.width) = (rows.next_multiple_of(TILE), columns.next_multiple_of(TILE));
        self.memory.clear();
        self.memory.resize(self.height * self.width + TILE, 0);
        self.start = self.memory.as_ptr().addr().wrapping_neg() % 64 / 4;
    }

    #[inline(always)]
    pub fn cells(&self) -> &[u32] {
        &self.memory[self.start..][..self.height * self.width]
    }

    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.start..][..self.height * self.width]
    }

    /// `first` must be before `second`.
    #[inline]
    pub fn two_rows(&mut self, first: usize, second: usize) -> [&mut [u32]; 2] {
        let width = self.width;
        let (before, after) = self.cells_mut().split_at_mut(second * width);
        [&mut before[first * width..][..width], &mut after[..width]]
    }

    #[inline(always)]
    pub(super) fn scale<'a>(&mut self, factors: impl Fn(usize) -> &'a [u32]) {
        let width = self.width;
        for (row, cells) in self.cells_mut().chunks_exact_mut(width).enumerate() {
            for (cell, factor) in cells.iter_mut().zip(factors(row)) {
                *cell *= factor;
            }
        }
    }
}

#[inline(always)]
pub fn products<'a, S: Simd>(
    simd: S,
    first: &Counts,
    second: &Counts,
    factors: impl Fn(usize) -> &'a [u32],
) -> u128 {
    assert_eq!((first.height, first.width), (second.width, second.height));
    let mut total = 0;
    let bands = first.cells().as_chunks::<8>().0.chunks_exact(first.width);
    let others = second.cells().as_chunks::<8>().0;
    let len = first.width / 8;
    for (band, rows) in bands.enumerate() {
        let mut sums = u64x4::splat(simd, 0);
        let rows: [_; 8] = std::array::from_fn(|row| &rows[row * len..][..len]);
        let factors: [_; 8] =
            std::array::from_fn(|row| &factors(8 * band + row).as_chunks().0[..len]);
        for across in 0..len {
            let mut tile = [u32x8::splat(simd, 0); 8];
            for (row, vector) in tile.iter_mut().enumerate() {
                *vector = u32x8::load_array_ref(
                    simd,
                    &others[(8 * across + row) * (second.width / 8) + band],
                );
            }
            // Three perfect shuffles transpose it.
            for _ in 0..3 {
                let old = tile;
                for row in 0..4 {
                    (tile[2 * row], tile[2 * row + 1]) = old[row].interleave(old[row + 4]);
                }
            }
            for (row, vector) in tile.into_iter().enumerate() {
                let own = u32x8::load_array_ref(simd, &rows[row][across])
                    * u32x8::load_array_ref(simd, &factors[row][across]);
                let (own, other): (u64x4<S>, u64x4<S>) = (own.bitcast(), vector.bitcast());
                let low = u64::from(u32::MAX);
                sums += (own & low) * (other & low) + (own >> 32) * (other >> 32);
            }
        }
        total += sums.to_array().map(u128::from).iter().sum::<u128>();
    }
    total
}
