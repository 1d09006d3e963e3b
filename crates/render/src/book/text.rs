//! Fits text into a box, by wrapping it and then by shrinking it.

use std::ops::Range;

use unicode_bidi::{Direction, Level};

use super::fonts::{Fonts, Run};
use super::style::Style;
use super::whitespace::paragraphs;
use crate::scene::Vec2;

const SHRINK: f32 = 0.94;
/// A word too long for its line is cut only once it has shrunk to this share or this size.
const CUT_BELOW: (f32, f32) = (0.5, 9.0);

pub struct Line<'a> {
    pub text: String,
    pub runs: Vec<Run<'a>>,
}

impl Line<'_> {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.runs.iter().map(Run::width).sum()
    }
}

/// Text that is ready to draw.
pub struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    pub style: Style,
}

impl<'a> Block<'a> {
    pub fn new(fonts: &'a Fonts, text: &str, mut style: Style, room: Vec2) -> Self {
        let paragraphs: Vec<_> =
            paragraphs(text).map(|text| Paragraph::new(fonts, text, style)).collect();
        let may_cut_at = (style.size * CUT_BELOW.0).max(CUT_BELOW.1);
        let wrapped = loop {
            let (width, may_cut) = (room.x / style.size, style.size <= may_cut_at);
            let wrapped = paragraphs.iter().map(|paragraph| paragraph.wrap(width, may_cut));
            // The allowance is for rounding, when the room is a whole number of lines.
            let most = (room.y / style.line() + 0.01) as usize;
            let is_low = |all: &Vec<Vec<_>>| all.iter().map(Vec::len).sum::<usize>() <= most;
            match wrapped.collect::<Option<_>>().filter(is_low) {
                Some(wrapped) => break wrapped,
                None if style.size < 0.01 => break Vec::new(),
                None => style.size *= SHRINK,
            }
        };
        let mut lines = Vec::new();
        for (Paragraph { whole, level }, parts) in paragraphs.into_iter().zip(wrapped) {
            if parts.len() == 1 {
                lines.push(whole);
                continue;
            }
            lines.extend(parts.into_iter().map(|bytes| {
                let text = whole.text[bytes].trim_ascii().to_owned();
                Line { runs: fonts.shape(&text, style, level), text }
            }));
        }
        // Letters may change their form, and so their width, at the end of a line.
        let widest = lines.iter().map(Line::width).fold(0.0, f32::max);
        if widest > 0.0 {
            style.size = style.size.min(room.x / widest);
        }
        Self { lines, style }
    }

    /// Like [`new`](Self::new), but with lines of about one length, as suits a title.
    pub fn balanced(fonts: &'a Fonts, text: &str, style: Style, mut room: Vec2) -> Self {
        let mut best = Self::new(fonts, text, style, room);
        room.y = best.height();
        while best.lines.len() > 1 {
            room.x = best.width() - best.style.size / 4.0;
            let narrower = Self::new(fonts, text, best.style, room);
            let words = |block: &Self| block.lines.iter().flat_map(|it| it.text.split(' ')).count();
            if narrower.style.size < best.style.size
                || words(&narrower) > words(&best)
                || room.x <= 0.0
            {
                break;
            }
            best = narrower;
        }
        best
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(Line::width).fold(0.0, f32::max) * self.style.size
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line()
    }
}

struct Paragraph<'a> {
    whole: Line<'a>,
    level: Level,
}

impl<'a> Paragraph<'a> {
    fn new(fonts: &'a Fonts, text: String, style: Style) -> Self {
        let is_backwards = unicode_bidi::get_base_direction(text.as_str()) == Direction::Rtl;
        let level = if is_backwards { Level::rtl() } else { Level::ltr() };
        Self { whole: Line { runs: fonts.shape(&text, style, level), text }, level }
    }

    /// Breaks it into lines of up to `width` ems. This fails on a longer word unless it `may_cut`.
    fn wrap(&self, width: f32, may_cut: bool) -> Option<Vec<Range<usize>>> {
        let text = &self.whole.text;
        let (mut lines, mut start) = (Vec::new(), 0);
        if self.whole.width() > width {
            let glyphs = self.whole.runs.iter().flat_map(|run| &run.glyphs);
            let mut glyphs: Vec<_> = glyphs.map(|it| (it.text_range.start, it.x_advance)).collect();
            glyphs.sort_by_key(|&(at, _)| at);
            let breaks: Vec<_> = unicode_linebreak::linebreaks(text).map(|(at, _)| at).collect();
            // Distances are from the start of the paragraph.
            let (mut pen, mut line_pen, mut last_break) = (0.0, 0.0, None);
            for cluster in glyphs.chunk_by(|a, b| a.0 == b.0) {
                let (at, advance) = (cluster[0].0, cluster.iter().map(|it| it.1).sum::<f32>());
                if breaks.binary_search(&at).is_ok() {
                    last_break = Some((at, pen));
                }
                while pen + advance - line_pen > width && !text[at..].starts_with(' ') {
                    let cut = (may_cut && at > start).then_some((at, pen));
                    let (end, end_pen) = last_break.take().or(cut)?;
                    lines.push(start..end);
                    (start, line_pen) = (end, end_pen);
                }
                pen += advance;
            }
        }
        lines.push(start..text.len());
        Some(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::vec2;

    #[test]
    fn any_text_fits_any_box_and_loses_nothing() {
        let fonts = Fonts::new(Vec::new());
        let texts =
            ["W", "Two\r\n\r\nparts", &"long words ".repeat(9), &"é".repeat(90), "אב גד הו"];
        for text in texts {
            for room in [vec2(400.0, 30.0), vec2(60.0, 200.0), vec2(9.0, 9.0)] {
                for set in [Block::new, Block::balanced] {
                    let block = set(&fonts, text, Style::bold(20.0), room);
                    assert!(block.width() <= room.x * 1.001 && block.height() <= room.y * 1.011);
                    let kept = block.lines.iter().flat_map(|line| line.text.split_whitespace());
                    assert_eq!(
                        kept.collect::<String>(),
                        text.split_whitespace().collect::<String>()
                    );
                }
            }
        }
    }

    #[test]
    fn a_title_wraps_evenly_before_it_shrinks() {
        let fonts = Fonts::new(Vec::new());
        let block = Block::balanced(&fonts, "aa aa aa aa", Style::plain(10.0), vec2(46.0, 40.0));
        assert_eq!(block.lines.iter().map(|line| &line.text).collect::<Vec<_>>(), ["aa aa"; 2]);
        assert_eq!(block.style.size, 10.0);
    }
}
