//! Sweeps the patterns alone, with no regard to how their ends are paired, and records which leads
//! to which.

use std::ops::Range;

use super::numbering::Numbering;
use super::pairings::{Change, MOST_PAIRS};
use super::steps::{Move, Step};
use crate::count::CountError;
use crate::{Stop, Stopped, check_stop};

const PATTERNS_PER_POLL: usize = 1 << 15;
/// So many links wait for their patterns to be looked up together.
const BATCH: usize = 256;

/// A move from a pattern before a step to one after it.
#[derive(Clone, Copy)]
pub(super) struct Link(u64);

impl Link {
    const BITS: u32 = 28;

    #[inline]
    fn new(from: usize, to: usize, change: Change) -> Self {
        Self((from as u64) << (Self::BITS + 8) | (to as u64) << 8 | u64::from(change.0))
    }

    #[inline]
    pub fn from(self) -> usize {
        (self.0 >> (Self::BITS + 8)) as usize
    }

    #[inline]
    pub fn to(self) -> usize {
        (self.0 >> 8) as usize % (1 << Self::BITS)
    }

    #[inline]
    pub fn change(self) -> Change {
        Change(self.0 as u8)
    }
}

/// What one step does to all the patterns.
#[derive(Default)]
pub(super) struct Layer {
    /// In order of `from`.
    pub links: Vec<Link>,
    /// The patterns, each with one pair of ends, that the step closes into a solution.
    pub closing: Vec<usize>,
    /// For each pattern after the step, its number of pairs.
    pub pairs: Vec<u8>,
}

impl Layer {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + self.pairs.len()
    }
}

/// The patterns on the cut.
pub(super) struct Patterns {
    now: Numbering,
    before: Vec<u64>,
}

impl Patterns {
    pub fn start() -> Self {
        let mut now = Numbering::default();
        now.words.push(0);
        Self { now, before: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.now.bytes() + size_of_val(&self.before[..])
    }

    /// Takes a step, unless that needs more bytes than there is `room` for.
    pub fn advance(&mut self, step: &Step, room: usize, stop: Stop) -> Result<Layer, CountError> {
        std::mem::swap(&mut self.before, &mut self.now.words);
        self.now.restart(self.before.len());
        // The moves depend on a few bits, so they are worked out once for each value of those.
        let (mut cases, mut moves) = (Numbering::default(), Vec::new());
        let mut ranges: Vec<Range<usize>> = Vec::new();
        cases.restart(64);
        let (mut layer, mut batch) = (Layer::default(), Vec::new());
        layer.links.reserve(2 * self.before.len());
        for (from, &pattern) in self.before.iter().enumerate() {
            if from.is_multiple_of(PATTERNS_PER_POLL) {
                check_stop(stop)?;
                if self.bytes() + layer.bytes() > room
                    || self.now.words.len() >> (Link::BITS - 1) > 0
                {
                    return Err(CountError::TooLarge { estimate: None });
                }
            }
            let case = cases.number(pattern & step.read);
            if case == ranges.len() {
                let start = moves.len();
                step.add_moves(pattern, &mut moves);
                ranges.push(start..moves.len());
            }
            let ends_before = (pattern & step.ends_before).count_ones();
            for &Move { bits, change } in &moves[ranges[case].clone()] {
                let next = pattern & !step.read | bits;
                if next & step.ends != 0 || !change.is_join() {
                    batch.push(next);
                    layer.links.push(Link::new(from, 0, change.after(ends_before)));
                } else if step.is_solved(next) {
                    layer.closing.push(from);
                }
            }
            if batch.len() >= BATCH || from + 1 == self.before.len() {
                self.now.prefetch(&batch);
                let first = layer.links.len() - batch.len();
                for (link, next) in layer.links[first..].iter_mut().zip(batch.drain(..)) {
                    *link = Link::new(link.from(), self.now.number(next), link.change());
                }
            }
        }
        let pairs = |&pattern: &u64| (pattern & step.ends).count_ones() as u8 / 2;
        layer.pairs.extend(self.now.words.iter().map(pairs));
        if layer.pairs.iter().any(|&pairs| usize::from(pairs) > MOST_PAIRS) {
            return Err(CountError::TooLarge { estimate: None });
        }
        Ok(layer)
    }
}

/// Takes out the patterns that lead neither to a solution nor to the end of the last layer.
pub(super) fn prune(layers: &mut [Layer], stop: Stop) -> Result<(), Stopped> {
    // By pattern: its new number plus one, or zero if it is dead.
    let (mut before, mut after) = (Vec::<u32>::new(), Vec::new());
    after.extend(1..=layers.last().map_or(0, |layer| layer.pairs.len()) as u32);
    for place in (0..layers.len()).rev() {
        check_stop(stop)?;
        let (earlier, [layer, ..]) = layers.split_at_mut(place) else { unreachable!() };
        let mut lives = after.iter();
        layer.pairs.retain(|_| lives.next() != Some(&0));
        let mut length = 0;
        for place in 0..layer.links.len() {
            let link = layer.links[place];
            let to = after[link.to()];
            layer.links[length] =
                Link::new(link.from(), to.saturating_sub(1) as usize, link.change());
            length += usize::from(to > 0);
        }
        layer.links.truncate(length);
        layer.links.shrink_to_fit();
        let Some(previous) = earlier.last() else { break };
        before.clear();
        before.resize(previous.pairs.len(), 0);
        layer.links.iter().for_each(|link| before[link.from()] = 1);
        layer.closing.iter().for_each(|&from| before[from] = 1);
        let mut alive = 0;
        for number in &mut before {
            alive += *number;
            *number *= alive;
        }
        let renumber = |from: usize| before[from] as usize - 1;
        layer
            .links
            .iter_mut()
            .for_each(|it| *it = Link::new(renumber(it.from()), it.to(), it.change()));
        layer.closing.iter_mut().for_each(|from| *from = renumber(*from));
        std::mem::swap(&mut before, &mut after);
    }
    Ok(())
}
