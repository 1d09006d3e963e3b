//! The XML files of PencilBox, the program behind Kanpen.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use takegaki_slitherlink::{Clue, Mark};

use crate::document::Marks;
use crate::edges::Way;
use crate::error::{Fault, Parsed, quote};
use crate::{Document, square};

/// What each bit of a dot's value draws.
const BITS: [(Way, Mark); 4] = [
    (Way::Down, Mark::Line),
    (Way::Across, Mark::Line),
    (Way::Down, Mark::Cross),
    (Way::Across, Mark::Cross),
];

/// An opening tag, with the input from its start on.
struct Tag<'a> {
    start: BytesStart<'a>,
    place: &'a str,
}

impl Tag<'_> {
    /// The tag's name, as it stands in the input.
    fn name(&self) -> &str {
        self.place[1..].split([' ', '\t', '\n', '/', '>']).next().unwrap_or_default()
    }

    fn attribute(&self, key: &str) -> Option<String> {
        let attribute = self.start.try_get_attribute(key).ok()??;
        Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    fn number(&self, key: &str) -> Parsed<usize> {
        let cause = || format!("{} needs a number for '{key}'", quote(self.name()));
        let number = self.attribute(key).and_then(|value| value.parse().ok());
        number.ok_or_else(|| Fault::at(self.place, cause()))
    }

    /// The value of a cell or dot, or `None` for an empty one.
    fn value(&self) -> Parsed<Option<usize>> {
        Ok(Some(match self.name() {
            "s" => return Ok(None),
            "z" => 0,
            "h" => 1,
            "v" => 2,
            "hv" => 3,
            "n" => self.number("v")?,
            name => name.strip_prefix('n').and_then(|n| n.parse().ok()).ok_or_else(|| {
                Fault::at(self.place, format!("unknown tag {} in a row", quote(name)))
            })?,
        }))
    }
}

/// Calls `visit` with each tag and its depth, the root's being 0.
fn walk<'a>(text: &'a str, mut visit: impl FnMut(&Tag<'a>, usize) -> Parsed<()>) -> Parsed<()> {
    let (mut reader, mut depth) = (Reader::from_str(text), 0usize);
    loop {
        let place = text.get(reader.buffer_position() as usize..).unwrap_or(text);
        let invalid = |cause: &str| Fault::at(place, format!("invalid XML: {cause}"));
        match reader
            .read_event()
            .map_err(|error| invalid(&error.to_string().replace(char::is_control, " ")))?
        {
            Event::Start(start) => {
                visit(&Tag { start, place }, depth)?;
                depth += 1;
            }
            Event::Empty(start) => visit(&Tag { start, place }, depth)?,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => return Err(invalid("it ends before its closing tag")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Calls `visit` with the row, column and value of what is not empty in the rows called `name`.
fn entries(
    text: &str,
    name: &str,
    [rows, cols]: [usize; 2],
    mut visit: impl FnMut(usize, usize, usize, &str) -> Parsed<()>,
) -> Parsed<()> {
    let (mut row, mut col) = (None, 0usize);
    walk(text, |tag, depth| {
        if depth <= 2 {
            (row, col) = ((tag.name() == name).then(|| tag.number("row")).transpose()?, 0);
        } else if let Some(row) = row {
            let repeats = if tag.attribute("n").is_some() { tag.number("n")? } else { 1 };
            let span = col..col.saturating_add(repeats);
            if !(1..=rows).contains(&row) || span.end > cols {
                return Err(Fault::at(tag.place, "this lies outside the size of the board"));
            }
            col = span.end;
            if let Some(value) = tag.value()? {
                span.into_iter().try_for_each(|col| visit(row - 1, col, value, tag.place))?;
            }
        }
        Ok(())
    })
}

pub(crate) fn read(text: &str, marks: Marks) -> Parsed<Document> {
    let (mut dots, mut author, mut source) = (None, None, None);
    walk(text, |tag, depth| {
        let credit = || tag.attribute("value").filter(|value| !value.is_empty());
        match (depth, tag.name()) {
            (0, "puzzle") => match tag.attribute("type").unwrap_or_default().as_str() {
                "slitherlink" => {}
                other => return Err(Fault::genre(other).moved_to(tag.place)),
            },
            (0, _) => return Err(Fault::at(tag.place, "this XML is not a PencilBox puzzle")),
            (1, "size") => dots = Some([tag.number("row")?, tag.number("col")?]),
            (2, "author") => author = credit(),
            (2, "source") => source = credit(),
            _ => {}
        }
        Ok(())
    })?;
    let dots = dots.ok_or_else(|| Fault::at(text, "the puzzle has no 'size' tag"))?;
    let [rows, cols] = dots.map(|count| count.saturating_sub(1));
    let mut cells = vec![Some(Clue::Blank); square::area(rows, cols, text)?];
    entries(text, "brow", [rows, cols], |row, col, value, place| {
        let clue = if value == 5 { Clue::Unknown } else { square::count(value, place)? };
        cells[row * cols + col] = Some(clue);
        Ok(())
    })?;
    let puzzle = square::puzzle(rows, cols, cells, text)?;
    let mut document = Document { author, source, ..Document::new(puzzle) };
    if marks == Marks::Read {
        entries(text, "arow", dots, |row, col, value, place| {
            for (bit, (way, mark)) in BITS.into_iter().enumerate().rev() {
                if value >> bit & 1 == 1 {
                    let edge = way.edge(document.puzzle.board(), row, col);
                    let edge =
                        edge.ok_or_else(|| Fault::at(place, "this mark is off the board"))?;
                    document.position.set(edge, Some(mark));
                }
            }
            Ok(())
        })?;
    }
    Ok(document)
}
