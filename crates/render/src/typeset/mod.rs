//! Sets text in any script: finds its fonts, shapes it, and breaks it into lines.

mod breaks;
mod font;
mod fonts;
mod outlines;
mod style;
mod system;
mod text;
mod whitespace;

pub use font::Font;
pub(crate) use fonts::{Fonts, Run, missing_character};
pub(crate) use style::{Emphasis, Marked, Style};
pub(crate) use text::{Block, Line, Measured};
pub(crate) use whitespace::on_one_line;
