//! What print on demand asks of a paperback. The figures are those of Amazon KDP, in points.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::paper::{INCH, Paper};
use crate::RenderError;
use crate::scene::{Vec2, vec2};

pub const LEAST_TYPE: f32 = 7.0;
/// A little over the thinnest line, which is 0.75, so that no rounding takes it below.
pub const HAIRLINE: f32 = 0.76;
pub const LEAST_MARGIN: f32 = 0.25 * INCH;
pub const FEWEST_PAGES: usize = 24;

/// What a cover has beyond each edge, to be trimmed off.
pub const BLEED: f32 = 0.125 * INCH;
/// How far a fold may stray, and so the room on either side of the spine's text.
pub const FOLD: f32 = 0.0625 * INCH;
pub const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
pub const BARCODE: Vec2 = vec2(2.0 * INCH, 1.2 * INCH);
/// From the barcode to the spine, and to the foot of the cover.
pub const BARCODE_MARGIN: f32 = 0.25 * INCH;
pub const LEAST_DPI: f32 = 300.0;

/// The sides of a page, in inches.
const WIDTHS: RangeInclusive<f32> = 3.99..=8.51;
const HEIGHTS: RangeInclusive<f32> = 5.99..=11.7;

/// The paper that the inside of a book is printed on, parsed from `white` or `cream`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stock {
    /// The usual paper.
    #[default]
    White,
    /// It is thicker.
    Cream,
}

impl FromStr for Stock {
    type Err = RenderError;

    fn from_str(text: &str) -> Result<Self, RenderError> {
        match text.trim().to_lowercase().as_str() {
            "white" => Ok(Self::White),
            "cream" => Ok(Self::Cream),
            _ => Err(RenderError("expected white or cream".into())),
        }
    }
}

impl Stock {
    /// A last leaf has two pages, even if one is blank.
    pub(super) fn spine(self, pages: usize) -> f32 {
        let page = if self == Self::White { 0.002_252 } else { 0.0025 };
        pages.next_multiple_of(2) as f32 * page * INCH
    }

    /// Wide pages make a thick book too heavy for its binding.
    pub(super) fn most_pages(self, paper: Paper) -> usize {
        let [white, cream] = match paper.width / INCH {
            ..8.01 => [828, 776],
            ..8.26 => [800, 750],
            ..8.3 => [780, 730],
            _ => [590, 550],
        };
        if self == Self::White { white } else { cream }
    }
}

/// The least margin at the spine of a book with this many pages.
pub fn inside_margin(pages: usize) -> f32 {
    INCH * match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}

pub fn can_trim(paper: Paper) -> bool {
    WIDTHS.contains(&(paper.width / INCH)) && HEIGHTS.contains(&(paper.height / INCH))
}
