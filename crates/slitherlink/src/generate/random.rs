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

    /// A number from `-most` to `most`.
    pub fn within(&mut self, most: i32) -> i32 {
        self.below(2 * most as usize + 1) as i32 - most
    }

    /// A number that reaches `8 * n` once in `2^n` times, so that a cost can be held against it.
    #[inline]
    pub fn surprise(&mut self) -> i32 {
        let bits = self.0.next_u64();
        (8 * bits.leading_zeros() + (bits & 7) as u32) as i32
    }

    /// True in this percentage of the calls.
    pub fn chance(&mut self, percent: i32) -> bool {
        (self.below(100) as i32) < percent
    }

    /// One of the choices, in proportion to their weights.
    pub fn weighted<'a, T>(&mut self, choices: &'a [(T, usize)]) -> &'a T {
        let (drawn, mut sum) = (self.below(choices.iter().map(|it| it.1).sum()), 0);
        let is_reached = |it: &&(T, usize)| {
            sum += it.1;
            sum > drawn
        };
        &choices.iter().find(is_reached).expect("the weights add up").0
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
