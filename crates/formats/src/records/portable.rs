//! A record on its way to another process.

use serde::{Deserialize, Serialize};

use super::heading::Around;
use super::{Content, Kind, Record};

/// A record that can be serialized, for a process of the same release to read.
#[derive(Debug, Serialize, Deserialize)]
pub struct PortableRecord(Kind, usize, usize, String, Around);

impl PortableRecord {
    /// Makes a record serializable.
    ///
    /// # Errors
    /// Gives the record back if it is typed text, whose reading began when it was split off, or
    /// was given [rules](Record::with_rules).
    #[expect(
        clippy::result_large_err,
        reason = "the record comes back, and is no larger than before"
    )]
    pub fn wrap(record: Record) -> Result<Self, Record> {
        match record.content {
            Content::Known(kind) if record.told.is_none() => {
                Ok(Self(kind, record.line, record.column, record.text, record.around))
            }
            _ => Err(record),
        }
    }

    /// The record that was wrapped.
    pub fn open(self) -> Record {
        let Self(kind, line, column, text, around) = self;
        Record { text, line, column, content: Content::Known(kind), around, told: None }
    }
}
