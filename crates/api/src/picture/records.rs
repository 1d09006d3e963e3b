//! Recognised boards as records, without those that repeat an earlier one.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use takegaki_formats::{Document, Pictured, Record, Unread};
use takegaki_slitherlink::Rules;
use takegaki_words::{PICTURE, Text, message};

use super::file::board_place;
use super::own_book::{OwnBook, Purpose};
use super::repeats::Grid;
use super::scanner::Scanner;
use super::seen::{Seen, is_square};
use crate::Limits;

pub(super) struct Recognised {
    scanner: Scanner,
    book: OwnBook,
    timeout: Option<Duration>,
    next_page: usize,
    ready: VecDeque<io::Result<Record>>,
    /// Each board so far.
    shown: Vec<Grid>,
    /// Whether a board or an error has come.
    has_entry: bool,
}

/// A board, or why a page has none.
#[derive(Debug)]
struct Found {
    place: String,
    board: Result<Seen, Unread>,
    timeout: Option<Duration>,
}

impl Pictured for Found {
    fn place(&self) -> &str {
        &self.place
    }

    fn read(&self, rules: Option<Rules>, with_marks: bool) -> Result<Document, Unread> {
        let seen = self.board.as_ref().map_err(Clone::clone)?;
        Ok(seen.judge(rules, &start_clock(self.timeout))?.accept(with_marks)?)
    }
}

fn start_clock(timeout: Option<Duration>) -> impl Fn() -> bool {
    Limits { timeout, ..Limits::default() }.start_clock()
}

impl Recognised {
    pub fn new(scanner: Scanner, timeout: Option<Duration>) -> Self {
        let (book, next_page, ready, shown, has_entry) = Default::default();
        Self { scanner, book, timeout, next_page, ready, shown, has_entry }
    }

    fn read_page(&mut self, index: usize) {
        let purpose = self.book.purpose(&self.scanner, index);
        if purpose == Purpose::Help {
            return;
        }
        let stop = start_clock(self.timeout);
        let name = self.scanner.page_count().map(|_| format!("page {}", index + 1));
        let place = name.clone().unwrap_or_else(|| board_place(1));
        let boards = match self.scanner.page(index) {
            Ok(page) => self.scanner.boards(&page, &stop).map_err(Unread::from),
            Err(error) if name.is_none() => return self.fail(error),
            Err(error) => Err(error.to_string().into()),
        };
        let boards = match boards {
            Ok(boards) => boards,
            Err(unread) => return self.add(place, Err(unread)),
        };
        let found = boards.iter().filter(|seen| seen.reading.flaw.is_none()).count();
        for (seen, number) in boards.into_iter().zip(1..) {
            let grid = Grid::of_reading(&seen.reading);
            if purpose != Purpose::Unknown || !self.shown.iter().any(|it| grid.repeats(it)) {
                self.shown.push(grid);
                let board = board_place(number);
                let place = name.as_ref().map_or(board.clone(), |it| format!("{it}, {board}"));
                self.add(place, Ok(seen));
            }
        }
        if let Purpose::Puzzles(count) = purpose
            && found < count
        {
            let cause: Text = message!(PICTURE, "boards-missed", count, missed = count - found);
            self.add(place, Err(Unread::Refused(cause.into())));
        }
    }

    fn add(&mut self, place: String, board: Result<Seen, Unread>) {
        let found = Found { place, board, timeout: self.timeout };
        self.ready.push_back(Ok(Record::of_picture(found)));
        self.has_entry = true;
    }

    fn fail(&mut self, cause: impl ToString) {
        self.ready.push_back(Err(io::Error::other(cause.to_string())));
    }

    fn conclude(&mut self) {
        if self.scanner.former.iter().any(|former| !is_square(&former.puzzle)) {
            self.fail(PICTURE.plain("changed-tiling"));
        } else if !self.has_entry {
            self.fail(PICTURE.plain("no-board"));
        }
    }
}

impl Iterator for Recognised {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let pages = self.scanner.page_count().unwrap_or(1);
        while self.ready.is_empty() && self.next_page <= pages {
            match self.next_page {
                index if index < pages => self.read_page(index),
                _ => self.conclude(),
            }
            self.next_page += 1;
        }
        self.ready.pop_front()
    }
}
