//! The one local rule for any board: what the edges round a dot or a face can be.
//!
//! Two neighbours in such a ring form a corner, and have four pairs of values. A word holds four
//! bits for each corner: bit `a + 2b` of corner `i` says that edge `i` can be `a` while edge `i + 1`
//! is `b`. A pair stays only if the whole ring can be filled in round it, with an allowed count.

/// A word has room for this many corners, and for a ring's demand above its lengths.
pub(super) const MOST_CORNERS: usize = 14;
/// The lowest bit of each corner.
const LOW_BITS: u64 = 0x1111_1111_1111_1111;
const MEMO_BITS: u32 = 12;

/// The halves of a word that are for an edge with each value.
const CROSS: u64 = u32::MAX as u64;
const LINE: u64 = !CROSS;
/// By a corner's pairs: the values that its edges can share, and those of its first edge and of its
/// second with which they can differ.
const MASKS: [[u64; 3]; 16] = {
    let (mut masks, mut pairs) = ([[0; 3]; 16], 0);
    while pairs < 16 {
        let same = (CROSS * (pairs & 1)) | (LINE * (pairs >> 3));
        let changing = (CROSS * (pairs >> 2 & 1)) | (LINE * (pairs >> 1 & 1));
        masks[pairs as usize] = [same, changing, changing.rotate_left(32)];
        pairs += 1;
    }
    masks
};

/// How many lines a ring may have.
#[derive(Clone, Copy)]
pub(super) enum Demand {
    Exactly(u8),
    NoneOrTwo,
    NotAll,
}

/// Four bits for the length of each edge, under a byte for the demand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ring(u64);

impl Ring {
    const DEMAND_SHIFT: usize = 4 * MOST_CORNERS;
    const NONE_OR_TWO: u64 = 16;
    const NOT_ALL: u64 = 17;

    /// The lengths must add up to [`MOST_CORNERS`] at most.
    #[inline]
    pub fn new(lengths: u64, demand: Demand) -> Self {
        let code = match demand {
            Demand::Exactly(count) => u64::from(count),
            Demand::NoneOrTwo => Self::NONE_OR_TWO,
            Demand::NotAll => Self::NOT_ALL,
        };
        Self(code << Self::DEMAND_SHIFT | lengths)
    }

    /// The pairs that can stay, which are none if the ring cannot be filled in.
    #[inline(never)]
    fn narrow(self, pairs: u64) -> u64 {
        let lengths = self.0 & ((1 << Self::DEMAND_SHIFT) - 1);
        let count = lengths.ilog2() as usize / 4 + 1;
        let length = |edge: usize| (lengths >> (4 * edge)) as u32 & 15;
        let masks = |corner: usize| &MASKS[(pairs >> (4 * corner)) as usize & 15];
        // A word here has four sets of counts, by the value of the present edge and of the first.
        let mut reached = [0; MOST_CORNERS];
        let (mut before, mut total) = (1 | 1 << 48, 0);
        for (corner, reached) in reached[..count].iter_mut().enumerate() {
            let [same, _, changed] = masks(corner);
            *reached = before & CROSS | (before & LINE) << length(corner);
            before = *reached & same | reached.rotate_left(32) & changed;
            total += length(corner);
        }
        let allowed: u64 = match self.0 >> Self::DEMAND_SHIFT {
            Self::NONE_OR_TWO => 0b101,
            Self::NOT_ALL => (1 << total) - 1,
            count => 1 << count,
        };
        // The counts so far from which the rest can be filled in.
        let (mut wanted, mut kept) = (allowed | allowed << 48, 0);
        for corner in (0..count).rev() {
            let [same, changing, _] = masks(corner);
            let (same, changing) = (wanted & same, wanted.rotate_left(32) & changing);
            let stays = |counts: u64| u64::from(reached[corner] & counts != 0);
            kept = kept << 4
                | stays(same & CROSS)
                | stays(changing & LINE) << 1
                | stays(changing & CROSS) << 2
                | stays(same & LINE) << 3;
            // What the shift moves between two sets lands above any count that can be reached.
            let both = same | changing;
            wanted = (both & CROSS) | ((both & LINE) >> length(corner) & LINE);
        }
        kept
    }
}

/// Recent answers of the rule. A tiling asks the same few questions again and again.
#[derive(Debug, Default)]
pub(super) struct Memo(Vec<(Ring, u64, u64)>);

impl Memo {
    pub fn prepare(&mut self) {
        self.0.resize(1 << MEMO_BITS, Default::default());
    }

    /// The pairs that can stay, which are none if the ring cannot be filled in.
    #[inline(always)]
    pub fn narrow(&mut self, ring: Ring, pairs: u64) -> u64 {
        let hash = (pairs ^ ring.0.rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let entry = &mut self.0[(hash >> (64 - MEMO_BITS)) as usize];
        if (entry.0 != ring) | (entry.1 != pairs) {
            *entry = (ring, pairs, ring.narrow(pairs));
        }
        entry.2
    }
}

/// The lowest bit of each of the first `count` corners.
#[inline]
pub(super) fn low_bits(count: usize) -> u64 {
    LOW_BITS & ((1 << (4 * count)) - 1)
}

/// The lowest bit of each corner whose first edge can have this value.
#[inline(always)]
pub(super) fn may_be(pairs: u64, is_line: bool) -> u64 {
    (pairs | pairs >> 2) >> u32::from(is_line) & LOW_BITS
}

/// The pairs of one corner in which its first edge has this value.
#[inline]
pub(super) fn pairs_with(is_line: bool) -> u64 {
    0b0101 << u32::from(is_line)
}

/// The pairs of those corners that have from `least` to `most` left, both of which are 4 at most.
#[inline(always)]
pub(super) fn corners_with(pairs: u64, least: u64, most: u64) -> u64 {
    let halves = pairs - (pairs >> 1 & (5 * LOW_BITS));
    let counts = (halves & (3 * LOW_BITS)) + (halves >> 2 & (3 * LOW_BITS));
    let at_least = |count: u64| (counts + (8 - count) * LOW_BITS) >> 3 & LOW_BITS;
    pairs & (15 * (at_least(least) & !at_least(most + 1)))
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_rule_keeps_just_the_pairs_of_the_ways_to_fill_a_ring() {
        let (mut random, mut memo, mut narrowed) =
            (SplitMix64::seed_from_u64(1), Memo::default(), 0);
        memo.prepare();
        for _ in 0..2000 {
            let mut below = |bound: usize| random.next_u32() as usize % bound;
            let mut lengths = vec![1; 1 + below(MOST_CORNERS).min(below(MOST_CORNERS))];
            let count = lengths.len();
            (count..=below(MOST_CORNERS)).for_each(|_| lengths[below(count)] += 1);
            let total: usize = lengths.iter().sum();
            let clue = below(total + 1);
            let (demand, allowed) = match below(3) {
                0 => (Demand::NoneOrTwo, vec![0, 2]),
                1 => (Demand::NotAll, (0..total).collect()),
                _ => (Demand::Exactly(clue as u8), vec![clue]),
            };
            let pairs = (random.next_u64() | random.next_u64()) & (15 * low_bits(count));
            let mut expected = 0;
            for lines in 0..1_usize << count {
                let value = |edge: usize| lines >> (edge % count) & 1;
                let bit = |corner| 1_u64 << (4 * corner + value(corner) + 2 * value(corner + 1));
                let used: u64 = (0..count).map(bit).sum();
                let sum: usize = (0..count).map(|edge| value(edge) * lengths[edge]).sum();
                if used & !pairs == 0 && allowed.contains(&sum) {
                    expected |= used;
                }
            }
            let word = lengths.iter().rfold(0, |word, &length| word << 4 | length as u64);
            assert_eq!(memo.narrow(Ring::new(word, demand), pairs), expected, "{lengths:?}");
            narrowed += usize::from(expected != 0 && expected != pairs);
        }
        assert!(narrowed > 500, "{narrowed}");
    }
}
