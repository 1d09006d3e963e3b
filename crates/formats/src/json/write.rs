//! Writes both JSON forms.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;
use takegaki_slitherlink::{Clue, DotId, Mark};

use super::{VERSION, others};
use crate::{Document, WriteError, square};

pub(crate) fn write(document: &Document) -> Result<String, WriteError> {
    let mut text =
        serde_json::to_string(document).map_err(|error| WriteError(error.to_string()))?;
    let kept = document.other_keys.iter().map(|(key, value)| (key.into(), value.as_raw()));
    let mut kept: Vec<others::Other> = kept.collect();
    // The reader was told to overrule such a key, and so must the next one be.
    if others::stated_rules(&kept).is_some() && !others::says_plain(&kept) {
        let plain: &RawValue = serde_json::from_str(r#"["plain"]"#).expect("this is JSON");
        kept.retain(|(key, _)| key != "rules");
        kept.push(("rules".into(), plain));
    }
    text.pop();
    for (key, value) in kept {
        text += &format!(",{}:{value}", Value::from(key));
    }
    Ok(text + "}")
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.puzzle.board();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("version", &VERSION)?;
        if let Some(id) = &self.id {
            map.serialize_entry("id", id)?;
        }
        let credits = [("title", &self.title), ("author", &self.author), ("source", &self.source)];
        for (key, credit) in credits.iter().filter(|(_, credit)| credit.is_some()) {
            map.serialize_entry(key, credit)?;
        }
        if let Some(grid) = board.grid() {
            map.serialize_entry("rows", &grid.rows())?;
            map.serialize_entry("cols", &grid.cols())?;
            map.serialize_entry("clues", &square::rows(&self.puzzle, grid))?;
        } else {
            let points = board.dots().map(|dot| board.point(dot));
            let points = points.map(|point| [point.x, point.y].map(coordinate));
            map.serialize_entry("vertices", &List(points))?;
            let corners = |face| List(board.corners(face).iter().map(|dot| dot.index()));
            map.serialize_entry("faces", &List(board.faces().map(corners)))?;
            map.serialize_entry("clues", &List(self.puzzle.clues().iter().map(clue)))?;
        }
        for (key, kind) in [("lines", Mark::Line), ("crosses", Mark::Cross)] {
            let marks = self.position.marks().filter(|&(_, mark)| mark == kind);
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
