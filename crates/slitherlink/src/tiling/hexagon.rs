//! Cuts a hexagon from a tiling with six turns, which keeps them all.

use super::outline::{Plane, cuts};
use super::patch::Patch;
use super::periodic::Periodic;
use crate::board::{Board, BoardError, Point};

/// How far from the ideal rim other cuts are tried. An average face has area 1.
const LEEWAY: f64 = 3.5;
/// How far the field reaches past the widest cut.
const MARGIN: f64 = 6.0;
/// The distance between the cuts that are tried.
const STEP: f64 = 0.1;

/// The hexagon with the nearest number of faces. It has corners to the left and the right.
pub(super) fn board(tiling: &'static Periodic, faces: usize) -> Result<Board, BoardError> {
    let sine = 3f64.sqrt() / 2.0;
    let apothem = (faces as f64 / (4.0 * sine)).sqrt();
    let reach = apothem + LEEWAY + MARGIN;
    let field = tiling.cover(Point { x: reach / sine, y: reach });
    // The apothem of the hexagon whose rim a point is on.
    let remoteness = |at: &Point| at.y.abs().max(at.x.abs() * sine + at.y.abs() / 2.0);
    let distances: Vec<_> = field.anchors.iter().map(remoteness).collect();
    let cuts = cuts(distances.iter().copied(), apothem - LEEWAY, apothem + LEEWAY, STEP);
    let patches = cuts.iter().map(|&cut| Patch::new(&field, |face| distances[face] < cut).tidied());
    let best = patches
        .filter(|patch| patch.outline().is_some())
        .min_by_key(|patch| patch.faces().count().abs_diff(faces))
        .ok_or(BoardError::Empty)?;
    field.board(best.faces().collect(), Point { x: 0.0, y: 0.0 })
}
