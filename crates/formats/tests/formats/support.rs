use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};
use takegaki_formats::{Document, Records, read};
use takegaki_slitherlink::{Mark, Verdict, solve};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn rows(&mut self, rows: usize, cols: usize, letters: &str) -> Vec<String> {
        let mut row = || (0..cols).map(|_| char::from(self.pick(letters.as_bytes()))).collect();
        (0..rows).map(|_| row()).collect()
    }

    /// A square board with sides of `least` or more, and sometimes with marks.
    pub fn document(&mut self, least: usize, letters: &str) -> Document {
        let (rows, cols) = (least + self.below(9), least + self.below(9));
        let letters = format!("{letters}{}", ".".repeat(self.pick(&[0, 3, 60])));
        let mut document = square(&self.rows(rows, cols, &letters));
        if self.below(2) == 0 {
            for edge in document.puzzle.board().edges() {
                document
                    .position
                    .set(edge, self.pick(&[None, Some(Mark::Line), Some(Mark::Cross)]));
            }
        }
        document
    }
}

pub fn square(rows: &[impl AsRef<str>]) -> Document {
    let rows: Vec<_> = rows.iter().map(AsRef::as_ref).collect();
    read(&json!({"clues": rows}).to_string()).unwrap()
}

/// The rows of a square puzzle, joined by `/`.
pub fn clues(document: &Document) -> String {
    joined(&json!(document)["clues"])
}

pub fn joined(rows: &Value) -> String {
    rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect::<Vec<_>>().join("/")
}

/// Each entry's rows, or its error.
pub fn outcomes(text: &str) -> Vec<String> {
    let is_unique = |puzzle: &_| Some(matches!(solve(puzzle), Verdict::Unique(_)));
    Records::new(text.as_bytes())
        .with_solver(is_unique)
        .map(|record| record.unwrap().read())
        .map(|entry| entry.map_or_else(|error| error.to_string(), |d| clues(&d)))
        .collect()
}

#[track_caller]
pub fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(outcomes(text), expected, "reading\n{text}");
}

/// The text is one entry, refused with a message that has all these parts.
#[track_caller]
pub fn assert_refused(text: &str, parts: &[&str]) {
    let found = outcomes(text);
    let is_right = |message: &String| {
        message.starts_with("line ") && parts.iter().all(|part| message.contains(part))
    };
    assert!(
        found.len() == 1 && is_right(&found[0]),
        "expected {parts:?}, got {found:?} from\n{text}"
    );
}

/// The marks as tables of `1`, `x` and `.`, across and then down.
pub fn marks(document: &Document) -> [String; 2] {
    let (board, grid) = (document.puzzle.board(), document.puzzle.board().grid().unwrap());
    [(0, 1), (1, 0)].map(|(down, across)| {
        let letter = |row, col| {
            let edge = board.edge_between(grid.dot(row, col), grid.dot(row + down, col + across));
            match document.position.mark(edge.unwrap()) {
                Some(Mark::Line) => '1',
                Some(Mark::Cross) => 'x',
                None => '.',
            }
        };
        let row = |row| (0..=grid.cols() - across).map(|col| letter(row, col)).collect();
        (0..=grid.rows() - down).map(row).collect::<Vec<String>>().join("/")
    })
}
