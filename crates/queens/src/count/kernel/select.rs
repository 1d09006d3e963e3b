//! Keeps the words that have none of some bits.

use fearless_simd::prelude::*;

/// The words of a cache line.
const LINE: usize = 8;

/// Memory for selected words.
#[derive(Clone, Default)]
pub struct Selection(Vec<u64>);

impl Selection {
    #[inline]
    pub(super) fn room_for(&mut self, len: usize) -> &mut [u64] {
        if self.0.len() < len + LINE {
            self.0.resize(len + LINE, 0);
        }
        // A vector that spans two cache lines takes twice as long to read.
        let start = self.0.as_ptr().addr().wrapping_neg() / 8 % LINE;
        &mut self.0[start..][..len]
    }
}

/// Returns how many there are, at the start of `room`, which is as long as `words`.
#[inline(always)]
pub fn select<S: Simd>(simd: S, words: &[u64], bits: u64, room: &mut [u64]) -> usize {
    let vectors = words.chunks_exact(S::u64s::LEN);
    let (rest, mut len) = (vectors.remainder(), 0);
    for vector in vectors {
        let vector = S::u64s::from_slice(simd, vector);
        let wanted = (vector & bits).simd_eq(0);
        vector.compress(wanted).store_slice(&mut room[len..len + S::u64s::LEN]);
        len += wanted.to_bitmask().count_ones() as usize;
    }
    for &word in rest {
        room[len] = word;
        len += usize::from(word & bits == 0);
    }
    len
}
