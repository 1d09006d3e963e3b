//! A row that is cut into cells.

use super::{Alphabet, Token};
use crate::error::{Fault, Parsed};

#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub line: &'a str,
    pub cells: Vec<Cell>,
}

/// A large board has millions, so a cell keeps only where its text is.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub token: Token,
    pub(super) start: u32,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: &'a str, texts: impl Iterator<Item = &'a str>, of: Alphabet) -> Self {
        let mut start = 0;
        let cell = |text: &str| {
            // The dots of an ellipsis are no part of the line.
            let place = text.as_ptr().addr().wrapping_sub(line.as_ptr().addr());
            start = if place <= line.len() { place } else { start };
            Cell { token: of.token(text), start: start as u32 }
        };
        let mut cells = Vec::with_capacity(line.len().min(256));
        cells.extend(texts.map(cell));
        Self { line, cells }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.token == Token::Empty)
    }

    /// The line from a cell on.
    pub fn place(&self, cell: Cell) -> &'a str {
        &self.line[cell.start as usize..]
    }

    pub(super) fn pad(&mut self, cols: usize) {
        self.cells.resize(cols, Cell { token: Token::Empty, start: self.line.len() as u32 });
    }
}

/// Check this before the cells are allocated.
pub(super) fn require_room(cells: usize, alphabet: Alphabet, place: &str) -> Parsed<()> {
    match alphabet.most_cells() {
        most if cells <= most => Ok(()),
        _ if alphabet == Alphabet::Clues => crate::square::area(1, cells, place).map(drop),
        most => Err(Fault::at(place, format!("a grid may have up to {most} cells"))),
    }
}
