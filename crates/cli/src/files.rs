//! The files that the command writes: whole or not at all, and never over one that it reads.

use std::path::Path;

use takegaki_api::{Error, files};

use crate::{interrupt, overlap};

pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    Ok(replace(path, bytes)?)
}

/// [`write`], with the application's error.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    guarded(path, || files::write(path, bytes))
}

/// Finds out whether [`write`] could begin, and leaves nothing behind.
pub fn require_writable(path: &Path) -> Result<(), Error> {
    guarded(path, || files::require_writable(path))
}

fn guarded(path: &Path, action: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    overlap::require_unused(path)?;
    // A pipe may block for good, and has no draft to clear up.
    let _whole = (!files::is_stream(path)).then(interrupt::postpone);
    action()
}
