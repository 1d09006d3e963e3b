//! The measures of a page: its margins, its bands, and its sizes of type and of cells.

use super::Design;
use super::paper::{INCH, MM, Paper};
use super::press;
use crate::RenderError;
use crate::scene::{Vec2, vec2};
use crate::typeset::Style;

/// The least width and height within the margins.
const LEAST_BLOCK: f32 = 50.0 * MM;
const LARGE_TYPE: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Rect {
    pub fn at_origin(size: Vec2) -> Self {
        Self { corner: Vec2::default(), size }
    }

    /// The least rectangle that holds some points.
    pub fn round(points: impl Iterator<Item = Vec2>) -> Option<Self> {
        let (near, far) = points.map(|it| (it, it)).reduce(|(a, b), (it, _)| {
            (vec2(a.x.min(it.x), a.y.min(it.y)), vec2(b.x.max(it.x), b.y.max(it.y)))
        })?;
        Some(Self { corner: near, size: far - near })
    }

    pub fn contains(self, point: Vec2) -> bool {
        let step = point - self.corner;
        (0.0..=self.size.x).contains(&step.x) && (0.0..=self.size.y).contains(&step.y)
    }

    pub fn corners(self) -> [Vec2; 4] {
        let Self { corner, size } = self;
        [Vec2::default(), vec2(size.x, 0.0), size, vec2(0.0, size.y)].map(|step| corner + step)
    }

    pub fn to_pdf(self) -> Option<krilla::geom::Rect> {
        krilla::geom::Rect::from_xywh(self.corner.x, self.corner.y, self.size.x, self.size.y)
    }

    pub fn shifted(self, step: Vec2) -> Self {
        Self { corner: self.corner + step, ..self }
    }

    /// Larger by this much on every side.
    pub fn grown(self, margin: f32) -> Self {
        self.centred(self.size + vec2(margin, margin) * 2.0)
    }

    /// Grown to at least this size, as far as it can be within a larger rectangle.
    pub fn widened(self, least: Vec2, within: Self) -> Self {
        let side = |own: f32, least: f32, most: f32| own.max(least).min(most);
        let size = vec2(
            side(self.size.x, least.x, within.size.x),
            side(self.size.y, least.y, within.size.y),
        );
        let (wanted, near) = (self.centred(size).corner, within.corner);
        let far = near + within.size - size;
        Self {
            corner: vec2(wanted.x.min(far.x).max(near.x), wanted.y.min(far.y).max(near.y)),
            size,
        }
    }

    /// Cuts a strip off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { corner: self.corner, size: vec2(self.size.x, height) };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self { corner: self.corner + vec2(0.0, self.size.y), size: vec2(self.size.x, height) }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { corner: self.corner, size: vec2(width, self.size.y) };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        Self { corner: self.corner + vec2(self.size.x, 0.0), size: vec2(width, self.size.y) }
    }

    /// A rectangle of another size with the same centre.
    pub fn centred(self, size: Vec2) -> Self {
        Self { corner: self.corner + (self.size - size) * 0.5, size }
    }

    pub fn narrowed(self, width: f32) -> Self {
        self.centred(vec2(width.min(self.size.x), self.size.y))
    }

    /// Cuts it into equal parts with gaps between, in reading order.
    pub fn slots(self, columns: usize, rows: usize, gap: Vec2) -> impl Iterator<Item = Self> {
        let pitch =
            vec2((self.size.x + gap.x) / columns as f32, (self.size.y + gap.y) / rows as f32);
        (0..columns * rows).map(move |place| {
            let (column, row) = ((place % columns) as f32, (place / columns) as f32);
            Self { corner: self.corner + vec2(pitch.x * column, pitch.y * row), size: pitch - gap }
        })
    }
}

/// Widths of a board's narrowest cell.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    /// Below this, a puzzle earns a warning.
    pub pencil: f32,
    /// A page takes more puzzles only if they keep this.
    pub comfortable: f32,
    /// Likewise for hints and answers, which are only read.
    pub legible: f32,
    /// A small board is enlarged no further.
    pub largest: f32,
}

#[derive(Debug)]
pub struct Measures {
    pub paper: Vec2,
    pub margin: f32,
    gutter: f32,
    /// The size of running text, which spaces follow.
    pub em: f32,
    /// The size of captions.
    pub small: f32,
    pub cells: Cells,
}

impl Measures {
    /// The size below which a design has no type.
    pub fn least_type(design: &Design) -> f32 {
        if design.large_print { LARGE_TYPE } else { press::LEAST_TYPE }
    }

    /// For a book of up to this many pages, since a thick one needs more room at the spine.
    pub fn new(design: &Design, pages: usize) -> Result<Self, RenderError> {
        let Paper { width, height } = design.paper;
        let zoom = width.min(height) / Paper::A4.width;
        let margin = (15.0 * MM * zoom).max(INCH / 2.0).min(width.min(height) / 11.0);
        let usual_gutter = (margin / 2.0).min(INCH / 4.0);
        let margin = design.margin.map_or(margin, |length| length.0);
        let gutter = usual_gutter.max(press::inside_margin(pages) - margin);
        let gutter = if design.worksheet { 0.0 } else { gutter };
        let gutter = design.gutter.map_or(gutter, |length| length.0);
        let block = (width - gutter).min(height) - 2.0 * margin;
        if block < LEAST_BLOCK {
            let least = LEAST_BLOCK / MM;
            let message = format!("the margins leave less than {least:.0} mm to print on");
            return Err(RenderError(message));
        }
        // Type shrinks more slowly than the page, which is still held at the same distance.
        let usual = (10.5 * zoom.max(zoom.sqrt())).min(block / 26.0).max(press::LEAST_TYPE);
        let (em, small, cells) = if design.large_print {
            let em = LARGE_TYPE.max(usual * 1.5);
            if block < 18.0 * em {
                return Err(RenderError(
                    "large print needs larger paper or smaller margins".into(),
                ));
            }
            // At 10 mm, a clue is as large as the text.
            (em, em, [10.0, 10.0, 6.0, 24.0])
        } else {
            (usual, (usual * 0.76).max(press::LEAST_TYPE), [5.0, 6.5, 2.8, 16.0])
        };
        let [pencil, comfortable, legible, largest] = cells.map(|width| width * MM);
        let cells = Cells { pencil, comfortable, legible, largest: largest * zoom.max(1.0) };
        Ok(Self { paper: vec2(width, height), margin, gutter, em, small, cells })
    }

    /// The margin at the spine.
    pub fn inside(&self) -> f32 {
        self.margin + self.gutter
    }

    /// All that may be printed on. Pages count from 1, and odd ones have the spine to their left.
    pub fn block(&self, page: usize) -> Rect {
        let left = self.margin + if page % 2 == 1 { self.gutter } else { 0.0 };
        let size = self.paper - vec2(2.0 * self.margin + self.gutter, 2.0 * self.margin);
        Rect { corner: vec2(left, self.margin), size }
    }

    /// The head, the body and the foot of a page.
    pub fn bands(&self, page: usize) -> [Rect; 3] {
        let mut body = self.block(page);
        let head = body.take_top(self.heading().line() + self.em * 0.3);
        let foot = body.take_bottom(Style::plain(self.small).line());
        body.take_top(self.em * 1.3);
        body.take_bottom(self.em * 0.8);
        [head, body, foot]
    }

    pub fn heading(&self) -> Style {
        Style::bold(self.em * 1.6)
    }

    /// The room between two boards.
    pub fn gap(&self) -> Vec2 {
        vec2(self.em * 1.4, self.em * 1.2)
    }
}
