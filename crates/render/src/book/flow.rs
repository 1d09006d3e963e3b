//! Sets text and pictures one below another, on as many pages as they take.

use super::board::Drawing;
use super::canvas::{Align, Canvas};
use super::measures::Rect;
use super::press::HAIRLINE;
use crate::scene::{Vec2, vec2};
use crate::typeset::{Block, Fonts, Style};

/// The space after a paragraph, in ems.
pub const SPACE: f32 = 0.55;
/// A paragraph leaves at least this many lines on either side of a page break.
const KEPT_LINES: usize = 2;

pub enum Piece<'a> {
    Text(Block<'a>, Align),
    Board(Drawing),
    Border,
    Underline,
}

/// What is on a page, measured from the corner of its body.
pub type Pieces<'a> = Vec<(Rect, Piece<'a>)>;

pub struct Flow<'a> {
    pub fonts: &'a Fonts,
    pub size: Vec2,
    full: Vec<Pieces<'a>>,
    page: Pieces<'a>,
    top: f32,
}

impl<'a> Flow<'a> {
    pub fn new(fonts: &'a Fonts, size: Vec2) -> Self {
        Self { fonts, size, full: Vec::new(), page: Vec::new(), top: 0.0 }
    }

    /// The height that is left on this page.
    pub fn left(&self) -> f32 {
        self.size.y - self.top
    }

    /// The height of it all, if it is on one page.
    pub fn height(&self) -> Option<f32> {
        let bottoms = self.page.iter().map(|(room, _)| room.corner.y + room.size.y);
        self.full.is_empty().then(|| bottoms.fold(0.0, f32::max))
    }

    /// Starts a new page unless this one has so much height left.
    pub fn need(&mut self, height: f32) {
        if height > self.left() + 0.01 && !self.page.is_empty() {
            self.full.push(std::mem::take(&mut self.page));
            self.top = 0.0;
        }
    }

    /// A strip across the page, to [`put`](Self::put) pieces in.
    pub fn take(&mut self, height: f32) -> Rect {
        self.need(height);
        self.top += height;
        Rect { corner: vec2(0.0, self.top - height), size: vec2(self.size.x, height) }
    }

    pub fn put(&mut self, room: Rect, piece: Piece<'a>) {
        self.page.push((room, piece));
    }

    /// Puts text at the top of a box, and cuts the box down to what is left.
    pub fn put_text(&mut self, room: &mut Rect, block: Block<'a>) {
        self.put(room.take_top(block.height()), Piece::Text(block, Align::Left));
    }

    /// There is none at the top of a page.
    pub fn space(&mut self, height: f32) {
        self.top += if self.page.is_empty() { 0.0 } else { height };
    }

    /// Adds lines after an indent, in which a marker such as "1." may stand.
    pub fn lines(
        &mut self,
        mut block: Block<'a>,
        mut marker: Option<Block<'a>>,
        indent: f32,
        align: Align,
    ) {
        while !block.lines.is_empty() {
            let (count, line) = (block.lines.len(), block.style.line());
            self.need(if count < 2 * KEPT_LINES { count } else { KEPT_LINES } as f32 * line);
            let fitting = ((self.left() + 0.01) / line) as usize;
            let taken = if fitting >= count {
                count
            } else {
                fitting.min(count.saturating_sub(KEPT_LINES))
            };
            let lines = block.take_lines(taken.max(1));
            let mut room = self.take(lines.height());
            let mut margin = room.take_left(indent);
            if let Some(marker) = marker.take() {
                margin.take_right(marker.style.size * 0.5);
                let room = margin.take_top(line).centred(vec2(margin.size.x, marker.height()));
                self.put(room, Piece::Text(marker, Align::Right));
            }
            self.put(room, Piece::Text(lines, align));
            if !block.lines.is_empty() {
                self.need(f32::INFINITY);
            }
        }
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.lines(Block::wrapped(self.fonts, text, style, self.size.x), None, 0.0, Align::Left);
        self.space(style.size * SPACE);
    }

    /// Adds a heading, on a page that has this much room below it.
    pub fn heading(&mut self, block: Block<'a>, below: f32, align: Align) {
        let size = block.style.size;
        self.space(size * 0.7);
        self.need((block.height() + size * 0.4 + below).min(self.size.y));
        self.lines(block, None, 0.0, align);
        self.space(size * 0.4);
    }

    pub fn into_pages(mut self) -> Vec<Pieces<'a>> {
        self.full.extend((self.full.is_empty() || !self.page.is_empty()).then_some(self.page));
        self.full
    }

    /// The same, but a single page has this share of its spare height above it.
    pub fn into_lowered_pages(mut self, share: f32) -> Vec<Pieces<'a>> {
        let spare = self.height().map_or(0.0, |height| self.size.y - height);
        self.page.iter_mut().for_each(|(room, _)| room.corner.y += spare * share);
        self.into_pages()
    }
}

impl Canvas<'_, '_> {
    pub fn pieces(&mut self, pieces: &Pieces, corner: Vec2) {
        for (room, piece) in pieces {
            let room = room.shifted(corner);
            match piece {
                Piece::Text(block, align) => self.draw_text(block, room, *align),
                Piece::Board(drawing) => self.board(drawing, room),
                Piece::Border => self.border(room),
                Piece::Underline => self.underline(room, HAIRLINE),
            }
        }
    }
}
