//! Plain text, as people type it or a spreadsheet saves it.
//!
//! Reading has two stages. The first sums up each `line` and finds the `outline` of one puzzle: its
//! heading, size line and rows. The second reads those rows as a `table` or a `drawing`. Where a
//! text could mean two puzzles, a size line or a square result settles it; otherwise it is refused.
//! So is a reading whose `rival` alone has one solution.

mod cell;
mod drawing;
mod header;
mod line;
mod margins;
mod marks;
mod outline;
mod read;
mod rival;
mod run;
mod size;
mod spaces;
mod table;
mod write;

pub(crate) use line::{is_no_start, is_remark, is_said};
pub(crate) use outline::{Found, Outline, outline};
pub(crate) use read::read;
pub(crate) use write::write;

/// The comment by which our own files say that their `?` is no blank.
const UNKNOWN_NOTE: &str = "# ? is a clue without a value";
/// What settles most doubts.
const ADD_SIZE: &str =
    "give the grid's width and height on a line above it, in the form 'size 7x5'";
