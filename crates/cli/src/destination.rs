//! The file that `-o` names, which may stand for one file for each puzzle.

use std::path::PathBuf;

use takegaki_api::{Error, Outcome, Status};

use crate::batch::Reply;
use crate::files;
use crate::overlap::{NUMBER, numbered};

pub const NOT_WRITTEN: Outcome = Outcome { status: Status::BadInput, label: "not written" };

#[derive(Clone, Debug)]
pub struct Destination(pub PathBuf);

impl Destination {
    /// Finds out, before the work, whether its result could be saved.
    pub fn require_writable(&self) -> Result<(), Error> {
        files::require_writable(&self.numbered(1).0)
    }

    /// Why there cannot be a second puzzle, unless the name has a place for its number.
    pub fn second_refusal(&self) -> Option<String> {
        let has_number = self.0.to_str().is_some_and(|path| path.contains(NUMBER));
        let extension = self.0.extension().unwrap_or_default().display();
        (!has_number).then(|| {
            format!(
                "there is more than one puzzle; for a file of each, put {NUMBER} in the file's \
                 name, as in -o 'puzzle-{NUMBER}.{extension}'"
            )
        })
    }

    /// The file for the puzzle with this number.
    pub fn numbered(&self, number: u64) -> Self {
        Self(numbered(&self.0, number))
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        files::write(&self.0, bytes)
    }
}

/// Passes `outcome` on if an entry's file was written. If not, its answer is printed all the same.
pub fn once_written(written: anyhow::Result<()>, outcome: Outcome, reply: &mut Reply) -> Outcome {
    let Err(error) = written else { return outcome };
    reply.note(format!("error: {error:#}"));
    NOT_WRITTEN
}
