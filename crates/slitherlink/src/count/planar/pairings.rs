//! Numbers the ways to pair off a row of path ends without crossings, and maps those numbers
//! through the two changes that a sweep makes.
//!
//! A pairing is a word of brackets: bit `i` is set if end `i` opens a pair.

/// With more pairs, one pattern would have over a hundred million pairings.
pub(super) const MOST_PAIRS: usize = 16;

/// The Catalan numbers: how many pairings there are of so many pairs.
pub(super) const PAIRINGS: [usize; MOST_PAIRS + 1] = {
    let (mut numbers, mut pairs) = ([1; MOST_PAIRS + 1], 1);
    while pairs <= MOST_PAIRS {
        let before = numbers[pairs - 1] as u64;
        numbers[pairs] = (before * (4 * pairs as u64 - 2) / (pairs as u64 + 1)) as usize;
        pairs += 1;
    }
    numbers
};

/// What a step does to the ends. A place is that of the first of two neighbouring ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change(pub u8);

impl Change {
    /// Ends may move, but their order stays.
    pub const KEEP: Self = Self(0);

    /// A new path brings two ends.
    pub fn start(place: u8) -> Self {
        Self(4 * place + 1)
    }

    /// Two ends meet. If they are a pair, that closes a loop too early.
    pub fn join(place: u8) -> Self {
        Self(4 * place + 2)
    }

    #[inline]
    pub fn is_join(self) -> bool {
        self.0 & 2 != 0
    }

    /// The same change, with its place counted from the last of so many ends.
    #[inline]
    pub fn after(self, ends: u32) -> Self {
        let moved = self.0.wrapping_add((4 * ends) as u8).wrapping_sub(4);
        Self(if self == Self::KEEP { 0 } else { moved })
    }
}

/// Each pairing's number before and after a change, for those that survive it.
pub(super) type Map = Vec<[u32; 2]>;

/// The maps that have been needed so far.
pub(super) struct Pairings {
    /// By pairs, in rising order.
    words: Vec<Vec<u64>>,
    maps: Vec<Map>,
    bytes: usize,
}

impl Pairings {
    pub fn new() -> Self {
        let maps = vec![Map::new(); (MOST_PAIRS + 1) << 8];
        Self { words: vec![vec![0]], maps, bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The map that [`prepare`](Self::prepare) has made.
    #[inline]
    pub fn map(&self, pairs: u8, change: Change) -> &Map {
        &self.maps[place(pairs, change)]
    }

    /// Makes the map for a change that leaves this many pairs, and says whether there was `room`.
    #[inline]
    pub fn prepare(&mut self, pairs: u8, change: Change, room: usize) -> bool {
        if (change != Change::KEEP) & self.map(pairs, change).is_empty() {
            let most_pairs = usize::from(pairs) + usize::from(change.is_join());
            if self.bytes + 24 * PAIRINGS[most_pairs] > room {
                return false;
            }
            self.maps[place(pairs, change)] = self.make(pairs.into(), change);
        }
        true
    }

    #[cold]
    fn make(&mut self, pairs: usize, change: Change) -> Map {
        let before = if change.is_join() { pairs + 1 } else { pairs - 1 };
        while self.words.len() <= pairs.max(before) {
            self.add_words();
        }
        // Neighbouring words mostly change into neighbouring words.
        let (after, mut last) = (&self.words[pairs], 0);
        let pair = |(&word, from): (&u64, u32)| {
            let word = changed(word, change)?;
            last += 1;
            if after.get(last) != Some(&word) {
                last = after.binary_search(&word).expect("the brackets match");
            }
            Some([from, last as u32])
        };
        let mut map: Map = self.words[before].iter().zip(0..).filter_map(pair).collect();
        map.shrink_to_fit();
        self.bytes += size_of_val(&map[..]);
        map
    }

    /// Lists the words with one more pair: each is `(inner)rest`.
    fn add_words(&mut self) {
        let pairs = self.words.len();
        let mut words = Vec::with_capacity(PAIRINGS[pairs]);
        for size in 0..pairs {
            for rest in &self.words[pairs - 1 - size] {
                let inner = self.words[size].iter();
                words.extend(inner.map(|inner| 1 | inner << 1 | rest << (2 * size + 2)));
            }
        }
        words.sort();
        self.bytes += size_of_val(&words[..]);
        self.words.push(words);
    }
}

#[inline]
fn place(pairs: u8, change: Change) -> usize {
    usize::from(pairs) << 8 | usize::from(change.0)
}

fn changed(word: u64, change: Change) -> Option<u64> {
    let (at, below) = (change.0 / 4, (1 << (change.0 / 4)) - 1);
    if !change.is_join() {
        return Some(word & below | 1 << at | (word & !below) << 2);
    }
    let word = match word >> at & 3 {
        0b01 => return None,
        0b10 => word,
        // The mate of the inner end turns round, to face the mate of the outer one.
        0b11 => word ^ 1 << mate(word, at + 1..64),
        _ => word ^ 1 << mate(word, (0..=at).rev()),
    };
    Some(word & below | word >> 2 & !below)
}

/// The end that is paired with the first of these places, which lead towards it.
fn mate(word: u64, mut places: impl Iterator<Item = u8>) -> u8 {
    let mut depth = 0;
    let is_mate = |place: &u8| {
        depth += if word >> place & 1 == 1 { 1 } else { -1 };
        depth == 0
    };
    places.find(is_mate).expect("the brackets match")
}
