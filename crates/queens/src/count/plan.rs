//! The numbered work units of a board. Checkpoints and shards rest on this numbering.
//!
//! A solution's *pattern* is the rows and columns of its queens on black squares, in four sets:
//! even rows `a`, odd rows `b`, even columns `x` and odd columns `y`. The board's symmetries permute
//! patterns, so only those whose `a` ranks highest are counted, each with a weight.

use std::ops::Range;

use super::lines::Lines;
use super::symmetric;

/// The patterns with one number of queens on even rows and even columns.
pub struct Class {
    size: usize,
    /// The values of `a` and `x`, by rank.
    pub even: Vec<Lines>,
    /// The values of `b` and `y`. On an even board they mirror `even`, and share its ranks.
    pub odd: Vec<Lines>,
    /// How many consecutive sets share a rank.
    per_rank: usize,
}

impl Class {
    /// On an even board, mirroring swaps the colours, so black can be taken to have no fewer queens.
    /// Where they have as many, it maps each set to its complement, and the two share a rank.
    fn on_even_board(size: usize, queens: usize) -> Self {
        let all = Lines::of_parity(size, 0);
        let mut even = ranked(all.subsets(queens), size);
        let per_rank = if 2 * queens == all.len() { 2 } else { 1 };
        if per_rank == 2 {
            even.retain(|&set| set < all.without(set));
            even = even.into_iter().flat_map(|set| [set, all.without(set)]).collect();
        }
        let odd = even.iter().map(|set| set.mirrored(size)).collect();
        Self { size, even, odd, per_rank }
    }

    /// On an odd board, rows and columns can each be mirrored, so one set stands for its image too.
    fn on_odd_board(size: usize, queens: usize) -> Self {
        let even = Lines::of_parity(size, 0).subsets(queens);
        let even = ranked(even.filter(|&set| set <= set.mirrored(size)), size);
        let odd = ranked(Lines::of_parity(size, 1).subsets(queens - 1), size);
        Self { size, even, odd, per_rank: 1 }
    }

    /// The weight of a pattern is `row_weight * column_weight`, halved if `x` or `y` ties with `a`.
    pub fn row_weight(&self, a: usize, b: usize) -> u64 {
        let by_a = if self.size.is_multiple_of(2) { 2 } else { self.images(a) };
        let by_b =
            if self.size.is_multiple_of(2) && !self.odd_ties(a).contains(&b) { 2 } else { 1 };
        by_a * by_b
    }

    pub fn column_weight(&self, x: usize) -> u64 {
        if self.size.is_multiple_of(2) { 2 } else { 2 * self.images(x) }
    }

    fn images(&self, even: usize) -> u64 {
        if self.even[even] == self.even[even].mirrored(self.size) { 1 } else { 2 }
    }

    /// The even sets of `a`'s rank. Later ones are left out of `a`'s patterns.
    pub fn even_ties(&self, a: usize) -> Range<usize> {
        a..a + self.per_rank
    }

    /// The same for the odd sets, which on an odd board neither tie nor are left out.
    pub fn odd_ties(&self, a: usize) -> Range<usize> {
        if self.size.is_multiple_of(2) { self.even_ties(a) } else { self.odd.len()..self.odd.len() }
    }

    /// How `a`'s values of `b`, `x` and `y` are cut: how many there are, and how many go to a unit.
    fn cuts(&self, a: usize) -> [(usize, usize); 3] {
        // Enough values of `b` to repay slicing `a`'s placements, and few enough to end in seconds.
        let rows = match self.size {
            ..=18 => 128,
            19..=22 => 64,
            23..=24 => 32,
            25..=26 => 16,
            _ => 8,
        };
        // More queens have more placements for each set of columns, and memory must hold them.
        let queens = self.even[0].len();
        let columns = match queens.max(self.size.div_ceil(2) - queens) {
            ..=8 => 1024,
            9 => 512,
            10 => 128,
            11 => 48,
            _ => 16,
        };
        let odd = self.odd_ties(a).end;
        [(odd, rows), (self.even_ties(a).end, columns), (odd, columns)]
    }
}

/// Sets near the middle come first. Then no set of a pattern is more spread out than `a`, and many
/// units are seen at once to be too cramped for their queens.
fn ranked(sets: impl Iterator<Item = Lines>, size: usize) -> Vec<Lines> {
    let mut sets: Vec<Lines> = sets.collect();
    let distance = |line: usize| (2 * line).abs_diff(size - 1).pow(2);
    sets.sort_by_cached_key(|&set| (set.iter().map(distance).sum::<usize>(), set));
    sets
}

/// A box of patterns, given by indices into the sets of a class.
#[derive(Clone, Debug)]
pub struct Patterns {
    pub class: usize,
    pub a: usize,
    pub b: Range<usize>,
    pub x: Range<usize>,
    pub y: Range<usize>,
}

#[derive(Debug)]
pub enum Unit {
    Patterns(Patterns),
    /// A branch of the search for symmetric solutions.
    Symmetric(usize),
}

pub struct Plan {
    pub classes: Vec<Class>,
    /// The position of the first unit of each class and `a`. Symmetric units come before them all.
    starts: Vec<(u64, usize, usize)>,
    pub units: u64,
    /// Unit `u` is at position `u * stride % units`. The stride is near the golden section, so any
    /// stretch of units is a fair sample: shards are even, and units done foretell the time left.
    stride: u64,
}

impl Plan {
    pub fn new(size: usize) -> Self {
        let side = size.div_ceil(2);
        let classes: Vec<Class> = if size.is_multiple_of(2) {
            (side.div_ceil(2)..=side).map(|queens| Class::on_even_board(size, queens)).collect()
        } else {
            (1..=side).map(|queens| Class::on_odd_board(size, queens)).collect()
        };
        let mut units = symmetric::branches(size) as u64;
        let mut starts = Vec::new();
        for (index, class) in classes.iter().enumerate() {
            for a in (0..class.even.len()).step_by(class.per_rank) {
                starts.push((units, index, a));
                let pieces = class.cuts(a).map(|(len, step)| len.div_ceil(step) as u64);
                units += pieces.iter().product::<u64>();
            }
        }
        let mut stride = units * 618_034 / 1_000_000;
        while greatest_common_divisor(stride, units) != 1 {
            stride += 1;
        }
        Self { classes, starts, units, stride }
    }

    pub fn unit(&self, number: u64) -> Unit {
        let position =
            (u128::from(number) * u128::from(self.stride) % u128::from(self.units)) as u64;
        let begun = self.starts.partition_point(|&(start, ..)| start <= position);
        let Some(&(start, class, a)) = self.starts[..begun].last() else {
            return Unit::Symmetric(position as usize);
        };
        let mut rest = (position - start) as usize;
        let [b, x, y] = self.classes[class].cuts(a).map(|(len, step)| {
            let start = rest % len.div_ceil(step) * step;
            rest /= len.div_ceil(step);
            start..len.min(start + step)
        });
        Unit::Patterns(Patterns { class, a, b, x, y })
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
