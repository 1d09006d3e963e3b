//! PNG.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::{RenderError, Scene, Shape, font};
use crate::palette::{Colour, PAPER};

/// Pixels to the scene's unit, which keeps lines sharp on dense screens and on paper.
const DENSITY: f32 = 2.0;
/// A large board is drawn less densely, to stay within this many pixels in all and along a side.
const MAX_PIXELS: f32 = 40e6;
const MAX_SIDE: f32 = 32_000.0;
/// Below this density, clues cannot be read.
const MIN_DENSITY: f32 = 0.25;

super::shape::pen!(PathBuilder);

impl Scene {
    /// The scene as a PNG file. It is an error if the scene is too large to be legible in one.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let density = DENSITY
            .min((MAX_PIXELS / (self.width * self.height)).sqrt())
            .min(MAX_SIDE / self.width.max(self.height));
        let pixels = |length: f32| (length * density).ceil() as u32;
        let pixmap =
            (density >= MIN_DENSITY).then(|| Pixmap::new(pixels(self.width), pixels(self.height)));
        let too_large = || RenderError("the board is too large for a PNG; use SVG or PDF".into());
        let mut pixmap = pixmap.flatten().ok_or_else(too_large)?;
        pixmap.fill(opaque(PAPER));
        for shape in &self.shapes {
            draw(&mut pixmap, shape, Transform::from_scale(density, density));
        }
        pixmap.encode_png().map_err(|error| RenderError(error.to_string()))
    }
}

fn opaque(Colour(red, green, blue): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn draw(pixmap: &mut Pixmap, shape: &Shape, transform: Transform) {
    let mut paint = Paint::default();
    paint.set_color(opaque(shape.colour()));
    if let Shape::Text { text, start, size, .. } = shape {
        let unit = size * font::outline_unit();
        for glyph in font::glyphs(text) {
            let mut pen = Pen(PathBuilder::new());
            font::outline(glyph.id, &mut pen);
            let place = transform.pre_translate(start.x + glyph.offset * size, start.y);
            if let Some(path) = pen.0.finish() {
                pixmap.fill_path(
                    &path,
                    &paint,
                    FillRule::Winding,
                    place.pre_scale(unit, -unit),
                    None,
                );
            }
        }
        return;
    }
    let mut pen = Pen(PathBuilder::new());
    shape.trace(&mut pen);
    let Some(path) = pen.0.finish() else { return };
    if let Shape::Stroke { width, .. } = *shape {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint, &stroke, transform, None);
    } else {
        pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
}
