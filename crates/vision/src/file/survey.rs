//! A pass over a page of a PDF that draws nothing, and notes its text and the sizes of things.

use hayro::hayro_interpret::font::Glyph;
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::util::TransformExt;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache,
    InterpreterSettings, Paint, PathDrawMode, SoftMask, interpret_page,
};
use hayro::hayro_syntax::page::Page;
use hayro::vello_cpu::kurbo::{Affine, BezPath, Point, Rect, Vec2};

/// Glyphs come in units of this many to the em.
const UNITS_PER_EM: f64 = 1000.0;
/// In ems: a gap that is a space, a gap that parts two texts, and a step to another line.
const SPACE: f64 = 0.15;
const COLUMN_GAP: f64 = 2.5;
const LINE_STEP: f64 = 0.5;
/// Fewer digits than this are a page number or a date, and no board.
const LEAST_DIGITS: usize = 8;
/// A picture that is narrower than this, in points, is taken for a logo.
const LEAST_SCAN: f64 = 72.0;
/// Scans are rendered at up to 300 pixels to the inch.
const MOST_SCAN_SCALE: f64 = 300.0 / 72.0;

#[derive(Default)]
pub(super) struct Survey {
    pub lines: Vec<String>,
    /// The width and height of the picture with the most pixels.
    pub largest_picture: Option<[u32; 2]>,
    /// The pixels to the point that its pictures have.
    pub scan_scale: f32,
    /// The em of each digit, in points.
    digits: Vec<f32>,
    /// Where the last glyph ended.
    pen: Point,
}

impl Survey {
    pub fn of(page: &Page) -> Self {
        let (mut survey, cache) = (Self::default(), InterpreterCache::new());
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let settings = InterpreterSettings::default();
        let mut context = Context::new(transform, area, &cache, page.xref(), settings);
        interpret_page(page, &mut context, &mut survey);
        survey.digits.sort_by(f32::total_cmp);
        survey
    }

    /// The em that a tenth of the digits are below. The very smallest may be in a footnote.
    pub fn small_digit(&self) -> Option<f32> {
        (self.digits.len() >= LEAST_DIGITS).then(|| self.digits[self.digits.len() / 10])
    }
}

impl<'a> Device<'a> for Survey {
    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'a>,
        transform: Affine,
        glyph_transform: Affine,
        _: &Paint<'a>,
        _: &GlyphDrawMode,
    ) {
        let text = match glyph.as_unicode() {
            Some(BfString::Char(letter)) => letter.to_string(),
            Some(BfString::String(text)) => text,
            None => return,
        };
        let transform = transform * glyph_transform;
        let start = transform * Point::ZERO;
        let along = transform * Point::new(UNITS_PER_EM, 0.0) - start;
        let step = start - self.pen;
        let gap = Vec2::new(step.dot(along), step.cross(along)) / along.hypot2();
        let is_same_line = gap.y.abs() < LINE_STEP && gap.x.abs() < COLUMN_GAP;
        match self.lines.last_mut().filter(|_| is_same_line) {
            Some(line) if gap.x > SPACE && !line.ends_with(' ') => line.extend([" ", &text]),
            Some(line) => *line += &text,
            None => self.lines.push(text.clone()),
        }
        let advance = match glyph {
            Glyph::Outline(glyph) => glyph.advance_width(),
            Glyph::Type3(_) => None,
        };
        self.pen = start + along * advance.map_or(0.6, |units| f64::from(units) / UNITS_PER_EM);
        if text.starts_with(|letter: char| letter.is_ascii_digit()) {
            self.digits.push(along.hypot() as f32);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        let size = [image.width(), image.height()];
        let pixels = |[width, height]: [u32; 2]| u64::from(width) * u64::from(height);
        if pixels(size) > self.largest_picture.map_or(0, pixels) {
            self.largest_picture = Some(size);
        }
        let points_per_pixel = transform.determinant().abs().sqrt();
        if f64::from(size[0]) * points_per_pixel >= LEAST_SCAN {
            let scale = points_per_pixel.recip().min(MOST_SCAN_SCALE);
            self.scan_scale = self.scan_scale.max(scale as f32);
        }
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn draw_path(&mut self, _: &BezPath, _: Affine, _: &Paint<'a>, _: &PathDrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip_path(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
