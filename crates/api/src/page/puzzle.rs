//! Puzzles on their way from the page, and to it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use takegaki_formats::{Document, ReadError, Records};
use takegaki_slitherlink::{Board, Clue, DotId, EdgeId, FaceId, Point, Puzzle};

use super::cut::Cut;
use super::rules::Constraints;
use super::{Outcome, recognise};
use crate::edges::ends;

/// The most cells of any board. A tiling may give more than its width times its height.
const MAX_FACES: usize = 15_000;
/// A board that is mostly gaps has many dots for its cells.
const MAX_DOTS: usize = 200_000;

/// A puzzle in its JSON form, not yet read.
#[derive(Deserialize)]
pub(super) struct Sent(Box<RawValue>);

#[derive(Serialize)]
pub(super) struct Opened {
    puzzle: Stored,
    clues: Vec<Value>,
    lines: Vec<[usize; 2]>,
    crosses: Vec<[usize; 2]>,
    geometry: Geometry,
    constraints: Constraints,
}

#[derive(Serialize)]
struct Stored {
    #[serde(flatten)]
    document: Document,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<Cut>,
}

#[derive(Serialize)]
struct Geometry {
    dots: Vec<[f64; 2]>,
    edges: Vec<[usize; 2]>,
    beside: Vec<[usize; 2]>,
    faces: Vec<Face>,
    holes: Vec<Vec<usize>>,
}

#[derive(Serialize)]
struct Face {
    dots: Vec<usize>,
    edges: Vec<usize>,
    centre: [f64; 2],
    radius: f64,
}

/// One of `count` puzzles in a text or file.
#[derive(Serialize)]
pub(super) struct Read {
    #[serde(flatten)]
    opened: Opened,
    count: usize,
}

impl Sent {
    pub fn document(&self) -> Outcome<Document> {
        let document = takegaki_formats::read(self.0.get()).map_err(|it| it.message())?;
        require_size(document.puzzle.board())?;
        Ok(document)
    }

    pub fn cut(&self) -> Option<Cut> {
        #[derive(Deserialize)]
        struct Key {
            cut: Cut,
        }
        serde_json::from_str::<Key>(self.0.get()).ok().map(|key| key.cut)
    }
}

impl Opened {
    pub fn new(mut document: Document, cut: Option<Cut>) -> Outcome<Self> {
        let position = std::mem::take(&mut document.position);
        let board = document.puzzle.board();
        require_size(board)?;
        let cut = cut.or_else(|| recognise::cut_of(board));
        let ends = |edge| ends(board, edge);
        Ok(Self {
            clues: clue_values(&document.puzzle),
            lines: position.lines().map(ends).collect(),
            crosses: position.crosses().map(ends).collect(),
            geometry: Geometry::of(board),
            constraints: Constraints::of(&document.puzzle),
            puzzle: Stored { document, cut },
        })
    }
}

impl Geometry {
    fn of(board: &Board) -> Self {
        let pair = |point: Point| [point.x, point.y];
        let dots = |face| board.corners(face).iter().copied().map(DotId::index).collect();
        let face = |face| {
            let circle = board.incircle(face);
            let edges = board.sides(face).iter().copied().map(EdgeId::index).collect();
            Face { dots: dots(face), edges, centre: pair(circle.centre), radius: circle.radius }
        };
        Self {
            dots: board.dots().map(|dot| pair(board.point(dot))).collect(),
            edges: board.edges().map(|edge| ends(board, edge)).collect(),
            beside: board.edges().map(|edge| board.faces_beside(edge).map(FaceId::index)).collect(),
            faces: board.faces().map(face).collect(),
            holes: board.holes().map(dots).collect(),
        }
    }
}

pub(super) fn read(text: Option<String>, base64: Option<String>, index: usize) -> Outcome<Read> {
    let bytes = match base64 {
        Some(base64) => BASE64_STANDARD.decode(base64).map_err(|_| "the file is not in Base64")?,
        None => text.unwrap_or_default().into_bytes(),
    };
    let (mut count, mut wanted) = (0, None);
    for record in Records::new(&bytes[..]).with_solver(crate::input::is_unique) {
        let record =
            record.map_err(|error| error.downcast().map_or_else(|it| it.to_string(), unread))?;
        if count == index {
            wanted = Some(record);
        }
        count += 1;
    }
    let record = wanted.ok_or_else(|| match count {
        0 => cause!("no-puzzle"),
        _ => cause!("last-puzzle", count),
    })?;
    let link = std::str::from_utf8(&bytes).ok().filter(|_| count == 1);
    let cut = link.and_then(takegaki_formats::shared_cut).map(Cut::from);
    Ok(Read { opened: Opened::new(record.read().map_err(unread)?, cut)?, count })
}

fn unread(error: ReadError) -> String {
    cause!("unreadable", line = error.line(), column = error.column(), cause = error.message())
}

fn require_size(board: &Board) -> Outcome<()> {
    let sizes = [("cells", board.face_count(), MAX_FACES), ("dots", board.dot_count(), MAX_DOTS)];
    match sizes.into_iter().find(|(_, size, limit)| size > limit) {
        Some((what, size, limit)) => Err(cause!("board-too-large", size, what, limit))?,
        None => Ok(()),
    }
}

/// The clues as the page holds them.
pub(super) fn clue_values(puzzle: &Puzzle) -> Vec<Value> {
    let value = |clue: &Clue| match *clue {
        Clue::Blank => Value::Null,
        Clue::Unknown => "?".into(),
        Clue::Sheep => "S".into(),
        Clue::Wolf => "W".into(),
        Clue::Count(count) => count.into(),
    };
    puzzle.clues().iter().map(value).collect()
}
