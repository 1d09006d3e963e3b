//! Picks the queries that can fit a bucket.

use std::ops::Range;

use super::queries::{Queries, Slot, Step, by_parts};
use super::signature::{KEY_DIAGONALS, Signature};

/// A range of queries, and the row of counts that it adds to.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: u32,
    pub end: u32,
    pub row: u32,
}

impl Run {
    pub fn new(queries: Range<usize>, row: usize) -> Self {
        Self { start: queries.start as u32, end: queries.end as u32, row: row as u32 }
    }

    #[inline(always)]
    pub fn queries(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Queries as a kernel runs them.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub recipe: &'a [Step],
    pub parts: usize,
    pub slots: &'a [Slot],
    pub runs: &'a [Run],
}

/// Memory for the batches of one bucket after another.
#[derive(Default)]
pub struct Selection {
    recipe: Vec<Step>,
    slots: Vec<Slot>,
    runs: Vec<Run>,
    /// A bit for each query that avoids the bucket's diagonals.
    fitting: Vec<u64>,
}

impl Selection {
    /// The queries of `runs` that take none of the diagonals of `shared`.
    pub fn select<'a>(
        &'a mut self,
        queries: &'a Queries,
        runs: &'a [Run],
        shared: Signature,
    ) -> Batch<'a> {
        let parts = queries.parts;
        if shared == 0 {
            return Batch { recipe: &queries.recipe, parts, slots: &queries.slots, runs };
        }
        self.recipe.clone_from(&queries.recipe);
        let mut len = 0;
        for &step in &queries.recipe {
            self.recipe[len] = step;
            len += usize::from(step.signature & shared == 0);
        }
        self.recipe.truncate(len);

        let takers = queries.takers();
        self.fitting.clear();
        self.fitting.resize(takers[0].len(), u64::MAX);
        for key in (0..KEY_DIAGONALS).filter(|key| shared >> key & 1 == 1) {
            self.fitting
                .iter_mut()
                .zip(&takers[key])
                .for_each(|(fitting, takers)| *fitting &= !takers);
        }
        by_parts!(parts, gather(self, &queries.slots, runs));
        Batch { recipe: &self.recipe, parts, slots: &self.slots, runs: &self.runs }
    }
}

fn gather<const PARTS: usize>(selection: &mut Selection, slots: &[Slot], runs: &[Run]) {
    if selection.slots.len() < slots.len() {
        selection.slots.resize(slots.len(), 0);
    }
    let (all, chosen) = (slots.as_chunks::<PARTS>().0, selection.slots.as_chunks_mut::<PARTS>().0);
    selection.runs.clear();
    let mut len = 0;
    for run in runs {
        let Range { mut start, end } = run.queries();
        let first = len;
        while start < end {
            let width = (64 - start % 64).min(end - start);
            let mut bits = selection.fitting[start / 64] >> (start % 64) & u64::MAX >> (64 - width);
            while bits != 0 {
                chosen[len] = all[start + bits.trailing_zeros() as usize];
                len += 1;
                bits &= bits - 1;
            }
            start += width;
        }
        if len > first {
            selection.runs.push(Run::new(first..len, run.row as usize));
        }
    }
}
