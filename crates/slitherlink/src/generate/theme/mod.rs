//! Completes a theme: finds digits for a setter's free places, so that one loop is left.
//!
//! Any loop gives the places digits that have a solution, so the search is among loops. `fit` draws
//! one that keeps the setter's digits and marks, `vary` changes it a little, `anneal` keeps the
//! changes that leave the techniques less to decide, and `extend` adds places if those are too few.

mod anneal;
mod extend;
mod fit;
mod vary;

use std::sync::Arc;

use super::attempt::Attempt;
use super::outline::Outline;
use super::{Clues, GenerateError, Generated, Request};
use crate::lists::Lists;
use crate::{Board, Clue, FaceId, Mark, Position, Puzzle};
use vary::Style;

/// Checking a finished puzzle costs about as much as this many rounds.
const ROUNDS_TO_ACCEPT: usize = 20;
/// The percentage of the places that the first try's loop must touch, and how much less will do for
/// each later one. A small loop among 0s is easy to find, and no fun.
const REACH: (usize, usize) = (75, 2);

/// A puzzle and its loop, if a try found one.
type Completed = Option<(Puzzle, Outline)>;

/// What a setter has fixed.
#[derive(Clone, Debug)]
pub(super) struct Theme {
    /// The digits to keep, and a `?` in each free place.
    pub draft: Puzzle,
    /// The edges that the loop must take or avoid.
    marks: Position,
    /// The orbits of the whole board, if clues may be added to the draft's.
    orbits: Option<Lists<FaceId>>,
    /// How this try draws its loop.
    style: Style,
}

impl Theme {
    /// The theme of a request that has a pattern. `picture` is the outline of its picture.
    pub fn new(
        board: &Arc<Board>,
        request: &Request,
        pattern: &[Clue],
        picture: Option<&Outline>,
    ) -> Result<Self, GenerateError> {
        let mut draft = Puzzle::blank(Arc::clone(board));
        for (face, &clue) in board.faces().zip(pattern) {
            draft.set_clue(face, clue).map_err(|_| GenerateError::DigitTooLarge { face })?;
        }
        if request.marks.marks().any(|(edge, _)| edge.index() >= board.edge_count()) {
            return Err(GenerateError::ConflictingMarks);
        }
        let may_extend = matches!(request.clues, Clues::Theme(_));
        let orbits =
            may_extend.then(|| request.symmetry.unwrap_or_default().orbits(board)).flatten();
        let mut theme =
            Self { draft, marks: request.marks.clone(), orbits, style: Style::of_try(0) };
        if let Some(picture) = picture {
            if let Some(face) = picture.broken(&theme.draft).next() {
                return Err(GenerateError::PictureBreaksDigit { face });
            }
            if !theme.broken(picture).is_empty() {
                return Err(GenerateError::ConflictingMarks);
            }
            theme.marks = picture.to_loop(board).every_mark(board);
        }
        Ok(theme)
    }

    /// Whether the search may give clues to blank faces.
    pub fn may_extend(&self) -> bool {
        self.orbits.is_some()
    }

    /// Whether any face takes a digit of the search's choice.
    pub fn has_free_places(&self) -> bool {
        self.draft.clues().contains(&Clue::Unknown)
    }

    fn is_place(&self, face: FaceId) -> bool {
        self.draft.clue(face) != Clue::Blank
    }

    fn places(&self) -> impl Iterator<Item = FaceId> {
        self.draft.board().faces().filter(|&face| self.is_place(face))
    }

    /// The puzzle that a loop makes of the theme.
    fn filled(&self, outline: &Outline) -> Puzzle {
        let mut puzzle = self.draft.clone();
        self.places().for_each(|face| puzzle.put_clue(face, Clue::Count(outline.clue(face))));
        puzzle
    }

    /// The percentage of the places that have a corner on the loop.
    fn percent_touched(&self, outline: &Outline) -> usize {
        let corners = |face| self.draft.board().corners(face).iter();
        let touched = self.places().filter(|&face| corners(face).any(|&it| outline.degree(it) > 0));
        100 * touched.count() / self.places().count().max(1)
    }

    /// The faces where a loop breaks a digit, or a mark on a side.
    fn broken(&self, outline: &Outline) -> Vec<FaceId> {
        let board = self.draft.board();
        let marks = self.marks.marks();
        let wrong = marks.filter(|&(edge, mark)| mark != Mark::line_if(outline.has_line(edge)));
        outline.broken(&self.draft).chain(wrong.flat_map(|it| board.faces_beside(it.0))).collect()
    }
}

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
