//! Counts units a second time in another way, which shows up a faulty processor or kernel.

use std::ops::Range;
use std::sync::OnceLock;

use super::join::Workspace;
use super::run::in_order;
use super::{Counter, Kernel, Pass, Stop, Tally};
use crate::random::Random;

/// A unit whose two counts differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unit {unit} has the total {} and {} symmetries by the {} kernel, but {} and {} by a recount \
     with the {} kernel",
    tallies[0].total, tallies[0].symmetries, kernels[0].name(),
    tallies[1].total, tallies[1].symmetries, kernels[1].name()
)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its number in the whole count.
    pub unit: u64,
    /// The first count, and the second.
    pub tallies: [Tally; 2],
    /// What each ran on.
    pub kernels: [Kernel; 2],
}

impl Counter {
    /// The kernel of a recount: the fastest other one, if the processor has two.
    pub fn recount_kernel(&self) -> Kernel {
        Kernel::available().into_iter().find(|&other| other != self.kernel).unwrap_or(self.kernel)
    }

    /// Counts `units` until `stop` returns true, and recounts about the `share` of them, from 0 to 1.
    /// `report` hears of each in order, with whether it was recounted. Which ones are depends only on
    /// the size and the share.
    ///
    /// # Errors
    /// If a recount differs. That unit is not reported, nor any after it.
    pub fn run_checked(
        &self,
        units: Range<u64>,
        share: f64,
        threads: usize,
        stop: impl Fn() -> bool + Sync,
        report: impl FnMut(Tally, bool) + Send,
    ) -> Result<(), Box<Mismatch>> {
        let count = |unit, pass, space: &mut _, has_failed: Stop| {
            self.count_unit_in(unit, pass, space, &|| has_failed() || stop())
        };
        self.check(units.start..units.end.min(self.units()), share, threads, count, report)
    }

    /// Counts `units` as a recount does, until `stop` returns true. `report` hears of each in order.
    pub fn recount(
        &self,
        units: Range<u64>,
        threads: usize,
        stop: impl Fn() -> bool + Sync,
        report: impl FnMut(Tally) + Send,
    ) {
        let count = |unit, space: &mut _| self.count_unit_in(unit, Pass::Recount, space, &stop);
        in_order(units.start..units.end.min(self.units()), threads, count, report);
    }

    pub(super) fn check(
        &self,
        units: Range<u64>,
        share: f64,
        threads: usize,
        count: impl Fn(u64, Pass, &mut Workspace, Stop) -> Option<Tally> + Sync,
        mut report: impl FnMut(Tally, bool) + Send,
    ) -> Result<(), Box<Mismatch>> {
        const DRAWS: usize = 1 << 30;
        let mismatch = OnceLock::new();
        let has_failed = || mismatch.get().is_some();
        let work = |unit: u64, space: &mut _| {
            let first = count(unit, Pass::First, space, &has_failed)?;
            let draw = Random::new(unit << 8 | self.size as u64).below(DRAWS);
            let is_drawn = (draw as f64) < share * DRAWS as f64;
            if is_drawn
                && let second = count(unit, Pass::Recount, space, &has_failed)?
                && second != first
            {
                let kernels = [self.kernel, self.recount_kernel()];
                mismatch.get_or_init(|| Mismatch { unit, tallies: [first, second], kernels });
                return None;
            }
            Some((first, is_drawn))
        };
        in_order(units, threads, work, |(tally, is_drawn)| report(tally, is_drawn));
        mismatch.into_inner().map_or(Ok(()), |mismatch| Err(mismatch.into()))
    }
}
