//! The rules of rungs 1 to 9. Each call makes at most one inference, and says whether it did.

mod arcs;
mod circuit;
mod closure;
mod colouring;
mod connectivity;
mod counting;
mod links;
mod patterns;
pub(crate) mod ring;
pub(crate) mod shapes;
pub(crate) mod variants;

pub(crate) use arcs::carry_arcs;
pub(crate) use circuit::{is_three, route};
pub(crate) use closure::{avoid_early_loop, corridor, finish_loop, take_only_loop};
pub(crate) use colouring::Colouring;
pub(crate) use connectivity::{Connectivity, colour_of, colour_part, dot_part};
pub(crate) use counting::count;
pub(crate) use links::Links;
pub(crate) use patterns::match_patterns;
pub(crate) use shapes::PatternSet;
pub(crate) use variants::VariantRules;
