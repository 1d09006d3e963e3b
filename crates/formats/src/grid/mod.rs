//! Grids as people type them or spreadsheets save them: puzzles, patterns, pictures and queens
//! boards. They differ only in their [`Alphabet`].
//!
//! Three rules hold for all of them:
//!
//! 1. A line that could be a row is read as one or refused, and never skipped.
//! 2. What is plainly no cell is taken off a row: quote marks, a frame, a label, a note.
//! 3. Where a text has two readings, a size line or a square result settles it. Otherwise it is
//!    refused.
//!
//! [`Scan`] says what each line is, and which stand together. [`Table`] cuts those into cells.

mod alphabet;
mod cell;
mod context;
mod excerpt;
pub(crate) mod frame;
mod labels;
mod line;
mod padding;
mod row;
mod scan;
mod size;
mod spaces;
mod table;
mod title_number;
pub(crate) mod wrapping;

pub(crate) use alphabet::{Alphabet, Token};
pub(crate) use cell::Split;
pub(crate) use labels::Count;
pub(crate) use line::{Class, Line};
pub(crate) use row::{Cell, Row};
pub(crate) use scan::{Run, Scan};
pub(crate) use size::{Numbers, Size, require_shape};
pub(crate) use table::Table;
pub(crate) use title_number::may_be_title_number;

/// What settles most doubts.
pub(crate) const ADD_SIZE: &str =
    "give the grid's width and height on a line above it, in the form 'size 7x5'";
