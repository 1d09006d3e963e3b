//! The `-o FILE` of commands that make pictures.

use std::path::PathBuf;

use takegaki_render::{RenderError, Scene};
use takegaki_slitherlink::Board;

use crate::batch::{Outcome, Reply};
use crate::destination::{Destination, once_written};
use crate::puzzles::Entry;

/// A board with more cells than this, in all or along a side, is illegible in any PNG. Saying so
/// early spares solving and drawing it.
const MAX_PNG_CELLS: usize = 390_000;
const MAX_PNG_SIDE: usize = 3000;

type Encoder = fn(&Scene) -> Result<Vec<u8>, RenderError>;

/// The formats of this build, by extension.
const ENCODERS: &[(&str, Encoder)] = &[
    ("svg", |scene| Ok(scene.svg().into_bytes())),
    #[cfg(feature = "png")]
    ("png", Scene::png),
    #[cfg(feature = "pdf")]
    ("pdf", Scene::pdf),
];

#[derive(clap::Args)]
pub struct PictureFlag {
    /// Put the picture in an SVG, PNG or PDF file; %d in its name is the puzzle's number
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub output: Option<PictureFile>,
}

/// A path whose extension names a picture format. It can be the type of a flag.
#[derive(Clone, Debug)]
pub struct PictureFile {
    pub destination: Destination,
    encode: Encoder,
}

impl clap::builder::ValueParserFactory for PictureFile {
    type Parser = clap::builder::ValueParser;

    fn value_parser() -> Self::Parser {
        use clap::builder::{PathBufValueParser, TypedValueParser};
        let writable = |file: Self| file.destination.require_writable().map(|()| file);
        PathBufValueParser::new().try_map(Self::new).try_map(writable).into()
    }
}

impl PictureFile {
    pub fn new(path: PathBuf) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        match ENCODERS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)) {
            Some(&(_, encode)) => Ok(Self { destination: Destination(path), encode }),
            None => {
                let known: Vec<_> = ENCODERS.iter().map(|(known, _)| format!(".{known}")).collect();
                Err(format!(
                    "the name must end in one of {}, since it is for a picture; save text or JSON with >",
                    known.join(", ")
                ))
            }
        }
    }

    pub fn write(&self, scene: &Scene) -> anyhow::Result<()> {
        self.destination.write(&(self.encode)(scene)?)
    }

    /// Refuses a board of this width and height, in cells, if the format could never show it.
    pub fn require_room(&self, (width, height): (usize, usize)) -> anyhow::Result<()> {
        let fits = width.max(height) <= MAX_PNG_SIDE && width * height <= MAX_PNG_CELLS;
        anyhow::ensure!(
            fits || !self.is_png(),
            "the board is too large for a PNG, which shows up to {MAX_PNG_CELLS} cells and \
             {MAX_PNG_SIDE} along a side; use SVG or PDF"
        );
        Ok(())
    }

    /// Refuses a board that the format cannot show. It can show any picture of one that passes.
    pub fn require_room_for(&self, board: &Board) -> anyhow::Result<()> {
        let side = board.face_count().isqrt();
        self.require_room(board.grid().map_or((side, side), |grid| (grid.cols(), grid.rows())))?;
        #[cfg(feature = "png")]
        anyhow::ensure!(
            !self.is_png() || board.grid().is_some() || takegaki_render::fits_png(board),
            "the board is too large for a PNG: with its smallest cells legible, it takes the room \
             of over {MAX_PNG_CELLS} square cells, or {MAX_PNG_SIDE} along a side; use SVG or PDF"
        );
        Ok(())
    }

    fn is_png(&self) -> bool {
        self.destination.0.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"))
    }

    /// The file for the puzzle with this number.
    pub fn numbered(&self, number: u64) -> Self {
        Self { destination: self.destination.numbered(number), ..*self }
    }

    /// Writes the picture of one puzzle, with its credits, and passes `outcome` on if that works.
    pub fn write_entry(
        &self,
        entry: &Entry,
        mut scene: Scene,
        outcome: Outcome,
        reply: &mut Reply,
    ) -> Outcome {
        let document = &entry.document;
        let [title, author, source] = [&document.title, &document.author, &document.source];
        scene.set_credits(title.as_deref(), author.as_deref(), source.as_deref());
        once_written(self.numbered(entry.number).write(&scene), outcome, reply)
    }
}
