//! A typed grid of blanks, marks and digits: a picture, or a pattern of clues.

use takegaki_slitherlink::{Board, BoardError, Point};

use crate::ReadError;
use crate::error::{Fault, Parsed, quote};
use crate::grid::{
    Alphabet, Class, Line, Numbers, Scan, Size, Table, Token, require_shape, wrapping,
};

const MAX_BYTES: usize = 10_000_000;
const MAX_SIDE: usize = 10_000;

/// What a [`Stencil`] has in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StencilCell {
    /// Outside a picture, or without a clue.
    Blank,
    /// Inside a picture, or with a clue of any value.
    Marked,
    /// A pattern keeps it as a clue. In a picture it is a mark.
    Digit(u8),
    /// An `S`. A pattern keeps it as a sheep. In a picture it is a mark.
    Sheep,
    /// A `W`, likewise.
    Wolf,
}

/// The grid of a picture or a pattern, which can be stretched over any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stencil {
    cells: Vec<StencilCell>,
    cols: usize,
}

impl Stencil {
    /// Reads a text that holds one grid.
    ///
    /// # Errors
    /// If there is no grid, or a line could be a row and is not a good one.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let is_small = text.len() <= MAX_BYTES
            && ['\n', '\r'].iter().all(|&end| text.matches(end).count() <= MAX_SIDE)
            && text.split(['\n', '\r']).all(|line| line.chars().count() <= MAX_SIDE);
        if !is_small {
            let megabytes = MAX_BYTES / 1_000_000;
            let cause = format!(
                "a grid may take up to {megabytes} MB, and {MAX_SIDE} lines of {MAX_SIDE} characters"
            );
            return Err(Fault::at(text, cause).locate(text, 1, 1));
        }
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<_> = text.split('\n').map(wrapping::unquoted).collect();
        table(&lines).and_then(|table| Self::of(&table)).map_err(|fault| fault.locate(&text, 1, 1))
    }

    fn of(table: &Table) -> Parsed<Self> {
        let has_blanks =
            table.tokens().any(|token| matches!(token, Token::Blank(_) | Token::Empty));
        let mark = |token| match token {
            Token::SHEEP | Token::WOLF => None,
            Token::Mark(mark) if mark != '?' => Some(mark),
            _ => None,
        };
        if let Some(other) = table.find_second_kind(mark).filter(|_| !has_blanks) {
            let cause = format!("{} may be a mark or a blank", quote(other));
            return Err(Fault::ambiguous(other, cause, "write '.' for a blank"));
        }
        let is_mask =
            table.tokens().all(|token| matches!(token, Token::Number(0 | 1) | Token::Empty));
        let cell = |token| match token {
            Token::Number(1) if is_mask => StencilCell::Marked,
            Token::Number(digit) if !is_mask => StencilCell::Digit(digit as u8),
            Token::SHEEP => StencilCell::Sheep,
            Token::WOLF => StencilCell::Wolf,
            Token::Mark(_) => StencilCell::Marked,
            _ => StencilCell::Blank,
        };
        Ok(Self { cells: table.tokens().map(cell).collect(), cols: table.shape().1 })
    }

    /// The square board with a cell for each of the grid's.
    ///
    /// # Errors
    /// If the grid is larger than a board may be.
    pub fn board(&self) -> Result<Board, BoardError> {
        Board::square(self.cells.len() / self.cols, self.cols)
    }

    /// For each face, whether it is inside the picture. Where a picture has no other blanks, its 0s
    /// are the blanks.
    pub fn spread_over(&self, board: &Board) -> Vec<bool> {
        let has_blanks = self.cells.contains(&StencilCell::Blank);
        let blank = if has_blanks { StencilCell::Blank } else { StencilCell::Digit(0) };
        let is_inside = |cell| cell != blank && cell != StencilCell::Blank;
        self.cells_over(board).into_iter().map(is_inside).collect()
    }

    /// For each face, the cell under its centre when the grid is stretched over the board.
    pub fn cells_over(&self, board: &Board) -> Vec<StencilCell> {
        let [near, far] = board.bounds();
        // A grid's margin of holes counts too.
        let ((left, width), (top, height)) = match board.grid() {
            Some(grid) => ((0.0, grid.cols() as f64), (0.0, grid.rows() as f64)),
            None => ((near.x, far.x - near.x), (near.y, far.y - near.y)),
        };
        let rows = self.cells.len() / self.cols;
        let cell_at = |centre: Point| {
            let row = ((centre.y - top) / height * rows as f64) as usize;
            let col = ((centre.x - left) / width * self.cols as f64) as usize;
            self.cells[row.min(rows - 1) * self.cols + col.min(self.cols - 1)]
        };
        board.faces().map(|face| cell_at(board.incircle(face).centre)).collect()
    }
}

/// The one grid of a text: all from its first row to its last.
fn table<'a>(lines: &[&'a str]) -> Parsed<Table<'a>> {
    let mut source = lines;
    let mut scan = Scan::new(&mut source, Alphabet::Stencil, |_| false);
    let (size, start) = size_and_start(&mut scan);
    let Some(model) =
        scan.model(start, true).or(Some(scan.line(start)).filter(|it| it.class == Class::Grid))
    else {
        return Err(Fault::at(
            lines[0],
            "there is no grid in it; type a line for each row, such as .##.",
        ));
    };
    let summaries: Vec<_> = (0..lines.len()).map(|index| scan.line(index)).collect();
    let is_row = |line: &Line| match line.class {
        Class::Frame => false,
        class => class == Class::Grid || line.goes_with(&model),
    };
    let end = summaries.iter().rposition(is_row).map_or(start, |last| last + 1);
    let body = || lines[start..end].iter().copied().zip(&summaries[start..end]);
    if let Some((words, _)) = body().find(|(_, line)| line.class == Class::Words && !is_row(line)) {
        return Err(Fault::at(words, format!("expected a row, found {}", quote(words))));
    }
    // Where spaces are the blanks, an empty line is a row of them.
    let has_spaces =
        body().all(|(text, line)| !is_row(line) || line.is_bare && !text.contains('0'));
    let is_blank = |line: &Line| has_spaces && matches!(line.class, Class::Empty | Class::Spaces);
    let rows: Vec<_> =
        body().filter(|(_, line)| is_row(line) || is_blank(line)).map(|it| it.0).collect();
    if rows.is_empty() {
        return Err(Fault::at(lines[0], "there is no grid in it"));
    }
    let table = Table::new(&rows, Alphabet::Stencil, size)?;
    table.require_no_column_numbers()?;
    let beside = start.saturating_sub(1)..lines.len().min(end + 1);
    let ambiguous = beside.into_iter().find(|&index| summaries[index].is_ambiguous);
    let has_title = start > 0 && summaries[start - 1].class == Class::Words;
    let underline =
        (has_title && matches!(summaries[start].class, Class::Rule(_))).then_some(start);
    let doubt =
        ambiguous.or(underline).map(|at| (lines[at], "this may be a row or part of a title"));
    require_shape(table.shape(), lines, size, doubt)?;
    match table.shape() {
        (_, 0) => Err(Fault::at(lines[start], "there is no grid in it")),
        _ => Ok(table),
    }
}

/// The size line, if the text has one, and where the rows start. `3x2` could also be a row, so
/// beside rows like it, it has to fit.
fn size_and_start(scan: &mut Scan<&[&str]>) -> (Option<Size>, usize) {
    let mut first = scan.next_start(0, true);
    while matches!(scan.line(first).numbers, Numbers::One(_))
        && scan.line(first).class != Class::Row
    {
        first = scan.next_start(first + 1, true);
    }
    let line = scan.line(first);
    let Numbers::Two(a, b) = line.numbers else { return (None, first) };
    let (size, start) = (Size { sides: [a, b], line: first }, scan.next_start(first + 1, true));
    let run = scan.model(start, true).map(|model| scan.rows_like(model, start, usize::MAX));
    let is_row = line.class == Class::Row
        && run.is_none_or(|run| run.model.is_alike(&line) && !size.allows(run.rows, line.cells));
    if is_row { (None, first) } else { (Some(size), start) }
}
