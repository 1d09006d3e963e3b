//! Numbers distinct words in order of arrival.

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

    #[inline]
    fn place(&self, word: u64) -> usize {
        let hash = (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut place = (hash >> self.shift) as usize;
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
