//! The four kinds of shape in a scene.

use std::ops::{Add, Mul, Sub};

use crate::palette::Colour;

/// A place on the page, or the step from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vec2 {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Turned clockwise by a right angle.
    pub fn turned(self) -> Self {
        vec2(-self.y, self.x)
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Fill {
        polygons: Vec<Vec<Vec2>>,
        colour: Colour,
    },
    Stroke {
        lines: Vec<Vec<Vec2>>,
        width: f32,
        colour: Colour,
    },
    Discs {
        centres: Vec<Vec2>,
        radius: f32,
        colour: Colour,
    },
    /// `start` is the left end of the baseline.
    Text {
        text: String,
        start: Vec2,
        size: f32,
        colour: Colour,
    },
}

impl Shape {
    /// Scaled about the origin, then shifted.
    pub fn moved(mut self, scale: f32, shift: Vec2) -> Self {
        let shifted = |point: &mut Vec2| *point = *point * scale + shift;
        match &mut self {
            Self::Fill { polygons, .. } => polygons.iter_mut().flatten().for_each(shifted),
            Self::Stroke { lines, width, .. } => {
                lines.iter_mut().flatten().for_each(shifted);
                *width *= scale;
            }
            Self::Discs { centres, radius, .. } => {
                centres.iter_mut().for_each(shifted);
                *radius *= scale;
            }
            Self::Text { start, size, .. } => {
                shifted(start);
                *size *= scale;
            }
        }
        self
    }
}

#[cfg(any(feature = "png", feature = "pdf"))]
impl Shape {
    pub fn colour(&self) -> Colour {
        let (Self::Fill { colour, .. }
        | Self::Stroke { colour, .. }
        | Self::Discs { colour, .. }
        | Self::Text { colour, .. }) = self;
        *colour
    }

    /// Passes on the shape's path. Text has none: each format draws glyphs its own way.
    pub fn trace(&self, pen: &mut impl ttf_parser::OutlineBuilder) {
        /// How far the handles of a cubic reach for it to follow a quarter of a unit circle.
        const HANDLE: f32 = 0.552_284_8;
        match self {
            Self::Fill { polygons: runs, .. } | Self::Stroke { lines: runs, .. } => {
                for (first, rest) in runs.iter().filter_map(|run| run.split_first()) {
                    pen.move_to(first.x, first.y);
                    rest.iter().for_each(|next| pen.line_to(next.x, next.y));
                    if matches!(self, Self::Fill { .. }) {
                        pen.close();
                    }
                }
            }
            Self::Discs { centres, radius, .. } => {
                for &centre in centres {
                    let mut from = vec2(*radius, 0.0);
                    pen.move_to(centre.x + radius, centre.y);
                    for _ in 0..4 {
                        let to = from.turned();
                        let [a, b, c] =
                            [from + to * HANDLE, to + from * HANDLE, to].map(|s| centre + s);
                        pen.curve_to(a.x, a.y, b.x, b.y, c.x, c.y);
                        from = to;
                    }
                    pen.close();
                }
            }
            Self::Text { .. } => {}
        }
    }
}

/// Implements the pen that shapes and glyphs are traced with, for a wrapper round a path builder.
/// Those of tiny-skia and krilla have the same methods, but no trait in common.
#[cfg(any(feature = "png", feature = "pdf"))]
macro_rules! pen {
    ($builder:ty) => {
        struct Pen($builder);

        impl ttf_parser::OutlineBuilder for Pen {
            fn move_to(&mut self, x: f32, y: f32) {
                self.0.move_to(x, y);
            }
            fn line_to(&mut self, x: f32, y: f32) {
                self.0.line_to(x, y);
            }
            fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
                self.0.quad_to(x1, y1, x, y);
            }
            fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
                self.0.cubic_to(x1, y1, x2, y2, x, y);
            }
            fn close(&mut self) {
                self.0.close();
            }
        }
    };
}
#[cfg(any(feature = "png", feature = "pdf"))]
pub(super) use pen;
