//! Penpa+ links on a square grid.
//!
//! Penpa+ is a drawing tool that knows no rules. So a link is taken for Slitherlink only when its
//! puzzle holds plain numbers and nothing else, and nothing in it names another genre.

mod area;
mod header;
mod pack;
mod read;
mod view;
mod write;

use crate::error::Fault;

pub(crate) use read::read;
pub(crate) use write::{holds_source, holds_title, write};

/// What each line of the unpacked text holds.
mod line {
    pub const HEADER: usize = 0;
    pub const MARGINS: usize = 1;
    pub const TOOLS: usize = 2;
    pub const PUZZLE: usize = 3;
    pub const ANSWER: usize = 4;
    pub const CELLS: usize = 5;
    pub const TABS: usize = 6;
    pub const COLOURS: usize = 14;
    pub const TAGS: usize = 17;
}

/// The style of a cross among a layer's edges.
const CROSS: u64 = 98;

fn refusal(cause: &str) -> Fault {
    Fault::at("", cause)
}

fn damaged(part: &str) -> Fault {
    refusal(&format!("the {part} in this Penpa+ link cannot be read"))
}
