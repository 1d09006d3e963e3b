//! Headings for steps. A technique is named for a square board and its corners, and a step for
//! the clues and the place that it has.

use super::{Text, Words, cited};
use crate::Mark;
use crate::explain::step::{Detail, PatternMatch};
use crate::explain::{Fact, Step, Technique as T};

impl Words<'_> {
    /// A step's heading: its technique's title, fitted to its clues and its place. So a 5 in a
    /// hexagon is "5 in a corner", or in mid-board "5 with a shut corner".
    pub fn title(&self, step: &Step) -> String {
        let fitted = match &step.detail {
            // The name of a rule that is broken would read as if it were met.
            _ if step.is_contradiction() => Some(say!("title-contradiction")),
            Detail::Pattern(found_at) => self.within(step).pattern_title(step, found_at),
            Detail::Link(_) => self.link_title(step),
            _ => None,
        };
        let title = fitted.map_or_else(|| step.technique.title().to_owned(), String::from);
        // A pattern is named for the values that it needs, which may not be those on the board.
        let shows_numbers = title.contains(|letter: char| letter.is_ascii_digit());
        let is_disguised = |fact: &Fact| matches!(*fact, Fact::Sides(face, value) if self.puzzle.clue(face).count() != Some(value));
        let mut facts = step.steps.iter().chain([step]).flat_map(|step| &step.premises);
        match shows_numbers && step.technique.variants().is_empty() && facts.any(is_disguised) {
            true => Text::into(say!("title-by-values", title)),
            false => title,
        }
    }

    fn pattern_title(&self, step: &Step, found_at: &PatternMatch) -> Option<Text> {
        let board = self.puzzle.board();
        let [a, b] = found_at.cells.map(|face| self.value(face));
        let spokes = board.edges_at(found_at.corners[0][0]);
        let mut faces = spokes.iter().flat_map(|&edge| board.faces_beside(edge));
        let is_on_border =
            cited(step, Mark::Cross).next().is_none() && faces.any(|face| !self.is_cell(face));
        let id = match step.technique {
            T::OneInCorner | T::TwoInCorner | T::ThreeInCorner => match spokes.len() {
                2 => "title-in-corner",
                _ => "title-shut-corner",
            },
            T::OnesOnBorder if !is_on_border => "title-ones-side-by-side",
            T::OneThreeOnBorder if is_on_border => "title-on-border",
            T::OneThreeOnBorder | T::ThreeBesideZero => "title-beside",
            T::ThreeDiagonalZero => "title-diagonal-to",
            T::AdjacentThrees => "title-adjacent",
            T::DiagonalThrees | T::DiagonalThreeOne => "title-diagonal",
            T::ThreesThroughTwos => "title-diagonal-through-twos",
            T::LineIntoThree => "title-line-into",
            T::LineOutOfThree => "title-line-out-of",
            T::ThreeBesideTwo => "title-beside-crossed-two",
            T::LineTwosThree => "title-line-along-twos",
            _ => return None,
        };
        let [a_clue, b_clue]: [Text; 2] = [a, b].map(|clue| say!("a-clue", clue));
        Some(say!(id, a, b, a_clue, b_clue, same = a == b))
    }
}
