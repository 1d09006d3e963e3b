//! The size and weight of type.

/// From one baseline to the next, in ems.
const LEADING: f32 = 1.35;
const BOLD_LEADING: f32 = 1.25;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    /// Whether the text is the user's, and so is set in the user's fonts.
    pub is_given: bool,
}

impl Style {
    pub fn plain(size: f32) -> Self {
        Self { size, is_bold: false, is_given: false }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub fn given(self) -> Self {
        Self { is_given: true, ..self }
    }

    /// The height of a line.
    pub fn line(self) -> f32 {
        self.size * if self.is_bold { BOLD_LEADING } else { LEADING }
    }
}
