//! Placements stored one bit each, so that a vector instruction tests 512 of them.

use std::cmp::Reverse;

use super::buckets::{self, Word};
use super::placements::{Family, diagonals};
use super::signature::{Keys, Signature};
use super::{MAX_N, Stop};

/// The slice that has a bit for every placement present; those before it belong to diagonals.
pub const PRESENT: usize = 2 * MAX_N;

/// A bit for each placement of a block.
///
/// The placements of one byte share their choice of columns, so counting bits by the byte keeps
/// the choices apart. The bytes of a word belong to eight consecutive lanes, a *group*.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Slice(pub [u64; 8]);

/// Up to 512 placements.
#[derive(Clone)]
pub struct Block {
    /// For each diagonal, the placements that leave it free.
    pub free: [Slice; PRESENT + 1],
    /// The group of lanes that each word of a slice counts towards.
    pub groups: [u16; 8],
}

impl Block {
    fn new(words: &[Word]) -> Self {
        let mut bits = [Slice([0; 8]); 64];
        let mut groups = [0; 8];
        for (index, word) in words.iter().enumerate() {
            groups[index] = word.group as u16;
            bits.iter_mut().zip(word.free).for_each(|(bits, free)| bits.0[index] = free);
        }
        transpose(&mut bits);
        Self { free: std::array::from_fn(|diagonal| bits[diagonal]), groups }
    }
}

/// Placements that all take the diagonals of `shared`.
pub struct Bucket {
    pub shared: Signature,
    pub blocks: Vec<Block>,
}

/// The placements of a [`Family`], with a *lane* for each choice of columns.
pub struct Slices {
    pub buckets: Vec<Bucket>,
    /// The lane of each choice. Lanes are in order of length, so that few bits go to padding.
    pub lanes: Vec<usize>,
    pub longest: usize,
}

impl Slices {
    /// Returns `None` if it was stopped.
    pub fn new(family: &Family, keys: Keys, stop: Stop) -> Option<Self> {
        let mut lists = family.placements(|_, row, column| {
            let [rising, falling] = diagonals(row, column);
            1 << rising | 1 << falling
        });
        let mut choices: Vec<usize> = (0..lists.len()).collect();
        choices.sort_by_key(|&choice| Reverse(lists[choice].len()));
        let mut lanes = vec![0; lists.len()];
        choices.iter().enumerate().for_each(|(lane, &choice)| lanes[choice] = lane);

        let longest = lists[choices[0]].len();
        let by_lane = choices.iter().map(|&choice| std::mem::take(&mut lists[choice])).collect();
        let mut buckets = Vec::new();
        buckets::partition(by_lane, keys, |shared, words| {
            if !words.is_empty() {
                buckets.push(Bucket { shared, blocks: words.chunks(8).map(Block::new).collect() });
            }
            (!stop()).then_some(())
        })?;
        Some(Self { buckets, lanes, longest })
    }
}

/// Transposes eight 64 by 64 bit matrices, one in each word, by swapping ever smaller corners.
pub fn transpose(rows: &mut [Slice; 64]) {
    let mut low = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low ^= low << half;
        for square in rows.chunks_exact_mut(2 * half) {
            let (top, bottom) = square.split_at_mut(half);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                for (top, bottom) in top.0.iter_mut().zip(&mut bottom.0) {
                    let difference = (*top >> half ^ *bottom) & low;
                    *top ^= difference << half;
                    *bottom ^= difference;
                }
            }
        }
    }
}
