//! A set of small numbers, searched from the top.

/// 0 is always a member, so that a search needs no other end.
#[derive(Debug, Default)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    /// Empties it, and makes room for the numbers up to `most`.
    pub fn reset(&mut self, most: usize) {
        self.0.clear();
        self.0.resize(most / 64 + 1, 0);
        self.insert(0);
    }

    #[inline(always)]
    pub fn insert(&mut self, number: u32) {
        self.0[number as usize / 64] |= 1 << (number % 64);
    }

    pub fn insert_up_to(&mut self, most: u32) {
        self.0[..most as usize / 64].fill(u64::MAX);
        self.0[most as usize / 64] |= u64::MAX >> (63 - most % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, number: u32) {
        self.0[number as usize / 64] &= !(1 << (number % 64));
    }

    #[inline(always)]
    pub fn contains(&self, number: u32) -> bool {
        self.0[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// Removes the numbers from `least` to `most`, and perhaps some near them.
    pub fn clear_about(&mut self, least: u32, most: u32) {
        self.0[least as usize / 64..=most as usize / 64].fill(0);
        self.insert(0);
    }

    /// Goes down from `most` in long strides, and passes no member.
    #[inline]
    pub fn skip_gap(&self, most: u32) -> u32 {
        let end = most as usize / 64 + 1;
        if self.0[end - 1] != 0 {
            return most;
        }
        let strides = self.0[..end].as_rchunks::<32>().1.iter().rev();
        let empty = strides.take_while(|words| words.iter().fold(0, |any, word| any | word) == 0);
        most.min(64 * (end - 32 * empty.count()) as u32 - 1)
    }

    /// The greatest member that is not above `most`.
    #[inline(always)]
    pub fn greatest_up_to(&self, most: u32) -> u32 {
        let mut index = most / 64;
        let mut word = self.0[index as usize] & u64::MAX >> (63 - most % 64);
        while word == 0 {
            index -= 1;
            word = self.0[index as usize];
        }
        64 * index + word.ilog2()
    }
}
