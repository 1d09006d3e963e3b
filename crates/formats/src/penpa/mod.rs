//! Penpa+ links on a square, hexagonal or triangular grid.
//!
//! Penpa+ is a drawing tool that knows no rules. So a link is taken for Slitherlink only when its
//! puzzle holds nothing that we cannot read, and nothing in it names another genre.

mod area;
mod header;
mod lattice;
mod layer;
mod layout;
mod numbering;
mod pack;
mod read;
mod title;
mod view;
mod write;

use crate::error::Fault;
use crate::rules::Stated;
use crate::site;

pub(crate) use read::read;
pub(crate) use title::holds_title;
pub(crate) use write::{holds_source, write};

/// What each line of the unpacked text holds.
mod line {
    pub const HEADER: usize = 0;
    pub const MARGINS: usize = 1;
    pub const TOOLS: usize = 2;
    pub const PUZZLE: usize = 3;
    pub const ANSWER: usize = 4;
    pub const CELLS: usize = 5;
    pub const TABS: usize = 6;
    /// What the answer check looks at, in a link without and with a solver's marks.
    pub const CHECK: usize = 7;
    pub const CHECK_WITH_MARKS: usize = 8;
    pub const COLOURS: usize = 14;
    pub const TAGS: usize = 17;
}

/// The style of a cross among a layer's edges.
const CROSS: u64 = 98;
/// The style of a given line, which an answer check passes over.
const BLACK_LINE: u64 = 2;

/// Penpa+ drops the flags of a puzz.link link that it imports, but names that link as the source.
/// A setter may also name there the puzzle that this one was made from.
fn in_source(source: &str) -> Stated {
    site::stated_rules(source).in_doubt("its kind").introduced("by the link that is its source, ")
}

fn refusal(cause: &str) -> Fault {
    Fault::at("", cause)
}

fn damaged(part: &str) -> Fault {
    refusal(&format!("the {part} in this Penpa+ link cannot be read"))
}
