//! Draws Slitherlink and queens boards.
//!
//! A [`Figure`] says what to show on a puzzle. It becomes text for a terminal, or a [`Scene`] of
//! plain shapes from which SVG, PNG and PDF are made. A step of an explanation becomes [`frames`],
//! from which its diagram, the walk-through page and the hints in a book are all drawn.
//!
//! ```
//! use takegaki_render::{Figure, TextStyle};
//! use takegaki_slitherlink::{Board, Puzzle};
//!
//! let puzzle = Puzzle::blank(Board::square(1, 2)?);
//! let figure = Figure::new(&puzzle);
//! assert_eq!(figure.text(TextStyle::ASCII), "+   +   +\n\n+   +   +\n");
//! assert!(figure.scene().svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "book")]
pub mod book;
#[cfg(feature = "book")]
mod caption;
mod carried;
mod figure;
mod frame;
mod gallery;
mod legend;
mod letters;
mod palette;
mod queens;
mod scene;
mod sheet;
mod terminal;
#[cfg(feature = "book")]
mod typeset;
mod walk;

pub use carried::Carried;
pub use figure::Figure;
#[cfg(feature = "png")]
pub use figure::fits_png;
pub use frame::{Frame, FrameKind, frames};
pub use gallery::gallery;
pub use palette::Accent;
pub use queens::{MAX_PICTURED_QUEENS, queens_scene};
pub use scene::{RenderError, Scene};
pub use sheet::Sheet;
pub use terminal::TextStyle;
pub use textwrap::core::display_width;
pub use walk::{
    Diagrams, WalkStyle, brief_text, key_text, named_places, reason_text, step_figure, step_text,
    walk_html, walk_html_brief, walk_html_unfolded, walk_text,
};
