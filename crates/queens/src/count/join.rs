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
//! black times its ways to fill white.

use super::buckets::Buckets;
use super::colour::{BLACK, Colour, Job, Scratch, WHITE};
use super::kernel::{Counts, Method, TILE};
use super::plan::Patterns;

/// With this many rows to a grid, a pattern has at most 8!² ways, which a `u32` holds.
const MAX_COUNTED_ROWS: usize = 8;

/// Memory that a thread reuses from unit to unit.
#[derive(Default)]
pub struct Workspace {
    buckets: [Buckets; 2],
    counts: [Counts; 2],
    scratch: Scratch,
}

pub struct Join<'a> {
    job: &'a Job<'a>,
    /// The colour with fewer queens. Its counts weigh the pairs of the other.
    light: Colour<'a>,
    heavy: Colour<'a>,
    method: Method,
    /// The values of `b` that leave both colours room.
    pub feasible: Vec<usize>,
}

impl<'a> Join<'a> {
    /// A recount takes the slower [`Method`] where there are two.
    pub fn new(job: &'a Job<'a>, is_recount: bool) -> Self {
        let mut colours = [BLACK, WHITE].map(|colour| Colour::new(job, colour));
        let mut feasible: Vec<usize> = job.patterns.b.clone().collect();
        feasible.retain(|&b| colours.iter().all(|colour| colour.has_room(b)));
        // Threads that start on different sets fill the cache side by side.
        let first = job.patterns.a * 37 % feasible.len().max(1);
        feasible.rotate_left(first);

        colours.sort_by_key(Colour::queens);
        let [light, heavy] = colours;
        // The more queens a colour has, the fewer of its pairs fit. The margin is measured.
        let is_crowded = 2 * heavy.queens() >= job.size + 5;
        let takes_pairs = is_crowded != is_recount || heavy.sliced_rows.len() > MAX_COUNTED_ROWS;
        let method = if takes_pairs { Method::Pairs } else { Method::Bytes };
        Self { job, light, heavy, method, feasible }
    }

    /// The weighted number of solutions, unless it was stopped.
    pub fn count(&self, space: &mut Workspace) -> Option<u128> {
        if self.feasible.is_empty() {
            return Some(0);
        }
        self.slice(space)?;
        self.count_sliced(&self.feasible, space)
    }

    /// A rough measure of the time that `b` takes, to compare with others of the same class.
    pub fn work(&self, b: usize) -> f64 {
        self.light.work(b) + self.heavy.work(b)
    }

    /// The work that all values of `b` share.
    pub fn slice(&self, Workspace { buckets, scratch, .. }: &mut Workspace) -> Option<()> {
        self.light.slice(&self.feasible, Method::Bytes, &mut buckets[0], scratch)?;
        self.heavy.slice(&self.feasible, self.method, &mut buckets[1], scratch)
    }

    /// The rest of the work, for some of the feasible values of `b`.
    pub fn count_sliced(&self, some_b: &[usize], space: &mut Workspace) -> Option<u128> {
        let Self { job, ref light, ref heavy, method, .. } = *self;
        let Workspace { buckets, counts: [weights, counts], scratch } = space;
        let (factors, kinds) = self.column_weights(light.colour);
        let factors = |row: usize| &factors[kinds.get(row).copied().unwrap_or(0)][..];
        let mut total = 0;
        for &b in some_b {
            light.count(b, &buckets[0], weights, scratch)?;
            let mut sum = 0;
            if method == Method::Bytes {
                heavy.count(b, &buckets[1], counts, scratch)?;
                sum = job.kernel.products(weights, counts, factors);
            } else {
                job.kernel.scale(weights, factors);
                heavy.sweep(b, &buckets[1], method, scratch, |sweep| {
                    sum += job.kernel.weigh_pairs(sweep, weights);
                })?;
            }
            total += u128::from(job.class.row_weight(job.patterns.a, b)) * sum;
        }
        Some(total)
    }

    /// The weights of `x` and `y`, as a colour's counts are laid out: the few different rows, and
    /// which of them each row is.
    fn column_weights(&self, colour: usize) -> (Vec<Vec<u32>>, Vec<usize>) {
        let (Patterns { a, x, y, .. }, class) = (&self.job.patterns, self.job.class);
        let xs = x.clone().map(|x| (class.column_weight(x), class.even_ties(*a).contains(&x)));
        let ys = y.clone().map(|y| (1, class.odd_ties(*a).contains(&y)));
        let sides: [Vec<(u64, bool)>; 2] = [xs.collect(), ys.collect()];
        let mut kinds = sides[colour].clone();
        kinds.sort_unstable();
        kinds.dedup();
        let row = |&(weight, ties): &(u64, bool)| {
            let cell =
                |&(other, tied): &(u64, bool)| (weight * other) as u32 >> u32::from(ties | tied);
            let mut row: Vec<u32> = sides[1 - colour].iter().map(cell).collect();
            row.resize(row.len().next_multiple_of(TILE), 0);
            row
        };
        let kind = |line| kinds.partition_point(|kind| kind < line);
        (kinds.iter().map(row).collect(), sides[colour].iter().map(kind).collect())
    }
}
