//! Recognised boards as records, without those that repeat an earlier one.

use std::collections::VecDeque;
use std::io;

use takegaki_formats::{Document, Pictured, Record};
use takegaki_slitherlink::{Clue, Rules};
use takegaki_words::PICTURE;

use super::file::board_place;
use super::repeats::{Grid, is_misframed_repeat};
use super::scanner::Scanner;
use super::seen::{Seen, is_square};

pub(super) struct Recognised {
    scanner: Scanner,
    next_page: usize,
    ready: VecDeque<io::Result<Record>>,
    /// Each board so far.
    shown: Vec<Grid>,
}

/// A board, or why a page has none.
#[derive(Debug)]
struct Found {
    place: String,
    board: Result<Seen, String>,
}

impl Pictured for Found {
    fn place(&self) -> &str {
        &self.place
    }

    fn read(&self, rules: Option<Rules>, with_marks: bool) -> Result<Document, String> {
        let judged = self.board.as_ref()?.judge(rules, &|| false).expect("nothing stops it");
        judged.accept(with_marks)
    }
}

impl Recognised {
    pub fn new(scanner: Scanner) -> Self {
        Self { scanner, next_page: 0, ready: VecDeque::new(), shown: Vec::new() }
    }

    fn read_page(&mut self, index: usize) {
        let name = self.scanner.page_count().map(|_| format!("page {}", index + 1));
        let page = match (self.scanner.page(index), &name) {
            (Ok(page), _) => page,
            (Err(error), None) => return self.fail(error),
            (Err(error), Some(name)) => return self.add(name.clone(), Err(error.to_string())),
        };
        for (seen, number) in self.scanner.boards(&page).into_iter().zip(1..) {
            let clues = seen.clues();
            // An answer key repeats the clues, or has none.
            let is_bare = clues.iter().all(|&clue| clue == Clue::Blank) && !self.shown.is_empty();
            if is_bare || self.shown.iter().any(|(cols, clues)| seen.shows(*cols, clues)) {
                continue;
            }
            let grid = (seen.reading.cols, clues);
            if is_misframed_repeat(&grid, &self.shown) {
                continue;
            }
            self.shown.push(grid);
            let board = board_place(number);
            self.add(name.as_ref().map_or(board.clone(), |it| format!("{it}, {board}")), Ok(seen));
        }
    }

    fn add(&mut self, place: String, board: Result<Seen, String>) {
        self.ready.push_back(Ok(Record::of_picture(Found { place, board })));
    }

    fn fail(&mut self, cause: impl ToString) {
        self.ready.push_back(Err(io::Error::other(cause.to_string())));
    }

    fn conclude(&mut self) {
        if self.scanner.former.iter().any(|former| !is_square(&former.puzzle)) {
            self.fail(PICTURE.plain("changed-tiling"));
        } else if self.shown.is_empty() {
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
