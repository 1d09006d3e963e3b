//! What the benchmarks share. Each benchmark is a program in `src/bin`.

mod chart;
mod cost;

use std::path::PathBuf;
use std::time::Instant;

pub use chart::chart;
pub use cost::{Cost, peak_megabytes};

/// The result of `work`, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

/// The middle value.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The `takegaki` command that was built beside the running benchmark.
pub fn takegaki() -> PathBuf {
    let name = format!("takegaki{}", std::env::consts::EXE_SUFFIX);
    let path = std::env::current_exe().expect("the benchmark has a path").with_file_name(name);
    assert!(path.is_file(), "{} is missing: run `cargo build --release` first", path.display());
    path
}
