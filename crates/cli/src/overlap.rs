//! Keeps a command from writing over a file that it reads.
//!
//! Files are compared by identity, so a link or another spelling of a path is the same file.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::{ArgMatches, Command, ValueHint};
use takegaki_api::{Error, files};

/// In the name of an output, this stands for the puzzle's number.
pub const NUMBER: &str = "%d";

/// The arguments that name a file to write. Any other that names a file is an input.
const OUTPUTS: [&str; 3] = ["output", "checkpoint", "cover"];

/// The files that the running command must not replace, and why not.
static IN_USE: Mutex<BTreeMap<Identity, String>> = Mutex::new(BTreeMap::new());

fn in_use() -> MutexGuard<'static, BTreeMap<Identity, String>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Protects the inputs of a command line until the result is dropped, and refuses the outputs
/// that are known already. A later number for `%d` is refused when its file is to be written.
pub fn guard(command: &Command, matches: &ArgMatches) -> anyhow::Result<impl Drop + use<>> {
    struct Guard;
    impl Drop for Guard {
        fn drop(&mut self) {
            in_use().clear();
        }
    }
    let guard = Guard;
    in_use()
        .extend(of_stream(io::stdout()).map(|it| (it, "standard output goes there too".into())));
    let inputs = protect_inputs(command, matches)?;
    for output in outputs(matches) {
        for number in 1..=inputs.max(1) {
            require_unused(&numbered(output.as_ref(), number))?;
        }
    }
    Ok(guard)
}

/// The output for the puzzle with this number.
pub fn numbered(output: &Path, number: u64) -> PathBuf {
    output.to_str().map_or(output.into(), |name| name.replace(NUMBER, &number.to_string()).into())
}

/// The names of the files that a command line writes.
pub fn outputs(matches: &ArgMatches) -> impl Iterator<Item = &OsStr> {
    OUTPUTS.into_iter().filter_map(|id| matches.try_get_raw(id).ok()?).flatten()
}

/// Protects the files that these arguments name to be read, and counts them.
fn protect_inputs(command: &Command, matches: &ArgMatches) -> anyhow::Result<u64> {
    let files = command.get_arguments().filter(|arg| arg.get_value_hint() == ValueHint::FilePath);
    let ids = files.map(|arg| arg.get_id().as_str()).filter(|id| !OUTPUTS.contains(id));
    let mut inputs = ids.filter_map(|id| matches.get_raw(id)).flatten();
    inputs.try_fold(0, |count, input| protect(input.as_ref()).map(|()| count + 1))
}

/// Protects a file that is to be read, or with `-` the one that standard input comes from.
pub fn protect(input: &Path) -> anyhow::Result<()> {
    let (identity, name) = match input == Path::new("-") {
        true => (of_stream(io::stdin()), "standard input".into()),
        false => (of_path(input), format!("the input {}", input.display())),
    };
    let Some(identity) = identity else { return Ok(()) };
    anyhow::ensure!(
        of_stream(io::stdout()).as_ref() != Some(&identity),
        "standard output is the same file as {name}; send it to another"
    );
    in_use().insert(identity, format!("it is the same file as {name}; choose another name"));
    Ok(())
}

pub fn require_unused(path: &Path) -> Result<(), Error> {
    let cause = of_path(path).and_then(|identity| in_use().get(&identity).cloned());
    cause.map_or(Ok(()), |cause| Err(files::cannot_write(path, io::Error::other(cause))))
}

/// The device and the inode. Only plain files have one: a terminal may be both read and written.
#[cfg(unix)]
type Identity = (u64, u64);

#[cfg(unix)]
fn identity(file: Metadata) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    file.is_file().then(|| (file.dev(), file.ino()))
}

#[cfg(unix)]
fn of_path(path: &Path) -> Option<Identity> {
    identity(fs::metadata(path).ok()?)
}

#[cfg(unix)]
fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Identity> {
    identity(fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
}

#[cfg(not(unix))]
type Identity = PathBuf;

#[cfg(not(unix))]
fn of_path(path: &Path) -> Option<Identity> {
    fs::metadata(path).ok().filter(Metadata::is_file).and_then(|_| path.canonicalize().ok())
}

#[cfg(not(unix))]
fn of_stream<T>(_: T) -> Option<Identity> {
    None
}
