//! The AVX2 and AVX-512 kernels. `portable` is their safe twin.
//!
//! `unsafe` does two things here: it enters code compiled for instructions that `detect` has found,
//! and it reinterprets arrays of integers as vectors.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

use super::{Counts, Group, Slot, Sweep, Table, by_parts, look_up};

/// Reinterprets integers or vectors as others of the same total size.
macro_rules! cast {
    ($value:expr, $from:ty => $to:ty) => {{
        let value: $from = $value;
        // SAFETY: used only between arrays of integers and vectors, where all bits are valid.
        unsafe { std::mem::transmute::<$from, $to>(value) }
    }};
}

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn sweep(self, sweep: Sweep) {
        // SAFETY: `self` proves that AVX2 is there.
        unsafe { by_parts!(sweep.batch.parts, sweep_avx2(sweep)) }
    }

    pub fn products(self, by_y: &Counts, by_x: &Counts, group: usize) -> [u64; 8] {
        // SAFETY: `self` proves that AVX2 is there.
        unsafe { products(by_y, by_x, group) }
    }
}

/// Proof that the processor has AVX-512 with population counts of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let found =
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512bitalg");
        Avx2::detect().filter(|_| found).map(Self)
    }

    pub fn avx2(self) -> Avx2 {
        self.0
    }

    pub fn sweep(self, sweep: Sweep) {
        // SAFETY: `self` proves that both extensions are there.
        unsafe { by_parts!(sweep.batch.parts, sweep_avx512(sweep)) }
    }
}

#[target_feature(enable = "avx512bw,avx512bitalg")]
fn sweep_avx512<const PARTS: usize>(sweep: Sweep) {
    let count = |table: &Table, queries: &[[Slot; PARTS]]| {
        let ones = _mm512_set1_epi8(-1);
        let mut sums = _mm512_setzero_si512();
        for query in queries {
            let mut free = ones;
            for &slot in query {
                free = _mm512_and_si512(free, cast!(*look_up(table, slot), [u64; 8] => __m512i));
            }
            sums = _mm512_adds_epu8(sums, _mm512_popcnt_epi8(free));
        }
        (_mm512_cmpeq_epi8_mask(sums, ones) == 0).then_some(cast!(sums, __m512i => [[u8; 8]; 8]))
    };
    sweep.run(count, |group, bytes| add(group, bytes));
}

#[target_feature(enable = "avx2")]
fn sweep_avx2<const PARTS: usize>(sweep: Sweep) {
    let count = |table: &Table, queries: &[[Slot; PARTS]]| {
        let ones = _mm256_set1_epi8(-1);
        let mut sums = [_mm256_setzero_si256(); 2];
        for query in queries {
            let mut free = [ones; 2];
            for &slot in query {
                let slice = cast!(*look_up(table, slot), [u64; 8] => [__m256i; 2]);
                free = [_mm256_and_si256(free[0], slice[0]), _mm256_and_si256(free[1], slice[1])];
            }
            for half in 0..2 {
                sums[half] = _mm256_adds_epu8(sums[half], ones_by_byte(free[half]));
            }
        }
        let full = _mm256_cmpeq_epi8(_mm256_max_epu8(sums[0], sums[1]), ones);
        (_mm256_movemask_epi8(full) == 0).then_some(cast!(sums, [__m256i; 2] => [[u8; 8]; 8]))
    };
    sweep.run(count, |group, bytes| add(group, bytes));
}

#[inline]
#[target_feature(enable = "avx2")]
fn ones_by_byte(bits: __m256i) -> __m256i {
    let by_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let by_nibble = _mm256_broadcastsi128_si256(by_nibble);
    let nibble = _mm256_set1_epi8(15);
    let low = _mm256_and_si256(bits, nibble);
    let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bits), nibble);
    _mm256_add_epi8(_mm256_shuffle_epi8(by_nibble, low), _mm256_shuffle_epi8(by_nibble, high))
}

#[inline]
#[target_feature(enable = "avx2")]
fn add(group: &mut Group, bytes: [u8; 8]) {
    let more = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(bytes)));
    group.0 = cast!(_mm256_add_epi32(vector(*group), more), __m256i => [u32; 8]);
}

#[inline(always)]
fn vector(group: Group) -> __m256i {
    cast!(group.0, [u32; 8] => __m256i)
}

#[target_feature(enable = "avx2")]
fn products(by_y: &Counts, by_x: &Counts, group: usize) -> [u64; 8] {
    let rows: [&[Group]; 8] = from_fn(|lane| by_x.row(8 * group + lane));
    let (mut even, mut odd) = (_mm256_setzero_si256(), _mm256_setzero_si256());
    for (y_group, band) in by_y.cells.chunks_exact(8 * by_y.width).enumerate() {
        let mut tile = [_mm256_setzero_si256(); 8];
        for lane in 0..8 {
            tile[lane] = vector(rows[lane][y_group]);
        }
        for (y, first) in transpose(tile).into_iter().enumerate() {
            let second = vector(band[y * by_y.width + group]);
            even = _mm256_add_epi64(even, _mm256_mul_epu32(first, second));
            let (first, second) = (_mm256_srli_epi64::<32>(first), _mm256_srli_epi64::<32>(second));
            odd = _mm256_add_epi64(odd, _mm256_mul_epu32(first, second));
        }
    }
    let sums = cast!([even, odd], [__m256i; 2] => [[u64; 4]; 2]);
    from_fn(|lane| sums[lane % 2][lane / 2])
}

/// Transposes an 8 by 8 matrix of 32-bit numbers.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose(mut rows: [__m256i; 8]) -> [__m256i; 8] {
    // Two rounds of interleaving transpose each 4 by 4 corner, and then two corners trade places.
    for _ in 0..2 {
        let old = rows;
        for (to, from) in [(0, 0), (2, 1), (4, 4), (6, 5)] {
            rows[to] = _mm256_unpacklo_epi32(old[from], old[from + 2]);
            rows[to + 1] = _mm256_unpackhi_epi32(old[from], old[from + 2]);
        }
    }
    let old = rows;
    for row in 0..4 {
        rows[row] = _mm256_permute2x128_si256::<0x20>(old[row], old[row + 4]);
        rows[row + 4] = _mm256_permute2x128_si256::<0x31>(old[row], old[row + 4]);
    }
    rows
}
