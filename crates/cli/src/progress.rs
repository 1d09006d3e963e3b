//! A progress bar on standard error.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A job that ends sooner than this shows no bar, and pays nothing for one.
const QUIET_START: Duration = Duration::from_millis(200);

/// Shows only on a terminal, and is wiped when dropped. Threads can share one.
pub struct Progress {
    total: Option<u64>,
    /// `None` when standard error is not a terminal.
    started: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// Progress towards `total` units of work, if that is known.
    pub fn new(total: Option<u64>) -> Self {
        Self { total, started: io::stderr().is_terminal().then(Instant::now), bar: OnceLock::new() }
    }

    /// Records that `done` units are finished in all. `message` is called only if the bar shows.
    pub fn update(&self, done: u64, message: impl FnOnce() -> String) {
        let Some(elapsed) = self.started.map(|started| started.elapsed()) else { return };
        if elapsed >= QUIET_START {
            let bar = self.bar.get_or_init(|| self.new_bar(done, elapsed));
            bar.set_position(done);
            bar.set_message(message());
        }
    }

    /// Hides the bar while `print` writes to the terminal.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn new_bar(&self, done: u64, elapsed: Duration) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => {
                (ProgressBar::new(total), "{bar:30} {percent:>3}%, {eta} left  {wide_msg}")
            }
            None => (ProgressBar::no_length(), "{spinner} {elapsed}  {wide_msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = bar.with_style(style).with_elapsed(elapsed).with_position(done);
        // Work done before the bar appeared, as by a resumed job, says nothing about the rate.
        bar.reset_eta();
        bar.enable_steady_tick(QUIET_START);
        bar.with_finish(ProgressFinish::AndClear)
    }
}
