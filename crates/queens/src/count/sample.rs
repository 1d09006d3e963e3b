//! Small pieces of units, from whose times the cost of a whole count can be estimated.

use super::join::{Join, Workspace};
use super::plan::Unit;
use super::{Counter, Pass, symmetric};

/// What can be said of a unit without counting it. A unit is a preparation, and then some steps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forecast {
    /// Units of one kind have as many queens on each colour. Kind 0 finds symmetric solutions.
    pub kind: usize,
    /// For each step, a number roughly in proportion to its time, among units of this kind.
    pub steps: Vec<f64>,
}

/// Runs single steps of a count's units.
pub struct Sampler<'a> {
    counter: &'a Counter,
    space: Workspace,
}

impl<'a> Sampler<'a> {
    /// Samples the units of `counter`, with its kernel.
    pub fn new(counter: &'a Counter) -> Self {
        Self { counter, space: Workspace::default() }
    }

    /// Takes about a millisecond.
    pub fn forecast(&self, unit: u64) -> Forecast {
        let Unit::Patterns(patterns) = self.counter.plan.unit(unit) else {
            return Forecast { kind: 0, steps: vec![1.0] };
        };
        let job = self.counter.job(patterns, Pass::First, &|| false);
        let join = Join::new(&job, false);
        let steps = join.feasible.iter().map(|&b| join.work(b)).collect();
        Forecast { kind: 1 + job.patterns.class, steps }
    }

    /// Prepares a unit, calls `prepared`, and runs one step.
    ///
    /// # Panics
    /// If its forecast has no such step.
    pub fn run_step(&mut self, unit: u64, step: usize, prepared: impl FnOnce()) {
        match self.counter.plan.unit(unit) {
            Unit::Patterns(patterns) => {
                let job = self.counter.job(patterns, Pass::First, &|| false);
                let join = Join::new(&job, false);
                join.slice(&mut self.space);
                prepared();
                std::hint::black_box(join.count_sliced(&[join.feasible[step]], &mut self.space));
            }
            Unit::Symmetric(branch) => {
                prepared();
                std::hint::black_box(symmetric::count(self.counter.size, branch, &|| false));
            }
        }
    }
}
