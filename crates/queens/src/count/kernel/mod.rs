//! The inner loops. Each is written once, and compiled for each family of vector instructions.

mod bitmaps;
mod bytes;
mod counts;
mod pairs;
mod select;
mod table;

pub(super) use counts::{Counts, TILE};
use fearless_simd::{Level, dispatch};
pub(super) use select::Selection;

use super::block::{Block, Slice};
use super::parts::Step;
use super::placement::{Layout, MAX_CHOICES, Placement};
use table::Table;

/// The instructions that a count runs on. Every kernel gives the same result for every unit.
///
/// A value exists only if this processor can run it.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    name: &'static str,
    level: Level,
}

impl PartialEq for Kernel {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kernel {}

/// How the pairs of placements that fit are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// By population counts of bytes, each of which holds one choice of columns. It suits many pairs.
    Bytes,
    /// One pair at a time. It suits few, and lets a bucket take any placements.
    Pairs,
}

/// Calls `$function::<_, PARTS>` with the kernel's instructions, so that loops over parts unroll.
macro_rules! by_parts {
    ($kernel:expr, $layout:expr, $module:ident::$function:ident($($argument:expr),*)) => {
        match $layout.0 {
            2 => dispatch!($kernel.level, simd => $module::$function::<_, 2>(simd, $($argument),*)),
            3 => dispatch!($kernel.level, simd => $module::$function::<_, 3>(simd, $($argument),*)),
            _ => dispatch!($kernel.level, simd => $module::$function::<_, 4>(simd, $($argument),*)),
        }
    };
}

impl Kernel {
    /// The kernels that this processor can run, fastest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let found = [
            ("avx512", best.as_avx512().map(Level::Avx512)),
            ("avx2", best.as_avx2().map(Level::Avx2)),
            ("portable", Some(best.as_sse4_2().map_or(best, Level::Sse4_2))),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let found = [("portable", Some(best))];
        found.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// `avx512`, `avx2` or `portable`, which has vectors of 128 bits: SSE, or NEON on ARM.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Runs plain code with the kernel's instructions, as far as it is inlined.
    #[inline(always)]
    pub(super) fn vectorized<T>(self, code: impl FnOnce() -> T) -> T {
        dispatch!(self.level, _simd => code())
    }

    /// How many bits two bitmaps have in common, in every `step`-th block.
    pub(super) fn count_common(self, first: &[u64], second: &[u64], step: usize) -> usize {
        dispatch!(self.level, simd => bitmaps::count_common(simd, first, second, step))
    }

    /// Stores the bits that two bitmaps have in common, and counts them.
    pub(super) fn intersect(self, first: &[u64], second: &[u64], to: &mut [u64]) -> usize {
        dispatch!(self.level, simd => bitmaps::intersect(simd, first, second, to))
    }

    /// Counts the bits of a bitmap from each of `ends` to the next, starting at 0.
    pub(super) fn count_runs(self, bitmap: &[u64], ends: &[usize], counts: &mut [usize]) {
        dispatch!(self.level, _simd => bitmaps::count_runs(bitmap, ends, counts));
    }

    /// Copies the words that have none of `bits` into `selection`.
    #[inline]
    pub(super) fn select<'a>(
        self,
        words: &[u64],
        bits: u64,
        selection: &'a mut Selection,
    ) -> &'a mut [u64] {
        let room = selection.room_for(words.len());
        let len = dispatch!(self.level, simd => select::select(simd, words, bits, room));
        &mut room[..len]
    }

    /// Adds each pair that shares no diagonal to `counts[block's choice][query's choice]`. The
    /// queries must be sorted, and each byte of the block must have one choice.
    pub(super) fn count_bytes(self, sweep: Sweep, counts: &mut Counts) {
        by_parts!(self, sweep.layout, bytes::count(sweep, counts));
    }

    /// Sums `weights[query's choice][block's choice]` over the pairs that share no diagonal.
    pub(super) fn weigh_pairs(self, sweep: Sweep, weights: &Counts) -> u128 {
        by_parts!(self, sweep.layout, pairs::weigh(sweep, weights))
    }

    /// The sum of `first[row][column] * second[column][row] * factors(row)[column]`. The factors
    /// must cover the padding too.
    pub(super) fn products<'a>(
        self,
        first: &Counts,
        second: &Counts,
        factors: impl Fn(usize) -> &'a [u32],
    ) -> u128 {
        dispatch!(self.level, simd => counts::products(simd, first, second, factors))
    }

    /// Multiplies each count by its factor in `factors(row)`.
    pub(super) fn scale<'a>(self, counts: &mut Counts, factors: impl Fn(usize) -> &'a [u32]) {
        dispatch!(self.level, _simd => counts.scale(factors));
    }
}

/// Memory that sweeps work in.
pub(super) struct SweepSpace {
    table: Table,
    /// For each choice of the queries, a sum for each byte of the block. All are 0 between sweeps.
    sums: Box<[Slice; MAX_CHOICES]>,
    by_byte: Box<bytes::SumsByByte>,
    pairs: Box<pairs::Lists>,
}

impl Default for SweepSpace {
    fn default() -> Self {
        Self {
            table: Table::default(),
            sums: table::slices(),
            by_byte: Box::new([[[0; _]; _]; _]),
            pairs: Box::default(),
        }
    }
}

/// One block against some queries.
pub(super) struct Sweep<'a> {
    pub block: &'a Block,
    pub layout: Layout,
    /// The steps that the queries' slots need.
    pub recipe: &'a [Step],
    pub queries: &'a [Placement],
    pub space: &'a mut SweepSpace,
}
