//! `takegaki book`. What it writes is read with qpdf and poppler's tools.

mod cover;
mod fonts;
mod languages;
mod listing;
mod pages;
mod parts;
mod pdf;
mod press;
mod recipes;
mod refusals;
mod variants;

use std::path::PathBuf;

use crate::{Run, run};
use pdf::Pdf;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A folder to make a book in.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into()).collect()
    }

    /// Runs the command with the words of `flags`, and then `more`. `COVER` stands for a file.
    fn run(&self, flags: &str, more: &[&str], input: &str) -> Run {
        let (path, cover) = (self.path("book.pdf"), self.path("cover.pdf"));
        let flags = flags.split_whitespace().map(|it| if it == "COVER" { &cover } else { it });
        let words = ["book", "-o", &path].into_iter().chain(flags);
        run(&words.chain(more.iter().copied()).collect::<Vec<_>>(), input)
    }
}

fn book(flags: &str, more: &[&str], input: &str) -> Pdf {
    let desk = Desk::new();
    let Run { status, out, err } = desk.run(flags, more, input);
    assert_eq!((status, &*out), (0, ""), "{flags}: {err}");
    Pdf { desk, messages: err }
}

#[track_caller]
fn assert_refused(flags: &str, more: &[&str], input: &str, status: i32, message: &str) {
    let desk = Desk::new();
    let run = desk.run(flags, more, input);
    assert!(run.err.contains(message), "{flags}: {}", run.err);
    assert_eq!((run.status, desk.files()), (status, vec![]), "{flags}: {}", run.err);
}
