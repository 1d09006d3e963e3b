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
use super::search::Search;
use crate::Stop;
use crate::{Clue, EdgeId, Grid, Position};
use ends::Ends;
use plane::ones;
pub(crate) use stack::ClueStack;
use sweep::Contradiction;
use tile::{NewLines, Place, edge};
use tiles::Tiles;

/// The most that the clues can add up to if the solution is a loop round one or two cells.
const TINY_LOOP_CLUE_SUM: u32 = 12;

/// The trials of a dot with more shapes than this seldom fail.
const MOST_SHAPES_TRIED: usize = 5;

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
        // Unless the code is forced inline, each wider instruction would be a call.
        Self::with_level(if cfg!(optimised) { Level::new() } else { Level::baseline() })
    }
}

impl Square {
    /// Uses this set of vector instructions.
    pub fn with_level(level: Level) -> Self {
        Self { level, tiles: Tiles::default(), ends: Ends::default(), new_lines: Vec::new() }
    }

    pub fn with_avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        let level = Level::new().as_avx2().map(Level::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        let level = None;
        level.map(Self::with_level)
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
        if let Some((face, count)) = task.goal.lost_clue {
            let cell = task.grid.cell(face);
            self.tiles.tiles.iter_mut().for_each(|tile| tile.rule_out_count(cell, count));
        }
        self.follow(task)?;
        self.keep();
        self.try_shapes(2, task)?;
        self.try_shapes(3, task)
    }

    fn load(&mut self, grid: &Grid, clues: &[Clue], position: &Position) {
        dispatch!(self.level, _simd => self.tiles.load(grid, clues));
        self.ends.reset(grid);
        if !position.is_empty() {
            self.tiles.tiles.iter_mut().for_each(|tile| tile.mark(grid, position));
        }
    }

    /// Goes on from `deduce`, trying dots that have more shapes left.
    pub fn deduce_more(&mut self, task: &mut Task) -> ControlFlow<()> {
        self.try_shapes(MOST_SHAPES_TRIED, task)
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
        let dots = dispatch!(self.level, simd => owner.untried_dots(simd, most_shapes));
        let origin = owner.origin;
        for (row, dots) in dots.into_iter().enumerate() {
            for col in ones(dots) {
                let dot = (origin.0 + row, origin.1 + col);
                while let Some(slot) = self.tiles.tiles[tile].untried_shape(row, col) {
                    let others = self.tiles.shapes(dot) ^ (1 << slot);
                    // What follows from both of a dot's two shapes holds.
                    if self.try_shape(dot, slot, task)?
                        && others.is_power_of_two()
                        && self.try_shape(dot, others.ilog2() as usize, task)?
                        && dispatch!(self.level, simd => self.tiles.adopt_last_two_trials(simd, tile))
                    {
                        self.follow(task)?;
                        self.keep();
                    }
                }
            }
        }
        Continue(())
    }

    /// Supposes that a dot has a shape, and rules the shape out if that leaves nothing to find. Goes
    /// on with whether the shape is left.
    fn try_shape(&mut self, dot: Place, slot: usize, task: &mut Task) -> ControlFlow<(), bool> {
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
        Continue(!is_exhausted)
    }

    fn keep(&mut self) {
        dispatch!(self.level, simd => self.tiles.keep(simd));
        self.ends.keep();
    }

    fn undo(&mut self, has_failed: bool) {
        dispatch!(self.level, simd => self.tiles.undo(simd, has_failed));
        self.ends.undo();
    }

    /// Follows the latest changes to their end. Breaks if that leaves no solution but one that it
    /// has added to the goal.
    fn follow(&mut self, task: &mut Task) -> ControlFlow<()> {
        if self.propagate().is_err() {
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

    /// This has the only copies of the rule, one for each level. Each is slow to compile.
    #[inline(never)]
    fn propagate(&mut self) -> Result<(), Contradiction> {
        dispatch!(self.level, simd => self.propagate_with(simd))
    }

    #[cfg_attr(optimised, inline(always))]
    fn propagate_with<S: Simd>(&mut self, simd: S) -> Result<(), Contradiction> {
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

    /// Has the search colour the cells of the remainder.
    pub fn add_colours(&self, grid: &Grid, problem: &mut Problem) {
        colours::add(&self.tiles, grid, problem);
    }

    /// Tells a search of the remainder which values two edges of a dot cannot have together.
    pub fn add_exclusions(&self, grid: &Grid, problem: &Problem, search: &mut Search) {
        remainder::for_each_exclusion(&self.tiles, grid, problem, |values| search.exclude(values));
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
