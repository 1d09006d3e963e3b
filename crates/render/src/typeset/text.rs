//! Fits text into a box, by wrapping it and then by shrinking it.

use unicode_bidi::{Direction, Level};

use super::breaks::{self, Break, Kind, Manner};
use super::whitespace::paragraphs;
use super::{Emphasis, Fonts, Marked, Run, Style};
use crate::scene::{Vec2, vec2};

const SHRINK: f32 = 0.94;
/// A word too long for its line is cut only once it has shrunk to this share or this size.
const CUT_BELOW: (f32, f32) = (0.36, 9.0);

pub struct Line<'a> {
    pub text: String,
    pub runs: Vec<Run<'a>>,
}

impl Line<'_> {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.runs.iter().map(Run::width).sum()
    }

    /// A character that is drawn as a blank box.
    pub fn first_missing(&self) -> Option<char> {
        let mut glyphs = self.runs.iter().flat_map(|run| &run.glyphs);
        self.text[glyphs.find(|it| it.glyph_id.to_u32() == 0)?.text_range.clone()].chars().last()
    }
}

/// Text that is ready to draw.
pub struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    pub style: Style,
    /// How many of its lines end within a word.
    cuts: usize,
}

impl<'a> Block<'a> {
    pub fn new(fonts: &'a Fonts, text: &str, style: Style, room: Vec2) -> Self {
        Self::fitted(fonts, text, style, room, style.is_bold)
    }

    fn fitted(fonts: &'a Fonts, text: &str, mut style: Style, room: Vec2, is_title: bool) -> Self {
        let shape = |text| Paragraph::new(fonts, text, &[], style, room.x);
        let paragraphs: Vec<_> = paragraphs(text).map(shape).collect();
        let may_cut_at = (style.size * CUT_BELOW.0).max(CUT_BELOW.1).max(fonts.least);
        let ends = loop {
            let (width, may_cut) = (room.x / style.size, style.size <= may_cut_at);
            let ends = paragraphs.iter().map(|it| it.ends(width, Manner { is_title, may_cut }));
            // The allowance is for rounding, when the room is a whole number of lines.
            let most = (room.y / style.line() + 0.01) as usize;
            let is_low =
                |all: &Vec<Vec<_>>| all.iter().map(|it| it.len().max(1)).sum::<usize>() <= most;
            match ends.collect::<Option<_>>().filter(is_low) {
                Some(ends) => break ends,
                None if style.size < 0.01 => break Vec::new(),
                None if style.size > fonts.least => {
                    style.size = (style.size * SHRINK).max(fonts.least)
                }
                None => style.size *= SHRINK,
            }
        };
        Self::of_lines(fonts, paragraphs.into_iter().zip(ends), style, room.x)
    }

    fn of_lines<'t>(
        fonts: &'a Fonts,
        paragraphs: impl Iterator<Item = (Paragraph<'a, 't>, Vec<Break>)>,
        mut style: Style,
        width: f32,
    ) -> Self {
        let (mut lines, mut cuts) = (Vec::new(), 0);
        for (Paragraph { whole, emphasis, level, .. }, ends) in paragraphs {
            if ends.len() <= 1 {
                lines.push(whole);
                continue;
            }
            let mut start = 0;
            for Break { at, kind, .. } in ends {
                let mut text = whole.text[start..at].trim_end_matches([' ', '\u{ad}']).to_owned();
                text.extend((kind == Kind::Syllable).then_some('-'));
                let emphasis = emphasis.get(start..).unwrap_or_default();
                lines.push(Line { runs: fonts.shape(&text, emphasis, style, level), text });
                (start, cuts) = (at, cuts + usize::from(kind != Kind::Word));
            }
        }
        // Letters may change their form, and so their width, at the end of a line.
        let widest = lines.iter().map(Line::width).fold(0.0, f32::max);
        if widest > 0.0 {
            style.size = style.size.min((width / widest).max(fonts.least));
        }
        Self { lines, style, cuts }
    }

    /// Running text, which keeps its size and takes as many lines as it needs.
    pub fn wrapped(fonts: &'a Fonts, text: &str, style: Style, width: f32) -> Self {
        let text = paragraphs(text).collect::<Vec<_>>().join("\n");
        Self::marked(fonts, &Marked { text, emphasis: Vec::new() }, style, width)
    }

    /// The same, for text whose spaces are tidy already.
    pub fn marked(fonts: &'a Fonts, marked: &Marked, style: Style, width: f32) -> Self {
        let paragraphs = marked.text.split_terminator('\n').scan(0, |start, text| {
            let emphasis = marked.emphasis.get(*start..).unwrap_or_default();
            *start += text.len() + 1;
            let paragraph = Paragraph::new(fonts, text.into(), emphasis, style, width);
            let ends = paragraph.ends(width / style.size, running(style));
            Some((paragraph, ends.unwrap_or_default()))
        });
        Self::of_lines(fonts, paragraphs, style, width)
    }

    /// Like [`new`](Self::new), but with lines of about one length, as suits a title.
    pub fn balanced(fonts: &'a Fonts, text: &str, style: Style, mut room: Vec2) -> Self {
        let mut best = Self::fitted(fonts, text, style, room, true);
        room.y = best.height();
        while best.lines.len() > 1 {
            room.x = best.width() - best.style.size / 4.0;
            let narrower = Self::fitted(fonts, text, best.style, room, true);
            if narrower.style.size < best.style.size
                || narrower.cuts > best.cuts
                || narrower.width() >= best.width()
                || room.x <= 0.0
            {
                break;
            }
            best = narrower;
        }
        best
    }

    /// Like [`new`](Self::new), but a text too long for the least size ends early, with an ellipsis.
    pub fn abridged(fonts: &'a Fonts, text: &str, style: Style, room: Vec2) -> Self {
        let whole = Self::new(fonts, text, style, room);
        if whole.style.size >= fonts.least {
            return whole;
        }
        let style = Style { size: fonts.least, ..style };
        let mut block = Self::wrapped(fonts, text, style, room.x - style.size);
        block.lines.truncate(((room.y / style.line() + 0.01) as usize).max(1));
        let last = block.lines.pop().map(|line| line.text + "…").unwrap_or_default();
        block.lines.extend(Self::wrapped(fonts, &last, style, f32::INFINITY).lines);
        block
    }

    /// Sets its letters this many ems apart.
    pub fn spaced(mut self, space: f32) -> Self {
        for line in &mut self.lines {
            let glyphs = line.runs.iter_mut().flat_map(|run| &mut run.glyphs);
            glyphs.rev().skip(1).for_each(|glyph| glyph.x_advance += space);
        }
        self
    }

    /// Takes its first lines off, and returns them.
    pub fn take_lines(&mut self, count: usize) -> Self {
        Self { lines: self.lines.drain(..count).collect(), style: self.style, cuts: 0 }
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(Line::width).fold(0.0, f32::max) * self.style.size
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line()
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width(), self.height())
    }
}

fn running(style: Style) -> Manner {
    Manner { is_title: style.is_bold, may_cut: true }
}

/// A paragraph that can say how high it is at any width, without being shaped again.
#[derive(Clone)]
pub struct Measured {
    pub text: String,
    pub style: Style,
    /// On one line.
    pub width: f32,
    breaks: Vec<Break>,
}

impl Measured {
    pub fn new(fonts: &Fonts, text: String, style: Style) -> Self {
        let Paragraph { whole, breaks, .. } = Paragraph::new(fonts, text, &[], style, 0.0);
        Self { width: whole.width() * style.size, text: whole.text, style, breaks }
    }

    /// As [`Block::wrapped`] sets it.
    pub fn height(&self, width: f32) -> f32 {
        let ends = breaks::choose(&self.breaks, width / self.style.size, running(self.style));
        ends.map_or(1, |ends| ends.len()) as f32 * self.style.line()
    }
}

struct Paragraph<'a, 't> {
    whole: Line<'a>,
    emphasis: &'t [Emphasis],
    level: Level,
    /// There are none if it fits on one line.
    breaks: Vec<Break>,
}

impl<'a, 't> Paragraph<'a, 't> {
    fn new(
        fonts: &'a Fonts,
        text: String,
        emphasis: &'t [Emphasis],
        style: Style,
        width: f32,
    ) -> Self {
        let is_backwards = unicode_bidi::get_base_direction(text.as_str()) == Direction::Rtl;
        let level = if is_backwards { Level::rtl() } else { Level::ltr() };
        let whole = Line { runs: fonts.shape(&text, emphasis, style, level), text };
        let fits = whole.width() * style.size <= width;
        let breaks = if fits { Vec::new() } else { breaks::find(&whole) };
        Self { whole, emphasis, level, breaks }
    }

    fn ends(&self, width: f32, manner: Manner) -> Option<Vec<Break>> {
        breaks::choose(&self.breaks, width, manner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts<'a>(block: &'a Block) -> Vec<&'a str> {
        block.lines.iter().map(|line| line.text.as_str()).collect()
    }

    #[test]
    fn any_text_fits_any_box_and_loses_nothing() {
        let fonts = Fonts::new(Vec::new(), 0.0);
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
        let fonts = Fonts::new(Vec::new(), 0.0);
        let block = Block::balanced(&fonts, "aa aa aa aa", Style::plain(10.0), vec2(46.0, 40.0));
        assert_eq!(texts(&block), ["aa aa"; 2]);
        assert_eq!(block.style.size, 10.0);
    }

    #[test]
    fn a_long_word_is_divided_between_syllables() {
        let (fonts, style) = (Fonts::new(Vec::new(), 7.0), Style::plain(10.0));
        let block = Block::wrapped(&fonts, "A counterexample", style, 70.0);
        assert_eq!((texts(&block), block.style.size), (vec!["A counterex-", "ample"], 10.0));
        let measured = Measured::new(&fonts, "A counterexample".into(), style);
        assert_eq!(measured.height(70.0), block.height());
    }

    #[test]
    fn a_heading_ends_early_rather_than_shrink_below_the_least_size() {
        let fonts = Fonts::new(Vec::new(), 7.0);
        let block =
            Block::abridged(&fonts, &"word ".repeat(50), Style::plain(9.0), vec2(50.0, 12.0));
        assert_eq!((texts(&block), block.style.size), (vec!["word word…"], 7.0));
    }
}
