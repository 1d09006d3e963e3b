//! Draws on a page, in the grey channel only.

use std::collections::VecDeque;

use krilla::color::luma;
use krilla::geom::Point;
use krilla::graphic::Graphic;
use krilla::paint::{Fill, Paint};
use krilla::surface::Surface;

use super::fonts::Fonts;
use super::measures::Rect;
use super::style::Style;
use super::text::Block;
use crate::palette;
use crate::scene::{Shape, Vec2, pdf, vec2};

/// The thinnest line that print-on-demand services accept, in points.
pub const HAIRLINE: f32 = 0.75;
pub const BLACK: u8 = 0;
pub const WHITE: u8 = u8::MAX;
/// From the middle of a line of text down to its baseline, in ems.
const BASELINE: f32 = 0.34;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The empty boards drawn of late, each with its scale. They are most of what a book shows, so each
/// is stored once for all the pages that use it.
#[derive(Default)]
pub struct Grids(pub VecDeque<(Vec<Shape>, f32, Graphic)>);

pub struct Canvas<'a, 'b> {
    pub surface: Surface<'b>,
    pub fonts: &'a Fonts,
    pub grids: &'b mut Grids,
}

pub fn grey(lightness: u8) -> Paint {
    luma::Color::new(lightness).into()
}

impl<'a> Canvas<'a, '_> {
    pub fn set(&self, text: &str, style: Style, room: Vec2) -> Block<'a> {
        Block::new(self.fonts, text, style, room)
    }

    /// Writes text halfway down a box, and returns its width.
    pub fn label(&mut self, text: &str, style: Style, room: Rect, align: Align) -> f32 {
        let block = self.set(text, style, room.size);
        self.draw_text(&block, room.centred(vec2(room.size.x, block.height())), align);
        block.width()
    }

    /// Writes text of up to this height at the top of a box, and cuts the box down to what is left.
    pub fn flow(&mut self, text: &str, style: Style, room: &mut Rect, height: f32, align: Align) {
        let size = vec2(room.size.x, height.min(room.size.y));
        let block = match align {
            Align::Centre => Block::balanced(self.fonts, text, style, size),
            _ => self.set(text, style, size),
        };
        self.draw_text(&block, room.take_top(block.height()), align);
    }

    pub fn draw_text(&mut self, block: &Block, mut room: Rect, align: Align) {
        let size = block.style.size;
        self.use_black_fill();
        for line in &block.lines {
            let strip = room.take_top(block.style.line());
            let slack = strip.size.x - line.width() * size;
            let indent = match align {
                Align::Left => 0.0,
                Align::Centre => slack / 2.0,
                Align::Right => slack,
            };
            let mut pen = strip.corner + vec2(indent, strip.size.y / 2.0 + BASELINE * size);
            for run in line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
                let (start, font) = (Point::from_xy(pen.x, pen.y), run.font.embedded.clone());
                self.surface.draw_glyphs(start, &run.glyphs, font, &line.text, size, false);
                pen.x += run.width() * size;
            }
        }
    }

    pub fn use_black_fill(&mut self) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: grey(BLACK), ..Fill::default() }));
    }

    pub fn shape(&mut self, shape: &Shape, lightness: u8) {
        pdf::draw(&mut self.surface, shape, grey(lightness), None, &self.fonts.plain.embedded);
    }

    /// Draws a line along the inside of a box's lower edge.
    pub fn underline(&mut self, mut room: Rect, weight: f32) {
        let Rect { corner, size } = room.take_bottom(weight);
        let corners = [Vec2::default(), vec2(size.x, 0.0), size, vec2(0.0, size.y)];
        let polygons = vec![corners.map(|step| corner + step).to_vec()];
        self.shape(&Shape::Fill { polygons, colour: palette::INK }, BLACK);
    }

    /// Draws a thin border just inside a box.
    pub fn border(&mut self, room: Rect) {
        let Rect { corner, size } = room.centred(room.size - vec2(HAIRLINE, HAIRLINE));
        let corners =
            [Vec2::default(), vec2(size.x, 0.0), size, vec2(0.0, size.y), Vec2::default()];
        let lines = vec![corners.map(|step| corner + step).to_vec()];
        self.shape(&Shape::Stroke { lines, width: HAIRLINE, colour: palette::INK }, BLACK);
    }

    pub fn discs(&mut self, centres: impl Iterator<Item = Vec2>, radius: f32, lightness: u8) {
        let centres = centres.collect();
        self.shape(&Shape::Discs { centres, radius, colour: palette::INK }, lightness);
    }
}
