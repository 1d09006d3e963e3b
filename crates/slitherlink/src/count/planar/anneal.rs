//! Bends an order by simulated annealing, so that its widest cuts run where few edges are open.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::draft::Draft;
use super::weights::Weights;
use crate::{DotId, Stop, Stopped, check_stop};

/// The most places that a dot moves at once.
const REACH: u64 = 24;
/// The share of the work that a move may add, in the first round and in the last.
const HEATS: [f64; 2] = [0.02, 0.0005];

/// An order of the dots, with the foreseen states after each.
#[derive(Clone)]
pub(super) struct Schedule<'a> {
    draft: &'a Draft<'a>,
    weights: &'a Weights,
    pub dots: Vec<DotId>,
    /// By dot: its place in `dots`, or 0 if it has no edge. A dot at either end stays there.
    times: Vec<u32>,
    states: Vec<f64>,
    /// The sum of the states.
    pub work: f64,
}

impl<'a> Schedule<'a> {
    pub fn new(draft: &'a Draft, weights: &'a Weights, dots: Vec<DotId>) -> Self {
        let mut times = vec![0; draft.board.dot_count()];
        dots.iter().zip(0..).for_each(|(dot, time)| times[dot.index()] = time);
        let mut schedule = Self { draft, weights, dots, times, states: Vec::new(), work: 0.0 };
        schedule.measure();
        schedule
    }

    fn measure(&mut self) {
        let mut states = 1.0;
        let grow = |(time, &dot)| {
            states *= self.growth(dot, time);
            states
        };
        self.states = self.dots.iter().enumerate().map(grow).collect();
        self.work = self.states.iter().sum();
    }

    /// The growth from passing a dot after all the others among the first `time`.
    #[inline]
    fn growth(&self, dot: DotId, time: usize) -> f64 {
        self.weights.growth(self.draft, dot, |other| (self.times[other.index()] as usize) < time)
    }

    /// Tries to move each dot `rounds` times.
    pub fn anneal(&mut self, rounds: usize, stop: Stop) -> Result<(), Stopped> {
        let mut random = SplitMix64::seed_from_u64(rounds as u64);
        let (mut is_near, mut states) = (vec![false; self.times.len()], Vec::new());
        for round in 0..rounds {
            check_stop(stop)?;
            let heat = HEATS[0] * (HEATS[1] / HEATS[0]).powf(round as f64 / rounds as f64);
            for dot in self.draft.board.dots() {
                let bits = random.next_u64();
                let allowed =
                    -heat * self.work * f64::from(((bits >> 40) + 1) as f32 / 16_777_216.0).ln();
                let mark = |is_near: &mut [bool], value| {
                    let corners = |it: &(_, _)| self.draft.board.corners(it.0);
                    let edges = self.weights.edges(dot).iter().map(|it| &it.0);
                    let near = self.weights.faces(dot).iter().flat_map(corners).chain(edges);
                    near.for_each(|near| is_near[near.index()] = value);
                };
                mark(&mut is_near, true);
                let (is_later, distance) =
                    (bits & 1 == 1, 1 + (bits >> 1 & 0xffff) * REACH / 65536);
                self.try_move(dot, is_later, distance as usize, allowed, &is_near, &mut states);
                mark(&mut is_near, false);
                self.shift(dot, is_later, &states);
            }
        }
        self.measure();
        Ok(())
    }

    /// Lists the new states of the cuts that change if a dot moves as far as the `allowed` work
    /// lets it, up to `distance`.
    fn try_move(
        &self,
        dot: DotId,
        is_later: bool,
        distance: usize,
        allowed: f64,
        is_near: &[bool],
        states: &mut Vec<f64>,
    ) {
        let start = self.times[dot.index()] as usize;
        let room = if is_later { self.dots.len() - 1 - start } else { start };
        states.clear();
        if start == 0 || start == self.dots.len() - 1 {
            return;
        }
        let (mut added, mut length) = (0.0, 0);
        let growth = self.states[start] / self.states[start - 1];
        let mut factor = if is_later { growth.recip() } else { growth };
        for step in 1..=distance.min(room - 1) {
            let time = if is_later { start + step } else { start - step };
            let other = self.dots[time];
            if is_near[other.index()] {
                if !self.may_swap(dot, other, time) {
                    break;
                }
                let growth = self.growth(dot, time + usize::from(is_later));
                factor = if is_later { growth.recip() } else { growth };
            }
            let (old, base) = if is_later { (time - 1, time) } else { (time, time - 1) };
            states.push(self.states[base] * factor);
            added += self.states[base] * factor - self.states[old];
            length = if added <= allowed { step } else { length };
        }
        states.truncate(length);
    }

    /// Whether both dots keep an earlier and a later neighbour, if the first moves past the second,
    /// which is at this time.
    fn may_swap(&self, dot: DotId, other: DotId, time: usize) -> bool {
        let neighbours = |dot| self.weights.edges(dot).iter().map(|it| it.0);
        let side = |dot: DotId| (self.times[dot.index()] as usize).cmp(&time);
        neighbours(dot).all(|it| it != other)
            || neighbours(dot).any(|it| side(it) == side(dot).reverse())
                && neighbours(other).any(|it| it != dot && side(it) == side(dot))
    }

    fn shift(&mut self, dot: DotId, is_later: bool, states: &[f64]) {
        let mut time = self.times[dot.index()] as usize;
        for &states in states {
            let next = if is_later { time + 1 } else { time - 1 };
            self.dots.swap(time, next);
            self.times[self.dots[time].index()] = time as u32;
            self.work += states - std::mem::replace(&mut self.states[time.min(next)], states);
            time = next;
        }
        self.times[dot.index()] = time as u32;
    }
}
