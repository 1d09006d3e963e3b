//! Reads rows of cells, whatever separates them and marks a blank.

use takegaki_slitherlink::{Board, Clue, Puzzle};

use super::cell::{Split, Token};
use super::line::is_bare;
use super::size::Size;
use super::spaces;
use crate::error::{Fault, Parsed, counted, quote};
use crate::square::{self, Cell};

pub(super) struct Row<'a> {
    pub line: &'a str,
    pub cells: Vec<(&'a str, Token)>,
}

impl Row<'_> {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.1 == Token::Empty)
    }
}

/// Rows with the same number of cells.
pub(super) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub size: Option<Size>,
    /// The first empty row that was dropped from between two others.
    pub spacer: Option<&'a str>,
}

impl<'a> Table<'a> {
    /// Cuts one or more lines into cells.
    pub fn new(lines: &[&'a str], size: Option<Size>) -> Parsed<Self> {
        if lines.iter().all(|line| is_bare(line))
            && let Some(rows) = spaces::cut(lines, size)?
        {
            return Ok(Self { rows, size, spacer: None });
        }
        let split = common_split(lines);
        // A cell takes many times the room of its text, so a very large table is counted first.
        if lines.iter().map(|line| line.len() + 1).sum::<usize>() > Board::MAX_FACES {
            square::area(1, lines.iter().map(|line| split.cells(line).count()).sum(), lines[0])?;
        }
        let cut = |&line: &&'a str| Row {
            line,
            cells: split.cells(line).map(|cell| (cell, Token::of(cell))).collect(),
        };
        let mut table = Self { rows: lines.iter().map(cut).collect(), size, spacer: None };
        table.expand_runs()?;
        if split != Split::Packed {
            table.drop_numbering()?;
        }
        if let Split::By(_) = split {
            table.drop_padding();
            table.restore_trimmed_cells()?;
        }
        table.require_cells()?;
        table.require_rectangle()?;
        if let Split::By(_) = split {
            table.require_no_padding()?;
        }
        Ok(table)
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].cells.len())
    }

    pub fn cells(&self) -> impl Iterator<Item = (&'a str, Token)> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// Reads `a` to `z` as 1 to 26 blanks, as Loopy does, if that gives each row the stated width.
    fn expand_runs(&mut self) -> Parsed<()> {
        let Some(cols) = self.size.and_then(|size| size.other(self.rows.len())) else {
            return Ok(());
        };
        let span = |text: &str| match text.as_bytes() {
            &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
            _ => None,
        };
        let width =
            |row: &Row| row.cells.iter().map(|cell| span(cell.0).unwrap_or(1)).sum::<usize>();
        let is_short = self.rows.iter().any(|row| row.cells.len() < cols);
        if is_short && self.rows.iter().all(|row| width(row) == cols) {
            square::area(self.rows.len(), cols, self.rows[0].line)?;
            for row in &mut self.rows {
                let expand = |&(text, token): &(&'a str, Token)| match span(text) {
                    Some(blanks) => std::iter::repeat_n((text, Token::Blank('.')), blanks),
                    None => std::iter::repeat_n((text, token), 1),
                };
                row.cells = row.cells.iter().flat_map(expand).collect();
            }
        }
        Ok(())
    }

    fn require_cells(&self) -> Parsed<()> {
        if let Some((text, _)) = self.cells().find(|cell| cell.1 == Token::Foreign) {
            let cause = format!("expected a digit or a blank such as '.', found {}", quote(text));
            return Err(Fault::at(text, cause));
        }
        // Among dots, an `x` or a line of dashes is likely to mean something else.
        let mut marks = self.cells().filter_map(|(text, token)| match token {
            Token::Blank(mark) if mark != '?' => Some((text, mark.to_ascii_lowercase())),
            _ => None,
        });
        let first = marks.next().unwrap_or_default();
        if let Some((text, _)) = marks.find(|&(_, mark)| mark != first.1) {
            let (first, other) = (quote(first.0), quote(text));
            let cause =
                format!("blanks are marked {first} above, so what {other} means is unclear");
            return Err(Fault::at(text, cause));
        }
        Ok(())
    }

    fn require_rectangle(&self) -> Parsed<()> {
        let mut widths: Vec<_> = self.rows.iter().map(|row| row.cells.len()).collect();
        if widths.iter().all(|&width| width == widths[0]) {
            return Ok(());
        }
        let middle = (widths.len() - 1) / 2;
        let usual =
            if widths.len() == 2 { widths[0] } else { *widths.select_nth_unstable(middle).1 };
        self.rows.iter().find(|row| row.cells.len() != usual).map_or(Ok(()), |row| {
            let found = counted(row.cells.len(), "cell");
            Err(Fault::at(row.line, format!("this row has {found}, but others have {usual}")))
        })
    }

    /// Makes the puzzle. `unknown` is what a `?` stands for.
    pub fn puzzle(&self, unknown: Clue) -> Parsed<Puzzle> {
        let cell = |(text, token)| match token {
            Token::Number(number) => square::count(number, text).map(Some),
            Token::Blank('?') => Ok(Some(unknown)),
            Token::Hole => Ok(None),
            _ => Ok(Some(Clue::Blank)),
        };
        let cells: Vec<Cell> = self.cells().map(cell).collect::<Parsed<_>>()?;
        let (rows, cols) = self.shape();
        square::puzzle(rows, cols, cells, self.rows[0].line)
    }
}

/// How most rows are split, so that the odd one out gets the blame.
fn common_split(lines: &[&str]) -> Split {
    let (mut leader, mut lead) = (Split::Packed, 0usize);
    for split in lines.iter().map(|line| Split::of(line)) {
        if lead == 0 {
            leader = split;
        }
        lead = if split == leader { lead + 1 } else { lead - 1 };
    }
    leader
}
