//! Placements stored one bit each, so that a vector instruction tests 512 of them.

use super::parts::Parts;
use super::placement::{DIAGONALS, PADDING, Placement};

pub const BLOCK_LEN: usize = 512;

/// A bit for each placement of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Slice(pub [u64; 8]);

pub struct Block {
    /// For each diagonal, the placements that leave it free; and then those that are not padding.
    pub free: [Slice; DIAGONALS + 1],
    /// The choice of columns of each placement.
    pub choices: [u16; BLOCK_LEN],
    /// From here on there is only padding.
    pub len: usize,
}

impl Block {
    #[inline(always)]
    pub fn new(placements: &[Placement; BLOCK_LEN], parts: &Parts) -> Self {
        let bits = transposed(placements, |placement| !parts.diagonals(placement));
        Self {
            free: std::array::from_fn(|diagonal| bits[63 - diagonal]),
            choices: placements.map(|placement| parts.layout.choice(placement) as u16),
            len: placements.iter().rposition(|&it| it & PADDING != PADDING).map_or(0, |it| it + 1),
        }
    }
}

/// For each bit of `word`, the placements that have it.
#[inline(always)]
pub fn transposed(
    placements: &[Placement; BLOCK_LEN],
    word: impl Fn(Placement) -> u64,
) -> [Slice; 64] {
    let mut bits = [Slice::default(); 64];
    for (bit, slice) in bits.iter_mut().enumerate() {
        for (index, to) in slice.0.iter_mut().enumerate() {
            *to = word(placements[64 * index + bit]);
        }
    }
    transpose(&mut bits);
    bits
}

/// Transposes eight 64 by 64 bit matrices, one in each word, by swapping ever smaller corners.
#[inline(always)]
fn transpose(rows: &mut [Slice; 64]) {
    let mut low = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low ^= low << half;
        for square in rows.chunks_exact_mut(2 * half) {
            let (top, bottom) = square.split_at_mut(half);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                for (top, bottom) in top.0.iter_mut().zip(&mut bottom.0) {
                    let difference = (*top >> half ^ *bottom) & low;
                    *top ^= difference << half;
                    *bottom ^= difference;
                }
            }
        }
    }
}
