//! Figures as text.

mod canvas;
mod polygons;
mod square;
mod wrap;

pub(crate) use wrap::wrapping;

use canvas::{Canvas, Tone};
use takegaki_slitherlink::FaceId;

use crate::{Figure, legend};

/// Without a known width, figures stand side by side only within this many columns.
const USUAL_WIDTH: usize = 80;
const GAP: usize = 5;

/// What the terminal can show. The default is Unicode without colour, of any width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextStyle {
    /// Use no character beyond ASCII.
    pub ascii: bool,
    /// Use ANSI colours.
    pub colour: bool,
    /// The number of columns. A wider figure is drawn more tightly.
    pub width: Option<usize>,
}

impl TextStyle {
    /// ASCII without colour, of any width.
    pub const ASCII: Self = Self { ascii: true, colour: false, width: None };

    fn pick(self, unicode: char, ascii: char) -> char {
        if self.ascii { ascii } else { unicode }
    }
}

impl Figure<'_> {
    /// The figure for a terminal, ending with a line break.
    ///
    /// A square board is drawn with box-drawing characters, and any other with Braille dots. One of
    /// those that is too large to draw has its lines listed by their dots. A variant's rules follow.
    pub fn text(&self, style: TextStyle) -> String {
        self.board_text(style) + &legend::text(self.puzzle, style)
    }

    /// The text without the rules, for where they are stated otherwise.
    pub(crate) fn board_text(&self, style: TextStyle) -> String {
        self.canvas(style).text(style.colour)
    }

    fn canvas(&self, style: TextStyle) -> Canvas {
        match self.puzzle.board().grid() {
            Some(grid) => square::draw(self, grid, style),
            None => polygons::draw(self, style),
        }
    }

    /// Writes a face's clue or label centred on a character cell. A highlight adds brackets, if
    /// there is room for them.
    fn write_face(
        &self,
        canvas: &mut Canvas,
        face: FaceId,
        (x, y): (usize, usize),
        has_room: bool,
    ) {
        let accent = self.faces.get(&face).copied();
        let clue = self.clue_text(face).map(|clue| (clue, accent));
        let label = || self.labels.get(&face).map(|(label, accent)| (label.clone(), Some(*accent)));
        let Some((text, tone)) = clue.or_else(label).or(accent.map(|_| (" ".into(), accent)))
        else {
            return;
        };
        let text = if accent.is_some() && has_room { format!("[{text}]") } else { text };
        canvas.write_centred((x, y), &text, tone.map_or(Tone::Plain, Tone::Accent));
    }
}

/// Captioned figures, up to `columns` of them side by side.
pub(crate) fn panels(
    panels: &[(String, Figure)],
    columns: usize,
    states_rules: bool,
    style: TextStyle,
) -> String {
    let captioned = |(caption, figure): &(String, Figure)| {
        let drawing = figure.canvas(style);
        let mut canvas = Canvas::default();
        canvas.write(0, 0, caption, Tone::Plain);
        canvas.paste(0, 1, &drawing);
        if states_rules {
            for line in legend::text(figure.puzzle, style).lines() {
                canvas.write(0, canvas.height(), line, Tone::Plain);
            }
        }
        canvas
    };
    let canvases: Vec<_> = panels.iter().map(captioned).collect();
    let pitch = canvases.iter().map(Canvas::width).max().unwrap_or(0) + GAP;
    let columns = ((style.width.unwrap_or(USUAL_WIDTH) + GAP) / pitch).clamp(1, columns);
    let rows = canvases.chunks(columns).map(|row| {
        let mut joined = Canvas::default();
        row.iter().enumerate().for_each(|(place, canvas)| joined.paste(place * pitch, 0, canvas));
        joined.text(style.colour)
    });
    rows.collect::<Vec<_>>().join("\n")
}
