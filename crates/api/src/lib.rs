//! The JSON replies, defined once for every way into the engines.

pub mod queens;

mod edges;
mod queens_count;
mod reply;

pub use edges::Edges;
pub use reply::{write_error, write_reply};
