//! Counts the solutions that have one of a box of patterns.
//!
//! A pattern fixes the rows and columns of all four grids:
//!
//! ```text
//!              even columns           odd columns
//! even rows    black: a, x            white: not a, not y
//! odd rows     white: not b, not x    black: b, y
//! ```
//!
//! Squares of different colours share no diagonal, so a pattern's solutions number its ways to fill
//! black times its ways to fill white. For each colour, the grid on even rows is sliced once, and
//! the grid on odd rows is run against it for every `b`.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::Stop;
use super::kernel::{Counts, Kernel, Sweep, TableSpace};
use super::lines::{Lines, Moments, least_spread};
use super::placements::Family;
use super::plan::{Class, Patterns};
use super::queries::Queries;
use super::selection::{Run, Selection};
use super::signature::Keys;
use super::slices::Slices;

/// Up to this size queries are kept for later units. Beyond it they would take much memory, and
/// building them again costs little beside running them.
const MAX_CACHED_SIZE: usize = 21;

/// The queries of one class, for each `b` and colour, over all of the class's columns.
pub struct QueryCache(Vec<[OnceLock<Arc<Queries>>; 2]>);

impl QueryCache {
    pub fn new(size: usize, class: &Class) -> Self {
        let len = if size <= MAX_CACHED_SIZE { class.odd.len() } else { 0 };
        Self((0..len).map(|_| Default::default()).collect())
    }
}

/// Memory that a thread reuses from unit to unit.
#[derive(Default)]
pub struct Workspace {
    table: TableSpace,
    selection: Selection,
    counts: [Counts; 2],
}

pub struct Join<'a> {
    pub size: usize,
    pub class: &'a Class,
    pub cache: &'a QueryCache,
    pub patterns: Patterns,
    pub kernel: Kernel,
    pub stop: Stop<'a>,
}

const BLACK: usize = 0;
const WHITE: usize = 1;

impl Join<'_> {
    /// The weighted number of solutions, unless it was stopped.
    pub fn count(&self, space: &mut Workspace) -> Option<u128> {
        let colours = [BLACK, WHITE].map(|colour| Colour::new(self, colour));
        let mut feasible: Vec<usize> = self.patterns.b.clone().collect();
        feasible.retain(|&b| colours.iter().all(|colour| colour.has_room(b)));
        if feasible.is_empty() {
            return Some(0);
        }
        // Threads that start on different sets fill the cache side by side.
        let first = self.patterns.a * 37 % feasible.len();
        feasible.rotate_left(first);

        let slices = [colours[BLACK].slices()?, colours[WHITE].slices()?];
        let mut total = 0;
        for b in feasible {
            // A colour's rows of counts follow the other's lanes, so the matrices are transposes.
            for (colour, other) in [(BLACK, WHITE), (WHITE, BLACK)] {
                colours[colour].fill(b, &slices[colour], &slices[other].lanes, space)?;
            }
            let weight = self.class.row_weight(self.patterns.a, b);
            total += u128::from(weight) * self.combine(&space.counts, &slices);
        }
        Some(total)
    }

    /// Black times white, summed over `x` and `y` with their weights.
    fn combine(&self, [black, white]: &[Counts; 2], slices: &[Slices; 2]) -> u128 {
        let Patterns { a, x, y, .. } = &self.patterns;
        let groups = 0..x.len().div_ceil(8);
        let sums: Vec<[u64; 8]> =
            groups.map(|group| self.kernel.products(black, white, group)).collect();
        let ties = self.class.odd_ties(*a).filter(|tie| y.contains(tie));
        let tied_lanes: Vec<usize> = ties.map(|tie| slices[WHITE].lanes[tie - y.start]).collect();
        let cell =
            |counts: &Counts, row, lane: usize| u64::from(counts.row(row)[lane / 8].0[lane % 8]);
        let terms = x.clone().zip(&slices[BLACK].lanes).map(|(x, &lane)| {
            let all = sums.as_flattened()[lane];
            let tied = if self.class.even_ties(*a).contains(&x) {
                all
            } else {
                tied_lanes.iter().map(|&y| cell(black, y, lane) * cell(white, lane, y)).sum()
            };
            u128::from(self.class.column_weight(x) / 2) * u128::from(2 * all - tied)
        });
        terms.sum()
    }
}

/// The two grids of one colour.
struct Colour<'a> {
    join: &'a Join<'a>,
    colour: usize,
    sliced_rows: Lines,
    sliced_choices: Vec<Lines>,
    queried_choices: Vec<Lines>,
    /// For each queried choice, the most that it spreads together with any sliced choice.
    spreads: Vec<i32>,
}

impl<'a> Colour<'a> {
    fn new(join: &'a Join<'a>, colour: usize) -> Self {
        let Patterns { a, x, y, .. } = &join.patterns;
        let columns = [x, y];
        let sliced_choices = join.sets(colour, colour, columns[colour].clone());
        let queried_choices = join.sets(colour, 1 - colour, columns[1 - colour].clone());
        let sliced: Vec<Moments> = sliced_choices.iter().map(|choice| choice.moments()).collect();
        let spreads = queried_choices.iter().map(|choice| {
            let queried = choice.moments();
            sliced.iter().fold(0, |most, &sliced| queried.spread_with(sliced).max(most))
        });
        let (sliced_rows, spreads) = (join.set(colour, 0, *a), spreads.collect());
        Self { join, colour, sliced_rows, sliced_choices, queried_choices, spreads }
    }

    /// How far columns must spread for this colour's queens to fit.
    fn spread_needed(&self, b: usize) -> i32 {
        let (even, odd) = (self.sliced_rows, self.join.set(self.colour, 1, b));
        least_spread(even.len() + odd.len()) - even.moments().spread_with(odd.moments())
    }

    fn has_room(&self, b: usize) -> bool {
        let needed = self.spread_needed(b);
        self.spreads.iter().any(|&spread| spread >= needed)
    }

    fn slices(&self) -> Option<Slices> {
        let columns = Lines::of_parity(self.join.size, self.colour);
        let family = Family { rows: self.sliced_rows, columns, choices: &self.sliced_choices };
        Slices::new(&family, Keys::new(self.join.size), self.join.stop)
    }

    /// The queries for `b`, and which of their choices is this unit's first.
    fn queries(&self, b: usize) -> (Arc<Queries>, usize) {
        let Self { join, colour, .. } = *self;
        let parity = 1 - colour;
        let build = |choices: &[Lines]| {
            let (rows, columns) = (join.set(colour, 1, b), Lines::of_parity(join.size, parity));
            Arc::new(Queries::new(&Family { rows, columns, choices }, Keys::new(join.size)))
        };
        let Some(cached) = join.cache.0.get(b) else { return (build(&self.queried_choices), 0) };
        let all = 0..[&join.class.even, &join.class.odd][parity].len();
        let queries = cached[colour].get_or_init(|| build(&join.sets(colour, parity, all)));
        (Arc::clone(queries), [&join.patterns.x, &join.patterns.y][parity].start)
    }

    /// Counts the ways to fill this colour: a row for each queried choice, a lane for each sliced.
    fn fill(&self, b: usize, slices: &Slices, rows: &[usize], space: &mut Workspace) -> Option<()> {
        let (queries, first) = self.queries(b);
        let needed = self.spread_needed(b);
        let mut runs = Vec::with_capacity(rows.len());
        for (choice, list) in &queries.lists {
            let choice = choice.wrapping_sub(first);
            if self.spreads.get(choice).is_some_and(|&spread| spread >= needed) {
                runs.push(Run::new(list.clone(), rows[choice]));
            }
        }

        let counts = &mut space.counts[self.colour];
        counts.reset(rows.len(), slices.lanes.len());
        let could_overflow = queries.longest() as u64 * slices.longest as u64 > u64::from(u32::MAX);
        for bucket in &slices.buckets {
            let batch = space.selection.select(&queries, &runs, bucket.shared);
            for (index, block) in bucket.blocks.iter().enumerate() {
                if index % 16 == 0 && (self.join.stop)() {
                    return None;
                }
                self.join.kernel.sweep(Sweep { block, batch, space: &mut space.table, counts });
                // Long lists come with crowded grids, where hardly any pair fits, but that is no
                // proof. A block adds at most 64 pairs a query, so no count passes 2³¹ unseen.
                assert!(!could_overflow || counts.are_small(), "a count outgrew its 32 bits");
            }
        }
        Some(())
    }
}

impl Join<'_> {
    /// The lines that `colour` takes, given the index of the pattern's set of that parity.
    fn set(&self, colour: usize, parity: usize, index: usize) -> Lines {
        let black = [&self.class.even, &self.class.odd][parity][index];
        if colour == BLACK { black } else { Lines::of_parity(self.size, parity).without(black) }
    }

    fn sets(&self, colour: usize, parity: usize, indices: Range<usize>) -> Vec<Lines> {
        indices.map(|index| self.set(colour, parity, index)).collect()
    }
}
