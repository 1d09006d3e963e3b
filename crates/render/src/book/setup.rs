//! A design with its measures and fonts, checked before any puzzle is made.

use super::design::Design;
use super::fonts::Fonts;
use super::measures::Measures;
use crate::RenderError;

/// A design that is known to be printable.
#[derive(Debug)]
pub struct Book {
    pub(super) design: Design,
    pub(super) measures: Measures,
    pub(super) fonts: Fonts,
}

impl Book {
    /// The most characters in a title, a credit or the imprint.
    pub const MAX_TEXT: usize = 2000;

    /// Checks a design.
    ///
    /// # Errors
    ///
    /// If the margins leave no room, or one of the design's texts cannot be printed.
    pub fn new(mut design: Design) -> Result<Self, RenderError> {
        let fonts = Fonts::new(std::mem::take(&mut design.fonts));
        let book = Self { measures: Measures::new(&design)?, design, fonts };
        let Design { title, subtitle, author, imprint, .. } = &book.design;
        book.check_text("title", title)?;
        book.check_texts([("subtitle", subtitle), ("author", author), ("imprint", imprint)])?;
        Ok(book)
    }

    /// Checks a text as [`print`](Self::print) would.
    ///
    /// # Errors
    ///
    /// If no font has one of the characters, or there are too many. The message calls the text `name`.
    pub fn check_text(&self, name: &str, text: &str) -> Result<(), RenderError> {
        let fault = if text.chars().nth(Self::MAX_TEXT).is_some() {
            format!("is longer than {} characters", Self::MAX_TEXT)
        } else if let Some(missing) = self.fonts.first_missing(text) {
            let code = u32::from(missing);
            format!("has {missing:?} (U+{code:04X}), which is in none of the book's fonts")
        } else {
            return Ok(());
        };
        Err(RenderError(format!("the {name} {fault}")))
    }

    pub(super) fn check_texts(
        &self,
        texts: [(&str, &Option<String>); 3],
    ) -> Result<(), RenderError> {
        let mut given = texts.into_iter().filter_map(|(name, text)| Some((name, text.as_ref()?)));
        given.try_for_each(|(name, text)| self.check_text(name, text))
    }
}
