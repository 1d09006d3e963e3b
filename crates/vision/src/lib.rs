//! Pixels to readings of square Slitherlink boards, with a confidence for each cell and edge.
//!
//! Nothing here solves a puzzle: whether a [`Reading`] is good enough is the caller's choice.

#[cfg(feature = "file")]
pub mod file;
mod reading;

pub use image::RgbImage;
pub use reading::{CellOdds, EdgeOdds, Flaw, Reading};

/// Reads every square board in a picture, in reading order.
pub fn read_boards(_picture: &RgbImage) -> Vec<Reading> {
    Vec::new()
}

/// Reads the board whose corner dots are at `corners`, in pixels, clockwise from its top left.
/// `size` is its rows and columns, if they are known.
pub fn read_within(
    _picture: &RgbImage,
    _corners: [[f32; 2]; 4],
    _size: Option<(usize, usize)>,
) -> Option<Reading> {
    None
}
