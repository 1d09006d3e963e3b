//! Pixels to readings of square Slitherlink boards, with a confidence for each cell and edge.
//!
//! One small network finds dots at every size of the picture, and they are linked into lattices.
//! Each lattice is straightened, and a second network reads its cells and edges and says where the
//! board ends. Nothing here solves a puzzle: whether a [`Reading`] is good enough is the caller's
//! choice.

#[cfg(feature = "file")]
pub mod file;

mod boards;
mod faint;
mod finder;
mod fitting;
mod geometry;
mod ink;
mod judging;
mod lattice;
mod linking;
mod network;
mod paper;
mod patch;
mod profile;
mod pyramid;
mod reader;
mod reading;
mod strokes;
#[cfg(test)]
mod tests;
mod twins;

pub use boards::{read_boards, read_within};
pub use image::RgbImage;
pub use reading::{CellOdds, EdgeOdds, Flaw, Reading};
use takegaki_slitherlink::Stopped;

/// Asked now and then whether to give up.
type Stop<'a> = &'a dyn Fn() -> bool;

fn check_stop(stop: Stop) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}
