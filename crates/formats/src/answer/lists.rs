//! Answers that are lists in brackets, as JSON or Python writes them.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use takegaki_slitherlink::Board;

use super::{Found, Written};

pub(super) fn find(text: &str, board: &Board) -> Vec<Found> {
    let read = |span: Range<usize>| {
        let list = serde_json::from_str(&as_json(&text[span.clone()])).ok()?;
        Some((span.end, written(&list, board)?))
    };
    outermost_lists(text).into_iter().filter_map(read).collect()
}

/// The closed lists that hold only numbers, quoted or not, and such lists.
fn outermost_lists(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut closed) = (Vec::new(), Vec::<Range<usize>>::new());
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' => open.push(at),
            b']' => {
                if let Some(start) = open.pop() {
                    closed.truncate(closed.partition_point(|earlier| earlier.start < start));
                    closed.push(start..at + 1);
                }
            }
            b'0'..=b'9' | b'(' | b')' | b',' | b'-' | b'"' | b'\'' | b' ' | b'\t' | b'\n' => {}
            _ => open.clear(),
        }
    }
    closed
}

/// With tuples as lists, and no comma after a last item.
fn as_json(list: &str) -> String {
    let mut json = String::with_capacity(list.len());
    for letter in list.chars() {
        match letter {
            '(' => json.push('['),
            ')' | ']' => {
                json.truncate(json.trim_end().trim_end_matches(',').len());
                json.push(']');
            }
            '\'' => json.push('"'),
            _ => json.push(letter),
        }
    }
    json
}

pub(super) fn written(list: &Value, board: &Board) -> Option<Written> {
    let items = list.as_array().filter(|items| !items.is_empty())?;
    // Pairs of 0s and 1s are rows, since just one edge could be written so.
    let rows = || items.iter().map(cells).collect::<Option<_>>().map(Written::Rows);
    let faces = || cells(list).filter(|it| it.len() == board.face_count()).map(Written::Faces);
    rows()
        .or_else(faces)
        .or_else(|| Vec::deserialize(list).ok().map(Written::Numbered))
        .or_else(|| Vec::deserialize(list).ok().map(Written::Placed))
}

/// `[0, 1, 1]` or `"011"`.
fn cells(row: &Value) -> Option<Vec<bool>> {
    let cell =
        |value: &Value| value.as_bool().or(value.as_u64().filter(|&it| it <= 1).map(|it| it == 1));
    match row {
        Value::String(text) => super::rows::cells(text),
        _ => row.as_array()?.iter().map(cell).collect(),
    }
}
