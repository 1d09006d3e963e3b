//! [`Method::Pairs`](super::Method::Pairs): visits each pair that fits.
//!
//! Whether a query fits anything is as hard to predict as a coin, so no branch depends on it. A
//! group of queries first lists its words that are not 0, and rounds over that list then take one
//! bit from each.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x8};

use super::{Counts, Sweep};
use crate::count::block::BLOCK_LEN;
use crate::count::placement::Layout;

const QUERIES: usize = 256;
const WORDS: usize = 8 * QUERIES;
/// Room for a vector that starts at the last word.
const SLACK: usize = 32;

/// For each byte, the places of its bits that are set.
static PLACES: [[u16; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut index: usize = 0;
    while index < 8 * 256 {
        let (byte, bit) = (index / 8, index % 8);
        places[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u16;
        index += 1;
    }
    places
};

#[repr(align(64))]
struct Aligned([u64; WORDS]);

/// The lists that one step of a group of queries leaves for the next.
pub struct Lists {
    /// For each query, the placements that fit it and are yet to be visited.
    fits: Aligned,
    /// For each query, a bit for each word of `fits` that is not 0.
    hits: [u8; QUERIES],
    /// For each query, where its row of weights starts.
    rows: [u32; QUERIES],
    /// The words to visit, as eight times the query's place plus their own.
    numbers: [u16; WORDS + SLACK],
    /// For each of those, how many bits it had.
    ones: [u16; WORDS + SLACK],
    /// For each of those, the cell of its lowest bit among the weights.
    cells: [u32; WORDS],
}

impl Default for Lists {
    fn default() -> Self {
        let fits = Aligned([0; _]);
        Self { fits, hits: [0; _], rows: [0; _], numbers: [0; _], ones: [0; _], cells: [0; _] }
    }
}

#[inline(always)]
pub fn weigh<S: Simd, const PARTS: usize>(simd: S, sweep: Sweep, weights: &Counts) -> u128 {
    let Sweep { block, recipe, queries, space, .. } = sweep;
    let table = space.table.fill(simd, block, recipe);
    let Lists { fits, hits, rows, numbers, ones, cells } = &mut *space.pairs;
    let (width, weights) = (weights.width as u32, weights.cells());
    let row_of = |query| Layout(PARTS).choice(query) as u32 * width;
    let (mut total, mut is_dense) = (0, true);
    for queries in queries.chunks(QUERIES) {
        if is_dense {
            for ((&query, fits), hits) in
                queries.iter().zip(fits.0.as_chunks_mut().0).zip(&mut *hits)
            {
                let found = table.fits::<PARTS>(query);
                found.store_array(fits);
                *hits = found.simd_ne(0).to_bitmask() as u8;
            }
            rows.iter_mut().zip(queries).for_each(|(row, &query)| *row = row_of(query));
        } else {
            for (&query, hits) in queries.iter().zip(&mut *hits) {
                *hits = table.fits::<PARTS>(query).simd_ne(0).to_bitmask() as u8;
            }
        }
        hits[queries.len()..].fill(0);
        let mut round = list_bits(simd, hits, numbers);
        if !is_dense {
            for place in numbers[..round].iter().map(|&number| usize::from(number / 8) % QUERIES) {
                table
                    .fits::<PARTS>(queries[place])
                    .store_array(&mut fits.0.as_chunks_mut().0[place]);
                rows[place] = row_of(queries[place]);
            }
        }
        // Where few queries fit anything, it costs less to test those again than to store all.
        is_dense = 4 * round > queries.len();
        while round > 0 {
            for ((&number, ones), cell) in numbers[..round].iter().zip(&mut *ones).zip(&mut *cells)
            {
                let number = usize::from(number) % WORDS;
                let bits = &mut fits.0[number];
                let place = (64 * number + bits.trailing_zeros() as usize) % BLOCK_LEN;
                *ones = bits.count_ones() as u16;
                *bits &= bits.wrapping_sub(1);
                *cell = rows[number / 8] + u32::from(block.choices[place]);
            }
            // Many of these loads miss the cache. In a loop of their own, they wait side by side.
            let found = cells[..round].iter().map(|&cell| u64::from(weights[cell as usize]));
            total += u128::from(found.sum::<u64>());
            round = keep_unfinished(simd, numbers, ones, round);
        }
    }
    total
}

/// Keeps those of the first `len` numbers whose words had several bits, and says how many they are.
#[inline(always)]
fn keep_unfinished<S: Simd>(
    simd: S,
    numbers: &mut [u16; WORDS + SLACK],
    ones: &mut [u16; WORDS + SLACK],
    len: usize,
) -> usize {
    let lanes = S::u16s::LEN;
    ones[len..][..SLACK].fill(0);
    let mut kept = 0;
    for start in (0..len).step_by(lanes) {
        let unfinished = S::u16s::from_slice(simd, &ones[start..][..lanes]).simd_gt(1);
        let vector = S::u16s::from_slice(simd, &numbers[start..][..lanes]);
        vector.compress(unfinished).store_slice(&mut numbers[kept..][..lanes]);
        kept += unfinished.to_bitmask().count_ones() as usize;
    }
    kept
}

/// Lists the places of the bits that are set, and returns how many there are.
#[inline(always)]
fn list_bits<S: Simd>(simd: S, bytes: &[u8; QUERIES], list: &mut [u16; WORDS + SLACK]) -> usize {
    let mut len = 0;
    for (bytes, start) in bytes.as_chunks::<64>().0.iter().zip((0..).step_by(8 * 64)) {
        if u8x64::load_array_ref(simd, bytes).simd_eq(0).all_true() {
            continue;
        }
        if S::u16s::LEN == 32 {
            let mut places = S::u16s::from_fn(simd, |lane| lane as u16) + start;
            for &bytes in bytes.as_chunks().0 {
                let bits = u32::from_le_bytes(bytes);
                let wanted = S::mask16s::from_bitmask(simd, bits.into());
                places.compress(wanted).store_slice(&mut list[len % WORDS..][..32]);
                len += bits.count_ones() as usize;
                places += 32;
            }
        } else {
            let mut first = u16x8::splat(simd, start);
            for &byte in bytes {
                let places = u16x8::load_array_ref(simd, &PLACES[usize::from(byte)]);
                (places + first).store_slice(&mut list[len % WORDS..][..8]);
                len += byte.count_ones() as usize;
                first += 8;
            }
        }
    }
    len
}
