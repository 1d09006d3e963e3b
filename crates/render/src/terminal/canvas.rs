//! Rows of coloured characters, which grow as they are written to.

use textwrap::core::display_width;

use crate::Accent;

/// How a character is coloured. Where strokes share a character, the highest tone wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tone {
    Faint,
    Plain,
    Line,
    Accent(Accent),
}

impl Tone {
    /// The terminal's own colours are used, so that they suit its background.
    fn escape(self) -> &'static str {
        match self {
            Self::Faint => "\x1b[0;2m",
            Self::Plain => "\x1b[0m",
            Self::Line => "\x1b[0;1;34m",
            Self::Accent(Accent::Support) => "\x1b[0;1;36m",
            Self::Accent(Accent::Focus) => "\x1b[0;1;33m",
            Self::Accent(Accent::Error) => "\x1b[0;1;31m",
        }
    }
}

/// The second column of a wide character.
const COVERED: char = '\u{FFFF}';
const BLANK: (char, Tone) = (' ', Tone::Plain);

#[derive(Default)]
pub(super) struct Canvas {
    rows: Vec<Vec<(char, Tone)>>,
}

impl Canvas {
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn put(&mut self, x: usize, y: usize, character: char, tone: Tone) {
        if self.rows.len() <= y {
            self.rows.resize(y + 1, Vec::new());
        }
        let row = &mut self.rows[y];
        if row.len() <= x {
            row.resize(x + 1, BLANK);
        }
        // Half of a wide character would shift the rest of its row.
        if row[x].0 == COVERED {
            row[x - 1] = BLANK;
        } else if let Some(next) = row.get_mut(x + 1).filter(|next| next.0 == COVERED) {
            *next = BLANK;
        }
        row[x] = if character.is_control() { BLANK } else { (character, tone) };
    }

    pub fn write(&mut self, x: usize, y: usize, text: &str, tone: Tone) {
        let cells = text.chars().flat_map(|character| {
            let is_wide =
                !character.is_ascii() && display_width(character.encode_utf8(&mut [0; 4])) > 1;
            [character].into_iter().chain(is_wide.then_some(COVERED))
        });
        for (x, character) in (x..).zip(cells) {
            self.put(x, y, character, tone);
        }
    }

    pub fn write_centred(&mut self, (x, y): (usize, usize), text: &str, tone: Tone) {
        self.write(x.saturating_sub(display_width(text).saturating_sub(1) / 2), y, text, tone);
    }

    pub fn paste(&mut self, left: usize, top: usize, other: &Self) {
        for (y, row) in (top..).zip(&other.rows) {
            for (x, &(character, tone)) in (left..).zip(row) {
                self.put(x, y, character, tone);
            }
        }
    }

    pub fn text(&self, colour: bool) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let length = row.iter().rposition(|cell| cell.0 != ' ').map_or(0, |last| last + 1);
            let mut current = Tone::Plain;
            for &(character, tone) in &row[..length] {
                if colour && character != ' ' && tone != current {
                    text += tone.escape();
                    current = tone;
                }
                text.extend(Some(character).filter(|&it| it != COVERED));
            }
            if current != Tone::Plain {
                text += Tone::Plain.escape();
            }
            text.push('\n');
        }
        text
    }
}

#[test]
fn a_wide_character_is_overwritten_whole() {
    let mut canvas = Canvas::default();
    canvas.write(0, 0, "内外内|", Tone::Plain);
    canvas.write(1, 0, "ab", Tone::Plain);
    assert_eq!(canvas.text(false), " ab 内|\n");
}
