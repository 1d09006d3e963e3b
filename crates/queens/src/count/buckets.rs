//! Sorts placements into buckets that share some diagonals.
//!
//! A query on any of a bucket's diagonals fits none of its placements, and is never run against it.
//! Each diagonal near the middle of the board rules out about half of the queries.

use super::signature::{KEY_DIAGONALS, Keys, Signature};

/// A smaller bucket would not repay picking its queries.
const LEAST_PLACEMENTS: usize = 4 * 512;
/// Until the last bucket, a word is made only if this many of its 64 bits are used.
const LEAST_FILL: usize = 48;

/// The placements of one word of a slice: up to eight for each lane of a group.
pub struct Word {
    pub group: usize,
    /// For each bit, the diagonals that its placement leaves free; 0 where there is no placement.
    pub free: [u64; 64],
}

/// Deals out each lane's placements, given by their diagonals, as buckets of words.
///
/// It is a greedy cover: each bucket takes the most diagonals that enough of the placements left
/// have in common. It takes only what fills its words well, and leaves the rest for later buckets.
/// It gives up if `emit` returns `None`.
pub fn partition(
    mut lanes: Vec<Vec<u64>>,
    keys: Keys,
    mut emit: impl FnMut(Signature, &[Word]) -> Option<()>,
) -> Option<()> {
    let least = LEAST_PLACEMENTS.max(8 * lanes.len());
    if lanes.iter().map(Vec::len).sum::<usize>() >= 2 * least {
        let mut by_signature = vec![0; 1 << KEY_DIAGONALS];
        for &placement in lanes.iter().flatten() {
            by_signature[usize::from(keys.signature(placement))] += 1;
        }
        let mut candidates: Vec<Signature> = (1..1 << KEY_DIAGONALS).collect();
        while let Some(shared) = take_best(&mut candidates, &by_signature, least) {
            let diagonals = keys.diagonals(shared);
            let offered: Vec<usize> =
                lanes.iter_mut().map(|lane| move_to_end(lane, diagonals)).collect();
            let mut layers = layers(&offered, LEAST_FILL);
            layers.truncate(layers.len() / 8 * 8);
            let words = take_words(&mut lanes, offered, &layers);
            for &free in words.iter().flat_map(|word| &word.free).filter(|&&free| free != 0) {
                by_signature[usize::from(keys.signature(!free))] -= 1;
            }
            emit(shared, &words)?;
        }
    }
    let offered: Vec<usize> = lanes.iter().map(Vec::len).collect();
    let layers = layers(&offered, 1);
    emit(0, &take_words(&mut lanes, offered, &layers))
}

/// Removes and returns the largest candidate that at least `least` placements contain.
fn take_best(
    candidates: &mut Vec<Signature>,
    by_signature: &[u32],
    least: usize,
) -> Option<Signature> {
    let mut takers = by_signature.to_vec();
    for half in (0..KEY_DIAGONALS).map(|bit| 1 << bit) {
        for signatures in takers.chunks_exact_mut(2 * half) {
            let (without, with) = signatures.split_at_mut(half);
            without.iter_mut().zip(with).for_each(|(without, with)| *without += *with);
        }
    }
    let takers = |shared: Signature| takers[usize::from(shared)] as usize;
    candidates.retain(|&shared| takers(shared) >= least);
    let merit = |&index: &usize| (candidates[index].count_ones(), takers(candidates[index]));
    let best = (0..candidates.len()).max_by_key(merit)?;
    Some(candidates.swap_remove(best))
}

/// Moves the placements that take all of `diagonals` to the end, and says how many there are.
fn move_to_end(lane: &mut [u64], diagonals: u64) -> usize {
    let mut end = lane.len();
    for index in (0..end).rev() {
        if lane[index] & diagonals == diagonals {
            end -= 1;
            lane.swap(index, end);
        }
    }
    lane.len() - end
}

/// The group of each word that the lanes can fill with at least `least` placements.
///
/// Neighbouring words go to different groups, so their additions do not wait for each other.
fn layers(offered: &[usize], least: usize) -> Vec<usize> {
    let mut layers = Vec::new();
    let mut groups: Vec<(usize, &[usize])> = offered.chunks(8).enumerate().collect();
    let mut start = 0;
    while !groups.is_empty() {
        let fill = |group: &[usize]| {
            group.iter().map(|len| len.saturating_sub(start).min(8)).sum::<usize>()
        };
        groups.retain(|(_, group)| fill(group) >= least);
        layers.extend(groups.iter().map(|&(index, _)| index));
        start += 8;
    }
    layers
}

/// Fills a word for each of `groups` from the ends of its lanes, taking at most what they offer.
fn take_words(lanes: &mut [Vec<u64>], mut offered: Vec<usize>, groups: &[usize]) -> Vec<Word> {
    let word = |&group: &usize| {
        let mut free = [0; 64];
        let lanes = lanes[8 * group..].iter_mut().zip(&mut offered[8 * group..]);
        for (byte, (lane, offered)) in free.chunks_exact_mut(8).zip(lanes) {
            let len = 8.min(*offered);
            *offered -= len;
            byte.iter_mut()
                .zip(lane.drain(lane.len() - len..))
                .for_each(|(free, taken)| *free = !taken);
        }
        Word { group, free }
    };
    groups.iter().map(word).collect()
}
