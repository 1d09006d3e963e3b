//! Reads both JSON forms.

use std::fmt;
use std::sync::Arc;

use serde::de::{Deserialize, Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;
use takegaki_slitherlink::{Board, BoardError, Clue, Mark, Point, Position, Puzzle, Rules};

use super::fields::{Fields, expected, invalid, parse, whole};
use super::{VERSION, others, shortcut};
use crate::document::Marks;
use crate::error::{Fault, Parsed, counted, quote};
use crate::id::Json;
use crate::square::{self, Cell};
use crate::{Document, Id, ReadError, edges, rules};

/// Reads a text if it is a link or a game ID.
type LinkReader<'a> = &'a dyn Fn(&str) -> Option<Parsed<Document>>;

/// `outer` has the rules that are stated outside the text.
pub(crate) fn read(
    text: &str,
    marks: Marks,
    outer: Rules,
    read_link: LinkReader,
) -> Parsed<Document> {
    let (board, mut fields) = match shortcut::split(text) {
        Some((board, fields)) => (Some(board), fields),
        None => (None, Fields::default()),
    };
    if text.starts_with('[') && text.contains('\n') {
        // A list of rows. On one line, it is typed text.
        fields.clues = Some(serde_json::from_str(text).map_err(|error| invalid(&error, text))?);
    } else if board.is_none() {
        fields.fill(text)?;
    }
    if let Some(version) = fields.version {
        require_known(version, VERSION)?;
    }
    let mut stated = others::stated_rules(&fields.others);
    // With a version, the rules are written out, so a title is only a title.
    if let Some(title) = fields.title.filter(|_| fields.version.is_none()) {
        stated = stated.and(rules::in_title(&credit(title)).at(title.get()));
    }
    let rules = if stated.is_variant() { stated.rules_with(outer) } else { outer };
    let mut document = match (fields.clues, fields.vertices, fields.faces) {
        (None, ..) => linked(&fields, text, read_link)?,
        (Some(clues), Some(vertices), Some(faces)) => {
            require_few(faces)?;
            require_few(clues)?;
            Document::new(clued(polygons(vertices, faces)?.into(), clues, rules)?)
        }
        (_, Some(_), None) => {
            return Err(Fault::at(text, "there are \"vertices\" but no \"faces\""));
        }
        (_, None, Some(_)) => {
            return Err(Fault::at(text, "there are \"faces\" but no \"vertices\""));
        }
        (Some(clues), None, None) => Document::new(match board {
            Some(board) => require_few(clues).and_then(|()| clued(board, clues, rules))?,
            None => grid(&fields, clues, rules)?,
        }),
    };
    if fields.given_lines.or(fields.given_crosses).is_some() {
        let givens = position(fields.given_lines, fields.given_crosses, document.puzzle.board())?;
        document.puzzle.set_givens(givens).map_err(|error| Fault::at(text, error))?;
    }
    let listed = stated.take_listed();
    if !listed.is_plain() {
        let refuse = |cause: &dyn fmt::Display| Fault::at(text, cause);
        let rules = listed.iter().try_fold(document.puzzle.rules(), Rules::with);
        document.puzzle.set_rules(rules.map_err(|it| refuse(&it))?).map_err(|it| refuse(&it))?;
    }
    if marks == Marks::Read {
        // A variant's `rules` are written anew.
        fields.others.retain(|(key, _)| key != "rules" || document.puzzle.is_plain());
        if fields.lines.or(fields.crosses).is_some() {
            document.position = position(fields.lines, fields.crosses, document.puzzle.board())?;
        }
        let kept = fields.others.iter().map(|(key, value)| (key.to_string(), Json::from(*value)));
        document.other_keys = kept.collect();
    }
    document.id = fields.id.map(Id::from_json);
    document.title = fields.title.map(credit).or(document.title);
    document.author = fields.author.map(credit).or(document.author);
    document.source = fields.source.map(credit).or(document.source);
    document.stated_rules = stated.and(document.stated_rules);
    Ok(document)
}

/// The puzzle of an object that has a link in place of its clues.
fn linked(fields: &Fields, text: &str, read_link: LinkReader) -> Parsed<Document> {
    let mut found: Option<Document> = None;
    for value in fields.others.iter().map(|other| other.1).chain(fields.source) {
        let link = serde_json::from_str::<String>(value.get()).ok();
        let Some(document) = link.and_then(|link| read_link(&link)) else { continue };
        let document = document.map_err(|fault| fault.moved_to(value.get()))?;
        if found.as_ref().is_some_and(|first| first.puzzle != document.puzzle) {
            return Err(Fault::at(value.get(), "there are no \"clues\", and more than one link"));
        }
        found.get_or_insert(document);
    }
    found.ok_or_else(|| Fault::at(text, "the puzzle has no \"clues\""))
}

impl Document {
    /// What is to be checked: the lines and crosses, or else the `loop` that its JSON had, as
    /// `generate --solution` writes it.
    ///
    /// # Errors
    /// If that `loop` is not a list of the board's edges.
    pub fn attempt(&self) -> Result<Position, ReadError> {
        let answer = self.other_keys.iter().find(|(key, _)| key == "loop");
        match answer.filter(|_| self.position.is_empty()).map(|(_, list)| list.as_raw().get()) {
            Some(list) => {
                position(serde_json::from_str(list).unwrap_or_default(), None, self.puzzle.board())
                    .map_err(|fault| ReadError { id: self.id.clone(), ..fault.locate(list, 1, 1) })
            }
            None => Ok(self.position.clone()),
        }
    }
}

/// The `id` of an entry that was refused, unless a syntax error comes before it.
pub(crate) fn id(text: &str) -> Option<Id> {
    // Spares a second pass over a long text. Only an escape could spell the key another way.
    let has = |word: &str| memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some();
    if !has("id\"") && !has("\\u006") {
        return None;
    }
    let mut fields = Fields::default();
    fields.fill(text).ok();
    fields.id.map(Id::from_json)
}

pub(crate) fn require_known(version: &RawValue, newest: usize) -> Parsed<()> {
    match whole(version, "a whole number for \"version\"")? {
        newer if newer > newest => Err(Fault::at(
            version.get(),
            format!("version {newer} is newer than this release, which reads version {newest}"),
        )),
        _ => Ok(()),
    }
}

/// A title such as 1984 may well arrive as a number.
fn credit(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

fn grid(fields: &Fields, clues: &RawValue, rules: Rules) -> Parsed<Puzzle> {
    require_few(clues)?;
    const WHAT: &str = "a list of rows for \"clues\"";
    if clues.get().len() > Board::MAX_FACES {
        let rows: Vec<Length> = parse(clues, WHAT)?;
        square::area(1, rows.iter().map(|row| row.0 as usize).sum(), clues.get())?;
    }
    let rows: Vec<&RawValue> = parse(clues, WHAT)?;
    if let Some(stated) = fields.rows
        && whole(stated, "a whole number for \"rows\"")? != rows.len()
    {
        let (stated, found) = (stated.get(), counted(rows.len(), "row"));
        return Err(Fault::at(stated, format!("\"rows\" is {stated}, but \"clues\" has {found}")));
    }
    let cols = fields.cols.map(|cols| whole(cols, "a whole number for \"cols\""));
    let mut cols = cols.transpose()?;
    let mut cells = Vec::with_capacity(clues.get().len());
    for row in &rows {
        let start = cells.len();
        push_row(row, rules, &mut cells)?;
        let found = cells.len() - start;
        let cols = *cols.get_or_insert(found);
        if found != cols {
            let (found, cols) = (counted(found, "cell"), counted(cols, "column"));
            let cause = format!("this row has {found}, but the board has {cols}");
            return Err(Fault::at(row.get(), cause));
        }
    }
    square::puzzle_under(rules, [rows.len(), cols.unwrap_or(0)], cells, clues.get())
}

/// The number of items in a list, or of letters in a string, found without using memory. A list is
/// counted only until it is too long for any board.
fn length(value: &RawValue) -> usize {
    match value.get().strip_prefix('"') {
        Some(quoted) => (quoted.len() - 1).saturating_sub(5 * quoted.matches("\\u").count()),
        None => {
            let mut count = Count(0);
            // What is no list has no items, and a list that is cut short fails at its end.
            serde_json::Deserializer::from_str(value.get()).deserialize_seq(&mut count).ok();
            count.0
        }
    }
}

struct Count(usize);

impl<'a> Visitor<'a> for &mut Count {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<(), S::Error> {
        while self.0 <= Board::MAX_FACES && items.next_element::<IgnoredAny>()?.is_some() {
            self.0 += 1;
        }
        Ok(())
    }
}

/// Only the [`length`] of a value.
struct Length(u32);

impl<'a> Deserialize<'a> for Length {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|value| Self(length(value) as u32))
    }
}

/// Refuses a list that is too long for any board before it is taken apart, which costs far more.
fn require_few(list: &RawValue) -> Parsed<()> {
    if list.get().len() > 2 * Board::MAX_FACES && length(list) > Board::MAX_FACES {
        return Err(Fault::at(list.get(), BoardError::TooLarge));
    }
    Ok(())
}

/// A row is a string, or a list of numbers and nulls.
fn push_row(row: &RawValue, rules: Rules, cells: &mut Vec<Cell>) -> Parsed<()> {
    const WHAT: &str = "a row of clues such as \"3.2\"";
    if let Some(quoted) = row.get().strip_prefix('"') {
        return push_letters(&quoted[..quoted.len() - 1], rules, cells).or_else(|fault| {
            if !quoted.contains('\\') {
                return Err(fault);
            }
            let letters: String = parse(row, WHAT)?;
            push_letters(&letters, rules, cells).map_err(|fault| Fault::at(quoted, fault.cause))
        });
    }
    for value in parse::<Vec<&RawValue>>(row, WHAT)? {
        cells.push(if value.get() == "\"#\"" { None } else { Some(clue(value, 4, rules)?) });
    }
    Ok(())
}

/// The cell that each byte stands for, if any. Clues come in no order that a branch could predict.
const LETTERS: [Option<Cell>; 256] = {
    let mut letters = [None; 256];
    letters[b'.' as usize] = Some(Some(Clue::Blank));
    letters[b'?' as usize] = Some(Some(Clue::Unknown));
    letters[b'S' as usize] = Some(Some(Clue::Sheep));
    letters[b'W' as usize] = Some(Some(Clue::Wolf));
    letters[b'#' as usize] = Some(None);
    let mut count = 0;
    while count <= 4 {
        letters[(b'0' + count) as usize] = Some(Some(Clue::Count(count)));
        count += 1;
    }
    letters
};

fn push_letters(letters: &str, rules: Rules, cells: &mut Vec<Cell>) -> Parsed<()> {
    let meanings = letters.bytes().map(|byte| LETTERS[usize::from(byte)]);
    if meanings.clone().all(|meaning| meaning.is_some()) {
        cells.extend(meanings.map(Option::flatten));
        return Ok(());
    }
    let cell = |(at, letter): (usize, char)| {
        let text = &letters[at..at + letter.len_utf8()];
        match (LETTERS[usize::from(text.as_bytes()[0])], text.parse()) {
            (Some(cell), _) => Ok(cell),
            (None, Ok(number)) => square::count_under(rules, number, text).map(Some),
            _ => {
                let found = quote(text);
                let cause = format!("expected a digit, '.', '?', '#', 'S' or 'W', found {found}");
                Err(Fault::at(text, cause))
            }
        }
    };
    cells.extend(letters.char_indices().map(cell).collect::<Parsed<Vec<_>>>()?);
    Ok(())
}

fn clue(value: &RawValue, sides: usize, rules: Rules) -> Parsed<Clue> {
    match value.get() {
        "null" | "-1" | "-1.0" | "\".\"" | "\"\"" | "\" \"" | "\"-\"" => Ok(Clue::Blank),
        text if matches!(text.as_bytes(), [b'"', b'0'..=b'9', b'"']) => {
            clue(serde_json::from_str(&text[1..2]).expect("a digit is JSON"), sides, rules)
        }
        "\"?\"" => Ok(Clue::Unknown),
        "\"S\"" => Ok(Clue::Sheep),
        "\"W\"" => Ok(Clue::Wolf),
        text => match whole(value, "a whole number, null, \"?\", \"S\" or \"W\" for a clue")? {
            count if count <= rules.largest_number(sides).into() => Ok(Clue::Count(count as u8)),
            _ => Err(Fault::at(
                text,
                format!("clue {text} is too large for a face with {sides} sides"),
            )),
        },
    }
}

fn polygons(vertices: &RawValue, faces: &RawValue) -> Parsed<Board> {
    let point = |value| parse(value, "a point [x, y]").map(|[x, y]: [f64; 2]| Point { x, y });
    let points = each(vertices, "a list of points for \"vertices\"", point)?;
    let corners = each(faces, "a list of faces for \"faces\"", |face| {
        if face.get().len() > 2 * Board::MAX_SIDES && length(face) > Board::MAX_SIDES {
            let cause = format!("a face may have up to {} sides", Board::MAX_SIDES);
            return Err(Fault::at(face.get(), cause));
        }
        each(face, "a face as a list of dot numbers", |dot| whole(dot, "the number of a dot"))
    })?;
    Board::from_polygons(points, &corners).map_err(|error| Fault::at(faces.get(), error))
}

fn clued(board: Arc<Board>, clues: &RawValue, rules: Rules) -> Parsed<Puzzle> {
    let mut sides = board.faces().map(|face| board.sides(face).len());
    let values = each(clues, "a list for \"clues\"", |value| {
        clue(value, sides.next().unwrap_or(Board::MAX_SIDES), rules)
    })?;
    square::clued(board, values, rules, clues.get())
}

fn each<'a, T>(
    list: &'a RawValue,
    what: &str,
    item: impl FnMut(&'a RawValue) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    parse::<Vec<&RawValue>>(list, what)?.into_iter().map(item).collect()
}

fn position(
    lines: Option<&RawValue>,
    crosses: Option<&RawValue>,
    board: &Board,
) -> Parsed<Position> {
    const WHAT: &str = "an edge as a pair of dot numbers";
    let mut position = Position::default();
    for (list, mark) in [(lines, Mark::Line), (crosses, Mark::Cross)] {
        let Some(list) = list else { continue };
        for pair in parse::<Vec<&RawValue>>(list, "a list of edges")? {
            let dots = serde_json::from_str(pair.get()).or_else(|_| {
                let dots = each(pair, WHAT, |dot| whole(dot, "the number of a dot"))?;
                <[usize; 2]>::try_from(dots).map_err(|_| expected(pair, WHAT))
            })?;
            edges::add(&mut position, board, (dots, mark), pair.get())?;
        }
    }
    Ok(position)
}
