//! The first line of a link: the grid, how it is turned, and the credits and rules.

use serde_json::Value;

use super::lattice::{Lattice, Shape};
use super::view::Orientation;
use super::{damaged, pack, refusal};
use crate::error::{Parsed, quote};
use crate::{address, square};

/// The fields before the title, none of which holds text.
const SETTINGS: usize = 15;

#[derive(Clone, Copy)]
pub(super) enum Grid {
    Square { rows: usize, cols: usize },
    Lattice(Lattice),
}

pub(super) struct Header {
    pub grid: Grid,
    pub orientation: Orientation,
    pub title: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    pub rules: String,
    pub has_picture: bool,
}

impl Header {
    pub fn read(line: &str) -> Parsed<Self> {
        let fields: Vec<_> = line.split(',').collect();
        let field = |index: usize| fields.get(index).copied().unwrap_or_default();
        let shape = match field(0) {
            "square" => None,
            "hex" => Some(Shape::Hexagons),
            "tri" => Some(Shape::Triangles),
            old if old.starts_with(|letter: char| letter.is_ascii_digit()) => {
                return Err(refusal("this Penpa+ link has an early layout; save it there again"));
            }
            grid => {
                let cause = format!(
                    "only square, hexagonal and triangular Penpa+ grids are read, not {}",
                    quote(grid)
                );
                return Err(refusal(&cause));
            }
        };
        let (cols, rows) = (field(1).parse(), field(2).parse());
        let (rows, cols) = rows.ok().zip(cols.ok()).ok_or_else(|| damaged("size"))?;
        square::area(if shape.is_some() { cols } else { rows }, cols, "")?;
        let grid =
            shape.map_or(Grid::Square { rows, cols }, |it| Grid::Lattice(Lattice::new(it, cols)));
        let orientation = Orientation {
            degrees: field(4).parse::<i64>().unwrap_or(0).rem_euclid(360),
            mirrors_columns: field(5) == "-1",
            mirrors_rows: field(6) == "-1",
        };

        // Penpa+ leaves the commas of a source unescaped, so later fields have no fixed place.
        let source = SETTINGS + 2;
        let border = (source + 2..fields.len()).rfind(|&index| {
            matches!(field(index), "ON" | "OFF" | "1" | "2")
                && matches!(field(index + 1), "" | "true" | "false" | "undefined")
        });
        let end = border.unwrap_or(fields.len());
        let rules = end.saturating_sub(1).max(source + 1);
        let joined = |from: usize, to: usize| fields.get(from..to).unwrap_or_default().join(",");
        let credit = |text: &str, label| {
            let text = text.strip_prefix(label).unwrap_or(text).replace("%2C", ",");
            (!text.is_empty()).then_some(text)
        };
        Ok(Self {
            grid,
            orientation,
            title: credit(field(SETTINGS), "Title: ").as_deref().map(unescape),
            author: credit(field(SETTINGS + 1), "Author: ").as_deref().map(unescape),
            source: credit(&joined(source, rules), "").map(|source| {
                match address::is_address(&source) {
                    true => source,
                    false => source.replace("%3A", ":"),
                }
            }),
            // With no field to mark their end, any of these may be the rules.
            rules: plain_rules(&joined(if border.is_some() { rules } else { source + 1 }, end)),
            has_picture: border.is_some_and(|border| has_picture(field(border + 2))),
        })
    }
}

fn unescape(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

/// The rules without Penpa+'s escapes and without HTML tags.
fn plain_rules(field: &str) -> String {
    let escapes = [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "="), ("<br>", "\n")];
    let html = escapes.iter().fold(field.to_owned(), |text, (code, it)| text.replace(code, it));
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag =
            piece.starts_with(|letter: char| letter == '/' || letter.is_ascii_alphabetic());
        text.extend([
            " ",
            piece.split_once('>').filter(|_| is_tag).map_or(piece, |(_, rest)| rest),
        ]);
    }
    unescape(&text.replace("&nbsp;", " "))
}

/// Whether the packed settings of the background name a picture.
fn has_picture(field: &str) -> bool {
    let settings = pack::inflate(field).ok().and_then(|it| serde_json::from_str::<Value>(&it).ok());
    settings.is_some_and(|settings| settings["url"].as_str().is_some_and(|url| !url.is_empty()))
}
