//! The digits, places and marks that a setter has fixed.

use std::sync::Arc;

use super::outline::Outline;
use super::{Clues, GenerateError, Request};
use crate::lists::Lists;
use crate::{Board, Clue, FaceId, Mark, Position, Puzzle};

/// What a setter has fixed.
#[derive(Clone, Debug)]
pub(super) struct Theme {
    /// The digits to keep, and a `?` in each free place.
    pub draft: Puzzle,
    /// The edges that the loop must take or avoid.
    pub marks: Position,
    /// The orbits of the whole board, if clues may be added to the draft's.
    pub orbits: Option<Lists<FaceId>>,
    /// How this try draws its loop.
    pub style: Style,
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

    pub fn is_place(&self, face: FaceId) -> bool {
        self.draft.clue(face) != Clue::Blank
    }

    pub fn places(&self) -> impl Iterator<Item = FaceId> {
        self.draft.board().faces().filter(|&face| self.is_place(face))
    }

    /// The puzzle that a loop makes of the theme.
    pub fn filled(&self, outline: &Outline) -> Puzzle {
        let mut puzzle = self.draft.clone();
        self.places().for_each(|face| puzzle.put_clue(face, Clue::Count(outline.clue(face))));
        puzzle
    }

    /// The percentage of the places that have a corner on the loop.
    pub fn percent_touched(&self, outline: &Outline) -> usize {
        let corners = |face| self.draft.board().corners(face).iter();
        let touched = self.places().filter(|&face| corners(face).any(|&it| outline.degree(it) > 0));
        100 * touched.count() / self.places().count().max(1)
    }

    /// The faces where a loop breaks a digit, or a mark on a side.
    pub fn broken(&self, outline: &Outline) -> Vec<FaceId> {
        let board = self.draft.board();
        let marks = self.marks.marks();
        let wrong = marks.filter(|&(edge, mark)| mark != Mark::line_if(outline.has_line(edge)));
        outline.broken(&self.draft).chain(wrong.flat_map(|it| board.faces_beside(it.0))).collect()
    }
}

/// What each line of the loop costs. Below 0, lines are welcome.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub beside_a_place: isize,
    pub elsewhere: isize,
}

impl Style {
    /// The first is a long loop. The others keep out of open space, where no clue holds a line, as
    /// a pattern with a shape needs.
    pub fn of_try(number: usize) -> Self {
        const COSTS: [(isize, isize); 8] =
            [(-2, -1), (-3, 4), (-2, 0), (-2, 7), (-2, -1), (-1, 10), (-2, 2), (1, 10)];
        let (beside_a_place, elsewhere) = COSTS[number % COSTS.len()];
        Self { beside_a_place, elsewhere }
    }
}
