//! Writes a Penpa+ link.

use serde_json::{Map, Value, json};
use takegaki_slitherlink::{Clue, Grid, Mark};

use super::area::Area;
use super::{CROSS, line, pack};
use crate::edges::Way;
use crate::{Document, WriteError, address, rules, site, square};

/// The side of a cell in pixels.
const CELL: usize = 38;
/// The style of a solver's line.
const GREEN: u64 = 3;
/// Dots, without grid lines or a frame.
const DOTS: [&str; 3] = ["3", "1", "2"];
/// Dots and dashed grid lines. Dots alone would not show which edges a hole takes away.
const DASHES: [&str; 3] = ["2", "1", "2"];
/// The most rows or columns that Penpa+ opens.
const LONGEST_SIDE: usize = 100;

pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let grid = square::require_grid(&document.puzzle, "a Penpa+ link")?;
    if grid.rows().max(grid.cols()) > LONGEST_SIDE {
        return Err(WriteError(format!(
            "Penpa+ opens boards of at most {LONGEST_SIDE} cells a side, and this one is {}x{}",
            grid.cols(),
            grid.rows()
        )));
    }
    let style = if grid.is_full() { DOTS } else { DASHES };
    let area = Area::new(grid.rows(), grid.cols());
    let (mut steps, mut numbers, mut last) = (Vec::new(), Map::new(), 0);
    for face in document.puzzle.board().faces() {
        let (row, col) = grid.cell(face);
        let cell = area.cell(row, col);
        steps.push(cell - std::mem::replace(&mut last, cell));
        let text = match document.puzzle.clue(face) {
            Clue::Blank => continue,
            Clue::Unknown => "?".to_owned(),
            Clue::Sheep => "S".to_owned(),
            Clue::Wolf => "W".to_owned(),
            Clue::Count(count) => count.to_string(),
        };
        numbers.insert(cell.to_string(), json!([text, 1, "1"]));
    }

    let mut lines = vec![String::new(); line::TAGS + 1];
    lines[line::HEADER] = header(document, grid, &area);
    lines[line::MARGINS] = "[0,0,0,0]".to_owned();
    lines[line::PUZZLE] = layer("number", numbers);
    lines[line::CELLS] = json!(steps).to_string();
    lines[line::TABS] = "[]".to_owned();
    lines[line::TAGS] = json!(["slitherlink"]).to_string();
    // Only an edit link carries an answer. `l=solvedup` has Penpa+ open it for solving.
    let (mode, ending) = if document.position.is_empty() {
        lines[line::TOOLS] = format!(r#"{}~"combi"~["edgex",{GREEN}]"#, json!(style));
        ("solve", "")
    } else {
        let tool = json!({"edit_mode": "combi", "combi": ["edgex", GREEN]});
        lines[line::TOOLS] = json!({"grid": style, "pu_a": tool}).to_string();
        lines[line::ANSWER] = layer("lineE", marks(document, grid, &area));
        ("edit", "&l=solvedup")
    };
    let text = lines.join("\n");
    if text.len() + text.matches('z').count() > pack::MAX_BYTES {
        return Err(WriteError("the credits are too long for a Penpa+ link".to_owned()));
    }
    let data = pack::pack(&text);
    Ok(format!("https://swaroopg92.github.io/penpa-edit/#m={mode}&p={data}{ending}"))
}

/// A title such as "Slitherlink (for Ann)" would have the link refused as a variant.
pub(crate) fn holds_title(document: &Document) -> bool {
    document.title.as_deref().is_none_or(|title| rules::in_title(title).is_none())
}

/// So would a source that is the link of a variant.
pub(crate) fn holds_source(document: &Document) -> bool {
    document.source.as_deref().is_none_or(|source| site::other_rules(source).is_none())
}

fn header(document: &Document, grid: &Grid, area: &Area) -> String {
    let (rows, cols) = (grid.rows(), grid.cols());
    let (width, height) = (CELL * (cols + 1), CELL * (rows + 1));
    let (row, col) = (rows / 2, cols / 2);
    let centre = match (rows % 2, cols % 2) {
        (0, 0) => area.dot(row, col),
        (0, _) => area.middle(Way::Across, row, col),
        (_, 0) => area.middle(Way::Down, row, col),
        _ => area.cell(row, col),
    };
    let field = |credit: &Option<String>| {
        credit.as_deref().unwrap_or_default().replace(',', "%2C").replace(char::is_control, " ")
    };
    // Penpa+ shows these two as HTML.
    let title = if holds_title(document) { &document.title } else { &None };
    let [title, author] = [title, &document.author]
        .map(|credit| field(credit).replace('&', "&amp;").replace('<', "&lt;"));
    let mut source = field(if holds_source(document) { &document.source } else { &None });
    // Penpa+ makes a link of the source, and `javascript:` must not become one.
    if !address::is_address(&source) {
        source = source.replace(':', "%3A");
    }
    format!(
        "square,{cols},{rows},{CELL},0,1,1,{width},{height},{centre},{centre},0,0,0,0,\
         Title: {title},Author: {author},{source}"
    )
}

fn marks(document: &Document, grid: &Grid, area: &Area) -> Map<String, Value> {
    let entry = |(edge, mark)| {
        let [from, to] = document.puzzle.board().ends(edge).map(|dot| grid.dot_place(dot));
        let way = if from.0 == to.0 { Way::Across } else { Way::Down };
        let ([a, b], middle) =
            ([from, to].map(|(r, c)| area.dot(r, c)), area.middle(way, from.0, from.1));
        match mark {
            Mark::Line => (format!("{a},{b}"), json!(GREEN)),
            Mark::Cross => (middle.to_string(), json!(CROSS)),
        }
    };
    document.position.marks().map(entry).collect()
}

/// A layer with every key that Penpa+ looks for, all empty but one.
fn layer(key: &str, entries: Map<String, Value>) -> String {
    let mut layer = json!({
        "command_redo": {"__a": []}, "command_undo": {"__a": []}, "command_replay": {"__a": []},
        "surface": {}, "number": {}, "numberS": {}, "symbol": {}, "freeline": {}, "freelineE": {},
        "line": {}, "lineE": {}, "wall": {}, "cage": {}, "deletelineE": {},
        "thermo": [], "arrows": [], "direction": [], "squareframe": [], "polygon": [],
        "killercages": [], "nobulbthermo": [],
    });
    layer[key] = entries.into();
    layer.to_string()
}
