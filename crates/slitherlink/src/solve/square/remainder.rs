//! Hands the undecided edges of a square board to the search.

use super::ends::Ends;
use super::plane::ones;
use super::sweep::{EAST, NORTH, SOUTH, WEST, shapes_with};
use super::tile::{Axis, Place, edge};
use super::tiles::Tiles;
use crate::solve::problem::{NO_CLUE, OpenEdge, Problem};
use crate::{Clue, Grid};

fn for_each_open_edge(tiles: &Tiles, mut visit: impl FnMut(Axis, Place)) {
    for axis in 0..2 {
        let visit_word =
            |(row, first), bits| ones(bits).for_each(|col| visit(axis, (row, first + col)));
        tiles.for_each_word(|tile| tile.open(axis), visit_word);
    }
}

/// The two cells beside an edge, each with its clue, if it is on the board and has one.
fn clues_beside(
    grid: &Grid,
    clues: &[Clue],
    axis: Axis,
    (row, col): Place,
) -> [Option<(Place, u8)>; 2] {
    let cells = [(row, col), ((row + axis).wrapping_sub(1), col.wrapping_sub(axis))];
    cells.map(|cell| Some((cell, clues[grid.face(cell.0, cell.1)?.index()].count()?)))
}

/// Whether a clue needs another line. On a settled board, only such a clue has undecided sides.
pub(super) fn has_unmet_clue(tiles: &Tiles, grid: &Grid, clues: &[Clue]) -> bool {
    let mut is_unmet = false;
    for_each_open_edge(tiles, |axis, place| {
        is_unmet |= clues_beside(grid, clues, axis, place) != [None; 2]
    });
    is_unmet
}

pub(super) fn write(
    tiles: &Tiles,
    ends: &Ends,
    grid: &Grid,
    clues: &[Clue],
    problem: &mut Problem,
) {
    problem.clear();
    let mut dot_numbers = vec![None; ends.dot_count()];
    let mut clue_numbers = vec![None; ends.dot_count()];
    let lines_at = |dot: Place, arms: [usize; 2]| {
        let shapes = tiles.shapes(dot);
        arms.into_iter().filter(|&arm| shapes & !shapes_with(arm) == 0).count() as u8
    };
    for_each_open_edge(tiles, |axis, (row, col)| {
        let dots = [(row, col), (row + axis, col + 1 - axis)].map(|place| {
            let dot = ends.dot(place);
            let number = *dot_numbers[dot].get_or_insert_with(|| problem.add_dot());
            problem.link(number, dot_numbers[ends.mate(dot)].unwrap_or(number));
            number
        });
        let clues = clues_beside(grid, clues, axis, (row, col)).map(|clue| {
            let Some((cell, count)) = clue else { return NO_CLUE };
            *clue_numbers[ends.dot(cell)].get_or_insert_with(|| {
                let lines = lines_at(cell, [EAST, SOUTH])
                    + lines_at((cell.0 + 1, cell.1 + 1), [NORTH, WEST]);
                problem.add_clue(count - lines)
            })
        });
        problem.edges.push(OpenEdge { id: edge(grid, axis, (row, col)), dots, clues });
    });
}
