//! The size and weight of type.

const LEADING: f32 = 1.35;
const BOLD_LEADING: f32 = 1.25;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    /// From one baseline to the next, in ems.
    pub leading: f32,
    /// Whether the text is the user's, and so is set in the user's fonts.
    pub is_given: bool,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { size, is_bold: false, leading: LEADING, is_given: false }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, leading: BOLD_LEADING, ..Self::plain(size) }
    }

    pub fn given(self) -> Self {
        Self { is_given: true, ..self }
    }

    /// The height of a line.
    pub fn line(self) -> f32 {
        self.size * self.leading
    }
}

/// How part of a text stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub is_strong: bool,
    pub is_slanted: bool,
}

/// Text with the emphasis of each of its bytes.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    pub text: String,
    pub emphasis: Vec<Emphasis>,
}

impl Marked {
    pub fn push(&mut self, character: char, emphasis: Emphasis) {
        self.text.push(character);
        self.emphasis.resize(self.text.len(), emphasis);
    }
}
