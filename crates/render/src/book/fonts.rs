//! Turns text into glyphs, in any script and direction, from whichever font has them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use harfrust::{
    Direction, FontRef, ShapeOptions, ShapePlan, ShaperData, ShaperInstance, Tag, UnicodeBuffer,
};
use krilla::text::{GlyphId, KrillaGlyph};
use ttf_parser::Permissions;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::style::Style;
use super::whitespace::paragraphs;
use crate::RenderError;
use crate::scene::{font, pdf};

/// A variable font may default to its thinnest weight, so the regular one is asked for.
const WEIGHT: (&[u8; 4], f32) = (b"wght", 400.0);
const COLOUR_TABLES: [&[u8; 4]; 4] = [b"COLR", b"CBDT", b"sbix", b"SVG "];

/// A TrueType or OpenType font.
pub struct Font {
    data: krilla::Data,
    index: u32,
    pub(super) embedded: krilla::text::Font,
    tables: ShaperData,
    instance: ShaperInstance,
    /// Making a plan costs more than shaping a caption with it.
    plans: Mutex<HashMap<(Script, Direction), Arc<ShapePlan>>>,
}

impl Font {
    /// Reads a font file. `index` picks one font of a collection, and is otherwise 0.
    ///
    /// # Errors
    ///
    /// If it is not a font, or cannot or may not be embedded in black.
    pub fn new(file: Vec<u8>, index: u32) -> Result<Self, RenderError> {
        let refuse = |cause: &str| RenderError(cause.into());
        let count = ttf_parser::fonts_in_collection(&file).unwrap_or(1);
        if index >= count {
            return Err(refuse(&format!(
                "it has no font {index}: it holds {count}, counted from 0"
            )));
        }
        let unknown = || refuse("it is not a TrueType or OpenType font");
        let face = ttf_parser::Face::parse(&file, index).map_err(|_| unknown())?;
        let has = |tag| face.raw_face().table(ttf_parser::Tag::from_bytes(tag)).is_some();
        if COLOUR_TABLES.into_iter().any(has) {
            return Err(refuse("it is a colour font, and books are printed in black"));
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(refuse("its licence does not allow it to be embedded"));
        }
        let font = Self::read(file.into(), index).ok_or_else(unknown)?;
        font.try_embedding().map_err(|_| refuse("its outlines cannot be embedded in a PDF"))?;
        Ok(font)
    }

    fn read(data: krilla::Data, index: u32) -> Option<Self> {
        let face = FontRef::from_index(data.as_ref(), index).ok()?;
        let (axis, weight) = WEIGHT;
        let instance = ShaperInstance::from_variations(&face, [(Tag::new(axis), weight)]);
        let is_variable = face.table_data(Tag::new(b"fvar")).is_some();
        let axes = is_variable.then_some((krilla::text::Tag::new(axis), weight));
        let embedded = krilla::text::Font::new_variable(data.clone(), index, axes.as_slice())?;
        let tables = ShaperData::new(&face);
        Some(Self { data, index, embedded, tables, instance, plans: Mutex::default() })
    }

    /// The PDF library finds fault with a font only as a document ends, so this ends one now.
    fn try_embedding(&self) -> Result<Vec<u8>, RenderError> {
        let mut document = krilla::Document::new();
        let glyph = KrillaGlyph::new(GlyphId::new(0), 1.0, 0.0, 0.0, 0.0, 0..1, None);
        let (start, font) = (krilla::geom::Point::from_xy(0.0, 0.0), self.embedded.clone());
        document.start_page().surface().draw_glyphs(start, &[glyph], font, "?", 10.0, false);
        pdf::finish(document)
    }

    /// The glyphs of part of a line, from left to right, each with the bytes that it stands for.
    fn shape(&self, line: &str, item: &Item) -> Vec<KrillaGlyph> {
        let face = FontRef::from_index(self.data.as_ref(), self.index).expect("it was read before");
        let shaper = self.tables.shaper(&face).instance(Some(&self.instance)).build();
        let tag = Tag::new_checked(item.script.short_name().as_bytes()).ok();
        let script = tag.and_then(harfrust::Script::from_iso15924_tag);
        let script = script.unwrap_or(harfrust::script::UNKNOWN);
        let mut buffer = UnicodeBuffer::new();
        for (at, character) in line[item.bytes.clone()].char_indices() {
            buffer.add(character, (item.bytes.start + at) as u32);
        }
        buffer.set_direction(item.direction);
        buffer.set_script(script);
        let new_plan =
            || Arc::new(ShapePlan::new(&shaper, item.direction, Some(script), None, &[]));
        let mut plans = self.plans.lock().expect("making a plan does not panic");
        let plan = Arc::clone(plans.entry((item.script, item.direction)).or_insert_with(new_plan));
        drop(plans);
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(&plan)));

        let mut starts: Vec<_> =
            shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / self.embedded.units_per_em();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        let glyphs = glyphs.map(|(glyph, place)| {
            let start = glyph.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let bytes = start..next.copied().unwrap_or(item.bytes.end);
            let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            KrillaGlyph::new(GlyphId::new(glyph.glyph_id), advance, x, y, 0.0, bytes, None)
        });
        glyphs.collect()
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Font").field("index", &self.index).finish_non_exhaustive()
    }
}

/// Part of a line that has one script and one direction.
struct Item {
    bytes: Range<usize>,
    script: Script,
    direction: Direction,
}

/// Glyphs of one font, with their lengths in ems.
pub(super) struct Run<'a> {
    pub font: &'a Font,
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run<'_> {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

#[derive(Debug)]
pub(super) struct Fonts {
    given: Vec<Font>,
    bold: Font,
    pub plain: Font,
}

impl Fonts {
    pub fn new(given: Vec<Font>) -> Self {
        let [bold, plain] = [dejavu::serif::bold(), font::data()]
            .map(|data| Font::read(data.into(), 0).expect("the embedded fonts are valid"));
        Self { given, bold, plain }
    }

    /// The runs of a line, from left to right. `level` is the direction of its paragraph.
    pub fn shape(&self, line: &str, style: Style, level: Level) -> Vec<Run<'_>> {
        let given = self.given.iter().filter(|_| style.is_given);
        let fonts: Vec<_> =
            given.chain(style.is_bold.then_some(&self.bold)).chain([&self.plain]).collect();
        let mut runs = Vec::new();
        for item in items(line, level) {
            shape_with_fallback(&fonts, line, &item, &mut runs);
        }
        runs
    }

    /// A character that would be printed as a blank box.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        let missing_in = |line: &str| {
            let runs = self.shape(line, Style::plain(1.0).given(), Level::ltr());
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

fn is_missing(glyph: &KrillaGlyph) -> bool {
    glyph.glyph_id.to_u32() == 0
}

/// Shapes with the first font, and passes on to the others each stretch that it lacks.
fn shape_with_fallback<'a>(fonts: &[&'a Font], line: &str, item: &Item, runs: &mut Vec<Run<'a>>) {
    let (&font, others) = fonts.split_first().expect("there is always a font");
    let glyphs = font.shape(line, item);
    if others.is_empty() || !glyphs.iter().any(is_missing) {
        return runs.push(Run { font, glyphs });
    }
    let clusters: Vec<_> = glyphs.chunk_by(|a, b| a.text_range == b.text_range).collect();
    let is_lacking = |cluster: &[KrillaGlyph]| cluster.iter().any(is_missing);
    for stretch in clusters.chunk_by(|a, b| is_lacking(a) == is_lacking(b)) {
        if is_lacking(stretch[0]) {
            let (left, right) =
                (&stretch[0][0].text_range, &stretch[stretch.len() - 1][0].text_range);
            let bytes = left.start.min(right.start)..left.end.max(right.end);
            shape_with_fallback(others, line, &Item { bytes, ..*item }, runs);
        } else {
            runs.push(Run { font, glyphs: stretch.concat() });
        }
    }
}

/// Cuts a line where its direction or its script changes, and orders the parts from left to right.
fn items(line: &str, level: Level) -> Vec<Item> {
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
            match items[first..].last_mut() {
                Some(item) if is_shared(script) || item.script == script => item.bytes.end = end,
                Some(item) if is_shared(item.script) => {
                    (item.bytes.end, item.script) = (end, script)
                }
                _ => items.push(Item { bytes: start..end, script, direction }),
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
        let fonts = Fonts::new(Vec::new());
        let runs = fonts.shape(text, Style::bold(1.0), level);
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
        let fonts = Fonts::new(Vec::new());
        assert_eq!(fonts.first_missing("Việt Ωμέγα Їжак\n\te\u{301}\u{200d}"), None);
        assert_eq!(fonts.first_missing("a 竹垣"), Some('竹'));
        assert_eq!(fonts.first_missing("a\u{1ab0}"), Some('\u{1ab0}'));
    }
}
