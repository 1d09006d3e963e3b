//! Our own format: a JSON object for each puzzle, square or of any shape.

mod extent;
pub(crate) mod fields;
mod others;
mod read;
mod shortcut;
mod write;

pub(crate) use extent::{extent, opens_array};
pub(crate) use read::{id, read, require_known};
pub(crate) use write::write;

/// The version of a plain puzzle.
const PLAIN_VERSION: usize = 1;
/// The version of a variant, which a reader of version 1 would solve as plain.
const VERSION: usize = 2;
