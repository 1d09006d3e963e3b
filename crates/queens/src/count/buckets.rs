//! Sorts placements into a tree of buckets by the diagonals that they take.
//!
//! All the placements of a bucket take its diagonal, and those of the buckets above it. A query on
//! any of these fits none of them, and is never run against them. Each diagonal near the middle of
//! the board rules out about half of the queries.

use std::ops::Range;

use super::Stop;
use super::block::{BLOCK_LEN, Block};
use super::kernel::Method;
use super::parts::Parts;
use super::placement::{CHOICE_SHIFT, PADDING, Placement};
use super::placements::Placements;

/// How many placements are looked at to choose a diagonal.
const SAMPLE: usize = 128;

pub struct Bucket {
    /// How many diagonals it adds to the root, which has none.
    pub depth: usize,
    /// The last of them, as a bit of a placement.
    pub diagonal: u64,
    pub blocks: Range<usize>,
}

#[derive(Default)]
pub struct Buckets {
    /// Each bucket comes right before those below it.
    pub buckets: Vec<Bucket>,
    pub blocks: Vec<Block>,
}

impl Buckets {
    /// Replaces the contents, unless it is stopped. For [`Method::Bytes`], the placements must be
    /// sorted. `spare` is memory to work in.
    pub fn fill(
        &mut self,
        placements: &mut Placements,
        method: Method,
        spare: &mut Vec<Placement>,
        stop: Stop,
    ) -> Option<()> {
        let Placements { parts, all, .. } = placements;
        self.buckets.clear();
        self.blocks.clear();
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
        spare.resize(all.len(), 0);
        let shares = shares(all);
        let mut builder = Builder { tree: self, parts, method, shares, spare, stop };
        builder.split(all, 0, 0, 0).map(|_| ())
    }
}

/// It takes every diagonal, so it can fill a gap in any bucket.
fn padding(choice: usize, parts: &Parts) -> Placement {
    parts.layout.diagonals() | (choice as u64) << CHOICE_SHIFT | PADDING
}

/// For each bit, about what share of the placements have it.
fn shares(placements: &[Placement]) -> [f32; 64] {
    let sample = placements.iter().step_by(placements.len() / SAMPLE + 1);
    let each = 1.0 / sample.len().max(1) as f32;
    let mut sums = [0; 8];
    for placement in sample {
        for (bit, sum) in sums.iter_mut().enumerate() {
            *sum += placement >> bit & 0x0101_0101_0101_0101;
        }
    }
    std::array::from_fn(|bit| f32::from(sums[bit % 8].to_le_bytes()[bit / 8]) * each)
}

struct Builder<'a> {
    tree: &'a mut Buckets,
    parts: &'a Parts,
    method: Method,
    /// Those of all the placements, which stand in for those of the queries.
    shares: [f32; 64],
    spare: &'a mut [Placement],
    stop: Stop<'a>,
}

impl Builder<'_> {
    /// Makes a bucket and those below it, on diagonals other than `tried`. What fills no whole block is left for the bucket above,
    /// at the start of `placements`, and its length is returned.
    fn split(
        &mut self,
        placements: &mut [Placement],
        depth: usize,
        diagonal: u64,
        mut tried: u64,
    ) -> Option<usize> {
        if placements.len() > 16 * BLOCK_LEN && (self.stop)() {
            return None;
        }
        let (index, first_block) = (self.tree.buckets.len(), self.tree.blocks.len());
        self.tree.buckets.push(Bucket { depth, diagonal, blocks: 0..0 });
        let mut len = placements.len();
        while let Some(best) = self.best_diagonal(&placements[..len], tried) {
            tried |= best;
            let start = self.move_to_end(&mut placements[..len], best);
            if len - start < BLOCK_LEN {
                break;
            }
            len = start + self.split(&mut placements[start..len], depth + 1, best, tried)?;
        }
        let (left, blocks) = placements[..len].as_rchunks();
        let start = self.tree.blocks.len();
        self.tree.blocks.extend(blocks.iter().map(|block| Block::new(block, self.parts)));
        self.tree.buckets[index].blocks = start..self.tree.blocks.len();
        if self.tree.blocks.len() == first_block {
            self.tree.buckets.truncate(index);
        }
        Some(left.len())
    }

    /// The diagonal that rules out the most pairs, of those that a block of placements seem to take.
    fn best_diagonal(&self, placements: &[Placement], tried: u64) -> Option<u64> {
        if placements.len() < BLOCK_LEN + BLOCK_LEN / 4 {
            return None;
        }
        let (shares, untried) = (shares(placements), self.parts.layout.diagonals() & !tried);
        let is_common = |&bit: &usize| shares[bit] * placements.len() as f32 >= BLOCK_LEN as f32;
        let merit = |&bit: &usize| (shares[bit] * self.shares[bit]).to_bits();
        let candidates = (0..64).filter(|bit| untried >> bit & 1 == 1).filter(is_common);
        candidates.max_by_key(merit).map(|bit| 1 << bit)
    }

    /// Moves placements that take `diagonal` to the end, and says where they start. For
    /// [`Method::Bytes`] they move in eights of one choice, so that no byte mixes two.
    fn move_to_end(&mut self, placements: &mut [Placement], diagonal: u64) -> usize {
        let (layout, spare) = (self.parts.layout, &mut *self.spare);
        let (mut kept, mut moved) = (0, 0);
        for start in (0..placements.len()).step_by(8) {
            let end = placements.len().min(start + 8);
            let choice = layout.choice(placements[start]);
            for index in start..end {
                let placement = placements[index];
                (placements[kept], spare[moved]) = (placement, placement);
                let takes = usize::from(placement & diagonal != 0);
                (kept, moved) = (kept + 1 - takes, moved + takes);
            }
            let ends_list = || placements.get(end).is_none_or(|&it| layout.choice(it) != choice);
            if self.method == Method::Bytes && ends_list() {
                let extra = moved % 8;
                moved -= extra;
                placements[kept..][..extra].copy_from_slice(&spare[moved..][..extra]);
                kept += extra;
            }
        }
        placements[kept..].copy_from_slice(&spare[..moved]);
        kept
    }
}
