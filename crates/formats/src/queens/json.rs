//! A problem as a JSON object, with everything counted from zero.

use serde::Deserialize;
use serde_json::value::RawValue;
use takegaki_queens::Square;
use takegaki_queens::complete::{Instance, InstanceError};

use super::empty_board;
use crate::error::{Fault, Parsed};
use crate::json::fields::{expected, locate, parse, whole};
use crate::json::require_known;

#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(alias = "N")]
    n: Option<&'a RawValue>,
    #[serde(alias = "Queens", alias = "QUEENS")]
    queens: Option<&'a RawValue>,
    #[serde(alias = "Blocked", alias = "BLOCKED")]
    blocked: Option<&'a RawValue>,
    #[serde(alias = "Excluded_sum_diagonals", alias = "EXCLUDED_SUM_DIAGONALS")]
    excluded_sum_diagonals: Option<&'a RawValue>,
    #[serde(alias = "Excluded_difference_diagonals", alias = "EXCLUDED_DIFFERENCE_DIAGONALS")]
    excluded_difference_diagonals: Option<&'a RawValue>,
}

pub(crate) fn read(text: &str, size: Option<usize>) -> Parsed<Instance> {
    if !text.starts_with('{') {
        return Err(Fault::at(text, "expected an object such as {\"n\": 8, \"queens\": [[0, 3]]}"));
    }
    let fields: Fields = serde_json::from_str(text).map_err(|error| {
        let (place, cause) = locate(&error, text);
        Fault::at(place, format!("invalid JSON: {cause}"))
    })?;
    fields.version.map(require_known).transpose()?;
    let mut instance = match (fields.n, size) {
        (Some(n), _) => empty_board(whole(n, "a whole number for \"n\"")?, size, n.get())?,
        (None, Some(n)) => empty_board(n, None, text)?,
        (None, None) => return Err(Fault::at(text, "there is no \"n\", the size of the board")),
    };
    each(fields.queens, square, |square| instance.add_queen(square))?;
    each(fields.blocked, square, |square| instance.block(square))?;
    each(fields.excluded_sum_diagonals, integer, |sum| instance.exclude_sum(sum))?;
    each(fields.excluded_difference_diagonals, integer, |d| instance.exclude_difference(d))?;
    Ok(instance)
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
