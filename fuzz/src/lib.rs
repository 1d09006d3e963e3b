//! What the fuzz targets share: the properties that they check, and their first inputs.

pub mod seeds;

use takegaki_formats::{Document, Format, ReadError, Records, read_all, write};
use takegaki_slitherlink::{Board, Clue, Mark, Position};

/// Larger boards are only read: writing them in every format would starve the search.
const MOST_FACES_WRITTEN: usize = 400;

/// Reads every entry of an input, and takes the first good one round every format.
pub fn check(input: &[u8]) {
    let mut first = None;
    for (count, record) in Records::new(input).map_while(Result::ok).enumerate() {
        assert!(count <= input.len(), "the records never end");
        match record.read() {
            Ok(document) => {
                let bare = record.read_puzzle().expect("skipping the marks refuses nothing more");
                assert!(bare.puzzle == document.puzzle, "the marks changed the puzzle");
                first.get_or_insert(document);
            }
            Err(error) => check_refusal(&error, input),
        }
    }
    if let Some(document) = first.filter(|d| d.puzzle.board().face_count() <= MOST_FACES_WRITTEN) {
        Format::ALL.iter().for_each(|&format| round_trip(&document, format));
    }
}

/// Whether an input has one of these words. Every reader is behind the same door, so this is how
/// a target keeps the search on its own formats.
pub fn mentions(input: &[u8], words: &[&str]) -> bool {
    let text = String::from_utf8_lossy(input);
    words.iter().any(|word| text.contains(word))
}

/// A refusal points into the input, and is short and safe to print.
pub fn check_refusal(error: &ReadError, input: &[u8]) {
    let lines = 1 + input.iter().filter(|byte| b"\r\n".contains(byte)).count();
    assert!(error.line() <= lines + 1, "the place is past the end: {error}");
    assert!(!error.cause().contains(char::is_control), "a control character is in {error:?}");
    assert!(error.cause().len() < 1000, "the message is too long: {error}");
}

/// What is written, twice in a row, reads back as two copies of the document.
fn round_trip(document: &Document, format: Format) {
    let Ok(text) = write(document, format) else { return };
    let copies: Vec<_> = read_all(&text.repeat(2)).collect();
    let [Ok(copy), Ok(second)] = &copies[..] else {
        let errors: Vec<_> = copies.iter().map(|copy| copy.as_ref().err()).collect();
        panic!("{format} does not read back: {errors:?} from\n{text}");
    };
    assert!(copy == second, "{format} reads differently the second time:\n{text}");
    assert_eq!(copy.puzzle.rules(), document.puzzle.rules(), "{format} changed the rules:\n{text}");
    if format == Format::Json {
        assert!(copy == document, "json changed the document:\n{text}");
    } else if document.puzzle.board().grid().is_none() {
        // Loopy and Penpa+ have their own coordinates and order of faces.
        assert!(census(copy) == census(document), "{format} changed the puzzle:\n{text}");
    } else {
        assert!(cells(copy) == cells(document), "{format} changed the puzzle:\n{text}");
        let omitted = format.omits(document);
        let has_marks = omitted.contains(&"lines and crosses")
            || marks(copy, &copy.position) == marks(document, &document.position);
        let givens = |it: &Document| marks(it, it.puzzle.givens());
        assert!(givens(copy) == givens(document), "{format} changed the given edges:\n{text}");
        assert!(has_marks, "{format} changed the marks:\n{text}");
        for (name, before, after) in [
            ("title", &document.title, &copy.title),
            ("author", &document.author, &copy.author),
            ("source", &document.source, &copy.source),
        ] {
            let is_kept = omitted.contains(&name) || words(before) == words(after);
            assert!(is_kept, "{format} changed the {name}: {before:?} to {after:?} in\n{text}");
        }
    }
}

/// Each cell's place and clue. Rows and columns of nothing but holes may be trimmed.
fn cells(document: &Document) -> Vec<(usize, usize, Clue)> {
    let board = document.puzzle.board();
    let grid = board.grid().expect("a square board stays one");
    let places = board.faces().map(|face| grid.cell(face));
    let (top, left) = origin(board);
    let clues = document.puzzle.clues();
    places.zip(clues).map(|((row, col), &clue)| (row - top, col - left, clue)).collect()
}

/// The places of the ends of each line (true) and cross, counted as in [`cells`].
fn marks(document: &Document, position: &Position) -> Vec<([(usize, usize); 2], bool)> {
    let board = document.puzzle.board();
    let grid = board.grid().expect("a square board stays one");
    let (top, left) = origin(board);
    let place = |dot| {
        let (row, col) = grid.dot_place(dot);
        (row - top, col - left)
    };
    let mut marks: Vec<_> = (position.marks())
        .map(|(edge, mark)| {
            let [a, b] = board.ends(edge).map(place);
            ([a.min(b), a.max(b)], mark == Mark::Line)
        })
        .collect();
    marks.sort_unstable();
    marks
}

/// The first row and the first column that have a cell.
fn origin(board: &Board) -> (usize, usize) {
    let grid = board.grid().expect("a square board stays one");
    let places = board.faces().map(|face| grid.cell(face));
    places.fold((usize::MAX, usize::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)))
}

/// Each face's number of sides and clue, in no particular place.
fn census(document: &Document) -> Vec<(usize, Option<u8>)> {
    let (puzzle, board) = (&document.puzzle, document.puzzle.board());
    let mut faces: Vec<_> =
        board.faces().map(|face| (board.sides(face).len(), puzzle.clue(face).count())).collect();
    faces.sort_unstable();
    faces
}

/// Formats made of lines turn a credit's control characters into spaces, and trim it. Penpa+ has
/// no way to tell two escapes from what they stand for.
fn words(credit: &Option<String>) -> Vec<String> {
    let text = credit.as_deref().unwrap_or_default().replace("%2C", ",").replace("%3A", ":");
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
    text.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
