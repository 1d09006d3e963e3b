//! The threads and the time that a request may use.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

/// By default: all cores, no time limit, and nothing that cancels.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// How many threads to use, or `None` for all cores.
    pub jobs: Option<usize>,
    /// How long each puzzle may take.
    pub timeout: Option<Duration>,
    /// Once this says true, as after Ctrl-C, every clock runs out.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Self { jobs: None, timeout: None, is_cancelled: &|| false }
    }
}

impl<'a> Limits<'a> {
    /// The number of threads to use. Finding the default asks the system, so call this once.
    pub fn jobs(&self) -> usize {
        let all_cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.unwrap_or_else(all_cores)
    }

    /// Starts the clock for one puzzle. The result says whether to stop.
    #[inline]
    pub fn start_clock(&self) -> impl Fn() -> bool + Copy + Send + Sync + use<'a> {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let is_cancelled = self.is_cancelled;
        move || is_cancelled() || deadline.is_some_and(|end| Instant::now() >= end)
    }
}
