//! A picture as plain shapes, which every output format can draw.

pub(crate) mod font;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
mod png;
mod shape;
mod svg;

#[cfg(feature = "png")]
pub(crate) use png::is_legible;
pub(crate) use shape::{Shape, Vec2, vec2};

use takegaki_slitherlink::Position;

use crate::palette::Colour;

/// Shapes are cut into pieces of this many parts, since viewers choke on one enormous path.
const MAX_PARTS: usize = 2000;

/// A picture on a white page. Lengths are in CSS pixels, and y grows downwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    width: f32,
    height: f32,
    /// The size of one figure on the page, which decides whether a PNG can show it.
    pub(crate) figure_size: Vec2,
    /// From the back to the front.
    pub(crate) shapes: Vec<Shape>,
    /// A character of its text that no font has.
    pub(crate) missing: Option<char>,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) source: Option<String>,
    /// The lines and crosses of its first figure.
    pub(crate) marks: Position,
    /// The JSON that its files carry, if any.
    carried: String,
}

/// Why a picture could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(pub(crate) String);

impl Scene {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        let figure_size = vec2(width, height);
        Self {
            width,
            height,
            figure_size,
            shapes: Vec::new(),
            missing: None,
            title: None,
            author: None,
            source: None,
            marks: Position::default(),
            carried: String::new(),
        }
    }

    /// The width of the page.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// The height of the page.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// Sets the credits that SVG and PDF files carry as metadata.
    pub fn set_credits(&mut self, title: Option<&str>, author: Option<&str>, source: Option<&str>) {
        [self.title, self.author, self.source] =
            [title, author, source].map(|credit| credit.map(str::to_owned));
    }

    /// The lines and crosses that it shows, given ones too. Of several boards, the first counts.
    pub fn marks(&self) -> &Position {
        &self.marks
    }

    /// Has its files carry this puzzle, in JSON, for [`Carried`](crate::Carried) to find.
    pub fn carry(&mut self, json: String) {
        self.carried = json;
    }

    /// Checks that no character is drawn as a blank box.
    ///
    /// # Errors
    ///
    /// If neither the built-in font nor any of the system's has one.
    pub fn require_fonts(&self) -> Result<(), RenderError> {
        let Some(character) = self.missing else { return Ok(()) };
        #[cfg(feature = "book")]
        let fault = crate::typeset::missing_character(character);
        #[cfg(not(feature = "book"))]
        let fault = format!("has {character:?}, and this build has no font for it");
        Err(RenderError(format!("the picture {fault}")))
    }

    pub(crate) fn fill(&mut self, colour: Colour, polygons: impl IntoIterator<Item = Vec<Vec2>>) {
        self.add(polygons, |polygons| Shape::Fill { polygons, colour });
    }

    /// Draws open lines with round ends and joints.
    pub(crate) fn stroke(
        &mut self,
        colour: Colour,
        width: f32,
        lines: impl IntoIterator<Item = Vec<Vec2>>,
    ) {
        self.add(lines, |lines| Shape::Stroke { lines, width, colour });
    }

    pub(crate) fn discs(
        &mut self,
        colour: Colour,
        radius: f32,
        centres: impl IntoIterator<Item = Vec2>,
    ) {
        self.add(centres, |centres| Shape::Discs { centres, radius, colour });
    }

    /// Writes one line, with its capitals and digits centred on `centre`. `size` is the em.
    pub(crate) fn text(&mut self, colour: Colour, size: f32, centre: Vec2, text: &str) {
        let start = centre + vec2(-font::width(text), font::CAP_HEIGHT) * (size / 2.0);
        if let Some(_lacking) = text.chars().find(|&character| !font::has(character)) {
            #[cfg(feature = "book")]
            return self.text_in_any_font(colour, size, centre, text);
            #[cfg(not(feature = "book"))]
            self.missing.get_or_insert(_lacking);
        }
        self.shapes.push(Shape::Text { text: text.to_owned(), start, size, colour });
    }

    /// Draws another scene, scaled, with its top left corner at `corner`.
    pub(crate) fn place(&mut self, other: Self, corner: Vec2, scale: f32) {
        self.missing = self.missing.or(other.missing);
        self.shapes.extend(other.shapes.into_iter().map(|shape| shape.moved(scale, corner)));
    }

    /// Gives the page this width, with the picture in its middle, and more height at the top.
    #[cfg(feature = "book")]
    pub(crate) fn extend_upwards(&mut self, width: f32, height: f32) {
        let shift = vec2((width - self.width) / 2.0, height);
        self.shapes = self.shapes.drain(..).map(|shape| shape.moved(1.0, shift)).collect();
        (self.width, self.height) = (width, self.height + height);
    }

    fn add<T>(&mut self, parts: impl IntoIterator<Item = T>, shape: impl Fn(Vec<T>) -> Shape) {
        let mut parts = parts.into_iter().peekable();
        while parts.peek().is_some() {
            self.shapes.push(shape(parts.by_ref().take(MAX_PARTS).collect()));
        }
    }
}
