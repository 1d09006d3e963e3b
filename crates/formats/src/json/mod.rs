//! Our own format: a JSON object for each puzzle, square or of any shape.

mod extent;
pub(crate) mod fields;
mod others;
mod read;
mod write;

pub(crate) use extent::{extent, opens_array};
pub(crate) use read::{id, read, require_known};
pub(crate) use write::write;

/// The version that is written, and the newest that is read.
const VERSION: usize = 1;
