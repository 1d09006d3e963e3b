//! The cover of a paperback: its back, spine and front on one sheet.

mod art;
mod back;
mod colours;
mod front;
mod picture;
mod spine;

pub use colours::Colours;
use krilla::page::PageSettings;
pub use picture::Picture;
use takegaki_words::{PRINT, Text, message};

use super::canvas::{Canvas, Grids};
use super::measures::Rect;
use super::paper::{INCH, Length, MM};
use super::print::new_document;
use super::{Book, Design, Entry, press, warnings};
use crate::RenderError;
use crate::palette::Colour;
use crate::scene::{Shape, pdf, vec2};

/// The least distance of text from a trimmed edge or a fold. It is well clear of a printer's.
const SAFE: f32 = 0.375 * INCH;
/// In millimetres.
const WIDEST_SPINE: f32 = 200.0;

/// What the maker of a book chooses for its cover.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cover {
    /// Its background, accent and text.
    pub colours: Colours,
    /// The words on the back, in Markdown. The default says what Slitherlink is.
    pub blurb: Option<String>,
    /// For the front, in place of a puzzle.
    pub picture: Option<Picture>,
    /// The width of the spine. The default follows from the pages and their stock.
    pub spine: Option<Length>,
}

/// A cover that is being drawn.
struct Painter<'a, 'b> {
    canvas: Canvas<'a, 'b>,
    design: &'a Design,
    cover: &'a Cover,
    entries: &'a [&'a Entry],
}

/// The part of the front or the back that may hold text, and a hundredth of its usual width.
fn live_area(side: Rect) -> (Rect, f32) {
    let unit = side.size.x.min(side.size.y * 0.72) / 100.0;
    (side.grown(-(unit * 7.5).max(SAFE)), unit)
}

impl Cover {
    /// Refuses what does not fit, before any puzzle is made.
    pub(super) fn check(&self, book: &Book) -> Result<(), RenderError> {
        if self.spine.is_some_and(|spine| spine.0 > WIDEST_SPINE * MM) {
            return Err(RenderError(format!("a spine may be up to {WIDEST_SPINE} mm wide")));
        }
        let fonts = book.fonts.with_least(press::LEAST_TYPE);
        let (text, side) = (self.blurb.as_deref(), Rect::at_origin(book.measures.paper));
        if text.is_some_and(|text| back::blurb(&fonts, text, true, side, false).is_none()) {
            return Err(RenderError("the blurb is too long for the back cover".into()));
        }
        Ok(())
    }

    /// The PDF for a book with this many pages.
    pub(super) fn print(
        &self,
        book: &Book,
        entries: &[&Entry],
        pages: usize,
        warnings: &mut Vec<Text>,
    ) -> Result<Vec<u8>, RenderError> {
        let (design, page) = (&*book.design, book.measures.paper);
        let spine = self.spine.map_or(design.stock.spine(pages), |length| length.0);
        let trimmed = Rect {
            corner: vec2(press::BLEED, press::BLEED),
            size: vec2(2.0 * page.x + spine, page.y),
        };
        let (sheet, mut spine) = (trimmed.grown(press::BLEED), trimmed);
        let (back, front) = (spine.take_left(page.x), spine.take_right(page.x));

        let settings =
            PageSettings::from_wh(sheet.size.x, sheet.size.y).expect("paper has an area");
        let settings = settings.with_trim_box(trimmed.to_pdf()).with_bleed_box(sheet.to_pdf());
        let (mut document, mut grids) = (new_document(true), Grids::default());
        let (mut page, fonts) =
            (document.start_page_with(settings), book.fonts.with_least(press::LEAST_TYPE));
        let canvas = Canvas::new(page.surface(), &fonts, &mut grids);
        let mut painter = Painter { canvas, design, cover: self, entries };
        painter.fill(sheet, self.colours.background);
        // A picture has its own background, which a pattern would show up.
        if self.picture.is_none() {
            art::backdrop(&mut painter.canvas, art::showpiece(entries), sheet, self.colours);
        }
        painter.back(back);
        if pages.next_multiple_of(2) >= press::FEWEST_PAGES_FOR_SPINE_TEXT {
            painter.spine(spine);
        }
        if let Some(dpi) = painter.front(front).filter(|&dpi| dpi < press::LEAST_DPI - 0.5) {
            let (dpi, least) = (dpi as usize, press::LEAST_DPI as usize);
            warnings.push(message!(PRINT, "coarse-picture", dpi, least));
        }
        warnings.extend(warnings::small_type(0, painter.finish()?, fonts.least));
        page.finish();
        pdf::finish(document)
    }
}

impl Painter<'_, '_> {
    /// The size of the smallest type.
    fn finish(self) -> Result<f32, RenderError> {
        self.canvas.finish()
    }

    fn fill(&mut self, room: Rect, colour: Colour) {
        self.canvas.in_colour(&Shape::Fill { polygons: vec![room.corners().to_vec()], colour });
    }

    fn use_ink(&mut self, colour: Colour) {
        self.canvas.ink = colours::paint(colour);
    }
}
