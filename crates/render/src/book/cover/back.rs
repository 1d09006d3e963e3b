//! The back of a cover: a blurb, a few of the book's puzzles, and room for the barcode.

use takegaki_words::{BOOK, PRINT, Text, list, message};

use super::{Painter, live_area};
use crate::Figure;
use crate::book::board::{Drawing, fitting_scale};
use crate::book::canvas::Align;
use crate::book::flow::Flow;
use crate::book::measures::Rect;
use crate::book::panel::level_name;
use crate::book::press::{BARCODE, BARCODE_MARGIN, LEAST_TYPE};
use crate::book::{Entry, markdown, variants};
use crate::palette::PAPER;
use crate::scene::vec2;
use crate::typeset::{Block, Fonts, Style, on_one_line};

const MOST_SAMPLES: usize = 3;
/// In hundredths of the width: the title's room, and the least and the most for the samples.
const HEADLINE: f32 = 15.0;
const SAMPLES: [f32; 2] = [38.0, 50.0];

fn barcode(side: Rect) -> Rect {
    side.grown(-BARCODE_MARGIN).take_bottom(BARCODE.y).take_right(BARCODE.x)
}

/// All that lies between the title and the barcode, and a hundredth of the width.
fn middle(side: Rect) -> (Rect, f32) {
    let (mut room, unit) = live_area(side);
    room.size.y = barcode(side).corner.y - unit * 5.0 - room.corner.y;
    room.take_top(unit * HEADLINE);
    (room, unit)
}

/// The blurb in the largest type that fits. It leaves room for samples only in type of a good size.
pub fn blurb<'a>(
    fonts: &'a Fonts,
    text: &str,
    is_given: bool,
    side: Rect,
    has_samples: bool,
) -> Option<Flow<'a>> {
    let (mut room, unit) = middle(side);
    room.take_bottom(if has_samples { unit * SAMPLES[0] } else { 0.0 });
    let paragraphs = markdown::parse(text)?;
    let least = if has_samples { (unit * 2.2).max(LEAST_TYPE) } else { LEAST_TYPE };
    let smaller = |&size: &f32| (size > least).then(|| (size * 0.95).max(least));
    std::iter::successors(Some((unit * 3.5).max(least)), smaller).find_map(|size| {
        let mut flow = Flow::new(fonts, room.size);
        let style = Style { is_given, ..Style::plain(size) };
        flow.markdown(&paragraphs, style, Align::Left);
        flow.height().is_some_and(|height| height <= room.size.y).then_some(flow)
    })
}

impl Painter<'_, '_> {
    pub fn back(&mut self, side: Rect) {
        let (colours, fonts, (mut live, unit)) =
            (self.cover.colours, self.canvas.fonts, live_area(side));
        self.fill(barcode(side), PAPER);

        let mut head = live.take_top(unit * (HEADLINE - 4.0));
        self.fill(head.take_bottom(unit * 0.7).take_left(unit * 12.0), colours.accent);
        head.take_bottom(unit * 2.0);
        let style = Style::bold((unit * 6.2).max(LEAST_TYPE)).given();
        let title = Block::abridged(fonts, &on_one_line(&self.design.title), style, head.size);
        self.use_ink(colours.text);
        self.canvas.draw_text(&title, head.take_bottom(title.height()), Align::Left);

        let (mut room, _) = middle(side);
        let text = self.cover.blurb.clone().unwrap_or_else(|| self.usual_blurb());
        let is_given = self.cover.blurb.is_some();
        let blurb =
            [true, false].into_iter().find_map(|it| blurb(fonts, &text, is_given, side, it));
        if let Some(flow) = blurb {
            let corner = room.take_top(flow.height().unwrap_or_default()).corner;
            flow.into_pages().iter().for_each(|pieces| self.canvas.pieces(pieces, corner));
        }
        if room.size.y >= unit * SAMPLES[0] - 0.01 {
            room.take_top(unit * 4.0);
            self.samples(room.centred(vec2(room.size.x, room.size.y.min(unit * SAMPLES[1]))), unit);
        }

        let mut foot = live.take_bottom(live.corner.y + live.size.y - barcode(side).corner.y);
        foot.size.x = barcode(side).corner.x - unit * 4.0 - foot.corner.x;
        self.contents(foot, unit);
    }

    fn usual_blurb(&self) -> String {
        let rules = variants::used(self.entries).into_iter().map(|rule| Text::from(rule.title()));
        let rules: Text = list(rules);
        let variants: Option<Text> =
            (!rules.is_empty()).then(|| message!(PRINT, "blurb-variants", rules));
        let paragraphs = [
            Some(PRINT.plain("blurb-rules")),
            variants.as_ref().map(Text::as_str),
            Some(PRINT.plain("blurb-promise")),
        ];
        paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    /// What the book has besides its puzzles, if there is room to say so.
    fn contents(&mut self, mut room: Rect, unit: f32) {
        let design = self.design;
        let count: Text = message!(PRINT, "puzzle-count", count = self.entries.len());
        let lines = [
            Some(count.as_str()),
            design.large_print.then(|| PRINT.plain("large-print")),
            design.lessons.then(|| PRINT.plain("techniques")),
            design.hints.then(|| BOOK.plain("hints")),
            design.answers.then(|| BOOK.plain("answers")),
        ];
        let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
        let block = self.canvas.set(&text, Style::bold((unit * 2.9).max(LEAST_TYPE)), room.size);
        if block.style.size >= LEAST_TYPE {
            self.use_ink(self.cover.colours.accented_text());
            self.canvas.draw_text(&block, room.take_bottom(block.height()), Align::Left);
        }
    }

    /// An easy, a middling and a hard puzzle on cards, each whole or else its middle.
    fn samples(&mut self, room: Rect, unit: f32) {
        let mut rising = self.entries.to_vec();
        rising.sort_by_key(|entry| entry.level);
        let levels = rising.chunk_by(|a, b| a.level == b.level).map(|level| level[level.len() / 2]);
        let levels = Some(levels.collect::<Vec<_>>()).filter(|levels| levels.len() >= MOST_SAMPLES);
        let choice = levels.unwrap_or(rising);
        let mut places = Vec::from_iter(
            (0..MOST_SAMPLES).map(|it| it * (choice.len() - 1) / (MOST_SAMPLES - 1)),
        );
        places.dedup();
        let (style, gap) = (Style::plain((unit * 2.9).max(LEAST_TYPE)), vec2(unit * 3.0, 0.0));
        let caption = style.line() * 1.5;
        let slot = room.slots(MOST_SAMPLES, 1, gap).next().expect("a slot").size;
        let side = slot.x.min(slot.y - caption);
        let row = room.centred(vec2((side + gap.x) * places.len() as f32 - gap.x, side + caption));
        for (mut slot, &place) in row.slots(places.len(), 1, gap).zip(&places) {
            let Entry { puzzle, extent, level, .. } = choice[place];
            let (card, whole) = (slot.take_top(side), extent.whole);
            let scale = fitting_scale(whole.size, card.size).max(extent.least_scale(LEAST_TYPE));
            // Where a board is cut, its clues must not touch the edge of the card.
            let shown =
                |whole: f32| if whole * scale > side + 0.01 { side * 0.9 / scale } else { whole };
            let area = whole.centred(vec2(shown(whole.size.x), shown(whole.size.y)));
            self.fill(card, PAPER);
            self.canvas.board(&Drawing::new(&Figure::new(puzzle), area, scale, LEAST_TYPE), card);
            self.use_ink(self.cover.colours.text);
            self.canvas.label(
                &level_name(*level),
                style,
                slot.take_bottom(style.line()),
                Align::Centre,
            );
        }
    }
}
