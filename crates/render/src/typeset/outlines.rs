//! Set text as polygons, which every format of picture can draw without the font.

use ttf_parser::{GlyphId, OutlineBuilder};

use super::Line;
use crate::scene::{Vec2, vec2};

/// The straight pieces for one curve of a glyph.
const STEPS: u8 = 6;

impl Line<'_> {
    /// The contours of each glyph. `start` is the left end of the baseline.
    pub fn outlines(&self, mut start: Vec2, size: f32) -> Vec<Vec<Vec<Vec2>>> {
        let mut outlines = Vec::new();
        for run in &self.runs {
            let face = run.font.face();
            let unit = size / f32::from(face.units_per_em());
            for glyph in &run.glyphs {
                let mut pen = Pen(Vec::new());
                face.outline_glyph(GlyphId(glyph.glyph_id.to_u32() as u16), &mut pen);
                let origin = start + vec2(glyph.x_offset, -glyph.y_offset) * size;
                pen.0.iter_mut().flatten().for_each(|it| *it = origin + vec2(it.x, -it.y) * unit);
                outlines.push(pen.0);
                start.x += glyph.x_advance * size;
            }
        }
        outlines
    }
}

struct Pen(Vec<Vec<Vec2>>);

impl Pen {
    /// Adds a Bézier curve from the last point.
    fn curve(&mut self, handles: &[Vec2]) {
        let Some(contour) = self.0.last_mut() else { return };
        let points = [&contour[contour.len() - 1..], handles].concat();
        let steps = if handles.len() == 1 { 1 } else { STEPS };
        contour.extend((1..=steps).map(|step| {
            let (share, mut points) = (f32::from(step) / f32::from(steps), points.clone());
            while points.len() > 1 {
                points = points.windows(2).map(|it| it[0] + (it[1] - it[0]) * share).collect();
            }
            points[0]
        }));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![vec2(x, y)]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[vec2(x, y)]);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[vec2(x1, y1), vec2(x, y)]);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(&[vec2(x1, y1), vec2(x2, y2), vec2(x, y)]);
    }
    fn close(&mut self) {}
}
