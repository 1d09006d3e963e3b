//! Counts the bits of bitmaps that have one for each placement of some whole blocks.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

#[inline(always)]
pub fn count_common<S: Simd>(simd: S, first: &[u64], second: &[u64], step: usize) -> usize {
    let (first, second) = (first.as_chunks().0, second.as_chunks().0);
    let mut sums = u64x8::splat(simd, 0);
    for index in (0..first.len().min(second.len())).step_by(step) {
        let both = u64x8::load_array_ref(simd, &first[index])
            & u64x8::load_array_ref(simd, &second[index]);
        sums += both.count_ones();
    }
    sums.reduce_sum() as usize
}

#[inline(always)]
pub fn intersect<S: Simd>(simd: S, first: &[u64], second: &[u64], to: &mut [u64]) -> usize {
    let mut sums = u64x8::splat(simd, 0);
    let pairs = first.as_chunks().0.iter().zip(second.as_chunks().0);
    for ((first, second), to) in pairs.zip(to.as_chunks_mut().0) {
        let both = u64x8::load_array_ref(simd, first) & u64x8::load_array_ref(simd, second);
        both.store_array(to);
        sums += both.count_ones();
    }
    sums.reduce_sum() as usize
}

#[inline(always)]
pub fn count_runs(bitmap: &[u64], ends: &[usize], counts: &mut [usize]) {
    let (mut word, mut in_words, mut in_runs) = (0, 0, 0);
    for (&end, count) in ends.iter().zip(counts) {
        while word < end / 64 {
            in_words += bitmap[word].count_ones() as usize;
            word += 1;
        }
        let rest = bitmap.get(word).map_or(0, |bits| bits & !(u64::MAX << (end % 64)));
        *count = in_words + rest.count_ones() as usize - in_runs;
        in_runs += *count;
    }
}
