//! Finds a variant or another genre that an input states in words.
//!
//! Each function returns the message that refuses the puzzle, or nothing if it may be plain.

mod names;
mod prose;
mod spellings;
mod title;
mod vocabulary;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use prose::in_rules_text;
pub(crate) use title::{in_kind, in_title};

/// Whether a text calls the puzzle Slitherlink, by any of its names.
pub(crate) fn names_slitherlink(text: &str) -> bool {
    words::Words::new(text).find(&vocabulary::OWN_NAMES).is_some()
}

/// The refusal of a variant. `place` is the part of the input that states it.
fn variant(name: &str, place: &str) -> String {
    format!("{name}, in the {place}, is a variant; only plain Slitherlink is supported")
}
