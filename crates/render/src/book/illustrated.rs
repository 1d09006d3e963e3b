//! A heading and its paragraphs, with pictures beside them or else below.

use super::board::Drawing;
use super::canvas::Align;
use super::flow::{Flow, Piece, SPACE};
use super::measures::Rect;
use crate::scene::vec2;
use crate::typeset::{Block, Style};

/// In ems: the least width of words beside pictures, and the room round a picture.
pub const WORDS_WIDTH: f32 = 15.0;
const GAP: f32 = 1.0;

pub struct Illustrated<'t> {
    pub heading: (&'t str, Style),
    pub paragraphs: Vec<(&'t str, Style)>,
    pub drawings: Vec<Drawing>,
    /// The least width for the pictures, which lines up the words of neighbours.
    pub column: f32,
}

impl Flow<'_> {
    pub fn illustrated(
        &mut self,
        Illustrated { heading, paragraphs, drawings, column }: Illustrated,
    ) {
        let (fonts, em) = (self.fonts, paragraphs[0].1.size);
        let gap = GAP * em;
        let row = drawings
            .iter()
            .map(Drawing::size)
            .fold(vec2(-gap, 0.0), |row, size| vec2(row.x + gap + size.x, row.y.max(size.y)));
        let set = |width: f32| -> Vec<_> {
            let texts = [heading].into_iter().chain(paragraphs.iter().copied());
            texts.map(|(text, style)| Block::wrapped(fonts, text, style, width)).collect()
        };
        let height =
            |blocks: &[Block]| blocks.iter().map(|it| it.height() + em * SPACE).sum::<f32>();
        self.space(gap);

        let width = self.size.x - row.x.max(column) - 1.4 * gap;
        let beside = (width >= WORDS_WIDTH * em).then(|| set(width));
        if let Some(blocks) = beside.filter(|blocks| height(blocks) <= self.size.y) {
            let mut room = self.take(row.y.max(height(&blocks) - em * SPACE));
            let mut words = room.take_right(width);
            self.put_row(room.take_left(row.x.max(column)).narrowed(row.x), drawings, gap);
            for block in blocks {
                self.put_text(&mut words, block);
                words.take_top(em * SPACE);
            }
            return self.space(gap);
        }

        let blocks = set(self.size.x);
        let whole = height(&blocks) + row.y;
        self.need(if whole <= self.size.y { whole } else { blocks[0].height() + 5.0 * em });
        for block in blocks {
            self.lines(block, None, 0.0, Align::Left);
            self.space(em * SPACE);
        }
        let mut drawings = drawings.into_iter();
        while drawings.len() > 0 {
            let count = if row.x <= self.size.x { drawings.len() } else { 1 };
            let width = if count == 1 { drawings.as_slice()[0].size().x } else { row.x };
            let room = self.take(row.y).narrowed(width);
            self.put_row(room, drawings.by_ref().take(count).collect(), gap);
            self.space(gap);
        }
    }

    fn put_row(&mut self, mut room: Rect, drawings: Vec<Drawing>, gap: f32) {
        for drawing in drawings {
            let place = Rect {
                corner: room.take_left(drawing.size().x + gap).corner,
                size: drawing.size(),
            };
            self.put(place, Piece::Board(drawing));
            self.put(place, Piece::Border);
        }
    }
}
