//! Divides placements into batches of whole blocks, each with as many common diagonals as it can.
//!
//! A batch starts as all the placements that are left, and is narrowed a diagonal at a time while
//! enough remain. The next batch starts afresh, so no diagonal is used up before the others. A
//! decision tree does use them up, and its later branches have few diagonals in common.

use super::block::{BLOCK_LEN, transposed};
use super::kernel::{Kernel, Method};
use super::placement::{Layout, MARKS, Placement};

/// Fewer blocks than this are one batch.
const LEAST_BLOCKS: usize = 3;
/// Each batch costs a few passes over all the placements, so long lists get larger batches.
const MAX_BATCHES: usize = 500;
/// Diagonals are compared on about this many of a batch's placements.
const SAMPLE: usize = 256;
/// Neighbours are alike, so the sample spans at least this many blocks.
const SAMPLED_BLOCKS: usize = 32;
/// How many diagonals may prove too rare before a batch is final.
const TRIES: usize = 2;

/// A bit for each placement.
type Bitmap = Vec<u64>;

struct Diagonal {
    /// Its bit in a placement.
    bit: u64,
    taken_by: Bitmap,
    /// In proportion to the queries that it rules out.
    worth: usize,
}

impl Diagonal {
    /// One for each of `bits`.
    fn all(
        bits: u64,
        placements: &[Placement],
        mark_shares: [f32; 2],
        kernel: Kernel,
    ) -> Vec<Self> {
        let new = |bit| Self { bit, taken_by: Vec::with_capacity(placements.len() / 64), worth: 0 };
        let mut all: Vec<Self> =
            (0..64).map(|place| bits & 1 << place).filter(|&bit| bit != 0).map(new).collect();
        for block in placements.as_chunks().0 {
            let slices = kernel.vectorized(
                #[inline(always)]
                || transposed(block, |placement| placement),
            );
            for Self { bit, taken_by, .. } in &mut all {
                taken_by.extend(slices[bit.trailing_zeros() as usize].0);
            }
        }
        for Self { bit, taken_by, worth } in &mut all {
            *worth = match MARKS.iter().position(|mark| mark == bit) {
                // A mark is worth more, since it splits no byte and drops whole lists of queries.
                Some(mark) => (3.0 * mark_shares[mark] * placements.len() as f32) as usize,
                // The placements stand in for the queries.
                None => kernel.count_common(taken_by, taken_by, 1),
            };
        }
        all
    }
}

pub struct Cover<'a> {
    placements: &'a [Placement],
    kernel: Kernel,
    /// Placements are taken in multiples of `group` from each of the runs that end at `ends`.
    group: usize,
    ends: Vec<usize>,
    diagonals: Vec<Diagonal>,
    left: Bitmap,
    left_len: usize,
    batch: Bitmap,
    narrowed: Bitmap,
    /// For each run, how many of it a bitmap has.
    run_lens: Vec<usize>,
    /// The diagonals of the latest batch, in the order in which they were chosen.
    path: Vec<usize>,
}

impl<'a> Cover<'a> {
    /// The placements must fill whole blocks. For [`Method::Bytes`] they must be sorted, and each
    /// choice must fill whole bytes. They all take the diagonals `common`, and `mark_shares` of the
    /// queries have each mark.
    pub fn new(
        placements: &'a [Placement],
        common: u64,
        layout: Layout,
        method: Method,
        mark_shares: [f32; 2],
        kernel: Kernel,
    ) -> Self {
        let group = if method == Method::Bytes { 8 } else { 1 };
        let is_new_run = |&end: &usize| {
            group > 1 && layout.choice(placements[end - 1]) != layout.choice(placements[end])
        };
        let mut ends: Vec<usize> = (8..placements.len()).step_by(8).filter(is_new_run).collect();
        ends.push(placements.len());

        let left = vec![u64::MAX; placements.len() / 64];
        let mut diagonals = Vec::new();
        if placements.len() >= LEAST_BLOCKS * BLOCK_LEN {
            let bits = (layout.diagonals() | layout.marks()) & !common;
            diagonals = Diagonal::all(bits, placements, mark_shares, kernel);
        }
        let (batch, narrowed, left_len) = (left.clone(), left.clone(), placements.len());
        let run_lens = vec![0; ends.len()];
        Self {
            placements,
            kernel,
            group,
            ends,
            diagonals,
            left,
            left_len,
            batch,
            narrowed,
            run_lens,
            path: Vec::new(),
        }
    }

    /// Appends the next batch to `to`, and returns the diagonals that all of it takes.
    pub fn next_batch(&mut self, to: &mut Vec<Placement>) -> Option<u64> {
        if self.left_len == 0 {
            return None;
        }
        let least = (self.placements.len() / MAX_BATCHES).min(self.left_len / 8);
        let least = least.max(1).next_multiple_of(BLOCK_LEN);
        self.batch.copy_from_slice(&self.left);
        let (mut common, mut len) = (0, self.left_len);
        while len > least
            && let Some((bit, narrowed_len)) = self.narrow(common, len, least)
        {
            (common, len) = (common | bit, narrowed_len);
        }
        self.take_batch(to);
        Some(common)
    }

    /// Keeps those of the batch's `len` placements that take one more diagonal, if `least` of them
    /// can be taken. Returns its bit, and how many are kept.
    fn narrow(&mut self, common: u64, len: usize, least: usize) -> Option<(u64, usize)> {
        let step = (len / SAMPLE).min(self.placements.len() / BLOCK_LEN / SAMPLED_BLOCKS).max(1);
        // The best diagonal rules out the most pairs of a placement and a query.
        let mut merits = [0; 64];
        for (merit, Diagonal { bit, taken_by, worth }) in merits.iter_mut().zip(&self.diagonals) {
            if common & bit == 0 {
                let kept = self.kernel.count_common(taken_by, &self.batch, step);
                *merit = if step == 1 && kept < least { 0 } else { kept as u64 * *worth as u64 };
            }
        }
        let depth = common.count_ones() as usize;
        if let Some(&last) = self.path.get(depth) {
            // Batches that start alike share the work of sifting queries.
            merits[last] += merits[last] / 8;
        }
        for _ in 0..TRIES {
            let best = (0..self.diagonals.len()).max_by_key(|&index| merits[index])?;
            if std::mem::take(&mut merits[best]) == 0 {
                break;
            }
            let Diagonal { bit, taken_by, .. } = &self.diagonals[best];
            let kept = self.kernel.intersect(taken_by, &self.batch, &mut self.narrowed);
            let bit = *bit;
            let is_plenty = kept >= least + (self.group - 1) * self.ends.len();
            std::mem::swap(&mut self.batch, &mut self.narrowed);
            if is_plenty || kept >= least && self.measure_runs() >= least {
                if self.path.get(depth) != Some(&best) {
                    self.path.truncate(depth);
                    self.path.push(best);
                }
                return Some((bit, kept));
            }
            std::mem::swap(&mut self.batch, &mut self.narrowed);
        }
        None
    }

    /// Finds how many placements each run can give to the batch, and returns their sum.
    fn measure_runs(&mut self) -> usize {
        self.kernel.count_runs(&self.batch, &self.ends, &mut self.run_lens);
        self.run_lens.iter_mut().for_each(|len| *len &= self.group.wrapping_neg());
        self.run_lens.iter().sum()
    }

    fn take_batch(&mut self, to: &mut Vec<Placement>) {
        let mut wanted = self.measure_runs() / BLOCK_LEN * BLOCK_LEN;
        self.left_len -= wanted;
        let starts = std::iter::once(0).chain(self.ends.iter().copied());
        for (start, &len) in starts.zip(&self.run_lens).filter(|&(_, &len)| len > 0) {
            let len = len.min(wanted);
            wanted -= len;
            let mut word = start / 64;
            let mut bits = self.batch[word] & u64::MAX << (start % 64);
            for _ in 0..len {
                while bits == 0 {
                    word += 1;
                    bits = self.batch[word];
                }
                to.push(self.placements[64 * word + bits.trailing_zeros() as usize]);
                self.left[word] ^= bits & bits.wrapping_neg();
                bits &= bits - 1;
            }
        }
    }
}
