//! The front of a cover.

use takegaki_words::BOOK;

use super::colours::legible_on;
use super::{Painter, art, live_area};
use crate::book::canvas::Align;
use crate::book::front::{display, summary};
use crate::book::measures::Rect;
use crate::book::press::LEAST_TYPE;
use crate::scene::{Shape, vec2};
use crate::typeset::{Block, Style};

impl Painter<'_, '_> {
    /// Returns the dots to the inch of the user's picture, if there is one.
    pub fn front(&mut self, side: Rect) -> Option<f32> {
        let (design, colours, fonts) = (self.design, self.cover.colours, self.canvas.fonts);
        let (mut room, unit) = live_area(side);
        let (height, sized) = (room.size.y, |share: f32| (unit * share).max(LEAST_TYPE));
        let set = |text: &str, style, share: f32| {
            display(fonts, text, style, vec2(room.size.x, height), share)
        };
        let title =
            set(&design.title, Style { leading: 1.1, ..Style::bold(sized(14.0)).given() }, 0.215);
        let subtitle = design.subtitle.as_deref().unwrap_or_default();
        let subtitle = set(subtitle, Style::plain(sized(4.1).min(title.style.size)).given(), 0.085);
        let author = design.author.as_deref().unwrap_or_default();
        let author = set(author, Style::bold(sized(4.8).min(title.style.size)).given(), 0.07);
        let summary = set(&summary(self.entries), Style::bold(sized(3.6)), 0.04);

        // A browsing reader must see what kind of puzzle this is.
        let kind = BOOK.plain("default-title");
        let names_it = |text: &str| text.to_lowercase().contains(&kind.to_lowercase());
        if !names_it(&design.title) && !design.subtitle.as_deref().is_some_and(names_it) {
            let kind = set(&kind.to_uppercase(), Style::plain(sized(3.9)), 0.05).spaced(0.32);
            self.use_ink(colours.accented_text());
            self.centred(&kind, room.take_top(kind.height()));
            room.take_top(unit * 1.5);
        }
        self.use_ink(colours.text);
        self.centred(&title, room.take_top(title.height()));
        room.take_top(unit * 2.0);
        self.centred(&subtitle, room.take_top(subtitle.height()));
        self.centred(&author, room.take_bottom(author.height()));
        room.take_bottom(if author.lines.is_empty() { 0.0 } else { unit * 2.5 });
        self.on_ribbon(&summary, &mut room);
        room.take_top(unit * 3.5);
        room.take_bottom(unit * 3.5);
        if room.size.y < unit * 15.0 {
            return None;
        }
        let Some(picture) = &self.cover.picture else {
            art::half_solved(&mut self.canvas, art::showpiece(self.entries), room, colours);
            return None;
        };
        Some(picture.draw(&mut self.canvas, room, colours.background))
    }

    fn centred(&mut self, block: &Block, room: Rect) {
        self.canvas.draw_text(block, room, Align::Centre);
    }

    /// Writes on a strip with round ends, which it takes from the bottom of a box.
    fn on_ribbon(&mut self, block: &Block, room: &mut Rect) {
        let (colour, width) = (self.cover.colours.accent, block.height() + block.style.size * 0.9);
        let strip = room.take_bottom(width).centred(block.size());
        let start = strip.corner + vec2(0.0, strip.size.y / 2.0);
        let lines = vec![vec![start, start + vec2(strip.size.x, 0.0)]];
        self.canvas.in_colour(&Shape::Stroke { lines, width, colour });
        self.use_ink(legible_on(colour));
        self.centred(block, strip);
    }
}
