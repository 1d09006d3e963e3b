//! Relates the colours of the cells of a square board, across settled edges and across dots.

use super::plane::ones;
use super::sweep::{EAST, NORTH, SOUTH, WEST};
use super::tiles::Tiles;
use crate::solve::colours::Shades;
use crate::solve::problem::Problem;
use crate::{EdgeId, Grid};

/// Arms of a dot, and the two cells round it that differ if an odd number of them are lines. The
/// dot is at the bottom right of cell (0, 0).
const CROSSINGS: [(usize, [(usize, usize); 2]); 4] = [
    (EAST, [(0, 1), (1, 1)]),
    (SOUTH, [(1, 0), (1, 1)]),
    (NORTH | EAST, [(0, 0), (1, 1)]),
    (NORTH | WEST, [(0, 1), (1, 0)]),
];

/// Has the search colour the remainder of these tiles.
pub(super) fn add(tiles: &Tiles, grid: &Grid, problem: &mut Problem) {
    // The outside is 0, and the cells follow.
    let cell = |row: usize, col: usize| {
        grid.face(row.wrapping_sub(1), col.wrapping_sub(1)).map_or(0, |face| face.index() + 1)
    };
    let mut shades = Shades::new(grid.rows() * grid.cols() + 1);
    for (arms, cells) in CROSSINGS {
        for differ in [false, true] {
            tiles.for_each_word(
                |tile| tile.with_parity(arms, differ),
                |(row, first), bits| {
                    for col in ones(bits).map(|col| first + col) {
                        shades.relate(cells.map(|(r, c)| cell(row + r, col + c)), differ);
                    }
                },
            );
        }
    }
    shades.add_to(problem, 0, |edge: EdgeId| {
        let [(row, col), (far_row, _)] = grid.full_ends(edge).map(|dot| grid.dot_place(dot));
        [cell(far_row, col + 1 + row - far_row), cell(row + 1, col + 1)]
    });
}
