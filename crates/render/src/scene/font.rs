//! The one font, DejaVu Sans. It is part of the program, so a bare machine draws the same.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The height of capitals and digits, in ems.
pub(crate) const CAP_HEIGHT: f32 = 0.729;

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(data(), 0).expect("the embedded font is valid"));

pub(crate) fn data() -> &'static [u8] {
    dejavu::sans::regular()
}

/// One character of a line of text. Lengths are in ems.
pub(super) struct Glyph {
    pub id: u16,
    /// How far along the line it starts.
    pub offset: f32,
    pub advance: f32,
}

/// A glyph for each character of `text`: a box, if the font has none.
pub(super) fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    text.chars().scan(0.0, |end, character| {
        let id = FACE.glyph_index(character).unwrap_or_default();
        let advance = f32::from(FACE.glyph_hor_advance(id).unwrap_or(0)) * outline_unit();
        Some(Glyph { id: id.0, offset: std::mem::replace(end, *end + advance), advance })
    })
}

pub(crate) fn has(character: char) -> bool {
    FACE.glyph_index(character).is_some()
}

/// The width of a line of text, in ems. What the font lacks is taken to be as wide as a kanji.
pub(crate) fn width(text: &str) -> f32 {
    glyphs(text).map(|glyph| if glyph.id == 0 { 1.0 } else { glyph.advance }).sum()
}

/// Traces a glyph, with y growing upwards, in units of [`outline_unit`].
pub(super) fn outline(id: u16, pen: &mut dyn OutlineBuilder) {
    FACE.outline_glyph(GlyphId(id), pen);
}

/// The length of the outlines' unit, in ems.
pub(super) fn outline_unit() -> f32 {
    1.0 / f32::from(FACE.units_per_em())
}
