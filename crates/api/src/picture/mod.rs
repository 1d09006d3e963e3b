//! Pictures: the formats that are written, and the reading of boards from them.

#[cfg(feature = "vision")]
pub(crate) mod choose;
pub(crate) mod file;
pub(crate) mod kind;
#[cfg(feature = "vision")]
mod own_book;
#[cfg(feature = "vision")]
mod records;
#[cfg(feature = "vision")]
mod repeats;
#[cfg(feature = "vision")]
pub(crate) mod scanner;
#[cfg(feature = "vision")]
pub(crate) mod seen;

use std::path::Path;

use takegaki_formats::Document;
use takegaki_render::{RenderError, Scene};
use takegaki_slitherlink::Board;

use crate::blank::Size;
use crate::error::{Error, require};

/// A board with more cells than this, in all or along a side, is illegible in any PNG. Saying so
/// early spares solving and drawing it.
const MAX_PNG_CELLS: usize = 390_000;
const MAX_PNG_SIDE: usize = 3000;

/// The formats of this build.
const FORMATS: &[PictureFormat] = &[
    PictureFormat { extension: "svg", encode: |scene| Ok(scene.svg().into_bytes()) },
    #[cfg(feature = "png")]
    PictureFormat { extension: "png", encode: Scene::png },
    #[cfg(feature = "pdf")]
    PictureFormat { extension: "pdf", encode: Scene::pdf },
];

/// SVG, PNG or PDF.
#[derive(Clone, Copy, Debug)]
pub struct PictureFormat {
    extension: &'static str,
    encode: fn(&Scene) -> Result<Vec<u8>, RenderError>,
}

impl PictureFormat {
    /// The format that a file's name ends in.
    ///
    /// # Errors
    /// If this build has no such format.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let found = FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.extension));
        found.copied().ok_or_else(|| {
            let known: Vec<_> = FORMATS.iter().map(|it| format!(".{}", it.extension)).collect();
            Error::bad_input(format_args!(
                "the name must end in one of {}, since it is for a picture; save text or JSON with >",
                known.join(", ")
            ))
        })
    }

    /// The bytes of the file.
    pub fn encode(self, scene: &Scene) -> Result<Vec<u8>, Error> {
        scene.require_fonts().and_then(|()| (self.encode)(scene)).map_err(Error::bad_input)
    }

    /// Refuses a board of this size, in cells, if the format could never show it.
    pub fn require_room(self, Size(width, height): Size) -> Result<(), Error> {
        let fits = width.max(height) <= MAX_PNG_SIDE && width * height <= MAX_PNG_CELLS;
        require(
            fits || self.extension != "png",
            format_args!(
                "the board is too large for a PNG, which shows up to {MAX_PNG_CELLS} cells and \
                 {MAX_PNG_SIDE} along a side; use SVG or PDF"
            ),
        )
    }

    /// Refuses a board that the format cannot show. It can show any picture of one that passes.
    pub fn require_room_for(self, board: &Board) -> Result<(), Error> {
        let side = board.face_count().isqrt();
        self.require_room(board.grid().map_or(Size(side, side), |it| Size(it.cols(), it.rows())))?;
        #[cfg(feature = "png")]
        require(
            self.extension != "png" || board.grid().is_some() || takegaki_render::fits_png(board),
            format_args!(
                "the board is too large for a PNG: with its smallest cells legible, it takes the \
                 room of over {MAX_PNG_CELLS} square cells, or {MAX_PNG_SIDE} along a side; use \
                 SVG or PDF"
            ),
        )?;
        Ok(())
    }
}

/// The scene, with the title, author and source of its puzzle. Its files carry the puzzle too, with
/// the marks that they show.
pub fn credited(mut scene: Scene, document: &Document) -> Scene {
    let Document { title, author, source, .. } = document;
    scene.set_credits(title.as_deref(), author.as_deref(), source.as_deref());
    let givens = document.puzzle.givens();
    let drawn = scene.marks().marks().filter(|&(edge, mark)| givens.mark(edge) != Some(mark));
    let mut shown = Document::new(document.puzzle.clone());
    (shown.position, shown.id) = (drawn.collect(), document.id.clone());
    scene.carry(carried(shown, [title, author, source]));
    scene
}

/// The line of JSON that a file carries for a puzzle with this title, author and source. Give it a
/// new document, since the other keys of an input may hold the answer.
pub(crate) fn carried(mut document: Document, credits: [&Option<String>; 3]) -> String {
    [document.title, document.author, document.source] = credits.map(Clone::clone);
    serde_json::to_string(&document).expect("JSON holds every puzzle") + "\n"
}
