//! Applies the techniques that need no supposition, and records each deduction on a trail.
//!
//! `explain` turns the trail into steps. `generate`, `analyze` and `forced` need only the marks
//! that follow from some clues, which a [`Grader`] gives them.

mod classes;
pub(crate) mod engine;
pub(crate) mod flood;
mod grader;
pub(crate) mod kind;
pub(crate) mod mesh;
mod orientation;
mod paths;
mod place;
pub(crate) mod queue;
pub(crate) mod rules;
mod rung;
pub(crate) mod state;
mod technique;
mod thinning;
pub(crate) mod trail;
pub(crate) mod variant;
mod variant_state;

pub(crate) use engine::Checkpoint;
pub(crate) use grader::Grader;
pub use place::{ArcMark, Corner, Place};
pub use rung::{Level, Rung};
pub use technique::Technique;
pub(crate) use thinning::{Deducer, Thinning};
