//! Random choices that are the same on every platform.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

pub(super) struct Random(Xoshiro256PlusPlus);

/// A hash that, unlike the standard library's, is the same on every platform and with any compiler.
pub(super) fn digest(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0, |state, word| SplitMix64::seed_from_u64(state ^ word).next_u64())
}

impl Random {
    /// A change to any of the three gives unrelated choices.
    pub fn new(seed: u64, stream: u64, number: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(digest([seed, stream, number])))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// True once in `2^halvings` times.
    pub fn one_in_power_of_two(&mut self, halvings: u32) -> bool {
        self.0.next_u64().leading_zeros() >= halvings
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
