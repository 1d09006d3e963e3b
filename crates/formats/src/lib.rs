//! Reads and writes Slitherlink puzzles. The format of an input is recognised from its content.
//!
//! ```
//! use takegaki_formats::{Format, read, write};
//!
//! let document = read(r#"{"rows": 1, "cols": 2, "clues": ["33"]}"#)?;
//! assert_eq!(document.puzzle.board().face_count(), 2);
//! assert!(write(&document, Format::Json)?.contains(r#""clues":["33"]"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a file or a pipe, [`Records`] splits the input into puzzles that any thread can read.

pub mod queens;

/// A cause from the catalogue of errors, which has those that people often meet in the page.
macro_rules! cause {
    ($($message:tt)*) => { takegaki_words::words!(takegaki_words::ERRORS, $($message)*) };
}

mod address;
mod answer;
mod decode;
mod document;
mod edges;
mod error;
mod format;
mod grid;
mod id;
mod janko;
mod json;
mod kanpen;
mod lines;
mod link;
mod loopy;
mod pencilbox;
mod penpa;
mod pzpr;
mod records;
mod rules;
mod share;
mod site;
mod square;
mod stencil;
mod text;

pub use answer::{UnfitAnswer, read_answer};
pub use decode::Decoded;
pub use document::Document;
pub use error::{ErrorKind, ReadError, WriteError};
pub use format::{Format, UnknownFormat, write, write_with_solution};
pub use id::Id;
pub use loopy::loopy_board;
pub use records::{Pictured, PortableRecord, Record, Records, Unread, is_inline, read, read_all};
pub use rules::PrintedRules;
pub use share::{share_fragment, shared_cut};
pub use stencil::{Stencil, StencilCell};
pub use text::IsUnique;
