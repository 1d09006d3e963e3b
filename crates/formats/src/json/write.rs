//! Writes both JSON forms.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;
use takegaki_slitherlink::{Clue, DotId, Mark, Rule};

use super::{PLAIN_VERSION, VERSION, others};
use crate::{Document, WriteError, square};

pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let kept = document.other_keys.iter().map(|(key, value)| (key.into(), value.as_raw()));
    let mut kept: Vec<others::Other> = kept.collect();
    kept.retain(|(key, _)| key != "rules" || document.puzzle.is_plain());
    // The reader was told to overrule such a key, and so must the next one be.
    let overrules = !others::stated_rules(&kept).agrees_with(&document.puzzle);
    kept.retain(|(key, _)| key != "rules" || !overrules);
    let mut text = serde_json::to_string(&Own { document, overrules })
        .map_err(|error| WriteError(error.to_string()))?;
    text.pop();
    for (key, value) in kept {
        text += &format!(",{}:{value}", Value::from(key));
    }
    Ok(text + "}")
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Own { document: self, overrules: false }.serialize(serializer)
    }
}

/// The keys of our own format.
struct Own<'a> {
    document: &'a Document,
    /// Whether its `rules` start with `plain`.
    overrules: bool,
}

impl Serialize for Own<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Document { puzzle, position, id, title, author, source, .. } = self.document;
        let board = puzzle.board();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("version", &if puzzle.is_plain() { PLAIN_VERSION } else { VERSION })?;
        if let Some(id) = id {
            map.serialize_entry("id", id)?;
        }
        let credits = [("title", title), ("author", author), ("source", source)];
        for (key, credit) in credits.iter().filter(|(_, credit)| credit.is_some()) {
            map.serialize_entry(key, credit)?;
        }
        if let Some(grid) = board.grid() {
            map.serialize_entry("rows", &grid.rows())?;
            map.serialize_entry("cols", &grid.cols())?;
            map.serialize_entry("clues", &square::rows(puzzle, grid))?;
        } else {
            let points = board.dots().map(|dot| board.point(dot));
            let points = points.map(|point| [point.x, point.y].map(coordinate));
            map.serialize_entry("vertices", &List(points))?;
            let corners = |face| List(board.corners(face).iter().map(|dot| dot.index()));
            map.serialize_entry("faces", &List(board.faces().map(corners)))?;
            map.serialize_entry("clues", &List(puzzle.clues().iter().map(clue)))?;
        }
        if self.overrules || !puzzle.rules().stated().is_plain() {
            let names = puzzle.rules().stated().iter().map(Rule::name);
            let plain = self.overrules.then_some("plain");
            map.serialize_entry("rules", &List(plain.into_iter().chain(names)))?;
        }
        for (key, marks, kind) in [
            ("given_lines", puzzle.givens(), Mark::Line),
            ("given_crosses", puzzle.givens(), Mark::Cross),
            ("lines", position, Mark::Line),
            ("crosses", position, Mark::Cross),
        ] {
            let marks = marks.marks().filter(|&(_, mark)| mark == kind);
            let edges = marks.map(|(edge, _)| board.ends(edge).map(DotId::index));
            if edges.clone().next().is_some() {
                map.serialize_entry(key, &List(edges))?;
            }
        }
        map.end()
    }
}

/// Serializes an iterator without collecting it.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// Whole coordinates are written without a fraction.
fn coordinate(number: f64) -> Value {
    let whole = number as i32;
    if f64::from(whole) == number { whole.into() } else { number.into() }
}

fn clue(clue: &Clue) -> Value {
    match *clue {
        Clue::Blank => Value::Null,
        Clue::Unknown => "?".into(),
        Clue::Sheep => "S".into(),
        Clue::Wolf => "W".into(),
        Clue::Count(count) => count.into(),
    }
}
