//! Boards in pictures, which are records like any other though they have no text.

use std::fmt::Debug;
use std::sync::Arc;

use takegaki_slitherlink::{Rules, Stopped};

use super::{Content, Record};
use crate::document::Marks;
use crate::{Document, ErrorKind, ReadError};

/// A board that was found in a picture or a PDF.
pub trait Pictured: Debug + Send + Sync {
    /// Where it is, such as "page 3, board 2".
    fn place(&self) -> &str;

    /// Reads it, under the rules that the caller states, if any.
    ///
    /// # Errors
    /// Why it is refused. Without `with_marks`, a doubtful line or cross is no cause.
    fn read(&self, rules: Option<Rules>, with_marks: bool) -> Result<Document, Unread>;
}

/// Why a board in a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is refused, with this message.
    Refused(String),
    /// Time ran out.
    OutOfTime,
}

impl From<String> for Unread {
    fn from(message: String) -> Self {
        Self::Refused(message)
    }
}

impl From<Stopped> for Unread {
    fn from(_: Stopped) -> Self {
        Self::OutOfTime
    }
}

impl Record {
    /// The record of a board in a picture.
    pub fn of_picture(board: impl Pictured + 'static) -> Self {
        let content = Content::Pictured(Arc::new(board));
        let (text, around) = Default::default();
        Self { text, line: 1, column: 1, content, around, told: None }
    }

    /// Its [place](Pictured::place), if it is in a picture.
    pub fn place_in_picture(&self) -> Option<&str> {
        match &self.content {
            Content::Pictured(board) => Some(board.place()),
            _ => None,
        }
    }

    pub(super) fn read_pictured(
        &self,
        board: &dyn Pictured,
        marks: Marks,
    ) -> Result<Document, ReadError> {
        board.read(self.told, marks == Marks::Read).map_err(|unread| {
            let (kind, cause) = match unread {
                Unread::Refused(cause) => (ErrorKind::Invalid, cause),
                Unread::OutOfTime => (ErrorKind::OutOfTime, "out of time".into()),
            };
            ReadError { place: Some(board.place().into()), kind, ..ReadError::new(1, 1, cause) }
        })
    }
}
