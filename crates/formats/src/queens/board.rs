//! A board as people type it, with or without gaps, a frame, and labels round it.

use takegaki_queens::Square;
use takegaki_queens::complete::Instance;

use super::size::empty_board;
use crate::error::{Fault, Parsed, counted};
use crate::grid::{self, Alphabet, Class, Count, Line, Scan, Size, Table, Token, wrapping};
use crate::lines::Lines;

/// Which of the first lines of a text are a board's.
#[derive(Default)]
pub(super) struct Outline {
    pub length: usize,
    rows: Vec<usize>,
    /// The lines that label the columns.
    labels: Vec<usize>,
}

impl Outline {
    /// The board that starts at the first line. If none does, the number of lines that are no part
    /// of one.
    pub fn find(scan: &mut Scan<impl Lines>) -> Result<Self, usize> {
        let mut outline = Self::default();
        let mut start = 0;
        if scan.line(0).class == Class::Labels {
            outline.labels.push(0);
            start = scan.skip(1, |line| line.class == Class::Empty);
        }
        let line = scan.line(start);
        if line.invalid > 1 && grid::may_be_title_number(scan.text(start)) {
            return Err(start + 1);
        }
        if line.class == Class::Grid
            || wrapping::words_as_rows(scan.text(start)).is_some() && line.class != Class::Words
        {
            return Ok(Self { length: start + 1, rows: vec![start], ..outline });
        }
        if line.is_doubtful() {
            let first = scan.start_among_doubtful(start, false);
            let (Ok(next) | Err(next)) = first;
            let is_framed = matches!(scan.line(next).class, Class::Row | Class::Frame);
            if (start == 0 && first != Ok(0)) || (first.is_err() && !is_framed) {
                return Err(next);
            }
            start = next;
        } else if !matches!(line.class, Class::Row | Class::Frame) {
            return Err(start.max(1));
        }
        let model = scan.model(start, true);
        let model = model.ok_or_else(|| scan.skip(start + 1, |line| line.class == Class::Frame))?;
        let mut width = 0;
        loop {
            let end = scan.rows_like(model, start, usize::MAX).end;
            for index in start..end {
                if scan.line(index).class != Class::Frame {
                    width = width.max(squares_in(scan.text(index), &model));
                    outline.rows.push(index);
                }
            }
            outline.length = end;
            if outline.rows.len() >= width {
                break;
            }
            // Until it is square, a board may be typed with a gap after each row.
            start = scan.skip(end, |line| {
                !line.goes_with(&model)
                    && !matches!(line.class, Class::Words | Class::Labels | Class::Grid)
            });
            if !scan.line(start).goes_with(&model) {
                break;
            }
        }
        if scan.line(outline.length).class == Class::Labels && outline.labels.is_empty() {
            outline.labels.push(outline.length);
        }
        outline.length += usize::from(scan.line(outline.length).class == Class::Labels);
        if outline.rows.is_empty() { Err(outline.length.max(1)) } else { Ok(outline) }
    }
}

/// The width of the board that a row is from, without its labels or a spreadsheet's padding.
fn squares_in(text: &str, model: &Line) -> usize {
    let cells = model.split.cells(wrapping::content(text, Alphabet::Queens));
    let tokens = cells.map(|cell| Alphabet::Queens.token(cell));
    let has_marks = tokens
        .clone()
        .any(|token| matches!(token, Token::Blank(_) | Token::Mark(_) | Token::Empty));
    let is_square = |token: &Token| match token {
        Token::Number(_) => !has_marks,
        Token::Empty => model.blank.is_none(),
        _ => token.is_valid(),
    };
    tokens.filter(is_square).count()
}

pub(super) fn read(text: &str, outline: &Outline, size: Option<usize>) -> Parsed<Instance> {
    let lines: Vec<_> = text.split('\n').map(wrapping::unquoted).collect();
    let rows: Vec<_> = outline.rows.iter().map(|&index| lines[index]).collect();
    // A board is square, which tells empty squares from a spreadsheet's padding.
    let square = Size { sides: [rows.len(); 2], line: 0 };
    let table = Table::new(&rows, Alphabet::Queens, Some(square))?;
    let (n, width) = table.shape();
    if n != width {
        let (rows, columns) = (counted(n, "row"), counted(width, "column"));
        return Err(Fault::at(text, format!("the board is not square: {rows} and {columns}")));
    }
    for &labels in &outline.labels {
        require_chess_order(lines[labels], table.labels)?;
    }

    let mut instance = empty_board(n, size, text)?;
    for (row, squares) in (0..).zip(&table.rows) {
        for (column, square) in (0..).zip(&squares.cells) {
            let added = match square.token {
                Token::QUEEN | Token::Number(1) => instance.add_queen(Square::new(row, column)),
                Token::BLOCKED => instance.block(Square::new(row, column)),
                _ => Ok(()),
            };
            added.expect("the board is square");
        }
    }
    Ok(instance)
}

/// With letters and numbers round it, a square has a name. The answer can keep its name or its
/// place, and both only if `a1` is at the bottom left.
fn require_chess_order(line: &str, ranks: Option<Count>) -> Parsed<()> {
    let labels = wrapping::content(line, Alphabet::Queens);
    let files = Count::of_columns(labels, Line::of(line, Alphabet::Queens).split);
    let cause = match files.filter(|files| files.has_letters) {
        Some(files) if files.first > files.last => "the files run from right to left",
        Some(_) if ranks.is_some_and(|ranks| ranks.first == 1 && !ranks.has_letters) => {
            "the ranks run from the top down"
        }
        _ => return Ok(()),
    };
    let advice = "turn the board, or leave out the letters to have it read as it is typed";
    Err(Fault::ambiguous(line, format!("{cause}, but a1 is at the bottom left"), advice))
}
