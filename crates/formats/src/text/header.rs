//! Tells a size line from a first row, which `3 3`, `22` and `3x3` can all be.

use std::ops::Range;

use crate::grid::{Class, Line, Numbers, Run, Scan, Size, Split};
use crate::lines::Lines;

/// A size line, with the rows that follow it.
pub(super) struct Header {
    pub size: Size,
    pub run: Run,
    /// The number of rows that it calls for, if the rows have one of its sides.
    pub rows: Option<usize>,
    /// It could just as well be the first row.
    pub is_doubtful: bool,
}

impl<L: Lines> Scan<'_, L> {
    /// The size line at `start`, if there is one: of its readings, the one that best fits the rows.
    pub(super) fn header(&mut self, start: usize) -> Option<Header> {
        let readings = match (self.line(start).numbers, self.line(start + 1).numbers) {
            (Numbers::None, _) => return None,
            (Numbers::Two(a, b), _) => [Some(([a, b], 1)), None],
            (Numbers::One(a), Numbers::None) => [Some(([a, a], 1)), None],
            (Numbers::One(a), Numbers::One(b)) => [Some(([a, b], 2)), Some(([a, a], 1))],
            // The first number counts the puzzles, or is this one's.
            (Numbers::One(n), Numbers::Two(a, b)) => [Some(([a, b], 2)), Some(([n, n], 1))],
        };
        let readings = readings.into_iter().flatten();
        let headers = readings.filter_map(|(sides, lines)| self.fit(sides, start..start + lines));
        headers.min_by_key(|header| (header.rows != Some(header.run.rows), header.rows.is_none()))
    }

    /// Tries `lines` as the header that gives these sides.
    fn fit(&mut self, sides: [usize; 2], lines: Range<usize>) -> Option<Header> {
        let size = Size { sides, line: lines.end - 1 };
        let start = self.next_start(lines.end, true);
        let mut run = self.run(start, sides[0].max(sides[1]) + 1)?;
        // The next puzzle's size line may follow at once, and says nothing about these rows.
        if let Some(rows) =
            size.other(run.model.cells).filter(|&rows| rows < run.rows && !run.is_drawing)
        {
            run.is_uneven = self.rows_like(run.model, start, rows).is_uneven;
        }
        let rows = match (size.other(run.rows), run.gappy_length()) {
            (Some(cols), Some(length)) if length <= 2 * cols + 1 => Some(run.rows),
            _ => size.other(run.model.cells),
        };
        let header = Header { size, run, rows, is_doubtful: false };
        if start == lines.end && lines.clone().all(|index| could_be_row(self.line(index), &run)) {
            return self.settle(header, lines.len());
        }
        // A line that can only be a size is one even if the rows disagree, so that we can say so.
        let last = self.line(size.line);
        let is_stated = last.class == Class::Words
            || matches!(last.numbers, Numbers::Two(..))
            || (lines.len() == 2 && sides.iter().all(|&side| side < 100));
        (rows.is_some() || (is_stated && !last.is_alike(&run.model))).then_some(header)
    }

    /// Judges a header of so many lines that look like rows: it has to fit exactly.
    fn settle(&mut self, header: Header, lines: usize) -> Option<Header> {
        let (Header { size, run, .. }, rows) = (&header, header.rows?);
        let end = self.rows_like(run.model, run.start, rows).end;
        if self.edge_tables(end, rows, run.model.cells).is_some() {
            return Some(header);
        }
        let is_aligned = self.line(size.line).has_spare_spaces;
        if run.rows != rows
            || run.gappy_length().is_some_and(|cols| is_aligned || cols == lines + rows)
        {
            return None;
        }
        // `2 2` above two rows of two is usual. A single row, or a wider line, leaves a doubt.
        let is_listed = run.model.split != Split::Packed && run.gappy_length().is_none();
        let is_usual = lines == 1 && size.sides == [rows, 2] && rows > 1 && is_listed;
        Some(Header { is_doubtful: !is_usual, ..header })
    }
}

fn could_be_row(line: Line, run: &Run) -> bool {
    let model = &run.model;
    let has_same_blank = line.blank.is_none() || model.blank.is_none() || line.blank == model.blank;
    let is_alike = line.is_alike(model) && line.invalid == 0 && has_same_blank;
    // `10 10` is a size unless it is just as long as the rows. `7 7` always is.
    let is_round = line.numbers.any(|number| matches!(number, 10 | 20 | 30 | 40));
    let is_gappy = run.gappy_length().is_some_and(|length| !is_round || length == line.length)
        && line.is_bare
        && !line.numbers.any(|number| number % 10 > 4);
    line.class == Class::Row && (is_alike || is_gappy)
}
