//! Reads a Penpa+ link.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use takegaki_slitherlink::{Board, Clue, Mark, Position, Puzzle};

use super::area::Area;
use super::header::Header;
use super::view::View;
use super::{CROSS, damaged, line, pack, refusal};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::{Document, address, rules, site, square};

type Layer = Map<String, Value>;

/// The style of a black number, and the custom colours that leave it so.
const BLACK: u64 = 1;
const CUSTOM_BLACKS: [&str; 4] = ["#000", "#000000", "rgb(0,0,0)", "rgba(0,0,0,1)"];

/// Tags that say nothing of the genre.
const NEUTRAL_TAGS: [&str; 3] = ["puzzlehunt", "noconflict", "non-alphanumeric"];

/// Reads the part of a link that follows the `#` or `?`.
pub(crate) fn read(query: &str, marks: Marks) -> Parsed<Document> {
    let data = query.split(['&', '#']).find_map(|pair| pair.strip_prefix("p=")).unwrap_or(query);
    let decoded = address::decode(data);
    if address::is_address(&decoded) {
        // Looking only one level down keeps a link in a link in a link from recursing.
        let inner = decoded.split_once('?').map_or("", |(_, query)| query);
        return crate::pzpr::link::read(inner, marks);
    }
    let text = pack::inflate(&decoded).map_err(|cause| Fault::at(data, cause))?;
    let text = Text(text.split('\n').take(line::TAGS + 1).collect());
    let locate = |fault: Fault| Fault::at(data, fault.cause);
    let mut document = text.document(marks).map_err(locate)?;
    document.stated_rules = document.stated_rules.map(locate);
    Ok(document)
}

/// The lines inside a link, still abbreviated.
struct Text<'a>(Vec<&'a str>);

impl Text<'_> {
    fn line(&self, number: usize) -> String {
        pack::expand(self.0.get(number).copied().unwrap_or_default())
    }

    /// A line of JSON, where an empty or missing line is the default value.
    fn json<T: DeserializeOwned + Default>(&self, number: usize, what: &str) -> Parsed<T> {
        match self.line(number).as_str() {
            "" => Ok(T::default()),
            json => serde_json::from_str(json).map_err(|_| damaged(what)),
        }
    }

    fn document(&self, marks: Marks) -> Parsed<Document> {
        let header = Header::read(&self.line(line::HEADER))?;
        let stated_rules = self.stated_rules(&header)?;
        match self.drawing(&header, marks) {
            Ok(document) => {
                let Header { title, author, source, .. } = header;
                Ok(Document { title, author, source, stated_rules, ..document })
            }
            // The name of another genre says more than the first of its clues that we cannot read.
            Err(fault) => Err(stated_rules.unwrap_or(fault)),
        }
    }

    /// Why the link's words do not let it be taken for plain Slitherlink.
    fn stated_rules(&self, header: &Header) -> Parsed<Option<Fault>> {
        let mut tags: Vec<String> = self.json(line::TAGS, "tags")?;
        tags.retain(|tag| !NEUTRAL_TAGS.contains(&tag.as_str()));
        let is_tagged = tags.iter().any(|tag| tag == "slitherlink");
        // "classic" is Penpa+'s tag for plain Sudoku, but beside ours it can only mean plain.
        match tags.iter().find(|&tag| tag != "slitherlink" && !(is_tagged && tag == "classic")) {
            Some(other) if is_tagged => {
                return Ok(Some(Fault::variant("", format!("Slitherlink with {}", quote(other)))));
            }
            Some(other) => return Ok(Some(Fault::genre(other))),
            None => {}
        }
        let title = header.title.as_deref().unwrap_or_default();
        // Penpa+ drops the variant flag of a link that it imports, but names that as the source.
        let imported = || {
            let fault = site::other_rules(header.source.as_deref()?)?;
            Some(format!("by the link that is its source, {}", fault.cause))
        };
        let picture = || {
            let cause = "this Penpa+ link has a background picture, which may hold clues or rules";
            header.has_picture.then(|| cause.to_owned())
        };
        let unnamed = || {
            let is_named = [title, &header.rules].into_iter().any(rules::names_slitherlink);
            let cause = "nothing in this Penpa+ link says that it is Slitherlink: it has no such \
                         tag or title, and its grid has no dots";
            (!is_tagged && !is_named && !self.has_dots()).then(|| cause.to_owned())
        };
        let cause = rules::in_title(title).or_else(|| rules::in_rules_text(&header.rules));
        Ok(cause.or_else(imported).or_else(picture).or_else(unnamed).map(|cause| refusal(&cause)))
    }

    fn has_dots(&self) -> bool {
        // The tool settings give the grid's style as [lines, dots, frame], with "2" for no dots.
        let tools = self.line(line::TOOLS);
        let tools: Value =
            serde_json::from_str(tools.split('~').next().unwrap_or_default()).unwrap_or_default();
        tools.get("grid").unwrap_or(&tools)[1] != "2"
    }

    /// The clues and marks, the way round that Penpa+ shows them.
    fn drawing(&self, header: &Header, marks: Marks) -> Parsed<Document> {
        let layer = self.json(line::PUZZLE, "puzzle")?;
        require_only_numbers(&layer)?;
        // Links from before custom colours have other things on this line.
        require_one_colour(&layer, &self.json(line::COLOURS, "colours").unwrap_or_default())?;

        let steps: Vec<isize> = self.json(line::CELLS, "list of cells")?;
        let present = steps.iter().scan(0usize, |cell, &step| {
            *cell = cell.wrapping_add_signed(step);
            Some(*cell)
        });
        let present: Vec<_> = present.collect();
        let mut area = Area::new(header.rows, header.cols);
        let size = area.enclose(&present).ok_or_else(|| damaged("list of cells"))?;
        let view = View::new(size, header.orientation);
        let mut document = Document::new(puzzle(&layer, &present, &area, &view)?);
        if marks == Marks::Read {
            let answer = self.json(line::ANSWER, "answer")?;
            document.position = position(&answer, &area, &view, document.puzzle.board())?;
        }
        Ok(document)
    }
}

fn puzzle(layer: &Layer, present: &[usize], area: &Area, view: &View) -> Parsed<Puzzle> {
    let [rows, cols] = view.size();
    let slot = |index| view.cell(area.cell_at(index)?).map(|[row, col]| row * cols + col);
    let mut cells = vec![None; square::area(rows, cols, "")?];
    for slot in present.iter().copied().filter_map(slot) {
        cells[slot] = Some(Clue::Blank);
    }
    for (key, number) in entries(layer, "number").filter(|(_, number)| number[0] != "") {
        let slot = key.parse().ok().and_then(slot).filter(|&slot| cells[slot].is_some());
        let outside = || Fault::variant("", "a number outside the board's cells");
        cells[slot.ok_or_else(outside)?] = Some(clue(number)?);
    }
    square::puzzle(rows, cols, cells, "")
}

fn entries<'a>(layer: &'a Layer, key: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    layer.get(key).and_then(Value::as_object).into_iter().flatten()
}

fn require_only_numbers(layer: &Layer) -> Parsed<()> {
    for (key, value) in layer.iter().filter(|(key, _)| !key.starts_with("command_")) {
        let is_used = match value {
            Value::Object(entries) => !entries.is_empty(),
            // Erasing a figure leaves an empty list behind.
            Value::Array(figures) => figures.iter().any(|figure| !figure[0].is_null()),
            _ => false,
        };
        let what = match key.as_str() {
            _ if !is_used => continue,
            "number" => continue,
            "surface" => "shaded cells",
            "symbol" => "symbols",
            "line" | "lineE" | "freeline" | "freelineE" | "wall" => "given lines",
            _ => "other drawings",
        };
        return Err(Fault::variant("", format!("a puzzle with {what} ({})", quote(key))));
    }
    Ok(())
}

/// Clues may have any colour that can be seen, but a second colour would have a meaning.
fn require_one_colour(layer: &Layer, custom: &Layer) -> Parsed<()> {
    let is_shown = |number: &Value| number[0].as_str().is_none_or(|text| !text.trim().is_empty());
    let mut first = None;
    for (key, number) in entries(layer, "number").filter(|(_, number)| is_shown(number)) {
        let style = match number[1].as_u64() {
            Some(1 | 5 | 6) => BLACK,
            Some(4 | 7 | 11) | None => return Err(Fault::variant("", "a puzzle with white clues")),
            Some(style) => style,
        };
        let custom = custom.get("number").and_then(|colours| colours[key].as_str());
        let custom = custom.map(|colour| colour.replace(' ', ""));
        let custom = custom.filter(|colour| !CUSTOM_BLACKS.contains(&colour.as_str()));
        let colour = (style, custom);
        if *first.get_or_insert_with(|| colour.clone()) != colour {
            return Err(Fault::variant("", "a puzzle whose clues differ in colour"));
        }
    }
    Ok(())
}

/// Reads `[text, colour, mode]`.
fn clue(number: &Value) -> Parsed<Clue> {
    let text = number[0].as_str().map_or_else(|| number[0].to_string(), str::to_owned);
    let is_centred = matches!(number[2].as_str(), Some("1" | "5" | "6" | "10"));
    match (text.trim(), text.trim().parse()) {
        _ if !is_centred => {
            Err(Fault::variant("", format!("a clue in another style ({})", quote(&text))))
        }
        ("" | "?", _) => Ok(Clue::Unknown),
        (_, Ok(count)) => square::count(count, ""),
        _ => Err(Fault::variant("", format!("the clue {}", quote(&text)))),
    }
}

fn position(answer: &Layer, area: &Area, view: &View, board: &Board) -> Parsed<Position> {
    let mut position = Position::default();
    for (key, style) in entries(answer, "lineE") {
        let (place, mark) = match key.split_once(',') {
            Some((a, b)) => {
                let dots = a.parse().ok().zip(b.parse().ok());
                (dots.and_then(|(a, b)| area.edge_between(a, b)), Mark::Line)
            }
            None if *style == CROSS => {
                (key.parse().ok().and_then(|m| area.edge_at(m)), Mark::Cross)
            }
            None => continue,
        };
        let place = place.and_then(|(way, dot)| view.edge(way, dot));
        match (place.and_then(|(way, [row, col])| way.edge(board, row, col)), mark) {
            (Some(edge), _) if position.mark(edge) != Some(Mark::Line) => {
                position.set(edge, Some(mark))
            }
            (None, Mark::Line) => {
                return Err(refusal("a line in the answer is on no edge of the board"));
            }
            _ => {}
        }
    }
    Ok(position)
}
