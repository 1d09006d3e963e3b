//! Pictures and PDFs as `INPUT`.

use std::fs;
use std::io::Write;
use std::process::Command;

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

    /// Runs another program in the folder.
    fn tool(&self, line: &str) {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        assert!(command.args(words).current_dir(&self.0).status().expect(line).success(), "{line}");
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

        let generate = "generate --look scatter --tiling cairo --size 3x3 --seed 1";
        let new = folder.make(name, &Vec::from_iter(generate.split(' ')), "");
        assert_eq!(read(&new).json(), std::slice::from_ref(&cairo), "{name}");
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

#[cfg(feature = "vision")]
mod recognised {
    use super::*;

    /// Where the chunk that carries the puzzle starts in one of our PNG files.
    fn carried_at(png: &[u8]) -> usize {
        png.windows(12).position(|bytes| bytes == b"iTXttakegaki").unwrap() - 4
    }

    /// The pixels of one puzzle under the data of another, as an editor would leave them.
    fn edited(folder: &Folder, before: &Value, after: &Value) -> String {
        let [old, new] = [before, after].map(|it| fs::read(folder.draw("a.png", it)).unwrap());
        folder.write("a.png", &[&new[..carried_at(&new)], &old[carried_at(&old)..]].concat())
    }

    fn marked(puzzle: &Value) -> Value {
        let mut marked = puzzle.clone();
        (marked["lines"], marked["crosses"]) = (json!([[0, 1], [7, 13]]), json!([[14, 15]]));
        marked
    }

    #[test]
    fn a_picture_that_was_changed_is_read_from_its_pixels() {
        let folder = Folder::new();
        let [plain, other] = ["--size 5x5 --seed 1", "--size 5x5 --seed 2"].map(puzzle);
        let liar = puzzle("--size 5x5 --rules liar --seed 1");
        assert_eq!(read(&edited(&folder, &plain, &other)).json(), std::slice::from_ref(&other));
        assert_eq!(read(&edited(&folder, &liar, &marked(&liar))).json(), [marked(&liar)]);

        let path = edited(&folder, &liar, &other);
        assert!(refusal(read(&path)).contains("may have other rules"));
        assert_eq!(run(&["solve", "--rules", "plain", &path], "").status, 0);
        let cairo = puzzle("--tiling cairo --size 3x3 --seed 1");
        assert!(refusal(read(&edited(&folder, &cairo, &other))).contains("has been changed"));
    }

    #[test]
    fn a_photo_is_turned_as_its_exif_data_says_and_shown_as_it_was_read() {
        let (folder, puzzle) = (Folder::new(), marked(&puzzle("--size 5x5 --seed 1")));
        folder.draw("a.pdf", &puzzle);
        folder.tool("qpdf a.pdf --rotate=-90 b.pdf");
        folder.tool("pdftoppm -jpeg -singlefile b.pdf b");
        let jpeg = fs::read(folder.path("b.jpg")).unwrap();
        let exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let path = folder.write("b.jpg", &[&jpeg[..2], exif, &jpeg[2..]].concat());
        assert_eq!(read(&path).json(), std::slice::from_ref(&puzzle));

        let out = run(&["hint", "--ascii", &path], "").out;
        let (_, drawing) = out.split_once("The board as it was read:\n").expect(&out);
        let drawing = drawing.lines().take(11).collect::<Vec<_>>().join("\n");
        assert_eq!(run(&["convert", "-", "--to", "json"], &drawing).json(), [puzzle], "{out}");
        let cut = refusal(read(&folder.write("c.jpg", &jpeg[..jpeg.len() / 2])));
        assert!(cut.contains("the file is damaged"), "{cut}");
    }

    #[test]
    fn a_board_that_is_cut_off_is_refused_with_its_best_reading() {
        let folder = Folder::new();
        folder.draw("a.pdf", &puzzle("--size 9x9 --seed 1"));
        folder.tool("pdftoppm -png -singlefile -r 100 -W 310 a.pdf b");
        let message = refusal(read(&folder.path("b.png")));
        let (doubts, text) = message.split_once("instead:\n").expect(&message);
        assert!(doubts.contains("b.png, board 1: The board") && doubts.contains("cut off"));
        assert_eq!(run(&["convert", "-", "--to", "json"], text).json()[0]["rows"], 9, "{text}");

        folder.tool("pdftoppm -png -singlefile -W 20 -H 20 a.pdf b");
        assert!(refusal(read(&folder.path("b.png"))).contains("no board was found"));
    }

    #[test]
    fn a_pdf_gives_the_boards_of_the_pages_that_it_has_once_each() {
        let folder = Folder::new();
        let [first, second] = ["--size 5x5 --seed 1", "--size 5x4 --seed 2"].map(puzzle);
        folder.draw("a.pdf", &first);
        folder.draw("b.pdf", &second);
        folder.make("c.pdf", &["solve", "-"], &second.to_string());
        // The result keeps the attachment of a.pdf, whose puzzle is no longer the first.
        folder.tool("qpdf a.pdf --pages b.pdf a.pdf c.pdf -- d.pdf");
        assert_eq!(read(&folder.path("d.pdf")).json(), [second, first]);
    }

    #[test]
    fn a_printers_copy_gives_just_its_puzzles_or_says_which_page_has_others() {
        let folder = Folder::new();
        let mut puzzles = [1, 2, 3, 4].map(|seed| puzzle(&format!("--size 7x7 --seed {seed}")));
        let book = |puzzles: &[Value], more: &[&str]| {
            let lines = String::from_iter(puzzles.iter().map(|it| format!("{it}\n")));
            folder.make("a.pdf", &[&["book", "-", "--for-printer"], more].concat(), &lines)
        };
        let path = book(&puzzles, &["--hints", "--lessons", "--language", "de"]);
        let back = read(&path);
        assert_eq!((back.status, back.json().len()), (0, 4), "{}", back.err);
        assert!(puzzles.iter().all(|puzzle| back.json().contains(puzzle)));

        // What follows the book is read as any other page is.
        let other = puzzle("--size 5x5 --seed 1");
        folder.draw("b.pdf", &other);
        folder.tool("qpdf --empty --pages a.pdf b.pdf -- c.pdf");
        assert_eq!(read(&folder.path("c.pdf")).json()[4..], [other]);

        puzzles[1] = puzzle("--tiling honeycomb --size 4x4 --seed 2");
        let message = refusal(read(&book(&puzzles[..2], &[])));
        assert!(message.contains("a.pdf, page "), "{message}");
    }

    #[test]
    fn the_timeout_holds_for_recognition() {
        let (folder, puzzle) = (Folder::new(), puzzle("--size 5x5 --seed 1"));
        let path = edited(&folder, &marked(&puzzle), &puzzle);
        let late = run(&["convert", &path, "--to", "json", "--timeout", "0.000001"], "");
        assert!(late.status == 3 && late.err.contains("out of time"), "{}", late.err);
    }

    #[test]
    fn a_variant_that_a_pdf_names_is_not_read_as_plain() {
        let (folder, liar) = (Folder::new(), puzzle("--size 5x5 --rules liar --seed 1"));
        for language in ["en", "de"] {
            folder.make("a.pdf", &["draw", "-", "--language", language], &liar.to_string());
            folder.tool("qpdf --empty --pages a.pdf -- b.pdf");
            assert_eq!(read(&folder.path("b.pdf")).json(), std::slice::from_ref(&liar));
        }
        // Of two later pages that name no rules, only one has a plain puzzle.
        let (plain, mut other) =
            (puzzle("--size 5x5 --seed 1"), puzzle("--size 5x5 --rules liar --seed 2"));
        other["rules"] = json!([]);
        folder.draw("c.pdf", &plain);
        folder.draw("d.pdf", &other);
        folder.tool("qpdf --empty --pages a.pdf c.pdf d.pdf -- b.pdf");
        let all = read(&folder.path("b.pdf"));
        assert_eq!(all.json()[..2], [liar, plain]);
        assert!(refusal(all).contains("page 3, board 1: the file names a variant"));
    }

    #[test]
    fn a_file_that_is_too_large_locked_or_damaged_is_refused() {
        let folder = Folder::new();
        let png = fs::read(folder.draw("a.png", &json!({"clues": ["33"]}))).unwrap();
        let pdf = fs::read(folder.draw("a.pdf", &json!({"clues": ["33"]}))).unwrap();
        let mut huge = png.clone();
        huge[16..24].copy_from_slice(&[9000_u32.to_be_bytes(); 2].concat());
        let crc = crc32fast::hash(&huge[12..29]);
        huge[29..33].copy_from_slice(&crc.to_be_bytes());
        folder.write("huge.png", &huge);
        folder.write("cut.png", &png[..200]);
        folder.write("cut.pdf", &pdf[..pdf.len() / 2]);
        folder.tool("qpdf --encrypt one two 128 --use-aes=y -- a.pdf locked.pdf");
        for (name, cause) in [
            ("huge.png", "9000x9000 pixels, and the limit is 70 million"),
            ("cut.png", "damaged"),
            ("cut.pdf", "damaged"),
            ("locked.pdf", "encrypted"),
        ] {
            let message = refusal(read(&folder.path(name)));
            assert!(message.contains(cause), "{message}");
        }
    }
}
