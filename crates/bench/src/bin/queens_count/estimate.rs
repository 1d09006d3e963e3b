//! Estimates the processor time of a whole count from single steps of its units.
//!
//! A pool of units is forecast, and their steps are grouped by the kind of unit. Within a kind, steps
//! are drawn in proportion to their forecast, and timed. Time over forecast varies far less than the
//! time of a unit does, and its mean times the kind's whole forecast is unbiased.

use std::collections::BTreeMap;
use std::time::Instant;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use takegaki_queens::count::{Counter, Sampler};

/// How many units are forecast. Any stretch of units is a fair sample.
const POOL: u64 = 10_000;
/// The draws of each kind that only decide how many it gets, and the least that it then gets.
const PILOT: usize = 2;

pub struct Estimate {
    pub seconds: f64,
    /// The standard error, in seconds.
    pub error: f64,
    pub draws: usize,
}

/// The seconds that this thread has run, where Linux tells, and otherwise those since `start`.
pub fn thread_seconds(start: Instant) -> f64 {
    // The figure is brought up to date when the thread gives way.
    std::thread::yield_now();
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = text.split(' ').next().and_then(|word| word.parse::<f64>().ok());
    nanoseconds.map_or_else(|| start.elapsed().as_secs_f64(), |nanoseconds| nanoseconds / 1e9)
}

/// The units of one kind, each with the forecasts of its steps.
#[derive(Default)]
struct Kind(Vec<(u64, Vec<f64>)>);

impl Kind {
    fn forecasts(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|(_, steps)| steps.iter().sum())
    }

    /// Times a step drawn at `share` of the way through all the forecasts. Gives its time over its
    /// forecast, with its part of the unit's preparation, and the seconds that this took.
    fn draw(&self, sampler: &mut Sampler, share: f64) -> (f64, f64) {
        let mut left = share * self.forecasts().sum::<f64>();
        let all = self.0.iter().flat_map(|unit| (0..unit.1.len()).map(move |step| (unit, step)));
        let reached = all.take_while(|&((_, steps), step)| {
            let is_before = left >= 0.0;
            left -= steps[step];
            is_before
        });
        let ((unit, steps), step) = reached.last().expect("a kind has a step");
        let start = Instant::now();
        let (begun, mut prepared) = (thread_seconds(start), 0.0);
        sampler.run_step(*unit, step, || prepared = thread_seconds(start));
        let ended = thread_seconds(start);
        let ratio =
            (prepared - begun) / steps.iter().sum::<f64>() + (ended - prepared) / steps[step];
        (ratio, ended - begun)
    }
}

/// Spends about `budget` seconds, besides the pilot draws.
pub fn estimate(counter: &Counter, budget: f64, seed: u64) -> Estimate {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut random = move || (generator.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
    let mut sampler = Sampler::new(counter);
    let pool = POOL.min(counter.units());
    let first = (random() * (counter.units() - pool) as f64) as u64;
    let mut kinds = BTreeMap::<usize, Kind>::new();
    for unit in first..first + pool {
        let forecast = sampler.forecast(unit);
        if !forecast.steps.is_empty() {
            kinds.entry(forecast.kind).or_default().0.push((unit, forecast.steps));
        }
    }

    // The error is least if a kind's draws go by its time, over the root of a draw's cost.
    let mut pilot = |kind: &Kind| {
        let draws: Vec<_> = (0..PILOT).map(|_| kind.draw(&mut sampler, random())).collect();
        let (ratios, costs): (Vec<f64>, Vec<f64>) = draws.into_iter().unzip();
        let cost = mean(&costs).max(1e-4);
        (mean(&ratios) * kind.forecasts().sum::<f64>() / cost.sqrt(), cost)
    };
    let pilots: Vec<(f64, f64)> = kinds.values().map(&mut pilot).collect();
    let scale = budget / pilots.iter().map(|(merit, cost)| merit * cost).sum::<f64>();

    let (mut seconds, mut variance, mut all_draws) = (0.0, 0.0, 0);
    let mut by_unit = Vec::new();
    for (kind, (merit, _)) in kinds.values().zip(pilots) {
        let draws = PILOT.max((merit * scale) as usize);
        let ratios: Vec<f64> = (0..draws).map(|_| kind.draw(&mut sampler, random()).0).collect();
        let forecast: f64 = kind.forecasts().sum();
        seconds += forecast * mean(&ratios);
        variance += forecast.powi(2) * variance_of(&ratios) / draws as f64;
        by_unit.extend(kind.forecasts().map(|forecast| forecast * mean(&ratios)));
        all_draws += draws;
    }
    // The pool is itself a sample.
    by_unit.resize(pool as usize, 0.0);
    let times_over = counter.units() as f64 / pool as f64;
    variance += pool as f64 * variance_of(&by_unit) * (1.0 - 1.0 / times_over);
    Estimate {
        seconds: seconds * times_over,
        error: variance.sqrt() * times_over,
        draws: all_draws,
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn variance_of(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(2)).sum::<f64>()
        / (values.len() - 1).max(1) as f64
}
