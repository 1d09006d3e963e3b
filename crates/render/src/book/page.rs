//! The head and the foot of a page.

use super::canvas::{Align, Canvas};
use super::measures::Rect;
use super::press::HAIRLINE;
use super::setup::Book;
use crate::typeset::{Style, on_one_line};

/// Long titles are left out of the foot of a page, where they would have to be tiny.
const LEAST_SHRUNK: f32 = 0.8;

/// A page that is being drawn.
pub struct PageWriter<'a, 'b> {
    pub book: &'a Book,
    pub number: usize,
    pub canvas: Canvas<'a, 'b>,
}

impl PageWriter<'_, '_> {
    /// Writes the heading over a rule, and returns the body of the page.
    pub fn head(&mut self, title: &str, style: Style) -> Rect {
        let [mut head, body, _] = self.book.measures.bands(self.number);
        self.canvas.underline(head, HAIRLINE * 2.0);
        self.canvas.label(title, style, head.take_top(style.line()), Align::Left);
        body
    }

    /// The page number away from the spine, and the book's title towards it.
    pub fn foot(&mut self) {
        let Book { design, measures, .. } = self.book;
        let [.., mut foot] = measures.bands(self.number);
        let (folio, outer, inner) = match self.number % 2 == 1 || design.worksheet {
            true => (foot.take_right(measures.small * 4.5), Align::Right, Align::Left),
            false => (foot.take_left(measures.small * 4.5), Align::Left, Align::Right),
        };
        self.canvas.label(&self.number.to_string(), Style::bold(measures.small), folio, outer);
        let style = Style::plain(measures.small).given();
        let title = self.canvas.set(&on_one_line(&design.title), style, foot.size);
        if !design.worksheet
            && title.style.size >= (style.size * LEAST_SHRUNK).max(self.book.fonts.least)
        {
            self.canvas.draw_text(&title, foot, inner);
        }
    }
}
