//! Pictures and PDFs as `INPUT`.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, run, start};

/// A folder for the files of one test.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> String {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    /// Runs a command that writes a file with `-o`, and gives its path.
    fn make(&self, name: &str, args: &[&str], input: &str) -> String {
        let made = run(&[args, &["-o", &self.path(name)]].concat(), input);
        assert_eq!(made.status, 0, "{}", made.err);
        self.path(name)
    }

    fn draw(&self, name: &str, puzzle: &Value) -> String {
        self.make(name, &["draw", "-"], &puzzle.to_string())
    }
}

fn read(path: &str) -> Run {
    run(&["convert", path, "--to", "json"], "")
}

/// A new puzzle as `convert` writes it, without its answer.
fn puzzle(options: &str) -> Value {
    let args =
        Vec::from_iter("generate --json --look scatter".split(' ').chain(options.split(' ')));
    shown(&run(&args, "").json()[0])
}

/// What a picture can show of a puzzle.
fn shown(puzzle: &Value) -> Value {
    const KEYS: &str = "version rows cols vertices faces clues rules given_lines lines crosses";
    KEYS.split(' ').filter_map(|key| Some((key, puzzle.get(key)?.clone()))).collect()
}

fn refusal(run: Run) -> String {
    assert_eq!(run.status, 2, "{}{}", run.out, run.err);
    run.err
}

#[test]
fn our_pictures_give_back_their_puzzle_and_marks_but_no_answer() {
    let folder = Folder::new();
    let mut square = json!({
        "version": 2, "title": "Liar <b> & é", "rows": 2, "cols": 3, "clues": ["3.S", "W.."],
        "rules": ["full-loop"], "given_lines": [[0, 1]], "lines": [[1, 2]], "crosses": [[4, 5]],
    });
    let cairo = puzzle("--tiling cairo --size 3x3 --seed 1");
    for name in ["a.png", "a.svg", "a.pdf"] {
        assert_eq!(read(&folder.draw(name, &cairo)).json(), std::slice::from_ref(&cairo), "{name}");
        square["answer"] = json!([[0, 1]]);
        let path = folder.draw(name, &square);
        square.as_object_mut().unwrap().remove("answer");
        assert_eq!(read(&path).json(), std::slice::from_ref(&square), "{name}");

        let solved = folder.make(name, &["draw", "--solution", "-"], &cairo.to_string());
        assert_eq!(run(&["check", &solved], "").status, 0, "{name}");
    }
}

#[test]
fn our_books_give_back_their_puzzles_in_order() {
    let folder = Folder::new();
    let puzzles = ["--size 5x5 --rules liar --seed 1", "--tiling honeycomb --size 4x4 --seed 2"];
    let puzzles = puzzles.map(puzzle);
    let book = folder.make("a.pdf", &["book", "-"], &format!("{}\n{}", puzzles[0], puzzles[1]));
    let mut back = read(&book).json();
    back.sort_by_key(|puzzle| puzzle.get("rows").is_none());
    assert_eq!(back, puzzles);
    let solved = run(&["solve", &book], "").out;
    assert!(solved.contains("a.pdf, board 2\nThe board as it was read:\n"), "{solved}");
    assert!(refusal(run(&["solve", "--rules", "plain", &book], "")).contains("leaves out"));
}

#[test]
fn pictures_of_version_1_open() {
    let puzzle = json!({"version": 1, "rows": 1, "cols": 2, "clues": ["33"], "lines": [[0, 1]]});
    for format in ["png", "svg", "pdf"] {
        let path = format!("{}/tests/fixtures/picture-v1.{format}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(read(&path).json(), std::slice::from_ref(&puzzle), "{format}");
    }
}

#[test]
fn a_picture_can_come_through_a_pipe_or_be_excluded() {
    let (folder, puzzle) = (Folder::new(), puzzle("--size 5x5 --seed 3"));
    let path = folder.draw("a.png", &puzzle);
    let mut child = start(&["convert", "-", "--to", "json"]);
    child.stdin.take().unwrap().write_all(&fs::read(&path).unwrap()).unwrap();
    let out = child.wait_with_output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&out).unwrap(), puzzle);
    assert_ne!(self::puzzle(&format!("--size 5x5 --seed 3 --exclude {path}")), puzzle);
}

#[test]
fn other_kinds_of_picture_are_named() {
    let folder = Folder::new();
    for (head, name) in [
        (&b"\0\0\0\x18ftypheic"[..], "HEIC"),
        (b"\0\0\0\x1cftypavif", "AVIF"),
        (b"GIF89a", "GIF"),
        (b"II*\0", "TIFF"),
        (b"BM\x46\0\0\0\0\0\0\0", "BMP"),
        (b"<?xml version=\"1.0\"?>\n<svg></svg>", "SVG"),
    ] {
        let message = refusal(read(&folder.write("a", head)));
        assert!(message.contains(name) && message.contains("screenshot"), "{message}");
    }
    let svg = fs::read_to_string(folder.draw("a.svg", &json!({"clues": ["33"]}))).unwrap();
    assert_eq!(read(&folder.write("b.svg", svg.replace('\n', "\r\n").as_bytes())).status, 0);
    refusal(read(&folder.write("b.svg", svg.replacen("<circle", "<desc", 1).as_bytes())));
}
