//! A problem as a JSON object, with everything counted from zero.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use takegaki_queens::Square;
use takegaki_queens::complete::{Instance, InstanceError};

use super::size::empty_board;
use super::squares::is_squares;
use crate::error::{Fault, Parsed, quote};
use crate::json::fields::{Key, expected, invalid, parse, whole};
use crate::json::require_known;

const KEYS: [&str; 8] = [
    "id",
    "version",
    "n",
    "queens",
    "columns",
    "blocked",
    "excluded_sum_diagonals",
    "excluded_difference_diagonals",
];
/// Keys that look as if they held squares, and are plainly no part of the problem.
const UNRELATED: [&str; 6] = ["date", "solution", "solutions", "answer", "expected", "attack"];

pub(super) fn read(text: &str, size: Option<usize>) -> Parsed<Instance> {
    let [_, version, n, queens, columns, blocked, sums, differences] = values(text)?;
    version.map(|version| require_known(version, 1)).transpose()?;
    let columns: Option<Vec<&RawValue>> = columns.map(|list| parse(list, "a list")).transpose()?;
    let mut instance = match (n, size.or(columns.as_ref().map(Vec::len))) {
        (Some(n), _) => empty_board(whole(n, "a whole number for \"n\"")?, size, n.get())?,
        (None, Some(n)) => empty_board(n, None, text)?,
        (None, None) => return Err(Fault::at(text, "there is no \"n\", the size of the board")),
    };
    let rows = (0..).zip(columns.unwrap_or_default());
    for (row, value) in rows.filter(|(_, value)| !matches!(value.get(), "null" | "-1")) {
        let column = whole(value, "a column, counted from 0, or null")?;
        let square = Square::new(row, u32::try_from(column).unwrap_or(u32::MAX));
        instance.add_queen(square).map_err(|error| Fault::at(value.get(), error))?;
    }
    each(queens, square, |square| instance.add_queen(square))?;
    each(blocked, square, |square| instance.block(square))?;
    each(sums, integer, |sum| instance.exclude_sum(sum))?;
    each(differences, integer, |difference| instance.exclude_difference(difference))?;
    Ok(instance)
}

/// The value of each of [`KEYS`], in any letter case. Another key is refused if it may hold squares.
fn values(text: &str) -> Parsed<[Option<&RawValue>; KEYS.len()]> {
    if !text.starts_with('{') {
        return Err(Fault::at(text, "expected an object such as {\"n\": 8, \"queens\": [[0, 3]]}"));
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    let entries =
        parser.deserialize_map(Entries).and_then(|entries| parser.end().map(|()| entries));
    let entries = entries.map_err(|error| invalid(&error, text))?;
    let mut values = [None; KEYS.len()];
    for (Key(key), value) in entries.into_iter().filter(|(_, value)| value.get() != "null") {
        let is_key = |name: &&str| name.eq_ignore_ascii_case(&key);
        let cause = match KEYS.iter().position(is_key) {
            Some(index) if values[index].replace(value).is_some() => "is given twice".into(),
            None if (is_like_ours(&key) || may_be_squares(value.get()))
                && !UNRELATED.iter().any(is_key) =>
            {
                format!(
                    "is unknown, and may hold squares; the keys for those are {}",
                    KEYS[3..].join(", ")
                )
            }
            _ => continue,
        };
        return Err(Fault::at(value.get(), format!("the key {} {cause}", quote(&key))));
    }
    Ok(values)
}

/// Whether a key is a slip for one of ours, or names a row or a column.
fn is_like_ours(key: &str) -> bool {
    let key = key.to_lowercase();
    ["quee", "quen", "block", "exclu", "colum", "given", "placed"]
        .iter()
        .any(|start| key.starts_with(start))
        || matches!(key.as_str(), "row" | "col")
}

/// Whether a value has numbers in a list, the names of squares, or the rows of a board.
fn may_be_squares(value: &str) -> bool {
    let is_nested = value.starts_with(['[', '{']);
    let parts = value.split('"');
    let has_numbers =
        parts.clone().step_by(2).any(|part| part.contains(|c: char| c.is_ascii_digit()));
    let is_board = |text: &str| {
        text.contains('Q') && text.contains('.') && text.chars().all(|c| "Qx. /\\n".contains(c))
    };
    let is_names = |text: &str| is_squares(text) && (is_nested || text.contains([' ', ',']));
    (is_nested && has_numbers && (value.contains('[') || value.contains("\"row\"")))
        || parts.skip(1).step_by(2).any(|text| is_board(text) || is_names(text))
}

/// The keys and values of an object, in order and with any repeats.
struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(Key<'a>, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

fn each<T>(
    list: Option<&RawValue>,
    read: fn(&RawValue) -> Parsed<T>,
    mut add: impl FnMut(T) -> Result<(), InstanceError>,
) -> Parsed<()> {
    let Some(list) = list else { return Ok(()) };
    let items: Vec<&RawValue> = parse(list, "a list")?;
    items.iter().try_for_each(|item| add(read(item)?).map_err(|error| Fault::at(item.get(), error)))
}

fn square(pair: &RawValue) -> Parsed<Square> {
    const WHAT: &str = "a square as [row, column], counted from 0";
    let coordinate = |value| u32::try_from(integer(value).ok()?).ok();
    match parse::<[&RawValue; 2]>(pair, WHAT)?.map(coordinate) {
        [Some(row), Some(column)] => Ok(Square::new(row, column)),
        _ => Err(expected(pair, WHAT)),
    }
}

/// Data frames write `3.0` for 3, so that is one too.
fn integer(value: &RawValue) -> Parsed<i64> {
    let number = value.get().parse().ok().filter(|number: &f64| number.fract() == 0.0);
    number.map(|number| number as i64).ok_or_else(|| expected(value, "a whole number"))
}
