//! Numbers distinct words in order of arrival.

use std::hint::black_box;

/// A table with fewer slots stays in the cache by itself.
const CACHED_SLOTS: usize = 1 << 17;

/// A hash table with linear probing.
#[derive(Default)]
pub(super) struct Numbering {
    pub words: Vec<u64>,
    /// A word's number plus one, or zero.
    slots: Vec<u32>,
    shift: u32,
}

impl Numbering {
    /// Forgets all words, and makes room for about this many.
    pub fn restart(&mut self, expected: usize) {
        self.words.clear();
        self.resize(expected);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.slots[..])
    }

    #[inline]
    pub fn number(&mut self, word: u64) -> usize {
        let place = self.place(word);
        if self.slots[place] != 0 {
            return self.slots[place] as usize - 1;
        }
        self.words.push(word);
        self.slots[place] = self.words.len() as u32;
        if 2 * self.words.len() > self.slots.len() {
            self.resize(self.words.len());
        }
        self.words.len() - 1
    }

    /// Brings into the cache what numbering these words will read first. No load here waits for a
    /// branch, so the processor fetches many at once.
    #[inline]
    pub fn prefetch(&self, words: &[u64]) {
        if self.slots.len() < CACHED_SLOTS || self.words.is_empty() {
            return;
        }
        let slots = words.iter().map(|&word| self.slots[self.home(word)]);
        black_box(slots.clone().fold(0, |any, slot| any | slot));
        black_box(slots.fold(0, |any, slot| any | self.words[slot.saturating_sub(1) as usize]));
    }

    #[inline]
    fn home(&self, word: u64) -> usize {
        ((word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    #[inline]
    fn place(&self, word: u64) -> usize {
        let mut place = self.home(word);
        while self.slots[place] != 0 && self.words[self.slots[place] as usize - 1] != word {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }

    #[cold]
    fn resize(&mut self, expected: usize) {
        self.slots.clear();
        self.slots.resize((3 * expected + 16).next_power_of_two(), 0);
        self.shift = 64 - self.slots.len().ilog2();
        for number in 0..self.words.len() {
            let place = self.place(self.words[number]);
            self.slots[place] = number as u32 + 1;
        }
    }
}
