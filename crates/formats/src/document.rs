//! A puzzle with all that a file says about it.

use takegaki_slitherlink::{Position, Puzzle};

use crate::Id;
use crate::id::Json;
use crate::rules::Stated;

/// A puzzle, what is drawn on it, and its credits. It serializes as the JSON form of a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// The board, its clues and its rules.
    pub puzzle: Puzzle,
    /// The lines and crosses drawn so far.
    pub position: Position,
    /// The caller's own label, which results repeat.
    pub id: Option<Id>,
    /// What the puzzle is called.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// What the input says of the rules in words, until the puzzle is given those rules.
    pub(crate) stated_rules: Stated,
    /// The JSON keys that are not ours, with their values, to be written again.
    pub(crate) other_keys: Vec<(String, Json)>,
}

impl Document {
    /// A puzzle with nothing drawn on it and no credits.
    pub fn new(puzzle: Puzzle) -> Self {
        let position = Position::default();
        Self {
            puzzle,
            position,
            id: None,
            title: None,
            author: None,
            source: None,
            stated_rules: Stated::default(),
            other_keys: Vec::new(),
        }
    }
}

/// Whether a reader looks at lines and crosses, and so whether a bad one is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marks {
    Read,
    Skip,
}
