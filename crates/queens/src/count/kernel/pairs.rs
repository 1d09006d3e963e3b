//! [`Method::Pairs`](super::Method::Pairs): visits each pair that fits.
//!
//! Whether a query fits anything is as hard to predict as a coin, so no branch depends on it. A
//! batch of queries first lists its words that are not 0, and rounds over that list then take one
//! bit from each.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x8};

use super::{Counts, Sweep};
use crate::count::block::{BLOCK_LEN, Block};
use crate::count::placement::Layout;

const QUERIES: usize = 512;
const WORDS: usize = 8 * QUERIES;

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

/// Some placements that fit a query, the query's row of weights, and their start in the block.
type Word = (u64, u32, u32);

/// The lists that one step of a batch leaves for the next.
pub struct Batch {
    /// For each query, a bit for each word of the block in which it fits something.
    hits: [u8; QUERIES],
    /// Those words, as eight times the query's place plus their own.
    numbers: [u16; WORDS + 8],
    /// The words that have bits left to visit.
    words: [Word; WORDS],
    /// The cells of the pairs among the weights.
    cells: [u32; WORDS],
}

impl Default for Batch {
    fn default() -> Self {
        Self { hits: [0; _], numbers: [0; _], words: [(0, 0, 0); _], cells: [0; _] }
    }
}

#[inline(always)]
pub fn weigh<S: Simd, const PARTS: usize>(simd: S, sweep: Sweep, weights: &Counts) -> u128 {
    let Sweep { block, recipe, queries, space, .. } = sweep;
    let table = space.table.fill(simd, block, recipe);
    let Batch { hits, numbers, words, cells } = &mut *space.pairs;
    let (width, weights) = (weights.width, weights.cells());
    let mut total = 0;
    for queries in queries.chunks(QUERIES) {
        for (&query, hits) in queries.iter().zip(&mut *hits) {
            *hits = !table.fits::<PARTS>(query).simd_eq(0).to_bitmask() as u8;
        }
        let mut round = list_bits(simd, &hits[..queries.len()], numbers);
        let mut left = 0;
        for (&number, cell) in numbers[..round].iter().zip(&mut *cells) {
            let (query, index) = (queries[usize::from(number / 8)], u32::from(number % 8));
            let word = table.word_of_fits::<PARTS>(query, index as usize);
            let row = (Layout(PARTS).choice(query) * width) as u32;
            *cell = take_bit(block, (word, row, 64 * index), words, &mut left);
        }
        while round > 0 {
            // Many of these loads miss the cache. In a loop of their own, they wait side by side.
            let found = cells[..round].iter().map(|&cell| u64::from(weights[cell as usize]));
            total += u128::from(found.sum::<u64>());
            round = std::mem::take(&mut left);
            for (index, cell) in cells[..round].iter_mut().enumerate() {
                *cell = take_bit(block, words[index], words, &mut left);
            }
        }
    }
    total
}

/// The cell of a word's lowest bit. If it has others, it joins the `left` first of `words`.
#[inline(always)]
fn take_bit(block: &Block, word: Word, words: &mut [Word; WORDS], left: &mut usize) -> u32 {
    let (bits, row, first) = word;
    let rest = bits & bits.wrapping_sub(1);
    words[*left % WORDS] = (rest, row, first);
    *left += usize::from(rest != 0);
    row + u32::from(block.choices[(first + bits.trailing_zeros()) as usize % BLOCK_LEN])
}

/// Lists the places of the bits that are set, and returns how many there are.
#[inline(always)]
fn list_bits<S: Simd>(simd: S, bytes: &[u8], list: &mut [u16; WORDS + 8]) -> usize {
    let (mut len, mut first) = (0, u16x8::splat(simd, 0));
    for bytes in bytes.chunks(64) {
        if bytes.len() == 64 && u8x64::from_slice(simd, bytes).simd_eq(0).all_true() {
            first += 8 * 64;
            continue;
        }
        for &byte in bytes {
            let places = u16x8::load_array_ref(simd, &PLACES[usize::from(byte)]);
            (places + first).store_slice(&mut list[len % WORDS..][..8]);
            len += byte.count_ones() as usize;
            first += 8;
        }
    }
    len
}
