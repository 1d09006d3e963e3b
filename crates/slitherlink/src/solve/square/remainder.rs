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

/// Gives `visit` the values that no shape has for two open edges of a dot. A dot with a line, or
/// with only two open edges, has no such values but those that the search's own rule forbids.
pub(super) fn for_each_exclusion(
    tiles: &Tiles,
    grid: &Grid,
    problem: &Problem,
    mut visit: impl FnMut([(u32, bool); 2]),
) {
    // For each dot, its open edges so far, with the shapes that have a line there.
    let mut arms = vec![(0, [(0, 0); 4]); problem.partners.len()];
    let mut places = vec![(0, 0); problem.partners.len()];
    for (edge, number) in problem.edges.iter().zip(0..) {
        let ends = grid.full_ends(edge.id).map(|dot| grid.dot_place(dot));
        let ways = if ends[0].0 == ends[1].0 { [EAST, WEST] } else { [SOUTH, NORTH] };
        for (side, dot) in edge.dots.into_iter().enumerate() {
            let (count, list) = &mut arms[dot as usize];
            (places[dot as usize], list[*count]) = (ends[side], (number, shapes_with(ways[side])));
            *count += 1;
        }
    }
    for (dot, (count, list)) in arms.into_iter().enumerate() {
        if count < 3 || problem.partners[dot] as usize != dot {
            continue;
        }
        let shapes = tiles.shapes(places[dot]);
        let with = |arm: usize, is_line: bool| if is_line { list[arm].1 } else { !list[arm].1 };
        for second in 1..count {
            for first in 0..second {
                for (a, b) in [(false, false), (true, false), (false, true), (true, true)] {
                    if shapes & with(first, a) & with(second, b) == 0 {
                        visit([(list[first].0, a), (list[second].0, b)]);
                    }
                }
            }
        }
    }
}
