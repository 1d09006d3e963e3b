//! pzprv3 files: the clues, a solver's colours and edges, and credits.

use serde::Deserialize;
use takegaki_slitherlink::Clue;

use super::{Genre, Kind, SHEEP, WOLF};
use crate::document::Marks;
use crate::edges::{self, Way};
use crate::error::{Fault, Parsed, quote};
use crate::lines::Lines;
use crate::{Document, WriteError, square};

/// What may follow the board. Old files end with their own link.
const APPENDICES: [&str; 5] = ["info:", "history:", "TrialData", "__HISTORY__", "http://"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Info {
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    author: Option<String>,
    source: Option<String>,
}

pub(crate) fn opens(line: &str) -> bool {
    line.starts_with("v:") || line.starts_with("pzprv3")
}

/// The number of lines that the first file takes up.
pub(crate) fn extent(lines: &mut impl Lines, opens_puzzle: fn(&str) -> bool) -> usize {
    let first = lines.get(0).unwrap_or_default();
    if first.contains('/') {
        return 1;
    }
    let start = if first.starts_with("v:") { 2 } else { 1 };
    let continues = |line: &str| {
        line.starts_with([' ', '\t']) || line.starts_with("http://") || !opens_puzzle(line)
    };
    lines.skip_while(start, continues)
}

pub(crate) fn read(text: &str, marks: Marks) -> Parsed<Document> {
    let appendix = APPENDICES.iter().filter_map(|start| text.find(start)).min();
    let (body, appendix) = text.split_at(appendix.unwrap_or(text.len()));
    let body = body.trim_end();
    let lines = body.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.peekable();
    let warning = lines.next_if(|line| line.starts_with("v:"));
    let mut next = || lines.next().unwrap_or(&body[body.len()..]);
    let (version, genre) = (next(), Genre::named(next())?);
    let has_colours = match version {
        "pzprv3" => has_dot_marks(genre),
        "pzprv3.1" => true,
        _ => return Err(Fault::at(version, format!("unknown file version {}", quote(version)))),
    };
    let rows = square::dimension(next(), "the number of rows")?;
    let cols = square::dimension(next(), "the number of columns")?;
    square::area(rows, cols, body)?;
    let kind = Kind { genre, warning, is_full: lines.next_if_eq(&"f").is_some() };
    let cells = square::block(&mut lines, [rows, cols], "clues", body, |word| {
        Ok(Some(match (word, word.parse().ok().filter(|_| genre == Genre::SheepWolves)) {
            (".", _) => Clue::Blank,
            ("-", _) => Clue::Unknown,
            (_, Some(SHEEP)) => Clue::Sheep,
            (_, Some(WOLF)) => Clue::Wolf,
            _ => square::number(word, ", '.' or '-'")?,
        }))
    })?;
    let mut document = kind.document(square::puzzle(rows, cols, cells, body)?);

    lines.by_ref().take(if has_colours { rows } else { 0 }).for_each(drop);
    for way in [Way::Down, Way::Across] {
        let table = way.table(rows, cols);
        if marks == Marks::Read && lines.peek().is_some() {
            let table = square::block(&mut lines, table, "edges", body, edges::mark)?;
            way.place(&table, document.puzzle.board(), &mut document.position);
        } else {
            lines.by_ref().take(table[0]).for_each(drop);
        }
    }
    lines.by_ref().take(if has_dot_marks(genre) { rows + 1 } else { 0 }).for_each(drop);
    if let Some(extra) = lines.next() {
        return Err(Fault::at(extra, format!("expected the file to end, found {}", quote(extra))));
    }
    let Metadata { author, source } = metadata(appendix).unwrap_or_default();
    document.author = author.filter(|author| !author.is_empty());
    document.source = source.filter(|source| !source.is_empty());
    Ok(document)
}

/// Whether a genre's files end with a solver's marks on the dots. They have colours in any version.
fn has_dot_marks(genre: Genre) -> bool {
    matches!(genre, Genre::Vertex | Genre::Touch)
}

fn metadata(appendix: &str) -> Option<Metadata> {
    let (_, json) = appendix.split_once("info:")?;
    let parse = |json: &str| Info::deserialize(&mut serde_json::Deserializer::from_str(json)).ok();
    // The one-line form has slashes for its line breaks.
    Some(parse(json).or_else(|| parse(&json.replace('/', " ")))?.metadata)
}

pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let Document { puzzle, position, author, source, .. } = document;
    const NAME: &str = "a pzprv3 file";
    let (grid, (genre, is_full)) = (square::require_full(puzzle, NAME)?, Genre::of(puzzle, NAME)?);
    let version = if has_dot_marks(genre) { "pzprv3" } else { "pzprv3.1" };
    let mut text = format!("{version}\n{}\n{}\n{}", genre.name(), grid.rows(), grid.cols());
    text += if is_full { "\nf" } else { "" };
    let rows = square::spaced_rows(puzzle, grid).replace('?', "-");
    text += &rows.replace('S', &SHEEP.to_string()).replace('W', &WOLF.to_string());
    text += &format!("\n{}", "0 ".repeat(grid.cols())).repeat(grid.rows());
    for way in [Way::Down, Way::Across] {
        way.write(puzzle.board(), grid, position, &mut text);
    }
    if has_dot_marks(genre) {
        text += &format!("\n{}", "0 ".repeat(grid.cols() + 1)).repeat(grid.rows() + 1);
    }
    let credits = [("author", author), ("source", source)];
    let entries = credits.iter().filter_map(|(key, credit)| Some((key, credit.as_deref()?)));
    let entries: Vec<_> =
        entries.map(|(key, text)| format!("\"{key}\":{}", string(text))).collect();
    if !entries.is_empty() {
        text += &format!("\n\ninfo:{{\"metadata\":{{{}}}}}", entries.join(","));
    }
    Ok(text)
}

/// A JSON string that survives pzprjs, which breaks lines at slashes and counts every brace.
fn string(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    json.replace('/', "\\u002f").replace('{', "\\u007b").replace('}', "\\u007d")
}
