//! Without a size line, decides whether rows with a gap between them are one grid or two.

use super::credits::labelled;
use super::outline::{Context, Outline, doubt};
use super::readings;
use crate::grid::{Class, Line, Run, Scan, may_be_title_number};
use crate::lines::Lines;

pub(super) const GAP: &str = "it is unclear whether one grid goes on here or another begins";
const BROKEN: &str =
    "one grid seems to go on here, as the rows above and below have one solution together";
/// The most pieces, and bytes, that are tried as one grid.
const MOST_PIECES: usize = 12;
const MOST_BYTES: usize = 8 * *readings::CELLS.end();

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

impl<L: Lines> Scan<'_, L> {
    /// Gathers rows across a gap where they may be one grid. Empty lines alone part two grids of
    /// the same width only if the first has the shape of a neighbour.
    pub(super) fn without_size(
        &mut self,
        first: Run,
        Context { last_shape, is_unique, .. }: Context,
    ) -> Outline {
        let mut outline = Outline { is_unique, ..Outline::of(&first, None) };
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
                outline.doubt = Some(doubt(outline.gaps[gap].start, GAP));
                return outline;
            }
            let gap = self.gap(&outline, start, rows, model.cells, heading);
            if gap == Gap::Parts || !self.may_go_on(start, &model, rows == outline.gaps.len() + 1) {
                break;
            }
            let more = self.rows_like(model, start, usize::MAX);
            if more.rows == 1 && matches!(self.text(start).trim().parse(), Ok(1900..2100)) {
                outline.doubt.get_or_insert(doubt(start, "this may be a row or a year"));
            }
            if gap == Gap::Unclear {
                let is_whole = unclear.is_some() || last_shape == Some([rows, model.cells]);
                if more.rows != above && !is_whole {
                    outline.doubt.get_or_insert(doubt(outline.length, GAP));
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
            return self.joined_to_next(&outline, &model).unwrap_or(outline);
        }
        outline
    }

    /// Where the next rows start, past any spacer rows.
    fn past_gap(&mut self, from: usize, model: &Line) -> usize {
        let start = self.next_start(from, false);
        self.skip(start, |line| line.class == Class::Delimiters && !line.goes_with(model))
    }

    /// Whether a grid of rows like `model` could go on at this line. Few puzzles have one row, so a
    /// row that stands alone need not fit well. `is_alone` says that those so far all do.
    fn may_go_on(&mut self, index: usize, model: &Line, is_alone: bool) -> bool {
        let next = self.line(index);
        let is_next_alone = !self.line(index + 1).goes_with(model);
        let is_bare = next.is_bare && model.is_bare;
        let has_spaces = is_bare && model.has_spare_spaces;
        let is_slip = next.is_nearly_alike(model) && next.cells.min(model.cells) > 2;
        let is_loose_fit = next.class == Class::Row
            && (is_alone || is_next_alone)
            && (has_spaces || is_slip)
            && !is_figure(self.text(index));
        let is_alike = next.is_alike(model) || (is_bare && next.length == model.length);
        (is_alike || is_loose_fit)
            && next.goes_with(model)
            && ((has_spaces && next.has_spare_spaces) || !self.starts_next(index, model))
    }

    /// Joins a grid to those below it, as one entry to be refused, if together they have one
    /// solution and apart they are not all puzzles or empty grids.
    fn joined_to_next(&mut self, first: &Outline, model: &Line) -> Option<Outline> {
        let mut whole = Outline { doubt: Some(doubt(first.length, BROKEN)), ..first.clone() };
        for joined in 1..MOST_PIECES {
            let start = self.past_gap(whole.length, model);
            let has_text = (whole.length..start).any(|index| self.is_text(index));
            if has_text || !self.may_go_on(start, model, false) {
                break;
            }
            let more = self.rows_like(*model, start, usize::MAX);
            let mut stands_alone = |piece: &Outline| {
                let rows = self.rows_of(piece)?;
                let is_template =
                    !rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit()));
                if is_template {
                    Some(true)
                } else {
                    readings::have_one_solution(&rows, first.is_unique)
                }
            };
            if joined == 1 && stands_alone(first)? && stands_alone(&Outline::of(&more, None))? {
                break;
            }
            whole.append(&more);
            let rows = self.rows_of(&whole)?;
            let has_room = readings::CELLS.contains(&(rows.len() * model.cells));
            if has_room && readings::have_one_solution(&rows, first.is_unique) == Some(true) {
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
            (Some(_), _)
                if lines.clone().any(|index| {
                    labelled(self.text(index)).is_some() || self.is_section_name(index)
                }) =>
            {
                Gap::Parts
            }
            (Some(_), _) => Gap::Joins,
            (None, _) if has_lone_row => Gap::Joins,
            (None, _) => Gap::Unclear,
        }
    }

    fn is_text(&mut self, index: usize) -> bool {
        self.line(index).is_text()
    }

    /// Whether two lines start with the same word, as `Puzzle 1` and `Puzzle 2` do.
    fn starts_alike(&mut self, a: usize, b: usize) -> bool {
        let mut word = |index| -> String {
            let letters = self.text(index).chars().skip_while(|letter| !letter.is_alphanumeric());
            letters.take_while(|letter| letter.is_alphabetic()).collect()
        };
        word(a) == word(b)
    }
}

/// Whether a line is a number, a date or a time.
fn is_figure(line: &str) -> bool {
    may_be_title_number(line) || line.trim().chars().all(|it| it.is_ascii_digit() || it == ':')
}
