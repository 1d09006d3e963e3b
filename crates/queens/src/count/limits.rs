//! What bounds a count: the size of the board, and the caller's wish to stop.

/// The largest board that can be counted.
pub const MAX_N: usize = 28;

/// Asked now and then whether to give up.
pub type Stop<'a> = &'a dyn Fn() -> bool;
