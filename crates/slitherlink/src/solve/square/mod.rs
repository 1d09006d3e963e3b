//! Deduction on a full square board, hundreds of dots to an instruction.
//!
//! The local rule and the path ends finish most published puzzles. Where they stall, each shape of
//! a dot with few shapes left is tried, and ruled out if it leads to a contradiction. That finishes
//! nearly all the others, and leaves the search a small part of the rest.

mod colours;
mod ends;
mod plane;
mod remainder;
mod stack;
mod sweep;
#[cfg(test)]
mod tests;
mod tile;
mod tiles;

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::{Level, Simd, dispatch};

use super::goal::Goal;
use super::problem::Problem;
use crate::Stop;
use crate::{Clue, EdgeId, Grid, Mark, Position};
pub(super) use colours::add_colours;
use ends::Ends;
use plane::ones;
pub(crate) use stack::ClueStack;
use sweep::{Contradiction, EAST, SHAPES, SOUTH, shapes_with};
use tile::{NewLines, Place, edge};
use tiles::Tiles;

/// The most that the clues can add up to if the solution is a loop round one or two cells.
const TINY_LOOP_CLUE_SUM: u32 = 12;

/// One puzzle, and where its solutions go.
pub(super) struct Task<'a, 'goal> {
    pub grid: &'a Grid,
    pub clues: &'a [Clue],
    pub goal: &'a mut Goal<'goal>,
    pub stop: Stop<'a>,
    /// Whether `stop` has ended the work.
    pub is_stopped: bool,
}

#[derive(Debug)]
pub(super) struct Square {
    level: Level,
    tiles: Tiles,
    ends: Ends,
    new_lines: Vec<NewLines>,
}

impl Default for Square {
    fn default() -> Self {
        Self::with_level(Level::new())
    }
}

impl Square {
    /// Uses this set of vector instructions.
    pub fn with_level(level: Level) -> Self {
        Self { level, tiles: Tiles::default(), ends: Ends::default(), new_lines: Vec::new() }
    }

    /// Whether the clues are too many for the tiny loops that these rules leave out.
    pub fn suits(clues: &[Clue]) -> bool {
        let mut sum = 0;
        clues.iter().any(|clue| {
            sum += u32::from(clue.count().unwrap_or(0));
            sum > TINY_LOOP_CLUE_SUM
        })
    }

    /// Deduces what it cheaply can, adding the solutions that it meets to the goal. Breaks if the
    /// goal is met, there are no more, or it is stopped.
    pub fn deduce(&mut self, task: &mut Task, position: &Position) -> ControlFlow<()> {
        self.load(task.grid, task.clues, position);
        self.follow(task)?;
        self.keep();
        self.try_shapes(2, task)?;
        self.try_shapes(3, task)
    }

    fn load(&mut self, grid: &Grid, clues: &[Clue], position: &Position) {
        dispatch!(self.level, _simd => self.tiles.load(grid, clues));
        self.ends.reset(grid);
        for (edge, mark) in position.marks() {
            let [from, to] = grid.full_ends(edge).map(|dot| grid.dot_place(dot));
            let with_line = shapes_with(if from.0 == to.0 { EAST } else { SOUTH });
            self.tiles.rule_out(from, if mark == Mark::Cross { with_line } else { !with_line });
        }
    }

    /// Goes on from `deduce`, trying every shape of every dot.
    pub fn deduce_more(&mut self, task: &mut Task) -> ControlFlow<()> {
        self.try_shapes(SHAPES.len(), task)
    }

    /// Tries the shapes of the dots that have at most `most_shapes` left, until that stalls.
    fn try_shapes(&mut self, most_shapes: usize, task: &mut Task) -> ControlFlow<()> {
        self.tiles.tiles.iter_mut().for_each(|tile| tile.is_worth_trying = true);
        let mut is_stalled = false;
        while !std::mem::replace(&mut is_stalled, true) {
            for tile in 0..self.tiles.tiles.len() {
                if std::mem::take(&mut self.tiles.tiles[tile].is_worth_trying) {
                    task.is_stopped = (task.stop)();
                    if task.is_stopped {
                        return Break(());
                    }
                    self.try_tile(tile, most_shapes, task)?;
                    is_stalled = false;
                }
            }
        }
        Continue(())
    }

    fn try_tile(&mut self, tile: usize, most_shapes: usize, task: &mut Task) -> ControlFlow<()> {
        let owner = &self.tiles.tiles[tile];
        let (dots, origin) = (owner.untried_dots(most_shapes), owner.origin);
        for (row, dots) in dots.into_iter().enumerate() {
            for col in ones(dots) {
                while let Some(slot) = self.tiles.tiles[tile].untried_shape(row, col) {
                    self.try_shape((origin.0 + row, origin.1 + col), slot, task)?;
                }
            }
        }
        Continue(())
    }

    /// Supposes that a dot has a shape, and rules the shape out if that leaves nothing to find.
    fn try_shape(&mut self, dot: Place, slot: usize, task: &mut Task) -> ControlFlow<()> {
        self.tiles.rule_out(dot, !(1 << slot));
        let is_exhausted = self.follow(task).is_break();
        self.undo(is_exhausted);
        if task.goal.is_met() {
            return Break(());
        } else if is_exhausted {
            self.tiles.rule_out(dot, 1 << slot);
            self.follow(task)?;
            self.keep();
        }
        Continue(())
    }

    fn keep(&mut self) {
        self.tiles.keep();
        self.ends.keep();
    }

    fn undo(&mut self, has_failed: bool) {
        dispatch!(self.level, _simd => self.tiles.undo(has_failed));
        self.ends.undo();
    }

    /// Follows the latest changes to their end. Breaks if that leaves no solution but one that it
    /// has added to the goal.
    fn follow(&mut self, task: &mut Task) -> ControlFlow<()> {
        if dispatch!(self.level, simd => self.propagate(simd)).is_err() {
            return Break(());
        }
        if self.ends.loops == 0 {
            return Continue(());
        }
        if !remainder::has_unmet_clue(&self.tiles, task.grid, task.clues) {
            task.goal.add(self.lines(task.grid))?;
        }
        Break(())
    }

    #[inline(always)]
    fn propagate<S: Simd>(&mut self, simd: S) -> Result<(), Contradiction> {
        while !self.tiles.is_settled() {
            self.new_lines.clear();
            self.tiles.settle(simd, &mut self.new_lines)?;
            self.ends.add(&self.new_lines);
            if self.ends.loops > 0 && self.ends.paths > 1 {
                return Err(Contradiction);
            }
            self.ends.keep_apart(&mut self.tiles);
        }
        Ok(())
    }

    /// Leaves the undecided edges in `problem`.
    pub fn write_remainder(&self, grid: &Grid, clues: &[Clue], problem: &mut Problem) {
        remainder::write(&self.tiles, &self.ends, grid, clues, problem);
    }

    /// The edges that are known to be lines, in rising order.
    pub fn lines(&self, grid: &Grid) -> Vec<EdgeId> {
        let mut lines = Vec::with_capacity((grid.rows() + 1) * (grid.cols() + 1));
        for axis in 0..2 {
            self.tiles.for_each_word(
                |tile| tile.known.lines[axis],
                |first, bits| {
                    let first = edge(grid, axis, first).index();
                    lines.extend(ones(bits).map(|col| EdgeId::new(first + col)));
                },
            );
        }
        lines
    }
}
