//! Deduction on a full square board, hundreds of dots to an instruction.
//!
//! It finishes most published puzzles alone, and leaves the search a small part of the others.

mod ends;
mod plane;
mod sweep;
mod tiles;

use fearless_simd::Level;

use super::problem::{NO_CLUE, OpenEdge, Problem};
use crate::{Clue, EdgeId, Grid, Mark, Position};
use ends::Ends;
use sweep::{EAST, SHAPES, SOUTH};
use tiles::{Axis, Contradiction, NewLines, Tiles, ones};

/// The most that the clues can add up to if the solution is a loop round one or two cells.
const TINY_LOOP_CLUE_SUM: u32 = 12;

/// The shapes with a line in this direction, as a bit for each slot.
fn shapes_with(arm: usize) -> u8 {
    SHAPES.iter().enumerate().map(|(slot, shape)| u8::from(shape & arm != 0) << slot).sum()
}

fn edge(grid: &Grid, axis: Axis, row: usize, col: usize) -> EdgeId {
    if axis == 0 { grid.across(row, col) } else { grid.down(row, col) }
}

/// What deduction came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deduced {
    Impossible,
    /// The lines are the only solution.
    Solved,
    /// The rest is up to the search.
    Partly,
}

#[derive(Debug)]
pub(super) struct Square {
    level: Level,
    tiles: Tiles,
    ends: Ends,
    news: Vec<NewLines>,
    /// By dot: 1 + its number in the problem, and that of the cell below it to the right, or 0.
    numbers: Vec<[u32; 2]>,
}

impl Default for Square {
    fn default() -> Self {
        let level = Level::new();
        Self {
            level,
            tiles: Tiles::default(),
            ends: Ends::default(),
            news: Vec::new(),
            numbers: Vec::new(),
        }
    }
}

impl Square {
    /// Whether the clues are too many for the tiny loops that these rules leave out.
    pub fn suits(clues: &[Clue]) -> bool {
        let mut sum = 0;
        clues.iter().any(|clue| {
            sum += u32::from(clue.count().unwrap_or(0));
            sum > TINY_LOOP_CLUE_SUM
        })
    }

    /// Deduces what it can, and leaves the rest in `problem`.
    pub fn deduce(
        &mut self,
        grid: &Grid,
        clues: &[Clue],
        position: &Position,
        problem: &mut Problem,
    ) -> Deduced {
        self.tiles.load(grid, clues);
        self.ends.reset(grid);
        for (edge, mark) in position.marks() {
            let [from, to] = grid.full_ends(edge).map(|dot| grid.dot_place(dot));
            let with_line = shapes_with(if from.0 == to.0 { EAST } else { SOUTH });
            self.tiles
                .rule_out(from, if mark == Mark::Cross { with_line } else { !with_line & 0x7F });
        }
        if self.propagate().is_err() {
            return Deduced::Impossible;
        }
        self.write_remainder(grid, clues, problem);
        match self.ends.loops {
            0 => Deduced::Partly,
            // A clue is in the problem only if it needs another line.
            _ if problem.needs.len() > 1 => Deduced::Impossible,
            _ => Deduced::Solved,
        }
    }

    fn propagate(&mut self) -> Result<(), Contradiction> {
        while !self.tiles.is_settled() {
            self.news.clear();
            self.tiles.settle(self.level, &mut self.news)?;
            self.news.iter().for_each(|&lines| self.ends.add(lines));
            if self.ends.loops > 0 && self.ends.paths > 1 {
                return Err(Contradiction);
            }
            self.ends.keep_apart(&mut self.tiles);
        }
        Ok(())
    }

    fn write_remainder(&mut self, grid: &Grid, clues: &[Clue], problem: &mut Problem) {
        problem.clear();
        self.numbers.clear();
        let (ends, numbers) = (&self.ends, &mut self.numbers);
        let mut add_edge = |axis: Axis, row: usize, col: usize| {
            numbers.resize(ends.dot_count(), [0; 2]);
            let dots = [ends.dot(row, col), ends.dot(row + axis, col + 1 - axis)].map(|dot| {
                if numbers[dot][0] == 0 {
                    let (number, mate) = (problem.add_dot(), ends.mate(dot));
                    numbers[dot][0] = number + 1;
                    let partner = numbers[mate][0].checked_sub(1).unwrap_or(number);
                    problem.link(number, partner);
                }
                numbers[dot][0] - 1
            });
            let cells = [(row, col), ((row + axis).wrapping_sub(1), col.wrapping_sub(axis))];
            let clues = cells.map(|(row, col)| {
                let Some(count) = grid.face(row, col).and_then(|face| clues[face.index()].count())
                else {
                    return NO_CLUE;
                };
                let dot = ends.dot(row, col);
                if numbers[dot][1] == NO_CLUE {
                    numbers[dot][1] = problem.add_clue(count - ends.lines_round(dot));
                }
                numbers[dot][1]
            });
            problem.edges.push(OpenEdge { id: edge(grid, axis, row, col), dots, clues });
        };
        for axis in 0..2 {
            self.tiles.for_each_row(
                |tile| &tile.open[axis],
                |row, first_col, bits| {
                    ones(bits).for_each(|col| add_edge(axis, row, first_col + col))
                },
            );
        }
    }

    /// The edges that are known to be lines, in rising order.
    pub fn lines(&self, grid: &Grid) -> Vec<EdgeId> {
        let mut lines = Vec::with_capacity((grid.rows() + 1) * (grid.cols() + 1));
        for axis in 0..2 {
            self.tiles.for_each_row(
                |tile| &tile.lines[axis],
                |row, first_col, bits| {
                    let first = edge(grid, axis, row, first_col).index();
                    lines.extend(ones(bits).map(|col| EdgeId::new(first + col)));
                },
            );
        }
        lines
    }
}
