//! The distinct states of the frontier, each with the number of ways to reach it.

use std::hint::black_box;

/// The most states that the index can number.
pub(super) const MOST_STATES: usize = 1 << 30;

/// A state that is yet to be merged, and the number of the state that it came from.
#[derive(Clone, Copy)]
pub(super) struct Successor<const N: usize> {
    pub cells: [u8; N],
    pub parent: u32,
}

/// About how many bytes a state costs: in the old table, the new one and the index.
pub(super) fn bytes_each(cells: usize, limbs: usize) -> usize {
    2 * (cells.next_multiple_of(8).max(16) + 8 * limbs) + 12
}

pub(super) struct States<const N: usize> {
    pub keys: Vec<[u8; N]>,
    /// `limbs` words for each state, the lowest first.
    counts: Vec<u64>,
    limbs: usize,
}

impl<const N: usize> States<N> {
    /// The one state before anything is swept.
    pub fn start() -> Self {
        Self { keys: vec![[0; N]], counts: vec![1], limbs: 1 }
    }

    pub fn count(&self, state: u32) -> &[u64] {
        &self.counts[state as usize * self.limbs..][..self.limbs]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + size_of_val(&self.counts[..])
    }

    /// Makes room for the successors of `parents`.
    pub fn restart(&mut self, parents: &Self, index: &mut Index) {
        self.keys.clear();
        self.counts.clear();
        self.limbs = parents.limbs;
        index.rebuild(&self.keys, parents.keys.len());
    }

    /// Adds the count of each successor's parent to the successor's own.
    pub fn merge(&mut self, successors: &[Successor<N>], parents: &Self, index: &mut Index) {
        let most = self.keys.len() + successors.len();
        if 4 * most > 3 * index.slots.len() {
            index.rebuild(&self.keys, most);
        }
        index.look_ahead(successors);
        for (number, successor) in successors.iter().enumerate() {
            let count = parents.count(successor.parent);
            match index.find_or_add(index.hashes[number], &successor.cells, &self.keys) {
                Some(state) => self.add(state, count),
                None => {
                    self.keys.push(successor.cells);
                    // Too few words for a call to copy them to pay.
                    (0..self.limbs)
                        .for_each(|limb| self.counts.push(count.get(limb).copied().unwrap_or(0)));
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, state: usize, count: &[u64]) {
        let mut carry = false;
        let sum = &mut self.counts[state * self.limbs..][..self.limbs];
        for (limb, word) in sum.iter_mut().enumerate() {
            (*word, carry) = word.carrying_add(count.get(limb).copied().unwrap_or(0), carry);
        }
        if carry {
            self.widen();
            self.counts[(state + 1) * self.limbs - 1] = 1;
        }
    }

    /// Gives every count one more word.
    #[cold]
    fn widen(&mut self) {
        let (old, new) = (self.limbs, self.limbs + 1);
        self.counts.resize(self.keys.len() * new, 0);
        for state in (0..self.keys.len()).rev() {
            self.counts.copy_within(state * old..(state + 1) * old, state * new);
            self.counts[state * new + old] = 0;
        }
        self.limbs = new;
    }
}

/// A hash table of states' numbers, with linear probing. A slot holds the number plus one, and in
/// the bits that are left, part of the hash: most other keys then need not be fetched to compare.
#[derive(Default)]
pub(super) struct Index {
    slots: Vec<u32>,
    hashes: Vec<u64>,
}

impl Index {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    fn rebuild<const N: usize>(&mut self, keys: &[[u8; N]], expected: usize) {
        self.slots.clear();
        self.slots.resize((2 * expected).next_power_of_two(), 0);
        for (number, key) in keys.iter().enumerate() {
            self.find_or_add(hash(key), key, &keys[..number]);
        }
    }

    /// Hashes a batch and reads its slots, so that the cache misses overlap.
    fn look_ahead<const N: usize>(&mut self, successors: &[Successor<N>]) {
        self.hashes.clear();
        self.hashes.extend(successors.iter().map(|successor| hash(&successor.cells)));
        let mask = self.slots.len() - 1;
        black_box(self.hashes.iter().fold(0, |any, &hash| any | self.slots[hash as usize & mask]));
    }

    /// The place of `key` in `keys`. If it has none, the caller is to push it.
    #[inline]
    fn find_or_add<const N: usize>(
        &mut self,
        hash: u64,
        key: &[u8; N],
        keys: &[[u8; N]],
    ) -> Option<usize> {
        let mask = self.slots.len() - 1;
        let tag = (hash >> 32) as u32 & !(mask as u32);
        let mut place = hash as usize & mask;
        while self.slots[place] != 0 {
            let number = (self.slots[place] ^ tag) as usize;
            if number <= mask && keys[number - 1] == *key {
                return Some(number - 1);
            }
            place = (place + 1) & mask;
        }
        self.slots[place] = tag | (keys.len() as u32 + 1);
        None
    }
}

#[inline]
fn hash<const N: usize>(key: &[u8; N]) -> u64 {
    key.as_chunks().0.iter().fold(0x243f_6a88_85a3_08d3, |hash, &word| {
        let product = u128::from(hash ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}
