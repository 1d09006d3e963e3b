//! The colours of a cover.

use std::str::FromStr;

use krilla::color::rgb;
use krilla::paint::Paint;

use crate::RenderError;
use crate::palette::Colour;

const NIGHT: Colour = Colour(0x10, 0x2f, 0x45);
const AMBER: Colour = Colour(0xf4, 0xa6, 0x2a);
const CRIMSON: Colour = Colour(0xc8, 0x3c, 0x32);
const IVORY: Colour = Colour(0xff, 0xf8, 0xea);
const SOOT: Colour = Colour(0x17, 0x1d, 0x26);
/// The contrast at which large type and graphics are clear, by the measure of WCAG.
const CLEAR: f32 = 3.0;
/// With less than this, words all but vanish.
const VISIBLE: f32 = 1.5;

/// A cover's background, accent and text, parsed from up to three colours such as
/// `#102f45,#f4a62a`. Those that are left out are chosen to suit the background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    pub(super) background: Colour,
    pub(super) accent: Colour,
    pub(super) text: Colour,
}

impl Default for Colours {
    fn default() -> Self {
        Self { background: NIGHT, accent: AMBER, text: IVORY }
    }
}

impl FromStr for Colours {
    type Err = RenderError;

    fn from_str(text: &str) -> Result<Self, RenderError> {
        let given: Option<Vec<_>> = text.split(',').map(|it| from_hex(it.trim())).collect();
        let given = given.filter(|given| given.len() <= 3).ok_or_else(|| {
            let expected = "expected a background, and perhaps an accent and a colour for the text";
            RenderError(format!("{expected}, such as '#102f45,#f4a62a'"))
        })?;
        let background = given[0];
        let text = given.get(2).copied().unwrap_or(legible_on(background));
        if contrast(text, background) < VISIBLE {
            return Err(RenderError(
                "the third colour is the text's, and would not show on the background".into(),
            ));
        }
        let suits = |&accent: &Colour| contrast(accent, background) >= CLEAR;
        let accent = given.get(1).copied().or([AMBER, CRIMSON].into_iter().find(suits));
        Ok(Self { background, accent: accent.unwrap_or(mix(background, text, 0.6)), text })
    }
}

impl Colours {
    /// The accent, unless words in it would be hard to read.
    pub(super) fn accented_text(self) -> Colour {
        if contrast(self.accent, self.background) >= CLEAR { self.accent } else { self.text }
    }
}

fn from_hex(text: &str) -> Option<Colour> {
    let digits = text.strip_prefix('#').unwrap_or(text).chars();
    match digits.map(|it| Some(it.to_digit(16)? as u8)).collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => Some(Colour(r * 17, g * 17, b * 17)),
        [r, s, g, h, b, c] => Some(Colour(r * 16 + s, g * 16 + h, b * 16 + c)),
        _ => None,
    }
}

fn contrast(a: Colour, b: Colour) -> f32 {
    let [a, b] = [a, b].map(|Colour(red, green, blue)| {
        let [red, green, blue] = [red, green, blue].map(|it| (f32::from(it) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

pub fn legible_on(colour: Colour) -> Colour {
    if contrast(IVORY, colour) >= contrast(SOOT, colour) { IVORY } else { SOOT }
}

/// As if `share` of the second showed over the first. A printer takes no transparency.
pub fn mix(a: Colour, b: Colour, share: f32) -> Colour {
    let mix = |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share).round() as u8;
    Colour(mix(a.0, b.0), mix(a.1, b.1), mix(a.2, b.2))
}

/// A neighbour in hue, as coral is of amber.
pub fn neighbour(colour @ Colour(red, green, blue): Colour) -> Colour {
    mix(colour, Colour(red, blue, green), 0.42)
}

pub fn paint(Colour(red, green, blue): Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}
