//! Links the dots that were found into lattices, each grown outwards from its best dot.

use std::collections::{BTreeMap, HashMap, VecDeque};

use crate::finder::Dot;
use crate::geometry::Point;
use crate::lattice::Known;

/// How far, in cells, a dot may be from where its neighbour expects it.
const TOLERANCE: f32 = 0.25;
/// A board of 4x4 cells has 25 dots, of which some may be missed.
const FEWEST_DOTS: usize = 12;
const WAYS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// Dots by their place, in squares whose size suits their pitch.
#[derive(Default)]
struct Index {
    dots: Vec<Dot>,
    squares: HashMap<[i32; 3], Vec<usize>>,
}

impl Index {
    fn square(place: Point, octave: i32) -> [i32; 3] {
        let side = 2f32.powi(octave);
        [(place.x / side).floor() as i32, (place.y / side).floor() as i32, octave]
    }

    fn octave(dot: &Dot) -> i32 {
        dot.pitch().max(1.0).log2().round() as i32
    }

    fn insert(&mut self, dot: Dot) {
        self.squares
            .entry(Self::square(dot.place, Self::octave(&dot)))
            .or_default()
            .push(self.dots.len());
        self.dots.push(dot);
    }

    /// The nearest dot to where one is `expected` that has about the same steps.
    fn matching(&self, expected: &Dot) -> Option<usize> {
        let (pitch, octave) = (expected.pitch(), Self::octave(expected));
        let reach = Point::new(pitch, pitch) * TOLERANCE;
        let squares = (octave - 1..=octave + 1).flat_map(|octave| {
            let [left, top, _] = Self::square(expected.place - reach, octave);
            let [right, bottom, _] = Self::square(expected.place + reach, octave);
            (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y, octave]))
        });
        let distance = |index: usize| (self.dots[index].place - expected.place).length();
        let is_alike = |index: usize| {
            let steps = self.dots[index].steps.into_iter().zip(expected.steps);
            steps.into_iter().all(|(a, b)| (a - b).length() < 0.35 * b.length())
        };
        squares
            .filter_map(|square| self.squares.get(&square))
            .flatten()
            .copied()
            .filter(|&index| distance(index) < TOLERANCE * pitch && is_alike(index))
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}

/// The lattices among the dots, the largest first.
pub(crate) fn link(mut dots: Vec<Dot>) -> Vec<Known> {
    dots.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    let mut index = Index::default();
    for dot in dots {
        if index.matching(&dot).is_none() {
            index.insert(dot);
        }
    }
    let mut used = vec![false; index.dots.len()];
    let mut lattices = Vec::new();
    for seed in 0..used.len() {
        if !used[seed] && index.dots[seed].odds > 0.6 {
            lattices.push(without_strays(grow(&index, seed, &mut used)));
        }
    }
    lattices.retain(|known| known.len() >= FEWEST_DOTS);
    lattices.sort_by_key(|known| std::cmp::Reverse(known.len()));
    lattices
}

fn grow(index: &Index, seed: usize, used: &mut [bool]) -> Known {
    used[seed] = true;
    let mut known = BTreeMap::from([([0, 0], index.dots[seed].place)]);
    let mut pending = VecDeque::from([([0, 0], index.dots[seed])]);
    while let Some(([col, row], dot)) = pending.pop_front() {
        for [across, down] in WAYS {
            let next = [col + across, row + down];
            if known.contains_key(&next) {
                continue;
            }
            let place = dot.place + dot.steps[0] * across as f32 + dot.steps[1] * down as f32;
            let Some(found) = index.matching(&Dot { place, ..dot }) else { continue };
            if !std::mem::replace(&mut used[found], true) {
                let mut found = index.dots[found];
                // Steps change slowly over a board, so earlier ones steady the network's guess.
                found.steps = [0, 1].map(|axis| dot.steps[axis].towards(found.steps[axis], 0.5));
                let axis = usize::from(across == 0);
                let measured = (found.place - dot.place) * (across + down) as f32;
                found.steps[axis] = found.steps[axis].towards(measured, 0.4);
                known.insert(next, found.place);
                pending.push_back((next, found));
            }
        }
    }
    known
}

/// Keeps the dots that are corners of a whole cell.
fn without_strays(known: Known) -> Known {
    let in_cell = |[col, row]: [i32; 2]| {
        [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().any(|[x, y]| {
            [[col + x, row], [col, row + y], [col + x, row + y]]
                .iter()
                .all(|at| known.contains_key(at))
        })
    };
    known.iter().filter(|(at, _)| in_cell(**at)).map(|(&at, &place)| (at, place)).collect()
}

/// The parts of a lattice that hang together and could be a board, the largest last.
pub(crate) fn connected_parts(mut known: Known) -> Vec<Known> {
    let mut parts = Vec::new();
    while let Some(seed) = known.pop_first() {
        let (mut part, mut pending) = (Known::new(), vec![seed]);
        while let Some(([col, row], place)) = pending.pop() {
            part.insert([col, row], place);
            let neighbours = WAYS.iter().map(|[across, down]| [col + across, row + down]);
            pending.extend(neighbours.filter_map(|at| known.remove_entry(&at)));
        }
        parts.push(part);
    }
    parts.retain(|part| part.len() >= FEWEST_DOTS);
    parts.sort_by_key(Known::len);
    parts
}
