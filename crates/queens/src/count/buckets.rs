//! Sorts placements into a tree of buckets by the diagonals that they take.
//!
//! All the placements of a bucket take its diagonals. A query on any of these fits none of them, and
//! is never run against them. Each diagonal near the middle of the board rules out about half of the
//! queries. A bucket has all the diagonals of the one above it, and so sifts only that one's queries.

use std::ops::Range;

use super::Stop;
use super::block::{BLOCK_LEN, Block};
use super::cover::Cover;
use super::kernel::{Kernel, Method};
use super::parts::Parts;
use super::placement::{CHOICE_SHIFT, PADDING, Placement};
use super::placements::Placements;

/// After so many placements, the caller is asked whether to stop.
const POLL: usize = 16 * BLOCK_LEN;

pub struct Bucket {
    /// How many buckets are above it.
    pub depth: usize,
    /// As bits of a placement. The root has none.
    pub diagonals: u64,
    pub blocks: Range<usize>,
}

#[derive(Default)]
pub struct Buckets {
    /// Each bucket comes right before those below it.
    pub buckets: Vec<Bucket>,
    pub blocks: Vec<Block>,
    /// The marks that some bucket has among its diagonals.
    pub marks: u64,
}

/// Some whole blocks of placements, and the diagonals that they all take.
struct Batch {
    diagonals: u64,
    placements: Range<usize>,
}

impl Buckets {
    /// Replaces the contents, unless it is stopped. For [`Method::Bytes`], the placements must be
    /// sorted. `mark_shares` of the queries have each mark. `spare` is memory to work in.
    pub fn fill(
        &mut self,
        placements: &mut Placements,
        method: Method,
        mark_shares: [f32; 2],
        kernel: Kernel,
        spare: &mut Vec<Placement>,
        stop: Stop,
    ) -> Option<()> {
        let Placements { parts, all, .. } = placements;
        if method == Method::Bytes {
            spare.clear();
            for list in all.chunk_by(|&a, &b| parts.layout.choice(a) == parts.layout.choice(b)) {
                spare.extend_from_slice(list);
                let padding = padding(parts.layout.choice(list[0]), parts);
                spare.resize(spare.len().next_multiple_of(8), padding);
            }
            std::mem::swap(all, spare);
        }
        all.resize(all.len().next_multiple_of(BLOCK_LEN), padding(0, parts));

        spare.clear();
        let divide = |placements: &[Placement], common, to: &mut Vec<Placement>| {
            let mut cover =
                Cover::new(placements, common, parts.layout, method, mark_shares, kernel);
            let mut batches = Vec::new();
            while let start = to.len()
                && let Some(diagonals) = cover.next_batch(to)
            {
                batches.push(Batch { diagonals: common | diagonals, placements: start..to.len() });
                if to.len() / POLL != start / POLL && stop() {
                    return None;
                }
            }
            Some(batches)
        };
        let mut batches = divide(all, 0, spare)?;
        if method == Method::Pairs {
            // With no bytes to keep whole, the large batches of a long list divide again.
            std::mem::swap(all, spare);
            spare.clear();
            for outer in std::mem::take(&mut batches) {
                batches.extend(divide(&all[outer.placements], outer.diagonals, spare)?);
            }
        }
        self.marks = batches.iter().fold(0, |all, it| all | it.diagonals) & parts.layout.marks();
        self.buckets.clear();
        self.blocks.clear();
        let block = |placements: &_| {
            kernel.vectorized(
                #[inline(always)]
                || Block::new(placements, parts),
            )
        };
        self.add(&mut batches, 0, 0, &|batch, blocks| {
            blocks.extend(spare[batch.placements.clone()].as_chunks().0.iter().map(block));
        });
        Some(())
    }

    /// Adds the bucket of `diagonals`, which all of `batches` take, and the buckets below it.
    fn add(
        &mut self,
        batches: &mut [Batch],
        depth: usize,
        diagonals: u64,
        add_blocks: &dyn Fn(&Batch, &mut Vec<Block>),
    ) {
        let (own, mut below) = partition(batches, |batch| batch.diagonals == diagonals);
        let start = self.blocks.len();
        own.iter().for_each(|batch| add_blocks(batch, &mut self.blocks));
        self.buckets.push(Bucket { depth, diagonals, blocks: start..self.blocks.len() });
        while !below.is_empty() {
            let commonest = commonest(below.iter().map(|batch| batch.diagonals & !diagonals));
            let (child, others) = partition(below, |batch| batch.diagonals & commonest != 0);
            let common = child.iter().fold(u64::MAX, |common, batch| common & batch.diagonals);
            self.add(child, depth + 1, common, add_blocks);
            below = others;
        }
    }
}

/// It has every diagonal and mark, so it can fill a gap in any bucket.
fn padding(choice: usize, parts: &Parts) -> Placement {
    parts.layout.diagonals() | parts.layout.marks() | (choice as u64) << CHOICE_SHIFT | PADDING
}

/// Those that pass the test, and the others.
fn partition(batches: &mut [Batch], test: impl Fn(&Batch) -> bool) -> (&mut [Batch], &mut [Batch]) {
    batches.sort_by_key(|batch| !test(batch));
    batches.split_at_mut(batches.partition_point(test))
}

/// The bit that most of the sets have.
fn commonest(sets: impl Iterator<Item = u64>) -> u64 {
    let mut counts = [0; 64];
    for mut set in sets {
        while set != 0 {
            counts[set.trailing_zeros() as usize] += 1;
            set &= set - 1;
        }
    }
    1 << (0..64).max_by_key(|&place| counts[place]).unwrap_or(0)
}
