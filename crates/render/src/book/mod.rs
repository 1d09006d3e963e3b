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
mod canvas;
mod design;
mod entry;
mod fonts;
mod front;
mod hint;
mod measures;
mod page;
mod panel;
mod paper;
mod plan;
mod print;
mod rules;
mod setup;
mod style;
mod text;
mod variants;
mod whitespace;
mod worksheet;

pub use design::{Design, Section};
pub use entry::{Entry, EntryError};
pub use fonts::Font;
pub use paper::{Length, Paper};
pub use print::Printed;
pub use setup::Book;
