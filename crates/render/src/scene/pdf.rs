//! PDF, with the glyphs that it uses embedded as a font.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::{RenderError, Scene, Shape, font};
use crate::carried::write::into_pdf;
use crate::palette::Colour;

const POINTS_PER_PIXEL: f32 = 0.75;
/// The longest side of a page that PDF readers must accept, in points.
const MAX_SIDE: f32 = 14_400.0;

super::shape::pen!(PathBuilder);

impl Scene {
    /// The scene as a PDF file of one page, which is cut to its size.
    ///
    /// # Errors
    ///
    /// If the PDF library refuses the page.
    pub fn pdf(&self) -> Result<Vec<u8>, RenderError> {
        let font = Font::new(font::data().into(), 0).expect("the embedded font is valid");
        let mut document = Document::new();
        document.set_metadata(self.metadata());
        self.add_page(&mut document, &font)?;
        into_pdf(document, &self.carried)
    }

    fn metadata(&self) -> Metadata {
        Metadata::new()
            .creator("takegaki".into())
            .title(self.title.clone().unwrap_or_default())
            .authors(self.author.iter().cloned().collect())
            .description(self.source.clone().unwrap_or_default())
    }

    fn add_page(&self, document: &mut Document, font: &Font) -> Result<(), RenderError> {
        let scale = POINTS_PER_PIXEL.min(MAX_SIDE / self.width.max(self.height));
        let settings = PageSettings::from_wh(self.width * scale, self.height * scale);
        let settings = settings.ok_or_else(|| RenderError("the page has no area".into()))?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(scale, scale));
        for shape in &self.shapes {
            let Colour(red, green, blue) = shape.colour();
            draw(&mut surface, shape, rgb::Color::new(red, green, blue).into(), None, font);
        }
        surface.pop();
        Ok(())
    }
}

pub(crate) fn finish(document: Document) -> Result<Vec<u8>, RenderError> {
    document.finish().map_err(|error| RenderError(format!("cannot make the PDF: {error:?}")))
}

/// Draws a shape with `paint` in place of its own colour. `font` is the embedded one.
pub(crate) fn draw(
    surface: &mut Surface,
    shape: &Shape,
    paint: Paint,
    dash: Option<StrokeDash>,
    font: &Font,
) {
    if let Shape::Stroke { width, .. } = *shape {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        surface.set_fill(None);
        surface.set_stroke(Some(Stroke {
            paint,
            width,
            line_cap,
            line_join,
            dash,
            ..Stroke::default()
        }));
    } else {
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint, ..Fill::default() }));
    }
    if let Shape::Text { .. } = shape {
        return draw_row(surface, std::slice::from_ref(shape), font);
    }
    let mut pen = Pen(PathBuilder::new());
    shape.trace(&mut pen);
    if let Some(path) = pen.0.finish() {
        surface.draw_path(&path);
    }
}

/// Whether two shapes are texts that [`draw_row`] can take together.
#[cfg(feature = "book")]
pub(crate) fn share_row(a: &Shape, b: &Shape) -> bool {
    let row = |shape: &Shape| match *shape {
        Shape::Text { start, size, colour, .. } => Some((start.y, size, colour)),
        _ => None,
    };
    row(a).is_some() && row(a) == row(b)
}

/// Writes texts with the current fill as one run of glyphs, which takes far fewer bytes.
pub(crate) fn draw_row(surface: &mut Surface, row: &[Shape], font: &Font) {
    let Some(&Shape::Text { start: first, size, .. }) = row.first() else { return };
    let (mut whole, mut glyphs, mut pen) = (String::new(), Vec::<KrillaGlyph>::new(), 0.0);
    for shape in row {
        let Shape::Text { text, start, .. } = shape else { continue };
        if let Some(last) = glyphs.last_mut() {
            let next = (start.x - first.x) / size;
            last.x_advance += next - std::mem::replace(&mut pen, next);
        }
        for (glyph, character) in font::glyphs(text).zip(text.chars()) {
            let bytes = whole.len()..whole.len() + character.len_utf8();
            let id = GlyphId::new(glyph.id.into());
            glyphs.push(KrillaGlyph::new(id, glyph.advance, 0.0, 0.0, 0.0, bytes, None));
            whole.push(character);
            pen += glyph.advance;
        }
    }
    let start = Point::from_xy(first.x, first.y);
    surface.draw_glyphs(start, &glyphs, font.clone(), &whole, size, false);
}
