//! What a spreadsheet or editor adds round a table, or takes from it.

use super::ADD_SIZE;
use super::cell::Token;
use super::table::{Row, Table};
use crate::error::{Fault, Parsed};
use crate::square;

/// A count that gets this far is no row or column of clues.
const NO_CLUE: usize = 5;

/// The last number of three or more cells that count up from 0 or 1.
fn counts_up_to(cells: impl Iterator<Item = Token> + Clone) -> Option<usize> {
    let counts_from = |&first: &usize| {
        cells.clone().zip(first..).all(|(token, number)| token == Token::Number(number))
    };
    let (first, count) = ([0, 1].into_iter().find(counts_from)?, cells.clone().count());
    (count > 2).then(|| first + count - 1)
}

impl<'a> Table<'a> {
    /// Drops the numbers of the rows and of the columns.
    pub(super) fn drop_numbering(&mut self) -> Parsed<()> {
        let first_cell = |row: &Row| row.cells.first().map_or(Token::Empty, |cell| cell.1);
        let top = self.rows[0].cells.iter().map(|cell| cell.1);
        let has_corner = first_cell(&self.rows[0]) == Token::Empty;
        let across = counts_up_to(top.skip(usize::from(has_corner)));
        let below = counts_up_to(self.rows[1..].iter().map(first_cell));
        let (has_top, has_side) = match (across, counts_up_to(self.rows.iter().map(first_cell))) {
            (Some(across), None) if below.is_some_and(|down| across.max(down) >= NO_CLUE - 1) => {
                (true, true)
            }
            (Some(NO_CLUE..), _) if self.rows.len() > 1 => (true, false),
            (_, Some(NO_CLUE..)) => (false, true),
            (_, Some(4)) if self.size.is_none() => {
                let doubt = "this column may be clues or the numbers of the rows";
                return Err(Self::doubt(self.rows[0].line, doubt));
            }
            _ => return Ok(()),
        };
        let body = usize::from(has_top)..;
        if self.rows[body.clone()].iter().all(|row| row.cells.len() > 1) {
            self.rows.drain(..body.start);
            self.rows.iter_mut().for_each(|row| _ = row.cells.drain(..usize::from(has_side)));
        }
        Ok(())
    }

    /// Where blanks have a mark, empty cells round the grid are a spreadsheet's padding.
    pub(super) fn drop_padding(&mut self) {
        let filled = |row: &Row| row.cells.iter().filter(|cell| cell.1 != Token::Empty).count();
        let mut counts = self.rows.iter().map(filled).filter(|&count| count > 0);
        let first = counts.next();
        if self.cells().any(|cell| matches!(cell.1, Token::Blank(_)))
            && counts.all(|count| Some(count) == first)
        {
            let pattern = |row: &Row| -> Vec<bool> {
                let used = row
                    .cells
                    .iter()
                    .rposition(|cell| cell.1 != Token::Empty)
                    .map_or(0, |last| last + 1);
                row.cells[..used].iter().map(|cell| cell.1 == Token::Empty).collect()
            };
            let mut patterns = self.rows.iter().filter(|row| !row.is_empty()).map(pattern);
            let first = patterns.next();
            if patterns.all(|pattern| Some(pattern) == first) {
                self.spacer = self.inner_empty_row().map(|row| row.line);
                self.rows.retain(|row| !row.is_empty());
                self.rows
                    .iter_mut()
                    .for_each(|row| row.cells.retain(|cell| cell.1 != Token::Empty));
            }
        }
        // A size says how many of the empty cells at the ends of the rows belong to the board.
        if let Some(cols) = self.size.and_then(|size| size.other(self.rows.len())) {
            for row in &mut self.rows {
                if row.cells.iter().skip(cols).all(|cell| cell.1 == Token::Empty) {
                    row.cells.truncate(cols);
                }
            }
        }
    }

    /// Puts back the empty cells that were trimmed from the ends of the rows.
    pub(super) fn restore_trimmed_cells(&mut self) -> Parsed<()> {
        let rows = self.rows.len();
        let Some(cols) = self.size.map_or(Some(rows), |size| size.other(rows)) else {
            return Ok(());
        };
        let ends_filled = |row: &Row| row.cells.last().is_some_and(|cell| cell.1 != Token::Empty);
        let full = self.rows.iter().filter(|row| row.cells.len() == cols).count();
        // One odd row is more likely a typing error.
        if (2..rows.saturating_sub(1)).contains(&full)
            && self.rows.iter().all(|row| ends_filled(row) && row.cells.len() <= cols)
            && self.cells().any(|cell| cell.1 == Token::Empty)
            && !self.cells().any(|cell| matches!(cell.1, Token::Blank(_)))
        {
            square::area(rows, cols, self.rows[0].line)?;
            for row in &mut self.rows {
                row.cells.resize(cols, (&row.line[row.line.len()..], Token::Empty));
            }
        }
        Ok(())
    }

    /// Where blanks are empty, padding looks like part of the board.
    pub(super) fn require_no_padding(&self) -> Parsed<()> {
        let (rows, cols) = self.shape();
        let is_unused = |col: usize| self.rows.iter().all(|row| row.cells[col].1 == Token::Empty);
        let used_rows = self.rows.iter().filter(|row| !row.is_empty()).count();
        let inner_row = self.inner_empty_row();
        if self.size.is_some() || (used_rows < 3 && (rows == cols || inner_row.is_none())) {
            return Ok(());
        }
        let used_cols = (0..cols).filter(|&col| !is_unused(col)).count();
        let outer_row =
            [&self.rows[0], &self.rows[rows - 1]].into_iter().find(|row| row.is_empty());
        let has_outer_col = is_unused(0) || is_unused(cols - 1);
        let top = &self.rows[0];

        let doubtful_row = if rows == cols {
            // A square is taken as it is, unless a smaller one fills a corner of it.
            let is_in_corner = used_rows == used_cols && is_unused(0) != is_unused(cols - 1);
            // Nor do puzzles have two empty rows and no empty column.
            let is_stretched = used_rows + 2 <= rows && used_cols == cols;
            outer_row.filter(|_| is_stretched || (is_in_corner && used_rows > 3))
        } else {
            outer_row.or(inner_row)
        };
        let is_numbered = cols > 3 && counts_up_to(top.cells.iter().map(|cell| cell.1)).is_some();
        let (place, doubt) = if let Some(row) = doubtful_row {
            (row.line, "this empty row may or may not be part of the board")
        } else if rows != cols && is_numbered {
            (top.line, "this row may be clues or the numbers of the columns")
        } else if has_outer_col && (rows != cols || (used_cols + 2 <= cols && used_rows == rows)) {
            (top.line, "the empty column at the side may or may not be part of the board")
        } else {
            return Ok(());
        };
        Err(Self::doubt(place, doubt))
    }

    /// The first empty row between two others. It may be a spacer, or part two grids.
    fn inner_empty_row(&self) -> Option<&Row<'a>> {
        let mut from_first_used = self.rows.iter().skip_while(|row| row.is_empty());
        let empty = from_first_used.find(|row| row.is_empty());
        empty.filter(|_| from_first_used.any(|row| !row.is_empty()))
    }

    /// The refusal of a row or column that may be no part of the board.
    pub(super) fn doubt(place: &str, doubt: &str) -> Fault {
        Fault::at(place, format!("{doubt}: remove it, or {ADD_SIZE}"))
    }
}
