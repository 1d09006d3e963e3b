//! Files written whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::Error;

/// Writes a file whole or not at all: an interruption leaves what was there before.
///
/// # Errors
/// If the file or its folder is read-only, the folder is missing, or the disk is full.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|error| cannot_write(path, error))
}

/// Finds out whether [`write()`] could begin, and leaves nothing behind.
pub fn require_writable(path: &Path) -> Result<(), Error> {
    let probe = if is_stream(path) { Ok(()) } else { start_draft(path).map(drop) };
    probe.map_err(|error| cannot_write(path, error))
}

/// The error of a file that could not be written.
pub fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::from(cause).at(format_args!("cannot write {}", path.display()))
}

/// Whether this is a pipe or a device, which must be written to and not replaced.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    let (mut draft, target) = start_draft(path)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// An empty file that is removed when dropped, and the path whose place it is to take.
fn start_draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let permissions = match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => {
            return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
        }
        Ok(existing) if existing.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        Ok(existing) => Some(existing.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // Replace what a link points to, even if that is not there yet, and keep the link.
    let mut target = std::path::absolute(path)?;
    while let Ok(next) = fs::read_link(&target) {
        target.pop();
        target.push(next);
    }
    let folder = target.parent().unwrap_or(&target);
    if !folder.is_dir() {
        return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
    }
    let draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    Ok((draft, target))
}
