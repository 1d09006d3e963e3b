//! Writes a Penpa+ link.

use serde_json::{Map, Value, json};
use takegaki_slitherlink::{Clue, Loop, Mark, Position, Puzzle};

use super::numbering::Numbering;
use super::{BLACK_LINE, CROSS, line, pack, title};
use crate::{Document, WriteError, address, rules};

/// The style of a solver's line.
const GREEN: u64 = 3;
/// Dots, without grid lines or a frame.
const DOTS: [&str; 3] = ["3", "1", "2"];
/// Dots and dashed grid lines. Only on a full square board do dots alone show where the edges are.
const DASHES: [&str; 3] = ["2", "1", "2"];
/// Has the answer check look at edges alone, so that a solver may shade cells, and not at given ones.
const CHECK: &str = r#"{"sol_loopedge":true,"sol_ignoreborder":true}"#;

/// With a `solution`, the link has an answer check.
pub(crate) fn write(document: &Document, solution: Option<&Loop>) -> Result<String, WriteError> {
    let (puzzle, board) = (&document.puzzle, document.puzzle.board());
    let numbering = Numbering::new(board)?;
    let style = if board.grid().is_some_and(|grid| grid.is_full()) { DOTS } else { DASHES };
    let (mut steps, mut numbers, mut last) = (Vec::new(), Map::new(), 0);
    for face in board.faces() {
        let cell = numbering.cell(face);
        steps.push(cell as i64 - std::mem::replace(&mut last, cell) as i64);
        let text = match puzzle.clue(face) {
            Clue::Blank => continue,
            Clue::Unknown => "?".to_owned(),
            Clue::Sheep => "S".to_owned(),
            Clue::Wolf => "W".to_owned(),
            Clue::Count(count) => count.to_string(),
        };
        numbers.insert(cell.to_string(), json!([text, 1, "1"]));
    }

    let mut lines = vec![String::new(); line::TAGS + 1];
    lines[line::HEADER] = header(document, &numbering);
    lines[line::MARGINS] = "[0,0,0,0]".to_owned();
    lines[line::PUZZLE] = layer(numbers, edges(puzzle.givens(), BLACK_LINE, &numbering));
    lines[line::CELLS] = json!(steps).to_string();
    lines[line::TABS] = "[]".to_owned();
    lines[line::TAGS] = json!(["slitherlink"]).to_string();
    // Only an edit link carries a solver's marks. `l=solvedup` has Penpa+ open it for solving.
    let (mode, ending, check_line) = if document.position.is_empty() {
        lines[line::TOOLS] = format!(r#"{}~"combi"~["edgex",{GREEN}]"#, json!(style));
        ("solve", "", line::CHECK)
    } else {
        let tool = json!({"edit_mode": "combi", "combi": ["edgex", GREEN]});
        lines[line::TOOLS] = json!({"grid": style, "pu_a": tool}).to_string();
        lines[line::ANSWER] = layer(Map::new(), edges(&document.position, GREEN, &numbering));
        ("edit", "&l=solvedup", line::CHECK_WITH_MARKS)
    };
    let mut check = String::new();
    if let Some(solution) = solution {
        lines[check_line] = CHECK.to_owned();
        check = format!("&a={}", pack::deflate(&answer(puzzle, solution, &numbering)));
    }
    let text = lines.join("\n");
    if text.len() + text.matches('z').count() > pack::MAX_BYTES {
        return Err(WriteError("the credits are too long for a Penpa+ link".to_owned()));
    }
    let data = pack::pack(&text);
    Ok(format!("https://swaroopg92.github.io/penpa-edit/#m={mode}&p={data}{ending}{check}"))
}

/// The text that Penpa+ compares with what it makes of a solver's drawing, letter for letter.
fn answer(puzzle: &Puzzle, solution: &Loop, numbering: &Numbering) -> String {
    let drawn = solution.edges().iter().filter(|&&edge| puzzle.givens().mark(edge).is_none());
    let mut edges: Vec<_> = drawn.map(|&edge| numbering.ends(edge) + ",1").collect();
    edges.sort_unstable();
    json!([[], [], edges, [], [], []]).to_string()
}

/// A source that is the link of another variant would have our link refused.
pub(crate) fn holds_source(Document { source, puzzle, .. }: &Document) -> bool {
    source.as_deref().is_none_or(|source| super::in_source(source).agrees_with(puzzle))
}

fn header(document: &Document, numbering: &Numbering) -> String {
    let field = |credit: Option<&str>| {
        credit.unwrap_or_default().replace(',', "%2C").replace(char::is_control, " ")
    };
    // Penpa+ shows these two as HTML.
    let [title, author] = [title::shown(document).as_deref(), document.author.as_deref()]
        .map(|credit| field(credit).replace('&', "&amp;").replace('<', "&lt;"));
    let mut source = field(document.source.as_deref().filter(|_| holds_source(document)));
    // Penpa+ makes a link of the source, and `javascript:` must not become one.
    if !address::is_address(&source) {
        source = source.replace(':', "%3A");
    }
    let mut header =
        format!("{},0,0,0,0,Title: {title},Author: {author},{source}", numbering.settings());
    if !document.puzzle.is_plain() {
        let text = rules::text_of(document.puzzle.rules());
        header += &format!(",{},OFF,false", text.replace(',', "%2C").replace('\n', "%2D"));
    }
    header
}

fn edges(marks: &Position, line_style: u64, numbering: &Numbering) -> Map<String, Value> {
    let entry = |(edge, mark)| match mark {
        Mark::Line => (numbering.ends(edge), json!(line_style)),
        Mark::Cross => (numbering.middle(edge).to_string(), json!(CROSS)),
    };
    marks.marks().map(entry).collect()
}

/// A layer with every key that Penpa+ looks for.
fn layer(numbers: Map<String, Value>, edges: Map<String, Value>) -> String {
    let mut layer = json!({
        "command_redo": {"__a": []}, "command_undo": {"__a": []}, "command_replay": {"__a": []},
        "surface": {}, "numberS": {}, "symbol": {}, "freeline": {}, "freelineE": {},
        "line": {}, "wall": {}, "cage": {}, "deletelineE": {},
        "thermo": [], "arrows": [], "direction": [], "squareframe": [], "polygon": [],
        "killercages": [], "nobulbthermo": [],
    });
    layer["number"] = numbers.into();
    layer["lineE"] = edges.into();
    layer.to_string()
}
