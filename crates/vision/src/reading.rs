//! What was seen of one board.

use takegaki_slitherlink::{Clue, Mark};

/// One square board as it appears in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The number of rows of cells.
    pub rows: usize,
    /// The number of columns of cells.
    pub cols: usize,
    /// The `[x, y]` of each dot in pixels from the picture's top left corner, row by row.
    pub dots: Vec<[f32; 2]>,
    /// The cells, row by row.
    pub cells: Vec<CellOdds>,
    /// The edges in the board's order: those across, then those down, each row by row.
    pub edges: Vec<EdgeOdds>,
    /// Why this cannot be the whole board, if so.
    pub flaw: Option<Flaw>,
    /// Whether clear space was seen on all four sides. Without it, as in a tight crop, only the
    /// clues can tell a whole board from a part of one.
    pub clear_margin: bool,
}

/// Why a board cannot be read whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It goes on past the edge of the picture or of a window.
    CutOff,
    /// Something covers a part of it, or it has cells left out.
    Hidden,
}

/// How likely each content of a cell is. The probabilities add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellOdds {
    /// Nothing is written.
    pub blank: f32,
    /// The digits 0 to 4.
    pub digits: [f32; 5],
    /// Something that is no plain clue, such as a letter, a sheep or a 5.
    pub other: f32,
}

impl CellOdds {
    /// The probability of the likeliest content.
    pub(crate) fn likeliest(&self) -> f32 {
        self.digits.into_iter().fold(self.blank.max(self.other), f32::max)
    }

    pub(crate) fn is_sure_digit(&self) -> bool {
        self.digits.iter().any(|&odds| odds > 0.9)
    }

    /// Each plain clue with its probability, the likeliest first.
    pub fn clues(&self) -> Vec<(Clue, f32)> {
        let digits = (0..).map(Clue::Count).zip(self.digits);
        let mut clues: Vec<_> = [(Clue::Blank, self.blank)].into_iter().chain(digits).collect();
        clues.sort_by(|a, b| b.1.total_cmp(&a.1));
        clues
    }
}

/// How likely each mark on an edge is. The probabilities add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EdgeOdds {
    /// No mark, or only the board's own grid line.
    pub open: f32,
    /// A line.
    pub line: f32,
    /// A cross.
    pub cross: f32,
}

impl EdgeOdds {
    /// An edge that may as well be a line as open.
    pub(crate) const DOUBTFUL: Self = Self { open: 0.5, line: 0.5, cross: 0.0 };

    /// The likeliest mark, and its probability.
    pub fn best(&self) -> (Option<Mark>, f32) {
        let marks = [(Some(Mark::Line), self.line), (Some(Mark::Cross), self.cross)];
        marks.into_iter().fold((None, self.open), |a, b| if b.1 > a.1 { b } else { a })
    }
}
