//! Counts all solutions without visiting them.
//!
//! Black and white squares share no diagonal. Once it is fixed which rows and columns have their
//! queen on black, the two colours are independent, and their counts multiply. Each colour is in
//! turn two grids of half the board's side, whose placements are paired 512 at a time.
//!
//! ```
//! let tally = takegaki_queens::count::count(8)?;
//! assert_eq!((tally.total, tally.fundamental()), (92, 12));
//! # Ok::<(), takegaki_queens::count::CountError>(())
//! ```
//!
//! A [`Counter`] gives the same work as numbered units, for threads, shards and checkpoints.

mod block;
mod buckets;
mod check;
mod colour;
mod cover;
mod join;
mod kernel;
mod limits;
mod lines;
mod parts;
mod placement;
mod placements;
mod plan;
mod repeats;
mod run;
mod sample;
mod symmetric;
#[cfg(test)]
mod tests;

pub use check::Mismatch;
use colour::{Job, QueryCache};
use join::{Join, Workspace};
pub use kernel::Kernel;
pub use limits::MAX_N;
use limits::Stop;
use plan::{Patterns, Plan, Unit};
pub use run::{Progress, Shard};
pub use sample::{Forecast, Sampler};

/// The version of the division into units. Units and shards add up only within one version.
pub const UNITS_VERSION: u32 = 1;

/// Why a count cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board is empty, or larger than [`MAX_N`].
    #[error("N must be from 1 to {MAX_N}, not {0}")]
    BadSize(usize),
    /// The shard does not exist.
    #[error("a shard is I/K with I from 1 to K, such as 2/8")]
    BadShard,
}

/// What some units add to a count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Solutions.
    pub total: u128,
    /// Pairs of a solution and a rotation or reflection, other than the identity, that leaves it
    /// unchanged.
    pub symmetries: u128,
}

impl Tally {
    /// Rebuilds a tally that was stored.
    pub fn new(total: u128, symmetries: u128) -> Self {
        Self { total, symmetries }
    }

    /// Solutions up to rotation and reflection, by Burnside's lemma. It has a meaning only for the
    /// sum of all of a board's units.
    pub fn fundamental(self) -> u128 {
        (self.total + self.symmetries) / 8
    }

    /// Whether this could be the whole count of a board of `size`, by the congruences that symmetry
    /// gives.
    ///
    /// Burnside's sum is a multiple of 8. A solution has 4 or 8 images unless a quarter turn leaves
    /// it unchanged, and such solutions come in sets of 2^(`size` / 4). So from size 6 on, the total
    /// is a multiple of 4.
    pub fn fits_symmetry(self, size: usize) -> bool {
        let divisor = match size {
            ..=1 => 1,
            2..=5 => 2,
            _ => 4,
        };
        (self.total + self.symmetries).is_multiple_of(8) && self.total.is_multiple_of(divisor)
    }
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.total + other.total, self.symmetries + other.symmetries)
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| sum + tally)
    }
}

/// Counts a board to the end, on the calling thread. [`Counter::run`] can be stopped and shared out.
///
/// ```
/// use takegaki_queens::count::count;
///
/// assert_eq!(count(6)?.total, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`CountError::BadSize`] if `size` is 0 or above [`MAX_N`].
pub fn count(size: usize) -> Result<Tally, CountError> {
    Ok(Counter::new(size)?.run(Shard::WHOLE, Progress::default(), 1, || false, |_| ()).tally)
}

/// A recount takes other instructions and another method, as far as there are any.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    First,
    Recount,
}

/// The count of one board, as numbered units that are the same on every machine.
pub struct Counter {
    size: usize,
    plan: Plan,
    caches: Vec<QueryCache>,
    kernel: Kernel,
}

impl Counter {
    /// Prepares to count a board of `size` by `size`, with the fastest kernel.
    ///
    /// # Errors
    /// [`CountError::BadSize`] if `size` is 0 or above [`MAX_N`].
    pub fn new(size: usize) -> Result<Self, CountError> {
        if !(1..=MAX_N).contains(&size) {
            return Err(CountError::BadSize(size));
        }
        let plan = Plan::new(size);
        let caches = plan.classes.iter().map(|class| QueryCache::new(size, class)).collect();
        Ok(Self { size, plan, caches, kernel: Kernel::available()[0] })
    }

    /// Uses another of the [available](Kernel::available) kernels. Only the speed changes.
    #[must_use]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// How many units there are. They are numbered from 0.
    pub fn units(&self) -> u64 {
        self.plan.units
    }

    /// Counts one unit, or returns `None` once `stop` returns true.
    ///
    /// # Panics
    ///
    /// If `unit` is not below [`Self::units`].
    pub fn count_unit(&self, unit: u64, stop: impl Fn() -> bool) -> Option<Tally> {
        assert!(unit < self.units(), "there is no unit {unit}");
        self.count_unit_in(unit, Pass::First, &mut Workspace::default(), &stop)
    }

    fn count_unit_in(
        &self,
        unit: u64,
        pass: Pass,
        space: &mut Workspace,
        stop: Stop,
    ) -> Option<Tally> {
        if stop() {
            return None;
        }
        Some(match self.plan.unit(unit) {
            Unit::Patterns(patterns) => {
                let job = self.job(patterns, pass, stop);
                Tally::new(Join::new(&job, pass == Pass::Recount).count(space)?, 0)
            }
            Unit::Symmetric(branch) => {
                Tally::new(0, symmetric::count(self.size, branch, stop)?.into())
            }
        })
    }

    fn job<'a>(&'a self, patterns: Patterns, pass: Pass, stop: Stop<'a>) -> Job<'a> {
        let (class, cache) = (&self.plan.classes[patterns.class], &self.caches[patterns.class]);
        let kernel = if pass == Pass::Recount { self.recount_kernel() } else { self.kernel };
        Job {
            size: self.size,
            class,
            cache,
            patterns,
            kernel,
            copies_repeats: pass == Pass::First,
            stop,
        }
    }
}
