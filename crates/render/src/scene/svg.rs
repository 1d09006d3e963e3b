//! SVG. Glyphs go in as outlines, since not every viewer loads an embedded font file.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use super::{Scene, Shape, Vec2, font};
use crate::carried::write::into_svg;
use crate::palette::{Colour, PAPER};

impl Scene {
    /// The scene as an SVG file that needs no font.
    pub fn svg(&self) -> String {
        let svg = fmt::from_fn(|f| self.write_svg(f)).to_string();
        if self.carried.is_empty() { svg } else { into_svg(svg, &self.carried) }
    }

    fn write_svg(&self, f: &mut Formatter) -> fmt::Result {
        let (width, height) = (number(self.width), number(self.height));
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        if let Some(title) = &self.title {
            writeln!(f, "<title>{}</title>", escaped(title))?;
        }
        let credits: Vec<_> = [&self.author, &self.source].into_iter().flatten().cloned().collect();
        if !credits.is_empty() {
            writeln!(f, "<desc>{}</desc>", escaped(&credits.join(", ")))?;
        }
        self.write_glyphs(f)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;
        self.shapes.iter().try_for_each(|shape| write_shape(f, shape))?;
        writeln!(f, "</svg>")
    }

    fn write_glyphs(&self, f: &mut Formatter) -> fmt::Result {
        let mut used = BTreeSet::new();
        for shape in &self.shapes {
            if let Shape::Text { text, .. } = shape {
                used.extend(font::glyphs(text).map(|glyph| glyph.id));
            }
        }
        writeln!(f, "<defs>")?;
        for id in used {
            let mut path = PathData(String::new());
            font::outline(id, &mut path);
            writeln!(f, r#"<path id="g{id}" d="{}"/>"#, path.0)?;
        }
        writeln!(f, "</defs>")
    }
}

fn write_shape(f: &mut Formatter, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Fill { polygons, colour } => {
            writeln!(f, r#"<path fill="{colour}" d="{}"/>"#, runs(polygons, "Z"))
        }
        Shape::Stroke { lines, width, colour } => {
            let (width, data) = (number(*width), runs(lines, ""));
            writeln!(
                f,
                r#"<path fill="none" stroke="{colour}" stroke-width="{width}" d="{data}"/>"#
            )
        }
        Shape::Discs { centres, radius, colour } => {
            write!(f, r#"<g fill="{colour}">"#)?;
            for centre in centres {
                let [x, y, r] = [centre.x, centre.y, *radius].map(number);
                write!(f, r#"<circle cx="{x}" cy="{y}" r="{r}"/>"#)?;
            }
            writeln!(f, "</g>")
        }
        Shape::Text { text, start, size, colour } => {
            let (label, scale) = (escaped(text), size * font::outline_unit());
            let place = format_args!("matrix({scale:.6} 0 0 -{scale:.6} {start})");
            write!(f, r#"<g aria-label="{label}" fill="{colour}" transform="{place}">"#)?;
            for glyph in font::glyphs(text) {
                let x = number(glyph.offset / font::outline_unit());
                write!(f, r##"<use xlink:href="#g{}" x="{x}"/>"##, glyph.id)?;
            }
            writeln!(f, "</g>")
        }
    }
}

fn runs(runs: &[Vec<Vec2>], ending: &str) -> impl Display {
    fmt::from_fn(move |f| {
        for run in runs {
            for (place, point) in run.iter().enumerate() {
                write!(f, "{}{point}", if place == 0 { 'M' } else { ' ' })?;
            }
            f.write_str(ending)?;
        }
        Ok(())
    })
}

/// A length, to the hundredth of a pixel.
fn number(length: f32) -> f64 {
    (f64::from(length) * 100.0).round() / 100.0
}

/// Users' text as XML text, fit for an attribute too.
fn escaped(text: &str) -> String {
    // XML cannot hold most of these in any form.
    let is_control = |character| matches!(character, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}');
    html_escape::encode_double_quoted_attribute(&text.replace(is_control, " ")).into_owned()
}

impl Display for Vec2 {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} {}", number(self.x), number(self.y))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

struct PathData(String);

impl ttf_parser::OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {y}");
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {y}");
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {y1} {x} {y}");
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {y1} {x2} {y2} {x} {y}");
    }
    fn close(&mut self) {
        self.0.push('Z');
    }
}
