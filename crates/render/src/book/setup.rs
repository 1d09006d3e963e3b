//! A design with its measures and fonts, checked before any puzzle is made.

use std::sync::Arc;

use takegaki_words::BOOK;

use super::design::Design;
use super::flow::Flow;
use super::markdown;
use super::measures::Measures;
use crate::RenderError;
use crate::typeset::{Fonts, missing_character};

/// A design that is known to be printable.
#[derive(Debug)]
pub struct Book {
    pub(super) design: Arc<Design>,
    pub(super) measures: Measures,
    pub(super) fonts: Fonts,
}

impl Book {
    /// The most characters in a title, a credit or the imprint.
    pub const MAX_TEXT: usize = 2000;
    /// The most characters in the introduction, or in any other text in Markdown.
    pub const MAX_MARKDOWN: usize = 100_000;

    /// Checks a design.
    ///
    /// # Errors
    ///
    /// If the margins leave no room, or one of the design's texts cannot be printed.
    pub fn new(mut design: Design) -> Result<Self, RenderError> {
        let fonts = Fonts::new(std::mem::take(&mut design.fonts), Measures::least_type(&design));
        let book = Self { measures: Measures::new(&design, 0)?, design: design.into(), fonts };
        book.check_text("book", BOOK.plain("aim"))?;
        let Design { title, subtitle, author, imprint, .. } = &*book.design;
        book.check_text("title", title)?;
        book.check_texts([("subtitle", subtitle), ("author", author), ("imprint", imprint)])?;
        let cover = book.design.cover.as_ref();
        let blurb = ("blurb", cover.and_then(|cover| cover.blurb.as_deref()));
        for (name, text) in book.design.own_pages().into_iter().chain([blurb]) {
            book.check_markdown(name, text.unwrap_or_default())?;
        }
        cover.map_or(Ok(()), |cover| cover.check(&book))?;
        Ok(book)
    }

    /// The same book, with the margins for this many pages.
    pub(super) fn with_pages(&self, pages: usize) -> Result<Self, RenderError> {
        let (design, fonts) = (Arc::clone(&self.design), self.fonts.clone());
        Ok(Self { measures: Measures::new(&design, pages)?, design, fonts })
    }

    /// An empty flow for the body of its pages.
    pub(super) fn flow(&self) -> Flow<'_> {
        Flow::new(&self.fonts, self.measures.bands(1)[1].size)
    }

    /// Checks a text as [`print`](Self::print) would.
    ///
    /// # Errors
    ///
    /// If no font has one of the characters, or there are too many. The message calls the text `name`.
    pub fn check_text(&self, name: &str, text: &str) -> Result<(), RenderError> {
        self.check_characters(name, text, Self::MAX_TEXT)
    }

    fn check_characters(&self, name: &str, text: &str, most: usize) -> Result<(), RenderError> {
        let fault = if text.chars().nth(most).is_some() {
            format!("is longer than {most} characters")
        } else if let Some(character) = self.fonts.first_missing(text) {
            missing_character(character)
        } else {
            return Ok(());
        };
        Err(RenderError(format!("the {name} {fault}")))
    }

    fn check_markdown(&self, name: &str, text: &str) -> Result<(), RenderError> {
        self.check_characters(name, text, Self::MAX_MARKDOWN)?;
        let fault = || RenderError(format!("the {name} has a picture, and can hold only text"));
        markdown::parse(text).map(drop).ok_or_else(fault)
    }

    pub(super) fn check_texts(
        &self,
        texts: [(&str, &Option<String>); 3],
    ) -> Result<(), RenderError> {
        let mut given = texts.into_iter().filter_map(|(name, text)| Some((name, text.as_ref()?)));
        given.try_for_each(|(name, text)| self.check_text(name, text))
    }
}
