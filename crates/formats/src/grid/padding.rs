//! What a spreadsheet or editor adds round a table, or takes from it.

use super::row::require_room;
use super::{Count, Row, Split, Table, Token};
use crate::error::Parsed;

impl<'a> Table<'a> {
    /// Where blanks have a mark, empty cells round the grid are a spreadsheet's padding.
    pub(super) fn drop_padding(&mut self) {
        let filled = |row: &Row| row.cells.iter().filter(|cell| cell.token != Token::Empty).count();
        let mut counts = self.rows.iter().map(filled).filter(|&count| count > 0);
        let first = counts.next();
        if self.tokens().any(|token| matches!(token, Token::Blank(_)))
            && counts.all(|count| Some(count) == first)
        {
            let pattern = |row: &Row| -> Vec<bool> {
                let used = row
                    .cells
                    .iter()
                    .rposition(|cell| cell.token != Token::Empty)
                    .map_or(0, |last| last + 1);
                row.cells[..used].iter().map(|cell| cell.token == Token::Empty).collect()
            };
            let mut patterns = self.rows.iter().filter(|row| !row.is_empty()).map(pattern);
            let first = patterns.next();
            if patterns.all(|pattern| Some(pattern) == first) {
                self.spacer = self.inner_empty_row().map(|row| row.line);
                self.rows.retain(|row| !row.is_empty());
                self.rows
                    .iter_mut()
                    .for_each(|row| row.cells.retain(|cell| cell.token != Token::Empty));
            }
        }
        // A size says how many of the empty cells at the ends of the rows belong to the board.
        if let Some(cols) = self.size.and_then(|size| size.other(self.rows.len())) {
            for row in &mut self.rows {
                if row.cells.iter().skip(cols).all(|cell| cell.token == Token::Empty) {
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
        let ends_filled =
            |row: &Row| row.cells.last().is_some_and(|cell| cell.token != Token::Empty);
        let full = self.rows.iter().filter(|row| row.cells.len() == cols).count();
        // One odd row is more likely a typing error.
        if (2..rows.saturating_sub(1)).contains(&full)
            && self.rows.iter().all(|row| ends_filled(row) && row.cells.len() <= cols)
            && self.tokens().any(|token| token == Token::Empty)
            && !self.tokens().any(|token| matches!(token, Token::Blank(_)))
        {
            require_room(rows * cols, self.alphabet, self.rows[0].line)?;
            self.rows.iter_mut().for_each(|row| row.pad(cols));
        }
        Ok(())
    }

    /// Where blanks are empty, padding looks like part of the board.
    pub fn require_no_padding(&self) -> Parsed<()> {
        if !matches!(self.split, Split::By(_)) {
            return Ok(());
        }
        let (rows, cols) = self.shape();
        let is_unused =
            |col: usize| self.rows.iter().all(|row| row.cells[col].token == Token::Empty);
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
            outer_row.or(inner_row.filter(|_| !has_outer_col))
        };
        let (place, doubt) = if let Some(row) = doubtful_row {
            (row.line, "this empty row may or may not be part of the board")
        } else if has_outer_col && (rows != cols || (used_cols + 2 <= cols && used_rows == rows)) {
            (top.line, "the empty column at the side may or may not be part of the board")
        } else {
            return Ok(());
        };
        Err(Self::doubt(place, doubt))
    }

    /// A first or last row that counts up to 4 is too short to be surely labels.
    pub fn require_no_column_numbers(&self) -> Parsed<()> {
        let (rows, cols) = self.shape();
        let counts = |row: &&Row| {
            Count::of_columns(row.line, self.split).is_some_and(|count| count.first < count.last)
                && row.cells.iter().all(|cell| cell.token.number().is_some())
        };
        let is_settled = self.size.is_some() || rows == cols || cols < 4 || rows < 3;
        match [&self.rows[0], &self.rows[rows - 1]].into_iter().find(counts) {
            Some(row) if !is_settled => {
                Err(Self::doubt(row.line, "this row may be cells or the numbers of the columns"))
            }
            _ => Ok(()),
        }
    }

    /// The first empty row between two others. It may be a spacer, or part two grids.
    fn inner_empty_row(&self) -> Option<&Row<'a>> {
        let mut from_first_used = self.rows.iter().skip_while(|row| row.is_empty());
        let empty = from_first_used.find(|row| row.is_empty());
        empty.filter(|_| from_first_used.any(|row| !row.is_empty()))
    }
}
