//! The rules of rungs 1 to 9. Each call makes at most one inference, and says whether it did.

mod arcs;
mod closure;
mod colouring;
mod connectivity;
mod counting;
mod patterns;
pub(super) mod ring;
pub(super) mod shapes;

pub(super) use arcs::carry_arcs;
pub(super) use closure::{avoid_early_loop, corridor, finish_loop};
pub(super) use colouring::Colouring;
pub(super) use connectivity::{Connectivity, colour_part, dot_part, flood};
pub(super) use counting::count;
pub(super) use patterns::{Match, match_patterns};
pub(super) use shapes::{Kind, Shelf};
