//! Turns text into glyphs, in any script and direction, from whichever font has them.

use std::sync::{Arc, LazyLock};

use harfrust::Direction;
use krilla::text::KrillaGlyph;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::font::{Font, Item};
use super::whitespace::paragraphs;
use super::{Emphasis, Style, system};
use crate::scene::font;

static PLAIN: LazyLock<Font> = LazyLock::new(|| built_in(font::data()));
static STRONG: LazyLock<Font> = LazyLock::new(|| built_in(dejavu::sans::bold()));
static BOLD: LazyLock<Font> = LazyLock::new(|| built_in(dejavu::serif::bold()));

fn built_in(data: &'static [u8]) -> Font {
    Font::read(data.into(), 0).expect("the embedded fonts are valid")
}

/// Glyphs of one font, with their lengths in ems.
pub struct Run<'a> {
    pub is_slanted: bool,
    pub font: &'a Font,
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run<'_> {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Fonts {
    given: Arc<[Font]>,
    /// Text shrinks below this size only where nothing else can make it fit.
    pub least: f32,
}

impl Fonts {
    pub fn new(given: Vec<Font>, least: f32) -> Self {
        Self { given: given.into(), least }
    }

    pub fn with_least(&self, least: f32) -> Self {
        Self { least, ..self.clone() }
    }

    /// The font of the text in scenes.
    pub fn of_scenes() -> &'static krilla::text::Font {
        &PLAIN.embedded
    }

    /// The runs of a line, from left to right. `level` is the direction of its paragraph, and
    /// `emphasis` is that of each byte, or empty.
    pub fn shape(
        &self,
        line: &str,
        emphasis: &[Emphasis],
        style: Style,
        level: Level,
    ) -> Vec<Run<'_>> {
        let mut runs = Vec::new();
        for item in items(line, emphasis, level) {
            let (first, last) =
                self.given.split_at(if style.is_given { self.given.len() } else { 0 });
            let is_strong = item.emphasis.is_strong && !style.is_bold;
            let mut fonts = Vec::from_iter(is_strong.then(|| &*STRONG));
            fonts.extend(
                first.iter().chain(style.is_bold.then(|| &*BOLD)).chain([&*PLAIN]).chain(last),
            );
            shape_with_fallback(&fonts, line, &item, style.is_bold || is_strong, &mut runs);
        }
        runs
    }

    /// A character that would be printed as a blank box.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        let missing_in = |line: &str| {
            let runs = self.shape(line, &[], Style::plain(1.0).given(), Level::ltr());
            let glyphs = runs.into_iter().flat_map(|run| run.glyphs);
            glyphs.filter(is_missing).map(|glyph| glyph.text_range).min_by_key(|bytes| bytes.start)
        };
        paragraphs(text).find_map(|line| {
            // A letter and its marks are missing together, though one of them may be to blame.
            let cluster = &line[missing_in(&line)?];
            let is_to_blame = |character: &char| missing_in(&character.to_string()).is_some();
            cluster.chars().find(is_to_blame).or(cluster.chars().last())
        })
    }
}

/// What is wrong with a text that has this character, and the remedy.
pub fn missing_character(character: char) -> String {
    let advice = match character.script() {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul => {
            "install one, such as the package fonts-noto-cjk on Debian and Ubuntu, or \
             google-noto-sans-cjk-fonts on Fedora"
        }
        _ => {
            "install one that has it, such as those of the package fonts-noto on Debian and Ubuntu"
        }
    };
    format!("has {character:?} (U+{:04X}), which no font has; {advice}", u32::from(character))
}

fn is_missing(glyph: &KrillaGlyph) -> bool {
    glyph.glyph_id.to_u32() == 0
}

/// Shapes with the first font, and passes on each stretch that it lacks to the others, and after
/// them to the system's.
fn shape_with_fallback<'a>(
    fonts: &[&'a Font],
    line: &str,
    item: &Item,
    is_bold: bool,
    runs: &mut Vec<Run<'a>>,
) {
    let (&font, others) = fonts.split_first().expect("there is always a font");
    let (glyphs, is_slanted) = (font.shape(line, item), item.emphasis.is_slanted);
    if !glyphs.iter().any(is_missing) {
        return runs.push(Run { font, glyphs, is_slanted });
    }
    let next_font = |cluster: &[KrillaGlyph]| {
        let text = &line[cluster.iter().find(|it| is_missing(it))?.text_range.clone()];
        // A letter and its marks come from one font, which is chosen for the rarest of them.
        let rarest = || text.chars().find(|&it| !font::has(it));
        others.first().copied().or_else(|| system::font_with(rarest()?, is_bold))
    };
    let clusters = glyphs.chunk_by(|a, b| a.text_range == b.text_range);
    let clusters: Vec<_> = clusters.map(|cluster| (next_font(cluster), cluster)).collect();
    let address = |font: Option<&Font>| font.map(|font| std::ptr::from_ref(font).addr());
    for stretch in clusters.chunk_by(|a, b| address(a.0) == address(b.0)) {
        let [left, right] = [0, stretch.len() - 1].map(|end| &stretch[end].1[0].text_range);
        let item = Item { bytes: left.start.min(right.start)..left.end.max(right.end), ..*item };
        match stretch[0].0 {
            Some(_) if !others.is_empty() => {
                shape_with_fallback(others, line, &item, is_bold, runs)
            }
            Some(font) => runs.push(Run { font, glyphs: font.shape(line, &item), is_slanted }),
            None => {
                let glyphs = stretch.iter().flat_map(|it| it.1).cloned().collect();
                runs.push(Run { font, glyphs, is_slanted });
            }
        }
    }
}

/// Cuts a line where its direction, script or emphasis changes, and orders the parts from the left.
fn items(line: &str, emphasis: &[Emphasis], level: Level) -> Vec<Item> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(level)).visual_runs(0..line.len());
    let is_shared = |script| matches!(script, Script::Common | Script::Inherited | Script::Unknown);
    let mut items: Vec<Item> = Vec::new();
    for run in runs {
        let is_backwards = levels[run.start].is_rtl();
        let direction = if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        let first = items.len();
        for (at, character) in line[run.clone()].char_indices() {
            let (start, script) = (run.start + at, character.script());
            let end = start + character.len_utf8();
            let emphasis = emphasis.get(start).copied().unwrap_or_default();
            match items[first..].last_mut().filter(|item| item.emphasis == emphasis) {
                Some(item) if is_shared(script) || item.script == script => item.bytes.end = end,
                Some(item) if is_shared(item.script) => {
                    (item.bytes.end, item.script) = (end, script)
                }
                _ => items.push(Item { bytes: start..end, script, direction, emphasis }),
            }
        }
        if is_backwards {
            items[first..].reverse();
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The place in `text` of each glyph from left to right, and the glyph.
    fn shaped(text: &str, level: Level) -> (String, Vec<u32>) {
        let fonts = Fonts::new(Vec::new(), 0.0);
        let runs = fonts.shape(text, &[], Style::bold(1.0), level);
        let glyphs = runs.iter().flat_map(|run| &run.glyphs);
        glyphs.map(|glyph| (&text[glyph.text_range.clone()], glyph.glyph_id.to_u32())).unzip()
    }

    #[test]
    fn hebrew_runs_backwards_round_its_numbers() {
        assert_eq!(shaped("אב 12 גד", Level::rtl()).0, "דג 12 בא");
        assert_eq!(shaped("ab אב cd", Level::ltr()).0, "ab בא cd");
    }

    #[test]
    fn an_arabic_letter_takes_the_form_for_its_place() {
        let mut forms = shaped("ببب ب", Level::rtl()).1;
        forms.sort_unstable();
        forms.dedup();
        assert_eq!(forms.len(), 5, "initial, medial, final, alone, and the space");
    }

    #[test]
    fn the_missing_character_is_named() {
        let fonts = Fonts::new(Vec::new(), 0.0);
        assert_eq!(fonts.first_missing("Việt Ωμέγα Їжак\n\te\u{301}\u{200d}"), None);
        assert_eq!(fonts.first_missing("a \u{378}b"), Some('\u{378}'));
        assert_eq!(fonts.first_missing("a\u{1aff}"), Some('\u{1aff}'));
    }
}
