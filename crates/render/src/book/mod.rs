//! Puzzle books as PDF, ready to print.
//!
//! ```
//! use takegaki_render::book::{Book, Design, Entry, Section};
//! use takegaki_slitherlink::{Board, Clue, Puzzle};
//!
//! let mut design = Design::default();
//! design.title = "A very short book".into();
//! let book = Book::new(design)?;
//! let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
//! let section = Section::new(vec![Entry::new(puzzle, &|| false)?]);
//! assert!(book.print(&[section], &|_, _| {})?.pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod boards;
mod canvas;
mod cover;
mod design;
mod entry;
mod flow;
mod front;
mod hint;
mod illustrated;
mod lessons;
mod markdown;
mod measures;
mod page;
mod panel;
mod paper;
mod plan;
mod press;
mod print;
mod rules;
mod setup;
mod variants;
mod warnings;
mod window;
mod worksheet;

pub use cover::{Colours, Cover, Picture};
pub use design::{Design, Section};
pub use entry::{Entry, EntryError};
pub use paper::{Length, Paper};
pub use press::Stock;
pub use print::Printed;
pub use setup::Book;

pub use crate::typeset::Font;
