//! Our own format: a JSON object for each puzzle, square or of any shape.

mod fields;
mod read;
mod write;

pub(crate) use read::{id, read};
pub(crate) use write::write;

/// The version that is written, and the newest that is read.
const VERSION: usize = 1;
