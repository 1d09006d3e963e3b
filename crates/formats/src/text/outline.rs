//! Finds which lines make up the first typed puzzle, and what part each plays.

use std::ops::Range;

use super::header::Header;
use super::readings::IsUnique;
use super::{drawing, task};
use crate::grid::{ADD_SIZE, Alphabet, Class, Line, Numbers, Run, Scan, Size, may_be_title_number};
use crate::lines::Lines;

/// A longer line that stands alone is no note.
const LONGEST_NOTE: usize = 12;
/// Below a real puzzle, a narrower grid is more likely a corner of it that a note is about.
const LEAST_SIDE: usize = 3;

/// The parts of a typed puzzle, as line numbers from its start. Its heading precedes the grid.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub length: usize,
    /// The rows that stand together at its top, and the cells in one of them.
    pub shape: [usize; 2],
    pub grid: Range<usize>,
    pub(super) size: Option<Size>,
    pub(super) form: Form,
    /// The lines within `grid` that are no rows.
    pub(super) gaps: Vec<Range<usize>>,
    /// Where the tables of edges across and edges down start.
    pub(super) edges: Option<[usize; 2]>,
    pub(super) doubt: Option<Doubt>,
    /// A line in or beside the grid that may be a row or words.
    pub(super) ambiguous: Option<usize>,
    pub(super) is_unique: IsUnique,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Table,
    Drawing,
    /// A list of rows on one line.
    List,
    Task,
}

pub(crate) enum Found {
    Puzzle(Outline),
    /// No grid starts in the next `length` lines. `words` is the first that is more than a comment.
    Nothing {
        length: usize,
        words: Option<usize>,
    },
}

/// A line with two readings, and how to say which is meant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Doubt {
    pub line: usize,
    pub readings: &'static str,
    pub hint: &'static str,
}

/// A doubt that a size line would settle.
pub(super) fn doubt(line: usize, readings: &'static str) -> Doubt {
    Doubt { line, readings, hint: ADD_SIZE }
}

/// What an outline depends on besides its own lines.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    /// Whether a line begins another format.
    pub is_other_format: fn(&str) -> bool,
    /// The input has had no other puzzle.
    pub is_first: bool,
    /// The shape of the typed puzzle before.
    pub last_shape: Option<[usize; 2]>,
    pub is_unique: IsUnique,
}

/// Outlines the first puzzle.
pub(crate) fn outline(lines: &mut impl Lines, context: Context) -> Found {
    let Context { is_other_format, is_first, last_shape, is_unique } = context;
    let mut scan = Scan::new(lines, Alphabet::Clues, is_other_format);
    scan.is_first = is_first;
    let mut from = 0;
    let mut outline = loop {
        let start = scan.next_start(from, false);
        if let Some(outline) = scan.outline_at(from, start, context) {
            break Outline { is_unique, ..outline };
        } else if scan.line(start).class == Class::End {
            let is_said = |line: Line| line.is_said() || line.class == Class::Row;
            let words = (0..start).find(|&index| is_said(scan.line(index)));
            return Found::Nothing { length: start.max(1), words };
        }
        from = scan.skip(start + 1, |line| line.class == Class::Frame);
    };
    let is_fragment = outline.form == Form::Table
        && outline.size.is_none()
        && outline.grid.len().min(outline.shape[1]) < LEAST_SIDE
        && last_shape.is_some_and(|shape| shape.iter().all(|&side| side > LEAST_SIDE));
    if is_fragment {
        outline
            .doubt
            .get_or_insert(doubt(outline.grid.start, "this may be a puzzle or part of a note"));
    }
    let mut near = outline.grid.start.saturating_sub(1)..=outline.grid.end;
    outline.ambiguous = near.find(|&index| scan.line(index).is_ambiguous);
    scan.add_footer(&mut outline);
    // A message must be able to point at it.
    outline.length = outline.length.max(outline.ambiguous.map_or(0, |line| line + 1));
    Found::Puzzle(outline)
}

impl Outline {
    /// Whether it is one row and nothing else, which in a list of entries is a bad one.
    pub fn is_bare_row(&self) -> bool {
        self.length == 1 && self.form == Form::Table
    }

    fn of_line(index: usize, form: Form) -> Self {
        Self { form, ..Self::of(&Run { start: index, end: index + 1, ..Run::default() }, None) }
    }

    pub(super) fn of(run: &Run, size: Option<Size>) -> Self {
        let grid = run.start..run.end;
        let form = if run.is_drawing { Form::Drawing } else { Form::Table };
        let shape = [run.rows, run.model.cells];
        Self {
            length: run.end,
            shape,
            size,
            grid,
            form,
            gaps: Vec::new(),
            edges: None,
            doubt: None,
            ambiguous: None,
            is_unique: |_| None,
        }
    }

    pub(super) fn append(&mut self, run: &Run) {
        if self.grid.end < run.start {
            self.gaps.push(self.grid.end..run.start);
        }
        (self.grid.end, self.length) = (run.end, run.end);
    }
}

impl<L: Lines> Scan<'_, L> {
    /// The puzzle whose size or first row is at `start`, or a task string from `from` up to there.
    fn outline_at(&mut self, from: usize, start: usize, context: Context) -> Option<Outline> {
        let line = self.line(start);
        if let Some(index) = (from..=start).find(|&index| self.is_task(index)) {
            return Some(Outline::of_line(index, Form::Task));
        } else if line.class == Class::Grid {
            return Some(Outline::of_line(start, Form::List));
        } else if let Some(header) = self.header(start) {
            return Some(self.with_size(header));
        } else if line.class == Class::End || self.is_title_number(start) {
            return None;
        }
        let outline = self.run(start, usize::MAX).map(|run| self.without_size(run, context));
        match outline {
            Some(outline) if outline.grid.len() > 1 => Some(outline),
            _ => self.alone_in_paragraph(start, context.last_shape),
        }
    }

    /// A row with two typing errors may look like a task string, but has rows beside it.
    fn is_task(&mut self, index: usize) -> bool {
        task::is_task(self.text(index)) && !super::is_labelled(self.text(index)) && {
            let (line, next) = (self.line(index), self.line(index + 1));
            task::is_task(self.text(index + 1)) || next.is_text() || !next.is_nearly_alike(&line)
        }
    }

    /// What a size or a row is that has no rows after it. Beside another puzzle, a short one is a
    /// note such as a number, a time or an ornament.
    fn alone_in_paragraph(
        &mut self,
        index: usize,
        last_shape: Option<[usize; 2]>,
    ) -> Option<Outline> {
        let (line, mut outline) = (self.line(index), Outline::of_line(index, Form::Table));
        let next = self.next_start(index + 1, false);
        let is_last = self.line(next).class == Class::End;
        let is_only = self.is_first && is_last;
        let is_size = match line.numbers {
            Numbers::Two(a, b) if last_shape.is_some_and(|it| it == [a, b] || it == [b, a]) => {
                return None;
            }
            Numbers::Two(..) => self.get(next).is_none(),
            Numbers::One(side) => is_only && (line.invalid > 0 || side % 10 == 0) && side <= 100,
            Numbers::None => false,
        };
        if is_size {
            let hint = "if it is a row, put its own size above it, such as 'size 2x1'";
            outline.doubt =
                Some(Doubt { hint, ..doubt(index, "this is a size with no grid below it") });
        } else if line.class != Class::Row || (!is_only && self.is_note(index)) {
            return None;
        }
        Some(outline)
    }

    fn is_note(&mut self, index: usize) -> bool {
        let line = self.line(index);
        let has_clues = self.text(index).contains(|letter: char| letter.is_ascii_digit());
        !has_clues
            || line.length <= LONGEST_NOTE
            || !line.is_nearly_row
            || may_be_title_number(self.text(index))
    }

    /// The rows that begin at `start`, up to `limit` of them.
    pub(super) fn run(&mut self, start: usize, limit: usize) -> Option<Run> {
        if let Some((rows, cells)) = drawing::measure(self, start) {
            let end = start + 2 * rows + 1;
            // Rows that run on mean that the drawing lacks its last line.
            if self.line(end).class != Class::Row || !self.line(end).numbers.is_empty() {
                let model = Line { class: Class::Row, cells, ..Line::default() };
                return Some(Run { start, end, rows, model, is_drawing: true, ..Run::default() });
            }
        }
        let model = self.model(start, true)?;
        Some(self.rows_like(model, start, limit)).filter(|run| run.rows > 0)
    }

    /// Whether a line such as `1.` heads the grid below it, and is not its first row.
    fn is_title_number(&mut self, index: usize) -> bool {
        if self.line(index).class != Class::Row || !may_be_title_number(self.text(index)) {
            return false;
        }
        let start = self.next_start(index + 1, false);
        let (label, next) = (self.line(index), self.line(start));
        // A row that lacks a cell or two is a typing error.
        let is_apart = start > index + 1 || label.length.abs_diff(next.length) > 2;
        next.class != Class::End
            && (self.header(start).is_some() || (is_apart && !next.is_alike(&label)))
    }

    /// Gathers the rows that the size calls for, across empty lines and comments.
    fn with_size(&mut self, Header { size, run, rows, is_doubtful }: Header) -> Outline {
        if run.is_drawing {
            return Outline::of(&run, Some(size));
        }
        let (model, wanted) = (run.model, rows.unwrap_or(usize::MAX));
        let first = self.rows_like(model, run.start, wanted);
        let (mut outline, mut found) = (Outline::of(&first, Some(size)), first.rows);
        outline.doubt = is_doubtful.then(|| doubt(size.line, "this may be the size or a row"));
        while found < wanted {
            let is_gap = |line: &Line| !line.goes_with(&model) && line.class != Class::Words;
            let start = self.skip(outline.length, is_gap);
            let more = self.rows_like(model, start, wanted - found);
            if rows.is_none() || more.rows == 0 || self.starts_next(start, &model) {
                return outline;
            }
            found += more.rows;
            outline.append(&more);
        }
        let end = outline.length;
        if let Some([across, down]) = self.edge_tables(end, found, size.other(found).unwrap_or(0)) {
            (outline.edges, outline.length) = (Some([across, down]), down + found);
        } else if self.line(end).class == Class::Row && self.header(end).is_none() {
            // Rows beyond the size are kept, to be refused with it.
            outline.append(&self.rows_like(model, end, usize::MAX));
        }
        outline
    }

    /// Whether a line is the next puzzle's size, and not another row like `model`.
    pub(super) fn starts_next(&mut self, index: usize, model: &Line) -> bool {
        !self.line(index).is_alike(model) && self.header(index).is_some()
    }
}
