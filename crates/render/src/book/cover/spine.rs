//! The spine of a cover, which reads from top to bottom.

use krilla::geom::Transform;

use super::{Painter, SAFE};
use crate::book::canvas::Align;
use crate::book::measures::Rect;
use crate::book::press::{FOLD, LEAST_TYPE};
use crate::scene::vec2;
use crate::typeset::{Block, Style, on_one_line};

/// The size of type on a thick spine, as a share of its height.
const LARGEST: f32 = 0.034;
/// A text shrinks to this share of its size before it takes a second line.
const WRAPS_BELOW: f32 = 0.6;

impl Painter<'_, '_> {
    /// Writes the title and the author, or as much of them as fits in type that a press can print.
    pub fn spine(&mut self, spine: Rect) {
        let (fonts, colours) = (self.canvas.fonts, self.cover.colours);
        let turned = Rect::at_origin(vec2(spine.size.y, spine.size.x));
        let mut room = turned.centred(turned.size - vec2(3.0 * SAFE, 2.0 * FOLD));
        let size = (room.size.y / Style::bold(1.0).line()).min(spine.size.y * LARGEST);
        if size < LEAST_TYPE {
            return;
        }
        let set = |text: &str, size: f32, width: f32| {
            let style = Style::bold(size.max(LEAST_TYPE)).given();
            let text = on_one_line(text);
            let line = Block::new(fonts, &text, style, vec2(width, style.line().min(room.size.y)));
            let block = if line.style.size >= (style.size * WRAPS_BELOW).max(LEAST_TYPE) {
                line
            } else {
                Block::balanced(fonts, &text, style, vec2(width, room.size.y))
            };
            (block.style.size >= LEAST_TYPE).then_some(block)
        };
        let (author, length) = (self.design.author.as_deref().unwrap_or_default(), room.size.x);
        let both = set(author, size * 0.75, length * 0.4)
            .filter(|it| !it.lines.is_empty())
            .and_then(|author| {
                Some((set(&self.design.title, size, length * 0.95 - author.width())?, Some(author)))
            });
        let Some((title, author)) =
            both.or_else(|| Some((set(&self.design.title, size, length)?, None)))
        else {
            return;
        };
        let origin = spine.corner + vec2(spine.size.x, 0.0);
        self.canvas
            .surface
            .push_transform(&Transform::from_row(0.0, 1.0, -1.0, 0.0, origin.x, origin.y));
        self.canvas.is_vertical = true;
        let align = if author.is_some() { Align::Left } else { Align::Centre };
        let author = author.map(|author| (author, colours.accented_text(), Align::Right));
        for (block, colour, align) in [(title, colours.text, align)].into_iter().chain(author) {
            room = room.centred(vec2(length, block.height()));
            self.use_ink(colour);
            self.canvas.draw_text(&block, room, align);
        }
        self.canvas.is_vertical = false;
        self.canvas.surface.pop();
    }
}
