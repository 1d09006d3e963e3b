//! Fills the squares of one colour, for all the patterns of a box that have one `b`.
//!
//! The grid on even rows is sliced into blocks once. The placements of the grid on odd rows, the
//! *queries*, are then run against those blocks for every `b`.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::OnceLock;

use super::Stop;
use super::buckets::{Bucket, Buckets};
use super::kernel::{Counts, Kernel, Method, Selection, Sweep, SweepSpace};
use super::lines::{Lines, Moments, least_spread, likely_placements};
use super::parts::Step;
use super::placement::{Layout, Placement};
use super::placements::{Family, Placements};
use super::plan::{Class, Patterns};
use super::repeats::Repeats;

pub const BLACK: usize = 0;
pub const WHITE: usize = 1;

/// Up to this size queries are kept for later units. Beyond it they would take much memory, and
/// listing them again costs little beside running them.
const MAX_CACHED_SIZE: usize = 21;

/// With fewer placements for each choice of columns, a count is found faster than it is copied.
const LEAST_MARKED_LIST: usize = 32;

/// The queries of one class, for each `b` and colour, over all of the class's columns.
pub struct QueryCache(Vec<[OnceLock<Placements>; 2]>);

impl QueryCache {
    pub fn new(size: usize, class: &Class) -> Self {
        let len = if size <= MAX_CACHED_SIZE { class.odd.len() } else { 0 };
        Self((0..len).map(|_| Default::default()).collect())
    }
}

/// Memory that both colours work in.
#[derive(Default)]
pub struct Scratch {
    placements: [Vec<Placement>; 2],
    /// For each depth of bucket, the steps and the queries that are left.
    selections: Vec<[Selection; 2]>,
    sweep: SweepSpace,
}

/// A box of patterns, and what it is counted with.
pub struct Job<'a> {
    pub size: usize,
    pub class: &'a Class,
    pub cache: &'a QueryCache,
    pub patterns: Patterns,
    pub kernel: Kernel,
    /// Whether counts that [repeat](super::repeats) others are copied, or found afresh.
    pub copies_repeats: bool,
    pub stop: Stop<'a>,
}

impl Job<'_> {
    /// The lines that `colour` takes, given the index of the pattern's set of that parity.
    fn set(&self, colour: usize, parity: usize, index: usize) -> Lines {
        let black = [&self.class.even, &self.class.odd][parity][index];
        if colour == BLACK { black } else { Lines::of_parity(self.size, parity).without(black) }
    }

    fn sets(&self, colour: usize, parity: usize, indices: Range<usize>) -> Vec<Lines> {
        indices.map(|index| self.set(colour, parity, index)).collect()
    }

    fn list(
        &self,
        rows: Lines,
        parity: usize,
        choices: &[(usize, Lines)],
        method: Method,
        [memory, spare]: &mut [Vec<Placement>; 2],
    ) -> Placements {
        let columns = Lines::of_parity(self.size, parity);
        let family = Family { size: self.size, rows, columns, choices };
        let mut placements = Placements::new(&family, self.kernel, std::mem::take(memory));
        if method == Method::Bytes {
            placements.sort(spare);
        }
        placements
    }
}

/// A unit's choices of columns for one grid.
struct Choices {
    sets: Vec<Lines>,
    /// For each, the most that it spreads together with any choice for the colour's other grid.
    spreads: Vec<i32>,
}

impl Choices {
    fn new(sets: &[Lines], others: &[Lines]) -> Self {
        // Of the sets with one sum, only the widest can matter.
        let mut others: Vec<Moments> = others.iter().map(|set| set.moments()).collect();
        others.sort_unstable_by(|first, second| second.cmp(first));
        others.dedup_by_key(|moments| moments.sum);
        let spreads = sets.iter().map(|set| {
            let own = set.moments();
            others.iter().fold(0, |most, &other| own.spread_with(other).max(most))
        });
        Self { sets: sets.to_vec(), spreads: spreads.collect() }
    }

    /// Those that can spread so far, each with its number.
    fn spreading(&self, needed: i32) -> impl DoubleEndedIterator<Item = (usize, Lines)> {
        self.sets.iter().copied().enumerate().filter(move |&(it, _)| self.spreads[it] >= needed)
    }
}

/// The two grids of one colour.
pub struct Colour<'a> {
    job: &'a Job<'a>,
    pub colour: usize,
    pub sliced_rows: Lines,
    sliced: Choices,
    queried: Choices,
    repeats: OnceCell<Repeats>,
}

impl<'a> Colour<'a> {
    pub fn new(job: &'a Job<'a>, colour: usize) -> Self {
        let Patterns { a, x, y, .. } = &job.patterns;
        let [sliced, queried] =
            [colour, 1 - colour].map(|parity| job.sets(colour, parity, [x, y][parity].clone()));
        let (sliced, queried) = (Choices::new(&sliced, &queried), Choices::new(&queried, &sliced));
        Self {
            job,
            colour,
            sliced_rows: job.set(colour, 0, *a),
            sliced,
            queried,
            repeats: OnceCell::new(),
        }
    }

    fn repeats(&self) -> &Repeats {
        let choices = [&self.sliced.sets[..], &self.queried.sets];
        self.repeats.get_or_init(|| Repeats::new(self.job.size, choices, self.colour))
    }

    pub fn queens(&self) -> usize {
        self.sliced_rows.len() + self.queried.sets[0].len()
    }

    /// How far columns must spread for this colour's queens to fit.
    fn spread_needed(&self, b: usize) -> i32 {
        let (even, odd) = (self.sliced_rows, self.job.set(self.colour, 1, b));
        least_spread(self.queens()) - even.moments().spread_with(odd.moments())
    }

    pub fn has_room(&self, b: usize) -> bool {
        self.queried.spreading(self.spread_needed(b)).next().is_some()
    }

    /// About in proportion to the time that this colour takes for `b`.
    pub fn work(&self, b: usize) -> f64 {
        let needed = self.spread_needed(b);
        let placements = |rows: Lines, choices: &Choices| -> f64 {
            choices.spreading(needed).map(|(_, columns)| likely_placements(rows, columns)).sum()
        };
        let queries = placements(self.job.set(self.colour, 1, b), &self.queried);
        // The tree of buckets makes the time grow more slowly than the number of blocks.
        placements(self.sliced_rows, &self.sliced).powf(0.6) * queries
    }

    /// Slices the grid on even rows, with the choices that any of `all_b` has room for.
    pub fn slice(
        &self,
        all_b: &[usize],
        method: Method,
        buckets: &mut Buckets,
        Scratch { placements: memory, .. }: &mut Scratch,
    ) -> Option<()> {
        let needed = all_b.iter().map(|&b| self.spread_needed(b)).min().unwrap_or(0);
        let choices: Vec<_> = self.sliced.spreading(needed).collect();
        let mut placements = self.job.list(self.sliced_rows, self.colour, &choices, method, memory);
        let mut mark_shares = [0.0; 2];
        let is_long = placements.all.len() >= LEAST_MARKED_LIST * choices.len();
        if self.job.copies_repeats && method == Method::Bytes && is_long {
            let all = 0..choices.last().map_or(0, |&(number, _)| number + 1);
            placements.copy_marked(all, &self.repeats().sliced, self.job.kernel, &mut memory[0]);
            std::mem::swap(&mut placements.all, &mut memory[0]);
            mark_shares = self.repeats().shares();
        }
        buckets.fill(
            &mut placements,
            method,
            mark_shares,
            self.job.kernel,
            &mut memory[1],
            self.job.stop,
        )?;
        memory[0] = placements.all;
        Some(())
    }

    /// Counts the ways to fill this colour: a row for each sliced choice, a column for each queried.
    pub fn count(
        &self,
        b: usize,
        buckets: &Buckets,
        counts: &mut Counts,
        scratch: &mut Scratch,
    ) -> Option<()> {
        counts.reset(self.sliced.sets.len(), self.queried.sets.len());
        let kernel = self.job.kernel;
        self.sweep(b, buckets, Method::Bytes, scratch, |sweep| kernel.count_bytes(sweep, counts))?;
        if buckets.marks != 0 {
            self.repeats().copy(buckets.marks, counts);
        }
        Some(())
    }

    /// Calls `run` for each block, with the queries for `b` that its bucket does not rule out.
    pub fn sweep(
        &self,
        b: usize,
        buckets: &Buckets,
        method: Method,
        Scratch { placements: memory, selections, sweep: space }: &mut Scratch,
        mut run: impl FnMut(Sweep),
    ) -> Option<()> {
        let Self { job, colour, .. } = *self;
        let (rows, parity, needed) = (job.set(colour, 1, b), 1 - colour, self.spread_needed(b));
        let choices = || self.queried.spreading(needed);
        let is_from_first = [&job.patterns.x, &job.patterns.y][parity].start == 0;
        let mut listed = None;
        let placements = if let Some(cached) = job.cache.0.get(b).filter(|_| is_from_first) {
            cached[colour].get_or_init(|| {
                let all = 0..[&job.class.even, &job.class.odd][parity].len();
                let all: Vec<_> = job.sets(colour, parity, all).into_iter().enumerate().collect();
                let mut listed = job.list(rows, parity, &all, Method::Bytes, memory);
                // The cache gets a copy with no room to spare, and only what queries need.
                listed.parts.parts = Vec::new();
                listed.parts.recipe.shrink_to_fit();
                let copy = listed.all.clone();
                memory[0] = std::mem::replace(&mut listed.all, copy);
                listed
            })
        } else {
            listed.insert(job.list(rows, parity, &Vec::from_iter(choices()), method, memory))
        };
        let [first, last] =
            [choices().next(), choices().next_back()].map(|it| it.expect("`b` has room").0);
        let (parts, range) = (&placements.parts, first..last + 1);
        let queries = if buckets.marks == 0 {
            placements.of_choices(range)
        } else {
            placements.copy_marked(range, &self.repeats().queried, job.kernel, &mut memory[1]);
            &memory[1]
        };
        let depth = buckets.buckets.iter().map(|bucket| bucket.depth).max().unwrap_or(0);
        selections.resize(selections.len().max(depth), Default::default());
        let mut walk = Walk { job, buckets, next: 0, layout: parts.layout, space, run: &mut run };
        if let Some(root) = walk.next_at(0) {
            walk.visit(root, &parts.recipe, queries, selections)?;
        }
        if let Some(listed) = listed {
            memory[0] = listed.all;
        }
        Some(())
    }
}

/// Goes down a tree of buckets, with ever fewer queries.
struct Walk<'a> {
    job: &'a Job<'a>,
    buckets: &'a Buckets,
    next: usize,
    layout: Layout,
    space: &'a mut SweepSpace,
    run: &'a mut dyn FnMut(Sweep),
}

impl<'a> Walk<'a> {
    fn next_at(&mut self, depth: usize) -> Option<&'a Bucket> {
        let bucket = self.buckets.buckets.get(self.next).filter(|bucket| bucket.depth == depth)?;
        self.next += 1;
        Some(bucket)
    }

    fn visit(
        &mut self,
        bucket: &Bucket,
        recipe: &[Step],
        queries: &[Placement],
        selections: &mut [[Selection; 2]],
    ) -> Option<()> {
        for index in bucket.blocks.clone() {
            if index % 16 == 0 && (self.job.stop)() {
                return None;
            }
            let (block, layout) = (&self.buckets.blocks[index], self.layout);
            (self.run)(Sweep { block, layout, recipe, queries, space: self.space });
        }
        while let Some(below) = self.next_at(bucket.depth + 1) {
            let ([steps, fitting], deeper) = selections.split_first_mut().expect("one for a depth");
            let recipe = self.job.kernel.select(recipe, below.diagonals, steps);
            let queries = self.job.kernel.select(queries, below.diagonals, fitting);
            self.visit(below, recipe, queries, deeper)?;
        }
        Some(())
    }
}
