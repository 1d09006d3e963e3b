//! Explanations and hints, for a terminal or as a page.

mod html;
mod illustration;
mod patch;
mod text;

pub use html::walk_html;
pub use illustration::step_figure;
pub use text::{Diagrams, WalkStyle, step_text, walk_text};
