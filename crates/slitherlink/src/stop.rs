//! How a caller ends a long search early.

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
