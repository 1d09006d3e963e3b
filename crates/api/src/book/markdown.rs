//! A text of the user's that may be long enough for a file of its own.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use takegaki_formats::Decoded;

use super::request::has_extension;
use super::settings::read_at_most;
use crate::error::Error;

const LARGEST_TEXT: u64 = 1 << 20;

/// Markdown, or the file that holds it. One line that ends in `.md`, `.markdown` or `.txt` is
/// the name of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Markdown {
    /// The text itself.
    Text(String),
    /// The file that holds it.
    File(PathBuf),
}

impl FromStr for Markdown {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let is_file = !text.contains('\n')
            && ["md", "markdown", "txt"].iter().any(|it| has_extension(Path::new(text), it));
        Ok(if is_file { Self::File(text.into()) } else { Self::Text(text.into()) })
    }
}

impl Markdown {
    pub(super) fn file_mut(&mut self) -> Option<&mut PathBuf> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub(super) fn read(given: &Option<Self>) -> Result<Option<String>, Error> {
        let read = |markdown: &Self| match markdown {
            Self::Text(text) => Ok(text.clone()),
            Self::File(path) => read_text(path),
        };
        given.as_ref().map(read).transpose()
    }
}

/// The text of a recipe or of a page.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let bytes = read_at_most(path, LARGEST_TEXT);
    let text = bytes.and_then(|bytes| Ok(std::io::read_to_string(Decoded::new(&*bytes))?));
    text.map_err(|error| error.at(path.display()))
}
