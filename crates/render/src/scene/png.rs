//! PNG.

use std::io::Write;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::{RenderError, Scene, Shape, Vec2, font, vec2};
use crate::carried::write::into_png;
use crate::palette::{Colour, PAPER};

/// Pixels to the scene's unit, which keeps lines sharp on dense screens and on paper.
const DENSITY: f32 = 2.0;
/// A large board is drawn less densely, to stay within this many pixels in all and along a side.
const MAX_PIXELS: f32 = 40e6;
const MAX_SIDE: f32 = 32_000.0;
/// Below this density, clues cannot be read.
const MIN_DENSITY: f32 = 0.25;
const BAND_PIXELS: u32 = 4_000_000;
/// Rows that are painted beyond each end of a band, since a shape cut off there leaves a seam.
const OVERLAP: u32 = 4;
const CHUNK_BYTES: usize = 1 << 16;

super::shape::pen!(PathBuilder);

fn density(size: Vec2) -> f32 {
    DENSITY.min((MAX_PIXELS / (size.x * size.y)).sqrt()).min(MAX_SIDE / size.x.max(size.y))
}

pub(crate) fn is_legible(size: Vec2) -> bool {
    density(size) >= MIN_DENSITY
}

impl Scene {
    /// The scene as a PNG file.
    ///
    /// # Errors
    ///
    /// If a figure is too large to be legible in one.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        if !is_legible(self.figure_size) {
            return Err(RenderError("the board is too large for a PNG; use SVG or PDF".into()));
        }
        // Several figures get more pixels than one may have, if they need them.
        let density = density(vec2(self.width, self.height)).max(MIN_DENSITY);
        let png = self.encode(density, BAND_PIXELS).map_err(|it| RenderError(it.to_string()))?;
        Ok(if self.carried.is_empty() { png } else { into_png(png, &self.carried) })
    }

    /// Paints a band of rows at a time, so that the whole picture is never in memory.
    fn encode(&self, density: f32, band_pixels: u32) -> Result<Vec<u8>, png::EncodingError> {
        let [width, height] = [self.width, self.height].map(|side| (side * density).ceil() as u32);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
        let rows = (band_pixels / width).clamp(1, height);
        let mut band = Pixmap::new(width, rows + 2 * OVERLAP).expect("the encoder took this width");
        let spans: Vec<_> = self.shapes.iter().map(span).collect();
        let mut line = Vec::new();
        for top in (0..height).step_by(rows as usize) {
            let start = top as f32 - OVERLAP as f32;
            let [from, to] = [start, start + band.height() as f32].map(|y| y / density);
            let transform = Transform::from_scale(density, density).post_translate(0.0, -start);
            band.fill(opaque(PAPER));
            for (shape, &[low, high]) in self.shapes.iter().zip(&spans) {
                if low <= to && high >= from {
                    draw(&mut band, shape, transform);
                }
            }
            let lines = band.data().chunks(4 * width as usize).skip(OVERLAP as usize);
            for pixels in lines.take(rows.min(height - top) as usize) {
                line.clear();
                pixels.chunks_exact(4).for_each(|pixel| line.extend_from_slice(&pixel[..3]));
                stream.write_all(&line)?;
            }
        }
        stream.finish()?;
        writer.finish()?;
        Ok(file)
    }
}

/// The least and the greatest y that a shape may reach.
fn span(shape: &Shape) -> [f32; 2] {
    let reach = |points: &mut dyn Iterator<Item = &Vec2>, margin: f32| {
        points.fold([f32::INFINITY, f32::NEG_INFINITY], |[low, high], point| {
            [low.min(point.y - margin), high.max(point.y + margin)]
        })
    };
    match shape {
        Shape::Fill { polygons, .. } => reach(&mut polygons.iter().flatten(), 0.0),
        Shape::Stroke { lines, width, .. } => reach(&mut lines.iter().flatten(), *width),
        Shape::Discs { centres, radius, .. } => reach(&mut centres.iter(), *radius),
        Shape::Text { start, size, .. } => reach(&mut [start].into_iter(), 2.0 * size),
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

#[cfg(test)]
mod tests {
    use takegaki_slitherlink::{Clue, Puzzle, Tiling};

    use super::Pixmap;

    #[test]
    fn bands_leave_no_seams() {
        let board = "cairo".parse::<Tiling>().unwrap().board(3, 3).unwrap();
        let clues = vec![Clue::Count(3); board.face_count()];
        let scene = crate::Figure::new(&Puzzle::new(board, clues).unwrap()).scene();
        let paint = |band| Pixmap::decode_png(&scene.encode(1.0, band).unwrap()).unwrap();
        let (whole, banded) = (paint(u32::MAX), paint(2000));
        let pairs = whole.data().iter().zip(banded.data());
        // A thin line that a band cuts off may move by part of a pixel. A gap would differ by more.
        assert!(pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap() < 96);
        assert!(whole.data().iter().any(|&level| level < 100));
    }
}
