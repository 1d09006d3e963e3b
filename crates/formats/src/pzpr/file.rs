//! pzprv3 files: the clues, a solver's colours and edges, and credits.

use serde::Deserialize;
use takegaki_slitherlink::Clue;

use super::{FULL, require_plain, require_slitherlink};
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
    let mut next = || lines.next().unwrap_or(&body[body.len()..]);
    let version = next();
    require_plain(version)?;
    require_slitherlink(next())?;
    let has_colours = match version {
        "pzprv3" => false,
        "pzprv3.1" => true,
        _ => return Err(Fault::at(version, format!("unknown file version {}", quote(version)))),
    };
    let rows = square::dimension(next(), "the number of rows")?;
    let cols = square::dimension(next(), "the number of columns")?;
    square::area(rows, cols, body)?;
    if let Some(flag) = lines.next_if_eq(&"f") {
        return Err(Fault::variant(flag, FULL));
    }
    let cells = square::block(&mut lines, [rows, cols], "clues", body, |word| match word {
        "." => Ok(Some(Clue::Blank)),
        "-" => Ok(Some(Clue::Unknown)),
        _ => square::number(word, ", '.' or '-'").map(Some),
    })?;
    let mut document = Document::new(square::puzzle(rows, cols, cells, body)?);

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
    if let Some(extra) = lines.next() {
        return Err(Fault::at(extra, format!("expected the file to end, found {}", quote(extra))));
    }
    let Metadata { author, source } = metadata(appendix).unwrap_or_default();
    document.author = author.filter(|author| !author.is_empty());
    document.source = source.filter(|source| !source.is_empty());
    Ok(document)
}

fn metadata(appendix: &str) -> Option<Metadata> {
    let (_, json) = appendix.split_once("info:")?;
    let parse = |json: &str| Info::deserialize(&mut serde_json::Deserializer::from_str(json)).ok();
    // The one-line form has slashes for its line breaks.
    Some(parse(json).or_else(|| parse(&json.replace('/', " ")))?.metadata)
}

pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let Document { puzzle, position, author, source, .. } = document;
    let grid = square::require_full(puzzle, "a pzprv3 file")?;
    let mut text = format!("pzprv3.1\nslither\n{}\n{}", grid.rows(), grid.cols());
    text += &square::spaced_rows(puzzle, grid).replace('?', "-");
    text += &format!("\n{}", "0 ".repeat(grid.cols())).repeat(grid.rows());
    for way in [Way::Down, Way::Across] {
        way.write(puzzle.board(), grid, position, &mut text);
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
