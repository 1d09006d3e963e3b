//! The two inner loops, in portable code and for each family of vector instructions.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::queries::{Slot, by_parts};
use super::selection::Batch;
use super::slices::Block;

/// The instructions that a count runs on. Every kernel gives the same result for every unit.
///
/// A value exists only if this processor can run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl Kernel {
    /// The kernels that this processor can run, fastest first.
    pub fn available() -> Vec<Self> {
        let found = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Instructions::Avx2),
            Some(Instructions::Portable),
        ];
        found.into_iter().flatten().map(Self).collect()
    }

    /// `avx512`, `avx2` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "avx512",
        }
    }

    /// Adds the pairs that share no diagonal, between a block and the queries, to the counts.
    pub(super) fn sweep(self, sweep: Sweep) {
        match self.0 {
            Instructions::Portable => portable::sweep(sweep),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.sweep(sweep),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(avx512) => avx512.sweep(sweep),
        }
    }

    /// For each `x` of a group, the sum over all `y` of `by_y[y][x] * by_x[x][y]`.
    pub(super) fn products(self, by_y: &Counts, by_x: &Counts, group: usize) -> [u64; 8] {
        match self.0 {
            Instructions::Portable => portable::products(by_y, by_x, group),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.products(by_y, by_x, group),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(avx512) => avx512.avx2().products(by_y, by_x, group),
        }
    }
}

/// The counts of eight lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Group(pub [u32; 8]);

/// A matrix of counts, padded with zeros to whole groups both ways.
#[derive(Default)]
pub struct Counts {
    cells: Vec<Group>,
    /// Groups in a row.
    width: usize,
}

impl Counts {
    pub fn reset(&mut self, rows: usize, lanes: usize) {
        self.width = lanes.div_ceil(8);
        self.cells.clear();
        self.cells.resize(rows.next_multiple_of(8) * self.width, Group::default());
    }

    /// Whether every count is under 2³¹.
    pub fn are_small(&self) -> bool {
        self.cells.iter().fold(0, |all, group| group.0.iter().fold(all, |all, count| all | count))
            < 1 << 31
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Group] {
        &self.cells[row * self.width..][..self.width]
    }
}

/// Room for a slice at any [`Slot`], so that no look-up needs a bounds check.
const TABLE_WORDS: usize = Slot::MAX as usize + 8;
type Table = [u64; TABLE_WORDS];

/// Memory for a table that starts on a cache line.
pub struct TableSpace(Vec<u64>);

impl Default for TableSpace {
    fn default() -> Self {
        Self(vec![0; TABLE_WORDS + 7])
    }
}

impl TableSpace {
    fn table(&mut self) -> &mut Table {
        let padding = self.0.as_ptr().addr().wrapping_neg() % 64 / 8;
        self.0[padding..].first_chunk_mut().expect("the space allows for padding")
    }
}

#[inline(always)]
fn look_up(table: &Table, slot: Slot) -> &[u64; 8] {
    table[usize::from(slot)..].first_chunk().expect("every slot is inside the table")
}

/// One block against some of the queries.
pub struct Sweep<'a> {
    pub block: &'a Block,
    pub batch: Batch<'a>,
    pub space: &'a mut TableSpace,
    pub counts: &'a mut Counts,
}

/// Queries that cannot overflow a byte, at eight placements each.
const SAFE_RUN: usize = u8::MAX as usize / 8;

impl Sweep<'_> {
    /// What the kernels share. `count` gives the number of pairs for each byte of a slice, or
    /// `None` if one did not fit; `add` adds eight such numbers to a group.
    #[inline(always)]
    fn run<const PARTS: usize>(
        self,
        count: impl Fn(&Table, &[[Slot; PARTS]]) -> Option<[[u8; 8]; 8]>,
        add: impl Fn(&mut Group, [u8; 8]),
    ) {
        let table = self.space.table();
        for (slot, slice) in table.as_chunks_mut().0.iter_mut().zip(&self.block.free) {
            *slot = slice.0;
        }
        for step in self.batch.recipe {
            let (first, second) = (look_up(table, step.from[0]), look_up(table, step.from[1]));
            let both: [u64; 8] = std::array::from_fn(|word| first[word] & second[word]);
            table[usize::from(step.to)..][..8].copy_from_slice(&both);
        }

        let queries = self.batch.slots.as_chunks().0;
        let groups = self.block.groups.map(usize::from);
        let Counts { cells, width } = self.counts;
        let (cells, width) = (&mut cells[..], *width);
        assert!(groups.iter().all(|&group| group < width));
        for run in self.batch.runs {
            let row = &mut cells[run.row as usize * width..][..width];
            let mut rest = &queries[run.queries()];
            // A byte seldom overflows, so the whole run is tried first.
            let mut step = rest.len();
            while !rest.is_empty() {
                let (now, later) = rest.split_at(step.min(rest.len()));
                let Some(bytes) = count(table, now) else {
                    step = (step / 4).max(SAFE_RUN);
                    continue;
                };
                for word in 0..8 {
                    add(&mut row[groups[word]], bytes[word]);
                }
                rest = later;
            }
        }
    }
}
