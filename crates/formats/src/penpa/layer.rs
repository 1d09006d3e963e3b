//! What is drawn in a layer of a link: clues, sheep and wolves, and marks on edges.

use serde_json::{Map, Value};
use takegaki_slitherlink::{Board, Clue, Mark, Position, Rules};

use super::layout::Layout;
use super::{BLACK_LINE, CROSS, refusal};
use crate::error::{Fault, Parsed, quote};

pub(super) type Layer = Map<String, Value>;

/// The style of a black number, and the custom colours that leave it so.
const BLACK: u64 = 1;
const CUSTOM_BLACKS: [&str; 4] = ["#000", "#000000", "rgb(0,0,0)", "rgba(0,0,0,1)"];
/// The styles of a solid line that a setter would give: black, green and thick black.
const GIVEN_LINES: [u64; 3] = [BLACK_LINE, 3, 21];

fn entries<'a>(layer: &'a Layer, key: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    layer.get(key).and_then(Value::as_object).into_iter().flatten()
}

/// Refuses a puzzle with anything but text in cells, edges and, if it `has_circles`, symbols.
pub(super) fn require_known(layer: &Layer, has_circles: bool) -> Parsed<()> {
    for (key, value) in layer.iter().filter(|(key, _)| !key.starts_with("command_")) {
        let is_used = match value {
            Value::Object(entries) => !entries.is_empty(),
            // Erasing a figure leaves an empty list behind.
            Value::Array(figures) => figures.iter().any(|figure| !figure[0].is_null()),
            _ => false,
        };
        let what = match key.as_str() {
            _ if !is_used => continue,
            "number" | "lineE" => continue,
            "symbol" if has_circles => continue,
            "surface" => "shaded cells",
            "symbol" => "symbols",
            "line" | "freeline" | "freelineE" | "wall" => "lines that are no edges",
            _ => "other drawings",
        };
        return Err(Fault::variant("", format!("a puzzle with {what} ({})", quote(key))));
    }
    Ok(())
}

/// Numbers may have any colour that can be seen, but a second colour would have a meaning.
pub(super) fn require_one_colour(layer: &Layer, custom: &Layer) -> Parsed<()> {
    let is_shown = |number: &Value| number[0].as_str().is_none_or(|text| !text.trim().is_empty());
    let mut first = None;
    for (key, number) in entries(layer, "number").filter(|(_, number)| is_shown(number)) {
        let style = match number[1].as_u64() {
            Some(1 | 5 | 6) => BLACK,
            Some(4 | 7 | 11) | None => return Err(Fault::variant("", "a puzzle with white clues")),
            Some(style) => style,
        };
        if number[0].as_str().and_then(animal).is_some() {
            continue;
        }
        let colour = (style, custom_colour(custom, "number", key));
        if *first.get_or_insert_with(|| colour.clone()) != colour {
            return Err(Fault::variant("", "a puzzle whose clues differ in colour"));
        }
    }
    Ok(())
}

pub(super) fn has_coloured_symbols(layer: &Layer, custom: &Layer) -> bool {
    entries(layer, "symbol").any(|(key, _)| custom_colour(custom, "symbol", key).is_some())
}

/// The colour that a setter picked for something, unless it is black.
fn custom_colour(custom: &Layer, kind: &str, key: &str) -> Option<String> {
    let colour = custom.get(kind)?[key].as_str()?.replace(' ', "");
    Some(colour).filter(|colour| !CUSTOM_BLACKS.contains(&colour.as_str()))
}

/// The clue of each face. `rules` says how large a number may be.
pub(super) fn clues(
    layer: &Layer,
    layout: &Layout,
    board: &Board,
    rules: Rules,
) -> Parsed<Vec<Clue>> {
    let mut clues = vec![Clue::Blank; board.face_count()];
    let face = |key: &str, what: &str| {
        let face = key.parse().ok().and_then(|centre| layout.face(board, centre));
        face.ok_or_else(|| Fault::variant("", format!("a {what} outside the board's cells")))
    };
    for (key, number) in entries(layer, "number").filter(|(_, number)| number[0] != "") {
        let face = face(key, "number")?;
        let sides = if board.grid().is_some() { 4 } else { board.sides(face).len() };
        clues[face.index()] = clue(number, sides, rules)?;
    }
    for (key, symbol) in entries(layer, "symbol") {
        if std::mem::replace(&mut clues[face(key, "symbol")?.index()], circle(symbol)?)
            != Clue::Blank
        {
            return Err(Fault::variant("", "a cell with both a circle and a number"));
        }
    }
    Ok(clues)
}

/// Reads `[text, colour, mode]`.
fn clue(number: &Value, sides: usize, rules: Rules) -> Parsed<Clue> {
    let text = number[0].as_str().map_or_else(|| number[0].to_string(), str::to_owned);
    let is_centred = matches!(number[2].as_str(), Some("1" | "5" | "6" | "10"));
    match (text.trim(), text.trim().parse::<usize>()) {
        _ if !is_centred => {
            Err(Fault::variant("", format!("a clue in another style ({})", quote(&text))))
        }
        ("" | "?", _) => Ok(Clue::Unknown),
        (_, Ok(count)) if count <= rules.largest_number(sides).into() => {
            Ok(Clue::Count(count as u8))
        }
        (_, Ok(count)) => {
            Err(refusal(&format!("clue {count} is too large for a cell with {sides} sides")))
        }
        _ => animal(&text).ok_or_else(|| Fault::variant("", format!("the clue {}", quote(&text)))),
    }
}

fn animal(text: &str) -> Option<Clue> {
    match text.trim().trim_end_matches('\u{fe0f}') {
        "S" | "🐑" | "🐏" | "羊" => Some(Clue::Sheep),
        "W" | "🐺" | "狼" => Some(Clue::Wolf),
        _ => None,
    }
}

/// Reads `[style, shape, depth]`. A sheep is a white circle, and a wolf a black one.
fn circle(symbol: &Value) -> Parsed<Clue> {
    let is_circle = symbol[1].as_str().is_some_and(|shape| shape.starts_with("circle_"));
    match symbol[0].as_u64().filter(|_| is_circle) {
        Some(1 | 8) => Ok(Clue::Sheep),
        Some(2) => Ok(Clue::Wolf),
        _ => Err(Fault::variant("", "a puzzle with symbols other than white and black circles")),
    }
}

/// The edges that the setter drew.
pub(super) fn givens(
    layer: &Layer,
    custom: &Layer,
    layout: &Layout,
    board: &Board,
) -> Parsed<Position> {
    let mut first = None;
    for (key, style) in entries(layer, "lineE") {
        let look = (style, custom_colour(custom, "lineE", key));
        let is_known = match key.contains(',') {
            true => {
                GIVEN_LINES.iter().any(|known| style == known)
                    && *first.get_or_insert_with(|| look.clone()) == look
            }
            false => *style == CROSS,
        };
        if !is_known {
            return Err(Fault::variant(
                "",
                "a puzzle with dashed lines, or lines of several kinds",
            ));
        }
    }
    marks(layer, layout, board)
}

/// Whether lines could be pieces of a loop, and so are no frame and no borders of regions.
pub(super) fn are_paths(marks: &Position, board: &Board) -> bool {
    // For the end of a path, its other end. A dot within a path has none.
    let mut far_ends: Vec<_> = (0..board.dot_count()).map(Some).collect();
    marks.lines().all(|edge| {
        let [a, b] = board.ends(edge).map(|dot| dot.index());
        let (Some(start), Some(end)) = (far_ends[a].take(), far_ends[b].take()) else {
            return false;
        };
        (far_ends[start], far_ends[end]) = (Some(end), Some(start));
        start != b
    })
}

pub(super) fn marks(layer: &Layer, layout: &Layout, board: &Board) -> Parsed<Position> {
    let mut position = Position::default();
    for (key, style) in entries(layer, "lineE") {
        let mark = match key.contains(',') {
            true => Mark::Line,
            false if *style == CROSS => Mark::Cross,
            false => continue,
        };
        match (layout.edge(board, key), mark) {
            (Some(edge), _) if position.mark(edge) != Some(Mark::Line) => {
                position.set(edge, Some(mark))
            }
            (None, Mark::Line) => return Err(refusal("a line is on no edge of the board")),
            _ => {}
        }
    }
    Ok(position)
}
