//! [`Method::Bytes`](super::Method::Bytes): counts the pairs that fit, eight placements at a time.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16, u64x8};

use super::Sweep;
use super::counts::{Counts, TILE};
use super::table::Filled;
use crate::count::block::{Block, Slice};
use crate::count::placement::{CHOICE_SHIFT, Layout, MAX_CHOICES, PADDING, Placement};

/// For each byte of a block, a sum for each choice of the queries. Rows of a power of two would
/// compete for the same places in the cache.
pub type SumsByByte = [[[u8; TILE]; MAX_CHOICES / TILE + 4]; 64];

#[inline(always)]
pub fn count<S: Simd, const PARTS: usize>(simd: S, sweep: Sweep, counts: &mut Counts) {
    let Sweep { block, recipe, queries, space, .. } = sweep;
    let layout = Layout(PARTS);
    let (Some(&first), Some(&last)) = (queries.first(), queries.last()) else { return };
    let table = space.table.fill(simd, block, recipe);
    let choice_bits = ((layout.choices() - 1) as u64) << CHOICE_SHIFT;
    let mut end = 0;
    let (first, last) = (layout.choice(first), layout.choice(last));
    while let Some(&leader) = queries.get(end) {
        let start = end;
        let mut sums = u8x64::splat(simd, 0);
        while let Some(&[one, two]) = queries[end..].first_chunk()
            && (two ^ leader) & choice_bits == 0
        {
            let both = ones::<S, PARTS>(table, one) + ones::<S, PARTS>(table, two);
            sums = sums.saturating_add(both);
            end += 2;
        }
        // A branch on whether the list has an odd length would be mispredicted half of the time.
        let next = queries.get(end).copied().unwrap_or(!leader);
        let is_odd = (next ^ leader) & choice_bits == 0;
        let last = std::hint::select_unpredictable(is_odd, next, PADDING);
        sums = sums.saturating_add(ones::<S, PARTS>(table, last));
        end += usize::from(is_odd);
        if sums.simd_eq(u8::MAX).any_true() {
            count_slowly::<S, PARTS>(table, block, &queries[start..end], counts);
        } else {
            sums.bitcast::<u64x8<S>>().store_array(&mut space.sums[layout.choice(leader)].0);
        }
    }
    let tiles = space.sums.as_chunks_mut::<TILE>().0;
    let used = first / TILE..last / TILE + 1;
    for index in used.clone() {
        move_transposed(simd, &mut tiles[index], index, &mut space.by_byte);
    }
    let (width, cells) = (counts.width / TILE, counts.cells_mut().as_chunks_mut().0);
    let bytes = &block.choices.as_chunks::<8>().0[..block.len.div_ceil(8)];
    for (sums, &[choice, ..]) in space.by_byte.iter().zip(bytes) {
        let row = &mut cells[usize::from(choice) * width + used.start..][..used.len()];
        for (cells, sums) in row.iter_mut().zip(&sums[used.clone()]) {
            let sums = u32x16::load_array(simd, sums.map(u32::from));
            (sums + u32x16::load_array_ref(simd, cells)).store_array(cells);
        }
    }
}

#[inline(always)]
fn ones<S: Simd, const PARTS: usize>(table: Filled<S>, query: Placement) -> u8x64<S> {
    table.fits::<PARTS>(query).bitcast::<u8x64<S>>().count_ones()
}

/// For the rare list of queries whose sum outgrows a byte.
#[cold]
fn count_slowly<S: Simd, const PARTS: usize>(
    table: Filled<S>,
    block: &Block,
    queries: &[Placement],
    counts: &mut Counts,
) {
    let (width, column) = (counts.width, Layout(PARTS).choice(queries[0]));
    let mut sums = [0; 64];
    for &query in queries {
        let ones = ones::<S, PARTS>(table, query).to_array();
        sums.iter_mut().zip(ones).for_each(|(sum, ones)| *sum += u32::from(ones));
    }
    for (sum, &choice) in sums.iter().zip(block.choices.iter().step_by(8)) {
        counts.cells_mut()[usize::from(choice) * width + column] += sum;
    }
}

/// Moves the sums of the `index`-th tile of choices.
#[inline(always)]
fn move_transposed<S: Simd>(simd: S, sums: &mut [Slice; TILE], index: usize, to: &mut SumsByByte) {
    let mut tile = [u8x64::splat(simd, 0); TILE];
    for (vector, sums) in tile.iter_mut().zip(sums) {
        *vector = u64x8::load_array(simd, std::mem::take(sums).0).bitcast();
    }
    // Four perfect shuffles transpose it.
    for _ in 0..4 {
        let old = tile;
        for row in 0..TILE / 2 {
            (tile[2 * row], tile[2 * row + 1]) = old[row].interleave(old[row + TILE / 2]);
        }
    }
    for (vector, rows) in tile.iter().zip(to.as_chunks_mut::<4>().0) {
        for (row, sums) in rows.iter_mut().zip(vector.as_array().as_chunks().0) {
            row[index] = *sums;
        }
    }
}
