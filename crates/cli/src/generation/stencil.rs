//! A text grid of blanks, marks and digits: a picture, or a pattern of clues.

use anyhow::{bail, ensure};
use takegaki_slitherlink::{Board, Point};

const MAX_BYTES: usize = 10_000_000;
const MAX_SIDE: usize = 10_000;
const MARKS: &str = "#xX*oO@?+█■";
const BLANKS: &str = ".-_·□";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Blank,
    Marked,
    /// A pattern keeps it as a clue. In a picture it is a mark.
    Digit(u8),
}

#[derive(Debug, PartialEq)]
pub struct Stencil {
    /// A row may stop short of the width.
    rows: Vec<Vec<Cell>>,
    width: usize,
}

impl Stencil {
    pub fn read(text: &str) -> anyhow::Result<Self> {
        let mut lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
        ensure!(
            text.len() <= MAX_BYTES
                && ['\n', '\r'].iter().all(|&end| text.matches(end).count() <= MAX_SIDE)
                && lines.all(|line| line.chars().count() <= MAX_SIDE),
            "a grid may take up to {} MB, and {MAX_SIDE} lines of {MAX_SIDE} characters",
            MAX_BYTES / 1_000_000
        );
        let text = text.replace("\r\n", "\n");
        let mut lines: Vec<_> = (1..).zip(text.split(['\n', '\r'])).collect();
        while lines.pop_if(|(_, line)| line.trim().is_empty()).is_some() {}
        // A title has letters that mark no cell, or is a size.
        let is_size = |line: &str| {
            let is_side = |side: &str| side.trim().parse::<u32>().is_ok_and(|side| side > 1);
            line.split_once(['x', 'X'])
                .is_some_and(|(width, height)| is_side(width) && is_side(height))
        };
        let is_above = |line: &str| {
            line.trim().is_empty()
                || is_size(line)
                || line.chars().any(|c| c.is_alphabetic() && !MARKS.contains(c))
        };
        let Some(start) = lines.iter().position(|(_, line)| !is_above(line)) else {
            bail!("there is no grid in it; type a line for each row, such as .##.");
        };
        let mut lines = lines.split_off(start);
        let has = |set: &str| lines.iter().any(|(_, line)| line.contains(|c| set.contains(c)));
        let separator = [",", ";", "\t"].into_iter().find(|separator| has(separator));
        // In a grid of only 0s and 1s, they stand for blanks and marks.
        let is_mask = !has(BLANKS) && !has(MARKS) && !has("23456789");
        let writes_blanks = has(BLANKS) || is_mask && has("0");
        let spaces_are_cells = separator.is_none() && !writes_blanks;
        let is_spaced = |line: &str| line.chars().skip(1).step_by(2).all(|c| c == ' ');
        ensure!(
            !(spaces_are_cells && has(" ") && lines.iter().all(|(_, line)| is_spaced(line))),
            "the spaces may be blanks or gaps between cells; write each blank as '.', or leave out the gaps"
        );
        if writes_blanks {
            // Empty rows and columns are then a spreadsheet's padding.
            lines
                .iter_mut()
                .for_each(|(_, line)| *line = line.trim_end_matches([',', ';', '\t', ' ']));
        }
        if !spaces_are_cells {
            lines.retain(|(_, line)| !line.trim().is_empty());
        }
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for (number, line) in lines {
            let cells: Vec<_> = match separator {
                Some(separator) => {
                    line.split(separator).map(|it| it.trim().trim_matches('"')).collect()
                }
                None => line.matches(|c: char| spaces_are_cells || !c.is_whitespace()).collect(),
            };
            let read_cell = |(column, cell): (usize, &str)| match cell.trim().parse() {
                _ if cell.trim().is_empty() => Ok(Cell::Blank),
                Ok('0') if is_mask => Ok(Cell::Blank),
                Ok('1') if is_mask => Ok(Cell::Marked),
                Ok(c @ '0'..='9') => Ok(Cell::Digit(c as u8 - b'0')),
                Ok(c) if BLANKS.contains(c) => Ok(Cell::Blank),
                Ok(c) if MARKS.contains(c) => Ok(Cell::Marked),
                _ => {
                    let cell: String = cell.chars().take(20).collect();
                    bail!("line {number}, cell {column}: expected '#' or '.', found {cell:?}")
                }
            };
            let row: Vec<_> = (1..).zip(cells).map(read_cell).collect::<Result<_, _>>()?;
            let width = rows.first().map_or(row.len(), Vec::len);
            ensure!(
                spaces_are_cells || row.len() == width,
                "line {number} has {} cells, but the first row has {width}",
                row.len()
            );
            rows.push(row);
        }
        Ok(Self { width: rows.iter().map(Vec::len).max().unwrap_or(0), rows })
    }

    /// The square board with a cell for each of the grid's.
    pub fn board(&self) -> anyhow::Result<Board> {
        Ok(Board::square(self.rows.len(), self.width)?)
    }

    /// For each face, whether its centre is on a mark or a digit.
    pub fn spread_over(&self, board: &Board) -> Vec<bool> {
        self.cells_over(board).into_iter().map(|cell| cell != Cell::Blank).collect()
    }

    /// For each face, the cell under its centre when the grid is stretched over the board.
    pub fn cells_over(&self, board: &Board) -> Vec<Cell> {
        let [near, far] = board.bounds();
        // A grid's margin of holes counts too.
        let ((left, width), (top, height)) = match board.grid() {
            Some(grid) => ((0.0, grid.cols() as f64), (0.0, grid.rows() as f64)),
            None => ((near.x, far.x - near.x), (near.y, far.y - near.y)),
        };
        let cell_at = |centre: Point| {
            let row = ((centre.y - top) / height * self.rows.len() as f64) as usize;
            let col = ((centre.x - left) / width * self.width as f64) as usize;
            self.rows.get(row).and_then(|row| row.get(col)).copied().unwrap_or(Cell::Blank)
        };
        board.faces().map(|face| cell_at(board.incircle(face).centre)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Cell, Stencil};

    #[test]
    fn a_grid_reads_the_same_however_it_is_typed() {
        let expected = [false, true, true, true, true, false];
        for text in [
            ".##\n##.\n",
            "My cat\r\n\r\n.##\r\n\r\n##.\r\n\r\n",
            " ##\n##",
            "3x2\n.##\n##.",
            ". x X\nX x .",
            "  -██\r  ██-",
            "Cat,,,\n,,,\n.,#,#,\n#,#,.,\n,,,\n",
            "011\n110",
            "0 1 1\n1 1 0",
            ".03\n21.",
            ",x,x\nx,x,",
            "\t#\t#\n#\t#\t",
            "\"\";\"#\";\"#\"\n\"#\";\"#\";\"\"",
        ] {
            let stencil = Stencil::read(text).expect(text);
            assert_eq!(stencil.spread_over(&stencil.board().unwrap()), expected, "{text:?}");
            assert_eq!(stencil.width, 3, "{text:?}");
        }
    }

    #[test]
    fn digits_are_kept_except_in_a_grid_of_zeros_and_ones() {
        use Cell::{Blank, Digit, Marked};
        for (text, expected) in [
            ("20\n#.", [Digit(2), Digit(0), Marked, Blank]),
            ("10\n?#", [Digit(1), Digit(0), Marked, Marked]),
            ("10\n.1", [Digit(1), Digit(0), Blank, Digit(1)]),
            ("10\n01", [Marked, Blank, Blank, Marked]),
        ] {
            let stencil = Stencil::read(text).expect(text);
            assert_eq!(stencil.cells_over(&stencil.board().unwrap()), expected, "{text:?}");
        }
    }

    #[test]
    fn a_bad_grid_is_refused_with_its_place() {
        let message = |text| Stencil::read(text).unwrap_err().to_string();
        assert_eq!(message(".#\n.k"), r#"line 2, cell 2: expected '#' or '.', found "k""#);
        assert_eq!(message(".#\n.##"), "line 2 has 3 cells, but the first row has 2");
        assert!(message("# # #\n#   #").starts_with("the spaces may be"));
        assert!(message("\n\n").starts_with("there is no grid"));
    }
}
