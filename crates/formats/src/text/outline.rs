//! Finds which lines make up the first typed puzzle, and what part each plays.

use std::ops::Range;

use super::header::Header;
use super::line::{self, Class, Line};
use super::rival;
use super::run::{Run, Scan};
use super::size::Size;
use crate::records::Lines;

pub(super) const GAP: &str = "it is unclear whether one grid goes on here or another begins";
const BROKEN: &str =
    "one grid seems to go on here, as the rows above and below have one solution together";
/// The most pieces, and bytes, that are tried as one grid.
const MOST_PIECES: usize = 12;
const MOST_BYTES: usize = 8 * *rival::CELLS.end();

/// The parts of a typed puzzle, as line numbers from its start. Its heading precedes the grid.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub length: usize,
    /// The rows that stand together at its top, and the cells in one of them.
    pub shape: [usize; 2],
    pub(super) size: Option<Size>,
    pub(super) grid: Range<usize>,
    pub(super) is_drawing: bool,
    /// The lines within `grid` that are no rows.
    pub(super) gaps: Vec<Range<usize>>,
    /// Where the tables of edges across and edges down start.
    pub(super) edges: Option<[usize; 2]>,
    /// A line that has two good readings, and what they are.
    pub(super) doubt: Option<(usize, &'static str)>,
}

pub(crate) enum Found {
    Puzzle(Outline),
    /// No grid starts in the next `length` lines. `words` is the first that is more than a comment.
    Nothing {
        length: usize,
        words: Option<usize>,
    },
}

/// What the lines between two runs of rows say about them.
#[derive(PartialEq)]
enum Gap {
    /// They are two puzzles.
    Parts,
    /// They seem to be one grid, which the reader accepts if it is square.
    Joins,
    /// Only their shapes can tell.
    Unclear,
}

/// Outlines the first puzzle. `is_first` says that the input has had no other, and
/// `last_shape` is that of the typed one before it.
pub(crate) fn outline(
    lines: &mut impl Lines,
    is_first: bool,
    last_shape: Option<[usize; 2]>,
) -> Found {
    let mut scan = Scan::new(lines, is_first);
    let mut start = scan.next_start(0, false);
    let mut outline = loop {
        if scan.line(start).class == Class::End {
            let words = (0..start).find(|&index| scan.line(index).is_said());
            return Found::Nothing { length: start.max(1), words };
        } else if let Some(header) = scan.header(start) {
            break scan.with_size(header);
        } else if !scan.is_label(start)
            && let Some(run) = scan.run(start, usize::MAX)
        {
            break scan.without_size(run, last_shape);
        }
        let next = scan.skip(start + 1, |line| line.class == Class::Frame);
        start = scan.next_start(next, false);
    };
    outline.length = scan.skip_sections(outline.length);
    Found::Puzzle(outline)
}

impl Outline {
    fn of(run: &Run, size: Option<Size>) -> Self {
        let (grid, is_drawing) = (run.start..run.end, run.is_drawing);
        let shape = [run.rows, run.model.cells];
        Self {
            length: run.end,
            shape,
            size,
            grid,
            is_drawing,
            gaps: Vec::new(),
            edges: None,
            doubt: None,
        }
    }

    fn append(&mut self, run: &Run) {
        if self.grid.end < run.start {
            self.gaps.push(self.grid.end..run.start);
        }
        (self.grid.end, self.length) = (run.end, run.end);
    }
}

impl<L: Lines> Scan<'_, L> {
    /// Whether a line such as `1.` heads the grid below it, and is not its first row.
    fn is_label(&mut self, index: usize) -> bool {
        if self.line(index).class != Class::Row || !line::may_be_label(self.text(index)) {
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
        outline.doubt = is_doubtful.then_some((size.line, "this may be the size or a row"));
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
    fn starts_next(&mut self, index: usize, model: &Line) -> bool {
        !self.line(index).is_alike(model) && self.header(index).is_some()
    }

    /// Gathers rows across a gap where they may be one grid. Empty lines alone part two grids of
    /// the same width only if the first has the shape of a neighbour.
    fn without_size(&mut self, first: Run, last_shape: Option<[usize; 2]>) -> Outline {
        let mut outline = Outline::of(&first, None);
        if first.is_drawing {
            return outline;
        }
        let heading = (0..first.start).find(|&index| self.is_text(index));
        let (model, mut rows, mut above) = (first.model, first.rows, first.rows);
        // The first gap that parts two puzzles, unless the input turns out to be one broken grid.
        let mut unclear: Option<usize> = None;
        loop {
            let start = self.past_gap(outline.length, &model);
            let next = self.line(start);
            let is_flat_pair = outline.gaps.len() == 1 && rows <= model.cells;
            if let Some(gap) = unclear.filter(|_| next.class == Class::End)
                && (rows == model.cells || is_flat_pair)
            {
                outline.doubt = Some((outline.gaps[gap].start, GAP));
                return outline;
            }
            let gap = self.gap(&outline, start, rows, model.cells, heading);
            if gap == Gap::Parts || !self.may_go_on(start, &model) {
                break;
            }
            let more = self.rows_like(model, start, usize::MAX);
            if gap == Gap::Unclear {
                let is_whole = unclear.is_some() || last_shape == Some([rows, model.cells]);
                if more.rows != above && !is_whole {
                    outline.doubt.get_or_insert((outline.length, GAP));
                } else if self.is_first && rows < model.cells && outline.doubt.is_none() {
                    unclear.get_or_insert(outline.gaps.len());
                } else {
                    break;
                }
            }
            (rows, above) = (rows + more.rows, more.rows);
            outline.append(&more);
        }
        if let Some(gap) = unclear.and_then(|gap| outline.gaps.drain(gap..).next()) {
            (outline.grid.end, outline.length) = (gap.start, gap.start);
        }
        // A batch of one shape is put to this test only once.
        if outline.doubt.is_none() && last_shape != Some(outline.shape) {
            return self.mended(&outline, &model).unwrap_or(outline);
        }
        outline
    }

    /// Where the next rows start, past any spacer rows.
    fn past_gap(&mut self, from: usize, model: &Line) -> usize {
        let start = self.next_start(from, false);
        self.skip(start, |line| line.class == Class::Delimiters && !line.goes_with(model))
    }

    /// Whether a grid of rows like `model` could go on at this line.
    fn may_go_on(&mut self, index: usize, model: &Line) -> bool {
        let next = self.line(index);
        let is_bare = next.is_bare && model.is_bare;
        let is_alike = next.is_alike(model) || (is_bare && next.length == model.length);
        is_alike && next.goes_with(model) && !self.starts_next(index, model)
    }

    /// Joins a grid to those below it, as one entry to be refused, if together they have one
    /// solution and apart they are not all puzzles or empty grids.
    fn mended(&mut self, first: &Outline, model: &Line) -> Option<Outline> {
        let mut whole = Outline { doubt: Some((first.length, BROKEN)), ..first.clone() };
        for joined in 1..MOST_PIECES {
            let start = self.past_gap(whole.length, model);
            let has_text = (whole.length..start).any(|index| self.is_text(index));
            if has_text || !self.may_go_on(start, model) {
                break;
            }
            let more = self.rows_like(*model, start, usize::MAX);
            let mut stands_alone = |piece: &Outline| {
                let rows = self.rows_of(piece)?;
                let is_template =
                    !rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit()));
                if is_template { Some(true) } else { rival::are_proper(&rows) }
            };
            if joined == 1 && stands_alone(first)? && stands_alone(&Outline::of(&more, None))? {
                break;
            }
            whole.append(&more);
            let rows = self.rows_of(&whole)?;
            let has_room = rival::CELLS.contains(&(rows.len() * model.cells));
            if has_room && rival::are_proper(&rows) == Some(true) {
                return Some(whole);
            } else if rows.len() >= 2 * model.cells {
                // Few puzzles are taller, and a pipe should not have to wait for more.
                break;
            }
        }
        None
    }

    /// The text of an outline's rows, unless there is much of it.
    fn rows_of(&mut self, outline: &Outline) -> Option<Vec<String>> {
        let (mut rows, mut bytes, mut start) = (Vec::new(), 0, outline.grid.start);
        for gap in outline.gaps.iter().chain([&(outline.grid.end..outline.grid.end)]) {
            for index in start..gap.start {
                bytes += self.text(index).len();
                if bytes > MOST_BYTES {
                    return None;
                } else if self.line(index).class != Class::Frame {
                    rows.push(self.text(index).to_owned());
                }
            }
            start = gap.end;
        }
        Some(rows)
    }

    /// Judges the lines between an outline of `rows` by `cols` and the rows at `next`.
    fn gap(
        &mut self,
        outline: &Outline,
        next: usize,
        rows: usize,
        cols: usize,
        heading: Option<usize>,
    ) -> Gap {
        let lines = outline.length..next;
        let text = lines.clone().find(|&index| self.is_text(index));
        let has_empty = lines.clone().any(|index| !self.is_text(index));
        let has_rule = lines.clone().any(|index| matches!(self.line(index).class, Class::Rule(_)));
        // Few puzzles have one row, so a lone row suggests a stray empty line, or double spacing.
        let is_last = !matches!(
            self.line(next + 1).class,
            Class::Row | Class::Delimiters | Class::Rule(_) | Class::Spaces
        );
        let has_lone_row = rows == outline.gaps.len() + 1 || is_last;
        match (text, heading) {
            _ if has_rule || lines.is_empty() => Gap::Parts,
            (Some(_), _) if has_empty => Gap::Parts,
            (Some(text), Some(heading)) if rows >= cols || self.starts_alike(heading, text) => {
                Gap::Parts
            }
            (Some(_), _) => Gap::Joins,
            (None, _) if has_lone_row => Gap::Joins,
            (None, _) => Gap::Unclear,
        }
    }

    fn is_text(&mut self, index: usize) -> bool {
        matches!(self.line(index).class, Class::Words | Class::Comment | Class::Hashes)
    }

    /// Whether two lines start with the same word, as `Puzzle 1` and `Puzzle 2` do.
    fn starts_alike(&mut self, a: usize, b: usize) -> bool {
        let mut word = |index| -> String {
            let letters = self.text(index).chars().skip_while(|letter| !letter.is_alphanumeric());
            letters.take_while(|letter| letter.is_alphabetic()).collect()
        };
        word(a) == word(b)
    }

    /// Skips sections that are about the puzzle above them, such as its solution.
    fn skip_sections(&mut self, from: usize) -> usize {
        let mut end = from;
        loop {
            let index = self.skip(end, |line| matches!(line.class, Class::Empty | Class::Spaces));
            let name = self.text(index).trim_matches(|letter: char| !letter.is_alphanumeric());
            let names = ["solution", "answer", "difficulty"];
            if !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                return end;
            }
            // The section is the one grid that follows, so that it hides no further puzzle.
            let body = self.skip(index + 1, |line| line.class == Class::Empty);
            end = self.run(body, usize::MAX).map_or(body, |run| run.end);
        }
    }
}
