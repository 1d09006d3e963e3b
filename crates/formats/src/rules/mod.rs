//! Finds the variant or the other genre that an input states in words.
//!
//! Words give a rule only where they can mean nothing else. All else that they say of the rules is
//! an objection, which refuses the puzzle unless another part of the input settles it.

mod descriptions;
mod names;
mod printed;
mod prose;
mod spellings;
mod stated;
mod title;
mod vocabulary;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use descriptions::{gives_lines_a_meaning, swaps_colours, text_of};
pub use printed::PrintedRules;
pub(crate) use prose::in_rules_text;
pub(crate) use stated::{Excuse, Stated};
pub(crate) use title::{in_kind, in_title};

/// Whether a text calls the puzzle Slitherlink, by any of its names.
pub(crate) fn names_slitherlink(text: &str) -> bool {
    words::Words::new(text).find(&vocabulary::OWN_NAMES).is_some()
}

/// The objection to a variant that we lack. `place` is the part of the input that states it.
fn unsupported(name: &str, place: &str) -> Stated {
    Stated::refusal(format!("{name}, in the {place}, is a variant that is not supported"))
}
