//! Explanations and hints, for a terminal or as a page.

mod html;
mod illustration;
mod names;
mod numbering;
mod patch;
mod text;

pub use html::{walk_html, walk_html_brief, walk_html_unfolded};
#[cfg(feature = "book")]
pub(crate) use illustration::short_path;
pub use illustration::step_figure;
pub use names::named_places;
pub use text::{Diagrams, WalkStyle, brief_text, key_text, reason_text, step_text, walk_text};
