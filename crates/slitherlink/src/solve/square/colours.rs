//! Colours what is left of a square board. Cells that settled edges join share one variable, which
//! is the colour of some of them and the opposite for the others.

use crate::solve::problem::Problem;
use crate::{EdgeId, Grid, Mark};

const UNREACHED: u32 = u32::MAX;

/// Has the search colour a remainder, outside which these are the lines.
pub(in crate::solve) fn add_colours(grid: &Grid, lines: &[EdgeId], problem: &mut Problem) {
    let mut is_line = vec![Some(false); grid.down(grid.rows(), 0).index()];
    lines.iter().for_each(|line| is_line[line.index()] = Some(true));
    problem.edges.iter().for_each(|edge| is_line[edge.id.index()] = None);
    let shades = shade_cells(grid, &is_line, &mut problem.face_count);
    for (edge, number) in problem.edges.iter().zip(0..) {
        let [a, b] = cells_beside(grid, edge.id).map(|cell| shades[cell]);
        let is_inverted = (a ^ b) & 1 == 1;
        problem.faces.push([a / 2, b / 2]);
        problem.is_inverted.push(is_inverted);
        if a / 2 == b / 2 {
            problem.given.push((number, Mark::line_if(is_inverted)));
        }
    }
}

/// The outside comes after the cells.
fn cell(grid: &Grid, row: usize, col: usize) -> usize {
    grid.face(row, col).map_or(grid.rows() * grid.cols(), |face| face.index())
}

fn cells_beside(grid: &Grid, edge: EdgeId) -> [usize; 2] {
    let [(row, col), (far_row, _)] = grid.full_ends(edge).map(|dot| grid.dot_place(dot));
    let down = far_row - row;
    [cell(grid, (row + down).wrapping_sub(1), col.wrapping_sub(down)), cell(grid, row, col)]
}

/// For each cell, twice the number of its variable, and 1 more if it has the opposite colour.
///
/// Two ways to a cell can disagree only if there is no solution, and then any shade will do.
fn shade_cells(grid: &Grid, is_line: &[Option<bool>], count: &mut usize) -> Vec<u32> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let outside = rows * cols;
    let (mut shades, mut pending) = (vec![UNREACHED; outside + 1], Vec::new());
    for start in (0..=outside).rev() {
        if shades[start] == UNREACHED {
            shades[start] = 2 * *count as u32;
            *count += 1;
            pending.push(start);
        }
        while let Some(from) = pending.pop() {
            let shade = shades[from];
            let mut cross = |edge: EdgeId, row: usize, col: usize| {
                let to = cell(grid, row, col);
                if let (Some(is_line), UNREACHED) = (is_line[edge.index()], shades[to]) {
                    shades[to] = shade ^ u32::from(is_line);
                    pending.push(to);
                }
            };
            if from == outside {
                for col in 0..cols {
                    cross(grid.across(0, col), 0, col);
                    cross(grid.across(rows, col), rows - 1, col);
                }
                for row in 0..rows {
                    cross(grid.down(row, 0), row, 0);
                    cross(grid.down(row, cols), row, cols - 1);
                }
            } else {
                let (row, col) = (from / cols, from % cols);
                cross(grid.across(row, col), row.wrapping_sub(1), col);
                cross(grid.across(row + 1, col), row + 1, col);
                cross(grid.down(row, col), row, col.wrapping_sub(1));
                cross(grid.down(row, col + 1), row, col + 1);
            }
        }
    }
    shades
}
