//! The busiest diagonals, by which placements are sorted into buckets.

use super::placements::diagonals;

const EACH_WAY: usize = 7;
/// The bits of a [`Signature`].
pub const KEY_DIAGONALS: usize = 2 * EACH_WAY;

/// A set of key diagonals.
pub type Signature = u16;

/// The key diagonals of a board: the longest of either colour, in both directions.
#[derive(Clone, Copy)]
pub struct Keys {
    first: [usize; 2],
}

impl Keys {
    pub fn new(size: usize) -> Self {
        let middle = diagonals(size / 2, (size - 1) / 2);
        Self { first: middle.map(|middle| middle.saturating_sub(EACH_WAY / 2)) }
    }

    pub fn signature(self, diagonals: u64) -> Signature {
        let [rising, falling] = self.first.map(|first| diagonals >> first & ((1 << EACH_WAY) - 1));
        (rising | falling << EACH_WAY) as Signature
    }

    pub fn diagonals(self, signature: Signature) -> u64 {
        let signature = u64::from(signature);
        (signature & ((1 << EACH_WAY) - 1)) << self.first[0]
            | signature >> EACH_WAY << self.first[1]
    }
}
