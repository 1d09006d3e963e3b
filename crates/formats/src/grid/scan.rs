//! Says what each line is, and which rows stand together.

use super::{Alphabet, Class, Line, wrapping};
use crate::lines::{Limit, Lines};

/// Lines with their summaries, each made once.
pub(crate) struct Scan<'a, L> {
    lines: &'a mut L,
    pub(super) alphabet: Alphabet,
    /// Whether a line begins another format, which ends the text.
    is_other: fn(&str) -> bool,
    /// The input has had no grid before these lines.
    pub is_first: bool,
    pub(super) summaries: Vec<Line>,
    /// The length of the lines that have a summary.
    bytes: usize,
}

/// The lines `start..end`, which are rows and their frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    pub start: usize,
    pub end: usize,
    pub rows: usize,
    /// The row that sets the style.
    pub model: Line,
    /// If every row is bare, the length of the longest.
    pub bare_length: Option<usize>,
    /// Some row is unlike the model, or has spare spaces that do not just line it up.
    pub is_uneven: bool,
    pub is_drawing: bool,
}

impl Run {
    /// The length of the longest row, if the rows seem to have spaces for blanks.
    pub fn gappy_length(&self) -> Option<usize> {
        self.bare_length.filter(|_| self.is_uneven)
    }
}

/// The lines without their quote marks.
impl<L: Lines> Lines for Scan<'_, L> {
    fn get(&mut self, index: usize) -> Option<&str> {
        self.lines.get(index).map(wrapping::unquoted)
    }

    fn give_up(&mut self, limit: &Limit) {
        self.lines.give_up(limit);
    }
}

impl<'a, L: Lines> Scan<'a, L> {
    pub fn new(lines: &'a mut L, alphabet: Alphabet, is_other: fn(&str) -> bool) -> Self {
        let summaries = Vec::with_capacity(32);
        Self { lines, alphabet, is_other, is_first: true, summaries, bytes: 0 }
    }

    pub fn line(&mut self, index: usize) -> Line {
        while self.summaries.len() <= index {
            let next = self.summaries.len();
            self.bytes += self.lines.get(next).map_or(0, str::len);
            if !Limit::TYPED.allows(self.bytes, next) && self.typed(next).is_some() {
                self.give_up(&Limit::TYPED);
            }
            let line = self.alone(next);
            let line = self.in_context(next, line).unwrap_or(line);
            self.summaries.push(line);
        }
        self.summaries[index]
    }

    pub fn text(&mut self, index: usize) -> &str {
        self.get(index).unwrap_or_default()
    }

    fn typed(&mut self, index: usize) -> Option<&str> {
        let is_other = self.is_other;
        self.lines.get(index).filter(|text| !is_other(text)).map(wrapping::unquoted)
    }

    pub(super) fn alone(&mut self, index: usize) -> Line {
        let alphabet = self.alphabet;
        let text = self.typed(index).filter(|text| text.len() <= Limit::TYPED.bytes);
        text.map_or_else(Line::default, |text| Line::of(text, alphabet))
    }

    /// The first line from `start` on that fails `test`.
    pub fn skip(&mut self, start: usize, test: impl Fn(&Line) -> bool) -> usize {
        (start..)
            .find(|&index| {
                let line = self.line(index);
                line.class == Class::End || !test(&line)
            })
            .unwrap_or(start)
    }

    /// Where the next rows or size line start, or else where the text ends.
    ///
    /// A lone line such as `-----` is a row only where one `is_awaited`.
    pub fn next_start(&mut self, from: usize, is_awaited: bool) -> usize {
        let mut index = from;
        loop {
            let line = self.line(index);
            if line.is_doubtful() {
                match self.start_among_doubtful(index, is_awaited) {
                    Ok(start) => return start,
                    Err(end) => index = end,
                }
            } else if matches!(line.class, Class::End | Class::Row | Class::Frame | Class::Grid)
                || !line.numbers.is_empty()
            {
                return index;
            } else {
                index += 1;
            }
        }
    }

    /// The first row among the doubtful lines from `index` on, or else where they end.
    pub fn start_among_doubtful(&mut self, index: usize, is_awaited: bool) -> Result<usize, usize> {
        let end = self.skip(index, Line::is_doubtful);
        let start = self.model(index, is_awaited).and_then(|model| {
            (index..end).rev().take_while(|&other| self.line(other).goes_with(&model)).last()
        });
        start.ok_or(end)
    }

    /// The first certain row from `start` on. A grid of blanks may have none but its first.
    pub fn model(&mut self, start: usize, is_awaited: bool) -> Option<Line> {
        let index = self.skip(start, |line| line.is_doubtful() || line.class == Class::Frame);
        if self.line(index).class == Class::Row {
            return Some(self.line(index));
        }
        let index = self.skip(start, |line| line.class == Class::Frame);
        let first = self.line(index);
        let is_blank_row = matches!(first.class, Class::Delimiters | Class::Rule('-' | '_' | '*'));
        if !is_blank_row || is_awaited {
            // Below a size, every row may start with a hole.
            let has_holes = first.class == Class::Hashes && first.invalid == 0;
            return (is_blank_row || (is_awaited && has_holes)).then_some(first);
        }
        // Without a size, such lines are padding unless they are square or all that there is.
        let end = self.skip(index, |line| line.class == first.class);
        let rest = self.skip(end, |line| line.class == Class::Empty);
        let is_alone = self.is_first && index == 0 && self.line(rest).class == Class::End;
        (end - index > 1 && (end - index == first.cells || is_alone)).then_some(first)
    }

    /// The lines from `start` on that go with `model`, up to `limit` rows.
    pub fn rows_like(&mut self, model: Line, start: usize, limit: usize) -> Run {
        let mut run = Run { start, end: start, model, bare_length: Some(0), ..Run::default() };
        loop {
            let line = self.line(run.end);
            if line.class == Class::Frame {
                // A second frame in a row opens the next grid.
                if run.rows > 0 && self.line(run.end - 1).class == Class::Frame {
                    return run;
                }
            } else if run.rows < limit && line.goes_with(&model) {
                run.rows += 1;
                let is_aligned = line.length == model.length && line.invalid == 0;
                run.is_uneven |= !line.is_alike(&model) || (line.has_spare_spaces && !is_aligned);
                let longest = run.bare_length.filter(|_| line.is_bare);
                run.bare_length = longest.map(|longest| longest.max(line.length));
            } else {
                return run;
            }
            run.end += 1;
        }
    }
}
