//! Completes a theme: finds digits for a setter's free places, so that one loop is left.
//!
//! Any loop gives the places digits that have a solution, so the search is among loops. `fit` draws
//! one that keeps the setter's digits and marks, `vary` changes it a little, `anneal` keeps the
//! changes that leave the techniques less to decide, and `extend` adds places if those are too few.

mod anneal;
mod extend;
mod fit;
mod vary;

use super::attempt::Attempt;
use super::outline::Outline;
use super::theme::{Style, Theme};
use super::{GenerateError, Generated};
use crate::Puzzle;

/// Checking a finished puzzle costs about as much as this many rounds.
const ROUNDS_TO_ACCEPT: usize = 20;
/// The percentage of the places that the first try's loop must touch, and how much less will do for
/// each later one. A small loop among 0s is easy to find, and no fun.
const REACH: (usize, usize) = (75, 2);

/// A puzzle and its loop, if a try found one.
type Completed = Option<(Puzzle, Outline)>;

impl Attempt<'_> {
    /// Makes a puzzle of a theme that leaves something to choose.
    pub fn complete(&mut self, theme: &Theme) -> Result<Generated, GenerateError> {
        for number in 0.. {
            let completed = match &theme.orbits {
                Some(orbits) => self.extend(theme, orbits, number)?,
                None => self.fill_places(theme, number)?,
            };
            if let Some((puzzle, outline)) = completed
                && let Some((puzzle, level)) = self.accept(puzzle)?
            {
                return Ok(Generated { solution: outline.to_loop(puzzle.board()), puzzle, level });
            }
            if !self.budget.allows_another_try() {
                break;
            }
            self.spend(ROUNDS_TO_ACCEPT)?;
        }
        Err(GenerateError::NotFound)
    }

    /// The try with this number for a puzzle with clues in just the theme's places.
    fn fill_places(&mut self, theme: &Theme, number: usize) -> Result<Completed, GenerateError> {
        let theme = &Theme { style: Style::of_try(number), ..theme.clone() };
        let mut outline = self.fitting_loop(theme)?;
        let is_done = self.anneal(theme, &mut outline, anneal::patience(theme))?.is_empty()
            && self.harden(&mut outline)?
            && theme.percent_touched(&outline) + REACH.1 * number >= REACH.0;
        Ok(is_done.then(|| (theme.filled(&outline), outline)))
    }
}
