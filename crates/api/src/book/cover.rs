//! The options for a book's cover, which are also keys at the top of a recipe.

use std::path::PathBuf;

use serde::Deserialize;
use takegaki_render::book::{Colours, Cover, Length, Picture, Stock};

use super::markdown::Markdown;
use super::settings::read_at_most;
use crate::error::Error;
use crate::keywords::parsed;

const LARGEST_PICTURE: u64 = 256 << 20;

/// How a cover looks.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct CoverSettings {
    /// The words on the back: Markdown, or a file named *.md [default: what Slitherlink is]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    #[serde(deserialize_with = "parsed")]
    pub blurb: Option<Markdown>,
    /// The background, and perhaps an accent and the text's colour, such as '#102f45,#f4a62a'
    #[cfg_attr(feature = "clap", arg(long, value_name = "COLOURS"))]
    #[serde(deserialize_with = "parsed")]
    pub cover_colours: Option<Colours>,
    /// A PNG, JPEG or WebP picture for the front, in place of a puzzle
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath))]
    pub cover_picture: Option<PathBuf>,
    /// The paper inside, which sets the width of the spine: white or cream [default: white]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PAPER"))]
    #[serde(deserialize_with = "parsed")]
    pub stock: Option<Stock>,
    /// The width of the spine, if your printer gives one [default: by the pages and the stock]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LENGTH"))]
    #[serde(deserialize_with = "parsed")]
    pub spine: Option<Length>,
}

impl CoverSettings {
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            blurb: self.blurb.or(other.blurb),
            cover_colours: self.cover_colours.or(other.cover_colours),
            cover_picture: self.cover_picture.or(other.cover_picture),
            stock: self.stock.or(other.stock),
            spine: self.spine.or(other.spine),
        }
    }

    pub(super) fn cover(&self) -> Result<Cover, Error> {
        let read = |path: &PathBuf| {
            let bytes = read_at_most(path, LARGEST_PICTURE);
            let picture = bytes.and_then(|bytes| Picture::new(&bytes).map_err(Error::bad_input));
            picture.map_err(|error| error.at(path.display()))
        };
        let mut cover = Cover::default();
        (cover.colours, cover.spine) = (self.cover_colours.unwrap_or_default(), self.spine);
        cover.blurb = Markdown::read(&self.blurb)?;
        cover.picture = self.cover_picture.as_ref().map(read).transpose()?;
        Ok(cover)
    }
}
