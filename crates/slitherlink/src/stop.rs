//! How a caller ends a long search early.

use std::cell::Cell;

/// Asked now and then whether to give up.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;

/// The caller's `stop` function ended the work before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the answer was found")]
pub struct Stopped;

#[inline]
pub(crate) fn check_stop(stop: Stop) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}

/// Runs `work` with a stop function that also says true once it has been asked `most` times. Gives
/// the result, and how often it was asked.
pub fn with_polls<T>(
    most: usize,
    stop: &dyn Fn() -> bool,
    work: impl FnOnce(&dyn Fn() -> bool) -> T,
) -> (T, usize) {
    let polls = Cell::new(0);
    (work(&|| polls.replace(polls.get() + 1) >= most || stop()), polls.get())
}
