//! Text in a picture that may be in any script.

use crate::palette::{self, Colour};
use crate::scene::{Scene, Vec2, font, vec2};
use crate::typeset::{Block, Fonts, Line, Style, on_one_line};

/// In pixels, over a board of a usual size.
const TYPE_SIZE: f32 = 14.0;
const USUAL_SIDE: f32 = 500.0;
/// In ems.
const MARGIN: f32 = 1.4;
const LEAST_WIDTH: f32 = 18.0;
/// A longer credit ends early.
const MOST_CHARACTERS: usize = 500;

impl Scene {
    /// The picture under its title, author and source, as far as it has them.
    #[must_use]
    pub fn with_credits_shown(mut self) -> Self {
        // A large picture is seen from further away.
        let em = TYPE_SIZE * (self.width().min(self.height()) / USUAL_SIDE).max(1.0);
        let (fonts, width) =
            (Fonts::new(Vec::new(), 0.0), self.width().max((LEAST_WIDTH * em).round()));
        let styles = [Style::bold(em * 1.45), Style::plain(em), Style::plain(em * 0.85)];
        let (mut head, mut top) = (Self::new(width, 0.0), MARGIN * em);
        for (credit, style) in [&self.title, &self.author, &self.source].into_iter().zip(styles) {
            let mut text = on_one_line(credit.as_deref().unwrap_or_default());
            if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
                text.replace_range(end.., "…");
            }
            let room = vec2(width - 2.0 * MARGIN * em, f32::INFINITY);
            let block = Block::balanced(&fonts, &text, style, room);
            for line in &block.lines {
                let centre = vec2(width / 2.0, top + block.style.line() / 2.0);
                head.outline_text(palette::INK, block.style.size, centre, line);
                top += block.style.line();
            }
            top += if text.is_empty() { 0.0 } else { em * 0.25 };
        }
        if !head.shapes.is_empty() {
            self.extend_upwards(width, (top - em * 0.25).round());
            self.place(head, Vec2::default(), 1.0);
        }
        self
    }

    /// As [`text`](Self::text) does, for characters that the built-in font lacks.
    pub(crate) fn text_in_any_font(&mut self, colour: Colour, size: f32, centre: Vec2, text: &str) {
        let fonts = Fonts::new(Vec::new(), 0.0);
        for line in Block::wrapped(&fonts, text, Style::plain(size), f32::INFINITY).lines {
            self.outline_text(colour, size, centre, &line);
        }
    }

    fn outline_text(&mut self, colour: Colour, size: f32, centre: Vec2, line: &Line) {
        let start = centre + vec2(-line.width(), font::CAP_HEIGHT) * (size / 2.0);
        line.outlines(start, size).into_iter().for_each(|glyph| self.fill(colour, glyph));
        self.missing = self.missing.or(line.first_missing());
    }
}
