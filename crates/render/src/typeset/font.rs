//! One font, and the shaping of text with it.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use harfrust::{
    Direction, FontRef, ShapeOptions, ShapePlan, ShaperData, ShaperInstance, Tag, UnicodeBuffer,
};
use krilla::text::{GlyphId, KrillaGlyph};
use ttf_parser::Permissions;
use unicode_script::Script;

use super::Emphasis;
use crate::RenderError;
use crate::scene::pdf;

/// A variable font may default to its thinnest weight, so the regular one is asked for.
const WEIGHT: (&[u8; 4], f32) = (b"wght", 400.0);
const COLOUR_TABLES: [&[u8; 4]; 4] = [b"COLR", b"CBDT", b"sbix", b"SVG "];

/// A TrueType or OpenType font.
pub struct Font {
    data: krilla::Data,
    index: u32,
    pub(crate) embedded: krilla::text::Font,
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

    pub(super) fn read(data: krilla::Data, index: u32) -> Option<Self> {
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

    pub(super) fn face(&self) -> ttf_parser::Face<'_> {
        let face = ttf_parser::Face::parse(self.data.as_ref(), self.index);
        let (mut face, (axis, weight)) = (face.expect("it was read before"), WEIGHT);
        face.set_variation(ttf_parser::Tag::from_bytes(axis), weight);
        face
    }

    /// The glyphs of part of a line, from left to right, each with the bytes that it stands for.
    pub(super) fn shape(&self, line: &str, item: &Item) -> Vec<KrillaGlyph> {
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

/// Part of a line that has one script, one direction and one emphasis.
pub(super) struct Item {
    pub bytes: Range<usize>,
    pub script: Script,
    pub direction: Direction,
    pub emphasis: Emphasis,
}
