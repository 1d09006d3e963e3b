//! The first inputs of a target, made from the project's examples by its own writers.

use std::{fs, path::Path};

use takegaki_formats::{Document, Format, loopy_board, read, write};
use takegaki_slitherlink::{Clue, Mark, Puzzle, Tiling};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Puts inputs in a target's corpus, which libFuzzer loads once the target's `init` has run.
pub fn plant(target: &str, seeds: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let corpus = Path::new(ROOT).join("corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

/// The examples in each of the formats that can hold them, followed by `typed`.
pub fn written(formats: &[Format], typed: &[&str]) -> Vec<String> {
    let documents = documents();
    let all = formats.iter().flat_map(|&format| documents.iter().map(move |d| write(d, format)));
    all.flatten().chain(typed.iter().map(|&text| text.to_owned())).collect()
}

/// The examples, some with marks and credits, and a board on each of Loopy's grids.
pub fn documents() -> Vec<Document> {
    let files = fs::read_dir(Path::new(ROOT).join("../examples/puzzles")).unwrap();
    let mut texts: Vec<_> =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    texts.sort();
    texts.push(r#"{"clues": ["3?.", ".12"], "id": [1, "a"]}"#.to_owned());
    texts.push(r##"{"clues": ["3.2", ".#.", "#1."]}"##.to_owned());
    texts.push(r#"{"clues": ["3.S", "W.."], "rules": ["full-loop"]}"#.to_owned());
    texts.push(
        r#"{"clues": ["5.", ".1"], "rules": ["off-by-one"], "given_lines": [[0, 1]]}"#.to_owned(),
    );
    for rule in ["vertex", "touch", "liar"] {
        texts.push(format!(r#"{{"clues": ["2.", ".1"], "rules": ["{rule}"]}}"#));
    }
    let plain: Vec<_> = texts.iter().map(|text| read(text).unwrap()).collect();
    let small = plain.iter().filter(|document| document.puzzle.board().face_count() <= 50);
    small.map(decorated).chain(plain.iter().cloned()).chain(tilings()).collect()
}

fn decorated(document: &Document) -> Document {
    let mut document = document.clone();
    let marks = [Some(Mark::Line), None, Some(Mark::Cross), None, None];
    for (edge, mark) in document.puzzle.board().edges().zip(marks.into_iter().cycle()) {
        document.position.set(edge, mark);
    }
    document.title = Some("A title, <é> & z".to_owned());
    document.author = Some("A. Setter".to_owned());
    document.source = Some("https://example.org/a?b=1".to_owned());
    document
}

/// The smallest board on each of Loopy's grids.
fn tilings() -> impl Iterator<Item = Document> {
    Tiling::all().filter_map(|tiling| {
        let board = (1..8).find_map(|side| loopy_board(tiling, side, side).ok())?;
        let clues = [Clue::Count(2), Clue::Blank, Clue::Blank, Clue::Count(1)];
        let clues = clues.into_iter().cycle().take(board.face_count()).collect();
        Some(Document::new(Puzzle::new(board, clues).unwrap()))
    })
}
