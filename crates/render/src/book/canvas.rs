//! Draws on a page. Unless its ink is changed, it does so in the grey channel only.

use std::collections::VecDeque;

use krilla::color::luma;
use krilla::geom::{Point, Transform};
use krilla::graphic::Graphic;
use krilla::paint::{Fill, Paint};
use krilla::surface::Surface;
use unicode_script::{Script, UnicodeScript};

use super::measures::Rect;
use super::press::HAIRLINE;
use crate::scene::{Shape, Vec2, pdf, vec2};
use crate::typeset::{Block, Fonts, Run, Style, missing_character};
use crate::{RenderError, palette};

pub const BLACK: u8 = 0;
pub const WHITE: u8 = u8::MAX;
/// From the middle of a line of text down to its baseline, in ems.
const BASELINE: f32 = 0.34;
/// From the baseline up to the middle of a kanji, in ems.
const KANJI_MIDDLE: f32 = 0.38;
/// How far slanted letters lean, for each unit of their height.
const SLANT: f32 = 0.2;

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
    /// For text and rules.
    pub ink: Paint,
    /// Whether lines run down the page, so that kanji and kana must be turned upright.
    pub is_vertical: bool,
    pub smallest_type: f32,
    missing: Option<char>,
}

pub fn grey(lightness: u8) -> Paint {
    luma::Color::new(lightness).into()
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub fn new(surface: Surface<'b>, fonts: &'a Fonts, grids: &'b mut Grids) -> Self {
        let (ink, smallest_type) = (grey(BLACK), f32::INFINITY);
        Self { surface, fonts, grids, ink, is_vertical: false, smallest_type, missing: None }
    }

    /// The size of the smallest type on the page, unless it has a character that no font has.
    pub fn finish(self) -> Result<f32, RenderError> {
        match self.missing {
            Some(character) => {
                Err(RenderError(format!("the book {}", missing_character(character))))
            }
            None => Ok(self.smallest_type),
        }
    }

    pub fn set(&self, text: &str, style: Style, room: Vec2) -> Block<'a> {
        Block::new(self.fonts, text, style, room)
    }

    /// Writes text halfway down a box, and returns its width. A text that is too long ends early.
    pub fn label(&mut self, text: &str, style: Style, room: Rect, align: Align) -> f32 {
        let block = Block::abridged(self.fonts, text, style, room.size);
        self.draw_text(&block, room.centred(vec2(room.size.x, block.height())), align);
        block.width()
    }

    pub fn draw_text(&mut self, block: &Block, mut room: Rect, align: Align) {
        let size = block.style.size;
        self.use_fill(self.ink.clone());
        for line in &block.lines {
            self.smallest_type = self.smallest_type.min(size);
            self.missing = self.missing.or(line.first_missing());
            let strip = room.take_top(block.style.line());
            let slack = strip.size.x - line.width() * size;
            let indent = match align {
                Align::Left => 0.0,
                Align::Centre => slack / 2.0,
                Align::Right => slack,
            };
            let mut pen = strip.corner + vec2(indent, strip.size.y / 2.0 + BASELINE * size);
            for run in line.runs.iter().filter(|run| !run.glyphs.is_empty()) {
                self.draw_run(run, &line.text, pen, size);
                pen.x += run.width() * size;
            }
        }
    }

    fn draw_run(&mut self, run: &Run, text: &str, mut pen: Vec2, size: f32) {
        let is_vertical = self.is_vertical;
        let is_upright = |glyph: &krilla::text::KrillaGlyph| {
            let scripts = [Script::Han, Script::Hiragana, Script::Katakana];
            is_vertical
                && text[glyph.text_range.clone()]
                    .starts_with(|it: char| scripts.contains(&it.script()))
        };
        for glyphs in run.glyphs.chunk_by(|a, b| !is_upright(a) && !is_upright(b)) {
            let width = glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * size;
            let transform = if is_upright(&glyphs[0]) {
                Some(Transform::from_rotate_at(
                    -90.0,
                    pen.x + width / 2.0,
                    pen.y - KANJI_MIDDLE * size,
                ))
            } else {
                run.is_slanted
                    .then(|| Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * pen.y, 0.0))
            };
            transform.iter().for_each(|transform| self.surface.push_transform(transform));
            let (start, font) = (Point::from_xy(pen.x, pen.y), run.font.embedded.clone());
            self.surface.draw_glyphs(start, glyphs, font, text, size, false);
            transform.iter().for_each(|_| self.surface.pop());
            pen.x += width;
        }
    }

    pub fn use_fill(&mut self, paint: Paint) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint, ..Fill::default() }));
    }

    pub fn shape(&mut self, shape: &Shape, lightness: u8) {
        pdf::draw(&mut self.surface, shape, grey(lightness), None, Fonts::of_scenes());
    }

    /// Draws a line along the inside of a box's lower edge.
    pub fn underline(&mut self, mut room: Rect, weight: f32) {
        let polygons = vec![room.take_bottom(weight).corners().to_vec()];
        let shape = Shape::Fill { polygons, colour: palette::INK };
        pdf::draw(&mut self.surface, &shape, self.ink.clone(), None, Fonts::of_scenes());
    }

    /// Draws a thin border just inside a box.
    pub fn border(&mut self, room: Rect) {
        let corners = room.grown(-HAIRLINE / 2.0).corners();
        let lines = vec![[&corners[..], &corners[..1]].concat()];
        self.shape(&Shape::Stroke { lines, width: HAIRLINE, colour: palette::INK }, BLACK);
    }

    pub fn discs(&mut self, centres: impl Iterator<Item = Vec2>, radius: f32, lightness: u8) {
        let centres = centres.collect();
        self.shape(&Shape::Discs { centres, radius, colour: palette::INK }, lightness);
    }
}
