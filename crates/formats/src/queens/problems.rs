//! Splits a stream into queens problems. JSON is split just as for Slitherlink.

use std::io::Read;

use takegaki_queens::complete::Instance;

use super::board::{self, Outline};
use super::size::{mentioned_size, stated_size};
use super::{columns, squares};
use crate::error::{Fault, Parsed, quote};
use crate::grid::{self, Alphabet, Class, Count, Scan, Split, wrapping};
use crate::lines::{Limit, Lines};
use crate::records::{Record, Records};
use crate::{Id, ReadError, json};

/// One entry of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The board to complete.
    pub instance: Instance,
    /// The caller's own label, which results repeat.
    pub id: Option<Id>,
    /// The line of the input where it starts, from 1.
    pub line: usize,
}

/// The completion problems of a file or pipe, in order. It goes on past a bad one.
pub struct Problems<R> {
    records: Records<R>,
    /// The size that the caller states.
    size: Option<usize>,
    /// The size that the input last stated.
    stated: Option<usize>,
    /// A size that a title above seems to give. It is too unsure to use, and too likely to ignore.
    mentioned: Option<usize>,
    /// What was read last.
    last: Option<Line>,
}

/// What stands above a problem.
#[derive(Default)]
struct Heading {
    /// Words are a title or a note, unless they stand among JSON or are all that there is.
    words: Option<Record>,
    size: Option<Record>,
    says_blocked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Empty,
    Json,
    Size(usize),
    /// With the number of them.
    Squares(usize),
    Columns,
    /// Part of a board, or words.
    Typed,
}

impl Line {
    fn of(line: &str) -> Self {
        let line = wrapping::unquoted(line);
        let trimmed = line.trim();
        let is_comment = wrapping::is_comment(trimmed);
        if trimmed.starts_with('{') || json::opens_array(trimmed) {
            Self::Json
        } else if line.is_empty() {
            Self::Empty
        } else if let Some(n) = stated_size(line)
            .filter(|_| !line.contains(",,") && !line.contains(";;") && !line.contains("\t\t"))
        {
            Self::Size(n)
        } else if columns::is_list(line) && !is_labels(line) {
            Self::Columns
        } else {
            let count = squares::count(line)
                .filter(|_| !is_comment && (!is_row(line) || squares::outranks_row(line)));
            count.map_or(Self::Typed, Self::Squares)
        }
    }
}

fn summary(line: &str) -> grid::Line {
    grid::Line::of(line, Alphabet::Queens)
}

/// Whether a line is mostly squares of a board: the rest are then slips or labels.
fn is_row(line: &str) -> bool {
    let line = summary(line);
    2 * line.invalid < line.cells
}

fn is_labels(line: &str) -> bool {
    Count::of_columns(line, Split::of(line, Alphabet::Queens)).is_some()
}

impl<R: Read> Problems<R> {
    /// Splits `reader`. `size` is that of every board; without it, squares are on a board of the
    /// size that a line such as `n = 10` states, or else of 8.
    pub fn new(reader: R, size: Option<usize>) -> Self {
        Self { records: Records::new(reader), size, stated: None, mentioned: None, last: None }
    }

    fn line(&mut self, index: usize) -> Option<Line> {
        let window = &mut self.records.window;
        let text = window.get(index)?;
        if !Limit::TYPED.allows(text.len(), index) && !text.trim_start().starts_with(['{', '[']) {
            window.give_up(&Limit::TYPED);
        }
        let opens_rows = window.get(index)?.trim() == "["
            && window.get(index + 1).is_some_and(|next| next.trim().starts_with(['"', '[']));
        if opens_rows { Some(Line::Empty) } else { window.get(index).map(Line::of) }
    }

    fn take_lines(&mut self, lines: usize) -> Record {
        self.records.take_lines(lines)
    }

    fn split(&mut self) -> Option<Result<Problem, ReadError>> {
        let mut heading = Heading::default();
        loop {
            let in_array = self.records.in_array;
            let Some(line) = self.line(0) else { return self.end(heading) };
            let size = self.size;
            let problem = match if in_array && line != Line::Empty { Line::Json } else { line } {
                Line::Json if heading.words.is_some() => {
                    return heading.words.map(|words| refuse_words(&words));
                }
                Line::Json => self.records.json().map(|record| {
                    let problem = read(&record, |text| super::json::read(text, size))?;
                    Ok(Problem { id: json::id(&record.text), ..problem })
                }),
                Line::Squares(count) => Some(self.squares(count, heading.says_blocked)),
                Line::Columns => Some(self.columns()),
                Line::Typed => self.typed(&mut heading),
                Line::Size(_) if self.last == Some(Line::Json) => {
                    return Some(refuse_words(&self.take_lines(1)));
                }
                Line::Size(n) => {
                    self.stated = Some(n);
                    heading.size = Some(self.take_lines(1));
                    heading.words = heading.words.or_else(|| heading.size.clone());
                    None
                }
                Line::Empty => {
                    self.take_lines(1);
                    None
                }
            };
            if problem.is_some() {
                // A bad line among JSON leaves the next one among JSON too.
                let is_stray = line == Line::Typed && matches!(problem, Some(Err(_)));
                self.last = self.last.filter(|&last| is_stray && last == Line::Json).or(Some(line));
                return problem;
            }
        }
    }

    /// What is to be said of the lines that the input ends with.
    fn end(&mut self, heading: Heading) -> Option<Result<Problem, ReadError>> {
        if std::mem::take(&mut self.records.in_array) {
            let end = self.take_lines(0);
            return Some(refuse(&end, "invalid JSON: the array ends before its closing bracket"));
        }
        match (heading.size, self.last) {
            (Some(size), Some(Line::Squares(_))) => {
                Some(refuse(&size, "a size must come before its squares"))
            }
            // The columns of the one solution for N = 1.
            (Some(one), None) if one.text.trim() == "1" => {
                Some(read(&one, |text| columns::read(text, self.size)))
            }
            (_, None) => heading.words.map(|words| refuse_words(&words)),
            _ => None,
        }
    }

    /// Takes a board, or else the words that stand before the next problem.
    fn typed(&mut self, heading: &mut Heading) -> Option<Result<Problem, ReadError>> {
        let window = &mut self.records.window;
        // A board has as many rows as it is wide, so its top shows its whole length.
        let top = window.get(0).filter(|top| top.len().pow(2) > Limit::TYPED.bytes).map(summary);
        if top.is_some_and(|top| {
            top.invalid == 0 && !Limit::TYPED.allows(top.cells.saturating_pow(2), 0)
        }) {
            window.give_up(&Limit::TYPED);
        }
        let is_other = |line: &str| !matches!(Line::of(line), Line::Typed | Line::Empty);
        let mut scan = Scan::new(window, Alphabet::Queens, is_other);
        scan.is_first = self.last.is_none();
        let count = match Outline::find(&mut scan) {
            Ok(outline) if outline.length > 1 || !squares::is_attempt(scan.text(0)) => {
                let (record, size) =
                    (self.take_lines(outline.length), self.size.or(self.stated.take()));
                // A failure has emptied the window, and takes this problem's place.
                let is_whole = self.records.window.failure.is_none();
                return is_whole.then(|| read(&record, |text| board::read(text, &outline, size)));
            }
            Ok(_) => 1,
            Err(count) => count,
        };
        for _ in 0..count {
            let text = self.records.window.get(0)?;
            let line = summary(text);
            let is_said = matches!(line.class, Class::Words | Class::Row | Class::Labels);
            if line.class == Class::Labels && columns::is_list(text) {
                return Some(self.columns());
            } else if is_said && squares::is_attempt(text) {
                return Some(self.squares(1, heading.says_blocked));
            }
            let record = self.take_lines(1);
            if is_said && self.last == Some(Line::Json) {
                return Some(refuse_words(&record));
            }
            self.mentioned = mentioned_size(&record.text).or(self.mentioned);
            let title = record.text.to_lowercase();
            heading.says_blocked |=
                ["blocked", "excluded", "forbidden"].iter().any(|word| title.contains(word));
            heading.words = heading.words.take().or(is_said.then_some(record));
        }
        None
    }

    fn columns(&mut self) -> Result<Problem, ReadError> {
        let (record, size) = (self.take_lines(1), self.size.or(self.stated.take()));
        read(&record, |text| columns::read(wrapping::unquoted(text), size))
    }

    /// A line of squares is a problem, and so is a run of lines with one square on each.
    fn squares(&mut self, count: usize, may_be_blocked: bool) -> Result<Problem, ReadError> {
        let mut lines = 1;
        while count == 1 && self.continues_run(lines) {
            lines += 1;
        }
        let record = self.take_lines(lines);
        self.mentioned = mentioned_size(&record.text).or(self.mentioned);
        match (self.size, self.stated, self.mentioned) {
            _ if may_be_blocked => refuse(
                &record,
                "listed squares are queens, but the text above calls these blocked; \
                 mark those with x on a board, or use JSON",
            ),
            (Some(size), Some(stated), _) if size != stated => {
                refuse(&record, format!("the size is stated both as {size} and as {stated}"))
            }
            (None, None, Some(n)) if n != squares::CHESSBOARD => {
                let advice = format!("give it with --size, or on a line such as 'n = {n}'");
                refuse(
                    &record,
                    format!("the text beside the squares suggests a size of {n}; {advice}"),
                )
            }
            (size, stated, _) => read(&record, |text| squares::read(text, size.or(stated))),
        }
    }

    /// A mistyped square, such as `cs`, must spoil its run and not cut it in two.
    fn continues_run(&mut self, index: usize) -> bool {
        match self.line(index) {
            Some(Line::Typed) => self.records.window.get(index).is_some_and(|line| {
                let length = line.chars().filter(|letter| !letter.is_whitespace()).count();
                let is_slip = (1..=2).contains(&length) && summary(line).invalid > 0;
                (is_slip || squares::is_attempt(line)) && !wrapping::is_comment(line.trim())
            }),
            line => line == Some(Line::Squares(1)),
        }
    }
}

impl<R: Read> Iterator for Problems<R> {
    type Item = Result<Problem, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let problem = self.split();
        let Some(failure) = self.records.window.failure.take() else { return problem };
        self.records.in_array = false;
        Some(Err(ReadError::of_failure(failure, self.records.window.line)))
    }
}

fn read(
    record: &Record,
    parse: impl FnOnce(&str) -> Parsed<Instance>,
) -> Result<Problem, ReadError> {
    let instance = parse(&record.text).map_err(|fault| record.locate(fault))?;
    Ok(Problem { instance, id: None, line: record.line })
}

fn refuse(record: &Record, cause: impl std::fmt::Display) -> Result<Problem, ReadError> {
    read(record, |text| Err(Fault::at(text, cause)))
}

fn refuse_words(record: &Record) -> Result<Problem, ReadError> {
    let what = "a board of Q and '.', squares such as a1 c5, or JSON";
    refuse(record, format!("expected {what}, found {}", quote(record.text.trim())))
}
