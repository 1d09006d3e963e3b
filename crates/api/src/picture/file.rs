//! The boards of a picture or a PDF, as records.

use std::io::{self, Read};
use std::time::Duration;

use takegaki_formats::{Document, Pictured, Record, Unread};
use takegaki_render::Carried;
use takegaki_slitherlink::Rules;

use super::kind::Kind;

/// The records of a file, in reading order. An `Err` is about the file as a whole.
pub(crate) type Boards = Box<dyn Iterator<Item = io::Result<Record>> + Send>;

/// What there is to read in a file.
pub(crate) enum Content {
    /// We made it, and it has not changed. It shows these puzzles, which are JSON Lines.
    Exact(String),
    /// Its boards must be recognised. If we made it, it showed these puzzles before it was changed.
    Pixels(#[cfg_attr(not(feature = "vision"), expect(dead_code))] Vec<Document>),
}

impl Content {
    pub fn of(kind: Kind, file: &[u8]) -> Result<Self, String> {
        match (kind, Carried::find(file)) {
            (Kind::Other("video"), _) => Err("this is a video; take a screenshot of it".into()),
            (Kind::Other(name), _) => Err(format!(
                "{name} files cannot be read; save this one as JPEG, PNG or PDF, or take a \
                 screenshot of it"
            )),
            (_, Some(Carried { puzzles, is_intact: true, .. })) => Ok(Self::Exact(puzzles)),
            (Kind::Svg, _) => Err("an SVG file can be read only as takegaki wrote it; save it as \
                                   PNG or PDF, or take a screenshot of it"
                .into()),
            (_, carried) => {
                let puzzles = carried.map(|it| it.puzzles).unwrap_or_default();
                Ok(Self::Pixels(puzzles.lines().flat_map(takegaki_formats::read).collect()))
            }
        }
    }
}

/// Reads a whole file of this kind. The pages of a PDF are rendered only as the records are taken.
#[cfg_attr(not(feature = "vision"), expect(unused_variables))]
pub(crate) fn boards(
    kind: Kind,
    reader: impl Read,
    timeout: Option<Duration>,
) -> io::Result<Boards> {
    let mut file = Vec::new();
    reader.take(Record::MAX_SIZE as u64 + 1).read_to_end(&mut file)?;
    if file.len() > Record::MAX_SIZE {
        let megabytes = Record::MAX_SIZE / 1_000_000;
        return Err(io::Error::other(format!("a picture or PDF may have up to {megabytes} MB")));
    }
    match Content::of(kind, &file).map_err(io::Error::other)? {
        Content::Exact(puzzles) => {
            let exact = |(json, number): (&str, usize)| {
                Ok(Record::of_picture(Exact { place: board_place(number), json: json.into() }))
            };
            Ok(Box::new(Vec::from_iter(puzzles.lines().zip(1..).map(exact)).into_iter()))
        }
        #[cfg(feature = "vision")]
        Content::Pixels(former) => {
            let scanner = super::scanner::Scanner::open(kind, file, former);
            Ok(Box::new(super::records::Recognised::new(
                scanner.map_err(io::Error::other)?,
                timeout,
            )))
        }
        #[cfg(not(feature = "vision"))]
        Content::Pixels(_) => Err(io::Error::other(
            "this build reads only takegaki's own pictures; the feature `vision` reads others",
        )),
    }
}

/// What messages call the board with this number, from 1, in its picture or on its page.
pub(crate) fn board_place(number: usize) -> String {
    format!("board {number}")
}

/// A puzzle that a file carries.
#[derive(Debug)]
struct Exact {
    place: String,
    json: String,
}

impl Pictured for Exact {
    fn place(&self) -> &str {
        &self.place
    }

    fn read(&self, rules: Option<Rules>, _: bool) -> Result<Document, Unread> {
        let mut document = takegaki_formats::read(&self.json).map_err(|it| it.message())?;
        rules.map_or(Ok(()), |rules| document.state_rules(rules)).map_err(|it| it.message())?;
        Ok(document)
    }
}
