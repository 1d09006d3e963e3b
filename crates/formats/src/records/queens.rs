//! Splits a stream into queens problems. JSON is split just as for Slitherlink.

use std::io::Read;

use takegaki_queens::complete::Instance;

use super::record::Content;
use super::{Limit, Lines, Record, Records};
use crate::error::{Fault, Parsed, quote};
use crate::queens::board::{self, Layout};
use crate::queens::{self, Problem, squares};
use crate::{ReadError, json};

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    /// An empty line, a rule, a comment or a Markdown fence.
    Filler,
    Json,
    Size(usize),
    Row,
    /// With the number of them.
    Squares(usize),
    Words,
}

impl Line {
    fn of(line: &str) -> Self {
        let trimmed = line.trim();
        if trimmed.starts_with('{') || (json::opens_array(trimmed) && !board::is_row(line)) {
            Self::Json
        } else if line.trim_matches(' ').is_empty() || board::is_rule(line) {
            Self::Filler
        } else if let Some(n) = queens::stated_size(line) {
            Self::Size(n)
        } else if board::is_row(line) && !squares::outranks_row(line) {
            Self::Row
        } else if ["#", "//", "```"].iter().any(|start| trimmed.starts_with(start)) {
            Self::Filler
        } else {
            let attempt = || squares::is_attempt(line).then_some(1);
            squares::count(line).or_else(attempt).map_or(Self::Words, Self::Squares)
        }
    }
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
        let opens_rows =
            window.get(index)?.trim() == "[" && window.get(index + 1).is_some_and(board::is_row);
        if opens_rows { Some(Line::Filler) } else { window.get(index).map(Line::of) }
    }

    fn take_lines(&mut self, lines: usize) -> Record {
        Records::take(&mut self.records, lines, 0, Content::Stray)
    }

    fn split(&mut self) -> Option<Result<Problem, ReadError>> {
        // Words are a title or a note, unless they stand among JSON or are all that there is.
        let (mut words, mut late_size, mut may_be_blocked) = (None, None, false);
        loop {
            let in_array = self.records.in_array;
            let Some(line) = self.line(0) else {
                if std::mem::take(&mut self.records.in_array) {
                    let end = self.take_lines(0);
                    return Some(refuse(
                        &end,
                        "invalid JSON: the array ends before its closing bracket",
                    ));
                }
                if let (Some(size), Some(Line::Squares(_))) = (late_size, self.last) {
                    return Some(refuse(&size, "a size must come before its squares"));
                }
                return words.filter(|_| self.last.is_none()).map(|words| refuse_words(&words));
            };
            let size = self.size;
            let problem = match if in_array && line != Line::Filler { Line::Json } else { line } {
                Line::Json if words.is_some() => return words.map(|words| refuse_words(&words)),
                Line::Json => self.records.json().map(|record| {
                    let problem = read(&record, |text| queens::json::read(text, size))?;
                    Ok(Problem { id: json::id(&record.text), ..problem })
                }),
                Line::Row => self.board(),
                Line::Squares(count) => Some(self.squares(count, may_be_blocked)),
                Line::Size(_) | Line::Words if self.last == Some(Line::Json) => {
                    return Some(refuse_words(&self.take_lines(1)));
                }
                Line::Size(_) | Line::Words | Line::Filler => {
                    let record = self.take_lines(1);
                    self.mentioned = queens::mentioned_size(&record.text).or(self.mentioned);
                    let title = record.text.to_lowercase();
                    may_be_blocked |= ["blocked", "excluded", "forbidden"]
                        .iter()
                        .any(|word| title.contains(word));
                    if let Line::Size(n) = line {
                        self.stated = Some(n);
                        late_size = Some(record.clone());
                    }
                    words = words.or((line != Line::Filler).then_some(record));
                    None
                }
            };
            if problem.is_some() {
                self.last = Some(line);
                return problem;
            }
        }
    }

    /// A line of squares is a problem, and so is a run of lines with one square on each.
    fn squares(&mut self, count: usize, may_be_blocked: bool) -> Result<Problem, ReadError> {
        let mut lines = 1;
        while count == 1 && self.continues_run(lines) {
            lines += 1;
        }
        let record = self.take_lines(lines);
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
                refuse(&record, format!("the text above suggests a size of {n}; {advice}"))
            }
            (size, stated, _) => read(&record, |text| squares::read(text, size.or(stated))),
        }
    }

    /// A mistyped square, such as `cs`, must spoil its run and not cut it in two.
    fn continues_run(&mut self, index: usize) -> bool {
        match self.line(index) {
            Some(Line::Words) => self.records.window.get(index).is_some_and(|line| {
                line.chars().filter(|letter| !letter.is_whitespace()).count() <= 2
            }),
            line => line == Some(Line::Squares(1)),
        }
    }

    /// Returns `None` if the rows turn out to be only gaps and rules.
    fn board(&mut self) -> Option<Result<Problem, ReadError>> {
        let (mut layout, mut lines) = (Layout::default(), 0);
        let mut bytes = 0;
        while let Some(line) = self.records.window.get(lines) {
            bytes += line.len();
            // A board has at least as many rows as it is wide, so its top shows its whole length.
            let least = bytes.max(layout.width().saturating_pow(2));
            if !Limit::TYPED.allows(least, lines) {
                self.records.window.give_up(&Limit::TYPED);
                return None;
            }
            if layout.is_gap(line) {
                if layout.is_full() {
                    break;
                }
            } else if !board::is_rule(line) {
                // Inside a table, a row's number and empty fields look like a size.
                match Line::of(line) {
                    Line::Row => layout.add(line),
                    Line::Size(_) if board::is_row(line) => layout.add(line),
                    _ => break,
                }
                if lines == 0 && board::is_whole_board(line) {
                    lines = 1;
                    break;
                }
            }
            lines += 1;
        }
        let record = self.take_lines(lines.max(1));
        if layout.is_blank() {
            return None;
        }
        let size = self.size.or(self.stated.take());
        Some(read(&record, |text| board::read(text, &layout, size)))
    }
}

impl<R: Read> Iterator for Problems<R> {
    type Item = Result<Problem, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let problem = self.split();
        let Some(failure) = self.records.window.failure.take() else { return problem };
        self.records.in_array = false;
        Some(refuse(&self.take_lines(0), failure))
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
